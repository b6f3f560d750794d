#include "models/stats/robust.h"

#include "models/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace benchlens::robust {
namespace {

/// The consistency constant of the MAD for a normal distribution.
constexpr double medianToDeviation = 1.4826;

} // namespace

double deviation(std::span<const double> values) {
    std::vector<double> distances(values.begin(), values.end());
    const double centre = median(distances);
    for (double& value : distances)
        value = std::abs(value - centre);
    return medianToDeviation * median(distances);
}

double successiveDeviation(std::span<const double> values) {
    if (values.size() < 2)
        return 0;
    std::vector<double> moves(values.size() - 1);
    for (std::size_t i = 0; i < moves.size(); ++i)
        moves[i] = std::abs(values[i + 1] - values[i]);
    // The low median: among three values, the larger difference may be the step itself.
    const auto middle = moves.begin() + (std::ssize(moves) - 1) / 2;
    std::nth_element(moves.begin(), middle, moves.end());
    return medianToDeviation * *middle / std::numbers::sqrt2;
}

TrimmedMean trimmedMean(std::span<const double> values) {
    std::vector<double> sorted(values.begin(), values.end());
    std::sort(sorted.begin(), sorted.end());
    const std::size_t cut = sorted.size() / 5;
    const auto middle = std::span(sorted).subspan(cut, sorted.size() - 2 * cut);
    TrimmedMean result;
    result.kept = static_cast<double>(middle.size());
    result.mean = std::accumulate(middle.begin(), middle.end(), 0.0) / result.kept;
    for (const double value : sorted) {
        const double error = std::clamp(value, middle.front(), middle.back()) - result.mean;
        result.sumOfSquares += error * error;
    }
    return result;
}

} // namespace benchlens::robust
