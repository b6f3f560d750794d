#!/usr/bin/env python3
"""Run scripts/translations on a small source tree, and see that it finds each kind of fault."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "translations"
OPEN = "<translation>Ö&amp;ffnen</translation>"
COUNT = "<translation>%2: %1</translation>"
CATALOGUE = f"""<TS version="2.1" language="de"><context><name>benchlens::Tr</name>
<message><source>%1 of %2</source>{COUNT}</message>
<message><source>&amp;Open</source>{OPEN}</message>
</context></TS>"""


class Translations(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("models/a.cpp", 'namespace benchlens { void a() { Tr::tr("&Open"); Tr::tr("%1 of %2"); } }')
        self.catalogue = self.write("translations/benchlens_de.ts", CATALOGUE)

    def write(self, name: str, text: str) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n", encoding="utf-8")
        return path

    def expect(self, code: int, words: str, *arguments: str) -> None:
        command = [sys.executable, str(SCRIPT), "--root", str(self.root), *(arguments or ["check"])]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertIn(words, result.stdout + result.stderr)
        self.assertEqual(result.returncode, code)

    def test_complete_catalogue_passes(self) -> None:
        self.expect(0, "All 2 messages")

    def test_each_fault_of_a_catalogue_fails(self) -> None:
        for fault, old, new in [
            ("unfinished", OPEN, OPEN.replace("<translation>", '<translation type="unfinished">')),
            ("marked obsolete", OPEN, OPEN.replace("<translation>", '<translation type="vanished">')),
            ("empty", OPEN, "<translation> </translation>"),
            ("empty", OPEN, ""),
            ("placeholders differ", COUNT, "<translation>%1</translation>"),
            ("placeholders differ", COUNT, "<translation>%1 %2 %3</translation>"),
            ("placeholders differ", COUNT, "<translation>%1 %20</translation>"),
            ("accelerators differ", OPEN, "<translation>Öffnen</translation>"),
            ("plural forms", COUNT, "<translation><numerusform>%1 %2</numerusform></translation>"),
            ("listed twice", OPEN, f"{OPEN}</message><message><source>&amp;Open</source>{OPEN}"),
            ("missing", "benchlens::Tr", "Other"),
        ]:
            with self.subTest(fault=fault, new=new):
                self.write("translations/benchlens_de.ts", CATALOGUE.replace(old, new))
                self.expect(1, f"benchlens_de.ts: {fault}")

    def test_new_text_is_missing_and_then_unfinished(self) -> None:
        self.write("app/gui/b.cpp", 'using namespace benchlens;\nvoid b() { Tr::tr("New"); }')
        self.expect(1, "missing: 'New'")
        self.expect(0, "", "update")
        self.expect(1, "unfinished: 'New'\nFaults: 1.")

    def test_dropped_text_is_obsolete_until_an_update(self) -> None:
        self.write("models/a.cpp", 'void a() { Tr::tr("&Open"); }')
        self.expect(1, "obsolete: '%1 of %2'")
        self.expect(0, "", "update")
        self.expect(0, "All 1 messages")
        self.assertIn(OPEN, self.catalogue.read_text(encoding="utf-8"))

    def test_update_starts_a_language(self) -> None:
        self.expect(0, "", "update", "fr")
        self.expect(1, "benchlens_fr.ts: unfinished: '&Open'\nFaults: 2.")

    def test_text_of_the_command_line_stays_out(self) -> None:
        self.write("app/cli/c.cpp", 'void c() { Tr::tr("Usage"); }')
        self.write("views/reports/report_junit.cpp", 'void d() { Tr::tr("Models"); }')
        self.expect(0, "All 2 messages")
        self.write("app/gui/e.cpp", '#include "views/reports/report_junit.h"')
        self.expect(2, "app/gui/e.cpp uses code that is not translated")

    def test_other_contexts_and_qt_plurals_are_refused(self) -> None:
        self.write("views/f.cpp", 'void f(int n) { Tr::tr("%n runs", nullptr, n); }')
        self.expect(0, "", "update")
        self.expect(1, "use counted()")
        self.write("views/f.cpp", 'void f() { QObject::tr("Stray"); }')
        self.expect(2, "'Stray' is in the context QObject")

    def test_update_leaves_a_damaged_catalogue_alone(self) -> None:
        self.write("translations/benchlens_de.ts", CATALOGUE[:-20])
        self.expect(2, "benchlens_de.ts: ", "update")
        self.assertEqual(self.catalogue.read_text(encoding="utf-8"), CATALOGUE[:-20] + "\n")


if __name__ == "__main__":
    unittest.main()
