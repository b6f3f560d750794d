#pragma once

#include "models/run/run.h"

namespace benchlens {

inline constexpr std::string_view lmEvalFormatId = "lm-eval";

/// Lists `acc` as the common name of `acc,none`, so that results from before and after version 0.4 compare.
void setCommonScoreNames(Run& run);

} // namespace benchlens
