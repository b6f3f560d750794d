#include "models/presentation/tables/group_tables.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/verdict_text.h"

#include <cmath>

namespace benchlens {
namespace {

std::vector<Column> columnsFor(const Comparison& comparison, const Group& first) {
    std::vector<Column> columns;
    for (const Key& key : first.keys)
        columns.push_back({key.name.text()});
    const bool compared = comparison.hasBaseline();
    columns.insert(columns.end(), {{Tr::tr("Variant")},
                                   {Tr::tr("Size"), true, {}, true},
                                   {Tr::tr("Cases"), true},
                                   {compared ? Tr::tr("Matched") : Tr::tr("Measured"), true},
                                   {Tr::tr("Baseline"), true},
                                   {compared ? Tr::tr("Candidate") : aggregateTitle(first.metric), true},
                                   {Tr::tr("Change"), true},
                                   {Tr::tr("Verdict")},
                                   {Tr::tr("Lowest"), true},
                                   {Tr::tr("Median"), true},
                                   {Tr::tr("Highest"), true},
                                   {Tr::tr("Among its cases"), false, {}, true}});
    return columns;
}

} // namespace

Table groupsTable(const Subject& subject, std::vector<Group> groups, std::size_t most, bool spread) {
    if (groups.empty())
        return {};
    const QLocale& locale = subject.locale;
    const bool compared = subject.comparison.hasBaseline();
    const auto restsOn = [&](const Group& group) { return compared ? group.matched : group.measured; };
    const bool allAreWhole =
        std::ranges::all_of(groups, [&](const Group& group) { return restsOn(group) == group.cases.size(); });
    sortWorstFirst(groups);
    const std::size_t shown = std::min(most, groups.size());
    Table table{.columns = columnsFor(subject.comparison, groups.front()), .omitted = groups.size() - shown};
    std::vector<Symbol> keyNames;
    for (const Key& key : groups.front().keys)
        keyNames.push_back(key.name);
    table.title = Tr::tr("Per %1: %2").arg(joined(keyNames), subject.metric.text());
    for (const Group& group : std::span(groups).first(shown)) {
        const auto value = [&](bool wanted, double figure) {
            return wanted ? valueCell(figure, group.metric.unit, locale) : Cell();
        };
        std::vector<Cell>& row = table.rows.emplace_back();
        for (const Key& key : group.keys)
            row.emplace_back(key.value.empty() ? Tr::tr("(none)") : key.value.text());
        // Only a model has one size; other groups may have one by chance.
        row.insert(row.end(),
                   {holds(keyNames, names::variant) ? QString() : subject.candidateName(group.variant),
                    holds(keyNames, names::model) ? sizeCell(group.sizeGb, locale) : Cell(),
                    countCell(group.cases.size(), locale), allAreWhole ? Cell() : countCell(restsOn(group), locale),
                    value(compared, group.baseline), value(true, group.candidate),
                    compared ? changeCell(group.change, group.verdict, locale) : Cell(),
                    compared || group.counts[Verdict::Failed] > 0 ? groupVerdictCell(group, locale) : Cell(),
                    value(spread, group.lowest), value(spread, group.median), value(spread, group.highest),
                    otherMembers(group, locale).join(", ")});
        table.links.push_back({.filter = toQString(Filter::expressionFor(group.keys))});
    }
    table.dropEmptyColumns();
    return table;
}

std::size_t countConcerned(const Comparison& comparison, const Group& group) {
    if (group.matched == group.cases.size())
        return group.matched;
    return static_cast<std::size_t>(std::ranges::count_if(group.cases, [&](CaseIndex index) {
        const ComparedCase& member = comparison[index];
        return member.baselineOutcome == Outcome::Failed || member.candidateOutcome == Outcome::Failed ||
               comparison.find(index, group.metric.name);
    }));
}

Cell groupVerdictCell(const Group& group, const QLocale& locale) {
    const Verdict worst = group.worstVerdict();
    Cell cell = verdictCell(worst);
    if (worst != group.verdict)
        cell.text = verdictSign(worst) + u' ' + verdictCountText(worst, group.counts[worst], locale);
    return cell;
}

QStringList otherMembers(const Group& group, const QLocale& locale) {
    VerdictCounts counts = group.counts;
    if (const Verdict worst = group.worstVerdict(); worst != group.verdict || counts[worst] == group.cases.size())
        counts[worst] = 0;
    return notableCounts(counts, locale);
}

QString groupLabel(const Key& key) {
    return key.value.empty() ? Tr::tr("(no %1)").arg(key.name.text()) : toQString(labelOf({&key, 1}));
}

QString aggregateTitle(const Metric& metric) {
    return metric.addsUp ? Tr::tr("Total") : Tr::tr("Geometric mean");
}

QString casesTitle(const Comparison& comparison) {
    return holds(comparison.matching->keyNames, names::test) ? Tr::tr("Tests") : Tr::tr("Cases");
}

Cell sizeCell(double gigabytes, const QLocale& locale) {
    return std::isnan(gigabytes) ? Cell() : Cell(Tr::tr("%1 GB").arg(locale.toString(gigabytes, 'f', 1)), gigabytes);
}

} // namespace benchlens
