#pragma once

#include "models/analysis/sweeps/frontier.h"
#include "models/presentation/charts/sweeps.h"
#include "models/presentation/charts/thinning.h"
#include "views/charts/chart_labels.h"

#include <vector>

namespace benchlens {

/// The colour and marker of a sweep's line: its variant's, unless a key gives the colours.
struct LineLook {
    QColor color;
    Marker marker = Marker::Circle;
    bool isDashed = false;
};

LineLook lookOf(const Sweep& sweep, const SweepLine& line, const QPalette& palette);
std::vector<LegendEntry> sweepLegend(const Sweep& sweep, const QPalette& palette);

/// One panel of a sweep, in its place on the chart.
class SweepPanelView {
public:
    /// The plot must outlive it.
    SweepPanelView(const SweepPlot& plot, std::size_t panel, bool logX, bool logY);

    ChartAxis axisX() const;
    ChartAxis axisY() const;
    /// Fills the chart's whole plot.
    void place(const Viewport& viewport) { m_viewport = viewport; }
    /// Takes a cell of the chart, with a title and ticks of its own.
    void place(const QRectF& cell, const QString& title, const ChartLabels& ofChart);

    const Viewport& viewport() const { return m_viewport; }
    const SweepPanel& panel() const { return m_plot->sweep.panels[m_panel]; }
    QPointF pixelOf(const Point& point) const;
    /// Where a limit's line stands, within the plot.
    QLineF limitLine(Qt::Orientation axis, double limit) const;

    void paint(QPainter& painter, const Limits& limits, const QPalette& palette) const;

private:
    void paintCell(QPainter& painter) const;
    void paintLimit(QPainter& painter, Qt::Orientation axis, double limit, const QPalette& palette) const;
    void paintLines(QPainter& painter, const QPalette& palette) const;
    void paintFront(QPainter& painter, const QPalette& palette) const;
    /// Returns those that it drew.
    std::vector<const Point*> paintPoints(QPainter& painter, const QPalette& palette) const;
    void paintLabels(QPainter& painter, std::vector<const Point*> points, const QPalette& palette) const;
    PlotPoint placeOf(const Point& point) const { return {std::isinf(point.x) ? m_infinity : point.x, point.y}; }

    const SweepPlot* m_plot;
    std::size_t m_panel;
    bool m_logX;
    bool m_logY;
    double m_infinity;
    Viewport m_viewport;
    /// Null where it fills the chart.
    QRectF m_cell;
    ChartLabels m_labels;
};

} // namespace benchlens
