#include "models/analysis/explain/warnings.h"

#include "models/analysis/matching/unlike_runs.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/run/units.h"

namespace benchlens {
namespace {

QString valuesOn(const Runs& runs, Symbol name) {
    constexpr qsizetype shown = 3;
    QStringList values;
    for (const RunPtr& run : runs)
        if (const Symbol value = valueOf(run->context, name); !value.empty())
            addOnce(values, value.text());
    if (values.size() > shown)
        return QStringLiteral("%1 … %2").arg(values.front(), values.back());
    return values.join(QStringLiteral(", "));
}

void warnOfContext(const Comparison& comparison, std::span<const ContextEntry> context, QStringList& warnings) {
    QStringList differences;
    for (const ContextEntry& entry : context)
        if (entry.doubtful)
            differences << Tr::tr("%1 (%2 against %3)").arg(entry.name.text(), entry.baseline, entry.candidate);
    if (!differences.isEmpty())
        warnings
            << Tr::tr("The runs differ in %1, which may account for changes.").arg(differences.join(Tr::tr(", and ")));

    const auto isDebug = [](const RunPtr& run) { return valueOf(run->context, names::buildType).view() == "debug"; };
    if (std::any_of(comparison.baseline.begin(), comparison.baseline.end(), isDebug) ||
        std::any_of(comparison.candidate.begin(), comparison.candidate.end(), isDebug))
        warnings << Tr::tr("A run reports a debug build, whose times say little about a release build.");
}

/// Runs that are pooled as repeats, though something says that they may not be.
void warnOfPooling(const Comparison& comparison, QStringList& warnings) {
    if (comparison.options.history || holds(comparison.matching->keyNames, names::folder))
        return;
    QStringList differences;
    for (const Side side : {Side::Baseline, Side::Candidate}) {
        const Runs& runs = comparison.runs(side);
        if (namedFoldersOf(runs).size() > 1)
            addOnce(differences, names::folder.text());
        for (const Symbol name : {names::os, names::runtime, names::buildType})
            for (const RunPtr& run : runs)
                if (valueOf(run->context, name) != valueOf(runs.front()->context, name))
                    addOnce(differences, name.text());
    }
    if (!differences.isEmpty())
        warnings
            << Tr::tr("Runs of one side are taken as repeats although they differ in %1.").arg(differences.join(", "));
}

void warnOfInputs(const Comparison& comparison, QStringList& warnings) {
    // In a comparison, the gate says it.
    if (comparison.isSingle() && !comparison.losses.empty())
        warnings << Tr::tr("Some results could not be read: see the problems.");
    for (const QString& file : comparison.options.rules.unusedFiles)
        warnings << Tr::tr("%1 was not used, and differs from the rules that were.").arg(file);
}

void warnOfConditions(const Selection& selection, QStringList& warnings) {
    const Comparison& comparison = *selection.comparison;
    if (comparison.isSingle())
        return;
    for (const Symbol condition : comparison.candidate.back()->conditions) {
        const auto differing = std::count_if(selection.cases.begin(), selection.cases.end(), [&](CaseIndex index) {
            const RunCase before = comparison.inSide(index, Side::Baseline);
            const RunCase after = comparison.inSide(index, Side::Candidate);
            return before && after &&
                   valueOf(before.run->attributesOf(before.id), condition) !=
                       valueOf(after.run->attributesOf(after.id), condition);
        });
        if (differing > 0)
            warnings << Tr::tr("“%1” differs between the runs in %2, whose values may not be comparable.")
                            .arg(condition.text(),
                                 counted(static_cast<std::size_t>(differing), Tr::tr("%1 case"), Tr::tr("%1 cases")));
    }
}

void warnOfRows(const Selection& selection, QStringList& warnings) {
    const Comparison& comparison = *selection.comparison;
    std::size_t degraded = 0;
    Degradation causes;
    bool faster = false;

    QStringList lessAccurate;
    for (const CaseIndex index : selection.cases) {
        const ComparedCase& compared = comparison[index];
        if (compared.verdict == Verdict::Regressed && compared.candidateDegradation.any()) {
            ++degraded;
            causes |= compared.candidateDegradation;
        }
        for (const Row& row : comparison.rowsOf(index)) {
            const Metric& metric = comparison.metricOf(row);
            faster = faster || (row.verdict == Verdict::Improved && isSpeed(metric));
            if (row.verdict == Verdict::Regressed && metric.quality && lessAccurate.size() < 3)
                addOnce(lessAccurate, metric.name.text());
        }
    }
    if (faster && !lessAccurate.isEmpty())
        warnings << Tr::tr("The candidate is faster but less accurate: %1 got worse.")
                        .arg(lessAccurate.join(QStringLiteral(", ")));
    if (degraded > 0)
        warnings << counted(degraded, Tr::tr("%1 regression was measured on a degraded machine (%2)."),
                            Tr::tr("%1 regressions were measured on a degraded machine (%2)."))
                        .arg(causes.text());
}

} // namespace

std::vector<ContextEntry> compareContexts(const Comparison& comparison) {
    std::vector<Symbol> entryNames;
    for (const Side side : {Side::Candidate, Side::Baseline})
        for (const RunPtr& run : comparison.runs(side))
            for (const Key& entry : run->context)
                addOnce(entryNames, entry.name);
    const std::array setting{names::machine, names::gpu, names::cores, names::buildType, names::runtime, names::os};
    std::vector<ContextEntry> entries;
    for (const Symbol name : entryNames) {
        ContextEntry entry{name, comparison.carriedBaseline ? QString() : valuesOn(comparison.baseline, name),
                           valuesOn(comparison.candidate, name)};
        entry.differs = !entry.baseline.isEmpty() && !entry.candidate.isEmpty() && entry.baseline != entry.candidate;
        // Hardware that became a key is compared like with like, or was set aside on purpose.
        entry.doubtful = entry.differs && holds(setting, name) && !holds(comparison.matching->keyNames, name) &&
                         !holds(comparison.options.ignoredKeys, name);
        entries.push_back(std::move(entry));
    }
    return entries;
}

QStringList findWarnings(const Selection& selection, std::span<const ContextEntry> context) {
    QStringList warnings;
    warnOfInputs(*selection.comparison, warnings);
    warnOfRows(selection, warnings);
    warnOfContext(*selection.comparison, context, warnings);
    warnOfPooling(*selection.comparison, warnings);
    warnOfConditions(selection, warnings);
    return warnings;
}

QString noiseWarning(const Selection& selection, std::span<const Cluster> clusters) {
    const Comparison& comparison = *selection.comparison;
    std::size_t timed = 0;
    std::size_t worse = 0;
    std::size_t better = 0;
    for (const CaseIndex index : selection.cases) {
        const auto rows = comparison.rowsOf(index);
        const auto row = std::find_if(rows.begin(), rows.end(), [&](const Row& one) {
            return one.paired && one.verdict != Verdict::Unjudged && isSpeed(comparison.metricOf(one));
        });
        const auto explained = [&](const Cluster& cluster) { return holds(comparison.keysOf(index), cluster.key); };
        if (row == rows.end() || row->estimate.evidence > Evidence::Samples ||
            std::any_of(clusters.begin(), clusters.end(), explained))
            continue;
        ++timed;
        if (row->threshold.exceededBy(row->estimate.baseline, row->estimate.candidate))
            ++(severity(comparison, *row) > 0 ? worse : better);
    }
    // Real changes are mostly one-sided or few; noise moves a good share of the cases, some each way.
    const bool bothWays = std::min(worse, better) >= std::max<std::size_t>(3, timed / 30);
    if (!bothWays || (worse + better) * 5 < timed)
        return {};
    return Tr::
        tr("Many cases moved both ways (%1 slower and %2 faster, of %3), as they do on a noisy machine, and one run "
           "a side cannot show the noise between runs. For a firm answer, run each side five to ten times, taking "
           "turns, and compare all the runs.")
            .arg(worse)
            .arg(better)
            .arg(timed);
}

} // namespace benchlens
