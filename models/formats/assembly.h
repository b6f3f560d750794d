#pragma once

#include "models/run/run.h"

namespace benchlens {

/// What one file, or one folder of a format that is read by the folder, yielded.
struct Part {
    Run run;
    /// The path that was opened, and the folder below it that holds this part.
    std::string root;
    std::string folder;
};

/// Turns parts into runs. Parts with different cases make one run and parts that repeat cases separate ones, except
/// that named subfolders that repeat cases become values of the key `folder`. Parts without cases only lend their
/// problems and timelines.
std::vector<Run> assemble(std::vector<Part> parts, bool subfoldersAreRuns);

} // namespace benchlens
