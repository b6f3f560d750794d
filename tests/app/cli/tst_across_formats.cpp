#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using testing::cli;

namespace {

constexpr char vllm[] =
    R"({"backend": "openai", "model_id": "m", "tokenizer_id": "m", "num_prompts": 10, "completed": 10,
"request_rate": "inf", "max_concurrency": 32, "request_throughput": 2, "output_throughput": 100,
"total_token_throughput": 400, "mean_e2el_ms": 1000})";

constexpr char sglang[] =
    R"({"backend": "sglang", "request_rate": Infinity, "max_concurrency": 32, "total_output_tokens_retokenized": 1, )"
    R"("request_throughput": 2, "output_throughput": 150, "total_throughput": 400, "mean_e2e_latency_ms": 2000})"
    "\n"
    R"({"backend": "sglang", "request_rate": Infinity, "max_concurrency": null, "total_output_tokens_retokenized": 1, )"
    R"("output_throughput": 999})"
    "\n";

std::string tensorRtRecord(const std::string& concurrency, const std::string& throughput) {
    return "- {s_gpu_type: b200, s_runtime: aggr_server, s_model_name: m, s_test_case_name: con" + concurrency +
           ", l_concurrency: " + concurrency + ", d_token_throughput: " + throughput +
           ", d_seq_throughput: 2, d_mean_e2el: 500}\n";
}

/// The change of each metric that both sides have.
std::map<std::string, double> changes(const QString& baseline, const QString& candidate) {
    std::map<std::string, double> found;
    const nlohmann::json report = cli({"compare", baseline, candidate, "--format", "json"}).json();
    for (const nlohmann::json& row : report["rows"])
        if (row["change"].is_number())
            found[row["metric"]] = row["change"];
    return found;
}

} // namespace

class AcrossFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void servingEnginesCompare() {
        const testing::Scratch scratch;
        const QString first = scratch.write("vllm.json", vllm);
        const QString second = scratch.write("sglang.jsonl", sglang);
        const QString third =
            scratch.write("trt/perf_data.yaml", tensorRtRecord("8", "999") + tensorRtRecord("32", "300"));
        using Changes = std::map<std::string, double>;
        QCOMPARE(changes(first, second), (Changes{{"mean_e2el_ms", 1},
                                                  {"output_throughput", 0.5},
                                                  {"request_throughput", 0},
                                                  {"total_token_throughput", 0}}));
        QCOMPARE(changes(first, third),
                 (Changes{{"mean_e2el_ms", -0.5}, {"output_throughput", 2}, {"request_throughput", 0}}));
        QCOMPARE(changes(second, third),
                 (Changes{{"mean_e2el_ms", -0.75}, {"output_throughput", 1}, {"request_throughput", 0}}));
    }

    void versionsOfLmEvalCompare() {
        const testing::Scratch scratch;
        QCOMPARE(changes(scratch.write("old.json", R"({"results": {"a": {"acc": 0.5}}, "versions": {"a": 1}})"),
                         scratch.write("new.json", R"({"results": {"a": {"acc,none": 0.25}}, "versions": {"a": 1}})")),
                 (std::map<std::string, double>{{"acc", -0.5}}));
    }

    void whatShowWritesOpensAsTheSameRun_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("go") << QByteArray(
            "pkg: a\nBenchmarkA/n=1-4 1 3 ns/op 2 MB/s 4 hits/op\nBenchmarkA/n=1-4 1 5 ns/op\n"
            "--- FAIL: BenchmarkB\n    b_test.go:1: no\n--- SKIP: BenchmarkC\n");
        QTest::newRow("not finite") << QByteArray(R"({"context": {"date": "2026-01-02 10:00:00"}, "benchmarks": [
{"name": "a", "real_time": 1, "cpu_time": 1, "items_per_second": NaN}]})");
        QTest::newRow("spread") << QByteArray(R"([{"name": "a", "value": 3, "unit": "ms", "range": "5%"}])");
        QTest::newRow("thresholds") << QByteArray::fromStdString(tensorRtRecord("8", "9"));
        QTest::newRow("scores") << QByteArray(R"({"results": {"g": {"acc": 0.5}, "a": {"acc": 0.5, "acc_stderr": 0.1}},
"groups": {"g": {}}, "versions": {"a": 1}})");
        QTest::newRow("filters") << QByteArray(R"({"results": {"a": {"acc,none": 0.5}}, "versions": {"a": 1}})");
        QTest::newRow("serving") << QByteArray(sglang);
        QFile example("resources/examples/candidate-benchmark.jsonl");
        QVERIFY(example.open(QIODevice::ReadOnly));
        QTest::newRow("example") << example.readAll();
    }
    void whatShowWritesOpensAsTheSameRun() {
        QFETCH(QByteArray, text);
        const testing::Scratch scratch;
        const QString original = scratch.write("original", text.toStdString());
        const testing::CliResult shown = cli({"show", original, "--format", "json"});
        const QString copy = scratch.write("copy.json", shown.out.toStdString());

        nlohmann::json first = shown.json();
        nlohmann::json second = cli({"show", copy, "--format", "json"}).json();
        first["run"].erase("source");
        second["run"].erase("source");
        for (const char* part : {"run", "cases", "problems"})
            QCOMPARE(second[part].dump().c_str(), first[part].dump().c_str());

        const testing::CliResult checked = cli({"check", original, copy, "--format", "json"});
        QCOMPARE(checked.exitCode, 0);
        const nlohmann::json report = checked.json();
        QVERIFY(!report["rows"].empty());
        for (const nlohmann::json& row : report["rows"])
            QCOMPARE(row["baseline"].dump(), row["candidate"].dump());
    }
};

QTEST_GUILESS_MAIN(AcrossFormatsTest)
#include "tst_across_formats.moc"
