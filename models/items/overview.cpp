#include "models/items/overview.h"

#include "models/analysis/explain/gate_text.h"
#include "models/analysis/explain/row_text.h"
#include "models/analysis/plots/deltas.h"
#include "models/base/tr.h"
#include "models/items/case_tree.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr std::size_t longList = 10;
constexpr std::size_t shortList = 5;

QString moreText(std::size_t total, std::size_t listed) {
    return total > listed ? Tr::tr("%1 more are in the Models and Tests views.").arg(countContent(total - listed).text)
                          : QString();
}

Keys keysOf(const Comparison& comparison, CaseIndex index) {
    const KeySpan keys = comparison.keysOf(index);
    return {keys.begin(), keys.end()};
}

CellContent nameContent(const Comparison& comparison, CaseIndex index) {
    return {.text = toQString(comparison.nameOf(index))};
}

/// The most changed cases of some verdicts, each by the row that gave it its verdict.
Digest caseDigest(const Shown& shown, const QString& id, const QString& title, std::initializer_list<Verdict> verdicts,
                  std::size_t most) {
    const Selection& selection = *shown.selection;
    const Comparison& comparison = *selection.comparison;
    Digest digest{.id = id, .title = title};

    digest.headings = {{Tr::tr("Case")},
                       {Tr::tr("Metric"), false, {}, true},
                       {Tr::tr("Baseline"), true, {}, comparison.isSingle()},
                       {Tr::tr("Candidate"), true, {}, comparison.isSingle()},
                       {Tr::tr("Change"), true, {}, comparison.isSingle()},
                       {Tr::tr("Verdict")}};
    std::size_t total = 0;
    for (const Verdict verdict : verdicts) {
        if (selection.verdicts.empty() || selection.verdicts.contains(verdict))
            total += selection.counts[verdict];
        // Many of one verdict must not crowd out the next.
        const std::size_t room = digest.lines.size() + shortList > most ? shortList : most - digest.lines.size();
        for (const CaseIndex index : mostChanged(selection, verdict, room)) {
            const Row& row = comparison.worstRow(index);
            const Metric& metric = comparison.metricOf(row);
            if (metric.name != shown.metric)
                digest.headings[1].hiddenByDefault = false;
            CellContent judged = verdictContent(verdict);
            if (wasDegraded(comparison[index]))
                judged.text += QStringLiteral(" ⚠");
            digest.lines.push_back({{nameContent(comparison, index),
                                     {.text = metric.name.text(), .quiet = true},
                                     valueContent(row.estimate.baseline, metric.unit),
                                     valueContent(row.estimate.candidate, metric.unit),
                                     changeContent(row.change(), verdict),
                                     judged},
                                    keysOf(comparison, index)});
        }
    }
    digest.footnote = moreText(total, digest.lines.size());
    return digest;
}

Digest breakdownDigest(const Selection& selection, Symbol metric) {
    const Comparison& comparison = *selection.comparison;
    const Facets facets = facetsOf(comparison);
    const Symbol key = facets.modality.empty() ? facets.model : facets.modality;
    if (key.empty())
        return {};
    std::vector<Group> groups = groupCases(comparison, selection.cases, {&key, 1}, metric);
    // Groups of a case or two would only repeat the lists of cases.
    if (groups.size() < 2 || (groups.size() * 2 > selection.cases.size() && key != names::modality))
        return {};
    sortWorstFirst(groups);

    const bool single = comparison.isSingle();
    Digest digest{.id = "breakdown", .title = Tr::tr("By %1").arg(key.text())};
    digest.headings = {{key.text()},
                       {casesTitle(comparison), true},
                       {Tr::tr("Baseline"), true, {}, single},
                       {single ? Tr::tr("Value") : Tr::tr("Candidate"), true},
                       {Tr::tr("Change"), true, {}, single},
                       {Tr::tr("Verdict"), false, {}, single}};
    for (const Group& group : std::span(groups).first(std::min(longList, groups.size())))
        digest.lines.push_back({{{.text = groupLabel(group)},
                                 countContent(group.cases.size()),
                                 valueContent(group.baseline, group.metric.unit),
                                 valueContent(group.candidate, group.metric.unit),
                                 changeContent(group.change, group.verdict),
                                 groupVerdictContent(group)},
                                {},
                                toQString(Filter::expressionFor(group.keys))});
    digest.footnote = moreText(groups.size(), digest.lines.size());
    return digest;
}

