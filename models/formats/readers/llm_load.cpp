// GuideLLM and AIPerf. Their metrics get vLLM's names where they measure the same.

#include "models/base/tr.h"
#include "models/formats/arrangement/settings.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/serving_names.h"

namespace benchlens {
namespace {

void addIfMeasured(RunBuilder& run, CaseId id, Symbol name, std::string_view unit, Value number) {
    // Zero stands for what a run could not measure, such as the first token without streaming.
    if (number.numberOr(0) != 0)
        addNumber(run, id, registerMetric(run, name, unit, parseUnit(unit).better), number);
}

void addLatency(RunBuilder& run, CaseId id, const std::string& name, std::string_view unit, Value mean, Value median,
                Value p99) {
    addIfMeasured(run, id, "mean_" + name + "_ms", unit, mean);
    addIfMeasured(run, id, "median_" + name + "_ms", unit, median);
    addIfMeasured(run, id, "p99_" + name + "_ms", unit, p99);
}

/// Nothing if no request completed, or the run was broken off.
std::optional<CaseId> addRequests(RunBuilder& run, KeySpan keys, std::uint32_t line, double completed, double failed,
                                  std::string_view abort = {}) {
    const bool passed = completed > 0 && abort.empty();
    const CaseId id = run.addRecord(keys, line, passed ? Outcome::Passed : Outcome::Failed);
    if (!passed) {
        run[id].message = abort.empty() ? Symbol(Tr::tr("No request completed.")) : Symbol(abort);
        return std::nullopt;
    }
    registerMetric(run, "output_throughput", tokensPerSecondUnit.view(), Direction::Higher);
    run.addSample(id, registerFailures(run, "failed").id, failed);
    return id;
}

void readGuideLlmBenchmark(RunBuilder& run, Value benchmark, std::size_t position) {
    const Value config = benchmark["config"].orElse(benchmark["args"]);
    const Value strategy = config["strategy"].orElse(benchmark["scheduler"]["strategy"]);
    const Value profile = config["profile"].orElse(benchmark["benchmarker"]["profile"]);
    const Value backend = config["backend"].orElse(benchmark["benchmarker"]["backend"]);
    const Value metrics = benchmark["metrics"];
    KeyList keys;
    keys.add(names::model, backend["model"].orElse(benchmark["worker"]["backend_model"]).text());
    keys.add("strategy", strategy["type_"].text());
    keys.add("streams", strategy["streams"].symbol());
    // A sweep takes its rates from what it has just measured, so they differ from run to run.
    if (profile["kind"].orElse(profile["type_"]).text() == "sweep" && strategy["rate"].isSet())
        keys.add("sweep_step", std::to_string(position + 1));
    else
        keys.add("rate", strategy["rate"].symbol());
    addCondition(run, keys, "input_tokens",
                 approximately(metrics["prompt_token_count"]["successful"]["mean"].numberOr()));
    addCondition(run, keys, "output_tokens",
                 approximately(metrics["output_token_count"]["successful"]["mean"].numberOr()));
    run.setTimestamp(benchmark["start_time"].numberOr());

    // Incomplete requests are those still running when the time was up.
    const Value totals = metrics["request_totals"].orElse(benchmark["request_totals"]);
    const auto id =
        addRequests(run, keys, benchmark.line(), totals["successful"].numberOr(0), totals["errored"].numberOr(0));
    if (!id)
        return;
    addIfMeasured(run, *id, "output_throughput", "tokens/s", metrics["output_tokens_per_second"]["successful"]["mean"]);
    addIfMeasured(run, *id, "request_throughput", "requests/s", metrics["requests_per_second"]["successful"]["mean"]);
    const auto addDistribution = [&](const char* name, const char* field, const char* unit) {
        const Value times = metrics[field]["successful"];
        addLatency(run, *id, name, unit, times["mean"], times["median"], times["percentiles"]["p99"]);
    };
    addDistribution("ttft", "time_to_first_token_ms", "ms");
    // Like vLLM's time per output token, and unlike its own, this leaves out the first token.
    addDistribution("tpot", "inter_token_latency_ms", "ms");
    addDistribution("e2el", "request_latency", "s");
}

void readGuideLlm(Reading& reading) {
    std::size_t position = 0;
    reading.source().forEachItem(
        reading.run(), "benchmarks",
        [&](Value benchmark) { readGuideLlmBenchmark(reading.run(), benchmark, position++); },
        [&](Value) { position = 0; });
}

/// The last phase that counts, or the one load of versions without phases.
Value loadOf(Value config) {
    Value load = config["loadgen"].orElse(config["perf_analyzer"]["stimulus"]).orElse(config);
    for (const Value phase : config["phases"])
        if (!phase["exclude_from_results"].boolean().value_or(false))
            load = phase;
    return load;
}

void readAiPerfExport(RunBuilder& run, Value report) {
    const Value config = report["input_config"];
    const Value load = loadOf(config);
    KeyList keys;
    keys.add(
        names::model,
        config["models"]["items"]
            .at(0)["name"]
            .orElse(config["endpoint"]["model_names"].orElse(config["model_names"]).orElse(config["model"]).innermost())
            .text());
    keys.add("concurrency", load["concurrency"].symbol());
    keys.add("request_rate", load["request_rate"].orElse(load["rate"]).symbol());
    addCondition(run, keys, "endpoint", config["endpoint"]["type"].symbol());
    addCondition(run, keys, "input_tokens", approximately(report["input_sequence_length"]["avg"].numberOr()));
    addCondition(run, keys, "output_tokens", approximately(report["output_sequence_length"]["avg"].numberOr()));
    run.setTimestamp(report["start_time"].text());
    run.setContext("aiperf_version", report["aiperf_version"].text());

    const std::string_view abort = report["was_cancelled"].boolean().value_or(false) ? "was_cancelled: true"
                                   : !report["is_complete"].boolean().value_or(true) ? "is_complete: false"
                                                                                     : "";
    const double completed = report["request_count"]["avg"].numberOr(report["request_throughput"]["avg"].numberOr(0));
    const auto id =
        addRequests(run, keys, report.line(), completed, report["error_request_count"]["avg"].numberOr(0), abort);
    if (!id)
        return;
    addIfMeasured(run, *id, "output_throughput", "tokens/s", report["output_token_throughput"]["avg"]);
    addIfMeasured(run, *id, "request_throughput", "requests/s", report["request_throughput"]["avg"]);
    addIfMeasured(run, *id, "request_goodput", "requests/s", report["goodput"]["avg"]);
    for (const auto& [name, field] :
         {std::pair{"ttft", "time_to_first_token"}, {"tpot", "inter_token_latency"}, {"e2el", "request_latency"}}) {
        const Value times = report[field];
        addLatency(run, *id, name, times["unit"].text(), times["avg"], times["p50"], times["p99"]);
    }
}

} // namespace

Format guideLlmFormat() {
    return {.id = "guidellm",
            .title = "GuideLLM",
            .recognises =
                [](Source& source) {
                    return anySampleItem(source, "benchmarks",
                                         [](Value item) { return item["type_"].text() == "generative_benchmark"; });
                },
            .read = readGuideLlm,
            .sideFiles = {"benchmarks.csv"}};
}

Format aiPerfFormat() {
    return {.id = "aiperf",
            .title = "AIPerf",
            .recognises =
                [](Source& source) {
                    return source.anySample([](Value report) {
                        return (report["request_throughput"].has("avg") && report["request_latency"].has("unit")) ||
                               (report["error_request_count"].has("avg") && report.has("input_config"));
                    });
                },
            .read =
                [](Reading& reading) {
                    reading.source().forEachRecord(reading.run(),
                                                   [&](Value report) { readAiPerfExport(reading.run(), report); });
                },
            .sideFiles = {"profile_export*", "inputs.json", "server_metrics_export*", "gpu_telemetry_export*"}};
}

} // namespace benchlens
