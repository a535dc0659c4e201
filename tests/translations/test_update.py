"""Runs resources/translations/update.py on a small tree."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "resources/translations/update.py"
OPEN = "<message><source>Open %1</source><translation>打开 %1</translation></message>"


class CatalogueUpdateTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        for name in ("core", "ui", "app", "resources/translations"):
            (self.root / name).mkdir(parents=True)
        self.catalogue("en").write_text("<TS/>", encoding="utf-8")
        self.catalogue("zh_CN").write_text(f"<TS><context>{OPEN}</context></TS>", encoding="utf-8")
        self.write("core", 'void f() { tr("Open %1"); }')

    def catalogue(self, language):
        return self.root / f"resources/translations/spanbench_{language}.ts"

    def write(self, folder, code):
        (self.root / folder / "A.cpp").write_text(f"namespace spanbench {{ {code} }}", encoding="utf-8")

    def update(self, *options):
        command = [sys.executable, SCRIPT, "--root", self.root, *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def assert_check_says(self, words):
        result = self.update("--check")
        self.assertEqual(result.returncode, 1)
        self.assertIn(words, result.stdout)

    def test_a_translation_follows_its_text_into_a_class(self):
        self.write("core", "")
        self.write("ui", 'class Page : public QObject { Q_OBJECT void f() { tr("Open %1"); } };')
        self.assertEqual(self.update().returncode, 0)
        self.assertIn("打开 %1", self.catalogue("zh_CN").read_text(encoding="utf-8"))
        self.assertEqual(self.update("--check").returncode, 0)

    def test_a_new_text_fails_until_it_is_translated(self):
        self.write("ui", 'void f() { tr("Close"); }')
        self.assert_check_says("lacks 'Close'")
        self.update()
        self.assert_check_says("no finished translation of 'Close'")

    def test_a_removed_text_fails_until_the_update(self):
        self.write("core", 'void f() { tr("Close"); }')
        self.assert_check_says("holds 'Open %1'")
        self.assertNotIn("Open", self.update().stdout + self.catalogue("zh_CN").read_text(encoding="utf-8"))

    def test_a_plural_in_a_command_needs_its_english_forms(self):
        self.write("app", 'void f(int n) { tr("%Ln run(s)", nullptr, n); }')
        self.assert_check_says("spanbench_en.ts lacks '%Ln run(s)'")

    def test_a_lost_placeholder_fails(self):
        self.catalogue("zh_CN").write_text(f"<TS>{OPEN.replace('打开 %1', '打开')}</TS>", encoding="utf-8")
        self.assert_check_says("other placeholders")


if __name__ == "__main__":
    unittest.main()
