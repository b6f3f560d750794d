#include "models/analysis/history/step_evidence.h"

#include "models/analysis/evidence/distributions.h"
#include "models/analysis/history/robust.h"
#include "models/analysis/history/segmentation.h"
#include "models/run/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace benchlens::steps {
namespace {

/// A level that a long series leaves again after fewer runs was a spike.
constexpr std::size_t shortestStay = 3;
/// The chance that noise alone passes Yuen's test somewhere in a series.
constexpr double falseAlarmRate = 0.02;
/// How many runs the expected noise is worth in a short series: when guessed, and when seen in other series.
constexpr std::size_t guessedNoiseWeight = 3;
constexpr std::size_t typicalNoiseWeight = 8;
/// A series flips if it jumps between the same two levels this often around a cut.
constexpr int fewestFlips = 4;
/// Visits to a level that last longer than this on average are steps, however often they recur.
constexpr double longestFlip = 10;
/// How far around a cut to look for flips and for a slope.
constexpr std::size_t surroundings = 4 * Site::window;

/// The visits that a series pays to one level.
struct Stays {
    double count = 0;
    double runs = 0;

    /// Whether a stay of `length` is no surprise among these, whose lengths are taken as geometric.
    bool explain(std::size_t length) const {
        return length < Site::window && count >= 2 && runs >= count && runs <= longestFlip * count &&
               count * std::pow(1 - count / runs, static_cast<double>(length - 1)) > 0.01;
    }
};

/// The slope that two stretches have in common, per run. The medians of their halves give it.
double commonSlope(Values left, Values right) {
    double slopes = 0;
    double weights = 0;
    for (const Values side : {left, right}) {
        const std::size_t half = side.size() / 2;
        if (half < 2)
            continue;
        const double weight = std::pow(static_cast<double>(side.size()), 3);
        const double rise = median(side.last(half)) - median(side.first(half));
        slopes += weight * rise / static_cast<double>(side.size() - half);
        weights += weight;
    }
    return weights == 0 ? 0 : slopes / weights;
}

/// By how much the correlation r between neighbours widens the variance of a mean: (1 + r) / (1 - r).
double persistence(Values left, Values right) {
    double products = 0;
    double squares = 0;
    for (const Values side : {left, right}) {
        const double centre = median(side);
        const double limit = 2 * robust::deviation(side);
        double previous = 0;
        for (const double value : side) {
            const double error = std::clamp(value - centre, -limit, limit);
            products += error * previous;
            squares += error * error;
            previous = error;
        }
    }
    const double r = squares == 0 ? 0 : std::clamp(products / squares, 0.0, 0.9);
    return (1 + r) / (1 - r);
}

/// Whether the shorter stretch is one of many excursions past the middle of the two levels, each to a level of its own.
bool isExcursion(Values values, const Site& site, double before, double after) {
    const bool leftIsShorter = site.cut - site.begin < site.end - site.cut;
    const std::size_t begin = leftIsShorter ? site.begin : site.cut;
    const std::size_t end = leftIsShorter ? site.cut : site.end;
    if (end - begin >= Site::window)
        return false;
    const double home = leftIsShorter ? after : before;
    const double away = leftIsShorter ? before : after;
    Stays stays;
    for (const Values around : {values.first(begin).last(std::min(begin, surroundings)),
                                values.subspan(end, std::min(values.size() - end, surroundings))}) {
        std::size_t length = 0;
        bool leftHome = false;
        for (const double value : around) {
            const double way = (value - home) / (away - home);
            if (way > 0.75 || (length > 0 && way > 0.25)) {
                ++length;
            } else if (way <= 0.25) {
                if (length > 1 && leftHome) {
                    stays.count += 1;
                    stays.runs += static_cast<double>(length);
                }
                length = 0;
                leftHome = true;
            }
        }
    }
    return stays.count >= fewestFlips && stays.explain(end - begin);
}

bool strays(Values values, double level, double distance) {
    return std::any_of(values.begin(), values.end(), [&](double value) { return std::abs(value - level) > distance; });
}

} // namespace

Points::Points(Values values) {
    runs.reserve(values.size());
    raw.reserve(values.size());
    for (std::uint32_t run = 0; run < values.size(); ++run) {
        if (std::isfinite(values[run])) {
            runs.push_back(run);
            raw.push_back(values[run]);
        }
    }
    if (raw.empty())
        return;
    const auto [low, high] = std::minmax_element(raw.begin(), raw.end());
    logarithmic = *low > 0 || *high < 0;
    unit = std::max({std::abs(*low), std::abs(*high), std::numeric_limits<double>::min()});
    scaled.reserve(raw.size());
    for (const double value : raw)
        scaled.push_back(logarithmic ? std::log(std::abs(value)) : value / unit);
}

Values Site::left(Values values, std::size_t most) const {
    return values.first(cut).last(std::min(cut - begin, most));
}

Values Site::right(Values values, std::size_t most) const {
    return values.subspan(cut, std::min(end - cut, most));
}

Judge::Judge(const Points& points, const Threshold& threshold, double typicalNoise)
    : m_points(points), m_threshold(threshold) {
    const double typical = points.logarithmic ? 1 : std::abs(median(points.scaled));
    // A threshold is presumably chosen to stay clear of the noise.
    const double guessed = std::min(threshold.relative, Threshold{}.relative) * typical / 2;
    // The floor keeps rounded or noiseless values from being cut at every change of their last digit.
    const double floor = std::max(guessed / 4, 1e-9);
    m_noise = std::max(robust::successiveDeviation(points.scaled), floor);
    const bool known = points.logarithmic && std::isfinite(typicalNoise);
    m_expectedNoise = known ? std::max(typicalNoise, floor) : guessed;
    m_expectedNoiseWeight = known ? typicalNoiseWeight : guessedNoiseWeight;
}

