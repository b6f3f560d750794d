#pragma once

#include "models/analysis/explain/summary.h"
#include "views/reports/subject.h"

// The tables of a report. Each formats at most `most` rows, and counts the rest as omitted.

namespace benchlens {

using RowList = std::vector<const Row*>;

/// The selection's rows, by verdict. A case that failed, came or went as a whole gives just one.
std::unordered_map<Verdict, RowList> rowsByVerdict(const ReportSubject& subject);
/// Rows of one verdict, the most changed first. `roomy` adds the columns that a terminal has no room for.
Table comparedRowsTable(const ReportSubject& subject, RowList rows, std::size_t most, bool roomy);
/// Rows of a single side, in their order.
Table singleRowsTable(const ReportSubject& subject, RowList rows, std::size_t most);

/// Worst first. `spread` adds the lowest, median and highest of the members.
Table groupsTable(const ReportSubject& subject, std::vector<Group> groups, std::size_t most, bool spread);

/// The first candidate, then the others under the same filters.
std::vector<Selection> candidateSelections(const ReportSubject& subject);
/// A row for each candidate, with its total and its headline.
Table candidatesTable(const ReportSubject& subject, std::span<const Selection> selections);
/// A column for each candidate, and a row for each case in which any of them changed, worst first.
Table sideBySideTable(const ReportSubject& subject, std::span<const Selection> selections, std::size_t most);

Table notesTable(const ReportSubject& subject);
Table contributionsTable(const ReportSubject& subject, const Summary& summary);
Table renamesTable(const ReportSubject& subject, const Summary& summary, std::size_t most);
Table contextTable(const ReportSubject& subject, const Summary& summary);
Table problemsTable(std::span<const Problem> problems, std::size_t most);

/// "Total" where the metric adds up, else "Geometric mean".
QString aggregateTitle(const Metric& metric);

} // namespace benchlens
