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

/// The case's rows that are stages or steps of `whole`, in the order of the file.
std::vector<const Row*> stagesOf(const Comparison& comparison, CaseIndex index, Symbol whole);
/// The metric whose stages explain `metric` in this case: itself if it has any, else the one that it is a stage of,
/// else the first that has any. Empty if the case has no stages.
Symbol wholeFor(const Comparison& comparison, CaseIndex index, Symbol metric);
/// Of the stages that regressed, the one that lost most in its own unit; null if none did.
const Row* stageThatLostMost(std::span<const Row* const> stages);

/// Holds all the stages, but for those that would dwarf the one that lost most.
AxisScale stageScale(std::span<const Row* const> stages);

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
