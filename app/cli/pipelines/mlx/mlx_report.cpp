// Writes mlx-knife's benchmark report. Pipelines match the last lines of standard output, so those are not translated.

#include "app/cli/commands.h"
#include "app/cli/pipelines/files.h"
#include "app/cli/pipelines/mlx/document.h"
#include "app/cli/pipelines/mlx/figures.h"
#include "app/cli/pipelines/mlx/machine_health.h"
#include "app/cli/pipelines/mlx/sections.h"
#include "models/base/tr.h"
#include "models/formats/loader.h"
#include "views/reports/render.h"
#include "views/reports/report_files.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

const QString reportsFolder = QStringLiteral("benchmarks/reports");

QString newestRun() {
    for (const QFileInfo& file : QDir(reportsFolder).entryInfoList({"*.jsonl"}, QDir::Files, QDir::Time))
        if (!isMonitorFile(file.filePath()))
            return file.filePath();
    throw Error(Tr::tr("There is no benchmark file in %1; name one.").arg(reportsFolder));
}

void listFirstProblems(const std::vector<Problem>& problems, Console& console) {
    const std::size_t shown = std::min<std::size_t>(problems.size(), 5);
    for (std::size_t index = 0; index < shown; ++index)
        console.say(problems[index].text());
    if (shown < problems.size())
        console.say(counted(problems.size() - shown,
                            Tr::tr("There is %1 more problem; the validate command lists all."),
                            Tr::tr("There are %1 more problems; the validate command lists all.")));
}

/// Throws `Error` if a record is against the schema. A broken line costs only itself.
RunPtr load(const QStringList& paths, bool findMonitor, Console& console) {
    console.printLine(Tr::tr("Loading %1").arg(paths.join(", ")));
    const Runs runs = loadRuns(paths, {.strict = true, .findMonitor = findMonitor});
    const std::string file = paths.front().toStdString();
    if (runs.size() != 1 || runs.front()->format != "mlx-knife")
        throw Error(Problem{
            file, 0,
            paths.size() == 1
                ? Tr::tr("This is not one run of mlx-knife's tests.")
                : Tr::tr("This is not one run of mlx-knife's tests, or %1 is not a monitor file.").arg(paths.back())});
    const RunPtr& run = runs.front();
    listFirstProblems(run->problems, console);
    if (std::ranges::any_of(run->problems, [&](const Problem& problem) {
            return problem.impact == Impact::NothingLost && problem.line > 0 && problem.file != run->timeline.source;
        }))
        throw Error(Problem{file, 0, Tr::tr("The file does not follow the schema, so no report is written.")});
    console.printLine(counted(run->records.size(), Tr::tr("Loaded %1 test"), Tr::tr("Loaded %1 tests")));
    if (!run->timeline.source.empty())
        console.printLine(counted(run->timeline.times.size(), Tr::tr("Loaded %1 monitor sample"),
                                  Tr::tr("Loaded %1 monitor samples")));
    return run;
}

void printSummary(const Run& run, Console& console) {
    const TestCounts tests = countTests(run);
    const HealthSummary health = summarizeHealth(run);
    console.write("\nSummary:\n");
    console.printLine(
        QStringLiteral("  Tests: %1/%2 passed").arg(QString::number(tests.passed), QString::number(tests.total)));
    console.printLine("  Duration: " + mlx::tenths(tests.passedSeconds / 60, " min"));
    console.printLine("  Quality: " +
                      (health.known == 0 ? "no health data" : mlx::tenths(health.cleanShare() * 100, "% clean")));
    console.printLine(QStringLiteral("  Models: %1").arg(tests.models));
}

int run(const Arguments& arguments, Console& console) {
    const QString input = arguments.paths().isEmpty() ? newestRun() : arguments.paths().front();
    const bool hasMonitor = arguments.has("--memory");
    MlxReport report{.withGpu = hasMonitor};
    QStringList paths{input};
    // A benchmark file may hold the monitor's lines itself.
    if (hasMonitor && QFileInfo(arguments.value("--memory")) != QFileInfo(input))
        paths << arguments.value("--memory");
    report.run = load(paths, false, console);
    if (arguments.has("--compare"))
        report.older = load({arguments.value("--compare")}, hasMonitor, console);

    // By convention a file is called <date>-v<version>-<anything>.jsonl.
    const QStringList nameParts = QFileInfo(input).completeBaseName().split("-v");
    report.date = nameParts.front();
    report.written = QDateTime::currentDateTimeUtc();
    QString version = nameParts.value(1).section('-', 0, 0);
    if (version.isEmpty())
        version = valueOf(report.run->context, names::version).text().replace('/', '_').replace('\\', '_');
    const QString output = arguments.value(
        "--output",
        QStringLiteral("%1/BENCHMARK-v%2-%3-%4.md").arg(reportsFolder, mlxReportVersion, version, report.date));

    requireNotAnInput(output, paths + arguments.values("--compare"));
    writeCreatingFolders(output, renderMarkdown(mlxDocument(report)));
    console.printLine(QStringLiteral("✅ Generated: ") + output);
    printSummary(*report.run, console);
    if (!report.run->lostRecords() && !(report.older && report.older->lostRecords()))
        return exitDone;
    console.say(Tr::tr("Some lines could not be read. The report covers the rest."));
    return exitScriptFailed;
}

} // namespace

Command mlxReportCommand() {
    return {
        .name = "mlx-report",
        .summary = Tr::tr("Write the Markdown report of an mlx-knife run"),
        .forms = {"[INPUT]"},
        .description = {Tr::tr("Takes the place of generate_benchmark_report.py. Without INPUT it reads the newest "
                               "benchmark file in benchmarks/reports."),
                        Tr::tr("Exits with 0 once the report is written, regressions or not; with 1 for input that is "
                               "missing, broken or against the schema; and with 2 for bad usage.")},
        .flags = {{"--compare", Takes::Path, "OLD", Tr::tr("An older run. Its monitor file is found by name.")},
                  {"--memory", Takes::Path, "FILE", Tr::tr("INPUT's monitor file, for the GPU analysis.")},
                  {"--output", Takes::Path, "FILE",
                   Tr::tr("Where to write, in place of benchmarks/reports/BENCHMARK-v1.1-VERSION-DATE.md.")}},
        .examples = {{"mlx-report new-benchmark.jsonl --compare old-benchmark.jsonl --memory new-memory.jsonl",
                      Tr::tr("Report on a run, its GPU use, and what changed.")}},
        .run = run,
        .mostPaths = 1,
        .errorExit = exitScriptFailed,
        .abbreviations = true};
}

} // namespace benchlens
