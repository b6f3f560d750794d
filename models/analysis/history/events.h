#pragma once

#include "models/analysis/history/history.h"
#include <tuple>

namespace benchlens {

/// One step of one series.
struct StepRef {
    SeriesIndex series{};
    /// A place in the series' `levels.steps`.
    std::uint32_t step = 0;
};

/// The steps of one metric and unit that go the same way at one run.
struct Shift {
    Symbol metric;
    Symbol unit;
    Verdict verdict = Verdict::Unjudged;
    /// Largest first.
    std::vector<StepRef> steps;
    /// The median of their changes.
    double change = noValue;
    /// The key that best tells these cases from the others, and how many of them have it. 0 if none does.
    Key sharedKey;
    std::uint32_t sharing = 0;
    /// Without such a key: how all their names begin, where not all other names do.
    std::string sharedPrefix;
};

/// A difference in machine, version or the like between a run and the one before it.
struct ContextChange {
    Symbol name;
    Symbol from;
    Symbol to;
};

/// All steps at one run.
struct Event {
    /// The first run at the new levels.
    std::uint32_t run = 0;
    /// The last run at which all of them were still at the old ones: the run before, unless they have gaps.
    std::uint32_t previous = 0;
    /// Regressions first; then those of the main metric; then those of most cases.
    std::vector<Shift> shifts;
    /// Distinct cases among all shifts.
    std::uint32_t cases = 0;
    /// False while only the newest run shows any of it.
    bool confirmed = false;
    std::vector<ContextChange> contextChanges;

    Verdict verdict() const { return shifts.front().verdict; }
};

/// Narrows a history beyond what a filter can.
struct HistoryFocus {
    /// Empty for all.
    Symbol metric;
    /// Where one name stands for times as well as sizes.
    std::optional<Symbol> unit;
    /// Other steps and drifts are not listed.
    bool regressionsOnly = false;

    bool operator==(const HistoryFocus&) const = default;
};

/// The series of a history that pass a filter, and their events: what the page and the reports are made from.
struct HistorySelection {
    HistoryPtr history;
    /// Ascending.
    std::vector<SeriesIndex> series;
    /// Newest first.
    std::vector<Event> events;
    HistoryFocus focus;

    bool lists(const Series& one, const Step& step) const {
        return !focus.regressionsOnly || one.verdictOf(step) == Verdict::Regressed;
    }
    /// Null if the series has none, or it is not listed.
    const Step* driftOf(SeriesIndex index) const;

    const Step& operator[](StepRef ref) const { return (*history)[ref.series].levels.steps[ref.step]; }
};

HistorySelection selectSeries(HistoryPtr history, const Filter& filter = {}, const HistoryFocus& focus = {});

/// One selection for each combination of these keys' values, in order of first appearance.
std::vector<std::pair<Keys, HistorySelection>> splitBy(const HistorySelection& selection, std::span<const Symbol> by);

/// The series that step in any of the events, ascending.
std::vector<SeriesIndex> seriesOf(std::span<const Event* const> events);
/// One series of each selected case that failed in the newest run.
std::vector<SeriesIndex> failingSeries(const HistorySelection& selection);

/// All selected series, or those with a regression or a failure if only these are wanted.
std::vector<SeriesIndex> listedSeries(const HistorySelection& selection);
/// The largest step for the worse; nothing if there is none.
std::optional<StepRef> worstStep(const HistorySelection& selection);

/// How large a step is, for sorting; infinite for one from zero.
double sizeOf(const Step& step);
/// Sorts the worst first: by `History::latestVerdict`, then by the size of the latest change.
using SeriesRank = std::tuple<bool, Verdict, double>;
SeriesRank rankOf(const History& history, SeriesIndex index);

} // namespace benchlens
