#pragma once

#include "models/analysis/selection.h"
#include "models/presentation/charts/thinning.h"

namespace benchlens {

/// Something that a metric can be plotted against.
struct Variable {
    enum class Kind : std::uint8_t { Key, Attribute, Metric };
    Kind kind = Kind::Key;
    Symbol name;
    bool operator==(const Variable&) const = default;
};

/// What varies among the cases that have `metric`, the most telling first: numeric keys, numeric attributes, and then
/// the other metrics.
std::vector<Variable> sweepVariables(const Selection& selection, Symbol metric);

struct SweepPoint {
    const Row* row = nullptr;
    /// Either coordinate is not a number where the side lacks it.
    PlotPoint baseline;
    PlotPoint candidate;

    const PlotPoint& on(Side side) const { return side == Side::Baseline ? baseline : candidate; }
};

/// Cases that differ in the swept key alone.
struct SweepLine {
    /// Those that tell it from the other lines.
    Keys keys;
    /// Ascending in x, if the plot is `joined`.
    std::vector<SweepPoint> points;
};

QString lineName(const SweepLine& line);

struct SweepPlot {
    /// Keeps the rows alive.
    ComparisonPtr comparison;
    Variable against;
    Symbol metric;
    Symbol unitX;
    Symbol unitY;
    /// Those with regressions first, then the longest. Unless `joined`, one that holds all points.
    std::vector<SweepLine> lines;
    /// The points form lines along a key.
    bool joined = false;
    /// For a key: its values, ascending, each as it is written.
    std::vector<std::pair<double, Symbol>> steps;
    /// Cases that are not drawn because their unit is not that of most.
    std::size_t casesInOtherUnits = 0;

    /// The first `most` lines, of which the last gives way to the line of `wanted` if that is not among them.
    std::vector<const SweepLine*> leadingLines(std::size_t most, std::optional<CaseIndex> wanted) const;
};

SweepPlot sweepPlot(const Selection& selection, Symbol metric, Variable against);

/// Of one coordinate of some lines.
struct SweepRange {
    Extent all;
    Extent positive;
    /// Zeros and negative values would be lost on a logarithmic axis, so they rule it out.
    bool prefersLogarithm = false;
};
SweepRange rangeOf(std::span<const SweepLine* const> lines, double PlotPoint::*coordinate);

} // namespace benchlens
