#include "models/presentation/charts/chart_axis.h"

#include "models/base/tr.h"
#include "models/run/units.h"

#include <QLocale>

#include <cmath>

namespace benchlens {
namespace {

/// Enough digits to tell close ticks apart, and too few to show the rounding of their sums.
QString tickNumber(double value, const QLocale& locale = {}) {
    return locale.toString(value, 'g', 9);
}

/// Sizes are shown in binary units, in which only powers of two are round.
std::vector<double> powersOfTwo(Extent extent, int most) {
    const int first = static_cast<int>(std::ceil(std::log2(extent.low)));
    const int last = static_cast<int>(std::floor(std::log2(extent.high)));
    int stride = 1;
    while ((last - first) / stride >= std::max(most, 3))
        stride = stride == 1 ? 2 : stride == 2 ? 5 : 2 * stride;
    std::vector<double> ticks;
    for (int power = first; power <= last; ++power)
        if (power % stride == 0)
            ticks.push_back(std::exp2(power));
    return ticks;
}

template <class Label>
std::vector<Tick> labelled(const std::vector<double>& values, Label label) {
    std::vector<Tick> ticks;
    for (const double value : values)
        if (QString text = label(value); !text.isEmpty())
            ticks.push_back({value, std::move(text)});
    return ticks;
}

QString stopwatchText(double seconds) {
    const auto whole = static_cast<qint64>(seconds);
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    if (whole < 3600)
        return QString::number(whole / 60) + u':' + twoDigits(whole % 60);
    return QString::number(whole / 3600) + u':' + twoDigits(whole / 60 % 60) + u':' + twoDigits(whole % 60);
}

} // namespace

Ticker valueTicker(Symbol unit, const QLocale& locale) {
    return [unit, locale](const AxisScale& visible, int most) {
        const double largest = std::max(std::abs(visible.extent.low), std::abs(visible.extent.high));
        const DisplayUnit common = displayUnit(largest, unit);
        // Over several decades each tick takes its own unit, and no one unit keeps them all round.
        const bool ownUnits = visible.logarithmic && displayUnit(visible.extent.low, unit).scale != common.scale &&
                              suitsLogarithm(visible.extent);
        const std::vector<double> values = ownUnits && unit == bytesUnit
                                               ? powersOfTwo(visible.extent, most)
                                               : visible.ticks(most, ownUnits ? 1 : common.scale);
        return labelled(values, [&](double value) {
            // A power of ten of seconds is no round number of hours.
            const DisplayUnit shown =
                ownUnits ? displayUnit(unit == secondsUnit ? std::min(value, 1.0) : value, unit) : common;
            const QString number = tickNumber(value / shown.scale, locale);
            const bool joins = shown.label.isEmpty() || shown.label.startsWith(u'/');
            return value == 0 ? number : joins ? number + shown.label : number + u' ' + shown.label;
        });
    };
}

ChartAxis valueAxis(const QString& name, Symbol unit, const AxisScale& scale, QStringList remarks,
                    const QLocale& locale) {
    constexpr std::size_t longestUnitOnTicks = 4;
    ChartAxis axis{.title = name, .scale = scale, .ticker = valueTicker(unit, locale), .zoomable = true};
    if (scale.logarithmic)
        remarks.prepend(Tr::tr("log scale"));
    if (unit.view().size() > longestUnitOnTicks && displayUnit(1, unit).label == unit.text()) {
        if (name != unit.text())
            remarks.prepend(unit.text());
        axis.ticker = [unit, withUnit = axis.ticker](const AxisScale& visible, int most) {
            std::vector<Tick> ticks = withUnit(visible, most);
            for (Tick& tick : ticks)
                if (tick.label.endsWith(unit.text()))
                    tick.label = tick.label.chopped(unit.text().size()).trimmed();
            return ticks;
        };
    }
    if (const QString remark = remarks.join(QStringLiteral(", ")); !remark.isEmpty())
        axis.title = name.isEmpty() ? remark : QStringLiteral("%1 (%2)").arg(name, remark);
    return axis;
}

Ticker changeTicker(const QLocale& locale) {
    return [locale](const AxisScale& visible, int most) {
        return labelled(visible.ticks(most), [&](double change) {
            return (change > 0 ? locale.positiveSign() : QString()) + tickNumber(change * 100, locale) +
                   locale.percent();
        });
    };
}

Ticker elapsedTicker() {
    return [](const AxisScale& visible, int most) {
        const double step = visible.extent.length() / most;
        if (step < 1 || step > 1e9)
            return labelled(visible.ticks(most),
                            [](double seconds) { return Tr::tr("%1 s").arg(tickNumber(seconds)); });
        const double unit = step > 1200 ? 3600 : step > 20 ? 60 : 1;
        return labelled(visible.ticks(most, unit),
                        [](double seconds) { return seconds < 0 ? QString() : stopwatchText(std::round(seconds)); });
    };
}

Ticker indexTicker(std::function<QString(int)> label) {
    return [label = std::move(label)](const AxisScale& visible, int most) {
        return labelled(visible.ticks(most), [&](double value) {
            return std::abs(value - std::round(value)) < 1e-6 ? label(qRound(value)) : QString();
        });
    };
}

} // namespace benchlens
