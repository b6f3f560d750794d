"""Shows for the formats of resources/formats what gate_properties.py shows for the others, on the samples in
tests/models/formats/definitions. Takes the path of benchlens-cli."""

import re
import sys
import tempfile
from pathlib import Path

from editors import by_pattern, json_list
from gate_properties import PASSED, Layout, Trial, worsened

SAMPLES = Path(__file__).resolve().parents[1] / "models" / "formats" / "definitions"
# The samples come from short runs, some with a margin of a third of the value.
LEAST_FACTOR = 5


def text(pattern: str, higher: str = "") -> Layout:
    """`<name>` stands for a number. Each is a metric, for which lower is better unless it is among `higher`."""
    pattern = re.sub(r"(?<!\?P)<([a-z_]+\d*)>", r"(?P<\1>NUMBER)", pattern)
    lower = [name for name in re.compile(pattern).groupindex if name not in higher.split()]
    return Layout(by_pattern(pattern), ["place"], lower, higher.split(), least_factor=LEAST_FACTOR)


def records(*steps: str | int, key: str, lower: list[str], is_judged=lambda record: True) -> Layout:
    return Layout(json_list(*steps), [key], lower, least_factor=LEAST_FACTOR, is_judged=is_judged)


def k6(values: str) -> Layout:
    return text(rf'(?s)\A(?=.*"http_req_duration": \{{{values}[^}}]*"med": <median>)'
                rf'(?=.*"http_req_duration": \{{{values}[^}}]*"p\(95\)": <p95>)'
                rf'(?=.*"http_reqs": \{{{values}[^}}]*"rate": <rate>).*', "rate")


