#include "models/analysis/history/history.h"
#include "models/run/lists.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// Whether the candidate of `comparison` is nearer than the threshold to the level that `step` leads to.
bool confirms(const Comparison& comparison, KeySpan keys, const Series& series, const Step& step) {
    const std::optional<CaseIndex> index = comparison.findCase(keys);
    const Row* row = index ? comparison.find(*index, series.metric.name) : nullptr;
    return row && !series.threshold.exceededBy(step.after, row->estimate.candidate);
}

/// A step that only the newest run shows may be a spike, which must not become the baseline. It counts once the
/// candidate, known from an `earlier` comparison, confirms it.
ComparisonPtr compareSinceLastSteps(const HistoryPtr& history, const Runs& candidate, const ComparisonPtr& earlier,
                                    Progress* progress) {
    CompareOptions options = history->cases->options;
    options.history = [history, earlier](KeySpan keys, Symbol metric) -> HistoryHint {
        const std::optional<SeriesIndex> index = history->find(keys, metric);
        if (!index || (*history)[*index].levels.stretches.empty())
            return {};
        const Series& series = (*history)[*index];
        const Levels& levels = series.levels;
        const bool doubtful = !levels.steps.empty() && !levels.steps.back().confirmed &&
                              !(earlier && confirms(*earlier, keys, series, levels.steps.back()));
        const LevelStretch& stretch = levels.stretches[levels.stretches.size() - (doubtful ? 2 : 1)];
        return {stretch.begin,
                stretch.level == 0 ? noValue : levels.deviationAt(stretch.level) / std::abs(stretch.level)};
    };
    return compare(history->runs, candidate, std::move(options), progress);
}

/// The history's options, with the keys that it used but `comparison` could not also set aside.
CompareOptions withKeysLeftAside(const History& history, const Comparison& comparison) {
    CompareOptions options = history.cases->options;
    for (const Symbol key : comparison.matching->keysLeftAside)
        if (holds(history.cases->matching->keyNames, key))
            addOnce(options.ignoredKeys, key);
    return options;
}

} // namespace

std::function<HistoryHint(KeySpan, Symbol)> noiseHints(HistoryPtr history) {
    return [history = std::move(history)](KeySpan keys, Symbol metric) {
        const std::optional<SeriesIndex> index = history->find(keys, metric);
        return HistoryHint{.noise = index ? (*history)[*index].levels.noise : noValue};
    };
}

ComparisonPtr compareWithHistory(const HistoryPtr& history, const Runs& candidate, Progress* progress) {
    const ComparisonPtr first = compareSinceLastSteps(history, candidate, nullptr, progress);
    // If the candidate lacks a key, cases were matched without it, and their series must be found that way too.
    if (CompareOptions narrower = withKeysLeftAside(*history, *first);
        narrower.ignoredKeys != history->cases->options.ignoredKeys)
        return compareWithHistory(buildHistory(history->runs, std::move(narrower), progress), candidate, progress);
    const bool anyDoubt = std::any_of(history->series.begin(), history->series.end(), [](const Series& series) {
        return !series.levels.steps.empty() && !series.levels.steps.back().confirmed;
    });
    return anyDoubt ? compareSinceLastSteps(history, candidate, first, progress) : first;
}

} // namespace benchlens
