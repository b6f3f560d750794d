#include "models/formats/loader.h"
#include "models/formats/readers/iree_names.h"
#include "tests/support/paddle_logs.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

class PipelineReadersTest : public QObject {
    Q_OBJECT

private slots:
    void diffusionFormsShareTheirMetrics_data();
    void diffusionFormsShareTheirMetrics();
    void diffusionReferenceBringsItsTolerances();
    void diffusionNamesBadEntries();
    void trtLlmRegressionFileAddsNoSample();
    void trtLlmFilesThatRepeatCasesAreRuns();
    void trtLlmBrokenRegressionFileLosesRecords();
    void ireeLayoutsAgree_data();
    void ireeLayoutsAgree();
    void ireeFirstMatchingThresholdWins();
    void ireeCompileStatistics();
    void paddleTakesTheLastResultOfEachLog();
    void paddleLogIsKnownByContent();
    void mlxSchemaViolations_data();
    void mlxSchemaViolations();
};

// moc cannot read raw strings, so it must meet the class before any.
#ifndef Q_MOC_RUN

namespace {

RunPtr only(const Runs& runs) {
    if (runs.size() != 1)
        qFatal("expected one run, not %zu", runs.size());
    return runs.front();
}

RunPtr readText(std::string text, const LoadOptions& options = {}) {
    return only(loadBytes("unnamed", std::move(text), options));
}

/// One measurement of the case that has a key of this value.
struct Found {
    Found(const RunPtr& run, Symbol keyValue, Symbol metricName) {
        for (std::uint32_t number = 0; number < run->cases.size(); ++number) {
            const KeySpan keys = run->keysOf(CaseId{number});
            if (std::ranges::find(keys, keyValue, &Key::value) == keys.end())
                continue;
            outcome = run->cases[number].outcome;
            if (const Measurement* measurement = run->find(CaseId{number}, metricName)) {
                value = measurement->value;
                samples = measurement->samples.count;
                metric = (*run)[measurement->metric];
                reported = run->reportedOf(*measurement);
            }
        }
    }
    bool hasThreshold(double relative, double absolute = 0) const {
        return reported.threshold == Threshold{relative, absolute};
    }

    std::optional<Outcome> outcome;
    std::optional<double> value;
    std::uint32_t samples = 0;
    Metric metric;
    Reported reported;
};

const std::string diffusionRecord =
    R"({"test_name": "cat", "e2e_ms": 2000, "avg_denoise_ms": 50, "median_denoise_ms": null,
    "stage_metrics": {"DenoisingStage": 1500, "DecodingStage": 250}, "sampled_steps": {"0": 80, "4": 40},
    "avg_frame_time_ms": 25, "frames_per_second": 40, "total_frames": 80})";

std::string trtRecord(const std::string& gpu, const std::string& more = {}) {
    return "- s_test_case_name: chat\n  s_gpu_type: " + gpu +
           "\n  s_runtime: aggr\n  s_model_name: m\n  l_tp: 4\n"
           "  d_kv_fraction: 0.8\n  d_mean_ttft: 250\n  d_token_throughput: 900\n" +
           more;
}

std::string ireeRows(const std::string& list) {
    return '"' + list +
           R"(": [{"name": "BM", "run_type": "iteration", "real_time": 2, "cpu_time": 1, "time_unit": "ms"},
        {"name": "BM", "run_type": "iteration", "real_time": 4, "cpu_time": 1, "time_unit": "ms"},
        {"name": "BM_mean", "run_type": "aggregate", "aggregate_name": "mean", "real_time": 3, "cpu_time": 1, "time_unit": "ms"}])";
}

} // namespace

void PipelineReadersTest::diffusionFormsShareTheirMetrics_data() {
    QTest::addColumn<std::string>("text");
    QTest::newRow("bare") << diffusionRecord;
    QTest::newRow("list") << '[' + diffusionRecord + ']';
    QTest::newRow("dashboard") << R"({"test_type": "diffusion", "results": [{"gpu_config": "1", "tests": [)" +
                                      diffusionRecord + "]}]}";
    QTest::newRow("reference") << std::string(
        R"({"scenarios": {"cat": {"expected_e2e_ms": 2000, "expected_avg_denoise_ms": 50,
        "stages_ms": {"DecodingStage": 250, "per_frame_generation": 25}, "denoise_step_ms": {"0": 80, "4": 40}}}})");
}

