#pragma once

#include "models/analysis/findings/findings.h"
#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

Table contributionsTable(const Subject& subject, const Findings& findings);
Table renamesTable(const Subject& subject, const Findings& findings, std::size_t most);
/// A column for each variant.
Table contextTable(const Subject& subject, const Findings& findings);
Table problemsTable(std::span<const Problem> problems, std::size_t most);

} // namespace benchlens