bool Judge::isFlip(const Site& site) const {
    const Values values = m_points.scaled;
    const double before = median(site.left(values));
    const double after = median(site.right(values));
    // Levels this close share their noise, which wanders from one to the other without any flip.
    if (std::abs(after - before) < 2 * outlierDistance * m_noise)
        return false;
    const double tolerance = std::abs(after - before) / 4;
    std::array<Stays, 2> stays;
    int flips = 0;
    const auto survey = [&](Values around) {
        const Stays* current = nullptr;
        bool adjacent = false;
        for (const double value : around) {
            Stays* level = std::abs(value - before) < tolerance  ? &stays[0]
                           : std::abs(value - after) < tolerance ? &stays[1]
                                                                 : nullptr;
            if (level) {
                level->count += level != current ? 1 : 0;
                level->runs += 1;
                flips += adjacent && level != current ? 1 : 0;
                current = level;
            }
            adjacent = level != nullptr;
        }
    };
    survey(values.first(site.cut).last(std::min(site.cut, surroundings)));
    survey(values.subspan(site.cut, std::min(values.size() - site.cut, surroundings)));
    if (flips < fewestFlips)
        return false;
    // The two stays on trial are no evidence for themselves. Both must be usual: spikes alone, too, cut the stays
    // at one level short.
    const std::array lengths{site.cut - site.begin, site.end - site.cut};
    for (std::size_t side = 0; side < 2; ++side) {
        const Stays others{stays[side].count - 1, stays[side].runs - static_cast<double>(lengths[side])};
        if (!others.explain(lengths[side]))
            return false;
    }
    return true;
}

double Judge::strength(const Site& site) const {
    const Values left = site.left(m_points.scaled);
    const Values right = site.right(m_points.scaled);
    const double before = median(left);
    const double after = median(right);
    const double jump = after - before;
    const double size = std::abs(jump) / (std::abs(jump) + m_noise);
    if (isSpike(site, before, after))
        return size - 1;
    if (!m_threshold.exceededBy(median(site.left(m_points.raw)), median(site.right(m_points.raw))))
        return size;
    if (isExcursion(m_points.scaled, site, before, after))
        return size;
    const double slope =
        commonSlope(site.left(m_points.scaled, surroundings), site.right(m_points.scaled, surroundings));
    const double drift = slope * static_cast<double>(left.size() + right.size()) / 2;
    if (drift / jump > 0.5)
        return size;
    const double evidence = contrast(left, right);
    return evidence > 1 ? evidence : size;
}

bool Judge::isSpike(const Site& site, double before, double after) const {
    const Values left = site.left(m_points.scaled);
    const Values right = site.right(m_points.scaled);
    const bool first = site.begin == 0;
    const bool last = site.end == m_points.size();
    const double half = std::abs(after - before) / 2;
    // Two runs have no majority, so both must be at their level.
    if ((left.size() == 2 && strays(left, before, half / 2)) || (right.size() == 2 && strays(right, after, half / 2)))
        return true;
    if (m_points.size() < shortSeries) {
        // A single run is a level of its own only on the way from one level to another.
        const Values all = m_points.scaled;
        const auto turnsBack = [&](std::size_t at) { return (all[at] - all[at - 1]) * (all[at + 1] - all[at]) <= 0; };
        if (left.size() + right.size() == 2 || (left.size() == 1 && !first && turnsBack(site.begin)) ||
            (right.size() == 1 && !last && turnsBack(site.cut)))
            return true;
    } else if (left.size() < (first ? 2 : shortestStay) || (right.size() < shortestStay && !last)) {
        return true;
    } else if (right.size() == 1 && half < outlierDistance * m_noise) {
        return true;
    }
    // A single run at either end counts only if the stretch beside it never spiked.
    const double spike = std::min(half, std::max(2 * outlierDistance * m_noise, half / 2));
    return (right.size() == 1 && strays(site.left(m_points.scaled, surroundings), before, spike)) ||
           (left.size() == 1 && strays(right, after, spike));
}

// Yuen's t over its critical value, counting fewer runs where neighbours resemble each other.
double Judge::contrast(Values left, Values right) const {
    const robust::TrimmedMean a = robust::trimmedMean(left);
    const robust::TrimmedMean b = robust::trimmedMean(right);
    const double spread = (1 / a.kept + 1 / b.kept) * persistence(left, right);
    const double chance = falseAlarmRate / static_cast<double>(m_points.size() - 1);
    const auto test = [&](double sumOfSquares, std::size_t freedom) {
        const double error = std::sqrt(sumOfSquares / static_cast<double>(freedom) * spread);
        return std::abs(b.mean - a.mean) / std::max(error, 1e-15) /
               studentCritical(chance, static_cast<double>(freedom));
    };
    const auto freedom = static_cast<std::size_t>(a.kept + b.kept) - 2;
    const double sumOfSquares = a.sumOfSquares + b.sumOfSquares;
    const double plain = test(sumOfSquares, freedom);
    const double widest = 2 * m_expectedNoise;
    if (m_points.size() >= shortSeries || sumOfSquares > widest * widest * static_cast<double>(freedom))
        return plain;
    // A handful of runs says so little about noise that even a clear step would fail on its own.
    const double expected = static_cast<double>(m_expectedNoiseWeight) * m_expectedNoise * m_expectedNoise;
    return std::max(plain, test(sumOfSquares + expected, freedom + m_expectedNoiseWeight));
}

} // namespace benchlens::steps