void PipelineReadersTest::diffusionFormsShareTheirMetrics() {
    QFETCH(const std::string, text);
    const RunPtr run = readText(text);
    QVERIFY(run->format == "sglang-diffusion" && run->problems.empty());
    QVERIFY(run->metrics.front().name == "e2e_ms");
    QCOMPARE(Found(run, "cat", "e2e_ms").value, 2.0);
    QCOMPARE(Found(run, "cat", "avg_frame_time_ms").value, 0.025);
    QVERIFY(!Found(run, "cat", "median_denoise_ms").value);
    const Found stage(run, "cat", "stage_metrics.DecodingStage");
    QVERIFY(stage.value == 0.25 && stage.metric.partOf == "e2e_ms" && stage.hasThreshold(0.05, 0.12));
    const Found step(run, "cat", "sampled_steps.4");
    const bool hasDenoisingStage = text.find("DenoisingStage") != std::string::npos;
    QCOMPARE(step.metric.partOf.text(), hasDenoisingStage ? "stage_metrics.DenoisingStage" : "e2e_ms");
    QVERIFY(step.samples == 1 && step.hasThreshold(0.05, 0.02));
    QVERIFY(Found(run, "cat", "sampled_steps.0").hasThreshold(0.4, 0.02));
}

void PipelineReadersTest::diffusionReferenceBringsItsTolerances() {
    const std::string flat =
        R"({"e2e": 0.11, "denoise_stage": 0.12, "non_denoise_stage": 0.13, "denoise_step": 0.14, "denoise_agg": 0.15})";
    for (const std::string& tolerances : {flat, R"({"long_term": {"e2e": 0.01}, "pr_test": )" + flat + '}'}) {
        const RunPtr run = readText(R"({"scenarios": {"later": {"expected_e2e_ms": 0.0, "expected_avg_denoise_ms": 0},
            "cat": {"expected_e2e_ms": 9, "expected_avg_denoise_ms": 1, "stages_ms": {"DenoisingStage": 5, "Other": 1},
            "denoise_step_ms": {"1": 1}}}, "tolerances": )" +
                                    tolerances + '}');
        QVERIFY(Found(run, "cat", "e2e_ms").hasThreshold(0.11, 0.02));
        QVERIFY(Found(run, "cat", "stage_metrics.DenoisingStage").hasThreshold(0.12, 0.12));
        QVERIFY(Found(run, "cat", "stage_metrics.Other").hasThreshold(0.13, 0.12));
        QVERIFY(Found(run, "cat", "sampled_steps.1").hasThreshold(0.14, 0.02));
        QVERIFY(Found(run, "cat", "avg_denoise_ms").hasThreshold(0.15, 0.02));
        QVERIFY(Found(run, "later", "e2e_ms").outcome == Outcome::Skipped);
    }
}

void PipelineReadersTest::diffusionNamesBadEntries() {
    const RunPtr run =
        readText("[\n\"stray\",\n{\"test_name\": \"a\", \"e2e_ms\": \"quick\", \"avg_denoise_ms\": 3}\n]");
    QCOMPARE(run->problems.size(), 2U);
    QVERIFY(run->problems[0].line == 2 && run->problems[1].line == 3 && run->lostRecords());
    QCOMPARE(Found(run, "a", "avg_denoise_ms").value, 0.003);
}

void PipelineReadersTest::trtLlmRegressionFileAddsNoSample() {
    for (const auto& [perf, regression] :
         {std::pair{"h100/perf_data.yaml", "h100/checks/regression_data.yaml"}, {"h100/z.txt", "h100/a.txt"}}) {
        const Scratch job;
        job.write(perf, trtRecord("h100", "  b_is_post_merge: true\n"));
        job.write(regression,
                  trtRecord("h100", "  b_is_post_merge: true\n  b_is_regression: true\n  d_baseline_mean_ttft: 200\n"
                                    "  d_threshold_mean_ttft: 0.3\n  d_threshold_post_merge_mean_ttft: 0.2\n"));
        job.write("b200/perf_data.yaml", trtRecord("b200"));
        job.write("b200/regression.yaml", "[]\n");
        const RunPtr run = only(loadRuns({job.path()}));
        QVERIFY(run->format == "trtllm" && run->problems.empty() && run->cases.size() == 2);
        QVERIFY(run->metrics.size() == 2 && run->metrics.front().name == "token_throughput");
        const Found latency(run, "h100", "mean_ttft");
        QVERIFY(latency.value == 0.25 && latency.samples == 1 && latency.reported.baseline == 0.2);
        QVERIFY(latency.hasThreshold(0.2) && latency.reported.thresholdOverrides);
        QVERIFY(Found(run, "h100", "token_throughput").hasThreshold(0.05));
        QVERIFY(Found(run, "b200", "token_throughput").hasThreshold(0.10));
        QVERIFY(valueOf(run->attributesOf(CaseId{0}), "kv_fraction") == "0.8");
    }
}

