#include "tests/support/cli.h"
#include "tests/support/paddle_logs.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

using namespace benchlens::testing;

class PipelineCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void diffusionKeepsGoodRecordsAndWritesOnlyNumbers();
    void diffusionGivesAnEmptyFileThatNeverPasses();
    void trtLlmListsRecordsAndFailsOnARegression();
    void trtLlmFailsWithoutReadableResults();
    void paddleJudgesACase_data();
    void paddleJudgesACase();
    void paddleRetriesEveryConfigurationOnce();
    void mlxReportComparesLikeWithLike();
    void mlxReportGivesSamplesToTheRunningTest();
    void mlxReportFindsItsInputAndNamesItsOutput();
    void mlxReportNamesBadLines();
};

// moc cannot read raw strings, so it must meet the class before any.
#ifndef Q_MOC_RUN

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

namespace {

CliResult diffusionMetrics(const Scratch& files, const QString& output = "out/put.json") {
    return cli({"diffusion-metrics", "--gpu-config=1-gpu", "--run-id", "007", "--output", files.path(output),
                "--results", files.path("in.json")});
}

CliResult paddleCheck(const Scratch& files) {
    return cli({"paddle-check", "--develop_logs_dir", files.path("develop"), "--pr_logs_dir=" + files.path("pr"),
                "--api_info_file", files.path("api_info.txt")});
}

/// A test that ends at `end` seconds after a fixed moment, and states no start.
std::string mlxLine(const std::string& test, const std::string& model, double duration, int end,
                    const std::string& more = {}, const std::string& outcome = "passed") {
    const QString time = QDateTime::fromSecsSinceEpoch(1'700'000'000 + end).toUTC().toString(Qt::ISODate);
    return R"({"schema_version": "0.2.1", "mlx_knife_version": "3.1.0", "timestamp": ")" + time.toStdString() +
           R"(", "test": "t.py::)" + test + R"(", "outcome": ")" + outcome + R"(", "duration": )" +
           QString::number(duration).toStdString() + R"(, "model": {"id": ")" + model + "\"}" + more + "}\n";
}

std::string monitorLine(int second, int gpu, int pressure = 1) {
    return R"({"ts": )" + std::to_string(1'700'000'000 + second) +
           R"(, "elapsed_s": 1, "ram_free_gb": 9, "memory_pressure": )" + std::to_string(pressure) +
           R"(, "gpu_device_util": )" + std::to_string(gpu) + R"(, "gpu_renderer_util": 5})" + '\n';
}

/// With single spaces, so that a table's padding does not matter.
QString reportIn(const Scratch& files, const QString& name = "report.md") {
    return QString::fromStdString(files.read(name)).replace(QRegularExpression(" +"), " ");
}

const std::string trtRecord =
    "- s_test_case_name: chat\n  b_is_post_merge: false\n  d_token_throughput: 80.0\n  d_mean_ttft: 9.5\n";

} // namespace

void PipelineCommandsTest::diffusionKeepsGoodRecordsAndWritesOnlyNumbers() {
    const Scratch files;
    files.write("in.json", R"([{"test_name": "a", "class_name": "B", "e2e_ms": 2.0, "total_frames": 81, "other": 1}, 7,
        {"test_name": "b", "e2e_ms": NaN, "avg_denoise_ms": "slow", "stage_metrics": {"X": Infinity}},
        {"test_name": "é", "class_name": "B", "modality": "video"}])");
    const CliResult result = diffusionMetrics(files);
    QCOMPARE(result.exitCode, 0);
    QCOMPARE(result.err.count("Warning: "), 4);
    QVERIFY(result.out.startsWith("Loaded 3 diffusion test result(s)\nSaved diffusion metrics to: "));
    const std::string text = files.read("out/put.json");
    const auto written = nlohmann::ordered_json::parse(text);
    QVERIFY(text.starts_with("{\n  \"run_id\": \"007\",\n"));
    QVERIFY(QString::fromStdString(written["timestamp"])
                .contains(QRegularExpression(R"(^[\d-]{10}T[\d:]{8}\.\d{6}\+00:00$)")));
    QCOMPARE(QString::fromStdString(written["results"][0]["tests"][0].dump()),
             QString(R"({"test_name":"a","class_name":"B","modality":"image","e2e_ms":2.0,"avg_denoise_ms":null,)"
                     R"("median_denoise_ms":null,"stage_metrics":{},"sampled_steps":{},"frames_per_second":null,)"
                     R"("total_frames":81,"avg_frame_time_ms":null})"));
    QVERIFY(written["results"][0]["tests"][1]["test_name"] == "é");
    QVERIFY(written["results"][1]["test_suite"] == "unknown");
    QVERIFY(written["results"][1]["tests"][0]["avg_denoise_ms"].is_null());
}

