#include "models/stats/within_run.h"

#include "models/base/numbers.h"
#include "models/base/parallel.h"
#include "models/stats/distributions.h"
#include "models/stats/margin.h"
#include "models/stats/means.h"
#include "models/stats/variance_prior.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

namespace benchlens {
namespace {

/// The most degrees of freedom that a history's variance is credited with. Runs have heavier tails than the normal
/// distribution, and so has Student's with this many.
constexpr double maxHistoryDf = 6;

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
    if (count <= fewValues) {
        const auto sorted = sortedFew(samples);
        interval.low = sorted[rank - 1];
        interval.high = sorted[count - rank];
        return interval;
    }
    thread_local std::vector<double> ordered;
    ordered.assign(samples.begin(), samples.end());
    selectNth(ordered, rank - 1);
    interval.low = ordered[rank - 1];
    selectNth(std::span(ordered).subspan(rank), count - 2 * rank);
    interval.high = ordered[count - rank];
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
Variance welchVariance(const ErrorInterval& baseline, const ErrorInterval& candidate, Scale scale) {
    if (baseline.known() && candidate.known()) {
        const double first = baseline.variance(scale);
        const double second = candidate.variance(scale);
        const double share = first + second > 0 ? first / (first + second) : 0.5;
        return {first + second, 1 / (share * share / baseline.df + (1 - share) * (1 - share) / candidate.df)};
    }
    // A single value is given the variance of one sample of the other side.
    const ErrorInterval& known = baseline.known() ? baseline : candidate;
    return known.known() ? Variance{known.variance(scale) + known.sampleVariance(scale), known.df} : Variance{0, 1};
}

/// The relative variance of a run from successive differences, with their mean taken out as a drift. Unlike a history's
/// noise it counts spikes, since the candidate may be the next. A long series is forgiven one spike.
double successiveVariance(std::span<const Observation> runs) {
    constexpr std::size_t longSeries = 12;
    std::vector<double> differences;
    double previous = noValue;
    for (const Observation& run : runs) {
        if (!std::isfinite(run.value))
            continue;
        if (const double difference = std::log(run.value / previous); std::isfinite(difference))
            differences.push_back(difference);
        previous = run.value;
    }
    std::ranges::sort(differences);
    const std::size_t trimmed = differences.size() + 1 >= longSeries ? 1 : 0;
    const auto kept = std::span(differences).subspan(trimmed, differences.size() - 2 * trimmed);
    if (kept.size() < 2)
        return 0;
    const double drift = std::accumulate(kept.begin(), kept.end(), 0.) / static_cast<double>(kept.size());
    double squares = 0;
    for (const double difference : kept)
        squares += (difference - drift) * (difference - drift);
    return squares / static_cast<double>(kept.size() - 1) / 2;
}

/// `betweenRuns` is the relative variance of one run, if it is known.
Estimate testMedians(const Hypothesis& hypothesis, const FamilyTraits& traits, std::optional<Variance> betweenRuns) {
    const Side baselineSide = sideOf(hypothesis.baseline);
    const Side candidateSide = sideOf(hypothesis.candidate);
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
    if (!before.known() && !after.known() && !betweenRuns)
        return result;

    const bool positive = std::min({before.low, after.low, baseline.value, candidate.value}) > 0;
    const Scale scale = positive ? Scale::Ratio : Scale::Difference;
    Variance difference = severalRuns ? Variance{0, 1} : welchVariance(before, after, scale);
    result.evidence = betweenRuns ? Evidence::History : Evidence::Samples;
    result.errorIsFixed = traits.quality && !severalRuns && baseline.samples.size() < 2 && candidate.samples.size() < 2;
    const double tests = betweenRuns ? static_cast<double>(traits.comparisons) : 1;
    if (betweenRuns) {
        // The variance between runs includes that within them, so the larger of the two is used and not their sum.
        const double variance = (baselineSide.varianceShare() + candidateSide.varianceShare()) * betweenRuns->value *
                                (positive ? 1 : baseline.value * baseline.value);
        if (variance > difference.value) {
            difference = {variance, std::min(betweenRuns->df, maxHistoryDf)};
            result.errorIsFixed = false;
        }
    }
    const double standardError = std::sqrt(difference.value);
    const double move = distance(baseline.value, candidate.value, scale);
    result.p = move == 0 ? 1 : static_cast<float>(std::min(1., tests * studentP(move / standardError, difference.df)));
    const double margin = standardError * studentCritical(significance / tests, difference.df);
    applyMargin(result, {margin, margin}, scale, hypothesis.better);

    // The means may show a worsening that the medians miss. It is capped at the worse end of the confidence interval.
    const double worse = hypothesis.better == Direction::Higher ? -1 : 1;
    const double reach = positive ? result.detectable * baseline.value : margin;
    const double worstBound = worse * (candidate.value - baseline.value) + reach;
    result.tailLoss = narrowed(std::max(0., std::min(worse * (after.mean - before.mean), worstBound)));
    return result;
}

/// Welch's t-test of the logarithms of two runs' means, by the delta method. Nothing unless the mean got
/// significantly worse, and by more than twice as much as the median.
std::optional<TTest> testMeans(const Hypothesis& hypothesis, const Estimate& medians) {
    const Observation baseline = sideOf(hypothesis.baseline).run;
    const Observation candidate = sideOf(hypothesis.candidate).run;
    if (baseline.samples.size() < 2 || candidate.samples.size() < 2)
        return std::nullopt;
    const SampleMean before = meanOf(baseline, hypothesis.better == Direction::Higher);
    const SampleMean after = meanOf(candidate, hypothesis.better == Direction::Higher);
    const double variance = before.relativeVariance + after.relativeVariance;
    if (!(before.mean > 0 && after.mean > 0 && variance > 0) ||
        relativeLoss(before.mean, after.mean, hypothesis.better) <= 2 * relativeLoss(medians, hypothesis.better))
        return std::nullopt;
    const double df = variance * variance /
                      (std::pow(before.relativeVariance, 2) / (medians.baselineCount - 1) +
                       std::pow(after.relativeVariance, 2) / (medians.candidateCount - 1));
    TTest result{{.baseline = before.mean,
                  .candidate = after.mean,
                  .baselineCount = medians.baselineCount,
                  .candidateCount = medians.candidateCount,
                  .evidence = Evidence::Samples,
                  .statistic = Statistic::Mean},
                 studentP(std::log(after.mean / before.mean) / std::sqrt(variance), df)};
    result.estimate.p = static_cast<float>(result.unadjustedP);
    const double margin = std::sqrt(variance) * studentCritical(significance, df);
    applyMargin(result.estimate, {margin, margin}, Scale::Ratio, hypothesis.better);
    return isSignificant(result.estimate.p) ? std::optional(result) : std::nullopt;
}

} // namespace

Estimate testWithinRun(const Hypothesis& hypothesis, const FamilyTraits& traits) {
    Estimate result = testMedians(hypothesis, traits, std::nullopt);
    if (hypothesis.better != Direction::None && !traits.quality)
        if (const std::optional<TTest> means = testMeans(hypothesis, result))
            addMeanTest(result, *means, hypothesis);
    return result;
}

std::vector<Estimate> testAgainstHistory(std::span<const Hypothesis> pool, const FamilyTraits& traits) {
    std::vector<Variance> variances;
    variances.reserve(pool.size());
    for (const Hypothesis& hypothesis : pool)
        variances.push_back(
            {std::max(std::pow(hypothesis.knownNoise.deviation, 2), successiveVariance(hypothesis.baseline)),
             std::max(hypothesis.knownNoise.runs, 2U) - 1.});
    const Variance prior = fitPrior(variances);
    std::vector<Estimate> estimates(pool.size());
    parallelBlocks(pool.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            estimates[index] = testMedians(pool[index], traits, moderated(variances[index], prior));
    });
    return estimates;
}

} // namespace benchlens
