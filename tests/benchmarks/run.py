#!/usr/bin/env python3
"""Measures benchlens beside its peers, checks that their answers agree, and writes the figures as a benchlens run.

Needs a release build with the target `window_benchmark`, DuckDB's command line, PyYAML with libyaml, and 3 GB of disk.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

import growth
import workloads


ROOT = Path(__file__).resolve().parents[2]
Command = Sequence[str | Path]
Result = TypeVar("Result")


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def measure(command: Command, environment: dict[str, str] | None = None) -> Usage:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                               env=os.environ | (environment or {}))
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{command[0]} exited with {process.returncode}")
    return Usage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


@dataclass
class Bench:
    options: argparse.Namespace
    cases: list[dict[str, object]] = field(default_factory=list)

    @property
    def cli(self) -> Path:
        return self.options.bin / "benchlens-cli"

    def rounds(self, *runners: Callable[[], Usage]) -> list[list[Usage]]:
        """The runners take turns, after one round that warms the page cache."""
        rounds = [[run() for run in runners] for _ in range(self.options.rounds + 1)]
        return [list(usages) for usages in zip(*rounds[1:])]

    def record(self, name: str, metric: str, unit: str, better: str, samples: list[float]) -> None:
        print(f"{name:58} {metric:12} {median(samples):10.4g} {unit}", flush=True)
        self.cases.append({"keys": {"test": name}, "metrics": {metric: {"unit": unit, "better": better, "samples": samples}}})

    def record_usage(self, name: str, usages: list[Usage]) -> None:
        self.record(name, "time", "s", "lower", [usage.seconds for usage in usages])
        self.record(name, "memory", "MB", "lower", [usage.peak_bytes / 1e6 for usage in usages])

    def record_ratio(self, name: str, ours: list[Usage], theirs: list[Usage]) -> None:
        self.record(name, "time_ratio", "", "lower", [a.seconds / b.seconds for a, b in zip(ours, theirs)])
        self.record(name, "memory_ratio", "", "lower", [a.peak_bytes / b.peak_bytes for a, b in zip(ours, theirs)])


def apart(function: Callable[..., Result], *arguments: object) -> Result:
    """In a process of its own: a child's peak memory starts from that of its parent, which must stay small."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def check_agreement(compare: Command, duckdb: Command, environment: dict[str, str]) -> None:
    def output(command: Command) -> bytes:
        return subprocess.run(command, env=os.environ | environment, stdin=subprocess.DEVNULL, capture_output=True,
                              check=True).stdout

    groups = json.loads(output([*compare, "--metric", "duration", "--format", "json"]))["groups"]
    ours = {(group["keys"]["model"], group["keys"]["modality"]): group for group in groups}
    theirs = json.loads(output([duckdb[0], "-json", *duckdb[1:]]))
    if not theirs:
        sys.exit("DuckDB gave no rows")
    for row in theirs:
        group = ours[row["m"], row["md"]]
        if group["matched"] != row["n"] or not math.isclose(group["change"], row["chg"], rel_tol=1e-9):
            sys.exit(f"The answers differ: {group} against DuckDB's {row}")
    print(f"The answers agree on all {len(theirs)} groups that DuckDB's query gives.")


def race(bench: Bench) -> None:
    options = bench.options
    large = workloads.mlx_pair(options.data, options.shared, 1389)
    tenth = workloads.mlx_pair(options.data, options.shared, 139)
    environment = {"BASE": str(large[0]), "CAND": str(large[1])}
    duckdb = [options.duckdb, "-f", options.shared / "tools/duckdb_compare.sql"]

    def compare(pair: tuple[Path, Path]) -> Command:
        return [bench.cli, "compare", *pair, "--by", "model,modality"]

    apart(check_agreement, compare(large), duckdb, environment)
    ours, theirs, small, alone = bench.rounds(
        lambda: measure([*compare(large), "--format", "markdown"]), lambda: measure(duckdb, environment),
        lambda: measure([*compare(tenth), "--format", "markdown"]),
        lambda: measure([bench.cli, "show", large[0], "--by", "model", "--format", "markdown"]))
    bench.record_usage("large pair", ours)
    bench.record_usage("large pair, DuckDB", theirs)
    bench.record_ratio("large pair against DuckDB", ours, theirs)
    bench.record_ratio("a tenth against the large pair", small, ours)
    bench.record("one large file", "cores_used", "", "higher", [usage.cpu_seconds / usage.seconds for usage in alone])


def check_table_agreement(compare: Command, duckdb: Command) -> None:
    def parsed(command: Command) -> object:
        return json.loads(subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout)

    theirs = {row["model"]: list(row.values()) for row in parsed([duckdb[0], "-json", *duckdb[1:]])}
    for column, metric in ((2, "latency_ms"), (3, "tokens_per_sec")):
        groups = parsed([*compare, "--metric", metric, "--format", "json"])["groups"]
        if len(groups) != len(theirs) or not groups:
            sys.exit(f"There are {len(groups)} groups against DuckDB's {len(theirs)}")
        for group in groups:
            row = theirs[group["keys"]["model"]]
            if group["matched"] != row[1] or not math.isclose(group["change"], row[column], abs_tol=1e-9):
                sys.exit(f"The answers differ: {group} against DuckDB's {row}")
    print(f"The answers agree on all {len(theirs)} groups, in both metrics.")


