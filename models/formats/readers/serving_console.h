#pragma once

#include "models/formats/source.h"

namespace benchlens {

/// Whether the text holds the summary that the serving benchmarks of vLLM, SGLang and TensorRT-LLM print.
bool holdsServingSummary(Source& source);

/// Visits each summary as the record that the benchmark would have saved.
void forEachServingSummary(Source& source, RunBuilder& run, const RecordVisitor& visit);

} // namespace benchlens
