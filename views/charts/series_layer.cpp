#include "views/charts/series_layer.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <map>

namespace benchlens {
namespace {

/// Qt Charts makes a graphics item of every marker.
constexpr std::size_t mostMarkers = 300;
/// A line that climbs and falls by more than this many heights of the plot is slow to smooth, and no better for it.
constexpr double mostSmoothedTravel = 60;
/// It gives up on a line whose pixels overflow an int.
constexpr Extent drawableShares{-1e4, 1e4};

QScatterSeries::MarkerShape shapeOf(Marker marker) {
    switch (marker) {
    case Marker::Square:
        return QScatterSeries::MarkerShapeRectangle;
    case Marker::Diamond:
        return QScatterSeries::MarkerShapeRotatedRectangle;
    case Marker::Triangle:
        return QScatterSeries::MarkerShapeTriangle;
    case Marker::Star:
        return QScatterSeries::MarkerShapeStar;
    case Marker::Circle:
        break;
    }
    return QScatterSeries::MarkerShapeCircle;
}

} // namespace

SeriesLayer::SeriesLayer() : m_chart(new QChart) {
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setBackgroundRoundness(0);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMinimumSize(1, 1);
    // Series are given in shares of the plot: Qt Charts takes ranges as small as nanoseconds for empty.
    m_x = addAxis(Qt::AlignBottom, {0, 1});
    m_y = addAxis(Qt::AlignLeft, {0, 1});
}

void SeriesLayer::reset(const Viewport& viewport) {
    m_viewport = viewport;
    m_travel = 0;
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        if (axis != m_x && axis != m_y) {
            m_chart->removeAxis(axis);
            delete axis;
        }
    }

    m_chart->setGeometry(viewport.area);
    m_chart->layout()->activate();
}

void SeriesLayer::paint(QPainter& painter) {
    m_chart->layout()->activate();
    const QRectF area = m_viewport.area.adjusted(-8, -8, 8, 8);
    painter.setRenderHint(QPainter::Antialiasing, m_travel <= mostSmoothedTravel);
    m_scene.render(&painter, area, area);
}

void SeriesLayer::addLine(std::span<const PlotPoint> line, const QPen& pen) {
    for (const QList<QPointF>& stretch : stretchesOf(line)) {
        auto* series = new QLineSeries;
        for (qsizetype place = 1; place < stretch.size(); ++place)
            m_travel += std::min(std::abs(stretch[place].y() - stretch[place - 1].y()), 1.0);
        series->setPen(pen);
        series->setPointsVisible(stretch.size() == 1);
        series->replace(stretch);
        attach(series, m_x, m_y);
    }
}

void SeriesLayer::addArea(std::span<const PlotPoint> line, double base, const QColor& fill) {
    const double level = heightOf(m_viewport.y.extent.clamp(base));
    for (const QList<QPointF>& stretch : stretchesOf(line))
        fillTo(stretch, level, fill);
}

void SeriesLayer::addOutline(std::span<const PlotPoint> corners, const QColor& fill) {
    QList<QPointF> shares;
    for (const PlotPoint& corner : corners)
        shares.append({drawableShares.clamp(m_viewport.x.shareOf(corner.x)), drawableShares.clamp(heightOf(corner.y))});
    if (!shares.isEmpty())
        fillTo(shares, shares.front().y(), fill);
}

void SeriesLayer::fillTo(const QList<QPointF>& shares, double level, const QColor& fill) {
    auto* series = new QAreaSeries;
    auto* upper = new QLineSeries(series);
    auto* lower = new QLineSeries(series);
    upper->replace(shares);
    lower->replace(QList<QPointF>{{shares.front().x(), level}, {shares.back().x(), level}});
    series->setUpperSeries(upper);
    series->setLowerSeries(lower);
    series->setPen(QPen(Qt::transparent, 0));
    series->setBrush(fill);
    attach(series, m_x, m_y);
}

void SeriesLayer::addPoints(std::span<const PlotPoint> points, const QColor& color, Marker marker, double size) {
    QList<QPointF> shares;
    for (const std::size_t place : thinScatter(points, m_viewport.x, m_viewport.y, mostMarkers))
        shares.append({m_viewport.x.shareOf(points[place].x), heightOf(points[place].y)});
    if (shares.isEmpty())
        return;
    auto* series = new QScatterSeries;
    series->setMarkerShape(shapeOf(marker));
    // Pointed shapes fill less of their square.
    series->setMarkerSize(marker == Marker::Circle ? size : marker == Marker::Square ? 0.9 * size : 1.25 * size);
    series->setPen(QPen(Qt::NoPen));
    series->setBrush(color);
    attach(series, m_x, m_y);
    series->replace(shares);
}

void SeriesLayer::addBars(std::span<const Bar> bars, double firstY, double thickness) {
    const AxisScale& x = m_viewport.x;
    const double zero = x.shareOf(x.extent.clamp(0));
    // A set has one colour, so each colour gets a set that is zero in the others' places.
    std::map<QRgb, QList<qreal>> lengths;
    for (std::size_t place = 0; place < bars.size(); ++place) {
        if (std::isnan(bars[place].value))
            continue;
        QList<qreal>& set = lengths[bars[place].color.rgba()];
        set.resize(std::ssize(bars));
        set[static_cast<qsizetype>(m_viewport.downward ? bars.size() - 1 - place : place)] =
            x.shareOf(x.extent.clamp(bars[place].value)) - zero;
    }
    if (lengths.empty())
        return;

    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(thickness);
    for (const auto& [color, values] : lengths) {
        auto* set = new QBarSet(QString());
        set->append(values);
        set->setPen(QPen(Qt::NoPen));
        set->setBrush(QColor::fromRgba(color));
        series->append(set);
    }
    const Extent& y = m_viewport.y.extent;
    const double lastY = firstY + static_cast<double>(bars.size() - 1);
    QValueAxis* rows = addAxis(Qt::AlignLeft, m_viewport.downward ? Extent{lastY - y.high, lastY - y.low}
                                                                  : Extent{y.low - firstY, y.high - firstY});
    attach(series, addAxis(Qt::AlignBottom, {-zero, 1 - zero}), rows);
}

std::vector<QList<QPointF>> SeriesLayer::stretchesOf(std::span<const PlotPoint> line) const {
    std::vector<QList<QPointF>> stretches(1);
    for (const PlotPoint& point : thinLine(line, m_viewport.x, static_cast<int>(m_viewport.area.width() / 2))) {
        const double x = m_viewport.x.shareOf(point.x);
        const double y = heightOf(point.y);
        if (std::isfinite(x) && std::isfinite(y))
            stretches.back().append({drawableShares.clamp(x), drawableShares.clamp(y)});
        else if (!stretches.back().isEmpty())
            stretches.emplace_back();
    }
    if (stretches.back().isEmpty())
        stretches.pop_back();
    return stretches;
}

double SeriesLayer::heightOf(double y) const {
    const double share = m_viewport.y.shareOf(y);
    return m_viewport.downward ? 1 - share : share;
}

void SeriesLayer::attach(QAbstractSeries* series, QValueAxis* x, QValueAxis* y) {
    m_chart->addSeries(series);
    series->attachAxis(x);
    series->attachAxis(y);
}

QValueAxis* SeriesLayer::addAxis(Qt::Alignment edge, Extent extent) {
    auto* axis = new QValueAxis;
    axis->setVisible(false);
    axis->setRange(extent.low, extent.high);
    m_chart->addAxis(axis, edge);
    return axis;
}

} // namespace benchlens
