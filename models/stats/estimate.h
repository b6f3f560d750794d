#pragma once

#include "models/base/numbers.h"
#include "models/base/threshold.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// Two-sample inference for benchmark results: numbers in, an estimate with its confidence interval and p-value out.
// With one run a side, Welch's t-test compares the medians of the samples (within_run.h). With several, the run is the
// sampling unit, and a studentised difference of the best runs must pass both a t-test and a permutation test,
// adjusted for multiple comparisons (between_runs.h). docs/method.md has the formulas and the measured error rates.

namespace benchlens {

/// What a verdict rests on.
enum class Evidence : std::uint8_t {
    /// One value a side: the threshold decides.
    Single,
    /// Samples or a stated spread within one run a side; noise between runs is unknown.
    Samples,
    /// Several runs on a side.
    Runs,
    /// The median run of each side, and the noise between runs that a history shows.
    History
};

/// One run's result for one case and metric.
struct Observation {
    /// The median of the samples, or the reported value. Not finite if the run has none.
    double value = noValue;
    /// Finite, in the order measured. May be empty.
    std::span<const double> samples;
    /// The standard error that the file reports for `value`, and its sample size (0 if unknown).
    double standardError = noValue;
    std::uint32_t statedCount = 0;
};

/// One hypothesis to test: that a case's metric is the same on both sides. Each side has one observation a run, at
/// least one of them finite. All questions of a family list the runs in the same order.
struct Question {
    std::span<const Observation> baseline;
    std::span<const Observation> candidate;
    Direction better = Direction::None;
    /// The coefficient of variation between runs, if a history gives one. It replaces the estimate from the question's
    /// own runs, which a slow drift would inflate.
    double knownNoise = noValue;
};

struct Estimate {
    /// The location estimates: medians or, for `Evidence::Runs`, the means of the best runs.
    double baseline = noValue;
    double candidate = noValue;
    /// The 95% confidence interval of the relative change. Absent from a zero baseline.
    float low = noValue;
    float high = noValue;
    /// The p-value. For `Evidence::Runs` and `History` it is adjusted for multiple comparisons.
    float p = noValue;
    /// The smallest relative change that would have been significant.
    float detectable = noValue;
    /// The margin of error, in the metric's unit, on the side of `baseline` where `candidate` lies.
    float reach = 0;
    /// A worsening, in the metric's unit, that shows in the means or the worst runs but perhaps not in the location
    /// estimates. Infinite if the test has no power.
    float hintedLoss = 0;
    /// Samples a side or, if a side has several runs, runs a side.
    std::uint32_t baselineCount = 0;
    std::uint32_t candidateCount = 0;
    Evidence evidence = Evidence::Single;
};

/// Estimates all rows of one metric. `comparisons` is the number of tests to adjust for: the judged rows of all
/// metrics. Deterministic, and independent of the order of the questions.
std::vector<Estimate> estimate(std::span<const Question> family, std::size_t comparisons);

} // namespace benchlens
