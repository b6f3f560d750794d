#include "models/base/tr.h"
#include "models/run/units.h"
#include "views/reports/tables.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

struct ChangedCase {
    Verdict verdict;
    double size;
    std::size_t candidate;
    CaseIndex index;
};

/// Worst first, and each case once: by the candidate that did worst in it.
std::vector<ChangedCase> changedCases(std::span<const Selection> selections) {
    std::vector<ChangedCase> all;
    for (std::size_t candidate = 0; candidate < selections.size(); ++candidate) {
        const Comparison& comparison = *selections[candidate].comparison;
        for (const CaseIndex index : selections[candidate].cases)
            if (const Verdict verdict = comparison[index].verdict;
                verdict != Verdict::Unchanged && verdict != Verdict::Unjudged)
                all.push_back({verdict, std::abs(severity(comparison, comparison.worstRow(index))), candidate, index});
    }
    std::stable_sort(all.begin(), all.end(), [](const ChangedCase& left, const ChangedCase& right) {
        return std::pair(left.verdict, -left.size) < std::pair(right.verdict, -right.size);
    });

    KeyTable listed;
    std::vector<ChangedCase> once;
    for (const ChangedCase& changed : all)
        if (listed.insert(selections[changed.candidate].comparison->keysOf(changed.index)).isNew)
            once.push_back(changed);
    return once;
}

/// The change in `metric`, unless the case's verdict comes from another, which is then named.
Cell candidateCell(const Comparison& comparison, KeySpan keys, Symbol metric) {
    const std::optional<CaseIndex> index = comparison.findCase(keys);
    if (!index)
        return {};
    const Row& row = comparison.tellingRow(*index, metric);
    Cell cell = verdictCell(row.verdict);
    if (std::isnan(row.change()))
        return cell;
    cell.text += u' ' + formatChange(row.change());
    if (const Symbol name = comparison.metricOf(row).name; name != metric)
        cell.text += QStringLiteral(" (%1)").arg(name.text());
    return cell;
}

} // namespace

std::vector<Selection> candidateSelections(const ReportSubject& subject) {
    std::vector<Selection> selections{subject.selection};
    for (const ComparisonPtr& other : subject.options.otherCandidates)
        selections.push_back(select(other, subject.selection.filter, subject.selection.verdicts));
    return selections;
}

Table candidatesTable(const ReportSubject& subject, std::span<const Selection> selections) {
    Table table{.columns = {{Tr::tr("Candidate")}, {Tr::tr("Change"), true}, {Tr::tr("Verdict")}}};
    const QStringList labels = subject.candidateLabels();
    for (const Selection& selection : selections) {
        const Summary summary = summarize(selection, subject.metric);
        const Tone tone = summary.gate.answer == Answer::Passed   ? Tone::Plain
                          : summary.gate.answer == Answer::Failed ? Tone::Bad
                                                                  : Tone::Warning;
        table.rows.push_back(
            {labels[std::ssize(table.rows)], changeCell(summary.total.change, toneOf(summary.total.verdict)),
             Cell((QStringList(summary.headline) + summary.doubts + summary.warnings).join(u' '), noValue, tone)});
    }
    return table;
}

Table sideBySideTable(const ReportSubject& subject, std::span<const Selection> selections, std::size_t most) {
    const std::vector<ChangedCase> cases = changedCases(selections);
    const std::size_t shown = std::min(most, cases.size());
    Table table{.columns = {{Tr::tr("Case")}}, .omitted = cases.size() - shown};
    for (const QString& label : subject.candidateLabels())
        table.columns.push_back({label});
    std::vector<ReportSubject> subjects;
    subjects.reserve(selections.size());
    for (const Selection& selection : selections)
        subjects.emplace_back(selection, subject.options);
    for (const ChangedCase& changed : std::span(cases).first(shown)) {
        const ReportSubject& owner = subjects[changed.candidate];
        std::vector<Cell>& row = table.rows.emplace_back(1, owner.label(changed.index));
        for (const Selection& selection : selections)
            row.push_back(candidateCell(*selection.comparison, owner.comparison.keysOf(changed.index), subject.metric));
    }
    return table;
}

} // namespace benchlens
