#pragma once

#include "models/presentation/charts/axis_scale.h"

#include <cstddef>
#include <span>
#include <vector>

namespace benchlens {

struct PlotPoint {
    double x = 0;
    double y = 0;
    bool operator==(const PlotPoint&) const = default;
};

/// Whether half the points would lie in the first tenth of a linear axis. A few tiny values do not make it so.
bool crowdsNearZero(std::span<const PlotPoint> points, double PlotPoint::*coordinate);

/// The stretch of a line that `x` shows, with one point beyond each end, cut down to the first, lowest, highest and
/// last point of each of `columns` columns, so that no spike is lost. `line` ascends in x. A y that is not a number
/// marks a gap, and is kept wherever the gap fills a column.
std::vector<PlotPoint> thinLine(std::span<const PlotPoint> line, const AxisScale& x, int columns);

/// The places of about `most` points that stand for all those in view: the first in each cell of a grid, which is as
/// fine as `most` allows. A point far from all others is therefore always kept.
std::vector<std::size_t> thinScatter(std::span<const PlotPoint> points, const AxisScale& x, const AxisScale& y,
                                     std::size_t most);

} // namespace benchlens
