#pragma once

#include "models/formats/arrangement/part.h"

namespace benchlens {

/// Drops each inferred file that only repeats the values of a file of a named format beside it, as hyperfine's CSV does
/// those of its JSON. Leaves a note.
void dropSecondExports(std::vector<Part>& parts);

/// Keeps the first of runs that have the same cases and values and no differing timestamps. Leaves a note.
void dropDuplicateRuns(std::vector<Run>& runs);

} // namespace benchlens
