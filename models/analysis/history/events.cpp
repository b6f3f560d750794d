#include "models/analysis/history/events.h"

#include "models/analysis/selection.h"
#include "models/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

namespace benchlens {
namespace {

/// How many series of one metric have each key, by the ids of its name and value.
using KeyCounts = std::unordered_map<std::uint64_t, std::uint32_t>;

std::uint64_t idOf(Key key) {
    return std::uint64_t{key.name.id()} << 32U | key.value.id();
}

std::vector<ContextChange> contextChanges(const Run& before, const Run& after) {
    std::vector<ContextChange> changes;
    for (const Symbol name : names::standardContext) {
        // These differ between any two runs.
        if (name == names::commit || name == names::date)
            continue;
        const Symbol from = valueOf(before.context, name);
        const Symbol to = valueOf(after.context, name);
        if (from != to && !from.empty() && !to.empty())
            changes.push_back({name, from, to});
    }
    return changes;
}

/// Names the key whose cases overlap most with the shift's, if over half of each are the other's.
void findSharedKey(Shift& shift, const History& history, const KeyCounts& everywhere, std::size_t seriesCount) {
    KeyCounts here;
    for (const StepRef ref : shift.steps)
        for (const Key key : history.keysOf(ref.series))
            ++here[idOf(key)];
    double best = 0;
    for (const StepRef ref : shift.steps) {
        for (const Key key : history.keysOf(ref.series)) {
            const std::size_t both = here.at(idOf(key));
            const std::size_t total = everywhere.at(idOf(key));
            const double overlap = static_cast<double>(both) / static_cast<double>(shift.steps.size() + total - both);
            if (both > 1 && total < seriesCount && 2 * both > std::max(total, shift.steps.size()) && overlap > best) {
                best = overlap;
                shift.sharedKey = key;
                shift.sharing = static_cast<std::uint32_t>(both);
            }
        }
    }
}

/// The whole words with which the names of all these series begin.
template <class Items, class SeriesOf>
std::string commonPrefix(const History& history, const Items& items, const SeriesOf& seriesOf) {
    std::string prefix = history.labelOf(seriesOf(items.front()));
    for (auto item = items.begin(); item != items.end() && !prefix.empty(); ++item) {
        const std::string name = history.labelOf(seriesOf(*item));
        prefix.erase(std::mismatch(prefix.begin(), prefix.end(), name.begin(), name.end()).first, prefix.end());
    }
    return prefix.substr(0, prefix.find_last_of(" /_-.:=<[(") + 1);
}

std::vector<Event> collectEvents(const HistorySelection& selection) {
    std::map<std::uint32_t, Event, std::greater<>> byRun;
    for (const SeriesIndex index : selection.series) {
        const Series& series = (*selection.history)[index];
        for (std::uint32_t which = 0; which < series.levels.steps.size(); ++which) {
            const Step& step = series.levels.steps[which];
            if (!selection.lists(series, step))
                continue;
            Event& event = byRun.try_emplace(step.index, Event{step.index, step.previous}).first->second;
            event.previous = std::min(event.previous, step.previous);
            event.confirmed = event.confirmed || step.confirmed;
            auto shift = std::find_if(event.shifts.begin(), event.shifts.end(), [&](const Shift& other) {
                const Step& first = selection[other.steps.front()];
                return other.metric == series.metric.name && other.unit == series.metric.unit &&
                       other.verdict == series.verdictOf(step) &&
                       (first.after > first.before) == (step.after > step.before);
            });
            if (shift == event.shifts.end())
                shift = event.shifts.insert(shift, {series.metric.name, series.metric.unit, series.verdictOf(step)});
            shift->steps.push_back({index, which});
        }
    }
    std::vector<Event> events;
    events.reserve(byRun.size());
    for (auto& entry : byRun)
        events.push_back(std::move(entry.second));
    return events;
}

void measure(Shift& shift, const HistorySelection& selection) {
    std::stable_sort(shift.steps.begin(), shift.steps.end(),
                     [&](StepRef left, StepRef right) { return sizeOf(selection[left]) > sizeOf(selection[right]); });
    std::vector<double> changes;
    for (const StepRef ref : shift.steps)
        if (const double change = selection[ref].change(); std::isfinite(change))
            changes.push_back(change);
    shift.change = median(changes);
}

void describeEvents(HistorySelection& selection) {
    const History& history = *selection.history;
    struct Population {
        KeyCounts keys;
        std::size_t series = 0;
    };
    std::unordered_map<Symbol, Population> populations;
    for (const SeriesIndex index : selection.series) {
        Population& population = populations[history[index].metric.name];
        ++population.series;
        for (const Key key : history.keysOf(index))
            ++population.keys[idOf(key)];
    }
    const std::string prefixOfAll = commonPrefix(history, selection.series, [](SeriesIndex index) { return index; });
    const Symbol main = history.cases->mainMetric();
    for (Event& event : selection.events) {
        std::vector<CaseIndex> cases;
        for (Shift& shift : event.shifts) {
            measure(shift, selection);
            const Population& population = populations.at(shift.metric);
            findSharedKey(shift, history, population.keys, population.series);
            if (shift.sharing == 0 && shift.steps.size() > 1) {
                std::string prefix = commonPrefix(history, shift.steps, [](StepRef ref) { return ref.series; });
                if (prefix.size() > prefixOfAll.size())
                    shift.sharedPrefix = std::move(prefix);
            }
            for (const StepRef ref : shift.steps)
                cases.push_back(history[ref.series].caseIndex);
        }
        std::sort(cases.begin(), cases.end());
        event.cases = static_cast<std::uint32_t>(std::unique(cases.begin(), cases.end()) - cases.begin());
        std::stable_sort(event.shifts.begin(), event.shifts.end(), [&](const Shift& left, const Shift& right) {
            return std::tuple(left.verdict, left.metric != main, right.steps.size()) <
                   std::tuple(right.verdict, right.metric != main, left.steps.size());
        });
        event.contextChanges = contextChanges(*history.runs[event.previous], *history.runs[event.run]);
    }
}

} // namespace

std::vector<std::pair<Keys, HistorySelection>> splitBy(const HistorySelection& selection, std::span<const Symbol> by) {
    std::vector<std::pair<Keys, HistorySelection>> groups;
    KeyTable seen;
    for (const SeriesIndex index : selection.series) {
        Keys keys;
        const Series& series = (*selection.history)[index];
        for (const Symbol name : by) {
            const Symbol value = selection.history->cases->valueFor(series.caseIndex, name);
            if (!value.empty() || name == names::metric)
                keys.push_back({name, value.empty() ? series.metric.name : value});
        }
        const KeyTable::Entry entry = seen.insert(keys);
        if (entry.isNew)
            groups.emplace_back(keys, HistorySelection{.history = selection.history, .focus = selection.focus});
        groups[entry.index].second.series.push_back(index);
    }
    for (auto& group : groups) {
        group.second.events = collectEvents(group.second);
        describeEvents(group.second);
    }
    return groups;
}

std::vector<SeriesIndex> seriesOf(std::span<const Event* const> events) {
    std::set<SeriesIndex> series;
    for (const Event* event : events)
        for (const Shift& shift : event->shifts)
            for (const StepRef ref : shift.steps)
                series.insert(ref.series);
    return {series.begin(), series.end()};
}

std::vector<SeriesIndex> failingSeries(const HistorySelection& selection) {
    const History& history = *selection.history;
    std::vector<SeriesIndex> failing;
    for (const SeriesIndex index : selection.series)
        if (history.failingSince(index) &&
            (failing.empty() || history[failing.back()].caseIndex != history[index].caseIndex))
            failing.push_back(index);
    return failing;
}

double sizeOf(const Step& step) {
    const double change = step.change();
    return std::isnan(change) ? std::numeric_limits<double>::infinity() : std::abs(change);
}

SeriesRank rankOf(const History& history, SeriesIndex index) {
    const Step* latest = history[index].levels.latestChange();
    return {!latest && !history.failingSince(index), history.latestVerdict(index), latest ? -sizeOf(*latest) : 0};
}

const Step* HistorySelection::driftOf(SeriesIndex index) const {
    const Series& one = (*history)[index];
    return one.levels.drift && lists(one, *one.levels.drift) ? &*one.levels.drift : nullptr;
}

std::vector<SeriesIndex> listedSeries(const HistorySelection& selection) {
    std::vector<SeriesIndex> listed = selection.series;
    std::erase_if(listed, [&](SeriesIndex index) {
        const Series& series = (*selection.history)[index];
        return selection.focus.regressionsOnly && !selection.driftOf(index) &&
               !selection.history->failingSince(index) &&
               std::ranges::none_of(series.levels.steps,
                                    [&](const Step& step) { return selection.lists(series, step); });
    });
    return listed;
}

std::optional<StepRef> worstStep(const HistorySelection& selection) {
    std::optional<StepRef> worst;
    for (const Event& event : selection.events)
        for (const Shift& shift : event.shifts)
            if (shift.verdict == Verdict::Regressed &&
                (!worst || sizeOf(selection[shift.steps.front()]) > sizeOf(selection[*worst])))
                worst = shift.steps.front();
    return worst;
}

HistorySelection selectSeries(HistoryPtr history, const Filter& filter, const HistoryFocus& focus) {
    HistorySelection selection{.history = std::move(history), .focus = focus};
    const std::vector<CaseIndex> passing = select(selection.history->cases, filter).cases;
    for (std::uint32_t index = 0; index < selection.history->series.size(); ++index) {
        const Series& series = selection.history->series[index];
        const CaseIndex one = series.caseIndex;
        if ((focus.metric.empty() || series.metric.name == focus.metric) &&
            (!focus.unit || series.metric.unit == *focus.unit) &&
            (filter.empty() || std::ranges::binary_search(passing, one)))
            selection.series.push_back(SeriesIndex{index});
    }
    selection.events = collectEvents(selection);
    if (!selection.events.empty())
        describeEvents(selection);
    return selection;
}

} // namespace benchlens
