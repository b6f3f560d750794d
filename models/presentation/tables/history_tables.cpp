#include "models/presentation/tables/history_tables.h"

#include "models/analysis/history/run_order.h"
#include "models/base/tr.h"
#include "models/presentation/words/history_text.h"
#include "models/presentation/words/verdict_text.h"

#include <algorithm>

namespace benchlens {
namespace {

constexpr qsizetype longestTitle = 60;

void addOrCount(Table& table, std::size_t most, std::vector<Cell> row) {
    if (table.rows.size() < most)
        table.rows.push_back(std::move(row));
    else
        ++table.omitted;
}

/// Among the steps that give the event its verdict. It sorts worst first, whichever way is better.
Cell largestStepCell(const HistorySelection& selection, const Event& event, const QLocale& locale) {
    StepRef largest = event.shifts.front().steps.front();
    for (const Shift& shift : event.shifts)
        if (shift.verdict == event.verdict() && sizeOf(selection[shift.steps.front()]) > sizeOf(selection[largest]))
            largest = shift.steps.front();
    const double size = sizeOf(selection[largest]);
    Cell cell(stepChangeText((*selection.history)[largest.series], selection[largest], locale),
              event.verdict() == Verdict::Improved ? -size : size, event.verdict());
    cell.tip = seriesTitle(*selection.history, largest.series);
    return cell;
}

} // namespace

Table eventsTable(const HistorySelection& selection, std::size_t most, const QLocale& locale) {
    const History& history = *selection.history;
    Table table{{{Tr::tr("At"), false, "at"},
                 {Tr::tr("Date"), false, "date"},
                 {Tr::tr("Verdict"), false, "verdict"},
                 {Tr::tr("Largest step"), true, "largest"},
                 {Tr::tr("What changed"), false, "what"},
                 {Tr::tr("Commit"), false, "title"},
                 {.title = Tr::tr("Author"), .id = "author", .dispensable = true},
                 {.title = Tr::tr("Commits"), .id = "commits", .dispensable = true},
                 {Tr::tr("Notes"), false, "notes"}}};
    for (const Event& event : selection.events) {
        Cell what(eventText(selection, event, locale));
        QStringList lines;
        for (const Shift& shift : event.shifts)
            lines << Tr::tr("%1: %2").arg(verdictLabel(shift.verdict), shiftText(selection, shift, locale));
        what.tip = lines.join(u'\n');
        const CommitDetails commit = commitDetails(*history.runs[event.run]);
        Cell place(placeText(history, event), event.run);
        place.url = commit.url;
        Cell title(commit.title.size() > longestTitle ? commit.title.first(longestTitle - 1) + QStringLiteral("…")
                                                      : commit.title);
        title.tip = commit.title;
        addOrCount(table, most,
                   {place, dayOf(*history.runs[event.run]).toString(Qt::ISODate), verdictCell(event.verdict()),
                    largestStepCell(selection, event, locale), what, title, commit.author,
                    commitRangeText(history, event), circumstancesText(event)});
    }
    table.dropEmptyColumns();
    // In the window, the range makes room for the title.
    if (const int range = table.columnOf("commits"); range >= 0)
        table.columns[static_cast<std::size_t>(range)].hiddenByDefault = table.columnOf("title") >= 0;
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
                   {toQString(history.labelOf(ref.series)),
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
                 [&](SeriesIndex index) { return selection.driftOf(index) != nullptr; });
    std::stable_sort(drifting.begin(), drifting.end(), [&](SeriesIndex left, SeriesIndex right) {
        return sizeOf(*history[left].levels.drift) > sizeOf(*history[right].levels.drift);
    });
    Table table{
        {{Tr::tr("Case")}, {Tr::tr("Metric")}, {Tr::tr("Since")}, {Tr::tr("Change"), true}, {Tr::tr("Verdict")}}};
    for (const SeriesIndex index : drifting) {
        const Series& series = history[index];
        const Step& drift = *series.levels.drift;
        addOrCount(table, most,
                   {toQString(history.labelOf(index)),
                    series.metric.name.text(),
                    {history.labels[drift.previous], static_cast<double>(drift.previous)},
                    changeCell(drift.change(), series.verdictOf(drift)),
                    verdictCell(series.verdictOf(drift))});
    }
    return table;
}

} // namespace benchlens
