#include "models/analysis/history/history.h"
#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/parallel.h"
#include "models/base/text.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// The runs that the rules accept, each with its entry.
using AcceptedRuns = std::vector<std::pair<std::uint32_t, const Acceptance*>>;

AcceptedRuns acceptedRuns(const History& history) {
    AcceptedRuns accepted;
    for (std::uint32_t run = 0; run < history.runs.size(); ++run)
        for (const Acceptance& entry : history.cases->options.rules.accepted)
            if (isRunNamed(*history.runs[run], history.labels[run], entry.run))
                accepted.emplace_back(run, &entry);
    return accepted;
}

/// The newest run that is accepted for this metric of the case; for an empty one, for the whole case. Else the first.
std::uint32_t lastAcceptedRun(const Comparison& cases, const AcceptedRuns& accepted, CaseIndex index, Symbol metric) {
    std::uint32_t last = 0;
    for (const auto& [run, entry] : accepted)
        if (globMatches(entry->metric, metric.view()) &&
            entry->where.matches(cases[index].name, cases.keysOf(index), cases.attributesOf(index)))
            last = run;
    return last;
}

std::uint32_t valueCount(std::span<const double> values) {
    return static_cast<std::uint32_t>(std::ranges::count_if(values, [](double value) { return std::isfinite(value); }));
}

/// The last stretch, unless only the newest run shows it: that may be a spike.
const LevelStretch& currentStretch(const Levels& levels) {
    const bool isDoubtful = !levels.steps.empty() && !levels.steps.back().confirmed;
    return levels.stretches[levels.stretches.size() - (isDoubtful ? 2 : 1)];
}

/// Goes through a series' newest runs as the gate met them, and takes out those that it would have failed.
class Replay {
public:
    Replay(const Series& series, std::span<const double> values)
        : m_series(series), m_values(values.begin(), values.end()) {}

    SeriesHint hint(std::uint32_t acceptedRun) && {
        const std::vector<std::uint32_t> newest = runsBefore(m_values.size(), 0);
        SeriesHint hint;
        if (newest.empty())
            return hint;

        // A value is the established level if it would be no regression against any of the newest runs.
        const auto isEstablished = [&, values = m_values](double value) {
            return newest.size() == runsToEstablish &&
                   std::ranges::none_of(newest, [&](std::uint32_t run) { return isRegression(values[run], value); });
        };
        for (auto run = newest.rbegin(); run != newest.rend(); ++run) {
            if (isEstablished(m_values[*run]) || !wouldFail(*run, hint.firstRun))
                continue;
            if (*run <= acceptedRun) {
                hint.firstRun = *run;
            } else {
                hint.unacceptedRuns.push_back(*run);
                m_values[*run] = noValue;
            }
        }
        const Levels levels = hint.unacceptedRuns.empty() ? m_series.levels : findLevels(m_values, m_series.threshold);
        const LevelStretch& stretch = currentStretch(levels);
        hint.firstRun = std::max(hint.firstRun, stretch.begin);
        hint.noiseRuns = valueCount(m_values);
        if (stretch.level != 0)
            hint.noise = levels.deviationAt(stretch.level) / std::abs(stretch.level);
        return hint;
    }

private:
    /// Up to `runsToEstablish` runs that have a value, newest first.
    std::vector<std::uint32_t> runsBefore(std::size_t end, std::size_t first) const {
        std::vector<std::uint32_t> runs;
        for (std::size_t run = end; run-- > first && runs.size() < runsToEstablish;)
            if (std::isfinite(m_values[run]))
                runs.push_back(static_cast<std::uint32_t>(run));
        return runs;
    }

    bool isRegression(double before, double after) const {
        // A number of unknown meaning stops the gate whichever way it moves.
        return (isLoss(after - before, m_series.metric.better) || m_series.metric.meaningUnknown) &&
               m_series.threshold.exceededBy(before, after);
    }

    bool wouldFail(std::uint32_t run, std::uint32_t firstRun) const {
        constexpr double deviations = 3;
        std::vector<double> before;
        for (const std::uint32_t earlier : runsBefore(run, firstRun))
            before.push_back(m_values[earlier]);
        const double level = median(before);
        if (before.empty() || !isRegression(level, m_values[run]))
            return false;
        const Levels levels = findLevels(std::span(m_values).first(run), m_series.threshold);
        return !(std::abs(m_values[run] - level) < deviations * levels.deviationAt(level));
    }

    const Series& m_series;
    std::vector<double> m_values;
};

std::shared_ptr<const HistoryHints> baselineHints(const History& history) {
    const Comparison& cases = *history.cases;
    const AcceptedRuns accepted = acceptedRuns(history);
    const auto runCount = static_cast<std::uint32_t>(history.runs.size());
    const std::uint32_t firstRecentRun = runCount - std::min(runCount, runsToEstablish);

    std::vector<SeriesHint> ofSeries(history.series.size());
    parallelFor(ofSeries.size(), [&](std::size_t place) {
        const Series& series = history.series[place];
        const std::uint32_t acceptedRun = lastAcceptedRun(cases, accepted, series.caseIndex, series.metric.name);
        ofSeries[place] = Replay(series, history.valuesOf(static_cast<SeriesIndex>(place))).hint(acceptedRun);
        std::ranges::copy(series.zeros, std::back_inserter(ofSeries[place].unacceptedRuns));
        ofSeries[place].firstRecentRun = std::max(firstRecentRun, acceptedRun);
    });

    auto hints = std::make_shared<HistoryHints>();
    for (std::size_t place = 0; place < ofSeries.size(); ++place)
        hints->edit(cases.keysOf(history.series[place].caseIndex), history.series[place].metric.name) =
            std::move(ofSeries[place]);
    for (std::uint32_t place = 0; place < cases.cases.size(); ++place)
        hints->edit(cases.keysOf(CaseIndex{place}), {}).firstRecentRun =
            std::max(firstRecentRun, lastAcceptedRun(cases, accepted, CaseIndex{place}, {}));
    return hints;
}

} // namespace

std::shared_ptr<const HistoryHints> noiseHints(const History& history) {
    auto hints = std::make_shared<HistoryHints>();
    for (std::uint32_t place = 0; place < history.series.size(); ++place) {
        const Series& series = history.series[place];
        SeriesHint& hint = hints->edit(history.cases->keysOf(series.caseIndex), series.metric.name);
        hint.noise = series.levels.noise;
        hint.noiseRuns = valueCount(history.valuesOf(SeriesIndex{place}));
    }
    return hints;
}

ComparisonPtr compareWithHistory(const HistoryPtr& history, const Runs& candidate, Progress* progress) {
    CompareOptions options = history->cases->options;
    options.history = baselineHints(*history);
    ComparisonPtr comparison = compare(history->runs, candidate, options, progress);
    // If the candidate lacks a key, cases were matched without it, and their series must be found that way too.
    for (const Symbol key : comparison->matching->unusedKeys)
        if (holds(history->cases->matching->keyNames, key))
            addOnce(options.ignoredKeys, key);
    if (options.ignoredKeys == history->cases->options.ignoredKeys)
        return comparison;
    return compareWithHistory(buildHistory(history->runs, std::move(options), progress), candidate, progress);
}

} // namespace benchlens
