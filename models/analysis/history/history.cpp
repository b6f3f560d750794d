#include "models/analysis/history/history.h"

#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/parallel.h"
#include "models/stats/robust.h"
#include "models/stats/step_evidence.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>

namespace benchlens {
namespace {

/// The measurement of `metric` in one case of one run; null if it has none in that unit.
const Measurement* measurementOf(const Run& run, CaseId id, std::span<const Symbol> metricNames, const Metric& metric,
                                 std::size_t likelyPlace) {
    const auto matches = [&](const Measurement& measurement) {
        return metricNames[indexOf(measurement.metric)] == metric.name && run[measurement.metric].unit == metric.unit;
    };
    const std::span<const Measurement> measurements = run.measurementsOf(id);
    if (likelyPlace < measurements.size() && matches(measurements[likelyPlace]))
        return &measurements[likelyPlace];
    const auto found = std::find_if(measurements.begin(), measurements.end(), matches);
    return found == measurements.end() ? nullptr : &*found;
}

/// Fills the values of the series [begin, end), a run at a time so that each run's arrays are read in order.
void readValues(History& history, std::size_t begin, std::size_t end) {
    const Matching& matching = *history.cases->matching;
    for (std::uint32_t at = 0; at < history.runs.size(); ++at) {
        const Run& run = *history.runs[at];
        std::size_t place = 0;
        for (std::size_t index = begin; index < end; ++index) {
            Series& series = history.series[index];
            place = index > begin && history.series[index - 1].caseIndex == series.caseIndex ? place + 1 : 0;
            const CaseId id = matching.members[at][indexOf(series.caseIndex)];
            if (id == Matching::absent || run[id].outcome == Outcome::Skipped)
                continue;
            const Measurement* measured = measurementOf(run, id, matching.metricNames[at], series.metric, place);
            const bool isBroken = measured && !std::isfinite(measured->value);
            if (run[id].outcome == Outcome::Failed || (isBroken && series.metric.better != Direction::None))
                series.failures.push_back(at);
            else if (measured && !isBroken)
                history.values[index * history.runs.size() + at] = measured->value;
        }
    }
}

/// A time or a rate cannot fall to zero, nor can anything that stood above a million. Errors and a few allocations can.
bool zerosAreBroken(const Series& series, std::span<const double> values) {
    constexpr double largeAmount = 1e6;
    double lowest = HUGE_VAL;
    std::size_t leading = 0;
    bool startsWithZero = false;
    bool falls = false;
    for (const double value : values) {
        if (value < 0)
            return false;
        startsWithZero |= !std::isnan(value) && leading++ < 2 && value == 0;
        falls |= value == 0 && lowest < HUGE_VAL && leading > 2;
        lowest = value > 0 ? std::min(lowest, value) : lowest;
    }
    // Zeros from the start on, in between other values, come from a coarse clock.
    if ((startsWithZero && falls) || std::isinf(lowest) || lowest <= series.threshold.absolute)
        return false;
    return series.metric.better != Direction::None && !series.metric.countsFailures &&
           (isSpeed(series.metric) || lowest > largeAmount);
}

void takeOutBrokenZeros(Series& series, std::span<double> values) {
    if (!holds(values, 0.0) || !zerosAreBroken(series, values))
        return;
    for (std::uint32_t run = 0; run < values.size(); ++run)
        if (values[run] == 0) {
            values[run] = noValue;
            series.zeros.push_back(run);
            series.failures.push_back(run);
        }
    std::ranges::sort(series.failures);
}

Keys keysOfAllCases(const KeyTable& cases) {
    if (cases.size() < 2)
        return {};
    Keys shared(cases[0].begin(), cases[0].end());
    for (std::uint32_t place = 1; place < cases.size() && !shared.empty(); ++place)
        std::erase_if(shared, [&](const Key& key) { return !holds(cases[place], key); });
    return shared;
}

void listSeries(History& history) {
    const Comparison& cases = *history.cases;
    for (const Row& row : cases.rows)
        if (cases[row.caseIndex].role != CaseRole::Infrastructure)
            history.series.push_back({row.caseIndex, cases.metricOf(row), row.threshold});
    history.values.assign(history.series.size() * history.runs.size(), noValue);
}

/// A case that never had a value has nothing to say, unless it is failing now.
void dropEmptySeries(History& history) {
    const auto width = std::ssize(history.runs);
    std::size_t kept = 0;
    for (std::uint32_t index = 0; index < history.series.size(); ++index) {
        const std::span<const double> values = history.valuesOf(SeriesIndex{index});
        if (std::all_of(values.begin(), values.end(), [](double value) { return std::isnan(value); }) &&
            !holds(history.series[index].failures, values.size() - 1))
            continue;
        if (kept != index) {
            std::copy(values.begin(), values.end(), history.values.begin() + static_cast<std::ptrdiff_t>(kept) * width);
            history.series[kept] = std::move(history.series[index]);
        }
        ++kept;
    }
    history.series.resize(kept);
    history.values.resize(kept * history.runs.size());
}

/// The relative noise of each metric, from how differently its series move between neighbouring runs. What they all
/// do together is no part of it, since that may be a step. Only a short history needs it.
std::unordered_map<Symbol, double> typicalNoise(const History& history) {
    constexpr std::size_t fewestSeries = 10;
    if (history.runs.size() >= steps::shortSeries)
        return {};
    std::unordered_map<Symbol, std::vector<std::vector<double>>> movesByMetric;
    for (std::uint32_t index = 0; index < history.series.size(); ++index) {
        const std::span<const double> values = history.valuesOf(SeriesIndex{index});
        std::vector<std::vector<double>>& moves = movesByMetric[history.series[index].metric.name];
        moves.resize(values.size());
        for (std::size_t run = 1; run < values.size(); ++run)
            if (const double move = std::log(values[run] / values[run - 1]); std::isfinite(move))
                moves[run].push_back(move);
    }
    std::unordered_map<Symbol, double> noise;
    for (const auto& [metric, movesByRun] : movesByMetric) {
        std::vector<double> deviations;
        for (const std::vector<double>& moves : movesByRun)
            if (moves.size() >= fewestSeries)
                deviations.push_back(robust::deviation(moves) / std::numbers::sqrt2);
        // The lower of two middle values, as the other may be a run where half of the series stepped.
        std::sort(deviations.begin(), deviations.end());
        if (!deviations.empty())
            noise[metric] = deviations[(deviations.size() - 1) / 2];
    }
    return noise;
}

} // namespace

Verdict Series::verdictOf(const Step& step) const {
    if (metric.better == Direction::None)
        return Verdict::Unjudged;
    return isLoss(step.after - step.before, metric.better) ? Verdict::Regressed : Verdict::Improved;
}

const Step* Series::stepAt(std::uint32_t run) const {
    const auto step = std::lower_bound(levels.steps.begin(), levels.steps.end(), run,
                                       [](const Step& other, std::uint32_t at) { return other.index < at; });
    return step != levels.steps.end() && step->index == run ? &*step : nullptr;
}

bool Series::failedAt(std::uint32_t run) const {
    return std::binary_search(failures.begin(), failures.end(), run);
}

bool Series::wasZeroAt(std::uint32_t run) const {
    return std::ranges::binary_search(zeros, run);
}

double Series::levelAt(std::uint32_t run) const {
    const auto next =
        std::upper_bound(levels.stretches.begin(), levels.stretches.end(), run,
                         [](std::uint32_t at, const LevelStretch& stretch) { return at < stretch.begin; });
    return next == levels.stretches.begin() ? noValue : std::prev(next)->level;
}

std::string History::labelOf(SeriesIndex index) const {
    Keys own;
    std::ranges::copy_if(keysOf(index), std::back_inserter(own),
                         [&](const Key& key) { return !holds(sharedKeys, key); });
    // A format's own name for a case is the one that people know.
    return own.empty() || !(*cases)[(*this)[index].caseIndex].name.empty() ? nameOf(index) : benchlens::labelOf(own);
}

std::optional<std::uint32_t> History::failingSince(SeriesIndex index) const {
    auto first = static_cast<std::uint32_t>(runs.size());
    while (first > 0 && (*this)[index].failedAt(first - 1))
        --first;
    return first < runs.size() ? std::optional(first) : std::nullopt;
}

Verdict History::latestVerdict(SeriesIndex index) const {
    if (failingSince(index))
        return Verdict::Failed;
    const Step* latest = (*this)[index].levels.latestChange();
    return latest ? (*this)[index].verdictOf(*latest) : Verdict::Unchanged;
}

bool History::shareMetric(std::span<const SeriesIndex> some) const {
    return std::all_of(some.begin(), some.end(), [&](SeriesIndex index) {
        return (*this)[index].metric.name == (*this)[some.front()].metric.name;
    });
}

std::optional<SeriesIndex> History::find(KeySpan keys, Symbol metric) const {
    const std::optional<CaseIndex> caseIndex = cases->findCase(keys);
    if (!caseIndex)
        return std::nullopt;
    auto one = std::lower_bound(series.begin(), series.end(), *caseIndex,
                                [](const Series& other, CaseIndex wanted) { return other.caseIndex < wanted; });
    for (; one != series.end() && one->caseIndex == *caseIndex; ++one)
        if (one->metric.name == metric)
            return SeriesIndex{static_cast<std::uint32_t>(one - series.begin())};
    return std::nullopt;
}

HistoryPtr buildHistory(Runs runs, CompareOptions options, Progress* progress) {
    if (runs.empty())
        throw CannotCompare({Obstacle::Cause::AllRunsLeftOut});
    auto history = std::make_shared<History>();
    history->runs = std::move(runs);
    history->labels = runLabels(history->runs);

    // Tells `describe` that a case stays the same case when the machine changes.
    options.history = std::make_shared<const HistoryHints>();
    history->cases = describe(history->runs, std::move(options));
    history->sharedKeys = keysOfAllCases(history->cases->matching->keys);
    listSeries(*history);
    parallelBlocks(history->series.size(), [&](std::size_t begin, std::size_t end) {
        readValues(*history, begin, end);
        const std::size_t width = history->runs.size();
        for (std::size_t index = begin; index < end; ++index)
            takeOutBrokenZeros(history->series[index], std::span(history->values).subspan(index * width, width));
    });
    dropEmptySeries(*history);

    const std::unordered_map<Symbol, double> noise = typicalNoise(*history);
    parallelFor(history->series.size(), [&](std::size_t index) {
        if (progress)
            progress->advance(0);
        Series& series = history->series[index];
        const auto typical = noise.find(series.metric.name);
        series.levels = findLevels(history->valuesOf(SeriesIndex{static_cast<std::uint32_t>(index)}), series.threshold,
                                   typical == noise.end() ? noValue : typical->second);
    });
    return history;
}

} // namespace benchlens
