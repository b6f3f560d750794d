#include "models/base/text.h"
#include "models/formats/loader.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;

namespace {

RunPtr load(const std::string& text) {
    return loadBytes("results", text).back();
}

/// "passed test=BM_a arg1=8" for each case.
QStringList casesOf(const Run& run) {
    QStringList cases;
    for (std::uint32_t index = 0; index < run.cases.size(); ++index) {
        std::string text(outcomeId(run.cases[index].outcome));
        for (const Key& key : run.keys[index])
            text += ' ' + key.name.str() + '=' + key.value.str();
        cases << QString::fromStdString(text);
    }
    return cases;
}

/// "2e-09 s lower n=3 ±1e-10/5": value, unit, direction, samples, and any stated error and count.
QString measured(const Run& run, std::uint32_t index, Symbol name) {
    const Measurement* found = run.find(static_cast<CaseId>(index), name);
    if (!found)
        return "absent";
    const Metric& metric = run[found->metric];
    const char* better = metric.better == Direction::None    ? "none"
                         : metric.better == Direction::Lower ? "lower"
                                                             : "higher";
    QString text = QString("%1 %2 %3 n=%4").arg(found->value).arg(metric.unit.text(), better).arg(found->samples.count);
    if (const Reported& stated = run.reportedOf(*found); std::isfinite(stated.standardError))
        text += QString(" ±%1/%2").arg(stated.standardError, 0, 'g', 3).arg(stated.count);
    return text.simplified();
}

QList<uint> problemLines(const Run& run) {
    QList<uint> lines;
    for (const Problem& problem : run.problems)
        lines << problem.line;
    return lines;
}

QString context(const Run& run, Symbol name) {
    return valueOf(run.context, name).text();
}

std::string formatOf(const std::string& text) {
    try {
        return load(text)->format;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

class ToolReadersTest : public QObject {
    Q_OBJECT

private slots:
    void googleBenchmark() {
        const RunPtr run =
            load(R"({"context": {"date": "2026-01-02T00:00:00+00:00", "num_cpus": 8, "library_build_type": "debug"},
"benchmarks": [
{"name": "BM_a/8/batch:2/real_time", "run_type": "iteration", "iterations": 5, "real_time": 1, "cpu_time": 1, "time_unit": "US", "bytes_per_second": 4, "widgets": 7, "latency_ms": 3},
{"name": "BM_a/8/batch:2/real_time", "run_type": "iteration", "real_time": 3000, "cpu_time": NaN, "time_unit": "ns"},
{"name": "BM_a/8/batch:2/real_time_mean", "run_name": "BM_a/8/batch:2/real_time", "run_type": "aggregate", "aggregate_name": "mean", "real_time": 99, "cpu_time": 99, "time_unit": "s"},
{"name": "BM_a_BigO", "run_name": "BM_a", "run_type": "aggregate", "aggregate_name": "BigO", "big_o": "N"},
{"name": "BM_bad", "run_type": "iteration", "error_occurred": true, "error_message": "no disk", "real_time": 0, "cpu_time": 0},
{"name": "BM_off", "run_type": "iteration", "skipped": true, "real_time": 0, "cpu_time": 0},
{"name": "BM_text", "real_time": "fast", "cpu_time": 1, "time_unit": "ns"},
{"name": "BM_unit", "real_time": 1, "cpu_time": 1, "time_unit": "ticks"}]})");
        QCOMPARE(casesOf(*run), QStringList({"passed test=BM_a arg1=8 batch=2 clock=real_time", "failed test=BM_bad",
                                             "skipped test=BM_off"}));
        QCOMPARE(measured(*run, 0, "real_time"), "2e-06 s lower n=2");
        QCOMPARE(measured(*run, 0, "bytes_per_second"), "4 bytes/s higher n=1");
        QCOMPARE(measured(*run, 0, "widgets"), "7 none n=1");
        QCOMPARE(measured(*run, 0, "latency_ms"), "0.003 s lower n=1");
        QCOMPARE(measured(*run, 0, "iterations"), "absent");
        QCOMPARE(measured(*run, 1, "real_time"), "absent");
        QCOMPARE(run->cases[1].message.text(), "no disk");
        QCOMPARE(problemLines(*run), QList<uint>({9, 10}));
        QCOMPARE(context(*run, names::buildType), "debug");
        QCOMPARE(run->timestamp, 1767312000.0);
    }

    void googleBenchmarkAggregatesAlone() {
        const RunPtr run = load(R"({"context": {}, "benchmarks": [
{"name": "BM_a_mean", "real_time": 12, "cpu_time": 1, "time_unit": "s", "repetitions": 4},
{"name": "BM_a_median", "real_time": 10, "cpu_time": 1, "time_unit": "s", "repetitions": 4},
{"name": "BM_a_stddev", "real_time": 2, "cpu_time": 1, "time_unit": "s", "repetitions": 4},
{"name": "BM_rolling_mean", "real_time": 5, "cpu_time": 1, "time_unit": "s"}]})");
        QCOMPARE(casesOf(*run), QStringList({"passed test=BM_a", "passed test=BM_rolling_mean"}));
        QCOMPARE(measured(*run, 0, "real_time"), "10 s lower n=1 ±1.25/4");
    }

