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

/// What the two runs of a pair share, such as their host's speed: the median over the cases of their mean residual.
struct PairEffect {
    double value = 0;
    /// Each case's share of the one degree of freedom that estimating it costs.
    double dfShare = 0;
};

std::vector<PairEffect> pairEffects(std::span<const Case> cases) {
    std::vector<std::vector<double>> residuals;
    for (const Case& one : cases) {
        if (!one.isPaired())
            continue;
        residuals.resize(std::max(residuals.size(), one.sides[0].residuals.size()));
        for (std::size_t pair = 0; pair < one.sides[0].residuals.size(); ++pair)
            if (const double sum = one.sides[0].residuals[pair] + one.sides[1].residuals[pair]; !std::isnan(sum))
                residuals[pair].push_back(sum / 2);
    }
    std::vector<PairEffect> effects;
    effects.reserve(residuals.size());
    for (const std::vector<double>& ofPair : residuals)
        effects.push_back({median(ofPair), 1 / std::max(1., static_cast<double>(ofPair.size()))});
    return effects;
}

/// The pooled variance of the two sides' runs, after subtracting the effects, if there are any.
Variance residualVariance(const Case& one, std::span<const PairEffect> effects) {
    double squares = 0;
    double df = 0;
    for (const SideMeans& side : one.sides) {
        double sum = 0;
        double dfShares = 0;
        for (std::size_t run = 0; run < side.residuals.size(); ++run) {
            if (std::isnan(side.residuals[run]))
                continue;
            const PairEffect effect = effects.empty() ? PairEffect() : effects[run];
            sum += side.residuals[run] - effect.value;
            squares += std::pow(side.residuals[run] - effect.value, 2);
            dfShares += effect.dfShare;
        }
        squares -= sum * sum / side.count;
        // With a single case this leaves n - 1, and the test is the paired t-test.
        df += (side.count - 1) * (1 - dfShares / side.count / 2);
    }
    return {df > 0 ? std::max(squares, 0.) / df : 0, df};
}

Variance varianceOf(const Case& one, std::span<const PairEffect> effects) {
    const Variance unpaired = residualVariance(one, {});
    if (effects.empty() || !one.isPaired())
        return unpaired;
    // A case that the host does not affect must not be given the noise of those that it does.
    const Variance paired = residualVariance(one, effects);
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
    const std::vector<PairEffect> effects = traits.paired ? pairEffects(cases) : std::vector<PairEffect>();
    std::vector<Variance> variances;
    std::vector<Variance> comparable;
    for (const Case& one : cases) {
        variances.push_back(varianceOf(one, effects));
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
