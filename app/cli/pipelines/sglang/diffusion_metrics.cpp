// Wraps SGLang's raw diffusion results for its dashboard. It judges nothing.

#include "app/cli/commands.h"
#include "app/cli/pipelines/files.h"
#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"
#include "views/reports/report_files.h"

#include <QDateTime>

#include <nlohmann/json.hpp>

#include <charconv>
#include <chrono>

namespace benchlens {
namespace {

using Json = nlohmann::ordered_json;

/// ISO 8601 with microseconds, which QDateTime does not hold.
std::string presentMoment() {
    using namespace std::chrono;
    const auto now = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
    const QDateTime second = QDateTime::fromSecsSinceEpoch(now / std::micro::den).toUTC();
    return QStringLiteral("%1.%2+00:00")
        .arg(second.toString(Qt::ISODate).chopped(1), QString::number(now % std::micro::den).rightJustified(6, '0'))
        .toStdString();
}

class Converter {
public:
    Converter(std::string gpuConfig, std::string file) : m_gpuConfig(std::move(gpuConfig)), m_file(std::move(file)) {}

    void add(Value record) {
        if (!record.isObject()) {
            warn(record, Tr::tr("This entry is not a test record, and is left out."));
            return;
        }
        Json test;
        test["test_name"] = text(record["test_name"], nullptr);
        test["class_name"] = text(record["class_name"], nullptr);
        test["modality"] = text(record["modality"], "image");
        for (const char* field : {"e2e_ms", "avg_denoise_ms", "median_denoise_ms"})
            test[field] = number(record[field]);
        for (const char* field : {"stage_metrics", "sampled_steps"})
            test[field] = numbers(record[field]);
        for (const char* field : {"frames_per_second", "total_frames", "avg_frame_time_ms"})
            test[field] = number(record[field]);
        testsOf(text(record["class_name"], "unknown")).push_back(std::move(test));
        ++count;
    }

    Json suites = Json::array();
    std::size_t count = 0;
    std::vector<Problem> warnings;

private:
    static Json text(Value field, Json ifAbsent) {
        if (!field.exists())
            return ifAbsent;
        return field.isSet() ? Json(field.isString() ? std::string(field.text()) : field.symbol().str()) : Json();
    }

    Json number(Value field) {
        if (!field.isSet())
            return nullptr;
        if (!std::isfinite(field.numberOr())) {
            warn(field, Tr::tr("%1 is \"%2\" and not a finite number, so it is written as null.")
                            .arg(toQString(field.key()), field.symbol().text().left(80)));
            return nullptr;
        }
        const std::string_view token = field.text();
        std::int64_t whole = 0;
        const auto [end, fault] = std::from_chars(token.data(), token.data() + token.size(), whole);
        return fault == std::errc() && end == token.data() + token.size() ? Json(whole) : Json(field.numberOr());
    }

    Json numbers(Value map) {
        if (map.kind() == Kind::Null)
            return nullptr;
        Json all = Json::object();
        if (map.isObject())
            for (const Value member : map)
                all[std::string(member.key())] = number(member);
        else if (map.exists())
            warn(map, Tr::tr("%1 should map names to milliseconds.").arg(toQString(map.key())));
        return all;
    }

    Json& testsOf(const Json& suiteName) {
        for (Json& suite : suites)
            if (suite["test_suite"] == suiteName)
                return suite["tests"];
        suites.push_back({{"gpu_config", m_gpuConfig}, {"test_suite", suiteName}, {"tests", Json::array()}});
        return suites.back()["tests"];
    }

    void warn(Value where, const QString& message) { warnings.push_back({m_file, where.line(), message}); }

    std::string m_gpuConfig;
    std::string m_file;
};

/// Throws `Error` unless the whole file is JSON: the first part of a cut-off run would pass for a complete one.
Converter convert(const QString& path, const std::string& gpuConfig) {
    Source source = openSource(path);
    if (source.syntax() != Syntax::Json && source.syntax() != Syntax::JsonLines)
        throw Error(Problem{source.name(), 0, Tr::tr("The file is not JSON.")});
    Converter converter(gpuConfig, source.name());
    forEachRecordOrThrow(source, [&](Value record) { converter.add(record); });
    return converter;
}

int run(const Arguments& arguments, Console& console) {
    requireNotAnInput(arguments.value("--output"), arguments.values("--results-json"));
    const std::string gpuConfig = arguments.value("--gpu-config").toStdString();
    Converter converted(gpuConfig, {});
    try {
        converted = convert(arguments.value("--results-json"), gpuConfig);
    } catch (const Error& error) {
        // Pipelines run this after failed tests too, and rely on getting a file.
        converted.warnings.push_back(problemOf(error));
    }
    for (const Problem& warning : converted.warnings)
        console.say(Tr::tr("Warning: %1").arg(warning.text()));
    console.printLine(QStringLiteral("Loaded %1 diffusion test result(s)").arg(converted.count));

    const Json dashboard{{"run_id", arguments.value("--run-id").toStdString()},
                         {"timestamp", presentMoment()},
                         {"gpu_config", gpuConfig},
                         {"test_type", "diffusion"},
                         {"results", std::move(converted.suites)}};
    const QString output = arguments.value("--output");
    writeCreatingFolders(output, dashboard.dump(2, ' ', true, Json::error_handler_t::replace));
    console.printLine((converted.count == 0 ? "Created empty metrics file: " : "Saved diffusion metrics to: ") +
                      output);
    return exitDone;
}

} // namespace

Command diffusionMetricsCommand() {
    const auto required = [](const char* name, Takes takes, const char* valueName, const QString& help) {
        return Flag{.name = name, .takes = takes, .valueName = valueName, .help = help, .required = true};
    };
    return {
        .name = "diffusion-metrics",
        .summary = Tr::tr("Convert SGLang diffusion results for the dashboard"),
        .forms = {"--gpu-config NAME --run-id ID --results-json FILE --output FILE"},
        .description = {Tr::tr("Takes the place of save_diffusion_metrics.py. Input that is missing or cut off gives a "
                               "warning and a file without results, which check never passes."),
                        Tr::tr("Exits with 0 once the file is written, 1 if it cannot be, and 2 for bad usage.")},
        .flags = {required("--gpu-config", Takes::Text, "NAME", Tr::tr("The runner that the tests ran on.")),
                  required("--run-id", Takes::Text, "ID", Tr::tr("The pipeline run's id.")),
                  required("--output", Takes::Path, "FILE", Tr::tr("The file to write. Its folder is created.")),
                  required("--results-json", Takes::Path, "FILE", Tr::tr("The raw results."))},
        .examples = {{"diffusion-metrics --gpu-config 1-gpu-runner --run-id 1001 --results-json diffusion-results.json "
                      "--output metrics.json",
                      Tr::tr("Prepare one runner's results for upload.")}},
        .run = run,
        .mostPaths = 0,
        .errorExit = exitScriptFailed,
        .abbreviations = true};
}

} // namespace benchlens