void PipelineReadersTest::trtLlmFilesThatRepeatCasesAreRuns() {
    const Scratch folder;
    folder.write("monday.yaml", trtRecord("h100"));
    folder.write("tuesday.yaml", trtRecord("h100"));
    const Runs runs = loadRuns({folder.path()});
    QCOMPARE(runs.size(), 2U);
    QVERIFY(runs[1]->source.ends_with("tuesday.yaml") && Found(runs[1], "h100", "mean_ttft").samples == 1);
}

void PipelineReadersTest::trtLlmBrokenRegressionFileLosesRecords() {
    for (const auto& [name, text] : {std::pair{"regression.yaml", "- b_is_regression: true\n  s_regression_info: 'd_"},
                                     {"copy.yaml", "- b_is_regression: true\n  s_regression_info: 'd_"},
                                     {"regression.yaml", "- b_enable_attention_dp: false\n  b_is_base"},
                                     {"regression.yaml", "Killed\n"}}) {
        const Scratch job;
        job.write("perf_data.yaml", trtRecord("h100"));
        job.write(name, text);
        const RunPtr run = only(loadRuns({job.path()}));
        QVERIFY2(run->cases.size() == 1 && run->lostRecords(), text);
    }
}

void PipelineReadersTest::ireeLayoutsAgree_data() {
    QTest::addColumn<std::string>("entry");
    const std::string fields =
        R"("model_name": "MobileNetV2", "model_tags": ["fp32"], "model_source": "TFLite", "runner": "iree-llvm-cpu",
        "bench_mode": ["1-thread", "big-core"], "device_info": {"model": "Pixel-4", "cpu_abi": "arm64-v8a", "cpu_features": ["fphp"]})";
    const std::string named =
        R"j({"name": "MobileNetV2 [fp32] (TFLite) 1-thread,big-core with IREE-LLVM-CPU @ Pixel-4 (CPU-ARMv8.2-A)", )j" +
        fields + '}';
    QTest::newRow("current") << R"("info": )" + named +
                                    R"(, "metrics": {"real_time": {"median": 9, "unit": "ns"}, "raw_data": {)" +
                                    ireeRows("benchmarks") + "}}";
    QTest::newRow("no raw data") << R"("info": )" + named +
                                        R"(, "metrics": {"real_time": {"mean": 5000, "median": 3000, "unit": "us"}})";
    QTest::newRow("benchmark_info") << R"("benchmark_info": )" + named + ", " + ireeRows("results");
    QTest::newRow("no name") << R"("benchmark": {)" + fields + "}, " + ireeRows("results");
}

void PipelineReadersTest::ireeLayoutsAgree() {
    QFETCH(const std::string, entry);
    const RunPtr run = readText(R"({"commit": "abc", "benchmarks": [{)" + entry + "}]}");
    QVERIFY(run->format == "iree" && run->problems.empty() && valueOf(run->context, names::commit) == "abc");
    const Found time(run, "MobileNetV2 [fp32] (TFLite) 1-thread,big-core with IREE-LLVM-CPU @ Pixel-4 (CPU-ARMv8.2-A)",
                     "real_time");
    QCOMPARE(time.value.value_or(0), 0.003);
    QCOMPARE(time.samples, entry.find("iteration") == std::string::npos ? 1U : 2U);
    QVERIFY(time.hasThreshold(0.15));
}

void PipelineReadersTest::ireeFirstMatchingThresholdWins() {
    QVERIFY(ireeLatencyThreshold("PersonDetect_int8(tflite) [x86_64-cascadelake]") == (Threshold{0, 0.0005}));
    QVERIFY(ireeLatencyThreshold("Big PersonDetect_int8 [x86_64]") == (Threshold{0.1, 0}));
    QVERIFY(ireeLatencyThreshold("MobileNetV3Small full-inference (GPU-Mali-G78)") == (Threshold{0, 0.002}));
    QVERIFY(ireeLatencyThreshold("Bert cuda") == (Threshold{0.05, 0}));
}

void PipelineReadersTest::ireeCompileStatistics() {
    const RunPtr run = readText(R"({"commit": "abc", "compilation_statistics": [
        {"compilation_info": {"name": "Empty"}},
        {"compilation_info": {"name": "Net", "target_arch": "riscv"}, "compilation_time_ms": 1500,
         "module_component_sizes": {"file_bytes": 10}, "ir_stats": {"stream_dispatch_count": 0}}]})");
    QVERIFY(run->cases.size() == 1 && run->problems.size() == 1 && run->problems[0].line == 2);
    const Found time(run, "riscv", "compilation_time_ms");
    QVERIFY(time.value == 1.5 && time.hasThreshold(1));
    QVERIFY(Found(run, "Net", "file_bytes").hasThreshold(0.05));
    QVERIFY(Found(run, "Net", "stream_dispatch_count").hasThreshold(0));
}

