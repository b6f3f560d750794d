#include "models/presentation/charts/thinning.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

void appendExtremes(std::span<const PlotPoint> column, std::vector<PlotPoint>& thinned) {
    const PlotPoint* first = nullptr;
    const PlotPoint* lowest = nullptr;
    const PlotPoint* highest = nullptr;
    const PlotPoint* last = nullptr;
    for (const PlotPoint& point : column) {
        if (!std::isfinite(point.y))
            continue;
        if (!first)
            first = lowest = highest = &point;
        lowest = point.y < lowest->y ? &point : lowest;
        highest = point.y > highest->y ? &point : highest;
        last = &point;
    }
    if (!first) {
        thinned.push_back(column.front());
        return;
    }
    const PlotPoint* previous = nullptr;
    for (const PlotPoint* point : {first, std::min(lowest, highest), std::max(lowest, highest), last}) {
        if (point != previous)
            thinned.push_back(*point);
        previous = point;
    }
}

struct GridCell {
    std::size_t place = 0;
    std::size_t column = 0;
    std::size_t row = 0;
};

/// Keeps the first of each square of `width` by `width` cells.
std::vector<GridCell> coarsened(const std::vector<GridCell>& cells, std::size_t side, std::size_t width) {
    std::vector<char> taken(side * side);
    std::vector<GridCell> kept;
    for (const GridCell& cell : cells) {
        char& mark = taken[cell.row / width * side + cell.column / width];
        if (!mark)
            kept.push_back(cell);
        mark = 1;
    }
    return kept;
}

} // namespace

bool crowdsNearZero(std::span<const PlotPoint> points, double PlotPoint::*coordinate) {
    Extent values;
    for (const PlotPoint& point : points)
        values.include(point.*coordinate);
    std::ptrdiff_t balance = 0;
    for (const PlotPoint& point : points)
        if (std::isfinite(point.*coordinate))
            balance += point.*coordinate < values.high / 10 ? 1 : -1;
    return !values.empty() && balance >= 0;
}

std::vector<PlotPoint> thinLine(std::span<const PlotPoint> line, const AxisScale& x, int columns) {
    const auto firstFrom = [](auto from, auto to, double limit) {
        return std::partition_point(from, to, [limit](const PlotPoint& point) { return point.x < limit; });
    };
    auto from = firstFrom(line.begin(), line.end(), x.extent.low);
    const auto to = firstFrom(from, line.end(), x.extent.high);

    std::vector<PlotPoint> thinned;
    if (from != line.begin())
        thinned.push_back(*(from - 1));
    for (int column = 1; from != to; ++column) {
        const auto end = column >= columns ? to : firstFrom(from, to, x.valueAt(static_cast<double>(column) / columns));
        if (end != from)
            appendExtremes({from, end}, thinned);
        from = end;
    }
    if (to != line.end())
        thinned.push_back(*to);
    return thinned;
}

std::vector<std::size_t> thinScatter(std::span<const PlotPoint> points, const AxisScale& x, const AxisScale& y,
                                     std::size_t most) {
    constexpr std::size_t side = 512;
    const auto cellAt = [](double share) { return static_cast<std::size_t>(share * (side - 1)); };
    std::vector<GridCell> cells;
    for (std::size_t place = 0; place < points.size(); ++place)
        if (const PlotPoint& point = points[place]; x.extent.contains(point.x) && y.extent.contains(point.y))
            cells.push_back({place, cellAt(x.shareOf(point.x)), cellAt(y.shareOf(point.y))});
    for (std::size_t width = 1; cells.size() > most && width <= side; width += (width + 1) / 2)
        cells = coarsened(cells, side, width);

    std::vector<std::size_t> places;
    places.reserve(cells.size());
    for (const GridCell& cell : cells)
        places.push_back(cell.place);
    return places;
}

} // namespace benchlens
