#include "models/formats/loader.h"
#include "tests/support/run_outline.h"

#include <QTest>

using namespace benchlens;
using testing::outlineOf;
using testing::runOf;

namespace {

QString outline(const QByteArray& text) {
    const RunPtr run = runOf(text);
    return QString::fromStdString(run->format) + '\n' + outlineOf(*run);
}

const QByteArray profile = "# callgrind format\ncmd: ./app\npositions: line\nevents: Ir Dr\nsummary: 100 3\n"
                           "fn=(1) main\n1 10 1\ncfn=(2) work\ncalls=1 5\n* 80 2\n+1 5\nfn=(2)\n5 70 2\n"
                           "fn=(3) work'2\n5 10\nfn=(4) 0x4000\n0 5\n";

const QByteArray summary =
    "Namespace(seed=0, model='m', tokenizer=None)\nTraffic request rate: inf\n"
    "============ Serving Benchmark Result ============\n"
    "Successful requests:                     10   \nFailed requests:                         0\n"
    "Maximum request concurrency:             4\nTotal input tokens:                      1000\n"
    "Output token throughput (tok/s):         50.5\n---------Time to First Token----------\n"
    "P99 TTFT (ms):                           20.00\n";
const QByteArray rule = "==================================================\n";

} // namespace

class HarnessReadersTest : public QObject {
    Q_OBJECT
private slots:
    void pyperf() {
        const RunPtr run = runOf(R"({"benchmarks": [{"metadata": {"name": "a"}, "runs": [{"warmups": [[1, 9]]},
{"warmups": [[1, 9]], "values": [1, 2]}, {"values": [6]}]}], "metadata": {"unit": "second", "cpu_count": 8}})");
        QCOMPARE(outlineOf(*run), "test=a: time 2 s lower x3");
        const auto processes = run->processesOf(run->measurements.front());
        QVERIFY(processes[0] == processes[1] && processes[1] != processes[2]);
        QCOMPARE(valueOf(run->context, names::cores).text(), "8");
    }

    void asv() {
        QCOMPARE(outline(R"({"commit_hash": "a", "params": {"machine": "m"}, "result_columns": ["result", "params"],
"results": {"b.time_x": [[1, null, NaN, 4], [["1", "2"], ["'p'", "'q'"]]], "b.peakmem_y": [[8], []], "b.track_z": [null]}})"),
                 "asv\ntest=b.time_x arg1=1 arg2=p: time 1 s lower\ntest=b.time_x arg1=1 arg2=q: failed\n"
                 "test=b.time_x arg1=2 arg2=p: skipped\ntest=b.time_x arg1=2 arg2=q: time 4 s lower\n"
                 "test=b.peakmem_y: peak_memory 8 bytes lower\ntest=b.track_z: failed");
        QCOMPARE(outline(R"({"commit_hash": "a", "params": {"machine": "m"}, "results": {"time_x": 2,
"time_y": {"result": [1], "params": [["1", "2"]]}}})"),
                 "asv\ntest=time_x: time 2 s lower\nproblem at 2");
    }

    void callgrindGivesEachFunctionItsOwnCost() {
        QCOMPARE(outline(profile + "totals: 100 3\n"),
                 "callgrind\n: Ir 100 lower; Dr 3; Ir.??? 5; Ir.main 15; Ir.work 80");
        QCOMPARE(runOf(profile + "totals: 100 3\n")->metrics.back().partOf.text(), "Ir");
        QVERIFY(runOf(profile)->lostRecords());
    }

    void fio() {
        QCOMPARE(
            outline(R"({"fio version": "fio-3", "jobs": [{"jobname": "a", "error": 0, "read": {"iops": 0, "bw": 0},
"write": {"iops": 5, "bw": 2, "lat_ns": {"mean": 7}}, "latency_ms": {"2": 30}}, {"jobname": "b", "error": 5}]})"),
            "fio\ntest=a: write.iops 5 ops/s higher; write.bandwidth 2048 bytes/s higher; write.latency 7e-09 s lower\n"
            "test=b: failed");
    }

    void nvbench() {
        QCOMPARE(outline(R"({"meta": {"version": {"nvbench": {}}}, "devices": [{"id": 0, "name": "G"}], "benchmarks": [
{"name": "k", "states": [{"device": 0, "axis_values": [{"name": "D", "type": "float64", "value": "0.30000000000000004"}],
"summaries": [{"tag": "nv/cold/time/gpu/mean", "data": [{"name": "value", "value": "0.5"}]}]},
{"device": 0, "is_skipped": true, "skip_reason": "Unexpected error: x"}]}]})"),
                 "nvbench\ntest=k D=0.3: gpu_time 0.5 s lower\ntest=k: failed");
    }

    void torchBench() {
        QCOMPARE(outline(R"({"environ": {"pytorch_git_version": "a"}, "metrics": {
"model=a, test=eval, bs=None, metric=latencies": 2, "model=b, test=eval, metric=latencies": "err",
"model=c, test=eval, metric=latencies": "not_implemented"}})"),
                 "torchbench\nmodel=a test=eval: latencies 0.002 s lower\nmodel=b test=eval: failed\nmodel=c "
                 "test=eval: skipped");
    }

    void mteb() {
        QCOMPARE(outline(R"({"dataset_revision": "r", "task_name": "T", "evaluation_time": 5, "scores": {"test": [
{"f1": 0.25, "nauc_map_max": -1, "main_score": 0.5, "hf_subset": "de"}]}})"),
                 "mteb\ntest=T split=test subset=de: main_score 0.5 higher; f1 0.25 higher");
        QCOMPARE(
            outline(
                R"({"mteb_dataset_name": "T", "dev": {"evaluation_time": 5, "cos_sim": {"ap": 0.5, "f1_threshold": 1}},
"test": {"evaluation_time": 5, "fr": {"accuracy": 0.75}}})"),
            "mteb\ntest=T split=dev: cos_sim_ap 0.5 higher\ntest=T split=test subset=fr: accuracy 0.75 higher");
    }

    void lmmsEval() {
        QCOMPARE(outline(R"({"results": {"t": {"s,none": 5, "s_stderr_clt,none": 0.1, "submission,none": null}},
"higher_is_better": {"t": {"s": true}}})"),
                 "lm-eval\ntest=t: s,none 5 higher");
    }

    void guideLlmSweepsPairByStep() {
        QCOMPARE(outline(R"({"benchmarks": [{"type_": "generative_benchmark", "config": {"backend": {"model": "m"},
"profile": {"type_": "sweep"}, "strategy": {"type_": "constant", "rate": 3.217}}, "metrics": {
"request_totals": {"successful": 8, "errored": 2}, "request_latency": {"successful": {"mean": 2}}}}]})"),
                 "guidellm\nmodel=m strategy=constant sweep_step=1: failed 2 lower; mean_e2el_ms 2 s lower");
    }

    void aiPerf() {
        const QByteArray start = R"({"request_throughput": {"avg": 3}, "request_latency": {"unit": "ms", "p99": 40},
"input_config": {"models": {"items": [{"name": "m"}]}, "phases": [{"concurrency": 4}, {"exclude_from_results": true}]})";
        QCOMPARE(outline(start + '}'), "aiperf\nmodel=m concurrency=4: failed 0 lower; request_throughput 3 requests/s "
                                       "higher; p99_e2el_ms 0.04 s lower");
        QCOMPARE(outline(start + R"(, "was_cancelled": true})"), "aiperf\nmodel=m concurrency=4: failed");
    }

    void servingSummaries() {
        QCOMPARE(outline(summary + rule),
                 "vllm\nmodel=m max_concurrency=4 request_rate=inf: output_throughput 50.5 tokens/s "
                 "higher; completed 10; p99_ttft_ms 0.02 s lower; total_input_tokens 1000; failed 0 lower");
        QCOMPARE(runOf(summary + rule + QByteArray(summary).replace("1000", "8000") + rule)->cases.size(), 2U);
        QVERIFY(runOf(summary + rule + summary)->lostRecords());
        QVERIFY(runOf(QByteArray(summary).replace("  0\n", "  3\n") + rule)->lostRecords());
    }
};

QTEST_GUILESS_MAIN(HarnessReadersTest)
#include "tst_harness_readers.moc"
