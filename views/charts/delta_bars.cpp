#include "views/charts/delta_bars.h"

#include "models/base/tr.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <algorithm>

namespace benchlens {
namespace {

constexpr double barThickness = 0.66;

QString titleOf(const DeltaPlot& plot) {
    const QString metric = plot.metric.name.text();
    return !plot.comparison->hasBaseline() ? Tr::tr("%1, largest first").arg(metric)
           : plot.comparison->hasSeveralCandidates()
               ? Tr::tr("%1 against %2")
                     .arg(Tr::tr("Change in %1").arg(metric), plot.comparison->variants.front().name.text())
               : Tr::tr("Change in %1").arg(metric);
}

QString axisTitleOf(const DeltaPlot& plot) {
    if (plot.mixedUnits && !plot.comparison->hasBaseline())
        return Tr::tr("share of the largest value in the same unit");
    if (plot.mixedDirections)
        return Tr::tr("which way is better differs by case");
    switch (plot.metric.better) {
    case Direction::Lower:
        return Tr::tr("lower is better");
    case Direction::Higher:
        return Tr::tr("higher is better");
    case Direction::None:
        break;
    }
    return Tr::tr("neither way is better");
}

void paintInterval(QPainter& painter, const Viewport& viewport, double y, Extent interval) {
    const Extent& visible = viewport.x.extent;
    if (interval.empty() || interval.high < visible.low || interval.low > visible.high)
        return;
    painter.drawLine(viewport.pixelAt(visible.clamp(interval.low), y),
                     viewport.pixelAt(visible.clamp(interval.high), y));
    for (const double end : {interval.low, interval.high})
        if (visible.contains(end))
            painter.drawLine(viewport.pixelAt(end, y) - QPointF(0, 3), viewport.pixelAt(end, y) + QPointF(0, 3));
}

} // namespace

DeltaBars::DeltaBars(QWidget* parent) : RowChart(Tr::tr("Changes by case"), parent) {}

void DeltaBars::setPlot(DeltaPlotPtr plot, ShortNames names) {
    m_plot = std::move(plot);
    m_names = std::move(names);
    m_hasIntervals = m_hasThresholds = false;
    for (const DeltaPlot::Entry& entry : m_plot->entries) {
        m_hasIntervals = m_hasIntervals || (entry.row->paired && std::isfinite(entry.row->estimate.low));
        m_hasThresholds = m_hasThresholds || std::isfinite(allowedChange(*m_plot->comparison, *entry.row));
    }
    rowsChanged();
}

QString DeltaBars::labelOf(std::size_t row) const {
    return m_names.nameOf(m_plot->entries[row].row->caseIndex);
}

RowChart::Figure DeltaBars::figureOf(std::size_t row) const {
    const Row& shown = *m_plot->entries[row].row;
    if (!m_plot->comparison->hasBaseline() && shown.verdict != Verdict::Failed)
        return {formatValue(shown.estimate.candidate, m_plot->comparison->metricOf(shown).unit, QLocale()),
                palette().color(QPalette::Text)};
    if (const Verdict worst = (*m_plot->comparison)[shown.caseIndex].verdict; isWorse(worst, shown.verdict))
        return {QStringLiteral("(%1) %2").arg(verdictSign(worst), changeFigure(shown, QLocale())),
                verdictColor(worst, palette())};
    return {changeFigure(shown, QLocale()), verdictColor(shown.verdict, palette())};
}

void DeltaBars::describeRows(ChartLabels& labels) {
    if (m_plot->entries.empty())
        return;
    labels.title = titleOf(*m_plot);
    labels.x = lengthAxis(*m_plot, axisTitleOf(*m_plot));
    labels.legend = candidateLegend(*m_plot->comparison, palette());
    if (m_hasThresholds)
        labels.legend.push_back(thresholdLegend(m_plot->threshold, palette()));
    if (m_hasIntervals)
        labels.legend.push_back({Tr::tr("interval"), palette().color(QPalette::Text), LegendEntry::Swatch::Line});
}

void DeltaBars::addSeries(SeriesLayer& series, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    std::vector<Bar> bars;
    for (std::size_t row = rows.first; row < rows.end; ++row)
        bars.push_back({m_plot->entries[row].length, entryFill(*m_plot, *m_plot->entries[row].row, palette())});
    series.addBars(bars, static_cast<double>(rows.first), barThickness);
}

void DeltaBars::paintUnder(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const auto y = static_cast<double>(row);
        if (const double allowed = allowedChange(*m_plot->comparison, *m_plot->entries[row].row);
            std::isfinite(allowed))
            painter.fillRect(viewport.column(-allowed, allowed) & viewport.band(y - 0.5, y + 0.5),
                             thresholdShade(palette()));
    }
    painter.setPen(QPen(mutedColor(palette()), 1));
    if (viewport.x.extent.contains(0))
        painter.drawLine(QLineF(viewport.pixelX(0), viewport.area.top(), viewport.pixelX(0), viewport.area.bottom()));
}

void DeltaBars::paintOver(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const DeltaPlot::Entry& entry = m_plot->entries[row];
        const auto y = static_cast<double>(row);
        markIfCutOff(painter, viewport, row, entry.length);
        if (const Comparison& comparison = *m_plot->comparison;
            comparison.hasSeveralCandidates() && viewport.x.extent.contains(entry.length)) {
            painter.setPen(palette().color(QPalette::Base));
            painter.setBrush(entryFill(*m_plot, *entry.row, palette()));
            paintMarker(painter, viewport.pixelAt(entry.length, y),
                        variantMarker(comparison, comparison.variantOf(entry.row->caseIndex)), 11);
        }
        painter.setPen(QPen(palette().color(QPalette::Text), 1.2));
        if (entry.row->paired)
            paintInterval(painter, viewport, y, {entry.row->estimate.low, entry.row->estimate.high});
    }
    RowChart::paintOver(painter, viewport);
}

QString DeltaBars::textOf(std::size_t row) const {
    return rowDescription(*m_plot->comparison, *m_plot->entries[row].row, QLocale());
}

ChartAxis lengthAxis(const DeltaPlot& plot, const QString& title) {
    const bool single = !plot.comparison->hasBaseline();
    ChartAxis axis = valueAxis(title, single ? plot.metric.unit : Symbol(), plot.scale);
    if (!single || plot.mixedUnits)
        axis.ticker = single ? Ticker() : changeTicker();
    return axis;
}

QColor entryFill(const DeltaPlot& plot, const Row& row, const QPalette& palette) {
    const Comparison& comparison = *plot.comparison;
    return comparison.variants.size() == 2 ? verdictFill(row.verdict, palette)
                                           : variantColor(comparison, comparison.variantOf(row.caseIndex), palette);
}

QColor thresholdShade(const QPalette& palette) {
    return withOpacity(mutedColor(palette), 0.17);
}

LegendEntry thresholdLegend(std::optional<double> threshold, const QPalette& palette) {
    return {threshold ? Tr::tr("threshold ±%1").arg(formatShare(*threshold, QLocale())) : Tr::tr("threshold"),
            thresholdShade(palette), LegendEntry::Swatch::Patch};
}

} // namespace benchlens
