// Lists a TensorRT-LLM job's records, and fails if the job wrote down any regression.
// Pipelines match the lines on standard output, so those are not translated.

#include "app/cli/commands.h"
#include "app/cli/pipelines/files.h"
#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/formats/readers/trtllm.h"
#include "models/presentation/words/problem_text.h"

#include <QDirIterator>
#include <QFileInfo>

#include <algorithm>
#include <map>

namespace benchlens {
namespace {

const QString rule(60, QLatin1Char('='));

/// Spelt as Python prints it.
QString valueText(Value value) {
    switch (value.kind()) {
    case Kind::Absent:
        return "N/A";
    case Kind::Null:
        return "None";
    case Kind::Boolean:
        return value.boolean().value_or(false) ? "True" : "False";
    case Kind::Number:
        return std::isfinite(value.numberOr(0)) ? toQString(value.text()) : QString::number(value.numberOr());
    case Kind::String:
        return toQString(value.text());
    default:
        return value.symbol().text();
    }
}

QString fieldText(std::string_view name, const QString& value) {
    return '"' + toQString(name) + "\": " + value;
}

QString changeText(Value record, const TrtLlmMetric& known) {
    const double value = record[known.field()].numberOr();
    const double baseline = record[known.field("baseline_")].numberOr();
    const double change = relativeChange(baseline, value);
    if (!std::isfinite(change))
        return "N/A";
    const QString percent = (change < 0 ? "" : "+") + QString::number(change * 100, 'f', 2) + '%';
    if (change == 0 || known.metric.better == Direction::None)
        return percent;
    const bool isBetter = !isLoss(change, known.metric.better);
    const bool isPast = trtLlmThreshold(record, known).exceededBy(baseline, value);
    return percent + (isBetter ? " (better" : " (worse") + (isPast ? ", past the threshold)" : ")");
}

QStringList settingLines(Value record, std::string_view leftOut = {}) {
    std::map<std::string_view, Value> sorted;
    for (const Value field : record)
        if (!isTrtLlmResultField(field.key()) && field.key() != leftOut)
            sorted[field.key()] = field;
    QStringList lines{"", "=== Config ==="};
    for (const auto& [name, value] : sorted)
        lines << fieldText(name, valueText(value)).split('\n');
    return lines;
}

QStringList perfLines(Value record) {
    QStringList lines{"=== Metrics ==="};
    for (const TrtLlmMetric& known : trtLlmMetrics())
        if (const Value value = record[known.field()]; value.exists())
            lines << fieldText(value.key(), valueText(value));
    return lines + settingLines(record);
}

QStringList regressionLines(Value record) {
    QStringList lines;
    constexpr std::string_view info = "s_regression_info";
    if (record.has(info))
        lines << "=== Regression Info ===" << valueText(record[info]).split('\n');
    lines << "=== Metrics ===";
    for (const TrtLlmMetric& known : trtLlmMetrics()) {
        const std::string value = known.field();
        const std::string baseline = known.field("baseline_");
        if (!record.has(value) && !record.has(baseline) && !trtLlmThresholdField(record, known).exists())
            continue;
        const QString threshold = toQString(numberText(trtLlmThreshold(record, known).relative));
        lines << QStringList{fieldText(value, valueText(record[value])),
                             fieldText(baseline, valueText(record[baseline])),
                             fieldText(known.field("threshold_"), threshold),
                             fieldText("diff", changeText(record, known))}
                     .join(", ");
    }
    return lines + settingLines(record, info);
}

using Listing = std::vector<QStringList>;

Listing listRecords(const QString& workspace, const QStringList& fileNames, QStringList (*linesOf)(Value),
                    std::vector<Problem>& problems) {
    QStringList paths;
    for (QDirIterator files(workspace, fileNames, QDir::Files | QDir::Hidden | QDir::System | QDir::CaseSensitive,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    sortNaturally(paths);

    Listing listing;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); file.isFile() && file.size() == 0)
            continue;
        try {
            Source source = openSource(path);
            RunBuilder faults;
            forEachTrtLlmRecord(source, faults, [&](Value record) { listing.push_back(linesOf(record)); });
            problems.insert(problems.end(), faults.draft().problems.begin(), faults.draft().problems.end());
        } catch (const Error& error) {
            problems.push_back(problemOf(error));
        }
    }
    return listing;
}

void print(const Listing& listing, const QString& kind, Console& console) {
    QStringList lines{QStringLiteral("Found %1 %2 data").arg(QString::number(listing.size()), kind.toLower())};
    for (std::size_t index = 0; index < listing.size(); ++index)
        lines << "" << rule << kind + " Data #" + QString::number(index + 1) << rule << listing[index];
    for (const QString& line : lines)
        console.printLine(line);
}

bool isNodeWithoutResults(const Console& console) {
    const QString type = console.environment.value("DISAGG_SERVING_TYPE");
    return type.startsWith("GEN") || type.startsWith("CTX") || type == u"DISAGG_SERVER";
}

int run(const Arguments& arguments, Console& console) {
    if (isNodeWithoutResults(console)) {
        console.printLine("Skipping check_perf_regression.py due to DISAGG_SERVING_TYPE");
        return exitDone;
    }
    if (arguments.paths().isEmpty())
        throw UsageError(Tr::tr("Name the job's workspace folder."));
    const QString& workspace = arguments.paths().front();
    if (!QFileInfo(workspace).isDir()) {
        console.printLine(QStringLiteral("Error: %1 is not a valid directory").arg(workspace));
        return exitScriptFailed;
    }

    std::vector<Problem> problems;
    const Listing perf = listRecords(workspace, {"perf_data.yaml"}, perfLines, problems);
    const Listing regressions =
        listRecords(workspace, {"regression.yaml", "regression_data.yaml"}, regressionLines, problems);
    print(perf, "Perf", console);
    console.write('\n' + rule.toStdString() + "\n\n");
    print(regressions, "Regression", console);
    for (const Problem& problem : problems)
        console.say(problem.text());

    QString failure;
    if (!regressions.empty())
        failure = QStringLiteral("Warning: Found %1 regression data.").arg(regressions.size());
    else if (firstLoss(problems))
        failure = "Error: Some data could not be read.";
    else if (perf.empty())
        failure = "Error: The workspace holds no perf data.";
    console.write("\n");
    console.printLine(failure.isEmpty() ? " No regression data found. Perf check is successful."
                                        : ' ' + failure + " Perf check is failed.");
    return failure.isEmpty() ? exitDone : exitScriptFailed;
}

} // namespace

Command trtLlmCheckCommand() {
    return {.name = "trtllm-check",
            .summary = Tr::tr("List a TensorRT-LLM job's results and fail on its regressions"),
            .forms = {"WORKSPACE"},
            .description =
                {Tr::tr("Takes the place of perf_regression_check.py. Reads every perf_data.yaml, regression.yaml and "
                        "regression_data.yaml below WORKSPACE."),
                 Tr::tr("Exits with 1 if a regression file holds a record, a file is broken, or there are no results; "
                        "else with 0. Does nothing where DISAGG_SERVING_TYPE starts with GEN or CTX or is "
                        "DISAGG_SERVER.")},
            .examples = {{"trtllm-check job-workspace", Tr::tr("End a performance job.")}},
            .run = run,
            .mostPaths = 1,
            .errorExit = exitScriptFailed};
}

} // namespace benchlens
