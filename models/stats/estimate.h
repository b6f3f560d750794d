#pragma once

#include "models/base/numbers.h"
#include "models/base/threshold.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// Two-sample inference for benchmark results: numbers in, an estimate with its confidence interval and p-value out.
// Each row is tested twice. A robust statistic resists noise: the median with one run a side (within_run.h), the best
// runs with several (best_runs.h). The mean sees what that one is blind to, a slowdown of some samples or some runs
// (moderated_t.h). docs/method.md has the formulas and the measured error rates.

namespace benchlens {

/// What a verdict rests on.
enum class Evidence : std::uint8_t {
    /// One value a side: the threshold decides.
    Single,
    /// Samples or a stated spread within one run a side; noise between runs is unknown.
    Samples,
    /// Several runs, or several processes, on a side.
    Runs,
    /// The median run of each side, and the noise between runs that a history shows.
    History
};

/// What an estimate's values are.
enum class Statistic : std::uint8_t { Median, BestRuns, Mean };

/// What moved, where the mean got much worse than the robust statistic.
enum class MeanShift : std::uint8_t { None, SlowSamples, SomeRuns };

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

/// The noise between runs that a history shows.
struct KnownNoise {
    /// The coefficient of variation.
    double deviation = noValue;
    /// How many runs it was estimated from.
    std::uint32_t runs = 0;
};

/// The null hypothesis that a case's metric is the same on both sides. Each side has one observation a run, at least
/// one of them finite. All hypotheses of a family list the runs in the same order.
struct Hypothesis {
    std::span<const Observation> baseline;
    std::span<const Observation> candidate;
    Direction better = Direction::None;
    /// It replaces the estimate from the runs themselves, which a slow drift would inflate.
    KnownNoise knownNoise;
    /// The observations are processes, such as forks, whose noise goes both ways.
    bool ofProcesses = false;
};

/// What holds for all hypotheses of one metric.
struct FamilyTraits {
    /// The number of tests to adjust for: the judged rows of all metrics.
    std::size_t comparisons = 1;
    /// The runs at the same place on both sides were measured together, as on one host.
    bool paired = false;
    /// A time or a rate, which varies from run to run however steady its samples are.
    bool speed = false;
    /// A score such as accuracy. Its noise goes both ways, and its reported error comes from the choice of questions.
    bool quality = false;
};

struct Estimate {
    /// The location estimates, by `statistic`.
    double baseline = noValue;
    double candidate = noValue;
    /// The 95% confidence interval of the relative change. For `Evidence::Samples` it covers only the noise within the
    /// two runs. Absent from a zero baseline.
    float low = noValue;
    float high = noValue;
    /// The p-value. For `Evidence::Runs` and `History` it is adjusted for multiple comparisons.
    float p = noValue;
    /// The smallest relative change that would have been significant.
    float detectable = noValue;
    /// An upper confidence bound of the relative worsening, for this row alone. Only for `Evidence::Runs`.
    float lossBound = noValue;
    /// A worsening, in the metric's unit, that shows in the means or the worst runs but perhaps not in the location
    /// estimates. Infinite if the test has no power.
    float tailLoss = 0;
    /// The relative change of the mean, where that is the source of `tailLoss`.
    float meanChange = noValue;
    /// Samples a side or, if a side has several runs, runs a side.
    std::uint32_t baselineCount = 0;
    std::uint32_t candidateCount = 0;
    Evidence evidence = Evidence::Single;
    Statistic statistic = Statistic::Median;
    MeanShift meanShift = MeanShift::None;
    /// With one run a side: the other cases scatter as far as this one moved.
    bool withinScatter : 1 = false;
    /// The error is that of a score's questions, which more runs do not shrink.
    bool errorIsFixed : 1 = false;
    /// The runs that are counted are processes.
    bool ofProcesses : 1 = false;
};

/// Estimates all rows of one metric. Deterministic, and independent of the order of the hypotheses.
std::vector<Estimate> estimate(std::span<const Hypothesis> family, FamilyTraits traits);

} // namespace benchlens
