#include "models/presentation/overview.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/tables/case_tables.h"
#include "models/presentation/tables/finding_tables.h"
#include "models/presentation/tables/group_tables.h"
#include "models/presentation/tables/variant_tables.h"
#include "models/presentation/words/gate_text.h"
#include "models/presentation/words/method_text.h"
#include "models/presentation/words/verdict_text.h"

#include <cmath>

namespace benchlens {
namespace {

constexpr std::size_t longList = 10;
constexpr std::size_t shortList = 5;

Table listOf(const Subject& subject, const QString& title, std::initializer_list<Verdict> verdicts, std::size_t most) {
    Table table = casesTable(subject, verdicts, most, Detail::Brief);
    table.title = title;
    return table;
}

Table breakdownTable(const Subject& subject) {
    const Facets facets = facetsOf(subject.comparison);
    const Symbol key = facets.modality.empty() ? facets.model : facets.modality;
    if (key.empty() || subject.comparison.hasSeveralCandidates())
        return {};
    std::vector<Group> groups = groupCases(subject.comparison, subject.selection.cases, {&key, 1}, subject.metric);
    // Groups of a case or two would only repeat the lists of cases.
    if (groups.size() < 2 || (groups.size() * 2 > subject.selection.cases.size() && key != names::modality))
        return {};
    return groupsTable(subject, std::move(groups), longList, false);
}

void wordTotal(Overview& overview, const Subject& subject) {
    if (overview.summary.findings.totals.empty() || subject.comparison.hasSeveralCandidates())
        return;
    const Group& total = overview.summary.findings.totals.front();
    const auto value = [&](double figure) { return valueCell(figure, total.metric.unit, subject.locale).text; };
    overview.figureTitle =
        (total.metric.addsUp ? Tr::tr("Total %1") : Tr::tr("Geometric mean of %1")).arg(subject.metric.text());
    if (!subject.comparison.hasBaseline()) {
        if (std::isfinite(total.candidate))
            overview.figure.text = value(total.candidate);
    } else if (std::isfinite(total.change)) {
        overview.figure = changeCell(total.change, total.verdict, subject.locale);
        const QString cases = counted(total.matched, Tr::tr("%1 matched case"), Tr::tr("%1 matched cases"));
        overview.figureDetail =
            std::isfinite(total.baseline)
                ? QStringLiteral("%1 → %2 · %3").arg(value(total.baseline), value(total.candidate), cases)
                : cases;
    }
}

void setTone(Overview& overview, Verdict tone) {
    overview.tone = tone;
    overview.sign = verdictSign(tone);
}

void wordAnswer(Overview& overview, const Subject& subject, bool isBaselineGuessed) {
    const Comparison& comparison = subject.comparison;
    const Findings& findings = overview.summary.findings;
    const QString best = bestVariantText(subject, findings);
    QStringList sentences;
    if (!best.isEmpty())
        sentences << std::exchange(overview.headline, best);
    if (!best.isEmpty() && isBaselineGuessed) {
        overview.sign = QStringLiteral("★");
        overview.summary.remarks.clear();
        sentences = {Tr::tr("Changes are measured against %1. Choose another baseline in Inputs.")
                         .arg(comparison.variants.front().name.text())};
    } else {
        const Answer answer = findings.gate.answer;
        setTone(overview, answer == Answer::Passed   ? Verdict::Improved
                          : answer == Answer::Failed ? Verdict::Failed
                                                     : Verdict::Inconclusive);
        sentences << answerOutlook(answer) << judgedText(findings.gate, subject.locale);
        if (const auto& assumed = comparison.matching->keysTiedToVariant;
            comparison.options.areAlternatives && !assumed.empty())
            sentences << Tr::tr("That check needs --ignore-key %1.").arg(joined(assumed).remove(u' '));
    }
    if (!subject.selection.filter.empty())
        sentences << Tr::tr("That counts only the cases that pass the filter.");
    overview.gateText = sentences.join(u' ');
}

void wordOffers(Overview& overview, const Comparison& comparison) {
    const Findings& findings = overview.summary.findings;
    if (!findings.renames.empty()) {
        const Aliases::ValueAlias& alias = findings.renames.front().alias;
        overview.renameText = Tr::tr("“%1” and “%2” look like one %3, renamed.")
                                  .arg(alias.from.text(), alias.to.text(), alias.key.text());
        if (findings.renames.size() > 1)
            overview.renameText +=
                ' ' + Tr::tr("In all, %1 removed cases look renamed.").arg(QString::number(findings.renames.size()));
    }
    const Doubt* moved = findings.gate.doubt(Doubt::Cause::UnknownMoved);
    const Doubt* unjudged = findings.gate.doubt(Doubt::Cause::NothingJudged);
    if (moved)
        overview.metricInQuestion = comparison.metricOf(*moved->example).name;
    else if (unjudged && !unjudged->metrics.empty())
        overview.metricInQuestion = unjudged->metrics.front();
    if (findings.mismatch && !findings.mismatch->keysToIgnore.empty())
        overview.ignoreKeysText = overview.summary.warnings.takeFirst();

    if (const RunPtr run = comparison.inferredRun())
        overview.inferredText = inferenceText(*run, 4);
}

} // namespace

Overview makeOverview(const Subject& subject, bool isBaselineGuessed) {
    const Selection& selection = subject.selection;
    Overview overview{.summary = summarize(selection, subject.metric, subject.locale)};
    const Findings& findings = overview.summary.findings;
    overview.headline = overview.summary.headline;
    wordTotal(overview, subject);
    wordOffers(overview, subject.comparison);

    auto& tables = overview.tables;
    tables[Overview::Breakdown] = breakdownTable(subject);
    tables[Overview::Context] = contextTable(subject, findings);
    const QString worst = selection.counts[Verdict::Failed] == 0      ? Tr::tr("Worst regressions")
                          : selection.counts[Verdict::Regressed] == 0 ? Tr::tr("Failures")
                                                                      : Tr::tr("Failures and worst regressions");
    tables[Overview::Worst] = listOf(subject, worst, {Verdict::Failed, Verdict::Regressed}, longList);
    if (!subject.comparison.hasBaseline()) {
        if (selection.counts[Verdict::Failed] > 0)
            setTone(overview, Verdict::Failed);
        tables[Overview::Largest] = largestTable(subject, longList);
        return overview;
    }

    wordAnswer(overview, subject, isBaselineGuessed);
    tables[Overview::Ranking] = rankingTable(subject, findings);
    tables[Overview::VariantMetrics] = variantMetricsTable(subject, longList);
    tables[Overview::Doubtful] = findings.gate.unconfirmedCases > 0
                                     ? listOf(subject, Tr::tr("Unconfirmed changes"), {Verdict::Inconclusive}, longList)
                                     : listOf(subject, Tr::tr("Inconclusive"), {Verdict::Inconclusive}, shortList);
    tables[Overview::Improved] =
        listOf(subject, Tr::tr("Improvements"), {Verdict::Improved, Verdict::Fixed}, shortList);
    tables[Overview::Changed] = listOf(subject, Tr::tr("Removed, added or still failing"),
                                       {Verdict::Removed, Verdict::StillFailing, Verdict::Added}, shortList);
    tables[Overview::Contributions] = contributionsTable(subject, findings);
    return overview;
}

} // namespace benchlens
