"""Runs includes.py on small trees, each with one fault or none."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path


def include(*headers):
    return "".join(f'#include "{header}"\n' for header in headers)


def check(files):
    """The exit code and the lines printed. Headers that `files` only includes are made empty."""
    headers = {name: "" for text in files.values() for name in re.findall(r'#include "(\w+/.+)"', text)}
    with tempfile.TemporaryDirectory() as root:
        for name, text in (headers | files).items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text, encoding="utf-8")
        script = Path(__file__).with_name("includes.py")
        result = subprocess.run([sys.executable, script, root], capture_output=True, text=True, check=False)
    return result.returncode, (result.stdout + result.stderr).splitlines()


class IncludeCheckTest(unittest.TestCase):
    def test_a_tree_that_keeps_the_rules_passes(self):
        files = {
            "app/main.cpp": include("ui/shell/A.h", "ui/foundation/Job.h", "core/project/A.h"),
            "core/project/A.cpp": include("core/store/A.h", "core/project/A.h") + "Database db;",
            "core/store/A.cpp": 'run("SELECT 1");',
            "core/team/server/A.cpp": 'run("DELETE FROM a");',
            "core/base/Parallel.cpp": "std::jthread worker;",
            "core/text/A.cpp": "int n = std::thread::hardware_concurrency();",
            "ui/foundation/Job.h": "QtConcurrent::run(f); connect(a, b);",
            "ui/shell/A.h": include("ui/workspaces/a/A.h", "ui/workspaces/b/B.h"),
            "ui/workspaces/a/A.h": include("ui/workspaces/a/parts/A.h") + 'disconnect(a); tr("Select a Database");',
            "ui/widgets/A.h": '// connect(a) to the Database\n/* "SELECT 1" */ restore::all();',
        }
        self.assertEqual(check(files), (0, []))

    def test_each_fault_is_named_with_its_line(self):
        for path, text, cause in [
            ("core/text/A.h", include("core/model/B.h"), "wrong way"),
            ("core/formats/read/A.h", include("core/scoring/B.h"), "wrong way"),
            ("core/project/A.h", include("ui/foundation/B.h"), "wrong way"),
            ("ui/widgets/A.h", include("ui/session/B.h"), "wrong way"),
            ("ui/shell/A.h", include("app/B.h"), "wrong way"),
            ("core/base/A.h", include("tests/support/B.h"), "no part of the program"),
            ("app/Command.cpp", include("ui/shell/B.h"), "only main.cpp"),
            ("app/main.cpp", include("ui/widgets/B.h"), "only main.cpp"),
            ("ui/workspaces/a/A.h", include("ui/workspaces/b/B.h"), "another workspace"),
            ("app/A.cpp", include("core/store/B.h"), "reaches core/store"),
            ("ui/shell/A.h", "class Database;", "names Database"),
            ("app/A.cpp", "f(1'000, '\"', store::datasets(db), '\"');", "names store::"),
            ("core/team/A.cpp", 'run("UPDATE a SET b = 1");', "has SQL"),
            ("core/runs/A.cpp", 'run(R"(\nINSERT OR IGNORE INTO a)");', "has SQL"),
            ("core/runs/A.cpp", "std::thread worker;", "starts a thread"),
            ("app/A.cpp", "std::async(f);", "starts a thread"),
            ("ui/shell/A.cpp", "QThread::create(f);", "starts a thread"),
            ("ui/foundation/A.cpp", "QtConcurrent::run(f);", "starts a thread"),
            ("ui/shell/A.cpp", "QObject::connect(a, b);", "calls connect()"),
        ]:
            with self.subTest(text):
                self.assert_faults({path: "/* Two\nlines */\n" + text}, (f"{path}:3:", cause))

    def test_files_must_lie_in_named_folders(self):
        for path in ("core/A.h", "ui/A.cpp", "ui/workspaces/A.h"):
            self.assert_faults({path: ""}, (f"{path}:1:", "lies loose"))
        self.assert_faults({"core/misc/A.h": ""}, ("core/misc/A.h:1:", "does not name"))

    def test_a_relative_include_is_followed(self):
        files = {"core/base/A.h": include("../text/B.h"), "core/text/B.h": ""}
        self.assert_faults(files, ("core/base/A.h:1:", "wrong way"))

    def test_subfolders_must_not_form_a_circle(self):
        files = {"core/runs/A.h": include("core/runs/a/B.h"), "core/runs/a/C.h": include("core/runs/D.h")}
        circle = "core/runs -> core/runs/a -> core/runs"
        self.assert_faults(files, ("core/runs/A.h:1:", circle), ("core/runs/a/C.h:1:", "circle"))

    def test_the_store_is_not_reached_through_other_headers(self):
        files = {"ui/shell/A.h": include("core/project/B.h"), "core/project/B.h": include("core/store/C.h")}
        self.assert_faults(files, ("ui/shell/A.h:1:", "core/project/B.h -> core/store/C.h"))

    def test_an_empty_tree_fails(self):
        self.assertEqual(check({})[0], 1)

    def assert_faults(self, files, *faults):
        code, lines = check(files)
        self.assertEqual((code, len(lines)), (1, len(faults)), lines)
        for line, (place, cause) in zip(lines, faults, strict=True):
            self.assertTrue(line.startswith(place) and cause in line, line)


if __name__ == "__main__":
    unittest.main()
