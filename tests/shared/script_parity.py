#!/usr/bin/env python3
"""Check that the five pipeline commands agree with what the scripts they replace were recorded to do.

Usage: script_parity.py BENCHLENS_CLI SHARED_FOLDER

Each recorded command is run again through benchlens-cli. Where the two differ on purpose, as docs/switching.md lists,
the test states the right result instead.
"""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

CLI = Path()
DATA = Path()


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@dataclass
class Recording(Outcome):
    name: str
    arguments: list[str]
    environment: dict[str, str]


def recordings(folder: Path) -> Iterator[Recording]:
    layout = re.compile(r"\$ (.*?)python3 \S+(.*?)\n--- exit code: (\d+)\n--- stdout\n(.*)--- stderr\n(.*)", re.S)
    found = [(path, match) for path in sorted(folder.glob("script-output/*.txt")) if (match := layout.match(path.read_text()))]
    assert found, f"no recordings in {folder}"
    for path, match in found:
        environment = dict(setting.split("=", 1) for setting in match[1].split())
        yield Recording(int(match[3]), match[4], match[5], path.stem, shlex.split(match[2]), environment)


def sessions(folder: Path) -> Iterator[Recording]:
    found = re.findall(r"^\$ \S+ (.*?)\n(.*?)\[exit (\d+)\]", (folder / "script-output/console.txt").read_text(), re.S | re.M)
    assert found, f"no sessions in {folder}"
    for command, output, code in found:
        yield Recording(int(code), output, "", command, shlex.split(command), {})


