#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// What to tell the user of any error, also of a `CannotCompare`.
Problem problemOf(const Error& error);

// Those of reading the runs, then those of comparing them.

std::vector<Problem> problemsOf(const Comparison& comparison);
/// The problems through which results were lost, or could not be compared.
std::vector<Problem> lossesOf(const Comparison& comparison);
/// What was skipped on purpose.
std::vector<Problem> notesOf(const Comparison& comparison);

} // namespace benchlens
