#include "app/cli/commands.h"
#include "app/cli/history_runs.h"
#include "app/cli/reporting.h"
#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"
#include "views/reports/history_report.h"

namespace benchlens {
namespace {

int runHistory(const Arguments& arguments, Console& console) {
    const QStringList& paths = arguments.paths();
    if (paths.isEmpty())
        throw UsageError(Tr::tr("Name the runs: several files, a folder of them, or one file that holds a history."));
    const Outputs outputs = outputsOf(arguments, console);
    const Filter filter = filterOf(arguments);
    const Result result = answerFor(arguments, historyInputs(paths, arguments), Request::Goal::Follow);
    const HistoryPtr& history = result.history;
    const QString arrangement = arrangementText(result.loaded);
    console.sayProblems(problemsOf(*history->cases));

    const HistorySelection selection =
        selectSeries(history, filter, {.regressionsOnly = arguments.has("--regressions")});
    if (selection.series.empty())
        throw Error(filter.empty() ? Tr::tr("These runs hold no values to follow.")
                                   : Tr::tr("No case passes the filter %1.").arg(toQString(filter.expression())));
    for (const Output& output : outputs) {
        if (output.format == OutputFormat::Json || output.format == OutputFormat::Csv)
            output.write(historyReportText(selection, arrangement, output.format), console);
        else
            output.write(historyDocument(selection, arrangement, symbolsOf(arguments, "--by")), console);
    }
    sayRulesFile(*history->cases, outputs, console);
    return exitDone;
}

} // namespace

Command historyCommand() {
    std::vector<Flag> report = reportFlags();
    std::erase_if(report, [](const Flag& flag) { return flag.name == "--columns" || flag.name == "--full"; });
    report.front().help = Tr::tr("List the events for each value of these keys, in a table, Markdown or HTML.");
    report.push_back({.name = "--regressions", .help = Tr::tr("List only the steps and drifts for the worse.")});
    return {.name = "history",
            .summary = Tr::tr("Find the runs at which results changed for good"),
            .forms = {"PATH..."},
            .description = {Tr::tr("Reads three or more runs: files, a folder of them, or a github-action-benchmark "
                                   "data.js. Finds the steps in each case's metrics, which are lasting changes of "
                                   "level, as opposed to spikes and drift."),
                            Tr::tr("Steps at the same run are one event, shown with its commit range and any change "
                                   "of machine or version. To gate a new run, use check --history.")},
            .flags = selectionFlags() + arrangementFlags() + outputFlags() + report,
            .examples = {{"history nightly/", Tr::tr("List what changed, and when.")},
                         {"history data.js --filter gemm -o history.html", Tr::tr("Chart some cases in one page.")},
                         {"history nightly/ --leave-out 'run-17*'", Tr::tr("Leave out a bad run.")}},
            .run = runHistory};
}

} // namespace benchlens
