#pragma once

#include "models/run/run.h"

namespace benchlens {

/// The units of the engines' throughputs. They must be spelt alike for one engine to compare with another.
inline const Symbol tokensPerSecondUnit{"tokens/s"};
inline const Symbol requestsPerSecondUnit{"requests/s"};

enum class ServingEngine : std::uint8_t { Vllm, Sglang, TensorRtLlm };
/// From a format's id.
std::optional<ServingEngine> servingEngineOf(std::string_view format);

/// Fills in `commonKeyNames` and `commonMetricNames`. The common names are vLLM's.
///
/// TensorRT-LLM's own names are taken to be without their type prefix: `mean_ttft`, `concurrency`, `isl`.
void setCommonServingNames(Run& run, ServingEngine engine);

} // namespace benchlens