void PipelineCommandsTest::diffusionGivesAnEmptyFileThatNeverPasses() {
    const Scratch files;
    const QString baseline = files.write("base.json", R"({"test_name": "a", "e2e_ms": 1})");
    for (const char* input : {"", "[]", R"([{"test_name": "a", "e2e_ms": 1}, {"test_na)"}) {
        if (*input != '\0')
            files.write("in.json", input);
        const CliResult result = diffusionMetrics(files);
        QCOMPARE(result.exitCode, 0);
        VERIFY_HAS(result.out, "Created empty metrics file: ");
        QVERIFY(nlohmann::json::parse(files.read("out/put.json"))["results"].empty());
        QCOMPARE(cli({"check", baseline, files.path("out/put.json")}).exitCode, 2);
    }
    QCOMPARE(diffusionMetrics(files, "base.json/below").exitCode, 1);
    QCOMPARE(cli({"diffusion-metrics", "--run-id", "1"}).exitCode, 2);
}

void PipelineCommandsTest::trtLlmListsRecordsAndFailsOnARegression() {
    const Scratch files;
    files.write("job/perf_data.yaml", trtRecord);
    for (const char* none : {"[]\n", "", "# none\n", "null\n...\n"}) {
        files.write("job/regression.yaml", none);
        QCOMPARE(cli({"trtllm-check", files.path()}).exitCode, 0);
    }
    files.write("job/deep/regression_data.yaml",
                trtRecord +
                    "  d_baseline_token_throughput: 100.0\n  d_baseline_mean_ttft: 10.0\n"
                    "  d_threshold_pre_merge_token_throughput: 0.15\n  d_threshold_post_merge_token_throughput: 0.5\n");
    const CliResult result = cli({"trtllm-check", files.path()});
    QCOMPARE(result.exitCode, 1);
    VERIFY_HAS(result.out, "=== Metrics ===\n\"d_token_throughput\": 80.0\n\"d_mean_ttft\": 9.5\n\n=== Config "
                           "===\n\"b_is_post_merge\": False\n");
    VERIFY_HAS(result.out, "\"d_threshold_token_throughput\": 0.15, \"diff\": -20.00% (worse, past the threshold)\n");
    VERIFY_HAS(result.out, "\"d_threshold_mean_ttft\": 0.1, \"diff\": -5.00% (better)\n");
    QVERIFY(!result.out.contains("_merge_token"));
    QVERIFY(result.out.endsWith("\n Warning: Found 1 regression data. Perf check is failed.\n"));

    for (const auto& [type, code] : {std::pair{"GEN_1", 0}, {"CTX", 0}, {"DISAGG_SERVER", 0}, {"BENCHMARK", 1}}) {
        QProcessEnvironment environment;
        environment.insert("DISAGG_SERVING_TYPE", type);
        QCOMPARE(cli({"trtllm-check", files.path()}, environment).exitCode, code);
    }
}

void PipelineCommandsTest::trtLlmFailsWithoutReadableResults() {
    const Scratch files;
    QCOMPARE(cli({"trtllm-check"}).exitCode, 2);
    QCOMPARE(cli({"trtllm-check", files.path("missing")}).exitCode, 1);
    QCOMPARE(cli({"trtllm-check", files.path()}).exitCode, 1);
    files.write("perf_data.yaml", trtRecord);
    for (const char* broken : {"- s_regression_info: 'cut", "- stray\n", "-", "Segmentation fault\n", "[", "a,b\n"}) {
        files.write("regression.yaml", broken);
        const CliResult result = cli({"trtllm-check", files.path()});
        QVERIFY2(result.exitCode == 1 && result.err.contains("regression.yaml"), broken);
    }
}

