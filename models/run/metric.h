#pragma once

#include "models/base/numbers.h"
#include "models/base/symbol.h"
#include "models/base/threshold.h"

namespace benchlens {

/// What is measured. One name may have another unit or direction in another case.
struct Metric {
    Symbol name;
    /// The unit that values are held in: see units.h.
    Symbol unit;
    Direction better = Direction::None;
    /// Totals make sense, as for the durations of tests.
    bool addsUp = false;
    /// A score such as accuracy, as opposed to a speed or a size.
    bool quality = false;
    /// The name of the metric that this is a stage or step of, if any.
    Symbol partOf;
    /// An inferred number that may be a result, but whose direction neither its file nor the rules give.
    bool meaningUnknown = false;
    /// A count or share of errors or lost requests.
    bool countsFailures = false;
    /// Its tool's own gate uses the default threshold, which therefore counts as given by the format.
    bool formatSetsThreshold = false;

    bool operator==(const Metric&) const = default;
};

} // namespace benchlens
