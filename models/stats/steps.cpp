#include "models/stats/steps.h"

#include "models/stats/robust.h"
#include "models/stats/segmentation.h"
#include "models/stats/step_evidence.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace benchlens {
namespace {

using steps::ChangePointTests;
using steps::Points;
using steps::Split;
using steps::Values;

/// Segment boundaries: 0, the change points, the number of points.
using Bounds = std::vector<std::size_t>;

Split splitAt(const Bounds& bounds, std::size_t which) {
    return {bounds[which - 1], bounds[which], bounds[which + 1]};
}

Bounds proposeCuts(const Points& points, const ChangePointTests& tests) {
    const std::size_t size = points.size();
    // The BIC penalty. A short series gets a lower one, and relies on the tests that follow.
    const double penalty = size < steps::shortSeries ? 2 : 2 * std::log(static_cast<double>(size));
    Bounds proposed = segment(points.scaled, tests.noise(), penalty);
    proposed.insert(proposed.begin(), 0);
    // The last one or two runs can never outweigh the penalty, yet matter most to a user, so they are always
    // candidates.
    for (const std::size_t cut : {size - 2, size - 1})
        if (cut > proposed.back())
            proposed.push_back(cut);
    proposed.push_back(size);

    Bounds bounds{0};
    for (std::size_t i = 1; i + 1 < proposed.size(); ++i)
        if (!tests.isBimodal(splitAt(proposed, i)))
            bounds.push_back(proposed[i]);
    bounds.push_back(size);
    return bounds;
}

/// Backward elimination: removes the weakest cut and retests its neighbours, until all that are left pass.
void removeWeakCuts(Bounds& bounds, const ChangePointTests& tests) {
    std::vector<double> strengths(bounds.size(), std::numeric_limits<double>::infinity());
    const auto retest = [&](std::size_t which) {
        if (which > 0 && which + 1 < bounds.size())
            strengths[which] = tests.strength(splitAt(bounds, which));
    };
    for (std::size_t i = 0; i < bounds.size(); ++i)
        retest(i);
    for (;;) {
        const auto weakest = std::min_element(strengths.begin(), strengths.end());
        if (*weakest > 1)
            return;
        const auto which = weakest - strengths.begin();
        strengths.erase(weakest);
        bounds.erase(bounds.begin() + which);
        retest(static_cast<std::size_t>(which - 1));
        retest(static_cast<std::size_t>(which));
    }
}

/// Whether the cut at `which` and those on either side of it are all steps.
bool passesWithNeighbours(const Bounds& bounds, std::size_t which, const ChangePointTests& tests) {
    for (std::size_t i = std::max<std::size_t>(which - 1, 1); i <= which + 1 && i + 1 < bounds.size(); ++i)
        if (tests.strength(splitAt(bounds, i)) <= 1)
            return false;
    return true;
}

/// Forward selection among the eliminated cuts: one may have failed only because a neighbour shortened its segment.
void restoreStrongCuts(Bounds& bounds, const Bounds& proposed, const ChangePointTests& tests) {
    for (std::size_t i = 0; i + 1 < bounds.size();) {
        std::size_t strongest = 0;
        double most = 1;
        for (auto cut = std::upper_bound(proposed.begin(), proposed.end(), bounds[i]); *cut < bounds[i + 1]; ++cut) {
            if (const double strength = tests.strength({bounds[i], *cut, bounds[i + 1]}); strength > most) {
                most = strength;
                strongest = *cut;
            }
        }
        if (strongest != 0) {
            const auto added = bounds.insert(bounds.begin() + static_cast<std::ptrdiff_t>(i) + 1, strongest);
            if (passesWithNeighbours(bounds, i + 1, tests))
                continue;
            bounds.erase(added);
        }
        ++i;
    }
}

/// The maximum-likelihood position of a cut between its two levels, under Student's t errors so that a nearby outlier
/// does not attract it.
std::size_t bestPosition(Values values, const Split& split, double noise) {
    const Values left = split.left(values);
    const Values right = split.right(values);
    const double before = median(left);
    const double after = median(right);
    const auto loss = [&](double error) { return std::log1p(error * error / (4 * noise * noise)); };
    std::size_t best = split.cut;
    double total = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t cut = split.cut - left.size() + 1; cut < split.cut + right.size(); ++cut) {
        total += loss(values[cut - 1] - before) - loss(values[cut - 1] - after);
        if (total < least) {
            least = total;
            best = cut;
        }
    }
    return best;
}

Bounds findBounds(const Points& points, const Threshold& threshold, double typicalNoise) {
    if (points.size() < 3)
        return {0, points.size()};
    const ChangePointTests tests(points, threshold, typicalNoise);
    const Bounds proposed = proposeCuts(points, tests);
    Bounds bounds = proposed;
    removeWeakCuts(bounds, tests);
    restoreStrongCuts(bounds, proposed, tests);
    for (std::size_t i = 1; i + 1 < bounds.size(); ++i) {
        const std::size_t found = bounds[i];
        bounds[i] = bestPosition(points.scaled, splitAt(bounds, i), tests.noise());
        if (bounds[i] != found && !passesWithNeighbours(bounds, i, tests))
            bounds[i] = found;
    }
    return bounds;
}

