"""Runs the shell recipes of docs/ci.md as they are printed there. Takes the path of benchlens-cli."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = Path(sys.argv.pop(1)).resolve()
PAGE = (Path(__file__).resolve().parents[2] / "docs" / "ci.md").read_text()
BLOCKS = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)

# Stands in for a Google Benchmark program. Its time varies a little with the number of calls so far.
BENCH = """#!/bin/sh
for flag; do case $flag in --benchmark_out=*) out=${flag#*=};; esac; done
echo >> "$CALLS"
time=$((NANOSECONDS + $(wc -l < "$CALLS") * 7 % 11))
echo '{"context": {}, "benchmarks": [{"name": "sort", "run_type": "iteration", "iterations": 1,
  "real_time": '$time', "cpu_time": '$time', "time_unit": "ns"}]}' > "$out"
"""


def recipe(start):
    return next(block for block in BLOCKS if block.startswith(start))


def write_program(path, text):
    path.write_text(text)
    path.chmod(0o755)


class Recipes(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.root / "project"
        self.project.mkdir()
        write_program(self.root / "make", "#!/bin/sh\ngrep -q broken source && exit 2\ncp source bench\n")
        self.environment = {"PATH": os.pathsep.join([str(self.root), str(CLI.parent), os.environ["PATH"]]),
                            "CALLS": str(self.root / "calls"), "HOME": str(self.root), "LC_ALL": "C.UTF-8"}

    def shell(self, script):
        return subprocess.run(["sh", "-c", script], cwd=self.project, env=self.environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def commit(self, message, nanoseconds):
        write_program(self.project / "source", BENCH.replace("NANOSECONDS", str(nanoseconds)) + f"# {message}\n")
        done = self.shell("git init -q && git add source && "
                          f"git -c user.name=Test -c user.email=test@example.com commit -qm '{message}'")
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_branch_is_checked_against_main(self):
        self.commit("first", 1000)
        self.shell("git update-ref refs/remotes/origin/main HEAD")
        for nanoseconds, code, answer in ((1001, 0, "passed"), (1300, 1, "failed")):
            self.commit("change", nanoseconds)
            done = self.shell(recipe("benchlens-cli run --against origin/main"))
            self.assertEqual(done.returncode, code, done.stdout)
            self.assertIn(answer, (self.project / "comment.md").read_text())

    def test_only_the_slow_night_fails(self):
        codes = []
        for night, nanoseconds in enumerate([1000] * 7 + [1500, 1000], 1):
            write_program(self.root / "date", f"#!/bin/sh\necho 2026-03-0{night}T020000\n")
            write_program(self.project / "bench", BENCH.replace("NANOSECONDS", str(nanoseconds)))
            codes.append(self.shell(recipe("# nightly.sh")).returncode)
        self.assertEqual(codes, [0] * 7 + [1, 0])
        self.assertEqual(len(list((self.project / "nightly").iterdir())), 9)

    def test_bisecting_finds_the_slow_commit_past_a_broken_one(self):
        self.commit("release", 1000)
        self.shell("git tag v1.4.0")
        for message, nanoseconds in (("one", 1000), ("two", 1000), ("broken", 1000), ("four", 1000), ("slow", 1300),
                                     ("six", 1300)):
            self.commit(message, nanoseconds)
        (self.root / "bisect.sh").write_text(recipe("# bisect.sh"))
        done = self.shell(recipe("git bisect start"))
        self.assertIn("# skip: ", self.shell("git bisect log").stdout)
        self.assertEqual(self.shell("git log -1 --format=%s refs/bisect/bad").stdout, "slow\n", done.stdout)


if __name__ == "__main__":
    unittest.main()
