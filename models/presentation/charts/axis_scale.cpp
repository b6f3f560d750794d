#include "models/presentation/charts/axis_scale.h"

#include <initializer_list>

namespace benchlens {
namespace {

/// Keeps the length of every scale finite.
constexpr double largestValue = 1e300;

std::vector<double> evenTicks(Extent extent, int most) {
    const double least = extent.length() / most;
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    std::vector<double> ticks;
    for (const double multiple : {1, 2, 5, 10, 20}) {
        const double step = multiple * power;
        const double first = std::ceil(extent.low / step - 1e-9);
        const double count = std::floor(extent.high / step + 1e-9) - first + 1;
        if (!(count <= most))
            continue;
        for (int index = 0; index < count; ++index)
            ticks.push_back((first + index) * step + 0.0); // Adding zero turns -0 into 0.
        break;
    }
    return ticks;
}

std::vector<double> decadeTicks(Extent extent, std::initializer_list<double> multiples, int stride) {
    std::vector<double> ticks;
    const int last = static_cast<int>(std::ceil(std::log10(extent.high)));
    for (int decade = static_cast<int>(std::floor(std::log10(extent.low))); decade <= last; ++decade)
        for (const double multiple : multiples)
            if (const double tick = multiple * std::pow(10.0, decade); decade % stride == 0 && extent.contains(tick))
                ticks.push_back(tick);
    return ticks;
}

std::vector<double> logarithmicTicks(Extent extent, int most) {
    const auto fits = [most](const std::vector<double>& ticks) { return std::ssize(ticks) <= most; };
    std::vector<double> ticks = decadeTicks(extent, {1, 2, 5}, 1);
    if (ticks.size() < 3)
        return evenTicks(extent, most);
    if (!fits(ticks))
        ticks = decadeTicks(extent, {1, 3}, 1);
    for (int stride = 1; !fits(ticks); ++stride)
        ticks = decadeTicks(extent, {1}, stride);
    return ticks;
}

} // namespace

AxisScale AxisScale::around(Extent values, bool logarithmic, double room) {
    if (values.empty())
        return {};
    const Extent limits{-largestValue, largestValue};
    values = {limits.clamp(values.low), limits.clamp(values.high)};
    if (values.length() <= std::max(1e-12 * std::abs(values.high), 1 / largestValue)) {
        const double reach = std::abs(values.high) > 1 / largestValue ? 0.1 * std::abs(values.high) : 1;
        values = {values.low - reach, values.high + reach};
    }
    const AxisScale tight{values, logarithmic && values.low > 0};
    if (room == 0)
        return tight;
    const AxisScale roomy = tight.part(-room, 1 + room);
    return std::isfinite(roomy.extent.high) && (!roomy.logarithmic || roomy.extent.low > 0) ? roomy : tight;
}

double AxisScale::shareOf(double value) const {
    if (!logarithmic)
        return (value - extent.low) / extent.length();
    const double low = std::log(extent.low);
    return (std::log(value) - low) / (std::log(extent.high) - low);
}

double AxisScale::valueAt(double share) const {
    if (!logarithmic)
        return extent.low + share * extent.length();
    return std::exp(std::lerp(std::log(extent.low), std::log(extent.high), share));
}

AxisScale AxisScale::part(double fromShare, double toShare) const {
    return {{valueAt(fromShare), valueAt(toShare)}, logarithmic};
}

std::vector<double> AxisScale::ticks(int most, double unit) const {
    const Extent shown{extent.low / unit, extent.high / unit};
    if (!(shown.length() > 0) || !std::isfinite(shown.length()))
        return {};
    most = std::max(most, 3);
    std::vector<double> ticks = logarithmic && shown.low > 0 ? logarithmicTicks(shown, most) : evenTicks(shown, most);
    for (double& tick : ticks)
        tick *= unit;
    return ticks;
}

bool suitsLogarithm(Extent values) {
    return !values.empty() && values.low > 0 && values.high >= 20 * values.low;
}

} // namespace benchlens
