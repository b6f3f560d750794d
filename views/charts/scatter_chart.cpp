#include "views/charts/scatter_chart.h"

#include "models/base/tr.h"

#include <QPolygonF>

#include <map>

namespace benchlens {

ScatterChart::ScatterChart(QWidget* parent) : ItemChart(Tr::tr("Candidate against baseline"), parent) {}

void ScatterChart::setPlot(DeltaPlotPtr deltas, ScatterPlot plot) {
    m_deltas = std::move(deltas);
    const AxisScale before = m_plot.scale;
    m_plot = std::move(plot);
    m_verdicts = {};
    for (const Row* row : m_plot.rows)
        m_verdicts.insert(row->verdict);
    if (before != m_plot.scale)
        resetZoom();
    setMessage(m_plot.points.empty() ? Tr::tr("No case shown has a value on both sides.") : QString());
    itemsChanged();
}

QPointF ScatterChart::pixelOf(std::size_t item, const Viewport& viewport) const {
    const Row& row = *m_deltas->entries[item].row;
    const Extent& extent = m_plot.scale.extent;
    return row.paired ? viewport.pixelAt(extent.clamp(row.estimate.baseline), extent.clamp(row.estimate.candidate))
                      : QPointF(noValue, noValue);
}

void ScatterChart::describe(ChartLabels& labels) {
    QStringList remarks;

    if (m_plot.zeroAtEdge)
        remarks << Tr::tr("zero at the edge");
    if (m_deltas->mixedUnits)
        remarks << Tr::tr("units differ by case");
    if (!m_deltas->comparison)
        return;
    const Comparison& comparison = *m_deltas->comparison;
    const bool several = comparison.hasSeveralCandidates();
    labels.x = valueAxis(several ? comparison.variants.front().name.text() : sideName(Side::Baseline),
                         m_deltas->metric.unit, m_plot.scale, remarks);
    labels.y = valueAxis(sideName(Side::Candidate), m_deltas->metric.unit, m_plot.scale);
    labels.legend = several ? candidateLegend(comparison, palette()) : verdictLegend(m_verdicts, palette());
}

void ScatterChart::addSeries(SeriesLayer& series, const Viewport&) {
    struct Alike {
        const Row* row = nullptr;
        std::vector<PlotPoint> points;
    };
    if (m_plot.points.empty())
        return;
    const Comparison& comparison = *m_deltas->comparison;
    const bool several = comparison.hasSeveralCandidates();
    // Verdicts go from best to worst, so that regressions lie on top.
    std::map<std::uint32_t, Alike, std::greater<>> groups;
    for (std::size_t place = 0; place < m_plot.points.size(); ++place) {
        const Row* row = m_plot.rows[place];
        const std::uint32_t group = several ? indexOf(comparison.variantOf(row->caseIndex)) : indexOf(row->verdict);
        groups.try_emplace(group, Alike{row}).first->second.points.push_back(m_plot.points[place]);
    }
    for (const auto& [group, alike] : groups)
        series.addPoints(alike.points, withOpacity(entryFill(*m_deltas, *alike.row, palette()), 0.85),
                         several ? variantMarker(comparison, VariantId{group}) : verdictMarker(alike.row->verdict),
                         m_plot.points.size() > 500 ? 6.5 : 8.5);
}

void ScatterChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    // Lines of equal ratio are straight on both kinds of scale.
    const auto ray = [&](double ratio) {
        const Extent& x = viewport.x.extent;
        return QLineF(viewport.pixelAt(x.low, ratio * x.low), viewport.pixelAt(x.high, ratio * x.high));
    };
    if (const auto threshold = m_deltas->threshold; threshold && *threshold < 1) {
        const QLineF above = ray(1 + *threshold);
        const QLineF below = ray(1 - *threshold);
        painter.setPen(Qt::NoPen);
        painter.setBrush(thresholdShade(palette()));
        painter.drawPolygon(QPolygonF({above.p1(), above.p2(), below.p2(), below.p1()}));
    }
    painter.setPen(QPen(mutedColor(palette()), 1));
    painter.drawLine(ray(1));
}

void ScatterChart::paintOver(QPainter& painter, const Viewport& viewport) {
    ringCurrent(painter, viewport);
}

QString ScatterChart::textOf(std::size_t item) const {
    return rowDescription(*m_deltas->comparison, *m_deltas->entries[item].row, QLocale());
}

} // namespace benchlens
