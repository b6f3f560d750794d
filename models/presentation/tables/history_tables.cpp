#include "models/presentation/tables/history_tables.h"

#include "models/base/tr.h"
#include "models/presentation/words/history_text.h"
#include "models/presentation/words/verdict_text.h"

#include <algorithm>

namespace benchlens {
namespace {

void addOrCount(Table& table, std::size_t most, std::vector<Cell> row) {
    if (table.rows.size() < most)
        table.rows.push_back(std::move(row));
    else
        ++table.omitted;
}

} // namespace

Table eventsTable(const HistorySelection& selection, std::size_t most, const QLocale& locale) {
    const History& history = *selection.history;
    Table table{{{Tr::tr("At"), false, "at"},
                 {Tr::tr("Date"), false, "date"},
                 {Tr::tr("Verdict"), false, "verdict"},
                 {Tr::tr("What changed"), false, "what"},
                 {Tr::tr("Commits"), false, "commits"},
                 {Tr::tr("Notes"), false, "notes"}}};
    for (const Event& event : selection.events) {
        Cell what(eventText(selection, event, locale));
        QStringList lines;
        for (const Shift& shift : event.shifts)
            lines << Tr::tr("%1: %2").arg(verdictLabel(shift.verdict), shiftText(selection, shift, locale));
        what.tip = lines.join(u'\n');
        addOrCount(table, most,
                   {{placeText(history, event), static_cast<double>(event.run)},
                    dayText(history, event),
                    verdictCell(event.verdict()),
                    what,
                    commitRangeText(history, event),
                    circumstancesText(event)});
    }
    table.dropEmptyColumns();
    return table;
}

std::vector<StepRef> allSteps(const HistorySelection& selection) {
    std::vector<StepRef> steps;
    for (const Event& event : selection.events)
        for (const Shift& shift : event.shifts)
            steps.insert(steps.end(), shift.steps.begin(), shift.steps.end());
    return steps;
}

Table stepsTable(const HistorySelection& selection, const std::vector<StepRef>& steps, std::size_t most) {
    const History& history = *selection.history;
    Table table{{{Tr::tr("Case")},
                 {Tr::tr("Metric")},
                 {Tr::tr("At")},
                 {Tr::tr("Before"), true},
                 {Tr::tr("After"), true},
                 {Tr::tr("Change"), true},
                 {Tr::tr("Noise"), true},
                 {Tr::tr("Verdict")}}};
    for (const StepRef ref : steps) {
        const Series& series = history[ref.series];
        const Step& step = selection[ref];
        addOrCount(table, most,
                   {toQString(history.nameOf(ref.series)),
                    series.metric.name.text(),
                    {history.labels[step.index], static_cast<double>(step.index)},
                    valueCell(step.before, series.metric.unit),
                    valueCell(step.after, series.metric.unit),
                    changeCell(step.change(), series.verdictOf(step)),
                    {noiseText(series), series.levels.noise},
                    verdictCell(series.verdictOf(step))});
    }
    return table;
}

Table driftTable(const HistorySelection& selection, std::size_t most) {
    const History& history = *selection.history;
    std::vector<SeriesIndex> drifting;
    std::copy_if(selection.series.begin(), selection.series.end(), std::back_inserter(drifting),
                 [&](SeriesIndex index) { return history[index].levels.drift.has_value(); });
    std::stable_sort(drifting.begin(), drifting.end(), [&](SeriesIndex left, SeriesIndex right) {
        return sizeOf(*history[left].levels.drift) > sizeOf(*history[right].levels.drift);
    });
    Table table{
        {{Tr::tr("Case")}, {Tr::tr("Metric")}, {Tr::tr("Since")}, {Tr::tr("Change"), true}, {Tr::tr("Verdict")}}};
    for (const SeriesIndex index : drifting) {
        const Series& series = history[index];
        const Step& drift = *series.levels.drift;
        addOrCount(table, most,
                   {toQString(history.nameOf(index)),
                    series.metric.name.text(),
                    {history.labels[drift.previous], static_cast<double>(drift.previous)},
                    changeCell(drift.change(), series.verdictOf(drift)),
                    verdictCell(series.verdictOf(drift))});
    }
    return table;
}

} // namespace benchlens
