#pragma once

#include "models/presentation/charts/chart_axis.h"
#include "models/presentation/charts/thinning.h"
#include "views/charts/theme.h"

#include <QGraphicsScene>
#include <QList>
#include <QPen>

#include <span>

class QAbstractSeries;
class QChart;
class QValueAxis;

namespace benchlens {

/// A horizontal bar from zero.
struct Bar {
    double value = 0;
    QColor color;
};

/// The series of one chart, drawn by Qt Charts. Each is thinned to what the plot can show, and values that have no
/// place on the axes are left out, so any amount and kind of data may be passed.
class SeriesLayer {
public:
    SeriesLayer();

    /// `line` ascends in x; a y that is not a number leaves a gap.
    void addLine(std::span<const PlotPoint> line, const QPen& pen);
    /// Fills between the line and the level `base`.
    void addArea(std::span<const PlotPoint> line, double base, const QColor& fill);
    /// Fills a shape whose first and last corners are level. It is not thinned, and so must be small.
    void addOutline(std::span<const PlotPoint> corners, const QColor& fill);
    void addPoints(std::span<const PlotPoint> points, const QColor& color, Marker marker = Marker::Circle,
                   double size = 8);
    /// One bar at each whole y from `firstY` on. Several calls share the room between two rows, from the bottom up;
    /// `thickness` is the part of its room that a bar fills.
    void addBars(std::span<const Bar> bars, double firstY, double thickness);

    /// Drops all series.
    void reset(const Viewport& viewport);
    void paint(QPainter& painter);

private:
    /// Without gaps, in shares of the axes.
    std::vector<QList<QPointF>> stretchesOf(std::span<const PlotPoint> line) const;
    /// As a share of the plot, from its bottom. Qt Charts' own reversed axes can leave bars unreversed.
    double heightOf(double y) const;
    void fillTo(const QList<QPointF>& shares, double level, const QColor& fill);
    void attach(QAbstractSeries* series, QValueAxis* x, QValueAxis* y);
    QValueAxis* addAxis(Qt::Alignment edge, Extent extent);

    QGraphicsScene m_scene;
    QChart* m_chart = nullptr;
    QValueAxis* m_x = nullptr;
    QValueAxis* m_y = nullptr;
    Viewport m_viewport;
    double m_travel = 0;
};

} // namespace benchlens
