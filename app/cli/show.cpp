#include "app/cli/commands.h"
#include "app/cli/reporting.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

int runShow(const Arguments& arguments, Console& console) {
    if (arguments.paths().isEmpty())
        throw UsageError(Tr::tr("Name the file or folder to show."));
    const Outputs outputs = outputsOf(arguments, console);
    deliverReport(answerFor(arguments, {.candidates = {{arguments.paths()}}}, Request::Goal::Describe), {}, arguments,
                  outputs, console);
    return exitDone;
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .summary = Tr::tr("Report on one run"),
            .forms = {"PATH..."},
            .description = {Tr::tr("A path is a file, a folder, an archive, or - for standard input. Several paths are "
                                   "parts or repeats of one run.")},
            .flags = selectionFlags() + reportFlags() + outputFlags(),
            .examples = {{"show results.jsonl", Tr::tr("Totals, failures and every case of one run.")},
                         {"show results/ --by model --filter 'modality=vision size_gb<10'",
                          Tr::tr("The small vision models of a folder, a row each.")},
                         {"show - --format json", Tr::tr("Whatever is piped in, as JSON that benchlens opens again.")}},
            .run = runShow,
            .listsFormats = true};
}

} // namespace benchlens
