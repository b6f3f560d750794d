#pragma once

#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

/// Brief tables leave out the interval, the evidence and the rule.
enum class Detail : std::uint8_t { Brief, Full };

/// A row for each case of these verdicts, in their order, by the metric that gave it its verdict. The most changed come
/// first. Beyond `most` rows, each further verdict still gets a few.
Table casesTable(const Subject& subject, std::span<const Verdict> verdicts, std::size_t most, Detail detail);
/// A row for each case and metric of one verdict. A case that failed, came or went as a whole has just one.
Table rowsTable(const Subject& subject, Verdict verdict, std::size_t most, Detail detail);
/// The cases of a group, worst first. Its keys may name a `variant` and a `metric`; the baseline stands for all
/// candidates.
Table membersTable(const Subject& subject, KeySpan keys, std::size_t most);
/// The largest values of a variant alone.
Table largestTable(const Subject& subject, std::size_t most);
Table notesTable(const Subject& subject);

/// One case's rows, baseline beside candidate. Parts are marked as such.
Table metricsTable(const Comparison& comparison, std::span<const Row* const> rows, const QLocale& locale);
/// One case's keys, then its attributes; one that differs between the sides shows both values.
Table keysTable(const Comparison& comparison, CaseIndex index);

/// Its verdict, with a mark if the machine was degraded. For a variant alone, its outcome unless it passed.
Cell caseVerdictCell(const Comparison& comparison, CaseIndex index, const Row& row);
Link linkTo(const Comparison& comparison, CaseIndex index);

} // namespace benchlens
