"""Runs every command that README.md and docs/*.md show, and follows their links.

    python3 tests/docs/test_manual.py build/spanbench [PAGE.md ...]

Naming pages checks only their commands and links. docs/architecture.md says how to write an example.
"""

import re
import subprocess
import sys
import tempfile
import unittest
from contextlib import ExitStack
from pathlib import Path

from pages import Command, broken_links, links, steps
from reader import ExampleError, NoPostgresError, Reader

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PROGRAM = ROOT / "build" / "spanbench"


def first_fault(page, root=ROOT):
    """The line of the first step that fails and why, or None. Later steps may depend on it, so they are left out."""
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        reader = Reader(PROGRAM, root, folder, cleanup)
        for step in steps(page):
            try:
                reader.follow(step)
            except ExampleError as error:
                return f"line {step.line}: {error}"
    return None


def command_names():
    usage = subprocess.run([PROGRAM, "--help"], capture_output=True, text=True, check=True).stdout
    return set(re.findall(r"^  ([a-z]+)  ", usage.lower().partition("subcommands:")[2], re.MULTILINE))


class ManualTest(unittest.TestCase):
    def test_every_command_runs(self):
        for path in PAGES:
            root = path.parents[1] if path.parent.name == "docs" else path.parent
            with self.subTest(path.name):
                try:
                    if fault := first_fault(path.read_text(encoding="utf-8"), root):
                        self.fail(fault)
                except NoPostgresError:
                    self.skipTest("PostgreSQL is missing")

    def test_every_command_has_an_example_and_is_in_the_man_page(self):
        names = command_names()
        self.assertIn("score", names)
        examples = [step for path in PAGES for step in steps(path.read_text(encoding="utf-8"))]
        shown = {word for step in examples if isinstance(step, Command) for word in step.words()[1:2]}
        self.assertEqual(names - shown, set())
        entries = re.findall(r"^\.TP\n(.*)", (ROOT / "packaging/spanbench.1").read_text(), re.MULTILINE)
        self.assertEqual(names - set(re.findall(r"[a-z]+", " ".join(entries))), set())

    def test_every_link_and_picture_resolves(self):
        self.assertEqual([link for path in PAGES for link in broken_links(path)], [])

    def test_the_readme_leads_to_every_page(self):
        self.assertEqual(set(PAGES[1:]) - {target for target, _ in links(PAGES[0])}, set())


class CheckTest(unittest.TestCase):
    """The check itself must fail where a page is wrong."""

    def test_a_wrong_example_is_found(self):
        demo = "datasets/demo/myths.jsonl"
        for page, fault in {
            f"Text\n\n    spanbench validate {demo}\n    spanbench validate \\\n      lost.jsonl\n": "line 4: .*with 1",
            f"```\n$ spanbench validate {demo} --no-such\n96 records\n```\n": "line 2: .*with 2",
            "Run `spanbench validate lost.jsonl`.": "with 1",
            "See `spanbench score --no-such`.": "does not know --no-such",
            "See `spanbench grade`.": "with 2",
            "Save it as `a.jsonl`:\n\n    {\n\nThen:\n\n    spanbench validate a.jsonl\n": "line 7: .*with 1",
            "    spanbench lost.jsonl\n": "did not open",
            "    PRESET=x packaging/lost.sh\n": "packaging/lost.sh does not exist",
            "```sh\nmake all\n```\n": "neither run nor listed",
            "```python\na = {}\n```\n\n```python\na['f1']\n```\n": "(?s)line 6: .*KeyError",
            "```python\nimport pandas as\n```\n": "SyntaxError",
        }.items():
            with self.subTest(page):
                self.assertRegex(first_fault(page) or "", fault)

    def test_an_example_may_reach_only_the_servers_of_the_test(self):
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            reader = Reader(PROGRAM, ROOT, folder, cleanup)
            (folder / "grid.json").write_text('{"models": {"small": {"model": "small"}}}')
            # These are only inspected, and never run.
            for command in (
                "run a.jsonl --config few-shot --model small",
                f"improve a.jsonl --base-url {reader.model_url} --teacher-provider gemini",
                "experiment grid.json",
                "team join a.spanbench --server=dbname=spans",
            ):
                with self.subTest(command), self.assertRaisesRegex(ExampleError, "must be given as"):
                    reader.refuse_other_servers(command.split())

    def test_a_broken_link_is_found(self):
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "a.md")
            page.write_text("# One, two\n\n[a](#one-two) [b](a.md#three) ![c](c.png) `[x](PER)` [d](https://a.test)\n")
            self.assertEqual(broken_links(page), ["a.md: a.md#three", "a.md: c.png"])


if __name__ == "__main__":
    PROGRAM, *named = [Path(argument).resolve() for argument in sys.argv[1:]] or [PROGRAM]
    PAGES = named or PAGES
    of_a_page = ["ManualTest.test_every_command_runs", "ManualTest.test_every_link_and_picture_resolves"]
    unittest.main(argv=sys.argv[:1], defaultTest=of_a_page if named else None)