/// The standard deviation of the scaled values within segments, from successive differences without outliers. The slope
/// is subtracted, or a slow drift would inflate the estimate that it is tested against.
double noiseWithin(const Points& points, const Bounds& bounds, double typicalNoise) {
    std::vector<double> differences;
    differences.reserve(points.size());
    for (std::size_t i = 0; i + 1 < bounds.size(); ++i)
        for (std::size_t at = bounds[i] + 1; at < bounds[i + 1]; ++at)
            differences.push_back(points.scaled[at] - points.scaled[at - 1]);
    if (differences.size() < 2)
        return typicalNoise;
    const double mean =
        std::accumulate(differences.begin(), differences.end(), 0.0) / static_cast<double>(differences.size());
    // Too few differences cannot estimate a slope. The mean bounds it, since the median of a bimodal series is biased.
    const double slope =
        differences.size() < 6 ? 0 : std::clamp(median(differences), std::min(0.0, mean), std::max(0.0, mean));
    for (double& move : differences)
        move = std::abs(move - slope);
    // Outliers are judged by the upper quartile: the median can be zero for rounded values, and misses a bimodal
    // series' switches.
    const auto quartile = differences.begin() + 3 * (std::ssize(differences) - 1) / 4;
    std::nth_element(differences.begin(), quartile, differences.end());
    const double limit = outlierDistance * *quartile;
    // A few differences may all be small by chance, so the noise of similar series is a prior worth two more.
    double count = std::isnan(typicalNoise) ? 0 : 2;
    double squares = count == 0 ? 0 : count * 2 * typicalNoise * typicalNoise;
    for (const double move : differences) {
        if (move <= limit) {
            squares += move * move;
            count += 1;
        }
    }
    return std::sqrt(squares / count / 2);
}

/// Tests for a monotonic trend from `begin` on: the first and last runs must differ, and the median lie between them.
std::optional<Step> findDrift(const Points& points, std::size_t begin, double noise, const Threshold& threshold) {
    constexpr std::size_t fewestRuns = 4;
    constexpr double standardErrors = 5;
    const std::size_t length = points.size() - begin;
    if (length < fewestRuns)
        return std::nullopt;
    const std::size_t count = std::clamp<std::size_t>(length / 4, length < 8 ? 2 : 3, Split::window);
    const Values scaled = Values(points.scaled).subspan(begin);
    const double first = median(scaled.first(count));
    const double move = median(scaled.last(count)) - first;
    const double midway = (median(scaled) - first) / move;
    // The residuals about the trend line keep a wandering or bimodal series from passing.
    std::vector<double> errors(scaled.begin(), scaled.end());
    for (std::size_t i = 0; i < length; ++i)
        errors[i] -= move * static_cast<double>(i) / static_cast<double>(length - count);
    const double error =
        std::max(noise, robust::deviation(errors)) * std::sqrt(std::numbers::pi / static_cast<double>(count));
    const Values raw = Values(points.raw).subspan(begin);
    const Step drift{points.runs.back(), points.runs[begin], median(raw.first(count)), median(raw.last(count))};
    if (std::abs(move) > standardErrors * error && midway > 0 && midway < 1 &&
        threshold.exceededBy(drift.before, drift.after))
        return drift;
    return std::nullopt;
}

} // namespace

Levels findLevels(std::span<const double> values, const Threshold& threshold, double typicalNoise) {
    const Points points(values);
    if (points.size() == 0)
        return {};
    const Bounds bounds = findBounds(points, threshold, typicalNoise);
    constexpr std::size_t firstRuns = 5;
    Levels levels{.firstLevel = median(Values(points.raw).first(std::min(bounds[1], firstRuns)))};
    for (std::size_t i = 0; i + 1 < bounds.size(); ++i) {
        const double level = median(Values(points.raw).subspan(bounds[i], bounds[i + 1] - bounds[i]));
        levels.stretches.push_back({points.runs[bounds[i]], points.runs[bounds[i + 1] - 1] + 1, level});
        if (i == 0)
            continue;
        const Split split = splitAt(bounds, i);
        levels.steps.push_back({points.runs[split.cut], points.runs[split.cut - 1], median(split.left(points.raw)),
                                median(split.right(points.raw)), split.cut + 1 < points.size()});
    }
    const double noise = noiseWithin(points, bounds, points.logarithmic ? typicalNoise : noValue);
    levels.drift = findDrift(points, bounds[bounds.size() - 2], noise, threshold);
    if (points.logarithmic)
        levels.noise = noise;
    else
        levels.absoluteNoise = noise * points.unit;
    return levels;
}

} // namespace benchlens
