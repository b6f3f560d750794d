#include "models/presentation/tables/finding_tables.h"

#include "models/base/tr.h"
#include "models/presentation/tables/case_tables.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/finding_text.h"
#include "models/run/units.h"

#include <cmath>

namespace benchlens {

Table contributionsTable(const Subject& subject, const Findings& findings) {
    // With several candidates there are several totals, and the ranking says more.
    if (findings.contributions.size() < 2 || subject.comparison.hasSeveralCandidates())
        return {};
    const QLocale& locale = subject.locale;
    Table table{.columns = {{Tr::tr("Case")}, {Tr::tr("Difference"), true}},
                .title = Tr::tr("Largest parts of the change in total %1").arg(subject.metric.text())};
    for (const Contribution& part : findings.contributions) {
        Cell difference = valueCell(part.difference, findings.totals.front().metric.unit, locale);
        difference.text.prepend(part.difference > 0 ? locale.positiveSign() : QString());
        difference.bar = std::abs(part.difference / findings.contributions.front().difference);
        table.rows.push_back({subject.label(part.caseIndex), difference});
        table.links.push_back(linkTo(subject.comparison, part.caseIndex));
    }
    return table;
}

Table renamesTable(const Subject& subject, const Findings& findings, std::size_t most) {
    const std::size_t shown = std::min(most, findings.renames.size());
    Table table{.columns = {{Tr::tr("Removed")}, {Tr::tr("Added")}, {Tr::tr("Key that differs")}},
                .omitted = findings.renames.size() - shown,
                .title = Tr::tr("Possible renames (an alias in the rules pairs them)")};
    for (const Rename& rename : std::span(findings.renames).first(shown))
        table.rows.push_back({subject.label(rename.removed), subject.label(rename.added), rename.alias.key.text()});
    return table;
}

Table contextTable(const Subject& subject, const Findings& findings) {
    const Comparison& comparison = subject.comparison;
    Table table{.columns = {{Tr::tr("Setting")}}, .title = Tr::tr("Context")};
    for (const Variant& variant : comparison.variants)
        table.columns.push_back({comparison.hasSeveralCandidates() ? variant.name.text()
                                 : !comparison.hasBaseline()
                                     ? Tr::tr("Value")
                                     : sideName(table.columns.size() == 1 ? Side::Baseline : Side::Candidate)});
    table.columns.push_back({Tr::tr("Remark"), false, {}, true});
    for (const ContextEntry& entry : findings.context) {
        std::vector<Cell>& row =
            table.rows.emplace_back(1, entry.name.text() + (entry.doubtful ? QStringLiteral(" ⚠") : QString()));
        for (const std::vector<Symbol>& values : entry.values)
            row.emplace_back(valuesText(values));
        row.emplace_back(entry.doubtful  ? Tr::tr("makes the comparison doubtful")
                         : entry.differs ? Tr::tr("differs")
                                         : QString());
        for (Cell& cell : row) {
            cell.verdict = entry.doubtful ? std::optional(Verdict::Inconclusive) : std::nullopt;
            cell.quiet = !entry.differs && comparison.hasBaseline();
        }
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
