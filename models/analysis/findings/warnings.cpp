#include "models/analysis/findings/warnings.h"

#include "models/analysis/matching/unlike_runs.h"
#include "models/base/lists.h"

#include <algorithm>

namespace benchlens {
namespace {

using Kind = Warning::Kind;

std::vector<Symbol> valuesIn(const Runs& runs, Symbol name) {
    std::vector<Symbol> values;
    for (const RunPtr& run : runs)
        if (const Symbol value = valueOf(run->context, name); !value.empty())
            addOnce(values, value);
    return values;
}

void warnOfInputs(const Comparison& comparison, std::vector<Warning>& warnings) {
    if (!comparison.hasBaseline() && comparison.lostResults())
        warnings.push_back({Kind::ResultsLost});
    for (const QString& file : comparison.options.rules.unusedFiles)
        warnings.push_back({Kind::RulesNotUsed, {Symbol(file)}});
    if (!comparison.matching->followingKeys.empty())
        warnings.push_back({Kind::KeysFollowVariant, comparison.matching->followingKeys});
}

void warnOfRows(const Selection& selection, std::vector<Warning>& warnings) {
    constexpr std::size_t mostScores = 3;
    const Comparison& comparison = *selection.comparison;
    Warning degraded{Kind::DegradedMachine};
    Warning lessAccurate{Kind::FasterButLessAccurate};
    for (const VariantId candidate : comparison.candidates()) {
        bool faster = false;
        std::vector<Symbol> scores;
        for (const CaseIndex index : ofCandidate(selection, candidate).cases) {
            if (comparison[index].verdict == Verdict::Regressed) {
                const std::vector<Symbol> flags = comparison.healthFlags(index, Side::Candidate);
                degraded.cases += flags.empty() ? 0 : 1;
                addAllOnce(degraded.names, flags);
            }
            for (const Row& row : comparison.rowsOf(index)) {
                const Metric& metric = comparison.metricOf(row);
                faster = faster || (row.verdict == Verdict::Improved && isSpeed(metric));
                if (row.verdict == Verdict::Regressed && metric.quality && scores.size() < mostScores)
                    addOnce(scores, metric.name);
            }
        }
        if (faster)
            addAllOnce(lessAccurate.names, scores);
    }
    for (const Warning& warning : {lessAccurate, degraded})
        if (!warning.names.empty())
            warnings.push_back(warning);
}

/// Runs that are pooled as repeats, though something says that they may not be.
void warnOfPooling(const Comparison& comparison, std::vector<Warning>& warnings) {
    if (comparison.options.history || holds(comparison.matching->keyNames, names::folder))
        return;
    Warning warning{Kind::RepeatsDiffer};
    for (const Variant& variant : comparison.variants) {
        if (namedFoldersOf(variant.runs).size() > 1)
            addOnce(warning.names, names::folder);
        for (const Symbol name : {names::os, names::runtime, names::buildType})
            for (const RunPtr& run : variant.runs)
                if (valueOf(run->context, name) != valueOf(variant.runs.front()->context, name))
                    addOnce(warning.names, name);
    }
    if (!warning.names.empty())
        warnings.push_back(warning);
}

void warnOfConditions(const Selection& selection, std::vector<Warning>& warnings) {
    const Comparison& comparison = *selection.comparison;
    for (const Symbol condition : comparison.variants.back().runs.back()->conditions) {
        const auto differing = std::ranges::count_if(selection.cases, [&](CaseIndex index) {
            const RunCase before = comparison.inSide(index, Side::Baseline);
            const RunCase after = comparison.inSide(index, Side::Candidate);
            return before && after &&
                   valueOf(before.run->attributesOf(before.id), condition) !=
                       valueOf(after.run->attributesOf(after.id), condition);
        });
        if (differing > 0)
            warnings.push_back({Kind::ConditionDiffers, {condition}, static_cast<std::size_t>(differing)});
    }
}

} // namespace

std::vector<ContextEntry> compareContexts(const Comparison& comparison) {
    std::vector<Symbol> entryNames;
    for (auto variant = comparison.variants.rbegin(); variant != comparison.variants.rend(); ++variant)
        for (const RunPtr& run : variant->runs)
            for (const Key& entry : run->context)
                addOnce(entryNames, entry.name);

    const std::array setting{names::machine, names::gpu, names::cores, names::buildType, names::runtime, names::os};
    std::vector<ContextEntry> entries;
    for (const Symbol name : entryNames) {
        ContextEntry entry{name};
        for (const Variant& variant : comparison.variants) {
            const std::vector<Symbol>& own =
                entry.values.emplace_back(variant.isCarried ? std::vector<Symbol>() : valuesIn(variant.runs, name));
            entry.differs =
                entry.differs || (!own.empty() && !entry.values.front().empty() && own != entry.values.front());
        }
        // Hardware that became a key is compared like with like, or is ignored on purpose.
        entry.doubtful = entry.differs && holds(setting, name) && !holds(comparison.matching->keyNames, name) &&
                         !holds(comparison.options.ignoredKeys, name);
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::vector<Warning> findWarnings(const Selection& selection, std::span<const ContextEntry> context) {
    const Comparison& comparison = *selection.comparison;
    std::vector<Warning> warnings;
    warnOfInputs(comparison, warnings);
    warnOfRows(selection, warnings);
    if (std::ranges::any_of(context, &ContextEntry::doubtful))
        warnings.push_back({Kind::ContextDiffers});
    if (holds(valuesIn(comparison.allRuns(), names::buildType), Symbol("debug")))
        warnings.push_back({Kind::DebugBuild});
    warnOfPooling(comparison, warnings);
    warnOfConditions(selection, warnings);
    return warnings;
}

std::optional<Scatter> findScatter(const Selection& selection, std::span<const Cluster> clusters) {
    const Comparison& comparison = *selection.comparison;
    // Alternatives are meant to differ, each in its own way.
    if (comparison.hasSeveralCandidates() || !comparison.variants.front().selector.name.empty())
        return std::nullopt;
    Scatter scatter;
    for (const CaseIndex index : selection.cases) {
        const auto rows = comparison.rowsOf(index);
        const auto row = std::ranges::find_if(rows, [&](const Row& one) {
            return one.paired && one.verdict != Verdict::Unjudged && isSpeed(comparison.metricOf(one));
        });
        const auto explained = [&](const Cluster& cluster) { return holds(comparison.keysOf(index), cluster.key); };
        if (row == rows.end() || row->estimate.evidence > Evidence::Samples || std::ranges::any_of(clusters, explained))
            continue;
        ++scatter.timed;
        if (row->threshold.exceededBy(row->estimate.baseline, row->estimate.candidate))
            ++(severity(comparison, *row) > 0 ? scatter.slower : scatter.faster);
    }
    // Real changes are mostly one-sided or few; noise moves a good share of the cases, some each way.
    const bool bothWays = std::min(scatter.slower, scatter.faster) >= std::max<std::size_t>(3, scatter.timed / 30);
    return bothWays && (scatter.slower + scatter.faster) * 5 >= scatter.timed ? std::optional(scatter) : std::nullopt;
}

} // namespace benchlens