class Parity(unittest.TestCase):
    """Runs in a copy of a data folder, since some commands write beside their input."""

    data = ""
    command = ""
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "data"
        self.recorded = DATA / self.data / "script-output"
        shutil.copytree(DATA / self.data, self.folder, copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(self.folder):
            os.chmod(folder, 0o700)

    def cli(self, arguments: list[str], environment: dict[str, str] | None = None) -> Outcome:
        plain = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}
        plain |= {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
        done = subprocess.run([CLI, self.command, *arguments], cwd=self.folder, env=plain | (environment or {}),
                              capture_output=True, encoding="utf-8", timeout=120, check=False)
        return Outcome(done.returncode, done.stdout, done.stderr)


class DiffusionMetrics(Parity):
    data, command = "sglang-diffusion", "diffusion-metrics"

    def test_same_file_and_lines(self) -> None:
        def timeless(text: str) -> str:
            return re.sub(r'"timestamp": "[\d-]{10}T[\d:]{8}\.\d{6}\+00:00"', "", text)

        for script in recordings(self.folder):
            with self.subTest(script.name):
                output = self.folder / "script-output" / f"{script.name}.json"
                output.unlink(missing_ok=True)
                ours = self.cli(script.arguments)
                if script.name == "not-a-record":  # The script crashed, and lost the good record.
                    self.assertEqual((ours.code, len(json.loads(output.read_text())["results"][0]["tests"])), (0, 1))
                    continue
                self.assertEqual(ours.code, script.code)
                self.assertEqual(ours.out, re.sub(r"Warning: .*\n", "", script.out))
                self.assertTrue("Warning" in ours.err or "Warning" not in script.out)
                if script.code == 0:
                    wanted = re.sub(r': (NaN|"fast"),', ": null,", (self.recorded / output.name).read_text())
                    self.assertEqual(timeless(output.read_text()), timeless(wanted))


class TrtLlmCheck(Parity):
    data, command = "trtllm", "trtllm-check"

    @staticmethod
    def blocks(listing: str) -> list[str]:
        """The script listed records in directory order, and printed thresholds by merge kind among the settings."""
        listing = re.sub(r'^"d_threshold_p(re|ost)_merge.*\n', "", listing, flags=re.M)
        listing = re.sub(r" \((better|worse).*\)$", "", listing, flags=re.M).replace("+nan%", "N/A")
        return sorted(part.strip() for part in re.split(r"=+\n\w+ Data #\d+\n=+|={60}|\n (?=\w)", listing))

    def test_same_listing(self) -> None:
        passed_wrongly = {"broken": "could not be read", "no-results": "holds no perf data", "renamed": "Found 1 regression data."}
        for script in recordings(self.folder):
            with self.subTest(script.name):
                ours = self.cli(script.arguments, script.environment)
                self.assertEqual(ours.code, 1 if script.name in passed_wrongly else script.code)
                if script.name == "not-a-record":
                    self.assertRegex(ours.err, r"perf_data.yaml:\d+")
                elif script.name in passed_wrongly:
                    self.assertIn(passed_wrongly[script.name], ours.out)
                    self.assertEqual(ours.out.split("\n" + "=" * 60 + "\n\n")[0], script.out.split("\n" + "=" * 60 + "\n\n")[0])
                else:
                    # Where the script found no threshold, ours is the one for the kind of job.
                    blocks = self.blocks(ours.out)
                    self.assertEqual(len(blocks), len(self.blocks(script.out)))
                    for block in self.blocks(script.out):
                        pattern = re.sub(r'(d_threshold_\w+":\\ )N/A', r"\1[0-9.]+", re.escape(block))
                        self.assertTrue(any(re.fullmatch(pattern, own) for own in blocks), block)


class PaddleCheck(Parity):
    data, command = "paddle", "paddle-check"

    @staticmethod
    def lines(log: str, level: str) -> list[str]:
        found = re.findall(rf"\[{level}\] \s*(.*?)(?: \[paddle .*)?$", log, re.M)
        found = [line.replace("(forward, fp16)", "(fp16)").replace("%", "") for line in found]
        return [re.sub(r"diff: 0$", "diff: 0.0", line) for line in found if "develop: 0.0000000 -> PR: 0.0000000" not in line]

    def test_same_blocks_and_failures(self) -> None:
        missed = {"main": ["pool2d_0", "softmax_0", "top_k_0"], "nothing-shared": ["relu_0"]}
        missed |= {name: ["scale_0"] for name in ("cpu-slower", "crashed", "nan", "number-last", "zero-baseline", "zero-candidate")}
        for script in recordings(self.folder):
            with self.subTest(script.name):
                shutil.copyfile(self.folder / "api_info.txt", self.folder / "script-output/api_info.txt")
                ours = self.cli(script.arguments)
                self.assertEqual((ours.code, ours.out), (8 if script.name in missed else script.code, ""))
                also = [f'Check speed result with case "{case} (forward)" failed.' for case in missed.get(script.name, [])]
                failures = [line for line in self.lines(ours.err, "ERROR") if line.startswith("Check")]
                self.assertCountEqual(failures, self.lines(script.err, "ERROR") + also)
                if script.name in ("main", "same", "crashed", "cpu-slower"):
                    self.assertEqual(self.lines(ours.err, "INFO"), self.lines(script.err, "INFO"))
                if script.name == "main":
                    retries = (self.folder / "script-output/api_info.txt").read_text().splitlines()
                    forgotten = [f"{api}:0,{api},{api}.json,True" for api in ("conv2d", "pool2d", "softmax", "top_k")]
                    self.assertCountEqual(retries, (self.recorded / "api_info.txt").read_text().splitlines() + forgotten)


def without_description(body: dict[str, Any]) -> str:
    return json.dumps({name: value for name, value in body.items() if name != "description"})


def payloads(output: str) -> list[str]:
    return [re.sub(r', "description": .*', "}", line) for line in output.splitlines() if line.startswith("API request payload: ")]


class DanaUpload(Parity):
    data, command = "iree", "dana-upload"

    def setUp(self) -> None:
        super().setUp()
        environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        for role in ("AUTHOR", "COMMITTER"):
            environment |= {f"GIT_{role}_DATE": "2023-06-21T12:00:00+0000", f"GIT_{role}_NAME": "benchlens",
                            f"GIT_{role}_EMAIL": "benchlens@example.invalid"}
        commits = [["commit", "--allow-empty", "-m", subject] for subject in ("Start", "Baseline", 'Candidate: retile "conv" ops')]
        for arguments in [["init", "-b", "main"], *commits]:
            subprocess.run(["git", *arguments, "-q"], cwd=self.folder, env=environment, check=True)

    def test_same_dry_runs(self) -> None:
        for script in sessions(self.folder):
            with self.subTest(script.name):
                ours = self.cli(script.arguments)
                if "layout-" in script.name:  # The script crashed on the older layouts.
                    self.assertEqual((ours.code, len(payloads(ours.out))), (0, 3))
                    continue
                self.assertEqual(ours.code, script.code)
                if recorded := re.search(r"in (dry-run-\S+txt)", script.out):
                    wanted = payloads((self.recorded / recorded[1]).read_text())
                    self.assertEqual(payloads(ours.out), [line for line in wanted if '"value": 0}' not in line])
                elif "no-metrics" in script.name:  # The entry beside the empty one is kept.
                    self.assertEqual(len(payloads(ours.out)), 3)
                else:
                    self.assertIn(f"[{len(payloads(ours.out))} payload lines]", script.out)
                self.assertEqual("no file matches" in ours.err, "nothing-*" in script.name)

    def test_same_requests(self) -> None:
        received: list[tuple[str, dict[str, str], str]] = []

        class Recorder(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                headers = {name: self.headers[name] for name in ("Content-Type", "Authorization")}
                received.append((self.path, headers, without_description(body)))
                self.send_response(200)
                self.end_headers()
                self.wfile.write(f"{Path(self.path).name} successfull\n".encode())

            def log_message(self, *_: Any) -> None:
                pass

        with HTTPServer(("127.0.0.1", 0), Recorder) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            ours = self.cli(["--benchmark_files=made/cand*-results.json", "--compile_stats_files=made/candidate-compile-stats.json",
                             f"--url=http://127.0.0.1:{server.server_port}"], {"IREE_DASHBOARD_API_TOKEN": "test-token"})
            server.shutdown()
        self.assertEqual(ours.code, 0, ours.err)
        wanted = map(json.loads, (self.folder / "expected-requests.jsonl").read_text().splitlines())
        self.assertEqual(received, [(sent["path"], sent["headers"], without_description(sent["body"])) for sent in wanted])


def section(report: str, title: str) -> str:
    return re.split(r"^#+ ", report.split(title, 1)[1], flags=re.M)[0]


def table(text: str) -> list[list[str]]:
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if line.startswith("|")][2:]


class MlxReport(Parity):
    data, command = "mlx-knife", "mlx-report"

    def report(self, name: str) -> tuple[str, str]:
        script = next(script for script in sessions(self.folder) if name in script.out)
        self.assertEqual(self.cli(script.arguments).code, 0)
        return next(path for path in self.folder.rglob(name) if path.parent.name != "script-output").read_text(), (self.recorded / name).read_text()

    def test_same_summaries(self) -> None:
        corrected = {"made/": {"Models: 32": "Models: 19"},
                     "real/": {"0.0% clean": "no health data"},
                     "old-schemas": {"66.7%": "50.0%"},
                     "mixed-monitor": {"3/4": "3/3", "18.8%": "100.0%"}}
        for script in sessions(self.folder):
            with self.subTest(script.name):
                ours = self.cli(script.arguments)
                self.assertEqual(ours.code, script.code)
                if script.code != 0:
                    continue
                wanted = script.out[script.out.index("✅ Generated"):]
                for wrong, right in next((fixes for part, fixes in corrected.items() if part in script.name), {}).items():
                    wanted = wanted.replace(wrong, right)
                self.assertEqual(ours.out[ours.out.index("✅ Generated"):], wanted)

    def test_same_sections_and_totals(self) -> None:
        for name in ("made-compare.md", "made-single.md", "BENCHMARK-v1.1-2.0.2-example-2025-11-16.md"):
            ours, script = self.report(name)
            headings = iter(re.findall(r"^#+ .*", ours, re.M))
            for heading in re.findall(r"^#+ .*", script, re.M):
                self.assertIn(heading.removesuffix(" (v1.1)"), headings)
            for line in re.findall(r"^ *(\w.*: +\d.*)", section(script, "Test Summary"), re.M):
                self.assertIn(" ".join(line.split()), section(ours, "Test Summary"))

    def test_same_health_and_times(self) -> None:
        ours, script = self.report("made-single.md")
        readings = [re.findall(r"=([\d.]+)", line) for line in section(script, "\n## System Health").splitlines() if "min=" in line]
        self.assertEqual([row[1:1 + len(wanted)] for row, wanted in zip(table(section(ours, "\n## System Health")), readings, strict=True)], readings)

        medians = {row[0]: row[5] for row in table(section(ours, "Per-Test Statistics"))}
        wanted = re.findall(r"^(test_\w+) .* ([\d.]+) *s *$", section(script, "Per-Test Statistics"), re.M)
        self.assertEqual(medians, {test: f"{median}s" for test, median in wanted})

        # The script split a model by the prefix of its id, so its rows add up to ours.
        rows = re.findall(r"^(\S+?)(?:\.\.\.)? +[\d.]+GB (\S+) +(\d+) +([\d.]+)s", section(script, "Per-Model Statistics"), re.M)
        models = table(section(ours, "Per-Model Statistics"))
        self.assertEqual(sum(int(row[3]) for row in models), sum(int(row[2]) for row in rows))
        for model, _, mode, tests, time, _ in models:
            parts = [row for row in rows if model.startswith(row[0]) and row[1].replace("-", "Video") == mode]
            self.assertEqual(int(tests), sum(int(row[2]) for row in parts), model)
            self.assertAlmostEqual(float(time[:-1]), sum(float(row[3]) for row in parts), delta=0.151)

    def test_gpu_samples_go_to_the_running_test(self) -> None:
        ours, _ = self.report("made-compare.md")
        found = {(row[0], row[1], row[2].lower()): row for row in table(ours.split("GPU use of every test")[1])}
        wanted = list(csv.DictReader((self.folder / "expected-gpu.tsv").read_text().splitlines(), delimiter="\t"))
        self.assertEqual(len(found), len(wanted))
        for test in wanted:
            row = found[test["model"], test["test"], test["modality"]]
            self.assertEqual(row[5], test["samples"], test)
            self.assertAlmostEqual(float(row[3][:-1]), float(test["gpu_device_mean"]), delta=0.101)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    CLI, DATA = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve() / "data"
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
