#pragma once

#include "models/analysis/pivot.h"
#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

/// A row for each group, worst first. `spread` adds the lowest, median and highest of the members.
Table groupsTable(const Subject& subject, std::vector<Group> groups, std::size_t most, bool spread);

/// The members that should have a value of the group's metric: all but those that ran and never measure it.
std::size_t countConcerned(const Comparison& comparison, const Group& group);
/// See `Group::worstVerdict`: "✖ 1 failed" where that is a member's.
Cell groupVerdictCell(const Group& group, const QLocale& locale);
/// What that cell leaves unsaid about the members: "2 regressed, 1 added".
QStringList otherMembers(const Group& group, const QLocale& locale);
/// The value of a key that a group was made by, or that its cases lack it.
QString groupLabel(const Key& key);
/// "Total" where the metric adds up, else "Geometric mean".
QString aggregateTitle(const Metric& metric);
/// For what counts cases: "Tests" where they are tests, else "Cases".
QString casesTitle(const Comparison& comparison);
Cell sizeCell(double gigabytes, const QLocale& locale);

} // namespace benchlens
