"""Checks that the C++ in core, ui and app keeps to the layout of docs/architecture.md.

Usage: includes.py [ROOT]. Prints each fault as FILE:LINE: CAUSE.
"""

import posixpath
import re
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

# A folder may include only those before it. Subfolders belong to their folder.
CORE = "base text model formats scoring llm report learning store review runs team analysis experiments project"
UI = "foundation widgets spanview session shared workspaces shell"
ORDER = [*(f"core/{name}" for name in CORE.split()), *(f"ui/{name}" for name in UI.split()), "app"]
UI_FOR_MAIN = ("ui/shell", "ui/foundation")
SQL_HOMES = ("core/store/", "core/team/server/")
THREAD_HOMES = ("core/base/Parallel.", "ui/foundation/Job.")

SUFFIXES = (".h", ".hpp", ".cpp", ".cc")
TOKEN = re.compile(
    r"""^[ \t]*\#[ \t]*include[ \t]*["<](?P<include>[^">\n]+)[">]
      | //[^\n]* | /\*.*?\*/
      | R"(?P<fence>\w*)\((?P<raw>.*?)\)(?P=fence)"
      | "(?P<string>(?:\\.|[^"\\\n])*)"
      | (?P<number>\b\d[\w']*)
      | '(?:\\.|[^'\\\n])+'""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
SQL = re.compile(
    r"""\b(SELECT | (INSERT(\ OR\ \w+)?|REPLACE)\ INTO | DELETE\ FROM | PRAGMA | VACUUM | SAVEPOINT | ROLLBACK
         | UPDATE\ .*\bSET | (CREATE|DROP|ALTER)\ ([A-Z]+\ )*(TABLE|INDEX|VIEW|TRIGGER|SCHEMA|FUNCTION|POLICY))\b
      | ^\s*(UPDATE|ATTACH|DETACH|LISTEN|NOTIFY|COPY|GRANT|REVOKE)\s
      | ^\s*(BEGIN(\ [A-Z ]+)?|COMMIT|ANALYZE);?$""",
    re.VERBOSE | re.DOTALL,
)
THREAD = re.compile(r"\b(std::j?thread\b(?!::)|std::async\b|QtConcurrent\b|QThread::create\b|(new|public) QThread\b)")
STORE_NAME = re.compile(r"\b(Database\b|store::)")
CONNECT = re.compile(r"\bconnect\s*\(")


class Fault(NamedTuple):
    path: str
    line: int
    cause: str


@dataclass
class Source:
    path: str
    # Without comments, literals and includes, but with every line in its place.
    code: str
    # Each with its line.
    includes: list[tuple[int, str]]
    strings: list[tuple[int, str]]


def read_source(root: Path, path: str) -> Source:
    text = (root / path).read_text(encoding="utf-8")
    source = Source(path, "", [], [])

    def take(token: re.Match[str]) -> str:
        line = text.count("\n", 0, token.start()) + 1
        if name := token["include"]:
            for candidate in (posixpath.join(posixpath.dirname(path), name), name):
                if (root / candidate).is_file():
                    source.includes.append((line, posixpath.normpath(candidate)))
                    break
        elif literal := token["raw"] or token["string"]:
            source.strings.append((line, literal))
        return " " + "\n" * token[0].count("\n")

    source.code = TOKEN.sub(take, text)
    return source


def layer_of(path: str) -> str | None:
    """The entry of ORDER that holds the file."""
    if posixpath.dirname(path) == "ui/workspaces":
        return None
    return next((layer for layer in ORDER if path.startswith(layer + "/")), None)


def direction_fault(path: str, header: str) -> str | None:
    own, other = layer_of(path), layer_of(header)
    if not header.startswith(("core/", "ui/", "app/")):
        return f"includes {header}, which is no part of the program"
    if own is None or other is None:
        return None
    if own == "app" and other.startswith("ui/"):
        if path == "app/main.cpp" and other in UI_FOR_MAIN:
            return None
        return f"includes {header}; in app only main.cpp may include ui, and only {' and '.join(UI_FOR_MAIN)}"
    if own == other == "ui/workspaces" and path.split("/")[2] != header.split("/")[2]:
        return f"includes {header} of another workspace; move what both need to ui/shared"
    if ORDER.index(other) > ORDER.index(own):
        return f"includes {header}, which points the wrong way: {own} comes before {other}"
    return None


def route(graph: Mapping[str, list[str]], start: str, goal: re.Pattern[str]) -> list[str]:
    """A shortest way from `start` to a node that matches, with both ends; empty if there is none."""
    routes, seen = deque([[start]]), {start}
    while routes:
        steps = routes.popleft()
        if goal.fullmatch(steps[-1]):
            return steps
        for node in graph.get(steps[-1], []):
            if node not in seen:
                seen.add(node)
                routes.append([*steps, node])
    return []


def placement_faults(sources: list[Source]) -> Iterator[Fault]:
    for source in sources:
        folder = posixpath.dirname(source.path)
        if folder in ("core", "ui", "ui/workspaces"):
            yield Fault(source.path, 1, f"lies loose in {folder}; move it into a folder")
        elif layer_of(source.path) is None:
            yield Fault(source.path, 1, f"lies in {folder}, which the order in tests/lint/includes.py does not name")


def order_faults(sources: list[Source]) -> Iterator[Fault]:
    # A wrong include is left out of the circles, where it would put the blame on every right one too.
    first_includes: dict[tuple[str, str], tuple[str, int]] = {}
    for source in sources:
        for line, header in source.includes:
            if cause := direction_fault(source.path, header):
                yield Fault(source.path, line, cause)
            elif (folder := posixpath.dirname(source.path)) != (other := posixpath.dirname(header)):
                first_includes.setdefault((folder, other), (source.path, line))
    graph: dict[str, list[str]] = {}
    for folder, other in first_includes:
        graph.setdefault(folder, []).append(other)
    for (folder, other), (path, line) in first_includes.items():
        if back := route(graph, other, re.compile(re.escape(folder))):
            yield Fault(path, line, "folders form a circle: " + " -> ".join([folder, *back]))


def store_faults(sources: list[Source]) -> Iterator[Fault]:
    # Only through core, so that the fault is reported where ui or app first enters it.
    graph = {each.path: [header for _, header in each.includes] for each in sources if each.path.startswith("core/")}
    for source in sources:
        if source.path.startswith("core/"):
            continue
        for line, header in source.includes:
            if steps := route(graph, header, re.compile("core/store/.*")):
                yield Fault(source.path, line, f"reaches core/store: {' -> '.join(steps)}; go through core/project")
        yield from uses(source, STORE_NAME, "names {}; go through core/project")


def uses(source: Source, pattern: re.Pattern[str], cause: str) -> Iterator[Fault]:
    for found in pattern.finditer(source.code):
        yield Fault(source.path, source.code.count("\n", 0, found.start()) + 1, cause.format(found[0]))


def code_faults(sources: list[Source]) -> Iterator[Fault]:
    for source in sources:
        if not source.path.startswith(SQL_HOMES):
            for line, literal in source.strings:
                if SQL.search(literal):
                    yield Fault(source.path, line, f"has SQL outside {' and '.join(SQL_HOMES)}")
        if not source.path.startswith(THREAD_HOMES):
            yield from uses(source, THREAD, "starts a thread with {}; use core/base/Parallel.h or ui/foundation/Job.h")
        if source.path.startswith("ui/") and not source.path.startswith("ui/foundation/"):
            yield from uses(source, CONNECT, "calls connect(); use on() of ui/foundation/Dispatch.h to catch errors")


def find_faults(root: Path) -> list[Fault]:
    files = sorted(file for top in ("core", "ui", "app") for file in (root / top).rglob("*") if file.suffix in SUFFIXES)
    if not files:
        return [Fault(str(root), 1, "holds no C++ in core, ui or app")]
    sources = [read_source(root, file.relative_to(root).as_posix()) for file in files]
    checks = (placement_faults, order_faults, store_faults, code_faults)
    return sorted({fault for check in checks for fault in check(sources)})


def main() -> int:
    faults = find_faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2])
    for fault in faults:
        print(f"{fault.path}:{fault.line}: {fault.cause}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
