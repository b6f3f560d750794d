#include "models/presentation/words/row_text.h"

#include "models/analysis/breakdown.h"
#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/units.h"

#include <QFileInfo>
#include <QStringList>

namespace benchlens {
namespace {

QString limitText(const Comparison& comparison, const Row& row) {
    const Rule& rule = comparison.options.rules.rules[static_cast<std::size_t>(row.rule)];
    if (std::isnan(row.estimate.candidate))
        return Tr::tr("no value to check against the limit");
    const bool above = !rule.min || (rule.max && 2 * row.estimate.candidate > rule.max->value + rule.min->value);
    const QString limit = toQString(above ? rule.max->written : rule.min->written);
    if (row.estimate.evidence == Evidence::Runs)
        return (above ? Tr::tr("the median run is above the limit of %1")
                      : Tr::tr("the median run is below the limit of %1"))
            .arg(limit);
    const QString value = formatValue(row.estimate.candidate, comparison.metricOf(row).unit);
    return (above ? Tr::tr("%1 is above the limit of %2") : Tr::tr("%1 is below the limit of %2")).arg(value, limit);
}

QString gapText(const Comparison& comparison, const Row& row) {
    const std::vector<Symbol>& keys = comparison.matching->keyNames;
    const bool runsDiffer = holds(keys, names::machine) || holds(keys, names::gpu) || holds(keys, names::cores) ||
                            holds(keys, names::folder);
    if (!row.paired || (!row.oftenAbsent && (runsDiffer || comparison.runs(row.caseIndex, Side::Candidate).size() < 2)))
        return {};
    std::size_t missing = 0;
    std::size_t expected = 0;
    for (std::size_t run = 0; run < comparison.runs(row.caseIndex, Side::Candidate).size(); ++run) {
        if (comparison.wasLeftOut(row.caseIndex, run))
            continue;
        ++expected;
        missing += comparison.samplesOf(row, Side::Candidate, run).empty() ? 1 : 0;
    }
    if (missing == 0)
        return row.oftenAbsent ? Tr::tr("blank in far more records than in the baseline") : QString();
    return Tr::tr("missing from %1 of the candidate's %2 runs").arg(missing).arg(expected);
}

QString failureText(const Comparison& comparison, const Row& row) {
    if (row.brokeLimit)
        return limitText(comparison, row);
    const Outcome outcome = comparison[row.caseIndex].candidateOutcome;
    if (row.verdict == Verdict::Failed && outcome == Outcome::Passed)
        return !std::isfinite(row.estimate.candidate) ? Tr::tr("there is no usable value any more")
               : row.estimate.candidate < 0           ? Tr::tr("the time is negative")
               : row.estimate.candidate == 0          ? Tr::tr("the time fell to exactly zero")
                                                      : Tr::tr("some runs have no usable value");
    if (row.verdict == Verdict::Removed && outcome == Outcome::Passed && !row.oftenAbsent)
        return Tr::tr("the case ran, but without this metric");
    if (outcome == Outcome::Passed)
        return {};
    for (std::size_t run = comparison.runs(row.caseIndex, Side::Candidate).size(); run-- > 0;)
        if (const RunCase own = comparison.inRun(row.caseIndex, Side::Candidate, run);
            own && (*own.run)[own.id].outcome == outcome) {
            const QString message = (*own.run)[own.id].message.text();
            if (outcome == Outcome::Failed)
                return message;
            return message.isEmpty() ? Tr::tr("skipped") : Tr::tr("skipped: %1").arg(message);
        }
    for (std::size_t run = comparison.runs(row.caseIndex, Side::Candidate).size(); run-- > 0;)
        if (const RunCase own = comparison.inRun(row.caseIndex, Side::Candidate, run);
            own && !(*own.run)[own.id].unknownStatus.empty())
            return Tr::tr("the status changed to “%1”, which is not a known success")
                .arg((*own.run)[own.id].unknownStatus.text());
    return {};
}

/// Says what moved, where the mean did and the robust statistic did not.
QString meanText(const Row& row) {
    const Estimate& estimate = row.estimate;
    if (estimate.meanShift == MeanShift::None || isQuiet(row.verdict))
        return {};
    const double change = estimate.statistic == Statistic::Mean ? row.change() : estimate.meanChange;
    const QString text = estimate.meanShift == MeanShift::SlowSamples
                             ? Tr::tr("only some samples got worse, which moved the mean by %1")
                             : Tr::tr("only some runs got worse, which moved the mean by %1");
    return std::isfinite(change) ? text.arg(formatChange(change)) : QString();
}

QString adviceText(const Row& row) {
    if (row.verdict != Verdict::Inconclusive || row.gainedByFailing)
        return {};
    if (row.estimate.errorIsFixed)
        return Tr::tr("a larger evaluation set would settle it; more runs would not");
    if (row.moreRuns == 0)
        return {};
    return row.estimate.ofProcesses ? counted(row.moreRuns, Tr::tr("about %1 more process a side would settle it"),
                                              Tr::tr("about %1 more processes a side would settle it"))
                                    : counted(row.moreRuns, Tr::tr("about %1 more run a side would settle it"),
                                              Tr::tr("about %1 more runs a side would settle it"));
}

QString caveatText(const Row& row) {
    if (row.gainedByFailing)
        return Tr::tr("better, but more requests failed");
    switch (row.caveat) {
    case Caveat::None:
        return {};
    case Caveat::WithinNoise:
        return Tr::tr("past the threshold, but within the noise");
    case Caveat::Unconfirmed:
        return Tr::tr("other cases scatter as far, both ways");
    case Caveat::TooNoisy:
        return Tr::tr("too noisy to rule out a larger change");
    case Caveat::SomeRunsWorse:
        return meanText(row).isEmpty() ? Tr::tr("the best runs held, but several others became much worse") : QString();
    }
    return {};
}

} // namespace

std::string_view evidenceId(Evidence evidence) {
    constexpr std::string_view ids[] = {"single", "samples", "runs", "history"};
    return ids[static_cast<std::size_t>(evidence)];
}

std::string_view statisticId(Statistic statistic) {
    constexpr std::string_view ids[] = {"median", "best_runs", "mean"};
    return ids[static_cast<std::size_t>(statistic)];
}

bool isWithinScatter(const Row& row) {
    return row.isUnconfirmed() || (row.verdict == Verdict::Improved && row.caveat == Caveat::Unconfirmed);
}

QString evidenceText(const Row& row) {
    const Estimate& estimate = row.estimate;
    if (!row.paired) {
        const std::uint32_t count = std::max(estimate.baselineCount, estimate.candidateCount);
        return count == 0 ? QString() : counted(count, Tr::tr("%1 value"), Tr::tr("%1 values"));
    }
    switch (estimate.evidence) {
    case Evidence::Single:
        return Tr::tr("one value a side");
    case Evidence::Samples:
        if (estimate.baselineCount <= 1 && estimate.candidateCount <= 1)
            return Tr::tr("a stated spread");
        return Tr::tr("%1 and %2 samples").arg(estimate.baselineCount).arg(estimate.candidateCount);
    case Evidence::Runs:
        return (estimate.ofProcesses ? Tr::tr("%1 and %2 processes") : Tr::tr("%1 and %2 runs"))
            .arg(estimate.baselineCount)
            .arg(estimate.candidateCount);
    case Evidence::History:
        return Tr::tr("the noise of the history");
    }
    return {};
}

QString intervalText(const Row& row, const QLocale& locale) {
    if (!std::isfinite(row.estimate.low) || !std::isfinite(row.estimate.high))
        return {};
    return Tr::tr("%1 to %2").arg(formatChange(row.estimate.low, locale), formatChange(row.estimate.high, locale));
}

QString ruleText(const Comparison& comparison, const Row& row, const QLocale& locale) {
    const Rules& rules = comparison.options.rules;
    QString place = rules.file.isEmpty() ? Tr::tr("the rules") : QFileInfo(rules.file).fileName();
    if (const std::uint32_t line = row.rule < 0 ? 0 : rules.rules[static_cast<std::size_t>(row.rule)].line; line > 0)
        place += u':' + QString::number(line);
    if (row.brokeLimit)
        return Tr::tr("%1, from %2").arg(limitText(comparison, row), place);
    if (comparison.metricOf(row).better == Direction::None)
        return row.rule < 0 ? Tr::tr("no direction") : Tr::tr("%1, from %2").arg(Tr::tr("no direction"), place);

    QString amount = formatShare(row.threshold.relative, locale);
    if (row.threshold.absolute > 0) {
        const QString absolute = formatValue(row.threshold.absolute, comparison.metricOf(row).unit, locale);
        amount = row.threshold.relative > 0 ? Tr::tr("%1 and %2").arg(amount, absolute) : absolute;
    }
    if (comparison.options.threshold)
        return Tr::tr("%1, as you set it").arg(amount);
    if (row.ruleSource == RuleSource::RulesFile)
        return Tr::tr("%1, from %2").arg(amount, place);
    amount = row.ruleSource == RuleSource::Format ? Tr::tr("%1, from the format").arg(amount)
                                                  : Tr::tr("%1, the default").arg(amount);
    return row.rule < 0 ? amount : Tr::tr("%1; direction from %2").arg(amount, place);
}

QString remarkText(const Comparison& comparison, const Row& row) {
    QStringList remarks{failureText(comparison, row), meanText(row), caveatText(row), gapText(comparison, row),
                        adviceText(row)};
    if (const auto flags = comparison.healthFlags(row.caseIndex, Side::Candidate); !flags.empty())
        remarks << Tr::tr("measured on a degraded machine: %1").arg(joined(flags));
    if (const auto flags = comparison.healthFlags(row.caseIndex, Side::Baseline); !flags.empty())
        remarks << Tr::tr("baseline measured on a degraded machine: %1").arg(joined(flags));
    remarks.removeAll(QString());
    return remarks.join(Tr::tr("; "));
}

const Row* improvedWhole(const Comparison& comparison, const Row& row) {
    const Metric& metric = comparison.metricOf(row);
    if (metric.partOf.empty() || row.verdict == Verdict::Improved)
        return nullptr;
    const Row* whole = comparison.find(row.caseIndex, outermostWhole(comparison, row.caseIndex, metric.name));
    return whole && whole->paired && whole->verdict == Verdict::Improved ? whole : nullptr;
}

QString otherMetricsText(const Comparison& comparison, const Row& row, const QLocale& locale) {
    constexpr qsizetype mostNamed = 2;
    QStringList alike;
    for (const Row& other : comparison.rowsOf(row.caseIndex)) {
        const Metric& its = comparison.metricOf(other);
        if (&other != &row && other.paired && !isQuiet(other.verdict) && other.verdict == row.verdict &&
            its.partOf.empty())
            alike << its.name.text();
    }
    QStringList phrases;
    if (const Row* whole = improvedWhole(comparison, row))
        phrases << Tr::tr("but %1 as a whole improved (%2)")
                       .arg(comparison.metricOf(*whole).name.text(), formatChange(whole->change(), locale));
    if (alike.size() > mostNamed)
        phrases << Tr::tr("also %1 other metrics").arg(alike.size());
    else if (!alike.isEmpty())
        phrases << Tr::tr("also %1").arg(alike.join(", "));
    return phrases.join(Tr::tr("; "));
}

QString variantLabel(const Comparison& comparison, VariantId id) {
    const Variant& variant = comparison[id];
    if (variant.isCarried)
        return Tr::tr("the baseline in its files");
    QString label = variant.name.text();
    if (!variant.where.empty() && variant.where.expression() != variant.name.view())
        label += QStringLiteral(" (%1)").arg(toQString(variant.where.expression()));
    if (variant.runs.size() > 1)
        label = Tr::tr("%1 (%2 runs)").arg(label, QString::number(variant.runs.size()));
    const QString commit = shortCommit(*variant.runs.back());
    const bool isShared =
        std::ranges::all_of(variant.runs, [&](const RunPtr& run) { return shortCommit(*run) == commit; });
    return isShared && !label.contains(commit) ? label + QStringLiteral(" @ ") + commit : label;
}

} // namespace benchlens
