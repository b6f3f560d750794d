#include "views/charts/chart_axis.h"

#include "models/base/tr.h"
#include "models/run/units.h"

#include <QLocale>

#include <cmath>

namespace benchlens {
namespace {

/// Enough digits to tell close ticks apart, and too few to show the rounding of their sums.
QString tickNumber(double value) {
    return QLocale().toString(value, 'g', 9);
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

Ticker valueTicker(Symbol unit) {
    return [unit](const AxisScale& visible, int most) {
        const double largest = std::max(std::abs(visible.extent.low), std::abs(visible.extent.high));
        const DisplayUnit common = displayUnit(largest, unit);
        // Over several decades each tick takes its own unit, and no one unit keeps them all round.
        const bool ownUnits = visible.logarithmic && displayUnit(visible.extent.low, unit).scale != common.scale;
        return labelled(visible.ticks(most, ownUnits ? 1 : common.scale), [&](double value) {
            const DisplayUnit shown = ownUnits ? displayUnit(value, unit) : common;
            const double number = value / shown.scale;
            const QString text = tickNumber(ownUnits ? QString::number(number, 'g', 4).toDouble() : number);
            return value == 0 || shown.label.isEmpty() ? text : text + u' ' + shown.label;
        });
    };
}

ChartAxis valueAxis(const QString& name, Symbol unit, const AxisScale& scale, QStringList remarks) {
    constexpr std::size_t longestUnitOnTicks = 4;
    ChartAxis axis{.title = name, .scale = scale, .ticker = valueTicker(unit), .zoomable = true};
    if (scale.logarithmic)
        remarks.prepend(Tr::tr("log scale"));
    if (unit.view().size() > longestUnitOnTicks && displayUnit(1, unit).label == unit.text()) {
        if (name != unit.text())
            remarks.prepend(unit.text());
        axis.ticker = [unit](const AxisScale& visible, int most) {
            std::vector<Tick> ticks = valueTicker(unit)(visible, most);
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

Ticker changeTicker() {
    return [](const AxisScale& visible, int most) {
        return labelled(visible.ticks(most), [](double change) {
            const QLocale locale;
            return (change > 0 ? locale.positiveSign() : QString()) + tickNumber(change * 100) + locale.percent();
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
