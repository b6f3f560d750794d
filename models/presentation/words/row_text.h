#pragma once

#include "models/analysis/comparison.h"

#include <QLocale>

// Plain-text phrases about one row or side, shared by tables, tooltips and reports.

namespace benchlens {

/// "single", "samples", "runs" or "history", as in JSON.
std::string_view evidenceId(Evidence evidence);
std::string_view statisticId(Statistic statistic);
/// Whether it passed the threshold, either way, but by no more than the other cases scatter.
bool isWithinScatter(const Row& row);
/// "10 and 10 runs"
QString evidenceText(const Row& row);
/// "+21.0% to +29.3%"; empty without an interval.
QString intervalText(const Row& row, const QLocale& locale = QLocale::c());
/// Which rule judged it: "10% and 20 ms, from the format".
QString ruleText(const Comparison& comparison, const Row& row, const QLocale& locale = QLocale::c());
/// What else a reader must know: why it failed or is inconclusive, how many more runs would settle it, a degraded
/// machine. Empty for most rows.
QString remarkText(const Comparison& comparison, const Row& row);
/// For a part that did not improve: the row of its whole, if that did. Otherwise null.
const Row* improvedWhole(const Comparison& comparison, const Row& row);
/// What the case's other metrics add to the row that speaks for it: which moved alike, and whether its whole or one of
/// its parts went the other way.
QString otherMetricsText(const Comparison& comparison, const Row& row, const QLocale& locale);

/// "nightly (10 runs) @ 1a2b3c4"
QString variantLabel(const Comparison& comparison, VariantId id);

} // namespace benchlens
