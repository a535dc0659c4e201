"""Follows a page of the manual as its reader would, in a scratch folder that holds only `datasets`."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

from pages import ONLY_COMPILED, Command, Mention, SavedFile, Script, Step
from servers import PASSWORD, model_server, postgres_folder, postgres_server

# The only addresses that an example may name. The test's own servers take their places.
MODEL_ADDRESS = "http://127.0.0.1:8080/v1"
DATABASE_HOST = "db.example.org"
TIME_LIMIT = 120


class ExampleError(Exception):
    pass


class NoPostgresError(Exception):
    pass


def option(words: list[str], name: str) -> str | None:
    return words[words.index(name) + 1] if name in words[:-1] else None


class Reader:
    def __init__(self, program: Path, root: Path, folder: Path, cleanup: ExitStack) -> None:
        self.program = program
        self.root = root
        self.folder = folder
        self.cleanup = cleanup
        self.python_so_far = ""
        self.model_url = cleanup.enter_context(model_server())
        shutil.copytree(root / "datasets", folder / "datasets")
        # No key, proxy, database or setting of the user's may reach an example.
        kept = re.compile(r"PATH|TMPDIR|LD_LIBRARY_PATH|QT_PLUGIN_PATH|FONTCONFIG_\w+|\w+SAN_OPTIONS")
        self.environment = {name: value for name, value in os.environ.items() if kept.fullmatch(name)} | {
            "HOME": str(folder / "home"),
            "XDG_RUNTIME_DIR": str(folder),
            "LC_ALL": "C.UTF-8",
            "QT_QPA_PLATFORM": "offscreen",
            "SPANBENCH_NO_KEYCHAIN": "1",
            "SPANBENCH_PROGRAM": str(program),
            "PYTHONPATH": str(root / "packaging" / "python"),
            "PYTHONDONTWRITEBYTECODE": "1",
        }

    def follow(self, step: Step) -> None:
        if isinstance(step, SavedFile):
            (self.folder / step.name).write_text(step.text.replace(MODEL_ADDRESS, self.model_url), encoding="utf-8")
        elif isinstance(step, Mention):
            self.look_up(step)
        elif isinstance(step, Script):
            self.run_python(step)
        elif step.can_run():
            self.run(step)
        elif step.is_excused():
            for script in re.findall(r"\b(?:packaging|tests|resources)/[\w/-]+\.(?:sh|py)\b", step.text):
                if not (self.root / script).is_file():
                    raise ExampleError(f"{script} does not exist")
        else:
            raise ExampleError(f"“{step.text}” is neither run nor listed in NOT_RUN")

    def look_up(self, mention: Mention) -> None:
        usage = self.execute([str(self.program), *mention.command, "--help"])
        for word in mention.command + mention.options:
            if not re.search(rf"(?<![\w-]){word}(?![\w-])", usage):
                raise ExampleError(f"--help does not know {word}")

    def run_python(self, script: Script) -> None:
        """The page's earlier blocks run again first, for their variables."""
        path = self.folder / "example.py"
        if ONLY_COMPILED.search(script.text):
            path.write_text(script.text, encoding="utf-8")
            self.execute([sys.executable, "-m", "py_compile", path.name])
        else:
            self.python_so_far += script.text
            path.write_text(self.python_so_far, encoding="utf-8")
            self.execute([sys.executable, path.name])

    def run(self, command: Command) -> None:
        name, *words = command.words()
        if not command.is_spanbench():
            if any(re.match(r"-[hp]|--(host|port|maintenance-db)", word) for word in words):
                raise ExampleError(f"{name} must be left to find its server")
            self.execute([str(self.start_postgres() / name), *words], answers=f"{PASSWORD}\n" * 2)
            return
        words = [found for word in words for found in self.expand(word)]
        if "--help" not in words:
            self.refuse_other_servers(words)
        if not words or re.search(r"[./]", words[0]):
            self.open_window(words)
        else:
            self.execute([str(self.program), *words])

    def expand(self, word: str) -> list[str]:
        if re.fullmatch(r"[\w./-]*\*[\w./-]*", word):
            return sorted(str(path.relative_to(self.folder)) for path in self.folder.glob(word)) or [word]
        if f"@{DATABASE_HOST}/" in word:
            self.start_postgres()
            return [word.replace(DATABASE_HOST, f"127.0.0.1:{self.environment['PGPORT']}")]
        return [word.replace(MODEL_ADDRESS, self.model_url)]

    def refuse_other_servers(self, words: list[str]) -> None:
        """A model without an address would be asked at its provider's own, so that is refused too."""
        words = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
        urls = [words[index + 1] for index, word in enumerate(words[:-1]) if word.endswith("base-url")]
        if words[:1] in (["run"], ["improve"]) and option(words, "--config") not in ("learner", "tagger"):
            urls.append(option(words, "--base-url") or "")
        if "--teacher-provider" in words:
            urls.append(option(words, "--teacher-base-url") or "")
        if words[:1] == ["experiment"]:
            experiment = json.loads((self.folder / words[1]).read_text(encoding="utf-8"))
            urls += [model.get("base_url", "") for model in (experiment.get("models") or {"": {}}).values()]
            urls += re.findall(r'"base_url": "([^"]*)"', json.dumps(experiment))
        if any(url != self.model_url for url in urls):
            raise ExampleError(f"A model's server must be given as {MODEL_ADDRESS}")
        server = option(words, "--server")
        if server is not None and f"@127.0.0.1:{self.environment.get('PGPORT')}/" not in server:
            raise ExampleError(f"A team server must be given as postgresql://ROLE@{DATABASE_HOST}/DATABASE")

    def start_postgres(self) -> Path:
        programs = postgres_folder()
        if not programs:
            raise NoPostgresError
        if "PGPORT" not in self.environment:
            self.environment |= self.cleanup.enter_context(postgres_server(programs))
        return programs

    def execute(self, words: list[str], answers: str = "") -> str:
        # In a session of its own it has no terminal, so a prompt for a password reads standard input.
        result = subprocess.run(
            words,
            cwd=self.folder,
            env=self.environment,
            input=answers,
            capture_output=True,
            encoding="utf-8",
            timeout=TIME_LIMIT,
            start_new_session=True,
            check=False,
        )
        if result.returncode != 0:
            raise ExampleError(f"{shlex.join(words[1:])} exited with {result.returncode}:\n{result.stderr}")
        return result.stdout

    def open_window(self, files: list[str]) -> None:
        """Waits until the log tells of a workspace and of a layer for each file of spans, and closes the window."""
        layers = sum(not name.endswith((".spanbench", ".ontology.json")) for name in files)
        # A file that the window knows already would not be read again.
        data = self.folder / "home" / "window"
        shutil.rmtree(data, ignore_errors=True)
        with subprocess.Popen(
            [self.program, *files],
            cwd=self.folder,
            env=self.environment | {"QT_LOGGING_RULES": "spanbench.*=true", "XDG_DATA_HOME": str(data)},
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as window:
            # The welcome page logs nothing, so it only has to stay open.
            timer = threading.Timer(TIME_LIMIT if files else 1, window.terminate)
            timer.start()
            log = ""
            opened = False
            for line in window.stderr or []:
                log += line
                opened = "built view." in log and log.count("imported: true") >= layers
                if opened or "error of kind" in line or "imported: false" in line:
                    break
            timer.cancel()
            window.terminate()
        if not (opened if files else window.returncode == -signal.SIGTERM and "error of kind" not in log):
            raise ExampleError(f"The window did not open {shlex.join(files)}:\n{log}")
