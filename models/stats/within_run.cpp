#include "models/stats/within_run.h"

#include "models/base/numbers.h"
#include "models/stats/distributions.h"
#include "models/stats/margin.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace benchlens {
namespace {

/// For a standard error reported without a sample size, as for a score over thousands of questions.
constexpr double reportedErrorDf = 1000;
/// The degrees of freedom credited to a variance from a history.
constexpr double historyDf = 20;
/// π/2: the asymptotic variance of the median of normal samples, relative to that of their mean.
constexpr double medianInefficiency = 1.5708;

/// An interval around one side's value, from `low` to `high`, that is `width` standard errors wide.
struct ErrorInterval {
    double low = 0;
    double high = 0;
    double width = 0;
    double df = 0;
    double mean = 0;
    std::uint32_t count = 1;

    bool known() const { return width > 0; }
    double variance(Scale scale) const { return std::pow(distance(low, high, scale) / width, 2); }
    /// The variance of one further sample.
    double sampleVariance(Scale scale) const { return variance(scale) * std::max(count / medianInefficiency, 1.5); }
};

/// Two order statistics give the standard error of a median whatever the distribution (Price and Bonett).
/// From five samples on, the extremes are left out, so that an outlier changes nothing.
ErrorInterval priceBonettInterval(std::span<const double> samples) {
    const std::size_t count = samples.size();
    const auto size = static_cast<double>(count);
    const auto rank = static_cast<std::size_t>(std::max(size / 2 + 1 - std::sqrt(size), count < 5 ? 1. : 2.));
    ErrorInterval interval{.width = 2 * rankDistance(rank, count),
                           .df = static_cast<double>(count - 2 * rank + 1),
                           .mean = std::accumulate(samples.begin(), samples.end(), 0.) / size,
                           .count = static_cast<std::uint32_t>(count)};
    if (rank > 2) {
        thread_local std::vector<double> ordered;
        ordered.assign(samples.begin(), samples.end());
        const auto low = ordered.begin() + static_cast<std::ptrdiff_t>(rank - 1);
        const auto high = ordered.end() - static_cast<std::ptrdiff_t>(rank);
        std::nth_element(ordered.begin(), low, ordered.end());
        std::nth_element(low + 1, high, ordered.end());
        interval.low = *low;
        interval.high = *high;
        return interval;
    }
    // Few samples are the common case, and one pass without branches is faster than selection.
    double least = HUGE_VAL, secondLeast = HUGE_VAL, most = -HUGE_VAL, secondMost = -HUGE_VAL;
    for (const double sample : samples) {
        secondLeast = std::min(secondLeast, std::max(least, sample));
        least = std::min(least, sample);
        secondMost = std::max(secondMost, std::min(most, sample));
        most = std::max(most, sample);
    }
    interval.low = rank == 1 ? least : secondLeast;
    interval.high = rank == 1 ? most : secondMost;
    return interval;
}

ErrorInterval errorIntervalOf(const Observation& run) {
    if (run.samples.size() > 1)
        return priceBonettInterval(run.samples);
    const std::uint32_t count = std::max(run.statedCount, 1U);
    // Tools state a spread of zero after a single repetition.
    const bool stated = std::isfinite(run.standardError) && run.statedCount != 1 &&
                        (run.standardError > 0 || (run.standardError == 0 && run.statedCount > 1));
    if (!stated)
        return {.low = run.value, .high = run.value, .mean = run.value, .count = count};
    return {.low = run.value - run.standardError,
            .high = run.value + run.standardError,
            .width = 2,
            .df = count > 1 ? count - 1 : reportedErrorDf,
            .mean = run.value,
            .count = count};
}

/// A side's only run, or the median of its runs.
struct Side {
    Observation run;
    std::uint32_t runCount = 0;

