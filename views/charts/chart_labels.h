#pragma once

#include "models/presentation/charts/chart_axis.h"
#include "views/charts/theme.h"

#include <QFont>
#include <QPainter>

#include <optional>

namespace benchlens {

struct LegendEntry {
    enum class Swatch : std::uint8_t { Marker, Line, DashedLine, Patch, Ring };
    QString text;
    QColor color;
    Swatch swatch = Swatch::Marker;
    Marker marker = Marker::Circle;
};

/// The room left and right of the plot, where a chart sets it itself.
struct Gutters {
    std::optional<double> left;
    std::optional<double> right;
};

/// What stands around a plot: title, legend, ticks and the axes' titles. Qt Charts would read them as HTML, cut them
/// down to dots where they are many, and leave charts that stand in a column out of line.
struct ChartLabels {
    QString title;
    std::vector<LegendEntry> legend;
    ChartAxis x;
    ChartAxis y;
    Gutters gutters;
    QFont font;
    QPalette palette;

    /// What is left of `size` for the plot, while it shows `visibleY`.
    QRectF plotArea(QSizeF size, const AxisScale& visibleY) const;
    void paintGrid(QPainter& painter, const Viewport& viewport) const;
    void paint(QPainter& painter, QSizeF size, const Viewport& viewport) const;
};

/// One line of plain text, shortened to fit the box.
void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               Qt::TextElideMode elide = Qt::ElideRight);
/// Shortened to `width`, and still distinct.
QStringList fittedLabels(const QStringList& labels, const QFont& font, double width);
/// With the painter's pen and brush.
void paintMarker(QPainter& painter, QPointF centre, Marker marker, double size = 8);
/// Rings the point that is selected.
void paintRing(QPainter& painter, QPointF centre, const QPalette& palette);

} // namespace benchlens
