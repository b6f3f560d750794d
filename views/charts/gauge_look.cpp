#include "views/charts/gauge_look.h"

#include "models/base/tr.h"
#include "models/run/units.h"
#include "views/charts/theme.h"

namespace benchlens {
namespace {

constexpr double normalPressure = 1;
constexpr double warningPressure = 2;
constexpr double criticalPressure = 4;

} // namespace

QString gaugeName(Gauge gauge) {
    switch (gauge) {
    case Gauge::RamFree:
        return Tr::tr("Free RAM");
    case Gauge::Swap:
        return Tr::tr("Swap used");
    case Gauge::Pressure:
        return Tr::tr("Memory pressure");
    case Gauge::Cpu:
        return Tr::tr("CPU");
    case Gauge::Gpu:
        return Tr::tr("GPU");
    case Gauge::Zombies:
        break;
    }
    return Tr::tr("Zombie processes");
}

QString gaugeText(Gauge gauge, double value) {
    switch (gauge) {
    case Gauge::RamFree:
    case Gauge::Swap:
        return formatValue(value, bytesUnit, QLocale());
    case Gauge::Pressure:
        return value >= criticalPressure ? Tr::tr("critical")
               : value > normalPressure  ? Tr::tr("warning")
                                         : Tr::tr("normal");
    case Gauge::Cpu:
    case Gauge::Gpu:
        return formatShare(std::round(value) / 100, QLocale());
    case Gauge::Zombies:
        break;
    }
    return formatValue(value, {}, QLocale());
}

QColor gaugeColor(Gauge gauge, const QPalette& palette) {
    // Leaves out the colour of regressions.
    constexpr std::size_t series[] = {0, 2, 5, 6, 3, 7};
    return seriesColor(series[static_cast<std::size_t>(gauge)], palette);
}

AxisScale gaugeScale(const HealthTrack& track) {
    Extent values = track.values;
    values.include(0);
    if (track.gauge == Gauge::Pressure)
        values.include(criticalPressure);
    else if (track.gauge == Gauge::Cpu || track.gauge == Gauge::Gpu)
        values.include(100);
    else
        values.include(track.gauge == Gauge::Zombies ? 2 : 0x1p30);
    return {{values.low, values.high * 1.04}};
}

std::vector<Tick> gaugeTicks(Gauge gauge, const AxisScale& scale, int most) {
    if (gauge == Gauge::RamFree || gauge == Gauge::Swap)
        return valueTicker(bytesUnit)(scale, most);
    if (gauge != Gauge::Pressure)
        return indexTicker([gauge](int value) { return gaugeText(gauge, value); })(scale, most);
    std::vector<Tick> ticks;
    for (const double level : {normalPressure, warningPressure, criticalPressure})
        ticks.push_back({level, gaugeText(gauge, level)});
    return ticks;
}

} // namespace benchlens