    void googleBenchmarkCsv() {
        const RunPtr run =
            load("name,iterations,real_time,cpu_time,time_unit,bytes_per_second,items_per_second,label,"
                 "error_occurred,error_message\n\"BM_a/8\",100,2.5,2,ms,,9,,,\nBM_a/8_stddev,2,1,1,ms,,,,,\nBM_a/"
                 "8_cv,2,1,1,ms,,,,,\nBM_a/8_max,2,1,1,ms,,,,,\n\"BM_b\",,,,,,,,true,\"no\"\n");
        QCOMPARE(casesOf(*run), QStringList({"passed test=BM_a arg1=8", "failed test=BM_b"}));
        QCOMPARE(measured(*run, 0, "real_time"), "0.0025 s lower n=1");
        QVERIFY(run->problems.empty());
    }

    void go() {
        const RunPtr run =
            load("goos: linux\npkg: a/b\ncpu: Fast 9000\n"
                 "BenchmarkRead/size=4k/cold-8 \t 10\t 100 ns/op\t 2.5 MB/s\t 0 B/op\t 3 hits/op\t 4 req/s\n"
                 "BenchmarkRead/size=4k/cold-8 \t 10\t 300 ns/op\n"
                 "BenchmarkBad-8 \t 10\t oops ns/op\nBenchmarkLoud-8 \tconnecting\nconnected\n  10\t 7 ns/op\n"
                 "BenchmarkTree/left-8 \t--- FAIL: BenchmarkTree/left-8\n    tree_test.go:9: no root\n"
                 "--- FAIL: BenchmarkTree\n--- SKIP: BenchmarkLater\n"
                 "Benchmarking is fun\nFAIL\nFAIL\ta/b\t1s\n"
                 "Unit hits/op better=higher\npkg: a/c\nBenchmarkLoud-8 1 9 ns/op\nPASS\nok  \ta/c\t1s\n");
        QCOMPARE(casesOf(*run),
                 QStringList({"passed pkg=a/b test=BenchmarkRead size=4k arg2=cold",
                              "passed pkg=a/b test=BenchmarkLoud", "failed pkg=a/b test=BenchmarkTree arg1=left",
                              "skipped pkg=a/b test=BenchmarkLater", "passed pkg=a/c test=BenchmarkLoud"}));
        QCOMPARE(measured(*run, 0, "ns/op"), "2e-07 s lower n=2");
        QCOMPARE(measured(*run, 0, "MB/s"), "2.5e+06 bytes/s higher n=1");
        QCOMPARE(measured(*run, 0, "B/op"), "0 bytes lower n=1");
        QCOMPARE(measured(*run, 0, "hits/op"), "3 hits/op higher n=1");
        QCOMPARE(measured(*run, 0, "req/s"), "4 requests/s none n=1");
        QCOMPARE(measured(*run, 1, "ns/op"), "7e-09 s lower n=1");
        QCOMPARE(run->cases[2].message.text(), "tree_test.go:9: no root");
        QCOMPARE(problemLines(*run), QList<uint>({6}));
        QCOMPARE(context(*run, names::machine), "Fast 9000");
        QCOMPARE(context(*run, names::cores), "8");
    }

