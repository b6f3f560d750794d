#include "app/cli/commands.h"
#include "app/cli/history_runs.h"
#include "app/cli/reporting.h"
#include "app/cli/sides.h"
#include "models/run/tr.h"

namespace benchlens {
namespace {

std::vector<Flag> gateFlags() {
    std::vector<std::string> verdicts;
    for (const Verdict verdict : allVerdicts)
        verdicts.emplace_back(verdictId(verdict));
    return {{.name = "--fail-on",
             .takes = Takes::Text,
             .valueName = "VERDICT[,VERDICT]",
             .help = Tr::tr("The verdicts that fail the check, in place of regressed and failed."),
             .choices = verdicts,
             .commaList = true},
            {.name = "--allow-problems", .help = Tr::tr("Pass although some of the candidate's records were lost.")}};
}

VerdictSet failOnOf(const Arguments& arguments) {
    VerdictSet verdicts;
    for (const QString& id : arguments.values("--fail-on"))
        verdicts.insert(verdictFromId(id.toStdString()).value());
    return verdicts.empty() ? defaultFailOn : verdicts;
}

int runCheck(const Arguments& arguments, Console& console) {
    const Outputs outputs = outputsOf(arguments, console, comparisonFormats);
    const ReportOptions options{.failOn = failOnOf(arguments), .allowProblems = arguments.has("--allow-problems")};
    const Selection selection =
        selectionOf(arguments, gatesOnHistory(arguments) ? compareAgainstHistory(arguments) : compareSides(arguments));
    deliverReport(selection, options, arguments, outputs, console);

    const Gate result = gateOf(selection, options);
    // A CI log should say why the step is red, also when the report went elsewhere.
    if (!goesToStandardOutput(outputs) || result == Gate::NothingCompared)
        console.say(gateText(result) + u'.');
    if (selection.comparison->casesInCommon == 0)
        explainNothingInCommon(selection.comparison, console);
    if (result == Gate::Incomplete)
        console.say(Tr::tr("The check would pass, but some of the candidate's results could not be read or compared. "
                           "To pass all the same, "
                           "add --allow-problems."));
    if (result == Gate::Passed)
        return exitDone;
    return result == Gate::Failed ? exitFound : exitCannot;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = Tr::tr("Compare two sides, and fail if something got worse"),
            .forms = comparisonForms() + QStringList{"--history PATH... CANDIDATE"},
            .description = {Tr::tr("The exit code is 1 for a regression or a new failure. It is 2 if nothing was "
                                   "compared, or if the check would pass but candidate records were lost."),
                            Tr::tr("The Markdown of this command always fits a pull-request comment.")},
            .flags = gateFlags() + historyGateFlags() + comparisonFlags(),
            .examples = {{"check main.json branch.json -o comment.md",
                          Tr::tr("Gate a pull request, and write the comment for it.")},
                         {"check main/ branch/ --fail-on regressed,failed,removed -o junit.xml",
                          Tr::tr("Also fail when a case disappears, and write JUnit XML.")},
                         {"check --history nightly/ tonight.json", Tr::tr("Gate a new run against earlier ones.")}},
            .run = runCheck};
}

} // namespace benchlens
