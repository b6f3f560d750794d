// Gates Paddle's operator benchmarks, and writes down what to run again.
// Pipelines match the case blocks and the start of each error line, so those are not translated.

#include "app/cli/commands.h"
#include "app/cli/pipelines/files.h"
#include "app/cli/pipelines/paddle_retries.h"
#include "models/analysis/comparison.h"
#include "models/formats/loader.h"
#include "models/formats/readers/paddle.h"
#include "models/run/atomic_write.h"
#include "models/run/numbers.h"
#include "models/run/tr.h"
#include "models/run/units.h"

#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

constexpr int exitCheckFailed = 8;

/// One case's two logs.
class LogPair {
public:
    LogPair(const Comparison& comparison, CaseIndex index)
        : m_comparison(comparison), m_index(index), m_develop(find(Side::Baseline)), m_pr(find(Side::Candidate)) {}

    Symbol key(Symbol name) const { return valueOf(m_comparison.keysOf(m_index), name); }
    bool isSpeed() const { return key(paddle::task) == "speed"; }

    /// "conv2d_0 (forward)"
    QString name() const {
        const Symbol precision = key(paddle::precision);
        const QString suffix = precision.empty() || precision == "fp32" ? QString() : ", " + precision.text();
        return key(names::test).text() + " (" + key(paddle::direction).text() + suffix + ')';
    }
    /// "[paddle gpu speed]"
    QString tags() const {
        const QStringList parts{key(paddle::framework).text(), key(paddle::device).text(), key(paddle::task).text()};
        return '[' + parts.join(' ').trimmed() + ']';
    }

    /// Why the case fails the check; empty if it does not.
    QString failure() const {
        if (!m_pr)
            return outcome(m_develop) == Outcome::Skipped ? QString() : Tr::tr("The PR has no log for it.");
        if (outcome(m_pr) == Outcome::Failed)
            return crashed(m_pr) && crashed(m_develop) ? QString() : (*m_pr.run)[m_pr.id].message.text();
        if (outcome(m_pr) == Outcome::Skipped || !isSpeed())
            return {};
        const Symbol metric = key(paddle::device) == "cpu" ? paddle::total : paddle::gpuTime;
        if (!std::isfinite(value(m_pr, metric)))
            return Tr::tr("The PR's %1 was not measured.").arg(metric.text());
        if (outcome(m_develop) == Outcome::Passed && !std::isfinite(value(m_develop, metric)))
            return Tr::tr("Develop's %1 was not measured, so the PR's cannot be judged.").arg(metric.text());
        const Row* row = m_comparison.find(m_index, metric);
        if (row == nullptr || row->verdict != Verdict::Regressed)
            return {};
        return Tr::tr("%1 changed by %2; the threshold is %3.")
            .arg(metric.text(), formatChange(row->change()), formatShare(row->threshold.relative));
    }

    /// Why a case that does not fail was not compared; empty if it was.
    QString remark() const {
        if (outcome(m_pr) == Outcome::Skipped)
            return Tr::tr("The case is disabled.");
        if (crashed(m_develop))
            return crashed(m_pr) ? Tr::tr("It has no result on develop or in the PR, so the crash is not new.")
                                 : Tr::tr("It has no result on develop.");
        return outcome(m_develop) == Outcome::Skipped ? Tr::tr("It did not run on develop.") : QString();
    }

    /// Empty unless both sides have a result.
    QStringList block() const {
        if (!hasResult(m_develop) || !hasResult(m_pr))
            return {};
        QStringList lines{"------ OP: " + name() + " ------ " + tags()};
        if (isSpeed()) {
            if (key(paddle::device) != "cpu")
                lines << "GPU time change: " + timeChange(paddle::gpuTime);
            lines << "Total time change: " + timeChange(paddle::total);
        } else {
            const double diff = value(m_pr, paddle::diff);
            lines << "Accuracy diff: " + (std::isfinite(diff) ? toQString(numberText(diff)) : QString::number(diff));
        }
        lines << (attribute(m_pr, paddle::backward) == "true" ? "backward: True" : "backward: False") << "parameters:";
        for (const QString& line : attribute(m_pr, paddle::parameters).text().split('\n', Qt::SkipEmptyParts))
            lines << "    " + line;
        return lines;
    }

private:
    /// Unlike the comparison's own look-up, this finds a disabled case too.
    RunCase find(Side side) const {
        for (const RunPtr& run : m_comparison.runs(side))
            if (const std::optional<std::uint32_t> found = run->keys.find(m_comparison.keysOf(m_index)))
                return {run.get(), CaseId{*found}};
        return m_comparison.inSide(m_index, side);
    }
    static Outcome outcome(RunCase log) { return log ? (*log.run)[log.id].outcome : Outcome::Skipped; }
    static Symbol attribute(RunCase log, Symbol name) { return valueOf(log.run->attributesOf(log.id), name); }
    static double value(RunCase log, Symbol metric) {
        const Measurement* measurement = log.run->find(log.id, metric);
        return measurement != nullptr ? measurement->value : noValue;
    }
    /// An inconsistent result is a failure too, but one that was measured.
    static bool crashed(RunCase log) {
        return outcome(log) == Outcome::Failed && log.run->measurementsOf(log.id).empty();
    }
    static bool hasResult(RunCase log) { return outcome(log) != Outcome::Skipped && !crashed(log); }

    QString timeChange(Symbol metric) const {
        const double develop = value(m_develop, metric);
        const double pr = value(m_pr, metric);
        const auto fixed = [](double number, int decimals, const char* suffix) {
            return std::isfinite(number) ? QString::number(number, 'f', decimals) + suffix : QStringLiteral("N/A");
        };
        return QStringLiteral("%1 (develop: %2 -> PR: %3)")
            .arg(fixed(relativeChange(develop, pr) * 100, 5, "%"), fixed(develop * 1000, 7, ""),
                 fixed(pr * 1000, 7, ""));
    }

    const Comparison& m_comparison;
    CaseIndex m_index;
    RunCase m_develop;
    RunCase m_pr;
};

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
    for (const Problem& problem : comparison->problems)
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
    if (comparison->casesInCommon == 0)
        errors << Tr::tr("The two folders have no case in common.");
    if (errors.isEmpty() && comparison->incomplete)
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
