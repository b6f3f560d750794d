#include "models/presentation/words/summary.h"

#include "models/base/tr.h"
#include "models/presentation/words/finding_text.h"
#include "models/presentation/words/gate_text.h"
#include "models/presentation/words/method_text.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/verdict_text.h"

namespace benchlens {
namespace {

QString sentenceOf(const QStringList& phrases) {
    return Tr::tr("%1.", "a sentence").arg(phrases.join(Tr::tr("; ")));
}

QString singleHeadline(const Selection& selection, const QLocale& locale) {
    std::uint32_t skipped = 0;
    for (const CaseIndex index : selection.cases)
        skipped += (*selection.comparison)[index].candidateOutcome == Outcome::Skipped ? 1 : 0;
    QStringList phrases{counted(selection.cases.size(), Tr::tr("%1 case"), Tr::tr("%1 cases"))};
    if (const std::uint32_t failed = selection.counts[Verdict::Failed]; failed > 0)
        phrases << verdictCountText(Verdict::Failed, failed, locale);
    if (skipped > 0)
        phrases << Tr::tr("%1 skipped").arg(locale.toString(skipped));
    return sentenceOf(phrases);
}

QString candidatesHeadline(const Comparison& comparison, const Gate& gate, const QLocale& locale) {
    constexpr qsizetype mostNamed = 3;
    QStringList phrases;
    for (const Gate& own : gate.parts)
        if (own.answer == Answer::Failed)
            phrases << Tr::tr("%1: %2").arg(comparison[own.candidate].name.text(),
                                            notableCounts(own.failing, locale).join(", "));
    if (phrases.size() <= mostNamed)
        return sentenceOf(phrases);
    return Tr::tr("%1 of %2 candidates are worse than %3 in some cases.")
        .arg(QString::number(phrases.size()), QString::number(gate.parts.size()),
             comparison.variants.front().name.text());
}

/// The cases of this verdict that moved no further than others scatter.
std::uint32_t countUnconfirmed(const Selection& selection, Verdict verdict) {
    if (verdict != Verdict::Improved && verdict != Verdict::Inconclusive)
        return 0;
    const Comparison& comparison = *selection.comparison;
    return static_cast<std::uint32_t>(std::ranges::count_if(selection.cases, [&](CaseIndex index) {
        return comparison[index].verdict == verdict && isWithinScatter(comparison.worstRow(index));
    }));
}

QString headlineOf(const Selection& selection, const Findings& findings, const QLocale& locale) {
    if (selection.cases.empty() && !selection.filter.empty())
        return Tr::tr("No case matches the filter.");
    if (!selection.comparison->hasBaseline())
        return singleHeadline(selection, locale);

    if (selection.comparison->hasSeveralCandidates() && findings.gate.answer == Answer::Failed)
        return candidatesHeadline(*selection.comparison, findings.gate, locale);
    QStringList phrases;
    if (findings.gate.answer == Answer::NoAnswer)
        phrases << Tr::tr("No answer");
    else if (findings.gate.answer == Answer::Passed && selection.counts[Verdict::Regressed] == 0)
        phrases << (selection.counts[Verdict::Inconclusive] > 0 ? Tr::tr("No clear regressions")
                                                                : Tr::tr("No regressions"));
    for (const Verdict verdict : allVerdicts) {
        const std::uint32_t count = selection.counts[verdict];
        const bool uneventful = verdict == Verdict::Unchanged || verdict == Verdict::Unjudged;
        if (count == 0 || (uneventful && findings.gate.answer == Answer::Failed))
            continue;
        if (const std::uint32_t unconfirmed = countUnconfirmed(selection, verdict); unconfirmed > 0) {
            phrases << (verdict == Verdict::Improved ? Tr::tr("%1 faster, unconfirmed")
                                                     : Tr::tr("%1 slower, unconfirmed"))
                           .arg(locale.toString(unconfirmed));
            if (count > unconfirmed)
                phrases << verdictCountText(verdict, count - unconfirmed, locale);
            continue;
        }
        if (verdict != Verdict::Regressed || findings.clusters.empty()) {
            phrases << verdictCountText(verdict, count, locale);
            continue;
        }
        const Cluster& largest = findings.clusters.front();
        const QString label = toQString(labelOf({&largest.key, 1}));
        phrases << (largest.regressed == count
                        ? Tr::tr("%1 regressed, all of them %2").arg(locale.toString(count), label)
                        : Tr::tr("%1 regressed, %2 of them %3")
                              .arg(locale.toString(count), locale.toString(largest.regressed), label));
    }
    return sentenceOf(phrases);
}

} // namespace

Summary summarize(const Selection& selection, Symbol metric, const QLocale& locale) {
    const Comparison& comparison = *selection.comparison;
    // A verdict filter narrows the lists, not the answer: patterns and totals need the other cases too.
    const Selection all = selection.verdicts.empty() ? selection : withAllVerdicts(selection);
    Summary summary{findingsOf(all, metric)};
    const Findings& findings = summary.findings;
    summary.headline = headlineOf(all, findings, locale);
    summary.doubts = doubtTexts(comparison, findings.gate, locale);
    if (comparison.hasBaseline())
        summary.remarks = gateRemarks(comparison, findings.gate);
    if (findings.scatter)
        summary.noiseWarning = scatterText(*findings.scatter);
    if (findings.mismatch)
        summary.warnings << mismatchText(comparison, *findings.mismatch);
    for (const Warning& warning : findings.warnings)
        summary.warnings << warningText(findings, warning);
    summary.clusterText = clusterText(findings.clusters);
    summary.method = describeMethod(all, locale);
    return summary;
}

} // namespace benchlens
