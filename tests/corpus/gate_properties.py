"""Shows, for every format of the corpus, that `check` passes an unchanged run, and stops passing once any one case of
that run is deleted or any one of its metrics is made much worse. Takes the path of benchlens-cli."""

import math
import random
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable

import editors
from editors import json_lines, json_list, json_members
from stored_outputs import ENVIRONMENT, INPUTS, format_folders, side

PASSED, FAILED, NO_ANSWER = 0, 1, 2


@dataclass
class Layout:
    edit: Callable
    # The fields that tell cases apart.
    keys: list
    # Each metric is the fields that hold it, with spaces between them. A dot leads into a field.
    lower: list = field(default_factory=list)
    higher: list = field(default_factory=list)
    # For a field whose direction depends on the record: whether this record's is the opposite of the one listed.
    is_reversed: Callable = lambda record: False
    # False for a record that failed, was skipped or is too quick for its tool to time.
    is_judged: Callable = lambda record: True
    least_factor: float = 1.5


def fields(prefix, names):
    return " ".join(f"{prefix}.{name}" for name in names.split())


LAYOUTS = {
    "aiperf": Layout(json_lines, ["input_config"], ["request_latency"], ["output_token_throughput"]),
    "asv": Layout(json_members("results"), ["name"], ["value"]),
    "benchlens": Layout(json_list("cases"), ["name", "keys"], ["metrics.latency", "metrics.peak_memory"]),
    "benchmarkdotnet": Layout(
        json_list("Benchmarks"), ["FullName"],
        [fields("Statistics", "OriginalValues Min Median Mean Max StandardDeviation"),
         "Memory.BytesAllocatedPerOperation"]),
    "callgrind": Layout(editors.callgrind, ["file"], ["cost"]),
    "criterion": Layout(
        editors.criterion, ["name"], ["sample.times estimates.mean.point_estimate estimates.median.point_estimate"]),
    "fio": Layout(json_list("jobs"), ["jobname"], ["read.lat_ns"], ["read.iops", "write.bw"]),
    "generic-csv": Layout(editors.csv_table, ["query", "engine"], ["latency_ms"], ["rows_per_sec"]),
    "generic-json": Layout(json_list("results"), ["name"], ["load_time_ms", "memory_mb"]),
    "generic-jsonl": Layout(json_lines, ["model", "batch_size"], ["step_time_s"], ["samples_per_sec"]),
    "generic-yaml": Layout(editors.yaml_list, ["target"], ["build_seconds", "binary_size_bytes"]),
    "github-action-benchmark": Layout(
        json_list(), ["name"], ["value"], is_reversed=lambda record: record["unit"] == "req/s"),
    "github-action-benchmark-history": Layout(
        json_list("entries", "Codec", -1, "benches", prefix="window.BENCHMARK_DATA = "), ["name"], ["value"]),
    "go": Layout(editors.go, ["name"], ["ns/op", "B/op", "allocs/op"]),
    "google-benchmark": Layout(json_list("benchmarks"), ["run_name"], ["real_time", "cpu_time"], ["bytes_per_second"]),
    "guidellm": Layout(
        json_list("benchmarks"), ["config"], ["metrics.time_to_first_token_ms"], ["metrics.output_tokens_per_second"]),
    "hyperfine": Layout(json_list("results"), ["command"], ["times mean median min max stddev"]),
    "iree": Layout(
        json_list("benchmarks"), ["info"],
        ["metrics.real_time metrics.raw_data.benchmarks.real_time",
         "metrics.cpu_time metrics.raw_data.benchmarks.cpu_time", "metrics.host_memory", "metrics.device_memory"]),
    "jmh": Layout(
        json_list(), ["benchmark"], ["primaryMetric"], is_reversed=lambda record: record["mode"] == "thrpt"),
    "llama-bench": Layout(json_lines, ["n_prompt", "n_gen"], higher=["samples_ts avg_ts stddev_ts"]),
    "lm-eval": Layout(editors.lm_eval, ["alias"], higher=["acc,none", "acc_norm,none"]),
    "mlx-knife": Layout(json_lines, ["test"], ["duration"]),
    "mteb": Layout(json_list("scores", "test"), ["hf_subset"], higher=["main_score", "f1"]),
    "nvbench": Layout(json_list("benchmarks"), ["name"], ["states.summaries"]),
    "paddle": Layout(editors.paddle, ["file"], ["result.speed.gpu_time"]),
    "pyperf": Layout(json_list("benchmarks"), ["metadata"], ["runs.values"]),
    "pytest-benchmark": Layout(
        json_list("benchmarks"), ["fullname"], [fields("stats", "data min max mean median stddev q1 q3 iqr total")]),
    "sglang": Layout(
        json_lines, ["max_concurrency"], ["mean_e2e_latency_ms", "median_ttft_ms", "p99_ttft_ms"],
        ["request_throughput", "output_throughput"]),
    "sglang-diffusion": Layout(
        json_list(), ["test_name"], ["e2e_ms", "avg_denoise_ms", "stage_metrics.DecodingStage", "sampled_steps.19"]),
    "torchbench": Layout(json_members("metrics"), ["name"], ["value"]),
    "trtllm": Layout(
        editors.trtllm, ["s_test_case_name"], ["d_mean_ttft", "d_p99_ttft", "d_mean_tpot"], ["d_token_throughput"]),
    "vllm": Layout(
        json_lines, ["max_concurrency"], ["mean_ttft_ms", "median_tpot_ms", "p99_tpot_ms"],
        ["request_throughput", "output_throughput"]),
}
HISTORY = Layout(json_list("cases"), ["name"], ["metrics.time"])


