#include "models/analysis/findings/warnings.h"

#include "models/analysis/matching/unlike_runs.h"
#include "models/base/lists.h"

#include <algorithm>
#include <tuple>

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
    if (!comparison.matching->keysTiedToVariant.empty())
        warnings.push_back({Kind::KeysFollowVariant, comparison.matching->keysTiedToVariant});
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

/// A condition is an attribute where it differs by case, context where it does not, and a key where it was ignored.
Symbol conditionOf(const RunCase& own, Symbol name) {
    for (const KeySpan keys : {own.run->attributesOf(own.id), own.run->keysOf(own.id), KeySpan(own.run->context)})
        if (const Symbol value = valueOf(keys, name); !value.empty())
            return value;
    return {};
}

bool differsAmongRepeats(const Selection& selection, Symbol key) {
    const Comparison& comparison = *selection.comparison;
    for (const CaseIndex index : selection.cases)
        for (const Side side : {Side::Baseline, Side::Candidate})
            for (std::size_t run = 0; run + 1 < comparison.runs(index, side).size(); ++run)
                if (const RunCase own = comparison.inRun(index, side, run);
                    own && conditionOf(own, key) != conditionOf(comparison.inSide(index, side), key))
                    return true;
    return false;
}

/// Runs that are pooled as repeats, though something says that they may not be.
void warnOfPooling(const Selection& selection, std::vector<Warning>& warnings) {
    const Comparison& comparison = *selection.comparison;
    if (comparison.options.history)
        return;
    Warning warning{Kind::RepeatsDiffer};
    for (const Symbol key : comparison.matching->unusedKeys)
        if (comparison.options.ignores(key) && differsAmongRepeats(selection, key))
            warning.names.push_back(key);
    for (const Variant& variant : comparison.variants) {
        if (holds(comparison.matching->keyNames, names::folder))
            break;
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

/// Its values in the first run of either side that differs from the other side's last.
std::optional<std::pair<Symbol, Symbol>> unlikeValues(const Comparison& comparison, CaseIndex index, Symbol condition) {
    const RunCase lastBefore = comparison.inSide(index, Side::Baseline);
    const RunCase lastAfter = comparison.inSide(index, Side::Candidate);
    // A case that failed has no values to compare, and may have ended before its conditions were written.
    if (!lastBefore || !lastAfter || comparison[index].baselineOutcome != Outcome::Passed ||
        comparison[index].candidateOutcome != Outcome::Passed)
        return std::nullopt;
    const std::pair last(conditionOf(lastBefore, condition), conditionOf(lastAfter, condition));
    if (last.first != last.second)
        return last;
    // A history shows the changes among its own runs as events.
    for (const Side side : {Side::Baseline, Side::Candidate})
        for (std::size_t run = 0; !comparison.options.history && run < comparison.runs(index, side).size(); ++run)
            if (const RunCase own = comparison.inRun(index, side, run);
                own && conditionOf(own, condition) != last.first)
                return side == Side::Baseline ? std::pair(conditionOf(own, condition), last.second)
                                              : std::pair(last.first, conditionOf(own, condition));
    return std::nullopt;
}

void warnOfConditions(const Selection& selection, std::vector<Warning>& warnings) {
    const Comparison& comparison = *selection.comparison;
    const Variant& baseline = comparison.variants.front();
    std::vector<Symbol> conditions;
    for (const RunPtr& run : baseline.isCarried ? Runs() : comparison.allRuns())
        addAllOnce(conditions, run->conditions);
    for (const Symbol condition : conditions) {
        // What the user compares, or has chosen to ignore, differs on purpose.
        if (holds(comparison.matching->keyNames, condition) || comparison.options.ignores(condition) ||
            baseline.selector.name == condition || holds(baseline.where.keyNames(), condition))
            continue;
        Warning warning{Kind::ConditionDiffers, {condition}};
        for (const CaseIndex index : selection.cases)
            if (const auto values = unlikeValues(comparison, index, condition); values && ++warning.cases == 1)
                std::tie(warning.baseline, warning.candidate) = *values;
        if (warning.cases > 0)
            warnings.push_back(std::move(warning));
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
                         !comparison.options.ignores(name);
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
    warnOfPooling(selection, warnings);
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
