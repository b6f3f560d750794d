#include "app/cli/history_runs.h"

#include "app/cli/common_flags.h"
#include "app/cli/sides.h"
#include "models/analysis/history/run_order.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <algorithm>

namespace benchlens {
namespace {

Runs ordered(Runs runs, const QString& order) {
    if (order == u"given")
        return runs;
    return order == u"name" ? orderedByName(std::move(runs)) : orderedByTime(std::move(runs));
}

/// A pattern that matches nothing is a mistake, which would otherwise leave the run in without a word.
Runs without(const Runs& runs, const QStringList& patterns) {
    const QStringList labels = runLabels(runs);
    std::vector<bool> leftOut(runs.size());
    for (const QString& pattern : patterns) {
        bool used = false;
        for (std::size_t i = 0; i < runs.size(); ++i)
            if (isRunNamed(*runs[i], labels[static_cast<qsizetype>(i)], pattern.toStdString()))
                used = leftOut[i] = true;
        if (!used)
            throw UsageError(Tr::tr("--leave-out: no run has a file name, commit or version like %1.").arg(pattern));
    }
    Runs kept;
    for (std::size_t i = 0; i < runs.size(); ++i)
        if (!leftOut[i])
            kept.push_back(runs[i]);
    return kept;
}

} // namespace

std::vector<Flag> arrangementFlags() {
    return {{.name = "--order",
             .takes = Takes::Text,
             .valueName = "ORDER",
             .help = Tr::tr("Order the history by the runs' own timestamps (the default), by file name, or as given."),
             .choices = {"time", "name", "given"}},
            {"--leave-out", Takes::Text, "GLOB",
             Tr::tr("Leave out of the history the runs whose file name, commit or version matches. May be repeated.")}};
}

HistoryPtr loadHistory(const QStringList& paths, const Arguments& arguments, CompareOptions options,
                       const Runs& candidate) {
    Runs runs = loadRuns(paths, {.mappings = options.rules.mappings, .findMonitor = false, .subfoldersAreRuns = true});
    runs = without(ordered(std::move(runs), arguments.value("--order")), arguments.values("--leave-out"));
    for (const RunPtr& other : candidate)
        runs = withoutArchived(std::move(runs), *other);
    return buildHistory(std::move(runs), std::move(options));
}

std::vector<Flag> historyGateFlags() {
    const Flag history{"--history", Takes::Paths, "PATH",
                       Tr::tr("Earlier runs, in place of a baseline. Each series is judged against its runs since its "
                              "last step, so that a slow creep fails too.")};
    return std::vector{history} + arrangementFlags();
}

bool gatesOnHistory(const Arguments& arguments) {
    return arguments.has("--history") || arguments.has("--order") || arguments.has("--leave-out");
}

ComparisonPtr compareAgainstHistory(const Arguments& arguments) {
    if (!arguments.has("--history"))
        throw UsageError(Tr::tr("--order and --leave-out arrange a history. Name one with --history PATH..."));
    for (const char* flag : {"--baseline", "--baseline-where", "--candidate-where"})
        if (arguments.has(flag))
            throw UsageError(Tr::tr("%1 cannot be used with --history.").arg(toQString(flag)));
    QStringList earlier = arguments.values("--history");
    QStringList newest = arguments.values("--candidate") + arguments.paths();
    if (newest.isEmpty() && earlier.size() > 1)
        newest += earlier.takeLast();
    if (newest.isEmpty())
        throw UsageError(Tr::tr("Name the candidate after the history: --history PATH... CANDIDATE"));
    requireOneStandardInput(earlier + newest);
    CompareOptions options = compareOptionsOf(arguments, earlier, newest);
    const Runs candidate = loadSide(newest, {.mappings = options.rules.mappings});
    return compareWithHistory(loadHistory(earlier, arguments, std::move(options), candidate), candidate);
}

} // namespace benchlens