    void goProcessorCounts() {
        QCOMPARE(casesOf(*load("BenchmarkA 1 1 ns/op\nBenchmarkA-2 1 1 ns/op\nBenchmarkB-2 1 1 ns/op\n")),
                 QStringList({"passed test=BenchmarkA gomaxprocs=1", "passed test=BenchmarkA gomaxprocs=2",
                              "passed test=BenchmarkB"}));
        QCOMPARE(casesOf(*load("BenchmarkA 1 1 ns/op\nBenchmarkB/sha-256 1 1 ns/op\n")).last(),
                 "passed test=BenchmarkB arg1=sha-256");
        QCOMPARE(casesOf(*load("BenchmarkA-4 1 1 ns/op\n--- FAIL: BenchmarkB/sha-256\n")).last(),
                 "failed test=BenchmarkB arg1=sha-256");
    }

    void goCrashesDoNotPassQuietly() {
        const std::string first = "BenchmarkA-4 \t1\t1 ns/op\n";
        QCOMPARE(casesOf(*load(first + "BenchmarkB-4 \tpanic: nil\nexit status 2\nFAIL\ta\t1s\n")).last(),
                 "failed test=BenchmarkB");
        for (const char* ending : {"panic: nil\nFAIL\ta\t1s\n", "FAIL\ta [build failed]\n", "BenchmarkB-4 \t1\t12",
                                   "BenchmarkB-4 \t1\t12 ns/o", "BenchmarkB-4 \t", "BenchmarkB"}) {
            const RunPtr run = load(first + ending);
            QCOMPARE(run->cases.size(), 1U);
            QCOMPARE(problemLines(*run), QList<uint>({2}));
        }
    }

    void goEventsAndCiLogs() {
        QCOMPARE(
            casesOf(*load("goos: linux\ngoarch: amd64\nBenchmarkzap_size 1 5 text-bytes\nBenchmarking 2 3 ways\n")),
            QStringList({"passed test=Benchmarkzap_size"}));
        QCOMPARE(measured(*load(R"({"Action":"output","Package":"a","Output":"BenchmarkA-4 \t"}
{"Action":"output","Package":"a","Output":"  10\t 5 ns/op\n"}
)"),
                          0, "ns/op"),
                 "5e-09 s lower n=1");
        QCOMPARE(casesOf(*load(
                     "2026-01-05T10:00:00.0000000Z pkg: a\n2026-01-05T10:00:01.0000000Z BenchmarkA-4 1 5 ns/op\n")),
                 QStringList({"passed pkg=a test=BenchmarkA"}));
    }

