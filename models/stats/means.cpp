#include "models/stats/means.h"

#include "models/stats/distributions.h"
#include "models/stats/margin.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// The mean of the runs' medians.
double meanOfMedians(std::span<const Observation> runs) {
    double sum = 0;
    double count = 0;
    for (const Observation& run : runs) {
        if (std::isfinite(run.value)) {
            sum += run.value;
            count += 1;
        }
    }
    return sum / count;
}

/// The logarithm of the ratio of the interval's ends.
double intervalWidth(const Estimate& estimate) {
    return std::log1p(estimate.high) - std::log1p(estimate.low);
}

/// Whether it is the runs' medians that moved, or only samples beyond them.
MeanShift shiftOf(const Hypothesis& hypothesis, double meanLoss) {
    const double loss =
        relativeLoss(meanOfMedians(hypothesis.baseline), meanOfMedians(hypothesis.candidate), hypothesis.better);
    return loss > meanLoss / 2 ? MeanShift::SomeRuns : MeanShift::SlowSamples;
}

} // namespace

SampleMean meanOf(const Observation& run, bool isRate) {
    if (run.samples.size() < 2)
        return {run.value};
    const bool harmonic = isRate && std::ranges::all_of(run.samples, [](double sample) { return sample > 0; });
    // Measuring from the median keeps equal samples exact.
    double sum = 0;
    double squares = 0;
    for (const double sample : run.samples) {
        const double offset = harmonic ? run.value / sample - 1 : sample - run.value;
        sum += offset;
        squares += offset * offset;
    }
    const auto count = static_cast<double>(run.samples.size());
    const double cost = (harmonic ? 1 : run.value) + sum / count;
    const double variance = std::max(0., squares - sum * sum / count) / (count - 1) / count;
    return {harmonic ? run.value / cost : cost, variance / (cost * cost)};
}

void addMeanTest(Estimate& estimate, const TTest& means, const Hypothesis& hypothesis) {
    const Estimate& mean = means.estimate;
    const Direction better = hypothesis.better;
    const double robustLoss = relativeLoss(estimate, better);
    const double meanLoss = relativeLoss(mean, better);
    const bool robustCounts = isSignificant(estimate.p);
    const double change = relativeChange(mean.baseline, mean.candidate);
    const bool outsideInterval = !(change >= estimate.low && change <= estimate.high);
    const bool isWorse = meanLoss > std::max(robustLoss, 0.);
    const bool doubled = isWorse && meanLoss >= 1;

    // One disturbed run is enough to move a side that has no other.
    const bool hasSingleRun = mean.evidence != Evidence::Runs || std::min(mean.baselineCount, mean.candidateCount) == 1;
    const bool suggestive = isWorse && (means.unadjustedP <= 2 * significance || estimate.tailLoss > 0);
    const bool showsMore = !robustCounts || (outsideInterval && (isWorse || (robustLoss < 0 && meanLoss < robustLoss)));
    const bool decides = isSignificant(mean.p) && showsMore && (doubled || !hasSingleRun);
    // As where each pair ran on another host, which only the test of the means takes out.
    const bool isSharper = !robustCounts && !hasSingleRun && 2 * intervalWidth(mean) < intervalWidth(estimate);
    const bool isShown = decides || isSharper || (suggestive && doubled && !(robustCounts && robustLoss > 0));

    // Either bound will do, as long as the mean itself has not moved past it.
    const float lossBound = std::fmin(estimate.lossBound, mean.lossBound);
    const bool isUneven = (isShown || suggestive) && isWorse && meanLoss > 2 * robustLoss;
    if (isShown) {
        const Estimate robust = estimate;
        estimate = mean;
        estimate.evidence = robust.evidence;
        estimate.tailLoss =
            std::isinf(robust.tailLoss) && (decides || (isSharper && mean.detectable < 1)) ? 0 : robust.tailLoss;
    } else if (suggestive && isUneven) {
        estimate.tailLoss = std::max(estimate.tailLoss, narrowed(std::abs(mean.candidate - mean.baseline)));
        estimate.meanChange = narrowed(change);
    }
    if (isUneven)
        estimate.meanShift = shiftOf(hypothesis, meanLoss);
    if (!std::isnan(lossBound))
        estimate.lossBound = std::max(lossBound, narrowed(meanLoss));
}

} // namespace benchlens