void PipelineCommandsTest::paddleJudgesACase_data() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<std::string>("develop");
    QTest::addColumn<std::string>("pr");
    QTest::addColumn<int>("exitCode");
    const std::string fine = paddleSpeedLog("1");
    const std::string crash = "Aborted\n";
    const std::string inconsistent = paddleLog(R"("consistent": false, "diff": "nan")");
    const std::string consistent = paddleLog(R"("consistent": true, "diff": 0.0)");
    const std::string absent = "absent";
    QTest::newRow("on the limit") << "gpu_speed" << fine << paddleSpeedLog("1.05", "9") << 0;
    QTest::newRow("slower") << "gpu_speed" << fine << paddleSpeedLog("1.051") << 8;
    QTest::newRow("slower on a CPU") << "cpu_speed" << paddleSpeedLog("0") << paddleSpeedLog("0", "3") << 8;
    QTest::newRow("same on a CPU") << "cpu_speed" << paddleSpeedLog("0") << paddleSpeedLog("0") << 0;
    QTest::newRow("NaN") << "gpu_speed" << fine << paddleSpeedLog("NaN") << 8;
    QTest::newRow("zero") << "gpu_speed" << fine << paddleSpeedLog("0.0") << 8;
    QTest::newRow("zero on develop") << "gpu_speed" << paddleSpeedLog("0.0") << fine << 8;
    QTest::newRow("crash") << "gpu_speed" << fine << crash << 8;
    QTest::newRow("empty log") << "gpu_speed" << fine << std::string() << 8;
    QTest::newRow("new case crashes") << "gpu_speed" << absent << crash << 8;
    QTest::newRow("old crash") << "gpu_speed" << crash << crash << 0;
    QTest::newRow("fixed") << "gpu_speed" << crash << fine << 0;
    QTest::newRow("wrong kind") << "gpu_speed" << fine << consistent << 8;
    QTest::newRow("missing") << "gpu_speed" << fine << absent << 8;
    QTest::newRow("new") << "gpu_speed" << absent << fine << 0;
    QTest::newRow("disabled") << "gpu_speed" << fine << paddleLog(R"("disabled": true)") << 0;
    QTest::newRow("consistent") << "gpu_accuracy" << inconsistent << consistent << 0;
    QTest::newRow("always inconsistent") << "gpu_accuracy" << inconsistent << inconsistent << 8;
}

void PipelineCommandsTest::paddleJudgesACase() {
    QFETCH(const QString, kind);
    QFETCH(const std::string, develop);
    QFETCH(const std::string, pr);
    QFETCH(const int, exitCode);
    const Scratch files;
    const std::string list = "steady,steady,steady.json,True\nop,op,op.json,True\n";
    files.write("api_info.txt", list);
    for (const auto& [side, log] : {std::pair{QString("develop"), develop}, {"pr", pr}}) {
        files.write(side + "/steady_0-paddle_gpu_speed_forward.txt", paddleSpeedLog("1"));
        if (log != "absent")
            files.write(side + "/op_3-paddle_" + kind + "_forward.txt", log);
    }
    const CliResult result = paddleCheck(files);
    QVERIFY2(result.exitCode == exitCode, qPrintable(result.err));
    QVERIFY(result.out.isEmpty());
    QCOMPARE(result.err.contains("result with case \"op_3 (forward)\" failed."), exitCode == 8);
    QVERIFY(files.read("api_info.txt") == (exitCode == 8 && kind.endsWith("speed") ? "op:3,op,op.json,True\n" : list));
}

void PipelineCommandsTest::paddleRetriesEveryConfigurationOnce() {
    const Scratch files;
    for (const QString name : {"top_k_10-paddle_gpu_speed_forward", "top_k_2-paddle_gpu_speed_forward",
                               "top_k_2-paddle_gpu_speed_backward_fp16"}) {
        files.write("develop/" + name + ".txt", paddleSpeedLog("1"));
        files.write("pr/" + name + ".txt", paddleSpeedLog("2"));
    }
    QCOMPARE(paddleCheck(files).exitCode, 1);
    files.write("api_info.txt", "top,top,top.json,True\r\ntop_k,top_k,top_k.json,True");
    for (int round = 0; round < 2; ++round) {
        const CliResult result = paddleCheck(files);
        VERIFY_HAS(result.err, "case \"top_k_2 (backward, fp16)\" failed. [paddle gpu speed]");
        VERIFY_HAS(result.err, "GPU time change: 100.00000% (develop: 1.0000000 -> PR: 2.0000000)");
        QVERIFY(files.read("api_info.txt") == "top_k:2,top_k,top_k.json,True\ntop_k:10,top_k,top_k.json,True\n");
    }
}

void PipelineCommandsTest::mlxReportComparesLikeWithLike() {
    const Scratch files;
    const CliResult result = cli({"mlx-report", "resources/examples/candidate-benchmark.jsonl", "--compare",
                                  "resources/examples/baseline-benchmark.jsonl", "--memory",
                                  "resources/examples/candidate-memory.jsonl", "--output", files.path("report.md")});
    QCOMPARE(result.exitCode, 0);
    QVERIFY(result.out.endsWith(
        "Summary:\n  Tests: 76/78 passed\n  Duration: 8.8 min\n  Quality: 98.7% clean\n  Models: 19\n"));
    const QString report = reportIn(files);
    VERIFY_HAS(report,
               QRegularExpression(
                   R"(whisper-large-v3-turbo-4bit \| 0.4GB \| Audio \| 6 \| 11.8s \| 3 \| 5.1s \| 5.1s \|[^⚠\n]*\n)"));
    VERIFY_HAS(report, QRegularExpression(R"(gpt-oss-20b-MXFP4-Q8 \| 11.3GB \| Text \| 3 \|[^✅\n]*\n)"));
    VERIFY_HAS(report, QRegularExpression(R"(Qwen3-32B-4bit \| 17.2GB \| Text \| 4 \|.*⚠️)"));
    VERIFY_HAS(report, QRegularExpression(R"(Mistral-7B-Instruct-v0.2-4bit.*REMOVED)"));
    VERIFY_HAS(report, "| Qwen2.5-VL-7B-Instruct-4bit | 5.3GB | Video | 2 |");
    VERIFY_HAS(report.section("Failed Tests", 1).section('#', 0, 0),
               "| gpt-oss-20b-MXFP4-Q8 | test_chat_streaming | Text |");
    VERIFY_HAS(report, "tests that passed in both runs:");
}

