#pragma once

#include "models/analysis/selection.h"

#include <QString>

// How `run` asks a tool for some of its cases.

namespace benchlens {

inline constexpr QStringView everyCase = u".";
/// A regular expression for the cases by their tool's own names, in the syntax that all common engines share. It may
/// match further cases, and is `everyCase` where no shorter one will do.
QString patternFor(const Comparison& comparison, std::span<const CaseIndex> cases);

} // namespace benchlens
