"""The bundle and the wheel, as a user meets them on a bare system. run.sh starts this."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from bare_system import HOME, copy_of
from https_model import https_model
from screen import new_screen, wait_until

BUILT = Path(__file__).resolve().parents[2] / "build" / "bundle"
SYSTEM = Path(os.environ["BARE_SYSTEM"])
CHINESE_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
FOLDER = f"{HOME}/my 程序"
PROGRAM = f"{FOLDER}/spanbench/bin/spanbench"
DEMO_TITLE = "Demo – Spanbench"
GOLD = {"doc_text": "Osk slept", "annotations": [{"start_idx": 0, "end_idx": 3, "label": "PER"}]}


def built(pattern):
    (path,) = BUILT.glob(pattern)
    return path


class OnBareSystem(unittest.TestCase):
    def setUp(self):
        self.screen = self.enterContext(new_screen(os.environ.get("SCREEN")))
        self.system = self.enterContext(self.new_system())

    def new_system(self):
        for library in ("libX11*", "libfontconfig*", "libGL*", "libQt*", "libicu*", "libcurl*"):
            self.assertEqual(list(SYSTEM.rglob(library)), [])
        return copy_of(SYSTEM)

    def unpack(self):
        folder = self.system.root / FOLDER.lstrip("/")
        folder.mkdir()
        subprocess.run(["tar", "-C", folder, "-xf", built("spanbench-*.tar.gz")], check=True)

    def start(self, *command, **variables):
        process = self.enterContext(self.system.start(*command, DISPLAY=self.screen.display, **variables))
        self.addCleanup(process.kill)
        return process

    def open_demo(self):
        self.screen.wait_for_window("Spanbench")
        self.screen.press("ctrl+shift+d")
        window = self.screen.wait_for_window(DEMO_TITLE)
        self.screen.wait_until_still()
        return window

    def quit(self, process):
        """Returns what the process printed. Neither Qt nor fontconfig may have complained."""
        self.screen.press("ctrl+q")
        output, errors = process.communicate(timeout=120)
        self.assertEqual((process.returncode, errors), (0, ""))
        return output

    def save_picture(self, name):
        self.screen.save(BUILT / "pictures" / f"{SYSTEM.name}-{name}.png")


class BundleTest(OnBareSystem):
    def test_the_demo_needs_no_library_but_glibc(self):
        self.unpack()
        self.system.run("ln", "-s", PROGRAM, "link")
        process = self.start("./link")
        files = self.system.files_in_use(self.open_demo())
        self.save_picture("demo")
        self.quit(process)
        self.assertIn(f"{FOLDER}/spanbench/fonts/NotoSans-VF.ttf", files)
        for path in files:
            if not path.startswith(HOME):
                owner = self.system.run("dpkg", "--search", "*" + path.removeprefix("/usr"))
                self.assertRegex(owner, "^libc(6|-bin)", path)

    def test_chinese_is_drawn_in_the_systems_font(self):
        self.unpack()
        font = self.system.root / CHINESE_FONT.relative_to("/")
        font.parent.mkdir(parents=True)
        shutil.copy(CHINESE_FONT, font)
        process = self.start(PROGRAM, LANGUAGE="zh_CN")
        files = self.system.files_in_use(self.open_demo())
        self.save_picture("chinese")
        self.quit(process)
        self.assertIn(str(CHINESE_FONT), files)

    def test_https_trusts_what_the_system_does(self):
        self.unpack()
        (self.system.home / "gold.jsonl").write_text(json.dumps(GOLD), encoding="utf-8")
        address, certificate = self.enterContext(https_model("<PER>Osk</PER> slept", self.system.home))
        run = [PROGRAM, "run", "gold.jsonl", "--config", "zero-shot", "--base-url", address, "--model", "scripted"]
        with self.assertRaisesRegex(RuntimeError, "certificate of 127.0.0.1.* could not be verified"):
            self.system.run(*run, "-o", "refused.jsonl")

        shutil.copy(certificate, self.system.root / "usr/local/share/ca-certificates")
        self.system.run("update-ca-certificates", user=0)
        self.system.run(*run, "-o", "run.jsonl")
        score = json.loads(self.system.run(PROGRAM, "score", "gold.jsonl", "run.jsonl", "--json"))
        self.assertEqual(score["exact"]["f1"], 1)


class OldestGlibcTest(OnBareSystem):
    def new_system(self):
        return copy_of(BUILT / "tools/x86_64-conda-linux-gnu/sysroot", "lib64", "usr/lib/locale/C.utf8")

    def test_the_demo_opens_on_glibc_alone(self):
        self.unpack()
        # There is no shell for the launcher.
        bundle = f"{FOLDER}/spanbench"
        fonts = {"FONTCONFIG_PATH": f"{bundle}/etc/fonts", "FONTCONFIG_FILE": f"{bundle}/etc/fonts/fonts.conf"}
        process = self.start(f"{bundle}/libexec/spanbench", **fonts)
        self.assertIn("/lib64/libc-2.28.so", self.system.files_in_use(self.open_demo()))
        self.save_picture("glibc-2.28")
        self.screen.press("ctrl+q")
        self.assertEqual(process.wait(120), 0)


class WheelTest(OnBareSystem):
    def setUp(self):
        super().setUp()
        self.system.run("python3", "-m", "venv", "venv")
        self.system.run("venv/bin/pip", "install", "--no-index", self.system.give(built("spanbench-*.whl")))

    def python(self, expression):
        code = f"import json, spanbench; print(json.dumps({expression}))"
        return json.loads(self.system.run("venv/bin/python", "-c", code))

    def test_a_newcomer_reviews_exports_and_scores(self):
        process = self.start("venv/bin/spanbench")
        self.open_demo()
        self.screen.press("ctrl+2")
        # Eight are accepted, one is rejected, and one gets the first label.
        for decision in ("a", "a", "a", "a", "Delete", "a", "a", "a", "a", "1"):
            self.screen.wait_until_still()
            self.screen.press("Tab", decision)
        self.save_picture("reviewed")
        self.screen.press("f", "ctrl+e")
        self.screen.wait_for_window("Export a layer")
        self.screen.wait_until_still()
        self.screen.press("Return")
        self.screen.wait_for_window("Export")
        self.screen.type(f"{HOME}/mine.jsonl")
        self.screen.press("Return")
        wait_until((self.system.home / "mine.jsonl").exists, "the export")
        self.screen.wait_for_window(DEMO_TITLE)
        self.save_picture("exported")
        self.quit(process)

        (reviewed,) = (each for each in self.python("spanbench.read('mine.jsonl')") if each["doc_id"] == "new-1")
        self.assertEqual(["suggested_by" in span for span in reviewed["annotations"]], [True] * 9)
        self.assertEqual(reviewed["annotations"][-1]["label"], "P-Condition")
        sources = f"'mine.jsonl', '{HOME}/.local/share/spanbench/projects/Demo.spanbench:v3 on new (recorded)'"
        score = self.python(f"spanbench.score({sources})")
        self.assertEqual((score["documents"], score["exact"]["tp"] + score["exact"]["fn"]), (1, 9))
        self.assertGreater(score["exact"]["tp"], 0)
        self.assertEqual(len(self.python(f"spanbench.errors({sources})")), sum(score["errors"].values()))

    def test_show_opens_a_layer_beside_records_and_waits(self):
        (self.system.home / "gold.jsonl").write_text(json.dumps(GOLD), encoding="utf-8")
        self.system.run("venv/bin/spanbench", "import", "work.spanbench", "gold.jsonl", "--layer", "gold")
        predicted = GOLD | {"annotations": [{"start_idx": 0, "end_idx": 3, "label": "LOC"}]}
        code = f"import spanbench; spanbench.show('work.spanbench:gold', [{predicted}]); print('closed')"
        process = self.start("venv/bin/python", "-c", code)
        self.screen.wait_for_window("Python – Spanbench")
        self.save_picture("show")
        self.assertIsNone(process.poll())
        self.assertEqual(self.quit(process), "closed\n")


if __name__ == "__main__":
    unittest.main()
