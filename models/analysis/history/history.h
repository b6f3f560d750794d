#pragma once

#include "models/analysis/comparison.h"
#include "models/stats/steps.h"

#include <QStringList>

namespace benchlens {

/// A place in `History::series`.
enum class SeriesIndex : std::uint32_t {};

/// One case's metric over all runs.
struct Series {
    CaseIndex caseIndex{};
    Metric metric;
    Threshold threshold;
    Levels levels;
    /// The runs in which the case failed, ascending. They have no value: failed is not fast.
    std::vector<std::uint32_t> failures;
    /// Those of them in which it passed with a zero that cannot have been measured, such as a time of 0 s.
    std::vector<std::uint32_t> zeros;

    /// Regressed, Improved, or Unjudged for a metric without a direction.
    Verdict verdictOf(const Step& step) const;
    /// Null unless a step's new level begins at `run`.
    const Step* stepAt(std::uint32_t run) const;
    bool failedAt(std::uint32_t run) const;
    bool wasZeroAt(std::uint32_t run) const;
    /// The level of the stretch that `run` lies in, or of the one before a gap.
    double levelAt(std::uint32_t run) const;
};

/// Many runs in order, with the steps in each series. Immutable once built.
struct History {
    /// Oldest first. Every index of a run counts in these.
    Runs runs;
    QStringList labels;

    /// `runs` as one side: the cases with their names and keys, the options and the problems.
    ComparisonPtr cases;
    /// Those that all cases have.
    Keys sharedKeys;
    /// Ordered by case, then metric.
    std::vector<Series> series;
    /// One a run for each series in turn; not a number where a run has none.
    std::vector<double> values;

    const Series& operator[](SeriesIndex index) const { return series[indexOf(index)]; }
    std::span<const double> valuesOf(SeriesIndex index) const {
        return std::span(values).subspan(indexOf(index) * runs.size(), runs.size());
    }
    KeySpan keysOf(SeriesIndex index) const { return cases->keysOf((*this)[index].caseIndex); }
    std::string nameOf(SeriesIndex index) const { return cases->nameOf((*this)[index].caseIndex); }
    /// The name without the shared keys.
    std::string labelOf(SeriesIndex index) const;
    /// If the case failed in the newest run: the first of the runs in a row in which it did.
    std::optional<std::uint32_t> failingSince(SeriesIndex index) const;
    /// Failed while the case is failing, else that of the latest drift or step, else Unchanged.
    Verdict latestVerdict(SeriesIndex index) const;
    /// Whether their metrics all have one name.
    bool shareMetric(std::span<const SeriesIndex> some) const;
    std::optional<SeriesIndex> find(KeySpan keys, Symbol metric) const;
};

using HistoryPtr = std::shared_ptr<const History>;

/// Fewer runs than this cannot show a step.
inline constexpr std::size_t fewestHistoryRuns = 3;

/// Keeps the order of `runs`: see `orderedByTime`. Throws as `describe` does, and `Error` if there are no runs.
HistoryPtr buildHistory(Runs runs, CompareOptions options = {}, Progress* progress = nullptr);

/// How many runs a level that the gate would have failed must last to become the baseline by itself.
inline constexpr std::uint32_t runsToEstablish = 5;

/// A new run against each series' runs since its last step, but for recent ones that the gate would have failed.
ComparisonPtr compareWithHistory(const HistoryPtr& history, const Runs& candidate, Progress* progress = nullptr);

/// For `CompareOptions::history`, to judge any two of the history's runs against the noise that it shows.
std::shared_ptr<const HistoryHints> noiseHints(const History& history);

} // namespace benchlens
