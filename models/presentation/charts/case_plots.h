#pragma once

#include "models/analysis/comparison.h"
#include "models/presentation/charts/axis_scale.h"

namespace benchlens {

/// The samples of one row in one run.
struct RunSamples {
    VariantId variant{};
    /// A place in the variant's runs.
    std::size_t run = 0;
    std::span<const double> samples;
    Extent all;
    /// From the first quartile to the third.
    Extent middleHalf;
    double median = noValue;
};

/// The runs of each variant in turn, without those that have no sample.
std::vector<RunSamples> samplesByRun(const Comparison& comparison, const Row& row);

/// All the case's rows, each whole followed by its stages.
std::vector<const Row*> rowsWithStages(const Comparison& comparison, CaseIndex index);

/// An attribute of a case on both sides; empty where a side lacks it.
struct AttributePair {
    Symbol name;
    Symbol baseline;
    Symbol candidate;
};
std::vector<AttributePair> attributePairs(const Comparison& comparison, CaseIndex index);

} // namespace benchlens
