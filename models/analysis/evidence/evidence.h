#pragma once

#include "models/analysis/verdict.h"
#include "models/run/metric.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// Judging has two stages. `estimate` weighs the data and knows no threshold; `decide` is cheap, so that a new
// threshold re-judges every row at once. docs/method.md explains both.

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

/// What one run says of one case's metric.
struct Observation {
    /// The median of the samples, or the stated value. Not finite if this run has nothing to say.
    double value = noValue;
    /// Finite, in the order measured. May be empty.
    std::span<const double> samples;
    /// The standard error that the file states for `value`, and how many repetitions it rests on (0 if unknown).
    double standardError = noValue;
    std::uint32_t statedCount = 0;
};

/// One row to judge. Each side has one observation a run, in the same order of runs for every question of a family,
/// and at least one of them is finite.
struct Question {
    std::span<const Observation> baseline;
    std::span<const Observation> candidate;
    Direction better = Direction::None;
    /// The relative standard deviation between runs, where a history has shown it. It is then used in place
    /// of the scatter of the question's own runs, in which a slow creep would excuse itself.
    double knownNoise = noValue;
};

struct Estimate {
    /// The values shown, which the verdict rests on: medians or, for `Evidence::Runs`, what the best runs reach.
    double baseline = noValue;
    double candidate = noValue;
    /// The confidence interval of the relative change. Absent from a zero baseline.
    float low = noValue;
    float high = noValue;
    /// For `Evidence::Runs` and `History`, already corrected for the number of comparisons.
    float p = noValue;
    /// The smallest relative change that this data could have told from noise.
    float detectable = noValue;
    /// How far the noise reaches from `baseline` towards `candidate`, in the metric's unit: a longer move is real.
    float reach = 0;
    /// A move for the worse, in the metric's unit, that the data hints at though the values shown may not.
    float hintedLoss = 0;
    /// Samples a side or, if a side has several runs, runs a side.
    std::uint32_t baselineCount = 0;
    std::uint32_t candidateCount = 0;
    Evidence evidence = Evidence::Single;
};

/// Why a verdict is not what the change and the threshold alone would give.
enum class Caveat : std::uint8_t {
    None,
    /// Past the threshold, but within the noise.
    WithinNoise,
    /// Under the threshold, but the samples hint at a much larger change and cannot rule it out.
    TooNoisy,
    /// The best runs held, but several others became much worse.
    SomeRunsWorse
};

struct Judgement {
    /// Regressed, Improved, Unchanged, Inconclusive or Unjudged.
    Verdict verdict = Verdict::Unjudged;
    Caveat caveat = Caveat::None;
    /// For an inconclusive row, roughly how many more runs a side would settle it.
    std::uint16_t moreRuns = 0;
};

/// Estimates all rows of one metric. `comparisons` counts the judged rows of all metrics. Deterministic, and
/// independent of the order of the questions.
std::vector<Estimate> estimate(std::span<const Question> family, std::size_t comparisons);

Judgement decide(const Estimate& estimate, Direction better, const Threshold& threshold);

} // namespace benchlens
