#pragma once

#include "models/analysis/selection.h"

namespace benchlens {

/// A removed and an added case that look like one, renamed.
struct Rename {
    CaseIndex removed{};
    CaseIndex added{};
    /// Add it to `Rules::aliases` to pair them.
    Aliases::ValueAlias alias;
};

/// One for each key value that seems to have been renamed.
std::vector<Rename> findRenames(const Selection& selection);

} // namespace benchlens
