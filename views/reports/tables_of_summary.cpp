#include "models/base/tr.h"
#include "models/run/units.h"
#include "views/reports/tables.h"

#include <algorithm>

namespace benchlens {

Table notesTable(const ReportSubject& subject) {
    const Comparison& comparison = subject.comparison;
    Table table{.columns = {{Tr::tr("Case")}, {Tr::tr("Verdict")}, {Tr::tr("Note")}}};
    if (subject.options.notes.empty())
        return table;
    for (const CaseIndex index : subject.selection.cases)
        if (const QString note = subject.note(index); !note.isEmpty())
            table.rows.push_back(
                {subject.label(index), comparison.isSingle() ? Cell() : verdictCell(comparison[index].verdict), note});
    table.dropEmptyColumns();
    return table;
}

Table contributionsTable(const ReportSubject& subject, const Summary& summary) {
    Table table{.columns = {{Tr::tr("Case")}, {Tr::tr("Difference"), true}}};
    for (const Contribution& contribution : summary.contributions) {
        const QString sign = contribution.difference > 0 ? "+" : "";
        table.rows.push_back(
            {subject.label(contribution.caseIndex),
             Cell(sign + formatValue(contribution.difference, summary.total.metric.unit), contribution.difference)});
    }
    return table;
}

Table renamesTable(const ReportSubject& subject, const Summary& summary, std::size_t most) {
    const std::size_t shown = std::min(most, summary.renames.size());
    Table table{.columns = {{Tr::tr("Removed")}, {Tr::tr("Added")}, {Tr::tr("Key that differs")}},
                .omitted = summary.renames.size() - shown};
    for (const Rename& rename : std::span(summary.renames).first(shown))
        table.rows.push_back({subject.label(rename.removed), subject.label(rename.added), rename.alias.key.text()});
    return table;
}

Table contextTable(const ReportSubject& subject, const Summary& summary) {
    const bool oneSide = subject.comparison.isSingle() || subject.comparison.carriedBaseline;
    Table table{.columns = {{Tr::tr("Name")},
                            {Tr::tr("Baseline")},
                            {oneSide ? Tr::tr("Value") : Tr::tr("Candidate")},
                            {Tr::tr("Remark")}}};
    for (const ContextEntry& entry : summary.context) {
        Cell remark;
        if (entry.doubtful)
            remark = Cell(Tr::tr("makes the comparison doubtful"), noValue, Tone::Warning);
        else if (entry.differs && !oneSide)
            remark = Tr::tr("differs");
        table.rows.push_back({entry.name.text(), oneSide ? QString() : entry.baseline, entry.candidate, remark});
    }
    table.dropEmptyColumns();
    return table;
}

Table problemsTable(std::span<const Problem> problems, std::size_t most) {
    const std::size_t shown = std::min(most, problems.size());
    Table table{.columns = {{Tr::tr("File")}, {Tr::tr("Line"), true}, {Tr::tr("Cause")}},
                .omitted = problems.size() - shown};
    for (const Problem& problem : problems.first(shown))
        table.rows.push_back(
            {toQString(problem.file), problem.line > 0 ? countCell(problem.line) : Cell(), problem.message});
    table.dropEmptyColumns();
    return table;
}

} // namespace benchlens