Digest contributionsDigest(const Comparison& comparison, const Summary& summary) {
    Digest digest{.id = "contributions", .title = Tr::tr("What moved the total most")};
    digest.headings = {{Tr::tr("Case")}, {Tr::tr("Difference"), true}};
    for (const Contribution& part : summary.contributions) {
        const QString sign = part.difference < 0 ? QLocale().negativeSign() : QLocale().positiveSign();
        const CellContent difference{
            .text = sign + formatValue(std::abs(part.difference), summary.total.metric.unit, QLocale()),
            .bar = std::abs(part.difference / summary.contributions.front().difference)};
        digest.lines.push_back(
            {{nameContent(comparison, part.caseIndex), difference}, keysOf(comparison, part.caseIndex)});
    }
    return digest;
}

Digest largestDigest(const Selection& selection, Symbol metric) {
    const Comparison& comparison = *selection.comparison;
    const DeltaPlot plot = deltaPlot(selection, metric);
    Digest digest{.id = "largest", .title = Tr::tr("Highest %1").arg(metric.text())};
    digest.headings = {{Tr::tr("Case")}, {Tr::tr("Value"), true}};
    double longest = 0;
    for (const auto& [row, length] : plot.entries) {
        if (digest.lines.size() == longList)
            break;
        if (std::isnan(length))
            continue;
        longest = std::max(longest, length);
        CellContent value = valueContent(row->estimate.candidate, comparison.metricOf(*row).unit);
        value.bar = length > 0 ? length / longest : 0;
        digest.lines.push_back({{nameContent(comparison, row->caseIndex), value}, keysOf(comparison, row->caseIndex)});
    }
    digest.footnote = moreText(plot.barCount, digest.lines.size());
    return digest;
}

Digest contextDigest(const Comparison& comparison, const Summary& summary) {
    Digest digest{.id = "context", .title = Tr::tr("Context")};
    const bool oneRun = comparison.isSingle() || comparison.carriedBaseline;
    digest.headings = {
        {Tr::tr("Setting")}, {Tr::tr("Baseline"), false, {}, oneRun}, {oneRun ? Tr::tr("Value") : Tr::tr("Candidate")}};
    for (const ContextEntry& entry : summary.context) {
        const auto side = [&](const QString& text) {
            return CellContent{.text = text,
                               .verdict = entry.doubtful ? std::optional(Verdict::Inconclusive) : std::nullopt,
                               .quiet = !entry.differs && !oneRun};
        };
        const QString mark = entry.doubtful ? QStringLiteral(" ⚠") : QString();
        digest.lines.push_back({{side(entry.name.text() + mark), side(entry.baseline), side(entry.candidate)}});
    }
    return digest;
}

/// Also keeps the headline from looking well while another candidate is not.
void wordCandidates(Overview& overview, const Shown& shown) {
    QStringList failing;
    Digest digest{.id = "candidates", .title = Tr::tr("Candidates")};
    digest.headings = {{Tr::tr("Candidate")}, {Tr::tr("Change"), true}, {Tr::tr("Verdict")}};
    const auto add = [&](const Summary& summary) {
        const QString& label = shown.candidateLabels[std::ssize(digest.lines)];
        const Verdict verdict = verdictOfGate(summary.gate);
        if (summary.gate.answer != Answer::Passed && &summary != &overview.summary) {
            failing << label;
            overview.tone = std::min(*overview.tone, verdict);
        }
        digest.lines.push_back({{{.text = label},
                                 changeContent(summary.total.change, summary.total.verdict),
                                 {.text = verdictSign(verdict) + ' ' + summary.headline, .verdict = verdict}}});
    };
    add(overview.summary);
    for (const OtherCandidate& other : shown.otherCandidates)
        add(summarize(select(other.comparison, shown.selection->filter), shown.metric, QLocale()));
    overview.digests[Overview::Candidates] = std::move(digest);
    if (!failing.isEmpty())
        overview.gateText +=
            ' ' + Tr::tr("Other candidates that would not pass: %1.").arg(QLocale().createSeparatedList(failing));
}

void wordTotal(Overview& overview, const Comparison& comparison, Symbol metric) {
    const Group& total = overview.summary.total;
    const auto value = [&](double figure) { return valueContent(figure, total.metric.unit).text; };
    overview.figureTitle =
        (total.metric.addsUp ? Tr::tr("Total %1") : Tr::tr("Geometric mean of %1")).arg(metric.text());
    if (comparison.isSingle()) {
        if (std::isfinite(total.candidate))
            overview.figure.text = value(total.candidate);
    } else if (std::isfinite(total.change)) {
        overview.figure = changeContent(total.change, total.verdict);
        const QString cases = counted(total.matched, Tr::tr("%1 matched case"), Tr::tr("%1 matched cases"));
        overview.figureDetail =
            std::isfinite(total.baseline)
                ? QStringLiteral("%1 → %2 · %3").arg(value(total.baseline), value(total.candidate), cases)
                : cases;
    }
}