    /// The variance of the value, relative to that of one run.
    double varianceShare() const { return (runCount > 2 ? medianInefficiency : 1) / runCount; }
};

Side sideOf(std::span<const Observation> runs) {
    if (runs.size() == 1)
        return {runs.front(), 1};
    thread_local std::vector<double> values;
    values.clear();
    Observation last;
    for (const Observation& run : runs) {
        if (std::isfinite(run.value)) {
            values.push_back(run.value);
            last = run;
        }
    }
    if (values.size() > 1)
        last = {.value = median(values), .samples = {}};
    return {last, static_cast<std::uint32_t>(values.size())};
}

/// The variance of the difference between the sides, with Welch-Satterthwaite degrees of freedom.
struct DifferenceVariance {
    double variance = 0;
    double df = 1;
};

DifferenceVariance welchVariance(const ErrorInterval& baseline, const ErrorInterval& candidate, Scale scale) {
    if (baseline.known() && candidate.known()) {
        const double first = baseline.variance(scale);
        const double second = candidate.variance(scale);
        const double share = first + second > 0 ? first / (first + second) : 0.5;
        return {first + second, 1 / (share * share / baseline.df + (1 - share) * (1 - share) / candidate.df)};
    }
    // A single value is given the variance of one sample of the other side.
    const ErrorInterval& known = baseline.known() ? baseline : candidate;
    return known.known() ? DifferenceVariance{known.variance(scale) + known.sampleVariance(scale), known.df}
                         : DifferenceVariance{};
}

} // namespace

Estimate estimateWithinRun(const Question& question, std::size_t comparisons) {
    const Side baselineSide = sideOf(question.baseline);
    const Side candidateSide = sideOf(question.candidate);
    const bool severalRuns = baselineSide.runCount > 1 || candidateSide.runCount > 1;
    const Observation& baseline = baselineSide.run;
    const Observation& candidate = candidateSide.run;
    const ErrorInterval before = errorIntervalOf(baseline);
    const ErrorInterval after = errorIntervalOf(candidate);
    Estimate result{.baseline = baseline.value,
                    .candidate = candidate.value,
                    .baselineCount = severalRuns ? baselineSide.runCount : before.count,
                    .candidateCount = severalRuns ? candidateSide.runCount : after.count,
                    .evidence = severalRuns ? Evidence::Runs : Evidence::Single};
    const bool history = hasKnownNoise(question);
    if (!before.known() && !after.known() && !history)
        return result;

    const bool positive = std::min({before.low, after.low, baseline.value, candidate.value}) > 0;
    const Scale scale = positive ? Scale::Ratio : Scale::Difference;
    DifferenceVariance difference = severalRuns ? DifferenceVariance{} : welchVariance(before, after, scale);
    double tests = 1;
    result.evidence = history ? Evidence::History : Evidence::Samples;
    if (history) {
        // The variance between runs includes that within them, so the larger of the two is used and not their sum.
        const double variance = (baselineSide.varianceShare() + candidateSide.varianceShare()) *
                                std::pow(question.knownNoise * (positive ? 1 : baseline.value), 2);
        if (variance > difference.variance)
            difference = {variance, historyDf};
        tests = static_cast<double>(comparisons);
    }

    const double standardError = std::sqrt(difference.variance);
    const double move = distance(baseline.value, candidate.value, scale);
    result.p = move == 0 ? 1 : static_cast<float>(std::min(1., tests * studentP(move / standardError, difference.df)));
    const double margin = standardError * studentCritical(significance / tests, difference.df);
    applyMargin(result, {margin, margin}, scale, question.better);

    // The means may show a worsening that the medians miss. It is capped at the worse end of the confidence interval.
    const double worse = question.better == Direction::Higher ? -1 : 1;
    const double worstBound = worse * (candidate.value - baseline.value) + result.reach;
    result.hintedLoss = narrowed(std::max(0., std::min(worse * (after.mean - before.mean), worstBound)));
    return result;
}

} // namespace benchlens
