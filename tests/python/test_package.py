"""The Python package, on the program that SPANBENCH_PROGRAM names."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from array import array
from datetime import date
from pathlib import Path
from unittest import mock

PACKAGES = Path(__file__).parents[2] / "packaging" / "python"
sys.path.insert(0, str(PACKAGES))
import spanbench  # noqa: E402


def record(text, *spans):
    return {"doc_text": text, "annotations": [{"start_idx": a, "end_idx": b, "label": label} for a, b, label in spans]}


def spans_of(document):
    return [(span["start_idx"], span["end_idx"], span["label"]) for span in document["annotations"]]


def command(*arguments):
    environment = os.environ | {"PYTHONPATH": str(PACKAGES)}
    words = [sys.executable, "-B", "-m", "spanbench", *arguments]
    return subprocess.run(words, env=environment, capture_output=True, encoding="utf-8")


GOLD = [record("Osk met Ira", (0, 3, "PER"), (8, 11, "PER")), record("🙂 阿芦上山", (2, 4, "PER"))]
PREDICTED = [record("Osk met Ira", (0, 3, "LOC")), record("🙂 阿芦上山", (2, 4, "PER"))]


class PackageTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        own = {name: folder.name for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
        environment = mock.patch.dict(os.environ, own)
        environment.start()
        self.addCleanup(environment.stop)

    def write(self, name, records):
        Path(name).write_text("".join(json.dumps(each) + "\n" for each in records), encoding="utf-8")
        return name

    def test_score_is_the_commands_json(self):
        gold, predicted = self.write("gold.jsonl", GOLD), self.write("predicted.jsonl", PREDICTED)
        score = spanbench.score(gold, Path(predicted))
        self.assertEqual([score["exact"][key] for key in ("tp", "fp", "fn")], [1, 1, 2])
        self.assertEqual(score, json.loads(command("score", gold, predicted, "--json").stdout))

    def test_records_and_layers_score_as_files_do(self):
        gold, predicted = self.write("gold.jsonl", GOLD), self.write("predicted.jsonl", PREDICTED)
        for path, layer in ((gold, "gold"), (predicted, "run: 2")):
            self.assertEqual(command("import", "work.spanbench", path, "--layer", layer).returncode, 0)
        expected = spanbench.score(gold, predicted)["exact"]
        self.assertEqual(spanbench.score(GOLD, iter(PREDICTED))["exact"], expected)
        self.assertEqual(spanbench.score("work.spanbench:gold", "work.spanbench:run: 2")["exact"], expected)
        self.assertEqual(spanbench.score("work.spanbench:gold", PREDICTED)["exact"], expected)

    def test_errors_are_rows(self):
        rows = spanbench.errors(GOLD, PREDICTED)
        self.assertEqual(sorted((row["text"], row["kind"]) for row in rows), [("Ira", "missed"), ("Osk", "label")])
        self.assertEqual(spanbench.errors(GOLD, GOLD), [])

    def test_agree(self):
        self.assertEqual(spanbench.agree(GOLD, GOLD, GOLD)["pairwise_f1"], 1)
        self.assertAlmostEqual(spanbench.agree(GOLD, PREDICTED)["pairwise_f1"], 0.4)

    def test_read_gives_records_of_another_format(self):
        Path("tags.conll").write_text("Osk B-PER\nslept O\n", encoding="utf-8")
        (document,) = spanbench.read("tags.conll", from_="conll")
        self.assertEqual((document["doc_text"], spans_of(document)), ("Osk slept", [(0, 3, "PER")]))

    def test_text_comes_back_as_it_went(self):
        text = "🙂 a\u2028b\x85c\r\nd"
        (document,) = spanbench.read([record(text, (2, 3, "X"))])
        self.assertEqual((document["doc_text"], document["annotations"][0]["text"]), (text, "a"))

    def test_suggest_learns_from_the_annotated(self):
        taught = [record(f"Osk {verb}", (0, 3, "PER")) for verb in ("slept", "ran", "sang", "left")]
        (document,) = spanbench.suggest([*taught, {"doc_text": "then Osk ate"}])
        self.assertEqual(spans_of(document), [(5, 8, "PER")])

    def test_suggest_reads_a_model(self):
        texts = [record("Osk slept", (0, 3, "PER")), {"doc_text": "Then Ira ate"}]
        model = [texts[0], record("Then Ira ate", (5, 8, "PER"))]
        self.assertEqual(spans_of(spanbench.suggest(texts, models=[model])[0]), [(5, 8, "PER")])

    def test_keywords_are_options(self):
        gold = [GOLD[0] | {"split": "train"}, GOLD[1] | {"split": "dev"}]
        self.assertEqual(spanbench.score(gold, PREDICTED, split="dev", skip_invalid=False)["exact"]["f1"], 1)
        self.assertEqual(spanbench.score(gold, PREDICTED, split=None, map="LOC=PER")["exact"]["tp"], 2)
        table = self.write("table.jsonl", [{"key": "k", "first": "Osk slept", "other": "Ira ran"}])
        (document,) = spanbench.read(table, from_="json", field=["text=other", "id=key"])
        self.assertEqual((document["doc_id"], document["doc_text"]), ("k", "Ira ran"))

    def test_a_files_name_is_never_an_option_or_a_command(self):
        for name in ("--json", "-o", "a b; $(c) '名'.jsonl"):
            self.assertEqual(spanbench.score(self.write(name, GOLD), GOLD)["exact"]["f1"], 1)

    def test_arrays_are_lists(self):
        (document,) = spanbench.read([record("Osk") | {"ids": array("i", [4, 5])}])
        self.assertEqual(document["ids"], [4, 5])

    def test_an_empty_cell_of_pandas_is_no_value(self):
        rows = [GOLD[0], {"doc_text": "Ira ran", "annotations": float("nan")}]
        self.assertEqual([document["doc_text"] for document in spanbench.suggest(rows)], ["Ira ran"])

    def test_what_pandas_makes_of_ids_dates_and_missing_values(self):
        span = GOLD[0]["annotations"][0] | {"confidence": float("nan")}
        row = {"doc_id": 1.0, "doc_text": "Osk", "annotations": [span], "day": date(2020, 1, 2)}
        (document,) = spanbench.read([row])
        self.assertEqual([repr(document["doc_id"]), document["day"]], ["1", "2020-01-02"])
        self.assertNotIn("confidence", document["annotations"][0])
        with self.assertRaisesRegex(TypeError, "Record 2 of records, 'seen': JSON cannot hold"):
            spanbench.read([row, row | {"seen": {1}}])

    def test_a_path_may_begin_with_the_home_folder(self):
        with mock.patch.dict(os.environ, {"HOME": os.getcwd()}):
            self.assertEqual(len(spanbench.read("~/" + self.write("gold.jsonl", GOLD))), 2)

    def test_errors_warns_only_of_documents_that_were_not_scored(self):
        with self.assertLogs("spanbench", "WARNING") as logged:
            spanbench.errors(GOLD, GOLD)
            spanbench.errors(GOLD, GOLD[:1])
        self.assertEqual(len(logged.output), 1)
        self.assertIn("1 left out", logged.output[0])

    def test_a_bad_record_is_named_with_its_cause(self):
        bad = [GOLD[0], record("Osk", (0, 30, "PER"))]
        with self.assertRaisesRegex(spanbench.SpanbenchError, r"^prediction\.jsonl:2: .*30") as caught:
            spanbench.score(GOLD, bad)
        self.assertNotIsInstance(caught.exception, spanbench.UsageError)
        with self.assertLogs("spanbench", "WARNING") as logged:
            self.assertEqual(spans_of(spanbench.read(bad, skip_invalid=True)[0]), spans_of(GOLD[0]))
        self.assertIn("records.jsonl:2", logged.output[0])

    def test_a_wrong_call_is_a_usage_error(self):
        with self.assertRaisesRegex(spanbench.UsageError, "--colour"):
            spanbench.score(GOLD, GOLD, colour="red")

    def test_what_is_no_source_is_refused(self):
        with self.assertRaisesRegex(TypeError, "reference must be a path or a list of dictionaries"):
            spanbench.score(GOLD[0], GOLD)
        with self.assertRaisesRegex(TypeError, "a source for each model"):
            spanbench.suggest(GOLD, models="run.jsonl")
        with self.assertRaisesRegex(spanbench.SpanbenchError, "absent.jsonl"):
            spanbench.read("absent.jsonl")

    def test_a_missing_program_is_named(self):
        os.environ["SPANBENCH_PROGRAM"] = os.path.abspath("absent")
        with self.assertRaisesRegex(spanbench.SpanbenchError, "Cannot start .*absent"):
            spanbench.read(GOLD)
        self.assertIn("Cannot start", command("--version").stderr)

    def test_the_programs_scripts_run_in_this_python(self):
        Path("rows.parquet").write_bytes(b"PAR1 and no more")
        os.environ.pop("SPANBENCH_PYTHON", None)
        os.environ["PATH"] = os.getcwd()
        with self.assertRaisesRegex(spanbench.SpanbenchError, "cannot be read as Parquet"):
            spanbench.read("rows.parquet")

    @unittest.skipUnless(sys.platform == "linux", "Other systems always have a display")
    def test_show_says_when_there_is_no_display(self):
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        with self.assertRaisesRegex(spanbench.SpanbenchError, "no display"):
            spanbench.show(GOLD, PREDICTED)

    def test_show_names_a_missing_file_before_it_opens_the_window(self):
        with self.assertRaisesRegex(spanbench.SpanbenchError, "absent.jsonl"):
            spanbench.show(GOLD, "absent.jsonl")

    def test_the_command_keeps_the_programs_exit_code(self):
        calls = (["--version"], ["validate", "absent.jsonl"], ["validate"])
        self.assertEqual([command(*call).returncode for call in calls], [0, 1, 2])


if __name__ == "__main__":
    unittest.main()