void PipelineCommandsTest::mlxReportGivesSamplesToTheRunningTest() {
    const Scratch files;
    const QString run =
        files.write("run.jsonl", mlxLine("test_fixture", "org/m", 0.01, 1) + mlxLine("test_calm", "m", 4, 10) +
                                     mlxLine("test_busy", "org/m", 4, 15));
    const QString monitor = files.write("monitor.jsonl", monitorLine(7, 10) + monitorLine(9, 20) + monitorLine(12, 80) +
                                                             monitorLine(14, 90, 2));
    QCOMPARE(cli({"mlx-report", run, "--memory", monitor, "--output", files.path("report.md")}).exitCode, 0);
    const QString report = reportIn(files);
    const QString coldStarts = report.section("### Cold-Start Tests", 1).section("###", 0, 0);
    VERIFY_HAS(coldStarts, "| m | test_calm | Unknown | 15.0% | 5.0% | 2 | OK |");
    QVERIFY(!coldStarts.contains("test_fixture") && !coldStarts.contains("test_busy"));
    VERIFY_HAS(report.section("### High GPU", 1).section("###", 0, 0),
               "| m | test_busy | Unknown | 85.0% | 5.0% | 2 | WARN |");
    VERIFY_HAS(report, "Unknown size: 1 model");
    VERIFY_HAS(report, "Quality: no health data");
}

void PipelineCommandsTest::mlxReportFindsItsInputAndNamesItsOutput() {
    const Scratch files;
    const QString before = QDir::currentPath();
    const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
    QDir::setCurrent(files.path());
    QCOMPARE(cli({"mlx-report"}).exitCode, 1);
    const std::vector<std::pair<QString, std::string>> oldestFirst{
        {"plain.jsonl", mlxLine("test_a", "m", 1, 5)},
        {"2026-01-02-v2.1b3-benchmark.jsonl", mlxLine("test_a", "m", 1, 5)},
        {"2026-01-02-v2.1b3-memory.jsonl", monitorLine(5, 1)}};
    int age = 100;
    for (const auto& [name, contents] : oldestFirst) {
        QFile file(files.write("benchmarks/reports/" + name, contents));
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(-(age -= 10)), QFile::FileModificationTime));
    }
    QCOMPARE(cli({"mlx-report"}).exitCode, 0);
    const QString report = reportIn(files, "benchmarks/reports/BENCHMARK-v1.1-2.1b3-2026-01-02.md");
    QVERIFY(report.startsWith("# Benchmark Report v1.1: 3.1.0") && !report.contains("GPU Analysis"));
    VERIFY_HAS(cli({"mlx-report", "benchmarks/reports/plain.jsonl"}).out,
               "Generated: benchmarks/reports/BENCHMARK-v1.1-3.1.0-plain.md\n");
}

void PipelineCommandsTest::mlxReportNamesBadLines() {
    const Scratch files;
    std::string invalid;
    for (int line = 0; line < 7; ++line)
        invalid += mlxLine("test_a", "m", 1, line, R"(, "colour": "red")");
    const CliResult refused =
        cli({"mlx-report", files.write("bad.jsonl", invalid), "--output", files.path("report.md")});
    QCOMPARE(refused.exitCode, 1);
    QVERIFY(refused.err.contains("bad.jsonl:5:") && !refused.err.contains("bad.jsonl:6:") &&
            refused.err.contains("2 more"));
    QVERIFY(files.read("report.md").empty());

    const QString cut =
        files.write("cut.jsonl", mlxLine("test_a", "m", 1, 1) + mlxLine("test_b", "m", 1, 3) + R"({"schema_ver)");
    QCOMPARE(cli({"mlx-report", cut, "--output", files.path("report.md")}).exitCode, 1);
    VERIFY_HAS(reportIn(files), "cut.jsonl:3:");
    VERIFY_HAS(reportIn(files), "Tests: 2 total");
}

#endif

QTEST_GUILESS_MAIN(PipelineCommandsTest)
#include "tst_pipeline_commands.moc"
