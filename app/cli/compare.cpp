#include "app/cli/commands.h"
#include "app/cli/reporting.h"
#include "app/cli/sides.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

int runCompare(const Arguments& arguments, Console& console) {
    const Outputs outputs = outputsOf(arguments, console, comparisonFormats);
    const Result result = compareVariantsOf(arguments);
    const Selection& selection = *result.selection;
    deliverReport(result, {}, arguments, outputs, console);
    if (hasUnrelatedCandidate(selection)) {
        explainNothingInCommon(selection.comparison, console);
        return exitCannot;
    }
    return selection.cases.empty() ? exitCannot : exitDone;
}

} // namespace

Command compareCommand() {
    return {
        .name = "compare",
        .summary = Tr::tr("Report what changed against a baseline"),
        .forms = comparisonForms(),
        .description =
            {Tr::tr("A path is a file, a folder, an archive, or - for standard input. A path alone is "
                    "compared with the baseline that it carries, as a TensorRT-LLM workspace does."),
             Tr::tr(
                 "The exit code is 0 whatever changed, and 2 if a candidate has no case in common with the baseline.")},
        .flags = comparisonFlags(),
        .examples = {{"compare main.jsonl branch.jsonl", Tr::tr("What regressed, failed and improved.")},
                     {"compare main.json branch.json --threshold 10% -o report.html",
                      Tr::tr("One page with charts and sortable tables.")},
                     {"compare --baseline main-*.json --candidate branch-*.json",
                      Tr::tr("Several runs a side, to tell changes from noise.")},
                     {"compare h100/ h200/ b200/ --by model",
                      Tr::tr("Rank three alternatives, and show each model in each.")},
                     {"compare run.csv --variants quant --reference 8bit", Tr::tr("The variants within one file.")}},
        .run = runCompare};
}

} // namespace benchlens
