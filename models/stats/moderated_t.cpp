#include "models/stats/moderated_t.h"

#include "models/base/parallel.h"
#include "models/stats/distributions.h"
#include "models/stats/margin.h"
#include "models/stats/means.h"
#include "models/stats/multiplicity.h"
#include "models/stats/variance_prior.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace benchlens {
namespace {

/// One side of a case.
struct SideMeans {
    /// In the metric's unit.
    double location = noValue;
    /// Of each run from the side's mean, on the case's scale. Not a number for a run without the case.
    std::vector<double> residuals;
    double count = 0;
    /// The mean of the squared standard errors that the runs report, on the case's scale.
    double reportedVariance = 0;
};

struct Case {
    std::array<SideMeans, 2> sides;
    Scale scale = Scale::Ratio;

    /// Whether each run has its partner, and the case can share the suite's pair effects.
    bool isPaired() const {
        return scale == Scale::Ratio &&
               std::ranges::equal(sides[0].residuals, sides[1].residuals,
                                  [](double a, double b) { return std::isnan(a) == std::isnan(b); });
    }
};

double medianOfAllSamples(std::span<const Observation> runs) {
    std::vector<double> samples;
    for (const Observation& run : runs) {
        samples.insert(samples.end(), run.samples.begin(), run.samples.end());
        if (run.samples.empty() && std::isfinite(run.value))
            samples.push_back(run.value);
    }
    return median(samples);
}

/// Turns the runs' values, which `side.residuals` holds at first, into their mean and residuals.
void centre(SideMeans& side, std::span<const Observation> runs, Scale scale) {
    // Measuring from the first run keeps equal values exact.
    const double first = *std::ranges::find_if(side.residuals, [](double value) { return !std::isnan(value); });
    double sum = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        double& value = side.residuals[run];
        if (std::isnan(value))
            continue;
        if (runs[run].standardError > 0)
            side.reportedVariance += std::pow(runs[run].standardError / (scale == Scale::Ratio ? value : 1), 2);
        value = distance(first, value, scale);
        sum += value;
        side.count += 1;
    }
    const double mean = sum / side.count;
    for (double& value : side.residuals)
        value -= mean;
    side.reportedVariance /= side.count;
    side.location = scale == Scale::Ratio ? first * std::exp(mean) : first + mean;
}

Case summarise(const Hypothesis& hypothesis, Statistic statistic, const FamilyTraits& traits) {
    const std::array runs{hypothesis.baseline, hypothesis.candidate};
    const bool isRate = hypothesis.better == Direction::Higher && !traits.quality;
    Case result;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const Observation& run : runs[side]) {
            const double value = !std::isfinite(run.value)      ? noValue
                                 : statistic == Statistic::Mean ? meanOf(run, isRate).mean
                                                                : run.value;
            result.sides[side].residuals.push_back(value);
            if (value <= 0)
                result.scale = Scale::Difference;
        }
    }
    for (std::size_t side = 0; side < 2; ++side) {
        centre(result.sides[side], runs[side], result.scale);
        if (statistic == Statistic::Median)
            result.sides[side].location = medianOfAllSamples(runs[side]);
    }
    return result;
}

/// Half the sum and half the difference of a pair's two residuals. The sum holds what both runs share, such as their
/// host's speed, and the difference what befell one of them.
struct PairParts {
    double sum = 0;
    double difference = 0;
};

PairParts partsOf(const Case& one, std::size_t pair) {
    const double baseline = one.sides[0].residuals[pair];
    const double candidate = one.sides[1].residuals[pair];
    return {(candidate + baseline) / 2, (candidate - baseline) / 2};
}

/// For each pair, the medians of its parts over the cases.
std::vector<PairParts> suiteParts(std::span<const Case> cases) {
    std::vector<PairParts> medians;
    for (std::size_t pair = 0; pair < cases.front().sides[0].residuals.size(); ++pair) {
        std::vector<double> sums;
        std::vector<double> differences;
        for (const Case& one : cases)
            if (one.isPaired() && !std::isnan(one.sides[0].residuals[pair])) {
                sums.push_back(partsOf(one, pair).sum);
                differences.push_back(partsOf(one, pair).difference);
            }
        medians.push_back({median(sums), median(differences)});
    }
    return medians;
}

Variance unpairedVariance(const Case& one) {
    double squares = 0;
    for (const SideMeans& side : one.sides)
        for (const double residual : side.residuals)
            squares += std::isnan(residual) ? 0 : residual * residual;
    const double df = one.sides[0].count + one.sides[1].count - 2;
    return {df > 0 ? squares / df : 0, df};
}

