"""One call of the program: Python's values become arguments and files, and its output becomes values again."""

from __future__ import annotations

import json
import logging
import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Union

from ._program import environment, program
from ._values import plain

Source = Union[str, os.PathLike[str], Iterable[Mapping[str, Any]]]
Option = Union[str, os.PathLike[str], int, bool, Sequence[str], None]

WRONG_CALL = 2
ALL_SCORED = " scored, 0 failed, 0 left out"
log = logging.getLogger("spanbench")


class SpanbenchError(Exception):
    """The data is bad, or the work failed. The message is the program's."""


class UsageError(SpanbenchError):
    """The call is wrong, as with an option that the command does not have."""


class Call:
    def __init__(self, options: Mapping[str, Option]) -> None:
        self._flags = list(flags(options))
        self._scratch = tempfile.TemporaryDirectory(prefix="spanbench-")
        # The window names a new project after the folder of its files.
        self._folder = Path(self._scratch.name, "Python")
        self._folder.mkdir()
        self._output = self._folder / "output.jsonl"

    def __enter__(self) -> Call:
        return self

    def __exit__(self, *exception: object) -> None:
        self._scratch.cleanup()

    def path(self, source: Source, name: str) -> str:
        """Records are written to a file, by whose `name` the program then calls them."""
        if isinstance(source, (str, os.PathLike)):
            # With "./" before it, no file's name passes for an option or a command.
            return os.path.join(os.curdir, os.path.expanduser(source))
        path = self._folder / f"{name}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for number, record in enumerate(source, 1):
                if not isinstance(record, Mapping):
                    raise TypeError(
                        f"{name} must be a path or a list of dictionaries, but holds a {type(record).__name__}. "
                        'For a DataFrame, pass frame.to_dict("records").'
                    )
                file.write(json.dumps(plain(record, f"Record {number} of {name}")) + "\n")
        return str(path)

    def file(self, source: Source, name: str) -> str:
        """The window opens only what is on disk, so a project's layer is written out for it."""
        path = self.path(source, name)
        return path if os.path.exists(path) else self.path(self.rows("convert", path), name)

    def paths(self, sources: Sequence[Source], name: str) -> list[str]:
        if isinstance(sources, (str, os.PathLike)):
            raise TypeError(f"Give a list with a source for each {name}.")
        return [self.path(source, f"{name} {number}") for number, source in enumerate(sources, 1)]

    def summary(self, *arguments: str) -> dict[str, Any]:
        return dict(json.loads(self.run(*arguments, "--json")))

    def rows(self, *arguments: str) -> list[dict[str, Any]]:
        self.run(*arguments, "--output", str(self._output))
        with self._output.open(encoding="utf-8") as file:
            return [json.loads(line) for line in file]

    def run(self, *arguments: str) -> bytes:
        command = [program(), *arguments, *self._flags]
        try:
            result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment())
        except OSError as error:
            raise SpanbenchError(f"Cannot start {command[0]}: {error.strerror}.") from error
        remarks = result.stderr.decode("utf-8", "replace").splitlines()
        if result.returncode == 0:
            # That the output was written, and of all the documents, is no news to the caller.
            remarks = [each for each in remarks if self._output.name not in each and not each.endswith(ALL_SCORED)]
        message = "\n".join(remark.removeprefix("spanbench: ") for remark in remarks)
        message = message.replace(f"{self._folder}{os.sep}", "")
        if result.returncode != 0:
            kind = UsageError if result.returncode == WRONG_CALL else SpanbenchError
            raise kind(message or f"The program ended with the status {result.returncode}.")
        if message:
            log.warning("%s", message)
        return result.stdout


def flags(options: Mapping[str, Option]) -> Iterator[str]:
    for name, value in options.items():
        # A closing underscore gets round Python's keywords, as in from_="conll".
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is True:
            yield flag
        elif value is not None and value is not False:
            for each in value if isinstance(value, (list, tuple)) else [value]:
                yield from (flag, str(each))