void PipelineReadersTest::paddleTakesTheLastResultOfEachLog() {
    const Scratch logs;
    logs.write("api_info.txt", "conv2d,conv2d,conv2d.json,True\n");
    logs.write("conv_2d_10-paddle_gpu_speed_backward_fp16.txt",
               paddleSpeedLog("9") + paddleSpeedLog("4") + "{'a': 1}\n7\n");
    logs.write("host_0-paddle_cpu_speed_forward.txt", paddleSpeedLog("0.0"));
    logs.write("zero_0-paddle_gpu_speed_forward.txt", paddleSpeedLog("0.0"));
    logs.write("crash_0-paddle_gpu_speed_forward.txt", "Aborted\n");
    logs.write("off_0-paddle_gpu_speed_forward.txt", paddleLog(R"("disabled": true)"));
    logs.write("wrong_0-paddle_gpu_accuracy_forward.txt", paddleLog(R"("consistent": false, "diff": NaN)"));
    const RunPtr run = only(loadRuns({logs.path()}));
    QVERIFY(run->format == "paddle" && run->cases.size() == 6);
    for (const char* key : {"conv_2d_10", "conv_2d", "10", "backward", "fp16"})
        QVERIFY2(Found(run, key, "gpu_time").value == 0.004, key);
    QVERIFY(Found(run, "fp16", "total").metric.better == Direction::None);
    QVERIFY(Found(run, "cpu", "total").metric.better == Direction::Lower && !Found(run, "cpu", "gpu_time").value);
    QVERIFY(std::isnan(Found(run, "zero", "gpu_time").value.value_or(0)));
    QVERIFY(run->problems.size() == 1 && run->problems[0].line == 3);
    QVERIFY(Found(run, "crash", "").outcome == Outcome::Failed && Found(run, "wrong", "").outcome == Outcome::Failed);
    QVERIFY(Found(run, "off", "").outcome == Outcome::Skipped);
}

void PipelineReadersTest::paddleLogIsKnownByContent() {
    QCOMPARE(Found(readText(paddleSpeedLog("4")), "op", "gpu_time").value, 0.004);
    QVERIFY(readText(paddleSpeedLog("4") + R"({"name": "op", "speed": {"total": 1})")->lostRecords());
}

void PipelineReadersTest::mlxSchemaViolations_data() {
    QTest::addColumn<std::string>("fields");
    QTest::addColumn<QString>("named");
    const auto row = [](const char* fields, const char* named) {
        QTest::newRow(fields) << std::string(fields) << named;
    };
    row(R"("model": {"id": "m", "size_gb": Infinity, "own": 1}, "metadata": {"own": []})", "");
    row(R"("colour": "red")", "colour");
    row(R"("test_end_ts": -1)", "test_end_ts");
    row(R"("performance": {"prompt_tokens": 1.5})", "performance.prompt_tokens");
    row(R"("performance": {"tokens_per_sec": "9"})", "performance.tokens_per_sec");
    row(R"("metadata": {"inference_modality": "smell"})", "text, vision, audio, video");
    row(R"("system_health": {"quality_flags": ["clean", 3]})", "system_health.quality_flags");
    row(R"("system": {"hardware_profile": null})", "system.hardware_profile");
}

void PipelineReadersTest::mlxSchemaViolations() {
    QFETCH(const std::string, fields);
    QFETCH(const QString, named);
    const std::string start =
        R"({"schema_version": "0.2.2", "timestamp": "2026-01-01T00:00:00Z", "mlx_knife_version": "2.0.4b1", )"
        R"("test": "t.py::test_a", "outcome": "passed", "duration": 1)";
    const std::string text = start + "}\n" + start + ", " + fields + "}\n";
    const RunPtr run = readText(text, {.strict = true});
    QCOMPARE(run->problems.size(), named.isEmpty() ? 0U : 1U);
    for (const Problem& problem : run->problems)
        QVERIFY2(problem.line == 2 && problem.impact == Impact::NothingLost && problem.message.contains(named),
                 qPrintable(problem.text()));
    QVERIFY(readText(text)->problems.empty());
}

#endif

QTEST_GUILESS_MAIN(PipelineReadersTest)
#include "tst_pipeline_readers.moc"