/// The differences give the paired t-test's variance. What is left of the sums, once the suite's are taken out, is a
/// second estimate of the same noise, except for the part that hits all cases of a run, which the suite's differences
/// supply. With a single case this is the paired t-test.
Variance pairedVariance(const Case& one, std::span<const PairParts> suite) {
    double ownSquares = 0;
    double suiteSquares = 0;
    double rest = 0;
    double restSquares = 0;
    for (std::size_t pair = 0; pair < suite.size(); ++pair) {
        const PairParts own = partsOf(one, pair);
        if (std::isnan(own.sum))
            continue;
        ownSquares += own.difference * own.difference;
        suiteSquares += suite[pair].difference * suite[pair].difference;
        rest += own.sum - suite[pair].sum;
        restSquares += std::pow(own.sum - suite[pair].sum, 2);
    }
    const double pairs = one.sides[0].count;
    const double squares = ownSquares + std::max(ownSquares, restSquares - rest * rest / pairs + suiteSquares);
    // The suite's share is estimated only once, so it brings no further degrees of freedom.
    const double share = 2 * suiteSquares < squares ? 2 * suiteSquares / squares : 1;
    return {squares / (pairs - 1), 2 * (pairs - 1) / (1 + share * share)};
}

Variance varianceOf(const Case& one, std::span<const PairParts> suite) {
    const Variance unpaired = unpairedVariance(one);
    if (suite.empty() || !one.isPaired() || unpaired.df <= 0)
        return unpaired;
    // A case that the host does not affect must not be given the noise of those that it does.
    const Variance paired = pairedVariance(one, suite);
    return paired.value < unpaired.value ? paired : unpaired;
}

/// The variance of the difference between a case's two locations.
Variance differenceVariance(const Case& one, const Variance& ofRuns, Statistic statistic) {
    double shares = 0;
    for (const SideMeans& side : one.sides)
        shares += (statistic == Statistic::Median && side.count > 2 ? medianInefficiency : 1) / side.count;
    return {ofRuns.value * shares, ofRuns.df};
}

} // namespace

std::vector<TTest> moderatedTTest(std::span<const Hypothesis> pool, Statistic statistic, const FamilyTraits& traits) {
    if (pool.empty())
        return {};
    std::vector<Case> cases(pool.size());
    parallelBlocks(pool.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            cases[index] = summarise(pool[index], statistic, traits);
    });
    const std::vector<PairParts> suite = traits.paired ? suiteParts(cases) : std::vector<PairParts>();
    std::vector<Variance> variances;
    std::vector<Variance> comparable;
    for (const Case& one : cases) {
        variances.push_back(varianceOf(one, suite));
        if (one.scale == Scale::Ratio)
            comparable.push_back(variances.back());
    }
    const Variance prior = fitPrior(comparable);
    const double tests =
        std::max(static_cast<double>(pool.size()), static_cast<double>(traits.comparisons) / correlatedMetrics);

    std::vector<TTest> results(pool.size());
    std::vector<DirectedP> adjusted(pool.size());
    for (std::size_t index = 0; index < pool.size(); ++index) {
        const Case& one = cases[index];
        const auto& [baseline, candidate] = one.sides;
        Estimate& estimate = results[index].estimate;
        estimate = {.baseline = baseline.location,
                    .candidate = candidate.location,
                    .baselineCount = static_cast<std::uint32_t>(baseline.count),
                    .candidateCount = static_cast<std::uint32_t>(candidate.count),
                    .evidence = Evidence::Runs,
                    .statistic = statistic};
        Variance& variance = variances[index];
        // Two runs say nothing of their own noise, as after a history's step.
        if (variance.df <= 0) {
            adjusted[index].p = 1;
            continue;
        }
        variance =
            differenceVariance(one, moderated(variance, one.scale == Scale::Ratio ? prior : Variance()), statistic);
        if (const double reported = baseline.reportedVariance + candidate.reportedVariance;
            traits.quality && reported > variance.value) {
            variance = {reported, reportedErrorDf};
            estimate.errorIsFixed = true;
        }
        const double move = distance(estimate.baseline, estimate.candidate, one.scale);
        results[index].unadjustedP = move == 0 ? 1 : studentP(move / std::sqrt(variance.value), variance.df);
        const double loss = pool[index].better == Direction::Higher ? -move : move;
        adjusted[index] = {results[index].unadjustedP * tests, variance.value > 0 ? loss : 0};
    }

    const StepUp stepUp = benjaminiHochberg(adjusted, tests);
    for (std::size_t index = 0; index < pool.size(); ++index) {
        Estimate& estimate = results[index].estimate;
        estimate.p = static_cast<float>(std::min(adjusted[index].p, 1.));
        if (variances[index].df <= 0)
            continue;
        const auto margin = [&](double level) {
            return std::sqrt(variances[index].value) * studentCritical(level, variances[index].df);
        };
        const double worseBy = margin(significance * stepUp.worse / tests);
        const double betterBy = margin(significance * stepUp.better / tests);
        const Direction better = pool[index].better;
        applyMargin(estimate,
                    better == Direction::Higher ? MarginOfError{worseBy, betterBy} : MarginOfError{betterBy, worseBy},
                    cases[index].scale, better);
        setLossBound(estimate, margin(significance), cases[index].scale, better);
    }
    return results;
}

} // namespace benchlens
