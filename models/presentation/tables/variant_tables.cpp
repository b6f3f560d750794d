#include "models/presentation/tables/variant_tables.h"

#include "models/analysis/ranking.h"
#include "models/base/tr.h"
#include "models/presentation/tables/group_tables.h"
#include "models/presentation/tables/matrix.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/verdict_text.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// Best first, and those without a rank last.
std::vector<Standing> standingsOf(const Comparison& comparison, const Findings& findings) {
    std::vector<const Group*> groups;
    groups.reserve(findings.totals.size());
    for (const Group& total : findings.totals)
        groups.push_back(&total);
    std::vector<Standing> standings = rankVariants(comparison, groups);
    std::ranges::stable_sort(standings, {},
                             [](const Standing& standing) { return std::pair(standing.rank == 0, standing.rank); });
    return standings;
}

QString winsText(const Wins& wins, const QLocale& locale) {
    QStringList phrases;
    if (wins.alone > 0)
        phrases << Tr::tr("best in %1 of %2 cases")
                       .arg(locale.toString(qulonglong{wins.alone}), locale.toString(qulonglong{wins.outOf}));
    if (wins.only)
        phrases << Tr::tr("%1 only").arg(groupLabel(*wins.only));
    if (wins.tied > 0)
        phrases << (wins.alone > 0 ? Tr::tr("tied in %1") : Tr::tr("tied for best in %1"))
                       .arg(locale.toString(qulonglong{wins.tied}));
    return phrases.join(Tr::tr("; "));
}

} // namespace

Table rankingTable(const Subject& subject, const Findings& findings) {
    const Comparison& comparison = subject.comparison;
    if (!comparison.hasSeveralCandidates() || findings.totals.empty())
        return {};
    const QLocale& locale = subject.locale;
    const Metric& metric = findings.totals.front().metric;
    const std::vector<Standing> standings = standingsOf(comparison, findings);
    const std::vector<Wins> wins = countWins(subject.selection, subject.metric);
    const bool anyIsPartial = std::ranges::any_of(
        findings.totals, [&](const Group& total) { return total.matched < countConcerned(comparison, total); });
    Table table{.columns = {{Tr::tr("Variant")},
                            {Tr::tr("Rank"), true},
                            {aggregateTitle(metric), true},
                            {Tr::tr("Change"), true},
                            {Tr::tr("Matched"), true},
                            {Tr::tr("Where it wins")},
                            {.title = Tr::tr("Cases, on all metrics"), .dispensable = true}},
                .title = Tr::tr("Ranking by %1").arg(subject.metric.text())};
    for (const Standing& standing : standings) {
        const auto total = std::ranges::find(findings.totals, standing.variant, &Group::variant);
        const bool isCandidate = total != findings.totals.end();
        const bool isTied = std::ranges::count(standings, standing.rank, &Standing::rank) > 1;
        const Cell rank((isTied ? QStringLiteral("=") : QString()) + locale.toString(standing.rank), standing.rank);
        Cell cases = quietCell(standing.variant == VariantId{} ? Tr::tr("the baseline") : QString());
        if (isCandidate)
            cases = Cell(notableCounts(total->counts, locale).join(", "), noValue,
                         isAlarming(total->worstVerdict()) ? std::optional(total->worstVerdict()) : std::nullopt);
        table.rows.push_back({variantLabel(comparison, standing.variant), standing.rank > 0 ? rank : Cell(),
                              valueCell(standing.value, metric.unit, locale),
                              isCandidate ? changeCell(total->change, total->verdict, locale) : Cell(),
                              isCandidate && anyIsPartial ? countCell(total->matched, locale) : Cell(),
                              winsText(wins[indexOf(standing.variant)], locale), cases});
    }
    table.dropEmptyColumns();
    if (anyIsPartial)
        table.note =
            Tr::tr("The values rest on different cases. Ranks compare any two variants on those that both have.");
    return table;
}

Table variantMetricsTable(const Subject& subject, std::size_t most) {
    if (!subject.comparison.hasSeveralCandidates())
        return {};
    Table table =
        makeMatrix(subject, {{names::metric}, {names::variant}, CellFigure::ValueAndChange}, most, mostVariants).table;

    table.columns.front().title = Tr::tr("Metric");
    return table.rows.size() > 1 ? table : Table();
}

QString bestVariantText(const Subject& subject, const Findings& findings) {
    if (!subject.comparison.hasSeveralCandidates())
        return {};
    QStringList best;
    std::size_t lost = 0;
    for (const Standing& standing : standingsOf(subject.comparison, findings)) {
        if (standing.rank != 1)
            continue;
        best << subject.comparison[standing.variant].name.text();
        if (const auto total = std::ranges::find(findings.totals, standing.variant, &Group::variant);
            total != findings.totals.end())
            lost += total->lostCases();
    }
    // Variants that each lack other cases can beat one another in a circle.
    if (best.isEmpty())
        return {};
    const QString metric = subject.metric.text();
    const QString sentence = best.size() == 1 ? Tr::tr("%1 is best in %2.").arg(best.front(), metric)
                                              : Tr::tr("Tied for best in %1: %2.").arg(metric, best.join(", "));
    return lost == 0 ? sentence
                     : sentence + u' ' +
                           counted(lost, Tr::tr("That leaves out %1 failed or missing case."),
                                   Tr::tr("That leaves out %1 failed or missing cases."));
}

} // namespace benchlens
