#include "models/analysis/history/steps.h"

#include "models/analysis/history/robust.h"
#include "models/analysis/history/segmentation.h"
#include "models/analysis/history/step_evidence.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace benchlens {
namespace {

using steps::Judge;
using steps::Points;
using steps::Site;
using steps::Values;

/// Where each stretch begins, then where the last one ends: 0, the cuts, the number of points.
using Bounds = std::vector<std::size_t>;

Site siteOf(const Bounds& bounds, std::size_t which) {
    return {bounds[which - 1], bounds[which], bounds[which + 1]};
}

Bounds proposeCuts(const Points& points, const Judge& judge) {
    const std::size_t size = points.size();
    // Schwarz's criterion; in a short series the tests that follow do all the work.
    const double penalty = size < steps::shortSeries ? 2 : 2 * std::log(static_cast<double>(size));
    Bounds proposed = segment(points.scaled, judge.noise(), penalty);
    proposed.insert(proposed.begin(), 0);
    // One or two runs cannot pay a cut's penalty, yet the newest runs are what a user looks at.
    for (const std::size_t cut : {size - 2, size - 1})
        if (cut > proposed.back())
            proposed.push_back(cut);
    proposed.push_back(size);

    Bounds bounds{0};
    for (std::size_t i = 1; i + 1 < proposed.size(); ++i)
        if (!judge.isFlip(siteOf(proposed, i)))
            bounds.push_back(proposed[i]);
    bounds.push_back(size);
    return bounds;
}

/// Removes the weakest cut, which lengthens its neighbours' stretches, until only steps are left.
void removeWeakCuts(Bounds& bounds, const Judge& judge) {
    std::vector<double> strengths(bounds.size(), std::numeric_limits<double>::infinity());
    const auto weigh = [&](std::size_t which) {
        if (which > 0 && which + 1 < bounds.size())
            strengths[which] = judge.strength(siteOf(bounds, which));
    };
    for (std::size_t i = 0; i < bounds.size(); ++i)
        weigh(i);
    for (;;) {
        const auto weakest = std::min_element(strengths.begin(), strengths.end());
        if (*weakest > 1)
            return;
        const auto which = weakest - strengths.begin();
        strengths.erase(weakest);
        bounds.erase(bounds.begin() + which);
        weigh(static_cast<std::size_t>(which - 1));
        weigh(static_cast<std::size_t>(which));
    }
}

/// Whether the cut at `which` and those on either side of it are all steps.
bool holdsAround(const Bounds& bounds, std::size_t which, const Judge& judge) {
    for (std::size_t i = std::max<std::size_t>(which - 1, 1); i <= which + 1 && i + 1 < bounds.size(); ++i)
        if (judge.strength(siteOf(bounds, i)) <= 1)
            return false;
    return true;
}

/// Gives the removed cuts a second hearing: one may have fallen only because a neighbour cut its stretch short.
void restoreStrongCuts(Bounds& bounds, const Bounds& proposed, const Judge& judge) {
    for (std::size_t i = 0; i + 1 < bounds.size();) {
        std::size_t strongest = 0;
        double most = 1;
        for (auto cut = std::upper_bound(proposed.begin(), proposed.end(), bounds[i]); *cut < bounds[i + 1]; ++cut) {
            if (const double strength = judge.strength({bounds[i], *cut, bounds[i + 1]}); strength > most) {
                most = strength;
                strongest = *cut;
            }
        }
        if (strongest != 0) {
            const auto added = bounds.insert(bounds.begin() + static_cast<std::ptrdiff_t>(i) + 1, strongest);
            if (holdsAround(bounds, i + 1, judge))
                continue;
            bounds.erase(added);
        }
        ++i;
    }
}

/// Where a cut best parts its two levels. The loss is Student's, so a spike nearby does not pull the cut to it.
std::size_t bestPlace(Values values, const Site& site, double noise) {
    const Values left = site.left(values);
    const Values right = site.right(values);
    const double before = median(left);
    const double after = median(right);
    const auto loss = [&](double error) { return std::log1p(error * error / (4 * noise * noise)); };
    std::size_t best = site.cut;
    double total = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t cut = site.cut - left.size() + 1; cut < site.cut + right.size(); ++cut) {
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
    const Judge judge(points, threshold, typicalNoise);
    const Bounds proposed = proposeCuts(points, judge);
    Bounds bounds = proposed;
    removeWeakCuts(bounds, judge);
    restoreStrongCuts(bounds, proposed, judge);
    for (std::size_t i = 1; i + 1 < bounds.size(); ++i) {
        const std::size_t found = bounds[i];
        bounds[i] = bestPlace(points.scaled, siteOf(bounds, i), judge.noise());
        if (bounds[i] != found && !holdsAround(bounds, i, judge))
            bounds[i] = found;
    }
    return bounds;
}

/// The standard deviation of the scaled values from run to run within their stretches, without outliers. Drift must
/// not count as noise, or a slow creep would excuse itself.
double noiseWithin(const Points& points, const Bounds& bounds, double typicalNoise) {
    std::vector<double> moves;
    moves.reserve(points.size());
    for (std::size_t i = 0; i + 1 < bounds.size(); ++i)
        for (std::size_t at = bounds[i] + 1; at < bounds[i + 1]; ++at)
            moves.push_back(points.scaled[at] - points.scaled[at - 1]);
    if (moves.size() < 2)
        return typicalNoise;
    const double mean = std::accumulate(moves.begin(), moves.end(), 0.0) / static_cast<double>(moves.size());
    // A few moves cannot tell a slope from noise, and the median move of a series that flips is no slope.
    const double slope = moves.size() < 6 ? 0 : std::clamp(median(moves), std::min(0.0, mean), std::max(0.0, mean));
    for (double& move : moves)
        move = std::abs(move - slope);
    // The upper quartile still sees the jumps of a series that flips, and half of any rounding.
    const auto quartile = moves.begin() + 3 * (std::ssize(moves) - 1) / 4;
    std::nth_element(moves.begin(), quartile, moves.end());
    const double limit = outlierDistance * *quartile;
    // A few moves may all be small by chance, so the noise of similar series counts as two more.
    double count = std::isnan(typicalNoise) ? 0 : 2;
    double squares = count == 0 ? 0 : count * 2 * typicalNoise * typicalNoise;
    for (const double move : moves) {
        if (move <= limit) {
            squares += move * move;
            count += 1;
        }
    }
    return std::sqrt(squares / count / 2);
}

/// Compares the first and last runs of the stretch from `begin` on, and wants the middle to lie between them.
std::optional<Step> findDrift(const Points& points, std::size_t begin, double noise, const Threshold& threshold) {
    constexpr std::size_t fewestRuns = 4;
    constexpr double standardErrors = 5;
    const std::size_t length = points.size() - begin;
    if (length < fewestRuns)
        return std::nullopt;
    const std::size_t count = std::clamp<std::size_t>(length / 4, length < 8 ? 2 : 3, Site::window);
    const Values scaled = Values(points.scaled).subspan(begin);
    const double first = median(scaled.first(count));
    const double move = median(scaled.last(count)) - first;
    const double midway = (median(scaled) - first) / move;
    // Scatter about the line, too, tells a creep from a series that wanders or flips.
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
        const Site site = siteOf(bounds, i);
        levels.steps.push_back({points.runs[site.cut], points.runs[site.cut - 1], median(site.left(points.raw)),
                                median(site.right(points.raw)), site.cut + 1 < points.size()});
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
