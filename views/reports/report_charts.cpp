#include "views/reports/report_charts.h"

#include "models/base/tr.h"
#include "models/presentation/charts/deltas.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"
#include "views/reports/escape.h"
#include "views/reports/svg.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

using Anchor = SvgCanvas::Anchor;

constexpr double titleHeight = 36;
constexpr double barPitch = 18;
constexpr std::size_t mostBars = 26;
constexpr std::size_t mostPoints = 1500;

SvgScale scaleAlong(const AxisScale& scale, double lowPixel, double highPixel, double tickUnit = 1) {
    return {scale.extent.low, scale.extent.high, lowPixel, highPixel, scale.logarithmic, tickUnit};
}

QString tipOf(const Comparison& comparison, const Row& row) {
    return elided(rowDescription(comparison, row, QLocale::c()).replace(u'\n', " · "), 400);
}

/// Where there are too many, the two ends of the list or, for a single run, its start. Null stands for the rest.
std::vector<const DeltaPlot::Entry*> entriesToDraw(const DeltaPlot& plot, std::size_t& leftOut) {
    std::vector<const DeltaPlot::Entry*> entries;
    for (const DeltaPlot::Entry& entry : plot.entries)
        if (!std::isnan(entry.length))
            entries.push_back(&entry);
    leftOut = entries.size() > mostBars ? entries.size() - mostBars + 1 : 0;
    if (leftOut > 0) {
        const auto tail = entries.end() - (!plot.comparison->hasBaseline() ? 0 : mostBars / 3);
        entries.insert(entries.erase(tail - static_cast<std::ptrdiff_t>(leftOut), tail), nullptr);
    }
    return entries;
}

void drawChangeMarks(SvgCanvas& canvas, const Comparison& comparison, const Row& row, const SvgScale& x, double y) {
    if (const double limit = allowedChange(comparison, row); std::isfinite(limit))
        for (const double side : {-limit, limit})
            if (side >= x.low && side <= x.high)
                canvas.line({x(side), y - barPitch / 2}, {x(side), y + barPitch / 2}, Tone::Plain, true);
    if (!std::isnan(row.estimate.low) && !std::isnan(row.estimate.high))
        canvas.line({x(row.estimate.low), y}, {x(row.estimate.high), y}, Tone::Plain);
}

/// A value with its unit is longer than a change.
double figureRoom(const Comparison& comparison) {
    return !comparison.hasBaseline() ? 170 : 100;
}

void drawBar(SvgCanvas& canvas, const DeltaPlot& plot, const DeltaPlot::Entry& entry, const SvgScale& x, double y) {
    const Comparison& comparison = *plot.comparison;
    const Row& row = *entry.row;
    const bool single = !comparison.hasBaseline();
    const Tone tone = toneOf(row.verdict);
    canvas.bar({QPointF(x(0), y - 6), QPointF(x(entry.length), y + 6)}, tone, tipOf(comparison, row));
    if (entry.length < x.low || entry.length > x.high)
        canvas.text({x(entry.length), y}, entry.length > 0 ? "»" : "«", entry.length > 0 ? Anchor::Start : Anchor::End,
                    tone);
    if (!single)
        drawChangeMarks(canvas, comparison, row, x, y);
    const QString figure = single ? formatValue(row.estimate.candidate, comparison.metricOf(row).unit)
                                  : formatChange(row.change()) + u' ' + verdictSign(row.verdict);
    const double room = figureRoom(comparison);
    canvas.text({x.highPixel + room, y}, fittedText(figure, room), Anchor::End, single ? Tone::Plain : tone);
}

void drawBarAxis(SvgCanvas& canvas, const DeltaPlot& plot, const QRectF& area, const SvgScale& x) {
    const DisplayUnit unit = displayUnit(x.high, plot.metric.unit);
    QString caption = plot.threshold ? Tr::tr("Dashes mark the threshold of %1.").arg(formatShare(*plot.threshold))
                                     : Tr::tr("Dashes mark each case's threshold.");
    if (plot.comparison->hasBaseline()) {
        canvas.horizontalAxis(area, x, [](double tick) { return (tick > 0 ? "+" : "") + formatShare(tick); });
        if (plot.metric.better == Direction::None && !plot.mixedDirections)
            caption.clear();
    } else if (plot.mixedUnits) {
        caption = Tr::tr("Each bar is scaled to the largest of its unit.");
    } else {
        SvgScale inUnits = x;
        inUnits.tickUnit = unit.scale;
        canvas.horizontalAxis(area, inUnits, [&](double tick) { return QString::number(tick / unit.scale); });
        caption = unit.label;
    }
    canvas.text({area.center().x(), area.bottom() + 32}, caption, Anchor::Middle, Tone::Muted);
}