def tables(bench: Bench) -> None:
    options = bench.options
    folder = workloads.table_pairs(options.data, options.shared, options.duckdb)
    query = (options.shared / "tools/duckdb_compare_tables.sql").read_text()
    for name, suffix in (("CSV", "csv"), ("JSON Lines", "jsonl")):
        pair = [folder / f"{side}.{suffix}" for side in "ab"]
        compare = [bench.cli, "compare", *pair, "--by", "model"]
        duckdb = [options.duckdb, "-c", query.replace("'a.csv'", f"'{pair[0]}'").replace("'b.csv'", f"'{pair[1]}'")]
        apart(check_table_agreement, compare, duckdb)
        ours, theirs = bench.rounds(lambda: measure([*compare, "--format", "markdown"]), lambda: measure(duckdb))
        bench.record_usage(f"{name} pair", ours)
        bench.record_usage(f"{name} pair, DuckDB", theirs)
        bench.record_ratio(f"{name} pair against DuckDB", ours, theirs)


def scaling(bench: Bench) -> None:
    for write, size in growth.DIMENSIONS.items():
        with tempfile.TemporaryDirectory(dir=bench.options.data) as scratch:
            commands = [[bench.cli, "compare", *apart(write, Path(scratch, str(count)), count), "--format", "markdown"]
                        for count in (size, 10 * size)]
            few, many = bench.rounds(*(partial(measure, command) for command in commands))
        name = f"{10 * size:,} {write.__name__.replace('_', ' ')}"
        bench.record(name, "cpu_time", "s", "lower", [usage.cpu_seconds for usage in many])
        bench.record(f"{name} against a tenth", "time_ratio", "", "lower",
                     [large.cpu_seconds / small.cpu_seconds for small, large in zip(few, many)])


def reading(bench: Bench) -> None:
    data = bench.options.data
    for name, path in (("Google Benchmark JSON", apart(workloads.google_benchmark, data)),
                       ("generic JSON Lines", apart(workloads.generic_jsonl, data)),
                       ("generic CSV", apart(workloads.generic_csv, data))):
        [usages] = bench.rounds(lambda: measure([bench.cli, "show", path, "--format", "markdown"]))
        bench.record(f"100 MB of {name}", "per_core", "MB/s", "higher",
                     [path.stat().st_size / 1e6 / usage.cpu_seconds for usage in usages])


def yaml(bench: Bench) -> None:
    workspace = apart(workloads.yaml_workspace, bench.options.data)
    script = "import sys, yaml; yaml.load(open(sys.argv[1], 'rb'), yaml.CSafeLoader)"
    ours, theirs = bench.rounds(lambda: measure([bench.cli, "show", workspace, "--format", "markdown"]),
                                lambda: measure([sys.executable, "-c", script, workspace / "perf_data.yaml"]))
    bench.record_usage("20 MB YAML workspace", ours)
    bench.record_usage("20 MB YAML workspace, CSafeLoader", theirs)


def history(bench: Bench) -> None:
    folder = apart(workloads.history, bench.options.data)
    [usages] = bench.rounds(lambda: measure([bench.cli, "history", folder, "--format", "markdown"]))
    bench.record_usage("history of 500 runs of 1,000 cases", usages)


def small(bench: Bench) -> None:
    pair = [ROOT / f"resources/examples/{side}-benchmark.jsonl" for side in ("baseline", "candidate")]
    [usages] = bench.rounds(lambda: measure([bench.cli, "compare", *pair]))
    bench.record("small pair, command line", "time", "s", "lower", [usage.seconds for usage in usages])
    picture = bench.options.data / "launch.png"
    [usages] = bench.rounds(lambda: measure([bench.options.bin / "benchlens", "--screenshot", picture, *pair]))
    bench.record("small pair, launch to saved screenshot", "time", "s", "lower", [usage.seconds for usage in usages])


def window(bench: Bench) -> None:
    pair = workloads.mlx_pair(bench.options.data, bench.options.shared, 1389)
    command = [bench.options.bin / "window_benchmark", *pair, apart(workloads.history, bench.options.data)]
    samples: dict[tuple[str, str], list[float]] = {}
    for _ in range(bench.options.rounds):
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        for item in json.loads(printed):
            samples.setdefault((item["name"], item["unit"]), []).append(item["value"])
    for (name, unit), values in samples.items():
        bench.record(f"window: {name}", "time" if unit == "ms" else "count", unit, "lower" if unit == "ms" else "none", values)


PARTS = {part.__name__: part for part in (race, tables, scaling, reading, yaml, history, small, window)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/release/bin")
    parser.add_argument("--data", type=Path, default=ROOT / "build/benchmark-data", help="where inputs are written and kept")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--duckdb", default="duckdb")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "build/benchmark.json")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    options.data.mkdir(parents=True, exist_ok=True)
    bench = Bench(options)
    for name in options.parts or PARTS:
        PARTS[name](bench)
    run = {"context": {"cores": str(os.cpu_count())}, "timestamp": time.time()}
    options.output.write_text(json.dumps({"schema": 1, "run": run, "cases": bench.cases}, indent=1) + "\n")
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