void wordOffers(Overview& overview, const Comparison& comparison) {
    const Summary& summary = overview.summary;
    if (!summary.renames.empty()) {
        const Aliases::ValueAlias& alias = summary.renames.front().alias;
        overview.renameText = Tr::tr("“%1” and “%2” look like one %3, renamed.")
                                  .arg(alias.from.text(), alias.to.text(), alias.key.text());
        if (summary.renames.size() > 1)
            overview.renameText +=
                ' ' + Tr::tr("In all, %1 removed cases look renamed.").arg(countContent(summary.renames.size()).text);
    }
    const Doubt* moved = summary.gate.doubt(Doubt::Cause::UnknownMoved);
    const Doubt* unjudged = summary.gate.doubt(Doubt::Cause::NothingJudged);
    if (moved)
        overview.metricInQuestion = comparison.metricOf(*moved->example).name;
    else if (unjudged && !unjudged->metrics.empty())
        overview.metricInQuestion = unjudged->metrics.front();
    if (!summary.keysToSetAside.empty())
        overview.setAsideText = overview.summary.warnings.takeFirst();

    QStringList keyFields;
    QStringList metricFields;
    for (const FieldUse& use : comparison.candidate.front()->fieldUses) {
        if (use.role == FieldRole::Key)
            keyFields << toQString(use.field);
        else if (use.role == FieldRole::Metric)
            metricFields << toQString(use.field);
    }
    const auto brief = [](const QStringList& fields) {
        constexpr qsizetype most = 6;
        return fields.isEmpty() ? Tr::tr("none")
                                : fields.mid(0, most).join(QStringLiteral(", ")) +
                                      (fields.size() > most ? QStringLiteral(", …") : QString());
    };
    if (!metricFields.isEmpty())
        overview.inferredText = Tr::tr("This file is in no standard format. Fields taken as keys: %1. As metrics: %2.")
                                    .arg(brief(keyFields), brief(metricFields));
}

} // namespace

Verdict verdictOfGate(const Gate& gate) {
    return gate.answer == Answer::Passed   ? Verdict::Fixed
           : gate.answer == Answer::Failed ? Verdict::Failed
                                           : Verdict::Inconclusive;
}

Overview makeOverview(const Shown& shown) {
    const Selection& selection = *shown.selection;
    const Comparison& comparison = *selection.comparison;
    Overview overview{.summary = summarize(selection, shown.metric, QLocale())};
    wordTotal(overview, comparison, shown.metric);
    wordOffers(overview, comparison);

    auto& digests = overview.digests;
    digests[Overview::Breakdown] = breakdownDigest(selection, shown.metric);
    digests[Overview::Context] = contextDigest(comparison, overview.summary);
    if (comparison.isSingle()) {
        if (selection.counts[Verdict::Failed] > 0)
            overview.tone = Verdict::Failed;
        digests[Overview::Worst] = caseDigest(shown, "worst", Tr::tr("Failures"), {Verdict::Failed}, longList);
        digests[Overview::Largest] = largestDigest(selection, shown.metric);
        return overview;
    }

    overview.tone = verdictOfGate(overview.summary.gate);
    overview.gateText =
        answerOutlook(overview.summary.gate.answer) + ' ' + judgedText(overview.summary.gate, QLocale());
    if (!selection.filter.empty())
        overview.gateText += ' ' + Tr::tr("That counts only the cases that pass the filter.");
    if (!shown.otherCandidates.empty())
        wordCandidates(overview, shown);
    const QString worst = selection.counts[Verdict::Failed] == 0      ? Tr::tr("Worst regressions")
                          : selection.counts[Verdict::Regressed] == 0 ? Tr::tr("Failures")
                                                                      : Tr::tr("Failures and worst regressions");
    digests[Overview::Worst] = caseDigest(shown, "worst", worst, {Verdict::Failed, Verdict::Regressed}, longList);
    digests[Overview::Doubtful] =
        caseDigest(shown, "doubtful", Tr::tr("Too noisy to tell"), {Verdict::Inconclusive}, shortList);
    digests[Overview::Improved] =
        caseDigest(shown, "improved", Tr::tr("Improvements"), {Verdict::Improved, Verdict::Fixed}, shortList);
    digests[Overview::Changed] = caseDigest(shown, "changed", Tr::tr("Removed, added or still failing"),
                                            {Verdict::Removed, Verdict::StillFailing, Verdict::Added}, shortList);
    digests[Overview::Contributions] = contributionsDigest(comparison, overview.summary);
    return overview;
}

} // namespace benchlens
