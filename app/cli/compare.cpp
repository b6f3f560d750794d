#include "app/cli/commands.h"
#include "app/cli/reporting.h"
#include "app/cli/sides.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

int runCompare(const Arguments& arguments, Console& console) {
    const Outputs outputs = outputsOf(arguments, console, comparisonFormats);
    const Selection selection = selectionOf(arguments, compareSides(arguments));
    deliverReport(selection, {}, arguments, outputs, console);
    if (selection.comparison->casesInCommon == 0) {
        explainNothingInCommon(selection.comparison, console);
        return exitCannot;
    }
    return selection.cases.empty() ? exitCannot : exitDone;
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .summary = Tr::tr("Report what changed between two sides"),
            .forms = comparisonForms(),
            .description = {Tr::tr("A path is a file, a folder, an archive, or - for standard input. A path alone is "
                                   "compared with the baseline that it carries, as a TensorRT-LLM workspace does."),
                            Tr::tr("The exit code is 0 whatever changed, and 2 if the sides have no case in common.")},
            .flags = comparisonFlags(),
            .examples = {{"compare main.jsonl branch.jsonl", Tr::tr("What regressed, failed and improved.")},
                         {"compare main.json branch.json --threshold 10% -o report.html",
                          Tr::tr("One page with charts and sortable tables.")},
                         {"compare --baseline main-*.json --candidate branch-*.json",
                          Tr::tr("Several runs a side, to tell changes from noise.")},
                         {"compare run.csv --baseline-where quant=8bit --candidate-where quant=4bit",
                          Tr::tr("Two variants within one file.")}},
            .run = runCompare};
}

} // namespace benchlens
