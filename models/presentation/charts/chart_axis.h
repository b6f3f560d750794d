#pragma once

#include "models/base/symbol.h"
#include "models/presentation/charts/axis_scale.h"

#include <QRectF>
#include <QStringList>

#include <QLocale>
#include <functional>
#include <vector>

namespace benchlens {

struct Tick {
    double value = 0;
    QString label;
};

/// Gives at most `most` ticks for the part of an axis that is in view.
using Ticker = std::function<std::vector<Tick>(const AxisScale& visible, int most)>;

/// Held values, in the unit that suits them: "20 ms".
Ticker valueTicker(Symbol unit = {}, const QLocale& locale = {});
/// Relative changes: "+20%".
Ticker changeTicker(const QLocale& locale = {});
/// Seconds from a start, as on a stopwatch: "1:30".
Ticker elapsedTicker();
/// Whole numbers only, such as the places of runs. An empty label leaves the tick out.
Ticker indexTicker(std::function<QString(int)> label);

/// All texts are plain.
struct ChartAxis {
    QString title;
    AxisScale scale;
    /// Empty for an axis without ticks.
    Ticker ticker = valueTicker();
    bool zoomable = false;
    bool grid = true;
    /// For the vertical axis: its low end is at the top.
    bool downward = false;
};

/// A zoomable axis of held values. Its title names a logarithmic scale, and a unit that is too long for every tick.
ChartAxis valueAxis(const QString& name, Symbol unit, const AxisScale& scale, QStringList remarks = {},
                    const QLocale& locale = {});

/// Maps the values in view to the pixels of the plot.
struct Viewport {
    QRectF area;
    AxisScale x;
    AxisScale y;
    bool downward = false;

    double pixelX(double value) const { return area.left() + x.shareOf(value) * area.width(); }
    double pixelY(double value) const {
        const double offset = y.shareOf(value) * area.height();
        return downward ? area.top() + offset : area.bottom() - offset;
    }
    QPointF pixelAt(double valueX, double valueY) const { return {pixelX(valueX), pixelY(valueY)}; }

    /// A value beyond an edge of the plot stands on that edge.
    QPointF pixelWithin(double valueX, double valueY) const {
        return pixelAt(x.extent.clamp(valueX), y.extent.clamp(valueY));
    }
    /// Of both axes, from 0 to 1 within the plot.
    QPointF sharesAt(QPointF pixel) const {
        const double down = (pixel.y() - area.top()) / area.height();
        return {(pixel.x() - area.left()) / area.width(), downward ? down : 1 - down};
    }
    double valueX(QPointF pixel) const { return x.valueAt(sharesAt(pixel).x()); }
    double valueY(QPointF pixel) const { return y.valueAt(sharesAt(pixel).y()); }

    /// The full height of the plot between two values of x, cut to the plot.
    QRectF column(double from, double to) const {
        return QRectF(QPointF(pixelX(x.extent.clamp(from)), area.top()),
                      QPointF(pixelX(x.extent.clamp(to)), area.bottom()));
    }
    /// The full width of the plot between two values of y, cut to the plot.
    QRectF band(double from, double to) const {
        return QRectF(QPointF(area.left(), pixelY(y.extent.clamp(from))),
                      QPointF(area.right(), pixelY(y.extent.clamp(to))))
            .normalized();
    }
};

} // namespace benchlens
