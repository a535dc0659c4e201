"""Reads the commands, the example files and the links out of a page of the manual."""

import re
import shlex
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

# What needs the network, root or a build, and so cannot run in a test. Scripts that such a command names must exist.
NOT_RUN = re.compile(r"(apt-get|pip|cmake|tar|build/tests/\w+|(packaging|tests|resources)/[\w/-]+\.(sh|py))( |$)")
# What runs besides the program itself.
TOOLS = {"createdb", "createuser"}
# Python that is only compiled: the tests have no pandas, and `show` returns only when someone closes the window.
ONLY_COMPILED = re.compile(r"\bpandas\b|\bshow\(")


@dataclass(frozen=True)
class Command:
    line: int
    text: str

    def words(self) -> list[str]:
        """From the program's name on, without a prompt, `sudo`, variables or a comment."""
        text = re.sub(r"^(\$ |sudo |[A-Z_]+=\S* )*", "", self.text)
        return shlex.split(text, comments=True)

    def is_spanbench(self) -> bool:
        return bool(re.match(r"(\$ )?([A-Z_]+=\S* )*(\S*/)?spanbench( +[^ =]|$)", self.text))

    def can_run(self) -> bool:
        return self.is_spanbench() or self.text.split()[0] in TOOLS

    def is_excused(self) -> bool:
        return bool(NOT_RUN.match(re.sub(r"^(\$ |sudo |[A-Z_]+=\S* |python3? (-m )?)*", "", self.text)))


@dataclass(frozen=True)
class Mention:
    """A command's name within a sentence, such as `spanbench score --json`, which lacks the files to run on."""

    line: int
    command: list[str]
    options: list[str]


@dataclass(frozen=True)
class SavedFile:
    """A block that follows a paragraph which ends in "as `NAME`:"."""

    line: int
    name: str
    text: str


@dataclass(frozen=True)
class Script:
    """A fenced block of Python."""

    line: int
    text: str


Step = Command | Mention | SavedFile | Script


@dataclass(frozen=True)
class Block:
    line: int
    text: str
    # None for prose, and empty for code that names no language.
    language: str | None


def blocks(page: str) -> Iterator[Block]:
    pattern = r"^ *```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^ *```$|(?P<indented>(^ {4}.*\n+)+)|(^(?! *```).+\n)+"
    for found in re.finditer(pattern, page + "\n", re.MULTILINE):
        line = page.count("\n", 0, found.start()) + 1
        if found["fenced"] is not None:
            yield Block(line + 1, textwrap.dedent(found["fenced"]), found["language"])
        elif found["indented"]:
            yield Block(line, textwrap.dedent(found[0]), "")
        else:
            yield Block(line, found[0], None)


def commands_in_code(block: Block) -> list[Command]:
    """Every line of a block of commands, so that one which is neither run nor excused gets noticed."""
    commands = [
        Command(block.line + block.text.count("\n", 0, found.start()), re.sub(r" *\\\n *", " ", found[0]).strip())
        for found in re.finditer(r"^ *[^#\s](.*\\\n)*.*", block.text, re.MULTILINE)
    ]
    if block.language in ("sh", "bash", "shell"):
        return commands
    if prompted := [command for command in commands if command.text.startswith("$ ")]:
        return prompted
    known = any(command.can_run() or command.is_excused() for command in commands)
    return commands if known else []


def commands_in_prose(block: Block) -> Iterator[Command | Mention]:
    for found in re.finditer(r"`([^`]+)`", block.text):
        command = Command(block.line + block.text.count("\n", 0, found.start()), " ".join(found[1].split()))
        if named := re.fullmatch(r"spanbench((?: [a-z]+){0,2})((?: --[a-z-]+(?: [\w,]+)?)*)", command.text):
            yield Mention(command.line, named[1].split(), re.findall(r"--[a-z-]+", named[2]))
        elif (command.is_spanbench() and " " in command.text) or command.is_excused():
            yield command


def steps(page: str) -> Iterator[Step]:
    """What a reader would do, in order."""
    before = ""
    for block in blocks(page):
        if block.language is None:
            yield from commands_in_prose(block)
        elif named := re.search(r"\bas\s+`([\w.-]+)`:\s*$", before):
            yield SavedFile(block.line, named[1], block.text.rstrip() + "\n")
        elif block.language == "python":
            yield Script(block.line, block.text)
        else:
            yield from commands_in_code(block)
        before = block.text


def prose(page: str) -> str:
    return "\n".join(block.text for block in blocks(page) if block.language is None)


def anchors(page: str) -> set[str]:
    """The headings' anchors, as GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(path: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each relative link and picture."""
    text = re.sub(r"`[^`]+`", "", prose(path.read_text(encoding="utf-8")))
    for target in re.findall(r"\]\(([^)\s]+)[^)]*\)", text):
        if not re.match(r"[a-z]+:", target):
            name, _, anchor = unquote(target).partition("#")
            yield ((path.parent / name).resolve() if name else path), anchor


def broken_links(path: Path) -> list[str]:
    return [
        f"{path.name}: {target.name}#{anchor}".rstrip("#")
        for target, anchor in links(path)
        if not target.exists() or (anchor and anchor not in anchors(target.read_text(encoding="utf-8")))
    ]
