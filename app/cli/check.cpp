#include "app/cli/check.h"

#include "app/cli/commands.h"
#include "app/cli/history_runs.h"
#include "app/cli/reporting.h"
#include "app/cli/sides.h"
#include "models/base/tr.h"
#include "models/presentation/words/gate_text.h"

namespace benchlens {

std::vector<Flag> gateFlags() {
    std::vector<std::string> verdicts;
    for (const Verdict verdict : allVerdicts)
        verdicts.emplace_back(verdictId(verdict));
    return {{.name = "--fail-on",
             .takes = Takes::Text,
             .valueName = "VERDICT[,VERDICT]",
             .help = Tr::tr("The verdicts that fail the check, in place of regressed, failed and removed."),
             .choices = verdicts,
             .commaList = true},
            {.name = "--allow-problems", .help = Tr::tr("Pass although some records were lost.")}};
}

int deliverCheck(const Result& answered, const Arguments& arguments, const Outputs& outputs, Console& console) {
    const Selection& selection = *answered.selection;
    deliverReport(answered, {.isCheck = true}, arguments, outputs, console);

    const Comparison& comparison = *selection.comparison;
    const Gate result = gate(selection);
    // A CI log should give the answer, also when the report went elsewhere or is for a program.
    const auto isOnScreen = [](const Output& output) {
        return output.file.isEmpty() && output.format == OutputFormat::Table;
    };
    if (std::ranges::none_of(outputs, isOnScreen)) {
        console.say(answerTitle(result.answer) + ". " + judgedText(result));
        for (const Doubt& doubt : result.doubts)
            console.say(doubtText(comparison, doubt));
        for (const QString& remark : gateRemarks(comparison, result))
            console.say(remark);
    }
    if (hasUnrelatedCandidate(selection))
        explainNothingInCommon(selection.comparison, console);
    return result.answer == Answer::Passed ? exitDone : result.answer == Answer::Failed ? exitFound : exitCannot;
}

namespace {

int runCheck(const Arguments& arguments, Console& console) {
    const Outputs outputs = outputsOf(arguments, console, comparisonFormats);
    const Result answered = gatesOnHistory(arguments) ? compareAgainstHistory(arguments) : compareVariantsOf(arguments);
    return deliverCheck(answered, arguments, outputs, console);
}

} // namespace

Command checkCommand() {
    return {
        .name = "check",
        .summary = Tr::tr("Compare with a baseline, and fail if any candidate got worse"),
        .forms = comparisonForms() + QStringList{"--history PATH... CANDIDATE"},
        .description =
            {Tr::tr("The exit code is 1 for a regression, a new failure or a case that is gone. It is 2, no answer, if "
                    "something could not be judged; the report gives the cause and the step that settles it."),
             Tr::tr("The Markdown of this command always fits a pull-request comment.")},
        .flags = gateFlags() + historyGateFlags() + comparisonFlags(),
        .examples = {{"check main.json branch.json -o comment.md",
                      Tr::tr("Gate a pull request, and write the comment for it.")},
                     {"check main/ branch/ --fail-on regressed,failed -o junit.xml",
                      Tr::tr("Let a deliberate removal through, and write JUnit XML.")},
                     {"check --history nightly/ tonight.json", Tr::tr("Gate a new run against earlier ones.")}},
        .run = runCheck};
}

} // namespace benchlens