    void customJson() {
        const RunPtr run = load(R"([{"name": "a", "unit": "ms", "value": 200, "range": "±5%"},
{"name": "b", "unit": "req/s", "value": "70", "range": "± 3"},
{"name": "c", "unit": "MB", "value": 2, "range": "wide", "remark": "x"},
{"name": "a", "unit": "MB", "value": 1},
{"name": "d", "unit": "iter/sec", "value": 10, "range": "stddev: 0.02", "extra": "mean: 0.1 sec\nrounds: 4"},
{"name": "e", "unit": "ms", "value": null},
{"unit": "ms", "value": 1}])");
        QCOMPARE(measured(*run, 0, "value"), "0.2 s lower n=1 ±0.01/0");
        QCOMPARE(measured(*run, 1, "value"), "70 requests/s higher n=1 ±3/0");
        QCOMPARE(measured(*run, 2, "value"), "2e+06 bytes none n=1");
        QCOMPARE(casesOf(*run).at(3), "passed test=a unit=bytes");
        QCOMPARE(measured(*run, 4, "value"), "10 ops/s higher n=1 ±1/4");
        QCOMPARE(problemLines(*run), QList<uint>({6, 7}));
    }

    void actionHistory() {
        const Runs runs = loadBytes("data.js", R"(window.BENCHMARK_DATA = {"entries": {"size": [
{"commit": {"id": "new"}, "date": 9000, "tool": "customSmallerIsBetter", "benches": [{"name": "a", "value": 1, "unit": "kB"}]}],
"go": [{"commit": {"id": "old"}, "date": 1000, "tool": "go", "benches": [{"name": "a", "value": 2, "unit": "ns/op\t 0 B/op"}]},
{"date": 5000},
{"commit": {"id": "new"}, "date": 9500, "tool": "jmh", "benches": [{"name": "a", "value": 3, "unit": "ops/s"}]}]}};)");
        QCOMPARE(runs.size(), 2U);
        QVERIFY(runs[0]->partOfHistory);
        QCOMPARE(context(*runs[0], names::commit), "old");
        QCOMPARE(measured(*runs[0], 0, "value"), "2e-09 s lower n=1");
        QCOMPARE(casesOf(*runs[1]), QStringList({"passed suite=size test=a", "passed suite=go test=a"}));
        QCOMPARE(measured(*runs[1], 0, "value"), "1000 bytes lower n=1");
        QCOMPARE(measured(*runs[1], 1, "value"), "3 ops/s higher n=1");
        QCOMPARE(problemLines(*runs[1]), QList<uint>({4}));
    }

    void pytestBenchmark() {
        const RunPtr run = load(R"({"machine_info": {"python_implementation": "CPython", "python_version": "3.12"},
"commit_info": {"id": "abc"}, "benchmarks": [
{"fullname": "t.py::test_a[1k]", "params": {"n": 1000}, "stats": {"median": 9, "data": [1, 2, 6]}},
{"fullname": "t.py::test_a[again]", "params": {"n": 1000}, "stats": {"median": 1}},
{"fullname": "t.py::test_b[codec0]", "params": {"codec": "UNSERIALIZABLE[<C at 0x7f>]"},
 "stats": {"median": 2, "q1": 1, "q3": 2.349, "stddev": 50, "rounds": 100, "ops": 0.5}}]})");
        QCOMPARE(casesOf(*run),
                 QStringList({"passed test=t.py::test_a n=1000 param=1k", "passed test=t.py::test_a n=1000 param=again",
                              "passed test=t.py::test_b param=codec0"}));
        QCOMPARE(measured(*run, 0, "time"), "2 s lower n=3");
        QCOMPARE(measured(*run, 2, "time"), "2 s lower n=1 ±0.125/100");
        QCOMPARE(run->metrics.size(), 1U);
        QCOMPARE(context(*run, names::runtime), "CPython 3.12");
    }

    void hyperfine() {
        const RunPtr run = load(R"({"results": [
{"command": "a 1", "mean": 3, "stddev": null, "user": 0.001, "times": [1, 2, 6], "memory_usage_byte": [5], "parameters": {"n": "1"}},
{"command": "b", "mean": 1, "times": [1, 1], "exit_codes": [0, null]},
{"command": "b", "mean": 1, "times": [1, 1], "exit_codes": [0, 0]}]})");
        QCOMPARE(casesOf(*run), QStringList({"passed test=a 1 n=1", "failed test=b", "passed test=b occurrence=2"}));
        QCOMPARE(measured(*run, 0, "time"), "2 s lower n=3");
        QCOMPARE(measured(*run, 0, "memory_usage_byte"), "5 bytes lower n=1");
        QCOMPARE(run->reportedOf(*run->find({}, "user")).threshold->absolute, 0.15);
    }

    void hyperfine2() {
        const RunPtr run = load(R"({"schema_version": 2, "results": [{"command": "a -x", "name": "a", "measurements": [
{"time_wall_clock": {"value": 1, "unit": "second"}, "memory_peak_resident": {"value": 8, "unit": "byte"}, "exit_code": 0},
{"time_wall_clock": {"value": 3, "unit": "second"}, "exit_code": 0}]},
{"command": "b", "measurements": [{"time_wall_clock": {"value": 1, "unit": "second"}, "exit_code": 2}]}]})");
        QCOMPARE(casesOf(*run), QStringList({"passed test=a", "failed test=b"}));
        QCOMPARE(measured(*run, 0, "time"), "2 s lower n=2");
        QCOMPARE(measured(*run, 0, "memory_usage_byte"), "8 bytes lower n=1");
    }

    void jmh() {
        const RunPtr run = load(R"([{"benchmark": "A.a", "mode": "Thrpt ", "threads": 1, "params": {"mode": "x"},
"primaryMetric": {"score": 9, "scoreUnit": "ops/ms", "rawData": [[1, 2], [6]]}, "secondaryMetrics": {
"·gc.alloc.rate.norm": {"scoreUnit": "B/op", "rawData": [[16]]}, "gc.time": {"scoreUnit": "ms", "rawData": [["+INF"]]}}},
{"benchmark": "A.a", "mode": "sample", "threads": 1, "primaryMetric": {"score": 9, "scoreError": 3.291, "scoreUnit": "ms/op",
"scorePercentiles": {"50.0": 4}, "rawDataHistogram": [[[[4, 100]]]]}}])");
        QCOMPARE(casesOf(*run).first(), "passed test=A.a mode=thrpt threads=1 mode_2=x");
        QCOMPARE(measured(*run, 0, "score"), "2000 ops/s higher n=3");
        QCOMPARE(measured(*run, 0, "gc.alloc.rate.norm"), "16 bytes lower n=1");
        QCOMPARE(measured(*run, 0, "gc.time"), "inf s none n=0");
        QCOMPARE(measured(*run, 1, "score"), "0.004 s lower n=1 ±0.001/0");
        QVERIFY(run->problems.empty());
    }

    void benchmarkDotNet() {
        const RunPtr run = load(R"json({"HostEnvironmentInfo": {"Configuration": "DEBUG"}, "Benchmarks": [
{"DisplayInfo": "T.M: Job-QWERTY(Runtime=.NET 8.0) [Size=16, Label=a&b]", "MethodTitle": "M", "FullName": "N.T.M(Size: 16)",
 "Parameters": "Size=16&Label=a&b", "Statistics": {"OriginalValues": [1, 2, 6]}, "Memory": {"BytesAllocatedPerOperation": 24}},
{"DisplayInfo": "T.L: Dry [S=a(...)z [99]]", "FullName": "N.T.L(S: abz)", "Parameters": "S=a(...)z [99]",
 "Statistics": {"Median": 5, "StandardDeviation": 2, "N": 4}, "Memory": {"BytesAllocatedPerOperation": null}},
{"DisplayInfo": "T.F: DefaultJob", "Type": "T", "Method": "F", "Statistics": null}]})json");
        QCOMPARE(casesOf(*run), QStringList({"passed test=N.T.M job=Job(Runtime=.NET 8.0) Size=16 Label=a&b",
                                             "passed test=N.T.L job=Dry S=a(...)z [99] arguments=(S: abz)",
                                             "failed test=T.F job=DefaultJob"}));
        QCOMPARE(measured(*run, 0, "time"), "2e-09 s lower n=3");
        QCOMPARE(measured(*run, 0, "BytesAllocatedPerOperation"), "24 bytes lower n=1");
        QCOMPARE(measured(*run, 1, "time"), "5e-09 s lower n=1 ±1.25e-09/4");
        QCOMPARE(context(*run, names::buildType), "debug");
        QVERIFY(run->problems.empty());
    }

    void criterion() {
        const testing::Scratch scratch;
        const char* estimates = R"({"Median": {"confidence_interval": {}, "point_estimate": 7, "standard_error": 1}})";
        for (const QString folder : {"g/f/8/new/", "g/f/8/base/"}) {
            scratch.write(folder + "benchmark.json",
                          R"({"group_id": "g", "function_id": "f", "value_str": "8", "full_id": "g/f/8"})");
            scratch.write(folder + "sample.json", R"({"iters": [1, 2, 3], "times": [10, 40, 90]})");
            scratch.write(folder + "tukey.json", "[1,2,3,4]");
        }
        scratch.write("g/f/8/change/estimates.json", estimates);
        scratch.write("old/new/sample.json", "[[1.0,2.0],[10.0,20.0]]");
        scratch.write("summed/new/estimates.json", estimates);
        const Runs runs = loadRuns({scratch.path()});
        QCOMPARE(runs.size(), 1U);
        QCOMPARE(casesOf(*runs[0]),
                 QStringList({"passed test=g function_id=f value_str=8", "passed test=old", "passed test=summed"}));
        QCOMPARE(measured(*runs[0], 0, "time"), "2e-08 s lower n=3");
        QCOMPARE(measured(*runs[0], 1, "time"), "1e-08 s lower n=2");
        QCOMPARE(measured(*runs[0], 2, "time"), "7e-09 s lower n=1 ±1e-09/0");
        QVERIFY(runs[0]->problems.empty() && runs[0]->notes.empty());
        QCOMPARE(loadRuns({scratch.path("g/f/8/base")})[0]->cases.size(), 1U);
    }

    void vllm() {
        const auto line = [](const std::string& fields) {
            return R"({"model_id": "m", "tokenizer_id": "m", "num_prompts": 10, "request_rate": "inf", "max_concurrency": null,
"request_throughput": 2, "request_goodput:": null, "std_ttft_ms": 1, "ttfts": [1], )" +
                   fields + "}\n";
        };
        const RunPtr run =
            load(line(R"("tp": "1", "run_id": "x", "completed": 10, "p99_ttft_ms": 100, "duration": 5)") +
                 line(R"("tp": "1", "run_id": "y", "completed": 8, "p99_ttft_ms": 300)") +
                 line(R"("tp": "2", "run_id": "z", "completed": 0)"));
        const QString workload = " model=m num_prompts=10 request_rate=inf max_concurrency=unlimited tp=";
        QCOMPARE(casesOf(*run), QStringList({"passed" + workload + "1", "failed" + workload + "2"}));
        QCOMPARE(measured(*run, 0, "p99_ttft_ms"), "0.2 s lower n=2");
        QCOMPARE(measured(*run, 0, "request_throughput"), "2 requests/s higher n=2");
        QCOMPARE(measured(*run, 0, "duration"), "5 s none n=1");
        QCOMPARE(measured(*run, 0, "std_ttft_ms"), "absent");
        QCOMPARE(problemLines(*run), QList<uint>({4}));
    }

    void vllmSettingsTellResultsApart_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<std::size_t>("cases");
        const auto row = [](const char* first, const char* second, std::size_t cases) {
            QTest::newRow(second) << first << second << cases;
        };
        row(R"("max_num_seqs": 32)", R"("max_num_seqs": 64)", 2);
        row(R"("tensor_parallel_size": 1)", R"("tensor_parallel_size": 2)", 2);
        row(R"("enforce_eager": true)", R"("enforce_eager": false)", 2);
        row(R"("run_number": 0, "gpu_memory_utilization": 0.8)", R"("run_number": 0, "gpu_memory_utilization": 0.9)",
            2);
        row(R"("run_number": 0, "block_size": 16)", R"("run_number": 1, "block_size": 16)", 1);
        row(R"("rtfx": 1.25, "run_number": 0)", R"("rtfx": 1.5, "run_number": 1)", 1);
        row(R"("preemptions": 3)", R"("preemptions": 4)", 1);
        row(R"("mean_batch_size": 7.25)", R"("mean_batch_size": 7.5)", 1);
        row(R"("seed": 1)", R"("seed": 2)", 1);
    }

    void vllmSettingsTellResultsApart() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const QString line = R"({"model_id": "m", "tokenizer_id": "m", "num_prompts": 1, "request_throughput": 2, %1})";
        QTEST(load((line.arg(first) + '\n' + line.arg(second)).toStdString())->cases.size(), "cases");
    }

    void aReorderedSweepsMeasurementsAreNoSettings() {
        const RunPtr run = load("run_number,rtfx,model_id,tokenizer_id,num_prompts,request_throughput\n"
                                "0,1.25,m,m,1,2\n1,1.5,m,m,1,2\n");
        QCOMPARE(run->format, "vllm");
        QCOMPARE(run->cases.size(), 1U);
    }

    void aSweepsSummariesAreNoFurtherRuns() {
        const testing::Scratch scratch;
        const std::string result =
            R"({"model_id": "m", "tokenizer_id": "m", "num_prompts": 1, "request_throughput": 2, "run_number": 0})";
        scratch.write("summary.csv", ",model_id,tokenizer_id,num_prompts,request_throughput,run_number\n0,m,m,1,2,0\n");
        const auto samples = [&] {
            std::size_t count = 0;
            for (const RunPtr& run : loadRuns({scratch.path()}))
                count += run->samples.size();
            return count;
        };
        QCOMPARE(samples(), 1U);
        scratch.write("SERVE--a=1/summary.json", '[' + result + ',' + result + ']');
        QCOMPARE(samples(), 2U);
        for (const char* name : {"run=0.json", "run=1.json", "run=2.json"})
            scratch.write(QString("SERVE--a=1/") + name, result);
        QCOMPARE(samples(), 3U);
        scratch.write("SERVE--a=10/summary.json", '[' + result + ']');
        QCOMPARE(samples(), 4U);
    }

    void sglang() {
        const std::string line =
            R"({"backend": "sglang", "dataset_name": "sharegpt", "request_rate": Infinity, "random_input_len": 9,)"
            R"("total_output_tokens_retokenized": 5, "output_throughput": 7, "median_itl_ms": 0, "server_info": )";
        const RunPtr run = load(line + R"({"model_path": "a"}})" + '\n' + line + R"({"model_path": "a"}})");
        QCOMPARE(casesOf(*run), QStringList({"passed backend=sglang dataset_name=sharegpt request_rate=inf"}));
        QCOMPARE(measured(*run, 0, "output_throughput"), "7 tokens/s higher n=2");
        QCOMPARE(measured(*run, 0, "median_itl_ms"), "absent");
        QCOMPARE(context(*run, names::model), "a");
        QCOMPARE(load(line + R"({"model_path": "a"}})" + '\n' + line + R"({"model_path": "b"}})")->cases.size(), 2U);
    }

    void llamaBench() {
        const std::string start =
            R"({"build_commit": "abc", "gpu_info": "G", "model_filename": "C:\\m\\q4.gguf", "model_type": "llama 1B",)";
        const RunPtr run = load(
            start +
            R"("run_id": 7, "flash_attn": true, "n_prompt": 512, "n_gen": 0, "avg_ts": 3, "samples_ts": [1, 2, 6], "samples_ns": [1]})" +
            '\n' + start +
            R"("flash_attn": 0, "n_prompt": 0, "n_gen": 16, "n_depth": 64, "avg_ts": 3, "stddev_ts": 0.5})");
        QCOMPARE(casesOf(*run).first(),
                 "passed model=llama 1B test=pp512 n_depth=0 model_file=q4.gguf flash_attn=1 n_prompt=512 n_gen=0");
        QCOMPARE(run->cases[1].name.text(), "llama 1B / tg16 @ d64 / flash_attn=0");
        QCOMPARE(measured(*run, 0, "tokens_per_second"), "2 tokens/s higher n=3");
        QCOMPARE(measured(*run, 1, "tokens_per_second"), "3 tokens/s higher n=1 ±0.5/0");
        QCOMPARE(run->metrics.size(), 1U);
        QCOMPARE(context(*run, names::gpu), "G");
    }

    void lmEval() {
        const RunPtr run = load(
            R"({"results": {"all": {"acc,none": 0.5, "acc_stderr,none": "N/A"}, "heading": {" ": " ", "alias": "h"},
"a": {"alias": "a", "sample_len": 9, "wer,strict": 0.2, "wer_stderr,strict": 0.01, "acc,none": 0.4, "word_perplexity,none": 9, "odd,none": 1}},
"groups": {"all": {}}, "versions": {"a": 1.0}, "n-shot": {"a": 5}, "config": {"limit": null},
"higher_is_better": {"a": {"wer": false, "acc": null}}})");
        QCOMPARE(casesOf(*run), QStringList({"passed test=all", "passed test=a"}));
        QVERIFY(run->cases[0].role == CaseRole::Rollup && run->cases[1].role == CaseRole::Benchmark);
        QCOMPARE(measured(*run, 0, "acc,none"), "0.5 higher n=1");
        QCOMPARE(measured(*run, 1, "wer,strict"), "0.2 lower n=1 ±0.01/0");
        QCOMPARE(measured(*run, 1, "acc,none"), "0.4 none n=1");
        QCOMPARE(measured(*run, 1, "word_perplexity,none"), "9 lower n=1");
        QCOMPARE(measured(*run, 1, "odd,none"), "1 none n=1");
        QCOMPARE(run->measurementsOf(CaseId{1}).size(), 4U);
        QVERIFY(run->metrics.front().quality);
        QCOMPARE(valueOf(run->attributesOf(CaseId{1}), run->conditions.front()).text(), "5");
        QVERIFY(run->problems.empty());
    }

    void ownFormatVersion1() {
        const RunPtr run = loadRuns({"tests/models/formats/fixtures/own-format-1.json"})[0];
        QCOMPARE(casesOf(*run), QStringList({"passed test=decode batch=8", "passed test=load", "failed test=export"}));
        QCOMPARE(measured(*run, 0, "latency"), "0.012 s lower n=3");
        QCOMPARE(measured(*run, 0, "accuracy"), "0.91 higher n=1 ±0.004/0");
        QCOMPARE(measured(*run, 1, "time"), "1.5 s lower n=1");
        QCOMPARE(measured(*run, 1, "peak_mem_gb"), "2e+09 bytes lower n=1");
        QCOMPARE(measured(*run, 1, "tokens_per_sec"), "41 tokens/s higher n=3");
        QVERIFY(run->reportedOf(*run->find({}, "latency")).threshold == (Threshold{0.1, 0.001}));
        QCOMPARE(run->cases[2].message.text(), "out of memory");
        QCOMPARE(context(*run, names::commit), "3fa91c0");
        QCOMPARE(run->format, "benchlens");
        QVERIFY(run->problems.empty());
    }

    void ownFormatMistakes() {
        const RunPtr run = load(R"({"schema": 1, "cases": [{"name": "a", "metrics": {"x": 1}},
{"name": "b", "outcome": "ok", "metrics": {"x": 1}},
{"name": "c", "metrics": {"x": {"value": 1, "better": "less"}}},
{"name": "d", "metrics": {"x": "soon"}},
{"name": "e", "keys": {"test": "a"}, "metrics": {"x": 1}},
{"name": "f", "metrics": {"x": {"value": 1, "threshold": "5%"}}},
{"metrics": {"x": 1}}]})");
        QCOMPARE(problemLines(*run), QList<uint>({2, 3, 4, 5, 6, 7}));
        QVERIFY_THROWS_EXCEPTION(Error, load(R"({"schema": 2, "cases": [{"name": "a", "metrics": {"x": 1}}]})"));
    }

    void lookAlikesAreLeftAlone_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("format");
        QTest::newRow("more fields") << R"([{"name": "a", "value": 1, "unit": "ms", "batch": 8}])"
                                     << "github-action-benchmark";
        QTest::newRow("benchmarks") << R"({"benchmarks": [{"name": "a", "real_time": 1, "cpu_time": 1}]})"
                                    << "google-benchmark";
        QTest::newRow("commands") << R"({"results": [{"command": "a", "mean": 1}]})"
                                  << "hyperfine";
        QTest::newRow("scores") << R"({"results": {"a": {"acc": 1}}, "versions": {"torch": "2"}})"
                                << "lm-eval";
        QTest::newRow("cases") << R"({"schema": 1, "cases": [{"name": "a", "time_ms": 1}]})"
                               << "benchlens";
        QTest::newRow("lists") << R"({"iters": [1], "times": [2]})"
                               << "criterion";
        QTest::newRow("prose") << "Benchmark 1: sleep 1\nBenchmarks 3 of 4 ran\n"
                               << "go";
    }
    void lookAlikesAreLeftAlone() {
        QFETCH(QString, text);
        QFETCH(QString, format);
        QVERIFY(formatOf(text.toStdString()) != format.toStdString());
    }
};

QTEST_GUILESS_MAIN(ToolReadersTest)
#include "tst_tool_readers.moc"