Chart barsChart(const Selection& selection, const DeltaPlot& plot) {
    std::size_t leftOut = 0;
    const std::vector<const DeltaPlot::Entry*> entries = entriesToDraw(plot, leftOut);
    if (entries.empty())
        return {};
    const bool single = !plot.comparison->hasBaseline();
    const QString metric = fittedText(plot.metric.name.text(), 350);
    const QString title = single ? Tr::tr("Largest %1").arg(metric) : Tr::tr("Change in %1, worst first").arg(metric);
    const QRectF area(350, titleHeight, 300, barPitch * static_cast<double>(entries.size()));
    const SvgScale x = scaleAlong(plot.scale, area.left(), area.right());
    SvgCanvas canvas(static_cast<int>(area.right() + figureRoom(*plot.comparison)) + 8,
                     static_cast<int>(area.bottom()) + 46, title);
    drawBarAxis(canvas, plot, area, x);

    const ShortNames names(*plot.comparison, selection.cases);
    double y = area.top() + barPitch / 2;
    for (const DeltaPlot::Entry* entry : entries) {
        const QString label = entry ? fittedText(names.nameOf(entry->row->caseIndex), area.left() - 14)
                                    : counted(leftOut, Tr::tr("… %1 more case"), Tr::tr("… %1 more cases"));
        canvas.text({area.left() - 14, y}, label, Anchor::End, entry ? Tone::Plain : Tone::Muted);
        if (entry)
            drawBar(canvas, plot, *entry, x, y);
        y += barPitch;
    }
    return {single ? "values" : "changes", title, canvas.finish()};
}

Chart scatterChart(const DeltaPlot& deltas) {
    const ScatterPlot plot = scatterPlot(deltas);
    if (plot.points.size() < 2)
        return {};
    const QString title = Tr::tr("Baseline against candidate: %1").arg(fittedText(deltas.metric.name.text(), 210));
    const QRectF area(76, titleHeight + 20, 350, 350);
    const DisplayUnit unit = displayUnit(plot.scale.extent.high, deltas.metric.unit);
    const double tickUnit = plot.scale.logarithmic ? 1 : unit.scale;
    const SvgScale x = scaleAlong(plot.scale, area.left(), area.right(), tickUnit);
    const SvgScale y = scaleAlong(plot.scale, area.bottom(), area.top(), tickUnit);
    // Only times and sizes have labels short enough for every tick.
    const bool unitAtTicks = deltas.metric.unit == secondsUnit || deltas.metric.unit == bytesUnit;
    const auto tickLabel = [&](double tick) {
        const DisplayUnit own = unitAtTicks && plot.scale.logarithmic ? displayUnit(tick, deltas.metric.unit) : unit;
        return QString::number(tick / own.scale, 'g', 5) + (unitAtTicks ? u' ' + own.label : QString());
    };
    const QString unitNote =
        unitAtTicks || unit.label.isEmpty() ? QString() : " (" + fittedText(unit.label, 150) + u')';

    SvgCanvas canvas(560, static_cast<int>(area.bottom()) + 46, title);
    canvas.horizontalAxis(area, x, tickLabel);
    canvas.verticalAxis(area, y, tickLabel);
    canvas.text({8, area.top() - 16}, Tr::tr("Candidate") + unitNote, Anchor::Start, Tone::Muted);
    canvas.text({area.center().x(), area.bottom() + 32}, Tr::tr("Baseline") + unitNote, Anchor::Middle, Tone::Muted);
    canvas.line(area.bottomLeft(), area.topRight());
    std::vector<std::size_t> places = thinScatter(plot.points, plot.scale, plot.scale, mostPoints);
    // The most changed are drawn last, on top.
    std::sort(places.rbegin(), places.rend());
    for (const std::size_t place : places)
        canvas.marker({x(plot.points[place].x), y(plot.points[place].y)}, toneOf(plot.rows[place]->verdict),
                      tipOf(*deltas.comparison, *plot.rows[place]));
    if (places.size() < plot.points.size())
        canvas.text(
            {area.right(), area.top() - 16},
            Tr::tr("%1 points stand for %2").arg(QString::number(places.size()), QString::number(plot.points.size())),
            Anchor::End, Tone::Muted);
    return {"scatter", title, canvas.finish()};
}

} // namespace

std::vector<Chart> reportCharts(const Selection& selection, Symbol metric) {
    const DeltaPlot plot = deltaPlot(selection, metric);
    std::vector<Chart> charts{barsChart(selection, plot), scatterChart(plot)};
    std::erase_if(charts, [](const Chart& chart) { return chart.svg.empty(); });
    return charts;
}

} // namespace benchlens
