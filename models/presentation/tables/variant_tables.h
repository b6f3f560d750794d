#pragma once

// The ranking of three or more variants. With fewer, these are empty.

#include "models/analysis/findings/findings.h"
#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

/// A row for each variant, best first: its total, where it wins, and how its cases fare against the baseline.
Table rankingTable(const Subject& subject, const Findings& findings);
/// A row for each metric, with each variant's value and change.
Table variantMetricsTable(const Subject& subject, std::size_t most);
/// "b200 is best in output_throughput."; empty if the variants cannot be ranked.
QString bestVariantText(const Subject& subject, const Findings& findings);

} // namespace benchlens
