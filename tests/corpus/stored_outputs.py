"""Runs benchlens-cli on the corpus, and compares all that it prints and writes with the files in expected/."""

import argparse
import difflib
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
INPUTS = HERE / "inputs"
EXPECTED = HERE / "expected"
ENVIRONMENT = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "TZ": "UTC", "PATH": os.environ["PATH"],
               "TSAN_OPTIONS": os.environ.get("TSAN_OPTIONS", "")}
REPORTS = ["table", "markdown", "json", "csv", "html"]

# The two commands that write the present time.
CLOCKS = {
    "mlx-report": r"(?<=Generated: `)[^`]*",
    "diffusion-metrics": r'(?<="timestamp": ")[^"]*',
}
NUMBER = re.compile(r"(\d+\.\d+(?:e[-+]?\d+)?|\d+e[-+]?\d+|\d+)")


def format_folders():
    """The folders that hold a baseline, a candidate and an unchanged run of one format."""
    return sorted(path.parent for path in INPUTS.glob("*/unchanged*"))


def side(folder, name):
    (path,) = folder.glob(name + "*")
    return path


def commands():
    """Each file of expected/, without its extension, and the command lines whose output it holds."""
    found = {}
    for folder in format_folders():
        baseline, candidate = (side(folder, name).relative_to(INPUTS).as_posix() for name in ("baseline", "candidate"))
        found[f"formats/{folder.name}"] = [
            f"show {baseline}", f"compare {baseline} {candidate}", f"compare {baseline} {candidate} --format csv"]

    verdicts = "verdicts/baseline.json verdicts/candidate.json"
    for report in REPORTS:
        for name, line in {
            "show": "show verdicts/candidate.json",
            "show-models": "show mlx-knife/candidate.jsonl",
            "compare": f"compare {verdicts}",
            "compare-models": "compare mlx-knife/baseline.jsonl mlx-knife/candidate.jsonl",
            "compare-several-runs": "compare several-runs/baseline several-runs/candidate",
            "history": "history history/nightly",
            "validate": "validate extras/damaged.jsonl",
        }.items():
            found[f"reports/{name}-{report}"] = [f"{line} --format {report}"]
    for report in REPORTS + ["junit"]:
        for name, line in {
            "check-failed": f"check {verdicts}",
            "check-passed": "check hyperfine/baseline.json hyperfine/unchanged.json",
            "check-damaged": "check generic-jsonl/baseline.jsonl extras/damaged.jsonl",
            "check-history": "check --history history/nightly history/slower.json",
        }.items():
            found[f"reports/{name}-{report}"] = [f"{line} --format {report}"]

    for line in (HERE / "commands.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, arguments = line.split(maxsplit=1)
            found.setdefault(f"commands/{name}", []).append(arguments)
    return found


def make_checkout(path):
    """A repository for dana-upload to describe, whose one commit always has the same hash."""
    environment = {**ENVIRONMENT, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("GIT_AUTHOR", "GIT_COMMITTER"):
        environment |= {f"{role}_NAME": "benchlens", f"{role}_EMAIL": "benchlens@example.invalid",
                        f"{role}_DATE": "2026-03-02T10:00:00+0000"}
    path.mkdir()
    for arguments in (["init", "-q", "-b", "main"], ["commit", "-q", "--allow-empty", "-m", "Start"]):
        subprocess.run(["git", *arguments], cwd=path, env=environment, check=True)


def section(title, content):
    text = content.decode("utf-8")
    if not text:
        return ""
    return f"--- {title}\n{text}" + ("" if text.endswith("\n") else "\n--- no line break at the end\n")


def transcript(cli, line, folder):
    """The command's exit code, its two streams, and the files that it wrote under out/."""
    out = folder / "out"
    out.mkdir()
    arguments = shlex.split(line)
    done = subprocess.run([cli, *arguments], cwd=folder, env=ENVIRONMENT, stdin=subprocess.DEVNULL,
                          capture_output=True, check=False)
    text = f"$ benchlens-cli {line}\n--- exit code {done.returncode}\n"
    text += section("stdout", done.stdout) + section("stderr", done.stderr)
    for path in sorted(path for path in out.rglob("*") if path.is_file()):
        text += section(path.relative_to(folder).as_posix(), path.read_bytes())
    shutil.rmtree(out)
    return re.sub(CLOCKS[arguments[0]], "<now>", text) if arguments[0] in CLOCKS else text


def same(expected, actual):
    """Whether the texts are equal, but for the last digits of doubles, which depend on the maths library."""
    def close(a, b):
        is_long = any("." in number and len(number) > 14 for number in (a, b))
        return a == b or (is_long and math.isclose(float(a), float(b), rel_tol=1e-9, abs_tol=1e-13))

    old, new = NUMBER.split(expected), NUMBER.split(actual)
    return old[::2] == new[::2] and all(map(close, old[1::2], new[1::2]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the benchlens-cli to run")
    parser.add_argument("--refresh", action="store_true", help="replace the stored outputs that differ")
    options = parser.parse_args()

    # A copy lies outside the reach of any benchlens.yaml above the checkout.
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(INPUTS, Path(scratch) / "inputs")
        make_checkout(folder / "extras" / "checkout")
        cli = options.cli.resolve()
        outputs = {EXPECTED / f"{name}.txt": "\n".join(transcript(cli, line, folder) for line in lines)
                   for name, lines in commands().items()}

    differing = 0
    for path in sorted({*outputs, *EXPECTED.rglob("*.txt")}):
        expected = path.read_bytes().decode("utf-8") if path.exists() else ""
        actual = outputs.get(path, "")
        if same(expected, actual):
            continue
        differing += 1
        if not options.refresh:
            name = path.relative_to(HERE).as_posix()
            sys.stdout.writelines(
                difflib.unified_diff(expected.splitlines(True), actual.splitlines(True), name, "now", n=2))
        elif actual:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(actual.encode("utf-8"))
        else:
            path.unlink()

    if options.refresh:
        print(f"Refreshed {differing} of {len(outputs)} outputs.")
        return 0
    print(f"{differing} of {len(outputs)} outputs differ.")
    if differing:
        print(f"If that is intended: python3 {sys.argv[0]} {options.cli} --refresh")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
