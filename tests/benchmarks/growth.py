"""Writes inputs that grow along one dimension each. A function takes a folder and a size, and gives the arguments."""

import json
import zipfile
from pathlib import Path

SIDES = ("old", "new")


def value(*place: int) -> float:
    return 10.5 + hash(place) % 100_000 / 1e6


def table(path: Path, header: str, rows) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(header + "\n" + "".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


def timings(path: Path, count: int, seed: int = 0, repeats: int = 1, first: int = 0) -> Path:
    return table(path, "test,latency_ms", ((f"case{case}", value(case, repeat, seed))
                                           for repeat in range(repeats) for case in range(first, first + count)))


def cases(folder: Path, size: int) -> list:
    return [timings(folder / f"{side}.csv", size, seed) for seed, side in enumerate(SIDES)]


def metrics(folder: Path, size: int) -> list:
    header = "test," + ",".join(f"stage{metric}_ms" for metric in range(size))
    return [table(folder / f"{side}.csv", header,
                  ([f"case{case}", *(value(case, metric, seed) for metric in range(size))] for case in range(100)))
            for seed, side in enumerate(SIDES)]


def keys(folder: Path, size: int) -> list:
    header = "test," + "".join(f"option{key}," for key in range(size)) + "latency_ms"
    return [table(folder / f"{side}.csv", header,
                  ([f"case{case}", *(f"v{hash((case, key)) % 3}" for key in range(size)), value(case, seed)]
                   for case in range(500)))
            for seed, side in enumerate(SIDES)]


def samples(folder: Path, size: int) -> list:
    return [timings(folder / f"{side}.csv", 10, seed, repeats=size) for seed, side in enumerate(SIDES)]


def runs(folder: Path, size: int) -> list:
    """Each in a folder of its own, with a log beside its result."""
    for seed, side in enumerate(SIDES):
        for run in range(size):
            result = timings(folder / side / f"run-{run}" / "result.csv", 5, 2 * run + seed)
            result.with_name("server.log").write_text("Listening\nDone\n")
    return [folder / side for side in SIDES]


def files(folder: Path, size: int) -> list:
    for seed, side in enumerate(SIDES):
        for file in range(size):
            timings(folder / side / f"suite{file}x.csv", 2, seed, first=2 * file)
    return [folder / side for side in SIDES]


def archived_files(folder: Path, size: int) -> list:
    for side in files(folder, size):
        with zipfile.ZipFile(side.with_suffix(".zip"), "w") as archive:
            for file in side.iterdir():
                archive.write(file, file.name)
    return [folder / f"{side}.zip" for side in SIDES]


def variants(folder: Path, size: int) -> list:
    rows = ((f"engine{variant}", f"case{case}", value(case, variant)) for variant in range(size) for case in range(500))
    return [table(folder / "all.csv", "engine,test,latency_ms", rows), "--variants", "engine"]


def rules(folder: Path, size: int) -> list:
    listed = [{"metric": "latency_ms", "where": f"test=case{rule}", "threshold": "10%"} for rule in range(size)]
    arguments = cases(folder, 10_000)
    (folder / "rules.yaml").write_text(json.dumps({"version": 1, "rules": listed}))
    return [*arguments, "--rules", folder / "rules.yaml"]


def problems(folder: Path, size: int) -> list:
    paths = cases(folder, 100)
    with paths[1].open("a") as file:
        file.writelines(f"case{row},1.5,stray\n" for row in range(size))
    return paths


# With the smaller of the two sizes that are measured.
DIMENSIONS = {cases: 20_000, metrics: 200, keys: 100, samples: 20_000, runs: 500, files: 500, archived_files: 500,
              variants: 20, rules: 100, problems: 20_000}
