"""Writes the benchmark's input files. All values are made, from fixed seeds."""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

MEGABYTE = 1_000_000
REPEATS = 10


def once(path: Path, write: Callable[[Path], None]) -> Path:
    """Keeps what an earlier run wrote in full."""
    if not path.exists():
        draft = path.with_name(path.name + ".draft")
        write(draft)
        draft.rename(path)
    return path


def fill(path: Path, size: int, pieces: Iterator[str], opening: str = "", closing: str = "") -> None:
    with path.open("w") as file:
        written = file.write(opening)
        while written < size:
            written += file.write(next(pieces))
        file.write(closing)


def mlx_pair(folder: Path, shared: Path, copies: int) -> tuple[Path, Path]:
    def write(draft: Path) -> None:
        subprocess.run([sys.executable, shared / "tools/make_mlx_runs.py", draft, "--copies", str(copies),
                        "--repeats", str(REPEATS)], check=True)

    pair = once(folder / f"mlx-{copies}", write)
    return pair / "baseline-benchmark.jsonl", pair / "candidate-benchmark.jsonl"


def table_pairs(folder: Path, shared: Path, duckdb: str) -> Path:
    def write(draft: Path) -> None:
        draft.mkdir(exist_ok=True)
        subprocess.run([duckdb, "-f", (shared / "tools/duckdb_make_tables.sql").resolve()], cwd=draft, check=True,
                       stdout=subprocess.DEVNULL)

    return once(folder / "tables", write)


def google_benchmark(folder: Path) -> Path:
    def rows() -> Iterator[str]:
        noise = random.Random(1)
        for index in count():
            case, repetition = divmod(index, REPEATS)
            name = f"BM_Kernel{case // 16}/size:{8 << case % 16}"
            time = (100 + case % 997) * noise.gauss(1, 0.01)
            row = {"name": name, "family_index": case // 16, "per_family_instance_index": case % 16, "run_name": name,
                   "run_type": "iteration", "repetitions": REPEATS, "repetition_index": repetition, "threads": 1,
                   "iterations": 100_000, "real_time": time, "cpu_time": time * 0.99, "time_unit": "ns",
                   "bytes_per_second": 1e12 / time}
            yield ("," if index else "") + "\n    " + json.dumps(row, indent=2).replace("\n", "\n    ")

    return once(folder / "google.json", lambda draft: fill(
        draft, 100 * MEGABYTE, rows(), '{\n  "context": {"num_cpus": 2},\n  "benchmarks": [', "\n  ]\n}\n"))


def requests() -> Iterator[dict[str, object]]:
    """Records of no standard format: 10,000 cases, met again and again."""
    noise = random.Random(2)
    for index in count():
        case = index % 10_000
        latency = (20 + case % 313) * noise.gauss(1, 0.02)
        yield {"timestamp": f"2026-01-05T10:{index // 60 % 60:02}:{index % 60:02}Z", "model": f"model-{case % 100}",
               "scenario": f"scenario-{case // 400}", "batch_size": 1 << case // 100 % 4,
               "latency_ms": round(latency, 4), "tokens_per_sec": round(1e5 / latency, 2),
               "peak_mem_gb": round(4 + case % 7 + noise.random(), 3)}


def generic_jsonl(folder: Path) -> Path:
    lines = (json.dumps(record) + "\n" for record in requests())
    return once(folder / "generic.jsonl", lambda draft: fill(draft, 100 * MEGABYTE, lines))


def generic_csv(folder: Path) -> Path:
    header = ",".join(next(requests())) + "\n"
    lines = (",".join(map(str, record.values())) + "\n" for record in requests())
    return once(folder / "generic.csv", lambda draft: fill(draft, 100 * MEGABYTE, lines, header))


def yaml_workspace(folder: Path) -> Path:
    def records() -> Iterator[str]:
        noise = random.Random(3)
        metrics = [f"{statistic}_{latency}" for statistic in ("mean", "median", "p99")
                   for latency in ("ttft", "tpot", "itl", "e2el")]
        metrics += [f"{kind}_throughput" for kind in ("seq", "token", "total_token", "user")]
        for index in count():
            fields: dict[str, object] = {"_id": f"{noise.getrandbits(128):032x}", "b_is_post_merge": "true"}
            fields |= {f"d_{metric}": round(noise.uniform(10, 9000), 2) for metric in metrics}
            fields |= {"l_concurrency": 1 << index % 9, "l_isl": 1024, "l_osl": 1024, "s_branch": "main",
                       "s_gpu_type": "h200", "s_model_name": f"model_{index % 50}", "s_runtime": "aggr_server",
                       "s_test_case_name": f"case_{index}"}
            yield "- " + "\n  ".join(f"{name}: {value}" for name, value in fields.items()) + "\n"

    def write(draft: Path) -> None:
        draft.mkdir(exist_ok=True)
        fill(draft / "perf_data.yaml", 20 * MEGABYTE, records())

    return once(folder / "workspace", write)


def history(folder: Path) -> Path:
    """500 runs of 1,000 cases, of which every tenth takes a step."""

    def write(draft: Path) -> None:
        draft.mkdir(exist_ok=True)
        noise = random.Random(4)
        for run in range(500):
            cases = [{"name": f"case{case}", "unit": "ms",
                      "value": (1.1 if case % 10 == 0 and run >= 50 + case // 4 else 1) * noise.gauss(100, 2)}
                     for case in range(1000)]
            (draft / f"run-{run}.json").write_text(json.dumps(cases))

    return once(folder / "history", write)
