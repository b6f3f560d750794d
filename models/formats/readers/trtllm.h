#pragma once

#include "models/formats/source.h"

#include <span>
#include <string>

// What TensorRT-LLM's reader and `trtllm-check` both know of a record.

namespace benchlens {

struct TrtLlmMetric {
    Metric metric;
    /// Written value ÷ divisor = held value.
    double divisor = 1;

    /// "d_" + `infix` + the name: the value's field, or with "baseline_" the baseline's.
    std::string field(std::string_view infix = {}) const { return "d_" + std::string(infix) + metric.name.str(); }
};

/// In the order in which the producer lists them.
std::span<const TrtLlmMetric> trtLlmMetrics();

/// Any other entry or text becomes a problem of `run`, but for an empty list or document, which says "none".
void forEachTrtLlmRecord(Source& source, RunBuilder& run, const RecordVisitor& visit);

/// The field that holds the record's threshold for the metric; absent if it states none.
Value trtLlmThresholdField(Value record, const TrtLlmMetric& metric);
/// That threshold, else the producer's default for the kind of job.
Threshold trtLlmThreshold(Value record, const TrtLlmMetric& metric);
/// Whether the field is a known metric's value, baseline or threshold, and so no setting.
bool isTrtLlmResultField(std::string_view field);

} // namespace benchlens
