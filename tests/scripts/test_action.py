"""Runs the script of action.yml against a stand-in for GitHub on the loopback address. Takes benchlens-cli's path."""

import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

CLI = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]
DECLARED = (ROOT / "action.yml").read_text().partition("inputs:\n")[2].partition("outputs:")[0]
INPUT = r"^  ([\w-]+):\n(?:    (?:description|required).*\n)*(?:    default: (.*)\n)?"
DEFAULTS = dict(re.findall(INPUT, DECLARED, re.MULTILINE))


class GitHub(BaseHTTPRequestHandler):
    def answer(self, reply):
        allowed = self.headers["Authorization"] == "Bearer may-write"
        self.send_response(200 if allowed else 403)
        self.end_headers()
        self.wfile.write(json.dumps(reply() if allowed else {}).encode())

    def body(self):
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))["body"]

    def do_GET(self):
        page = int(parse_qs(urlsplit(self.path).query)["page"][0])
        listed = [{"id": number, "body": body} for number, body in enumerate(self.server.comments)]
        self.answer(lambda: listed[(page - 1) * 100:page * 100])

    def do_POST(self):
        assert self.path == "/repos/team/project/issues/7/comments"
        self.answer(lambda: self.server.comments.append(self.body()))

    def do_PATCH(self):
        number = int(self.path.removeprefix("/repos/team/project/issues/comments/"))
        self.answer(lambda: self.server.comments.__setitem__(number, self.body()))

    def log_message(self, *_):
        pass


def results(load_ms, cases=("load", "save")):
    return "test,latency_ms\n" + "".join(f"{case},{load_ms if case == 'load' else 20.5}\n" for case in cases)


class Action(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        launcher = self.root / "launcher"
        launcher.write_text(f'#!/bin/sh\nexec "{CLI}" "$@"\n')
        launcher.chmod(0o755)
        with tarfile.open(self.root / "cli.tar.gz", "w:gz") as archive:
            archive.add(launcher, "benchlens-cli-1-linux/bin/benchlens-cli")
        self.github = self.enterContext(HTTPServer(("127.0.0.1", 0), GitHub))
        self.github.comments = ["Looks good."] * 120
        threading.Thread(target=self.github.serve_forever, args=(0.01,)).start()
        self.addCleanup(self.github.shutdown)
        self.origin = self.root / "origin"
        self.origin.mkdir()
        self.git("init", "--initial-branch", "main")
        self.commit({"main.csv": results(10.5), "now.csv": results(10.5)})

    def git(self, *arguments):
        return subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments],
                              cwd=self.origin, check=True, capture_output=True, text=True).stdout.strip()

    def commit(self, files):
        for name, text in files.items():
            (self.origin / name).write_text(text)
        self.git("add", ".")
        self.git("commit", "--allow-empty", "--message", "Change")

    def propose(self, files, labels=(), **inputs):
        """Checks a shallow clone of the files merged into main, as a pull request's job does."""
        self.git("checkout", "-B", "topic", "main")
        self.commit(files)
        self.git("checkout", "-B", "merge", "main")
        self.git("merge", "--no-ff", "--no-edit", "topic")
        job = Path(tempfile.mkdtemp(dir=self.root))
        self.git("clone", "--depth=1", self.origin.as_uri(), job / "work")
        event = {"pull_request": {"number": 7, "base": {"sha": self.git("rev-parse", "main")},
                                  "labels": [{"name": name} for name in labels]}}
        (job / "event").write_text(json.dumps(event))
        sides = {} if "command" in inputs else {"baseline": "main.csv", "candidate": "no?.csv\n"}
        inputs = DEFAULTS | {"archive": str(self.root / "cli.tar.gz"), "token": "may-write"} | sides | inputs
        done = subprocess.run([sys.executable, ROOT / "scripts/action"], cwd=job / "work", capture_output=True, env={
            "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "BENCHLENS_INPUTS": json.dumps(inputs),
            "GITHUB_API_URL": f"http://127.0.0.1:{self.github.server_port}", "GITHUB_REPOSITORY": "team/project",
            "GITHUB_SHA": self.git("rev-parse", "HEAD"), "GITHUB_EVENT_PATH": job / "event",
            "GITHUB_STEP_SUMMARY": job / "summary", "GITHUB_OUTPUT": job / "output"})
        self.git("checkout", "main")
        self.assertNotIn(b"Traceback", done.stderr, done.stderr)
        self.summary = (job / "summary").read_text()
        return done.returncode, (job / "output").read_text()

    def test_one_comment_follows_the_answer(self):
        for text, code, answer, title in ((results(21.5), 1, "failed", "failed"),
                                          (results(10.6), 0, "passed", "passed"),
                                          ("", 2, "no_answer", "has no answer")):
            self.assertEqual(self.propose({"now.csv": text}), (code, f"answer={answer}\n"))
            self.assertTrue(self.summary.startswith(f"## Benchmark check {title}"), self.summary)
            self.assertEqual([body.partition("\n")[2] for body in self.github.comments[120:]], [self.summary])
        self.propose({}, name="memory")
        self.assertEqual(len(self.github.comments), 122)

    def test_only_the_base_sets_the_rules(self):
        loose = "version: 1\nthreshold: 500%\n"
        self.assertEqual(self.propose({"now.csv": results(21.5), "benchlens.yaml": loose})[0], 1)
        self.commit({"benchlens.yml": loose})
        self.assertEqual(self.propose({"now.csv": results(21.5)})[0], 0)

    def test_the_label_lets_a_removal_through(self):
        fewer = {"now.csv": results(10.5, ["load"])}
        self.assertEqual(self.propose(fewer, labels=["other"])[0], 1)
        self.assertEqual(self.propose(fewer, labels=["removes-benchmarks"])[0], 0)

    def test_a_command_runs_against_the_base_without_the_token(self):
        command = f"env >> {self.root}/seen; cat built.csv"
        self.assertEqual(self.propose({"now.csv": results(21.5)}, command=command, build="cp now.csv built.csv")[0], 1)
        self.assertIn("+104.8%", self.summary)
        self.assertNotIn("may-write", (self.root / "seen").read_text())

    def test_a_refused_comment_keeps_the_answer(self):
        self.assertEqual(self.propose({}, token="from-a-fork"), (0, "answer=passed\n"))
        self.assertEqual(len(self.github.comments), 120)

    def test_a_wrong_checksum_has_no_answer(self):
        self.assertEqual(self.propose({}, sha256="00")[0], 2)
        self.assertIn("checksum", self.summary)


if __name__ == "__main__":
    unittest.main()