def scaled(value, steps, factor):
    """`value` with every number at or below the field that `steps` lead to multiplied. Whole numbers stay whole."""
    if isinstance(value, list):
        return [scaled(item, steps, factor) for item in value]
    if isinstance(value, dict):
        return {name: scaled(item, steps[1:], factor) if steps[:1] in ([], [name]) else item
                for name, item in value.items()}
    if steps or type(value) not in (int, float):
        return value
    return math.ceil(value * factor) if isinstance(value, int) else value * factor


def worsened(record, metric, factor):
    for path in metric.split():
        record = scaled(record, path.split("."), factor)
    return record


def mutations(layout, records, generator):
    """Each is a description, a change for an editor, and the exit codes that are right after it."""
    def case_of(record):
        return str([record[key] for key in layout.keys])

    def only(case, change):
        return lambda record: change(record) if case_of(record) == case else record

    # Without this control, a file that the editor broke would satisfy all the rest.
    yield "rewritten as it was", lambda record: record, {PASSED}
    cases = {case_of(record): record for record in reversed(records) if layout.is_judged(record)}
    for case, first in cases.items():
        # Without its only case, a file holds no results.
        yield f"{case} deleted", only(case, lambda record: None), {FAILED} if len(cases) > 1 else {FAILED, NO_ANSWER}
        for metric in layout.lower + layout.higher:
            factor = math.exp(generator.uniform(math.log(layout.least_factor), math.log(20)))
            if (metric in layout.higher) != layout.is_reversed(first):
                factor = 1 / factor
            if worsened(first, metric, factor) != first:
                yield (f"{case} with {metric} times {factor:.3g}",
                       only(case, lambda record: worsened(record, metric, factor)),
                       {FAILED})


class Trial:
    def __init__(self, cli, scratch):
        self.cli = cli
        self.scratch = scratch
        self.inputs = shutil.copytree(INPUTS, scratch / "inputs")
        self.checks = 0
        self.faults = 0

    def fault(self, text):
        self.faults += 1
        print(f"FAIL {text}")

    def check(self, description, arguments, right_codes):
        self.checks += 1
        done = subprocess.run([self.cli, "check", *arguments], cwd=self.scratch, env=ENVIRONMENT, capture_output=True,
                              encoding="utf-8", check=False)
        if done.returncode not in right_codes:
            start = "".join((done.stderr + done.stdout).splitlines(True)[:6])
            self.fault(f"{description}: exit code {done.returncode}, not {sorted(right_codes)}\n{start}")

    def copy_of(self, run):
        folder = self.scratch / "edited"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (shutil.copytree if run.is_dir() else shutil.copy)(run, folder / run.name)
        return folder / run.name

    def mutate(self, name, layout, baseline_arguments, run):
        records = []
        layout.edit(self.copy_of(run), lambda record: records.append(record))
        for metric in layout.lower + layout.higher:
            if all(worsened(record, metric, 2) == record for record in records):
                self.fault(f"{name}: no record has {metric}")
        for description, change, right_codes in mutations(layout, records, random.Random(name)):
            candidate = self.copy_of(run)
            layout.edit(candidate, change)
            self.check(f"{name}: {description}", [*baseline_arguments, candidate], right_codes)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(Path(sys.argv[1]).resolve(), Path(scratch))
        for name in (folder.name for folder in format_folders()):
            baseline, unchanged = (side(trial.inputs / name, which) for which in ("baseline", "unchanged"))
            trial.check(f"{name}: unchanged", [baseline, unchanged], {PASSED})
            trial.check(f"{name}: unchanged, sides swapped", [unchanged, baseline], {PASSED})
            if name in LAYOUTS:
                trial.mutate(name, LAYOUTS[name], [baseline], unchanged)
            else:
                trial.fault(f"{name}: add it to LAYOUTS")
        history = trial.inputs / "history"
        trial.mutate("history", HISTORY, ["--history", history / "nightly"], history / "quiet.json")
    print(f"{trial.faults} faults in {trial.checks} checks.")
    return 1 if trial.faults else 0


if __name__ == "__main__":
    sys.exit(main())
