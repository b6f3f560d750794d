#include "models/analysis/explain/summary.h"

#include "models/analysis/explain/clusters.h"
#include "models/analysis/explain/gate_text.h"
#include "models/analysis/explain/method_text.h"
#include "models/analysis/explain/pairing_hints.h"
#include "models/analysis/explain/warnings.h"
#include "models/base/parallel.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

QString countPhrase(Verdict verdict, const QString& count) {
    switch (verdict) {
    case Verdict::Failed:
        return Tr::tr("%1 failed").arg(count);
    case Verdict::Regressed:
        return Tr::tr("%1 regressed").arg(count);
    case Verdict::Inconclusive:
        return Tr::tr("%1 inconclusive").arg(count);
    case Verdict::Removed:
        return Tr::tr("%1 removed").arg(count);
    case Verdict::StillFailing:
        return Tr::tr("%1 still failing").arg(count);
    case Verdict::Fixed:
        return Tr::tr("%1 fixed").arg(count);
    case Verdict::Improved:
        return Tr::tr("%1 improved").arg(count);
    case Verdict::Unchanged:
        return Tr::tr("%1 unchanged").arg(count);
    case Verdict::Added:
        return Tr::tr("%1 added").arg(count);
    case Verdict::Unjudged:
        return Tr::tr("%1 unjudged").arg(count);
    }
    return {};
}

QString sentenceOf(const QStringList& phrases) {
    return Tr::tr("%1.", "a sentence").arg(phrases.join(Tr::tr("; ")));
}

QString singleHeadline(const Selection& selection, const QLocale& locale) {
    std::uint32_t skipped = 0;
    for (const CaseIndex index : selection.cases)
        skipped += (*selection.comparison)[index].candidateOutcome == Outcome::Skipped ? 1 : 0;
    QStringList phrases{counted(selection.cases.size(), Tr::tr("%1 case"), Tr::tr("%1 cases"))};
    if (const std::uint32_t failed = selection.counts[Verdict::Failed]; failed > 0)
        phrases << countPhrase(Verdict::Failed, locale.toString(failed));
    if (skipped > 0)
        phrases << Tr::tr("%1 skipped").arg(locale.toString(skipped));
    return sentenceOf(phrases);
}

QString headlineOf(const Selection& selection, const Summary& summary, const QLocale& locale) {
    if (selection.cases.empty() && !selection.filter.empty())
        return Tr::tr("No case matches the filter.");
    if (selection.comparison->isSingle())
        return singleHeadline(selection, locale);

    QStringList phrases;
    if (summary.gate.answer == Answer::NoAnswer)
        phrases << Tr::tr("No answer");
    else if (summary.gate.answer == Answer::Passed && selection.counts[Verdict::Regressed] == 0)
        phrases << (selection.counts[Verdict::Inconclusive] > 0 ? Tr::tr("No clear regressions")
                                                                : Tr::tr("No regressions"));
    for (const Verdict verdict : allVerdicts) {
        const std::uint32_t count = selection.counts[verdict];
        const bool uneventful = verdict == Verdict::Unchanged || verdict == Verdict::Unjudged;
        if (count == 0 || (uneventful && summary.gate.answer == Answer::Failed))
            continue;
        if (verdict != Verdict::Regressed || summary.clusters.empty()) {
            phrases << countPhrase(verdict, locale.toString(count));
            continue;
        }
        const Cluster& largest = summary.clusters.front();
        const QString label = toQString(labelOf({&largest.key, 1}));
        phrases << (largest.regressed == count
                        ? Tr::tr("%1 regressed, all of them %2").arg(locale.toString(count), label)
                        : Tr::tr("%1 regressed, %2 of them %3")
                              .arg(locale.toString(count), locale.toString(largest.regressed), label));
    }
    return sentenceOf(phrases);
}

/// Those that pull the same way as the total, as they are what explains it.
std::vector<Contribution> contributionsTo(const Comparison& comparison, const Group& total) {
    constexpr std::size_t most = 5;
    std::vector<Contribution> found;
    if (!total.metric.addsUp || total.matched < 2)
        return found;
    const double direction = total.candidate - total.baseline;
    for (const CaseIndex index : total.cases)
        if (const Row* row = comparison.find(index, total.metric.name);
            row && row->paired && comparison[index].role != CaseRole::Rollup)
            if (const double difference = row->estimate.candidate - row->estimate.baseline; difference * direction > 0)
                found.push_back({index, difference});
    const auto end = found.begin() + static_cast<std::ptrdiff_t>(std::min(most, found.size()));
    std::partial_sort(found.begin(), end, found.end(), [](const Contribution& a, const Contribution& b) {
        return std::pair(-std::abs(a.difference), a.caseIndex) < std::pair(-std::abs(b.difference), b.caseIndex);
    });
    return {found.begin(), end};
}

} // namespace

Summary summarize(const Selection& selection, Symbol metric, const QLocale& locale) {
    const Comparison& comparison = *selection.comparison;
    // A verdict filter narrows the lists, not the answer: patterns and totals need the other cases too.
    const Selection unnarrowed = selection.verdicts.empty() ? Selection() : withAllVerdicts(selection);
    const Selection& all = selection.verdicts.empty() ? selection : unnarrowed;

    Summary summary;
    if (comparison.isSingle())
        summary.gate.answer = all.counts[Verdict::Failed] > 0 ? Answer::Failed : Answer::Passed;
    summary.context = compareContexts(comparison);
    const std::array<std::function<void()>, 4> parts{
        [&] {
            summary.clusters = findClusters(all);
            summary.clusterText = describeClusters(summary.clusters);
            summary.noiseWarning = noiseWarning(all, summary.clusters);
        },
        [&] {
            if (std::vector<Group> totals = groupCases(comparison, all.cases, {}, metric); !totals.empty())
                summary.total = std::move(totals.front());
            summary.contributions = contributionsTo(comparison, summary.total);
        },
        [&] {
            summary.renames = findRenames(all);
            if (comparison.isSingle())
                return;
            summary.gate = gate(all);
            for (const Doubt& doubt : summary.gate.doubts)
                summary.doubts << doubtText(comparison, doubt, locale);
            summary.remarks = gateRemarks(comparison, summary.gate);
        },
        [&] {
            summary.warnings = findWarnings(all, summary.context);
            summary.method = describeMethod(all, locale);
        }};
    parallelFor(parts.size(), [&](std::size_t part) { parts[part](); });

    if (!comparison.isSingle()) {
        Mismatch mismatch = comparison.casesInCommon == 0 ? explainMismatch(comparison) : explainFewMatches(all);
        if (!mismatch.text.isEmpty())
            summary.warnings.prepend(mismatch.text);
        summary.keysToSetAside = std::move(mismatch.keysToSetAside);
    }
    summary.headline = headlineOf(all, summary, locale);
    return summary;
}

} // namespace benchlens
