#include "models/stats/step_evidence.h"

#include "models/base/numbers.h"
#include "models/stats/distributions.h"
#include "models/stats/robust.h"
#include "models/stats/segmentation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace benchlens::steps {
namespace {

/// In a long series, a shorter segment is a spike.
constexpr std::size_t minSegmentLength = 3;
/// The family-wise error rate of Yuen's test over a series, by Bonferroni's correction.
constexpr double familywiseLevel = 0.02;
/// The prior's degrees of freedom: when it is guessed from the threshold, and when estimated from other series.
constexpr std::size_t guessedPriorDf = 3;
constexpr std::size_t estimatedPriorDf = 8;
/// A series is bimodal if it switches between the same two levels this often around a cut.
constexpr int minSwitches = 4;
/// Sojourns longer than this on average are steps, however often they recur.
constexpr double maxMeanSojourn = 10;
/// How many runs on each side of a cut are searched for switches and for a slope.
constexpr std::size_t neighbourhood = 4 * Split::window;

/// The sojourns of a series at one level: their number and their total length.
struct Sojourns {
    double count = 0;
    double runs = 0;

    /// Whether the longest of these sojourns could reach `length` (p > 0.01), if their lengths are geometric.
    bool isTypical(std::size_t length) const {
        return length < Split::window && count >= 2 && runs >= count && runs <= maxMeanSojourn * count &&
               count * std::pow(1 - count / runs, static_cast<double>(length - 1)) > 0.01;
    }
};

/// The common slope of two segments, per run: a weighted mean of slopes between the medians of each one's halves.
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

/// The variance inflation of a mean under AR(1) errors, (1 + r) / (1 - r). The lag-1 autocorrelation r is estimated
/// from winsorised residuals.
double varianceInflation(Values left, Values right) {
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

/// Whether the shorter segment is one of many short excursions from the longer one's level, whose heights may differ.
bool isExcursion(Values values, const Split& split, double before, double after) {
    const bool leftIsShorter = split.cut - split.begin < split.end - split.cut;
    const std::size_t begin = leftIsShorter ? split.begin : split.cut;
    const std::size_t end = leftIsShorter ? split.cut : split.end;
    if (end - begin >= Split::window)
        return false;
    const double baseLevel = leftIsShorter ? after : before;
    const double excursionLevel = leftIsShorter ? before : after;
    Sojourns sojourns;
    for (const Values around : {values.first(begin).last(std::min(begin, neighbourhood)),
                                values.subspan(end, std::min(values.size() - end, neighbourhood))}) {
        std::size_t length = 0;
        bool seenBaseLevel = false;
        for (const double value : around) {
            const double fraction = (value - baseLevel) / (excursionLevel - baseLevel);
            if (fraction > 0.75 || (length > 0 && fraction > 0.25)) {
                ++length;
            } else if (fraction <= 0.25) {
                if (length > 1 && seenBaseLevel) {
                    sojourns.count += 1;
                    sojourns.runs += static_cast<double>(length);
                }
                length = 0;
                seenBaseLevel = true;
            }
        }
    }
    return sojourns.count >= minSwitches && sojourns.isTypical(end - begin);
}

bool anyFurtherThan(Values values, double level, double distance) {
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

Values Split::left(Values values, std::size_t most) const {
    return values.first(cut).last(std::min(cut - begin, most));
}

Values Split::right(Values values, std::size_t most) const {
    return values.subspan(cut, std::min(end - cut, most));
}

ChangePointTests::ChangePointTests(const Points& points, const Threshold& threshold, double typicalNoise)
    : m_points(points), m_threshold(threshold) {
    const double typical = points.logarithmic ? 1 : std::abs(median(points.scaled));
    // Without other series, assume that the threshold was chosen at two standard deviations.
    const double guessed = std::min(threshold.relative, Threshold{}.relative) * typical / 2;
    // The lower bound keeps rounded or noiseless values from being cut at every change of their last digit.
    const double minNoise = std::max(guessed / 4, 1e-9);
    m_noise = std::max(robust::successiveDeviation(points.scaled), minNoise);
    const bool known = points.logarithmic && std::isfinite(typicalNoise);
    m_priorDeviation = known ? std::max(typicalNoise, minNoise) : guessed;
    m_priorDf = known ? estimatedPriorDf : guessedPriorDf;
}

bool ChangePointTests::isBimodal(const Split& split) const {
    const Values values = m_points.scaled;
    const double before = median(split.left(values));
    const double after = median(split.right(values));
    // The distributions at levels this close overlap, so noise alone would look like switching.
    if (std::abs(after - before) < 2 * outlierDistance * m_noise)
        return false;
    const double tolerance = std::abs(after - before) / 4;
    std::array<Sojourns, 2> sojourns;
    int switches = 0;
    const auto countSojourns = [&](Values around) {
        const Sojourns* current = nullptr;
        bool adjacent = false;
        for (const double value : around) {
            Sojourns* level = std::abs(value - before) < tolerance  ? &sojourns[0]
                              : std::abs(value - after) < tolerance ? &sojourns[1]
                                                                    : nullptr;
            if (level) {
                level->count += level != current ? 1 : 0;
                level->runs += 1;
                switches += adjacent && level != current ? 1 : 0;
                current = level;
            }
            adjacent = level != nullptr;
        }
    };
    countSojourns(values.first(split.cut).last(std::min(split.cut, neighbourhood)));
    countSojourns(values.subspan(split.cut, std::min(values.size() - split.cut, neighbourhood)));
    if (switches < minSwitches)
        return false;
    // Each of the two sojourns under test is left out of its own reference. Both must be typical, since spikes alone
    // shorten the sojourns at one level.
    const std::array lengths{split.cut - split.begin, split.end - split.cut};
    for (std::size_t side = 0; side < 2; ++side) {
        const Sojourns others{sojourns[side].count - 1, sojourns[side].runs - static_cast<double>(lengths[side])};
        if (!others.isTypical(lengths[side]))
            return false;
    }
    return true;
}

double ChangePointTests::strength(const Split& split) const {
    const Values left = split.left(m_points.scaled);
    const Values right = split.right(m_points.scaled);
    const double before = median(left);
    const double after = median(right);
    const double jump = after - before;
    const double size = std::abs(jump) / (std::abs(jump) + m_noise);
    if (isSpike(split, before, after))
        return size - 1;
    if (!m_threshold.exceededBy(median(split.left(m_points.raw)), median(split.right(m_points.raw))))
        return size;
    if (isExcursion(m_points.scaled, split, before, after))
        return size;
    const double slope =
        commonSlope(split.left(m_points.scaled, neighbourhood), split.right(m_points.scaled, neighbourhood));
    const double drift = slope * static_cast<double>(left.size() + right.size()) / 2;
    if (drift / jump > 0.5)
        return size;
    const double evidence = yuenRatio(left, right);
    return evidence > 1 ? evidence : size;
}

bool ChangePointTests::isSpike(const Split& split, double before, double after) const {
    const Values left = split.left(m_points.scaled);
    const Values right = split.right(m_points.scaled);
    const bool first = split.begin == 0;
    const bool last = split.end == m_points.size();
    const double half = std::abs(after - before) / 2;
    // The median of two runs is not robust, so both must be near it.
    if ((left.size() == 2 && anyFurtherThan(left, before, half / 2)) ||
        (right.size() == 2 && anyFurtherThan(right, after, half / 2)))
        return true;
    if (m_points.size() < shortSeries) {
        // A segment of one run is accepted only within a monotonic move.
        const Values all = m_points.scaled;
        const auto turnsBack = [&](std::size_t at) { return (all[at] - all[at - 1]) * (all[at + 1] - all[at]) <= 0; };
        if (left.size() + right.size() == 2 || (left.size() == 1 && !first && turnsBack(split.begin)) ||
            (right.size() == 1 && !last && turnsBack(split.cut)))
            return true;
    } else if (left.size() < (first ? 2 : minSegmentLength) || (right.size() < minSegmentLength && !last)) {
        return true;
    } else if (right.size() == 1 && half < outlierDistance * m_noise) {
        return true;
    }
    // A single run at either end counts only if the stretch beside it never spiked.
    const double spike = std::min(half, std::max(2 * outlierDistance * m_noise, half / 2));
    return (right.size() == 1 && anyFurtherThan(split.left(m_points.scaled, neighbourhood), before, spike)) ||
           (left.size() == 1 && anyFurtherThan(right, after, spike));
}

// Yuen's t over its critical value, with the variance inflated for autocorrelation.
double ChangePointTests::yuenRatio(Values left, Values right) const {
    const robust::TrimmedMean a = robust::trimmedMean(left);
    const robust::TrimmedMean b = robust::trimmedMean(right);
    const double spread = (1 / a.kept + 1 / b.kept) * varianceInflation(left, right);
    const double level = familywiseLevel / static_cast<double>(m_points.size() - 1);
    const auto test = [&](double sumOfSquares, std::size_t df) {
        const double error = std::sqrt(sumOfSquares / static_cast<double>(df) * spread);
        return std::abs(b.mean - a.mean) / std::max(error, 1e-15) / studentCritical(level, static_cast<double>(df));
    };
    const auto df = static_cast<std::size_t>(a.kept + b.kept) - 2;
    const double sumOfSquares = a.sumOfSquares + b.sumOfSquares;
    const double plain = test(sumOfSquares, df);
    const double widest = 2 * m_priorDeviation;
    if (m_points.size() >= shortSeries || sumOfSquares > widest * widest * static_cast<double>(df))
        return plain;
    // With so few degrees of freedom even a clear step would fail, so also try with the prior variance pooled in.
    const double priorSumOfSquares = static_cast<double>(m_priorDf) * m_priorDeviation * m_priorDeviation;
    return std::max(plain, test(sumOfSquares + priorSumOfSquares, df + m_priorDf));
}

} // namespace benchlens::steps
