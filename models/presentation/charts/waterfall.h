#pragma once

#include "models/analysis/breakdown.h"
#include "models/presentation/charts/axis_scale.h"
#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"

#include <QLocale>
#include <span>

namespace benchlens {

/// One entry of a breakdown. It begins where the one before it ended, or where its parent begins.
struct WaterfallBar {
    const Breakdown* breakdown = nullptr;
    const BreakdownEntry* entry = nullptr;
    /// 0 for a whole.
    int depth = 0;
    double from = 0;

    double to() const { return from + entry->amount; }
};

/// Each whole, and below it the parts of the entries in `unfolded`. They point into `breakdowns`.
std::vector<WaterfallBar> waterfallBars(std::span<const Breakdown> breakdowns,
                                        std::span<const BreakdownEntry* const> unfolded);
/// Holds zero and all the bars.
AxisScale waterfallScale(std::span<const WaterfallBar> bars);

/// The name of its stage or function, "12 smaller parts" or "unexplained rest".
QString entryName(const BreakdownEntry& entry);
/// "+1.20 s"; without a baseline, the value.
QString amountText(const Breakdown& breakdown, const BreakdownEntry& entry, const QLocale& locale);
/// "e2e_ms -1.20 s (-10.0%), though Decoding +300 ms"
QString breakdownText(const Breakdown& breakdown, const QLocale& locale);

/// For the cases with parts that did worst, or else changed most: a table of each one's parts.
std::vector<Table> breakdownTables(const Subject& subject, std::size_t most);

} // namespace benchlens
