// Gates Paddle's operator benchmarks, and writes down what to run again.
// Pipelines match the start of each error line, so that is not translated.

#include "app/cli/commands.h"
#include "app/cli/pipelines/files.h"
#include "app/cli/pipelines/paddle/paddle_log_pair.h"
#include "app/cli/pipelines/paddle/paddle_retries.h"
#include "models/base/atomic_write.h"
#include "models/base/tr.h"
#include "models/formats/loader.h"
#include "models/formats/readers/paddle.h"
#include "models/presentation/words/problem_text.h"

#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

constexpr int exitCheckFailed = 8;

Runs loadLogs(const QString& folder) {
    Runs runs = loadRuns({folder});
    std::erase_if(runs, [](const RunPtr& run) { return run->format != paddle::formatId; });
    if (runs.empty())
        throw Error(Problem{folder.toStdString(), 0, Tr::tr("There are no Paddle logs here.")});
    return runs;
}

std::vector<CaseIndex> inOrderOfNames(const Comparison& comparison) {
    std::vector<CaseIndex> order;
    for (std::uint32_t index = 0; index < comparison.cases.size(); ++index)
        order.push_back(CaseIndex{index});
    std::ranges::stable_sort(order, {}, [&](CaseIndex index) { return comparison.nameOf(index); });
    return order;
}

void rewriteRetries(const QString& path, const FailedConfigurations& failed, Console& console) {
    const bool isEmpty = QFileInfo(path).isFile() && QFileInfo(path).size() == 0;
    const Retries retries = retriesFor(isEmpty ? std::string() : std::string(openSource(path).text()), failed);
    writeAtomically(path, retries.text);
    for (const std::string& api : retries.unlisted)
        console.say("[WARNING] " +
                    Tr::tr("%1 has no line for %2, which will not be retried.").arg(path, toQString(api)));
}

int run(const Arguments& arguments, Console& console) {
    Runs develop = loadLogs(arguments.value("--develop_logs_dir"));
    const ComparisonPtr comparison = compare(std::move(develop), loadLogs(arguments.value("--pr_logs_dir")));
    for (const Problem& problem : problemsOf(*comparison))
        console.say("[WARNING] " + problem.text());

    QStringList speedErrors;
    QStringList accuracyErrors;
    FailedConfigurations toRetry;
    for (const CaseIndex index : inOrderOfNames(*comparison)) {
        const LogPair logs(*comparison, index);
        for (const QString& line : logs.block())
            console.say("[INFO] " + line);
        if (const QString failure = logs.failure(); !failure.isEmpty()) {
            (logs.isSpeed() ? speedErrors : accuracyErrors)
                << QStringLiteral("Check %1 result with case \"%2\" failed. %3 %4")
                       .arg(logs.key(paddle::task).text(), logs.name(), logs.tags(), failure);
            if (logs.isSpeed() && !logs.key(paddle::api).empty())
                toRetry[logs.key(paddle::api).str()].push_back(logs.key(paddle::index).str());
        } else if (const QString remark = logs.remark(); !remark.isEmpty()) {
            console.say("[WARNING] " + logs.name() + ' ' + logs.tags() + ' ' + remark);
        }
    }

    QStringList errors = speedErrors + accuracyErrors;
    if (comparison->unrelatedCandidate())
        errors << Tr::tr("The two folders have no case in common.");
    if (errors.isEmpty() && comparison->lostResults())
        errors << Tr::tr("Some of the PR's logs could not be read.");
    for (const QString& error : errors)
        console.say("[ERROR] " + error);
    if (const QString retryFile = arguments.value("--api_info_file"); !toRetry.empty() && !retryFile.isEmpty())
        rewriteRetries(retryFile, toRetry, console);
    return errors.isEmpty() ? exitDone : exitCheckFailed;
}

} // namespace

Command paddleCheckCommand() {
    return {
        .name = "paddle-check",
        .summary = Tr::tr("Check Paddle operator logs for speed and accuracy"),
        .forms = {"--develop_logs_dir FOLDER --pr_logs_dir FOLDER"},
        .description = {Tr::tr("Takes the place of check_op_benchmark_result.py. A case fails if it is more than 5% "
                               "slower, inconsistent, newly crashed, not measured or missing."),
                        Tr::tr("Exits with 0 for a pass, 8 for a failed case, 1 for a path that cannot be read or "
                               "written, and 2 for bad usage.")},
        .flags = {{.name = "--develop_logs_dir",
                   .takes = Takes::Path,
                   .valueName = "FOLDER",
                   .help = Tr::tr("The baseline's logs."),
                   .required = true},
                  {.name = "--pr_logs_dir",
                   .takes = Takes::Path,
                   .valueName = "FOLDER",
                   .help = Tr::tr("The candidate's logs."),
                   .required = true},
                  {.name = "--api_info_file",
                   .takes = Takes::Path,
                   .valueName = "FILE",
                   .help = Tr::tr("The list of operators. After a speed failure it is rewritten to hold just the "
                                  "configurations to run again.")}},
        .examples = {{"paddle-check --develop_logs_dir logs-develop --pr_logs_dir logs-pr --api_info_file api_info.txt",
                      Tr::tr("Check a pull request, and prepare the retries.")}},
        .run = run,
        .mostPaths = 0,
        .errorExit = exitScriptFailed,
        .abbreviations = true};
}

} // namespace benchlens
