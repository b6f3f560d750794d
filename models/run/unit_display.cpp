#include "models/run/units.h"

namespace benchlens {
namespace {

struct Step {
    double scale;
    const char* label;
};

/// The largest step that the value reaches once it is rounded for show.
template <std::size_t count>
DisplayUnit pick(double magnitude, const Step (&steps)[count], const QString& suffix = {}) {
    const Step* chosen = steps;
    for (const Step& step : steps)
        if (magnitude >= step.scale * 0.9995)
            chosen = &step;
    return {chosen->scale, QString::fromUtf8(chosen->label) + suffix};
}

const QString& dash() {
    static const QString text = QStringLiteral("–");
    return text;
}

/// Three significant digits, but every digit before the point.
QString significant(double value, const QLocale& locale, bool isCount) {
    const double magnitude = std::abs(value);
    if (magnitude != 0 && (magnitude < 1e-4 || magnitude >= 1e15))
        return locale.toString(value, 'e', 2);
    if (magnitude == 0 || (isCount && value == std::round(value)))
        return locale.toString(value + 0.0, 'f', 0);
    const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(magnitude / 0.9995))));
    return locale.toString(value, 'f', decimals);
}

} // namespace

DisplayUnit displayUnit(double magnitude, Symbol unit) {
    constexpr Step times[] = {{1e-9, "ns"}, {1e-6, "µs"}, {1e-3, "ms"}, {1, "s"}};
    constexpr Step sizes[] = {{1, "B"}, {0x1p10, "KiB"}, {0x1p20, "MiB"}, {0x1p30, "GiB"}, {0x1p40, "TiB"}};
    constexpr Step bandwidths[] = {{1, "B/s"}, {1e3, "kB/s"}, {1e6, "MB/s"}, {1e9, "GB/s"}, {1e12, "TB/s"}};
    constexpr Step multiples[] = {{1, ""}, {1e6, "M "}, {1e9, "G "}};

    constexpr Step frequencies[] = {{1, "/s"}, {1e6, "M/s"}, {1e9, "G/s"}};
    magnitude = std::isfinite(magnitude) && magnitude != 0 ? std::abs(magnitude) : 1;
    if (unit == secondsUnit)
        return magnitude >= 36'000 ? DisplayUnit{3600, QStringLiteral("h")} : pick(magnitude, times);
    if (unit == bytesUnit)
        return pick(magnitude, sizes);
    if (unit.view() == "bytes/s")
        return pick(magnitude, bandwidths);
    if (unit.view() == "1/s")
        return pick(magnitude, frequencies);
    if (unit.view().ends_with("/s"))
        return pick(magnitude, multiples, unit.text());
    return {1, unit.text()};
}

QString formatValue(double value, Symbol unit, const QLocale& locale) {
    if (std::isnan(value))
        return dash();
    if (std::isinf(value))
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("-∞");
    const DisplayUnit shown = displayUnit(value, unit);
    const bool isCount = shown.scale == 1 && unit != secondsUnit && !unit.view().ends_with("/s");
    const QString number = significant(value / shown.scale, locale, isCount);
    return shown.label.isEmpty() || shown.label.startsWith(u'/') ? number + shown.label : number + u' ' + shown.label;
}

QString formatChange(double change, const QLocale& locale) {
    if (!std::isfinite(change))
        return dash();
    const double percent = std::abs(change) * 100;
    const QString number =
        percent >= 1e7 ? locale.toString(percent, 'e', 1) : locale.toString(percent, 'f', percent >= 1000 ? 0 : 1);
    const QString sign = percent < 0.05 ? QString() : change > 0 ? QStringLiteral("+") : QStringLiteral("-");
    return sign + number + u'%';
}

QString formatShare(double share, const QLocale& locale) {
    if (!std::isfinite(share))
        return dash();
    const double percent = share * 100;
    if (constexpr int most = 10'000; percent > most)
        return u'>' + locale.toString(most) + u'%';
    return (std::abs(percent) >= 100 ? locale.toString(percent, 'f', 0) : locale.toString(percent, 'g', 3)) + u'%';
}

} // namespace benchlens
