#include "views/reports/report_charts.h"

#include "models/base/tr.h"
#include "models/presentation/charts/deltas.h"
#include "models/presentation/charts/short_labels.h"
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

/// A row's verdict for a pair, else its variant.
Ink inkOf(const Comparison& comparison, const Row& row) {
    return comparison.hasSeveralCandidates() ? Ink(variantShades(comparison, comparison.variantOf(row.caseIndex)))
                                             : Ink(toneOf(row.verdict));
}

Marker markerOf(const Comparison& comparison, const Row& row) {
    return comparison.hasSeveralCandidates() ? variantMarker(comparison, comparison.variantOf(row.caseIndex))
                                             : verdictMarker(row.verdict);
}

/// Several candidates have a legend at the foot of a chart.
constexpr std::size_t legendColumns = 3;

int legendHeight(const Comparison& comparison) {
    const std::size_t lines = (comparison.candidates().size() + legendColumns - 1) / legendColumns;
    return comparison.hasSeveralCandidates() ? static_cast<int>(barPitch * static_cast<double>(lines)) + 4 : 0;
}

void drawLegend(SvgCanvas& canvas, const Comparison& comparison, double top) {
    constexpr double entryWidth = 180;
    if (!comparison.hasSeveralCandidates())
        return;
    QStringList names;
    for (const VariantId candidate : comparison.candidates())
        names << comparison[candidate].name.text();
    names = distinctLabels(names, [](const QString& name) { return fittedText(name, entryWidth - 20); });
    for (const VariantId candidate : comparison.candidates()) {
        const std::size_t place = indexOf(candidate) - 1;
        const std::size_t line = place / legendColumns;
        const QPointF at(16 + entryWidth * static_cast<double>(place % legendColumns),
                         top + barPitch * (static_cast<double>(line) + 0.5));
        canvas.marker(at, variantShades(comparison, candidate), {}, variantMarker(comparison, candidate));
        canvas.text(at + QPointF(10, 0), names[static_cast<qsizetype>(place)]);
    }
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

void drawChangeMarks(SvgCanvas& canvas, const Comparison& comparison, const Row& row, const Viewport& plot, double y) {
    if (const double limit = allowedChange(comparison, row); std::isfinite(limit))
        for (const double side : {-limit, limit})
            if (plot.x.extent.contains(side))
                canvas.line(plot.pixelAt(side, y - 0.5), plot.pixelAt(side, y + 0.5), Tone::Plain, true);
    if (!std::isnan(row.estimate.low) && !std::isnan(row.estimate.high))
        canvas.line(plot.pixelWithin(row.estimate.low, y), plot.pixelWithin(row.estimate.high, y), Tone::Plain);
}

/// A value with its unit is longer than a change.
double figureRoom(const Comparison& comparison) {
    return !comparison.hasBaseline() ? 170 : 100;
}

void drawBar(SvgCanvas& canvas, const Comparison& comparison, const DeltaPlot::Entry& entry, const Viewport& plot,
             double y) {
    const Row& row = *entry.row;
    const bool single = !comparison.hasBaseline();
    const Tone tone = toneOf(row.verdict);
    const QPointF end = plot.pixelWithin(entry.length, y);
    canvas.bar({plot.pixelWithin(0, y) - QPointF(0, 6), end + QPointF(0, 6)}, inkOf(comparison, row),
               tipOf(comparison, row));
    if (!plot.x.extent.contains(entry.length))
        canvas.text(end, entry.length > 0 ? "»" : "«", entry.length > 0 ? Anchor::Start : Anchor::End, tone);
    if (!single)
        drawChangeMarks(canvas, comparison, row, plot, y);
    if (comparison.hasSeveralCandidates())
        canvas.marker({plot.area.left() - 16, end.y()}, inkOf(comparison, row), {}, markerOf(comparison, row));
    const QString figure = single ? formatValue(row.estimate.candidate, comparison.metricOf(row).unit)
                                  : formatChange(row.change()) + u' ' + verdictSign(row.verdict);
    const double room = figureRoom(comparison);
    canvas.text({plot.area.right() + room, end.y()}, fittedText(figure, room), Anchor::End,
                single ? Tone::Plain : tone);
}

void drawBarAxis(SvgCanvas& canvas, const DeltaPlot& deltas, const Viewport& plot) {
    QString caption = deltas.threshold ? Tr::tr("Dashes mark the threshold of %1.").arg(formatShare(*deltas.threshold))
                                       : Tr::tr("Dashes mark each case's threshold.");
    if (deltas.comparison->hasBaseline()) {
        canvas.horizontalAxis(plot, changeTicker(QLocale::c()));
        if (deltas.metric.better == Direction::None && !deltas.mixedDirections)
            caption.clear();
    } else if (deltas.mixedUnits) {
        caption = Tr::tr("Each bar is scaled to the largest of its unit.");
    } else {
        const ChartAxis axis = valueAxis({}, deltas.metric.unit, deltas.scale, {}, QLocale::c());
        canvas.horizontalAxis(plot, axis.ticker);
        caption = fittedText(axis.title, plot.area.width());
    }
    canvas.text({plot.area.center().x(), plot.area.bottom() + 32}, caption, Anchor::Middle, Tone::Muted);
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
    const Comparison& comparison = *plot.comparison;
    const Viewport viewport{area, plot.scale, {{-0.5, static_cast<double>(entries.size()) - 0.5}}, true};
    const int foot = static_cast<int>(area.bottom()) + 46;
    SvgCanvas canvas(static_cast<int>(area.right() + figureRoom(comparison)) + 8, foot + legendHeight(comparison),
                     title);
    drawBarAxis(canvas, plot, viewport);
    drawLegend(canvas, comparison, foot);

    const ShortNames names(comparison, selection.cases);
    QStringList labels;
    for (const DeltaPlot::Entry* entry : entries)
        labels << (entry ? names.nameOf(entry->row->caseIndex)
                         : counted(leftOut, Tr::tr("… %1 more case"), Tr::tr("… %1 more cases")));
    const double labelEnd = area.left() - (comparison.hasSeveralCandidates() ? 26 : 14);
    labels = distinctLabels(labels, [&](const QString& label) { return fittedText(label, labelEnd); });
    for (int place = 0; place < labels.size(); ++place) {
        const DeltaPlot::Entry* entry = entries[place];
        canvas.text({labelEnd, viewport.pixelY(place)}, labels[place], Anchor::End, entry ? Tone::Plain : Tone::Muted);
        if (entry)
            drawBar(canvas, comparison, *entry, viewport, place);
    }
    return {single ? "values" : "changes", title, canvas.finish()};
}

Chart scatterChart(const DeltaPlot& deltas) {
    const ScatterPlot plot = scatterPlot(deltas);
    if (plot.points.size() < 2)
        return {};
    const QString title = Tr::tr("Baseline against candidate: %1").arg(fittedText(deltas.metric.name.text(), 210));
    const QRectF area(76, titleHeight + 20, 350, 350);
    const Comparison& comparison = *deltas.comparison;
    const Viewport viewport{area, plot.scale, plot.scale};
    const auto axisOf = [&](const QString& name) {
        return valueAxis(name, deltas.metric.unit, plot.scale, {}, QLocale::c());
    };
    const ChartAxis x =
        axisOf(comparison.hasSeveralCandidates() ? comparison.variants.front().name.text() : sideName(Side::Baseline));
    const ChartAxis y = axisOf(sideName(Side::Candidate));
    const int foot = static_cast<int>(area.bottom()) + 46;
    SvgCanvas canvas(560, foot + legendHeight(comparison), title);
    canvas.horizontalAxis(viewport, x.ticker);
    canvas.verticalAxis(viewport, y.ticker);
    canvas.text({8, area.top() - 16}, fittedText(y.title, 240), Anchor::Start, Tone::Muted);
    canvas.text({area.center().x(), area.bottom() + 32}, fittedText(x.title, area.width()), Anchor::Middle,
                Tone::Muted);
    drawLegend(canvas, comparison, foot);
    canvas.line(area.bottomLeft(), area.topRight());
    std::vector<std::size_t> places = thinScatter(plot.points, plot.scale, plot.scale, mostPoints);
    // The most changed are drawn last, on top.
    std::sort(places.rbegin(), places.rend());
    for (const std::size_t place : places)
        canvas.marker(viewport.pixelWithin(plot.points[place].x, plot.points[place].y),
                      inkOf(comparison, *plot.rows[place]), tipOf(comparison, *plot.rows[place]),
                      markerOf(comparison, *plot.rows[place]));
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
