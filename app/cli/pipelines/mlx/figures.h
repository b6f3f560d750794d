#pragma once

#include "app/cli/pipelines/mlx/machine_health.h"
#include "models/analysis/pivot.h"

// The durations of a test suite that runs models, by model, size and test. An "inference" is a passed record that has a
// model and lasted at least `shortestInference`. Comparisons are by `duration`, over cases that passed on both sides.

namespace benchlens {

inline const Symbol durationMetric{"duration"};

/// Of records, so a repeat counts again.
struct TestCounts {
    std::size_t total = 0;
    std::size_t passed = 0;
    std::size_t passedWithModel = 0;
    std::size_t failed = 0;
    std::size_t skipped = 0;
    double passedSeconds = 0;
    /// Those with an inference.
    std::size_t models = 0;
};
TestCounts countTests(const Run& run);

struct ModelFigures {
    Symbol model;
    Symbol modality;
    double sizeGb = noValue;
    /// Over its inferences.
    ValueRange seconds;
    ValueRange ramFree;
    /// Has no cases without a comparison.
    Group compared;
};
/// Longest total first. With a comparison, whose candidate is `run`: worst change first, and also the models that
/// failed or are gone.
std::vector<ModelFigures> figuresPerModel(const Run& run, const Comparison* comparison = nullptr);

struct ModelShifts {
    std::size_t compared = 0;
    /// By any amount.
    std::size_t slower = 0;
    std::size_t faster = 0;
};
ModelShifts countModelShifts(const Comparison& comparison);

enum class SizeClass : std::uint8_t { Large, Medium, Small, Unknown };
struct SizeFigures {
    struct Modality {
        Symbol name;
        /// Each model's mean inference.
        ValueRange meanSeconds;
        ValueRange ramFree;
    };
    SizeClass sizeClass = SizeClass::Unknown;
    std::size_t models = 0;
    ValueRange sizeGb;
    std::vector<Modality> modalities;
};
/// Large from 20 GB, medium from 10 GB. Largest first; only classes that have a model.
std::vector<SizeFigures> figuresPerSize(const Run& run);

struct TestFigures {
    struct Timing {
        Symbol model;
        double seconds = noValue;
    };
    /// Without parameters.
    Symbol function;
    Symbol modality;
    std::size_t models = 0;
    Timing fastest;
    Timing slowest;
    double median = noValue;
    /// With a comparison: its cases' verdicts, and the medians of those that passed on both sides.
    VerdictCounts counts;
    std::size_t matched = 0;
    double matchedOldMedian = noValue;
    double matchedNewMedian = noValue;
};
/// Most models first.
std::vector<TestFigures> figuresPerTest(const Run& run, const Comparison* comparison = nullptr);

/// The tests' mean GPU use, in percent.
struct GpuFigures {
    ValueRange device;
    ValueRange renderer;
};
GpuFigures gpuFigures(std::span<const GpuUse> uses);
/// The same for one side, over the cases that passed and have samples on both.
GpuFigures matchedGpuFigures(const Comparison& comparison, Side side);

} // namespace benchlens
