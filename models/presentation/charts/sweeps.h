#pragma once

#include "models/analysis/sweeps/sweep.h"
#include "models/presentation/charts/axis_scale.h"

#include <vector>

namespace benchlens {

/// The finite values of one coordinate.
struct SweepRange {
    Extent all;
    Extent positive;
    /// Some point is at infinity, such as a request rate of `inf`.
    bool reachesInfinity = false;

    /// A scale that holds them. Infinity gets a place beyond the others: see `placeOfInfinity`.
    AxisScale scale(bool logarithmic) const;
    double placeOfInfinity(bool logarithmic) const;
};

/// A sweep with what its axes need.
struct SweepPlot {
    Sweep sweep;
    /// One for each panel. A few panels of like size share their ranges, so that they can be compared.
    std::vector<SweepRange> rangesX;
    std::vector<SweepRange> rangesY;
    bool prefersLogX = false;
    bool prefersLogY = false;
    /// For a key with few values: those, ascending, each as it is written. The last may be infinite.
    std::vector<std::pair<double, Symbol>> steps;
};

SweepPlot sweepPlot(Sweep sweep);

} // namespace benchlens
