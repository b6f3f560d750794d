#include "views/reports/history_report.h"

#include "models/analysis/history/history_plot.h"
#include "models/analysis/history/history_text.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/run/units.h"
#include "views/reports/history_data.h"
#include "views/reports/history_svg.h"
#include "views/reports/render.h"
#include "views/reports/tables.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr std::size_t mostRows = 200;
constexpr std::size_t mostCharts = 12;

void addRow(Table& table, std::vector<Cell> row) {
    if (table.rows.size() < mostRows)
        table.rows.push_back(std::move(row));
    else
        ++table.omitted;
}

Table eventTable(const HistorySelection& selection) {
    const History& history = *selection.history;
    Table table{{{Tr::tr("At")},
                 {Tr::tr("Date")},
                 {Tr::tr("Verdict")},
                 {Tr::tr("What changed")},
                 {Tr::tr("Commits")},
                 {Tr::tr("Notes")}}};
    for (const Event& event : selection.events)
        addRow(table, {{placeText(history, event), static_cast<double>(event.run)},
                       dayText(history, event),
                       verdictCell(event.verdict()),
                       eventText(selection, event),
                       commitRangeText(history, event),
                       circumstancesText(event)});
    table.dropEmptyColumns();
    return table;
}

/// In the order of the events: newest first, and within one, the worst.
std::vector<StepRef> allSteps(const HistorySelection& selection) {
    std::vector<StepRef> steps;
    for (const Event& event : selection.events)
        for (const Shift& shift : event.shifts)
            steps.insert(steps.end(), shift.steps.begin(), shift.steps.end());
    return steps;
}

Table stepTable(const HistorySelection& selection, const std::vector<StepRef>& steps) {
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
        addRow(table, {toQString(history.nameOf(ref.series)),
                       series.metric.name.text(),
                       {history.labels[step.index], static_cast<double>(step.index)},
                       valueCell(step.before, series.metric.unit),
                       valueCell(step.after, series.metric.unit),
                       changeCell(step.change(), toneOf(series.verdictOf(step))),
                       {noiseText(series), series.levels.noise},
                       verdictCell(series.verdictOf(step))});
    }
    return table;
}

/// Drift is no step, but a series that crept a long way must not pass for steady.
Table driftTable(const HistorySelection& selection) {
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
        addRow(table, {toQString(history.nameOf(index)),
                       series.metric.name.text(),
                       {history.labels[drift.previous], static_cast<double>(drift.previous)},
                       changeCell(drift.change(), toneOf(series.verdictOf(drift))),
                       verdictCell(series.verdictOf(drift))});
    }
    return table;
}

List newestFailures(const HistorySelection& selection) {
    const History& history = *selection.history;
    List list;
    for (const SeriesIndex index : failingSeries(selection)) {
        if (static_cast<std::size_t>(list.items.size()) < mostRows)
            list.items.append(Tr::tr("%1, since %2")
                                  .arg(toQString(history.nameOf(index)), history.labels[*history.failingSince(index)]));
        else
            ++list.omitted;
    }
    return list;
}

/// The series with the newest steps; if there are few series, all of them.
void addCharts(Document& document, const HistorySelection& selection, const std::vector<StepRef>& steps) {
    std::vector<SeriesIndex> charted;
    const auto add = [&](SeriesIndex index) {
        if (charted.size() < mostCharts && !holds(charted, index) && !valueExtent(*selection.history, index).empty())
            charted.push_back(index);
    };
    for (const StepRef ref : steps)
        add(ref.series);
    for (const SeriesIndex index : selection.series)
        if (selection.series.size() <= mostCharts || (*selection.history)[index].levels.drift)
            add(index);
    for (std::size_t i = 0; i < charted.size(); ++i)
        document.add(Chart{QStringLiteral("series-%1").arg(i + 1), seriesTitle(*selection.history, charted[i]),
                           seriesSvg(*selection.history, charted[i])});
}

void addSection(Document& document, const QString& title, Block block, bool isEmpty) {
    if (isEmpty)
        return;
    document.add(Heading{2, title});
    document.add(std::move(block));
}

} // namespace

Document historyDocument(const HistorySelection& selection, std::span<const Symbol> by) {
    const History& history = *selection.history;
    Document document{.title = Tr::tr("History from %1 to %2").arg(history.labels.front(), history.labels.back())};
    document.add(Heading{1, Tr::tr("History")});
    document.add(Paragraph{historyHeadline(selection), true});
    if (const std::size_t problems = history.cases->problems.size(); problems > 0)
        document.add(Paragraph{counted(problems, Tr::tr("The input has %1 problem, listed below."),
                                       Tr::tr("The input has %1 problems, listed below.")),
                               false, Tone::Warning});
    if (const QString& file = history.cases->options.rules.file; !file.isEmpty())
        document.add(Paragraph{.text = Tr::tr("Rules from %1.").arg(file), .tone = Tone::Muted});

    const std::vector<StepRef> steps = allSteps(selection);
    const List failures = newestFailures(selection);
    const Table drift = driftTable(selection);
    for (const auto& [keys, group] : splitBy(selection, by)) {
        const QString title = by.empty()     ? Tr::tr("Events, newest first")
                              : keys.empty() ? Tr::tr("Events of the other cases")
                                             : Tr::tr("Events of %1").arg(toQString(labelOf(keys)));
        addSection(document, title, eventTable(group), group.events.empty());
    }
    addSection(document, Tr::tr("Failing in the newest run"), failures, failures.items.isEmpty());
    addSection(document, Tr::tr("Drifting without a step"), drift, drift.rows.empty());
    addSection(document, Tr::tr("Steps"), stepTable(selection, steps), steps.empty());
    addCharts(document, selection, steps);
    const std::vector<Problem>& problems = history.cases->problems;
    addSection(document, Tr::tr("Problems"), problemsTable(problems, mostRows), problems.empty());
    return document;
}

std::string historyReportText(const HistorySelection& selection, OutputFormat format) {
    if (format == OutputFormat::Json)
        return historyJson(selection);
    return format == OutputFormat::Csv ? historyCsv(selection) : render(historyDocument(selection), format);
}

} // namespace benchlens
