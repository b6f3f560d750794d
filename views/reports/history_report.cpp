#include "views/reports/history_report.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/presentation/charts/history_plot.h"
#include "models/presentation/tables/finding_tables.h"
#include "models/presentation/tables/history_tables.h"
#include "models/presentation/words/history_text.h"
#include "models/presentation/words/problem_text.h"
#include "models/run/units.h"
#include "views/reports/history_data.h"
#include "views/reports/history_svg.h"
#include "views/reports/render.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr std::size_t mostRows = 200;
constexpr std::size_t mostCharts = 12;

List newestFailures(const HistorySelection& selection) {
    const History& history = *selection.history;
    List list;
    for (const SeriesIndex index : failingSeries(selection)) {
        if (static_cast<std::size_t>(list.items.size()) < mostRows)
            list.items.append(
                Tr::tr("%1: %2").arg(toQString(history.labelOf(index)), latestChangeText(history, index)));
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
    for (const SeriesIndex index : listedSeries(selection))
        if (selection.series.size() <= mostCharts || selection.driftOf(index))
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

Document historyDocument(const HistorySelection& selection, const QString& arrangement, std::span<const Symbol> by) {
    const History& history = *selection.history;
    Document document{.title = Tr::tr("History from %1 to %2").arg(history.labels.front(), history.labels.back())};
    document.add(Heading{1, Tr::tr("History")});
    document.add(Paragraph{historyHeadline(selection), true});
    document.add(Paragraph{worstStepText(selection)});
    if (const std::size_t problems = problemsOf(*history.cases).size(); problems > 0)
        document.add(Paragraph{counted(problems, Tr::tr("The input has %1 problem, listed below."),
                                       Tr::tr("The input has %1 problems, listed below.")),
                               false, Tone::Warning});
    document.add(Paragraph{.text = arrangement, .tone = Tone::Muted});
    if (const QString& file = history.cases->options.rules.file; !file.isEmpty())
        document.add(Paragraph{.text = Tr::tr("Rules from %1.").arg(file), .tone = Tone::Muted});

    const std::vector<StepRef> steps = allSteps(selection);
    const List failures = newestFailures(selection);
    const Table drift = driftTable(selection, mostRows);
    for (const auto& [keys, group] : splitBy(selection, by)) {
        const QString title = by.empty()     ? Tr::tr("Events, newest first")
                              : keys.empty() ? Tr::tr("Events of the other cases")
                                             : Tr::tr("Events of %1").arg(toQString(labelOf(keys)));
        addSection(document, title, eventsTable(group, mostRows), group.events.empty());
    }
    addSection(document, Tr::tr("Failing in the newest run"), failures, failures.items.isEmpty());
    addSection(document, Tr::tr("Drifting without a step"), drift, drift.rows.empty());
    addSection(document, Tr::tr("Steps"), stepsTable(selection, steps, mostRows), steps.empty());
    addCharts(document, selection, steps);
    const std::vector<Problem> problems = problemsOf(*history.cases);
    addSection(document, Tr::tr("Problems"), problemsTable(problems, mostRows), problems.empty());
    return document;
}

std::string historyReportText(const HistorySelection& selection, const QString& arrangement, OutputFormat format) {
    if (format == OutputFormat::Json)
        return historyJson(selection);
    return format == OutputFormat::Csv ? historyCsv(selection)
                                       : render(historyDocument(selection, arrangement), format);
}

} // namespace benchlens
