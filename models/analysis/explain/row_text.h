#pragma once

#include "models/analysis/comparison.h"

#include <QLocale>

// Plain-text phrases about one row or side, shared by tables, tooltips and reports.

namespace benchlens {

/// "single", "samples", "runs" or "history", as in JSON.
std::string_view evidenceId(Evidence evidence);
/// "10 and 10 runs"
QString evidenceText(const Row& row);
/// "+21.0% to +29.3%"; empty without an interval.
QString intervalText(const Row& row, const QLocale& locale = QLocale::c());
/// Which rule judged it: "10% and 20 ms, from the format".
QString ruleText(const Comparison& comparison, const Row& row, const QLocale& locale = QLocale::c());
/// What else a reader must know: why it failed or is inconclusive, how many more runs would settle it, a degraded
/// machine. Empty for most rows.
QString remarkText(const Comparison& comparison, const Row& row);
/// "main.json", "10 runs in nightly", "run.jsonl where quant=4bit"; tells the sides apart where file names are equal.
QString sideLabel(const Comparison& comparison, Side side);
/// For several candidates against one baseline: labels that also tell them from each other.
QStringList candidateLabels(std::span<const ComparisonPtr> comparisons);

} // namespace benchlens
