#include "models/formats/loader.h"
#include "tests/support/run_outline.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <cmath>

using namespace benchlens;
using testing::outlineOf;
using testing::runOf;

namespace {

QString outline(const QByteArray& text) {
    return outlineOf(*runOf(text));
}

const Reported& reportedOf(const RunPtr& run, Symbol metric) {
    return run->reportedOf(*run->find({}, metric));
}

QByteArray history(const QByteArray& tool, const QByteArray& benches) {
    return "{\"entries\": {\"s\": [{\"commit\": {\"id\": \"a\"}, \"tool\": \"" + tool + "\", \"benches\": [" + benches +
           "]}]}}";
}

} // namespace

/// Where a file means something other than it seems to, by the rules of the tool that wrote it.
class ProducersTest : public QObject {
    Q_OBJECT
private slots:
    void goConfigurationAppliesToTheResultsAfterIt() {
        QCOMPARE(outline("store: ram\nBenchmarkA 1 1 ns/op\nstore: ssd\nrun-id: 7\nBenchmarkA 1 2 ns/op\n"
                         "run-id: 8\nBenchmarkA 1 2 ns/op\n"),
                 "test=BenchmarkA store=ram: ns/op 1e-09 s lower\ntest=BenchmarkA store=ssd: ns/op 2e-09 s lower x2");
    }

    void goNamesMayEndInANumber() {
        QCOMPARE(outline("BenchmarkA/n-4 1 1 ns/op\nBenchmarkA/n-4-2 1 1 ns/op\n"),
                 "test=BenchmarkA arg1=n-4 gomaxprocs=1: ns/op 1e-09 s lower\n"
                 "test=BenchmarkA arg1=n-4 gomaxprocs=2: ns/op 1e-09 s lower");
    }

    void goFailuresAboveTheHeaderBelongToItsPackage() {
        const QByteArray start = "pkg: a\nBenchmarkA 1 1 ns/op\nok  \ta\t1s\n--- FAIL: BenchmarkB\n";
        for (const char* rest : {"pkg: b\nBenchmarkC 1 1 ns/op\nFAIL\tb\t1s\n", "FAIL\nFAIL\tb\t1s\n"})
            QCOMPARE(outline(start + rest).section('\n', 1, 1), "pkg=b test=BenchmarkB: failed");
    }

    void goUnitsAreLookedUpTidied() {
        QCOMPARE(outline("Unit p99-sec better=lower\nBenchmarkA 1 5 p99-ns\n"),
                 "test=BenchmarkA: p99-ns 5 p99-ns lower");
    }

    void aDirectionThatContradictsTheUnitIsUnknown() {
        for (
            const QByteArray& text :
            {QByteArray("Unit ns/op better=higher\nBenchmarkA 1 5 ns/op\n"),
             history("customBiggerIsBetter", R"({"name": "a", "value": 1, "unit": "ms"})"),
             QByteArray(
                 R"({"schema": 1, "cases": [{"name": "a", "metrics": {"latency_ms": {"value": 1, "better": "higher"}}}]})")}) {
            const Metric metric = runOf(text)->metrics.front();
            QVERIFY2(metric.better == Direction::None && metric.meaningUnknown, text);
        }
        QCOMPARE(outline(R"({"results": {"t": {"ter,none": 5}}, "higher_is_better": {"t": {"ter": true}}})"),
                 "test=t: ter,none 5 lower");
    }

    void theActionStoresStatisticsAndCosts() {
        QCOMPARE(outline(history("googlecpp",
                                 R"({"name": "A", "value": 1, "unit": "s"}, {"name": "A_mean", "value": 1, "unit": "s"},
{"name": "A_cv", "value": 1, "unit": "s"}, {"name": "B_median", "value": 2, "unit": "s"})")),
                 "suite=s test=A: value 1 s lower\nsuite=s test=B_median: value 2 s lower");
        QCOMPARE(outline(history("go", R"({"name": "A", "value": 2, "unit": "allocs/op"})")),
                 "suite=s test=A: value 2 allocs/op lower");
    }

    void benchmarkDotNetNeverRepeatsACase() {
        const QByteArray item =
            R"({"DisplayInfo": "x", "Method": "M", "Parameters": "P=0,75", "Statistics": {"Median": 1}})";
        QCOMPARE(outline("{\"Benchmarks\": [" + item + ',' + item + "]}"),
                 "test=M P=0.75: time 1e-09 s lower\ntest=M P=0.75 occurrence=2: time 1e-09 s lower");
    }

    void criterionThroughput() {
        const testing::Scratch scratch;
        scratch.write("g/new/benchmark.json",
                      R"({"group_id": "g", "function_id": null, "value_str": null, "throughput": {"Bytes": 4}})");
        scratch.write("g/new/sample.json", R"({"iters": [1], "times": [2]})");
        QCOMPARE(outlineOf(*loadSide({scratch.path()}).front()),
                 "test=g: time 2e-09 s lower; throughput 2000000000 bytes/s higher");
    }

    void hyperfineCannotResolveAMillisecond() {
        const RunPtr run = runOf(R"({"results": [{"command": "a", "mean": 0, "times": [0, 0]}]})");
        QCOMPARE(reportedOf(run, "time").threshold.value_or(Threshold()).absolute, 0.001);
    }

    void jmhErrorsAreStudentsT() {
        const auto errorWith = [](const QByteArray& iterations) {
            return reportedOf(runOf(R"([{"benchmark": "a", "mode": "avgt", "forks": 1, "measurementIterations": )" +
                                    iterations +
                                    R"(, "primaryMetric": {"score": 9, "scoreError": 1, "scoreUnit": "s/op"}}])"),
                              "score")
                .standardError;
        };
        QVERIFY(std::abs(1 / errorWith("3") - 31.599) < 0.01);
        QVERIFY(std::abs(1 / errorWith("25") - 3.745) < 0.01);
    }

    void lostRequests() {
        QVERIFY(
            runOf(
                R"({"model_id": "m", "tokenizer_id": "m", "num_prompts": 9, "completed": 5, "failed": 0, "request_throughput": 1})")
                ->problems.empty());
        const RunPtr run =
            runOf(R"({"backend": "s", "total_output_tokens_retokenized": 5, "completed": 5, "output_throughput": 1})");
        const Metric& completed = (*run)[run->find({}, "completed")->metric];
        QVERIFY(completed.better == Direction::Higher && completed.countsFailures);
    }

    void placeholdersAreNoValues() {
        const RunPtr run = runOf("- s_test_case_name: t\n  d_al: 2\n  d_baseline_al: -1\n  d_token_throughput: -1\n");
        QCOMPARE(outlineOf(*run), "test=t: token_throughput nan tokens/s higher; al 2 higher");
        QVERIFY(!run->carriesBaseline());
        QCOMPARE(
            outline(R"([{"test_name": "t", "avg_denoise_ms": 1, "load_peak_vram_mb": 0, "runtime_peak_vram_mb": 1}])"),
            "test=t modality=image: avg_denoise_ms 0.001 s lower; runtime_peak_vram_mb 1048576 bytes lower");
    }

    void commonFieldsDoNotMakeAFileMlxKnifes() {
        QCOMPARE(runOf(R"({"schema_version": 1, "test": "a", "outcome": "passed", "latency_ms": 1.5})")->format,
                 "generic");
    }
};

QTEST_GUILESS_MAIN(ProducersTest)
#include "tst_producers.moc"
