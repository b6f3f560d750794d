#include "app/cli/history_runs.h"

#include "app/cli/common_flags.h"
#include "app/cli/reporting.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <algorithm>

namespace benchlens {
std::vector<Flag> arrangementFlags() {
    return {{.name = "--order",
             .takes = Takes::Text,
             .valueName = "ORDER",
             .help = Tr::tr("Order the history by the runs' own timestamps (the default), by file name, or as given."),
             .choices = {"time", "name", "given"}},
            {"--leave-out", Takes::Text, "GLOB",
             Tr::tr("Leave out of the history the runs whose file name, commit or version matches. May be repeated.")}};
}

Inputs historyInputs(const QStringList& paths, const Arguments& arguments) {
    const QString order = arguments.value("--order");
    return {.collection = {paths},
            .arrangement = Arrangement::History,
            .order = order == u"given"  ? HistoryOrder::Given
                     : order == u"name" ? HistoryOrder::Name
                                        : HistoryOrder::Time,
            .leaveOut = arguments.values("--leave-out")};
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

Result compareAgainstHistory(const Arguments& arguments) {
    if (!arguments.has("--history"))
        throw UsageError(Tr::tr("--order and --leave-out arrange a history. Name one with --history PATH..."));
    for (const char* flag : {"--baseline", "--baseline-where", "--candidate-where", "--variants", "--reference"})
        if (arguments.has(flag))
            throw UsageError(Tr::tr("%1 cannot be used with --history.").arg(toQString(flag)));
    if (arguments.paths().size() > 1)
        throw UsageError(Tr::tr("A history judges one candidate. For several runs of it, write --candidate PATH..."));
    QStringList earlier = arguments.values("--history");
    QStringList newest = arguments.values("--candidate") + arguments.paths();
    if (newest.isEmpty() && earlier.size() > 1)
        newest += earlier.takeLast();
    if (newest.isEmpty())
        throw UsageError(Tr::tr("Name the candidate after the history: --history PATH... CANDIDATE"));
    Inputs inputs = historyInputs(earlier, arguments);
    inputs.candidates = {{newest}};
    return answerFor(arguments, inputs, Request::Goal::Compare);
}

} // namespace benchlens
