#pragma once

#include "models/analysis/evidence/evidence.h"

namespace benchlens {

/// How far, in the metric's unit, several of the candidate's runs are worse than the baseline's worst runs can
/// explain; else zero. The floors would not show this.
double lossInWorseRuns(const Question& question);

} // namespace benchlens
