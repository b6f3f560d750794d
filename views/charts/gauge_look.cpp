#include "views/charts/gauge_look.h"

#include "models/run/units.h"
#include "views/charts/theme.h"

#include <cmath>

namespace benchlens {

QString gaugeText(const Gauge& gauge, double value) {
    for (const auto& [level, name] : gauge.levels)
        if (value <= level || level == gauge.levels.back().first)
            return name.text();
    return gauge.unit == "%" ? formatShare(std::round(value) / 100, QLocale())
                             : formatValue(value, gauge.unit, QLocale());
}

QColor gaugeColor(std::size_t lane, const QPalette& palette) {
    // Leaves out the colour of regressions.
    constexpr std::size_t series[] = {0, 2, 5, 6, 3, 7};
    return seriesColor(series[lane % std::size(series)], palette);
}

AxisScale gaugeScale(const HealthTrack& track) {
    const Gauge& gauge = track.gauge;
    Extent values = track.values;
    values.include(0);
    values.include(!gauge.levels.empty()     ? gauge.levels.back().first
                   : gauge.unit == "%"       ? 100
                   : gauge.unit == bytesUnit ? 0x1p30
                                             : 2);
    return {{values.low, values.high * 1.04}};
}

std::vector<Tick> gaugeTicks(const Gauge& gauge, const AxisScale& scale, int most) {
    if (gauge.unit == bytesUnit)
        return valueTicker(bytesUnit)(scale, most);
    if (gauge.levels.empty())
        return indexTicker([&](int value) { return gaugeText(gauge, value); })(scale, most);
    std::vector<Tick> ticks;
    ticks.reserve(gauge.levels.size());
    for (const auto& [level, name] : gauge.levels)
        ticks.push_back({level, name.text()});
    return ticks;
}

} // namespace benchlens