GOOGLE_TIMES = r" +<real> [nu]s +<cpu> [nu]s"
LAYOUTS = {
    "androidx-benchmark.json": records("benchmarks", key="name", lower=["metrics", "sampledMetrics"]),
    "benchmark-js.txt": text(r"^.* x (?P<rate>[\d,]+) ops.*\n", "rate"),
    "benchmarkdotnet.csv": text(r'^Loop;.*;16;\d+;"?(?P<mean>[\d,.]+) .*;<allocated> K?B\n'),
    "benchmarkdotnet.table.txt": text(r"^\| \**Loop[^|]*\|[^|]*\| \**(?P<mean>[\d,.]+) .* \**<allocated> B.*\n"),
    "cargo-bench.txt": text(r"^test .* bench: +(?P<time>[\d,.]+) .*\n"),
    "catch2.txt": text(r"^\S.* 20 .*\n +<mean> .*\n.*\n"),
    "catch2.xml": text(r'<BenchmarkResults .*\n.*\n *<mean value="<mean>"(?s:.*?)</BenchmarkResults>'),
    "criterion.txt": text(r"^\S.*\s+time: +\[[\d.]+ .s <time> .*\n"),
    "divan.txt": text(r"^.*─ .*s +│.*s +│ <median> .s +│.*s +│ 100 .*\n"),
    "fio.txt": text(r"^rd: \(groupid.*\n +read: IOPS=<iops>k, BW=<bandwidth>M.*\n.*\n.* avg=<latency>,.*\n",
                    "iops bandwidth"),
    "gnu-time.verbose.txt": text(r"(?s)\A.*?\(seconds\): <user>.*Maximum resident set size \(kbytes\): <memory>.*"),
    "google-benchmark.aggregates.txt": text(rf"^BM.*_mean .*\nBM.*_median{GOOGLE_TIMES}.*\n.*\n.*\n"),
    "google-benchmark.txt": text(rf"^BM.*?{GOOGLE_TIMES}.*\n"),
    "hyperfine.csv": text(r"^sh[^,]*,[^,]*,[^,]*,<median>,.*\n"),
    "hyperfine.txt": text(r"^Benchmark .*\n.*: +<time> ms ±.*\n.*\n"),
    "jmh.txt": text(r"^Sum\.\w+ .*(?:avgt +(?:10 +)?<time>|thrpt +10 +<rate>) .*\n", "rate"),
    "jmh.csv": text(r'^"[\w.]+",(?:"avgt",1,10,<time>|"thrpt",2,10,<rate>),.*\n', "rate"),
    "junit-xml.lit.xml": text(r'<testcase [^>]* time="<time>"/>'),
    "junit-xml.pytest.xml": text(r'<testcase [^>]*\]" time="<time>" />'),
    "k6.export.json": k6(""),
    "k6.json": k6(r'[^}]*"values": \{'),
    "llvm-lit.json": records("tests", key="name", lower=["elapsed"], is_judged=lambda test: test["code"] == "PASS"),
    "locust.csv": text(r"^GET,[^,]*,\d+,0,<median>,<mean>,(?:[^,]*,){3}<rate>,(?:[^,]*,){6}<p95>,.*\n", "rate"),
    "mitata.json": records("benchmarks", 0, "runs", key="name", lower=["stats"]),
    "mlperf.txt": text(r"^MLPerf Results.*\n(?:.*\n){4}(?:Samples per second: <rate>\n.*|90th .*: <p90>)\n"
                       r"Result is : VALID\n(?:.*\n)+?Mean latency \(ns\) +: <mean>\n(?:.*\n)+?target_qps.*\n", "rate"),
    "nanobench.csv": text(r'^"sums";.*"op";1;<elapsed>;.*\n'),
    "nanobench.json": records("results", key="name", lower=["measurements.elapsed"]),
    "perf-stat.counters.txt": text(r"(?s)\A.* (?P<clock>[\d,]+) +task-clock.* (?P<cycles>[\d,]+) +cycles"
                                   r".* (?P<instructions>[\d,]+) +instructions.* <elapsed> \+- .*elapsed.*"),
    "perf-stat.csv": text(r"(?s)\A.*\n<clock>,msec.*"),
    "perf-stat.json": text(r'(?s)\A.*"<clock>", "unit" : "msec".*'),
    "perf-stat.txt": text(r"(?s)\A.* <clock> msec.* <elapsed> \+- .*elapsed.*"),
    "pytest-json-report.json": records("tests", key="nodeid", lower=["call.duration"],
                                       is_judged=lambda test: "test_wait[" in test["nodeid"]),
    "tinybench.json": records(key="name", lower=["latency.p50", "latency.mean"],
                              is_judged=lambda task: task["state"] == "completed"),
    "vitest.json": records("files", 0, "groups", 0, "benchmarks", key="name", lower=["median", "mean"]),
    "vlmevalkit.demo_acc.csv": text(r'^"\w+","<overall>","<counting>".*\n', "overall counting"),
    "vlmevalkit.demo_score.csv": text(r'^"\w+","<overall>","<counting>"\n', "overall counting"),
    "vlmevalkit.hallusion.csv": text(r'^"\w+","<answers>","<figures>".*\n', "answers figures"),
    "vlmevalkit.mme.csv": text(r'^"<perception>","<reasoning>".*\n', "perception reasoning"),
    "wrk.txt": text(r"^Running .*x\.c\n.*\n.*\n +Latency +<latency>ms(?:.*\n){6} +99% +<p99>ms\n.*\n"
                    r"Requests/sec: +<rate>\n.*\n", "rate"),
}
# The first has no case that passed. The cases of the second are those of another sample.
LEFT_OUT = {"gnu-time.txt", "google-benchmark.repetitions.txt"}


def slightly_moved(layout: Layout, record: dict) -> dict:
    for metric in layout.lower + layout.higher:
        record = worsened(record, metric, 0.998)
    return record


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(Path(sys.argv[1]).resolve(), Path(scratch))
        for sample in sorted(SAMPLES.iterdir()):
            if sample.suffix in (".expected", ".md") or sample.name in LEFT_OUT:
                continue
            layout = LAYOUTS.get(sample.name)
            if not layout:
                trial.fault(f"{sample.name}: add it to LAYOUTS")
                continue
            second = trial.copy_of(sample)
            layout.edit(second, lambda record: slightly_moved(layout, record))
            trial.check(f"{sample.name}: a quiet second run", [sample, second], {PASSED})
            trial.check(f"{sample.name}: a quiet second run, sides swapped", [second, sample], {PASSED})
            trial.mutate(sample.name, layout, [sample], sample)
    print(f"{trial.faults} faults in {trial.checks} checks.")
    return 1 if trial.faults else 0


if __name__ == "__main__":
    sys.exit(main())
