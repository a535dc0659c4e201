"""Runs clang-tidy on every source file of a build, skipping those that passed with the same content before."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TIDY = "clang-tidy-16"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "spanbench-tidy"


@cache
def own_includes(path: Path) -> frozenset[Path]:
    names = re.findall(r'^#include "(.+\.h)"', path.read_text(encoding="utf-8"), re.MULTILINE)
    direct = [ROOT / name for name in names]
    return frozenset(direct).union(*(own_includes(header) for header in direct))


def flags_of(command: str) -> list[str]:
    """The flags that say what the code means. GCC's precompiled header is of no use to clang."""
    words = shlex.split(command)
    flags = []
    for previous, word in zip(words, words[1:], strict=False):
        if previous == "-isystem":
            flags += [previous, word]
        elif word.startswith("-I") and "_autogen" in word:
            flags += ["-isystem", word[2:]]
        elif word.startswith(("-D", "-I", "-std", "-fPIC")):
            flags.append(word)
    return flags


def sources_of(build: Path) -> dict[Path, list[str]]:
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        path = Path(entry["file"])
        members = [path]
        if path.parent.name == "Unity":
            members = [Path(name) for name in re.findall(r'#include "(.+)"', path.read_text(encoding="utf-8"))]
        sources.update({member: flags_of(entry["command"]) for member in members if build not in member.parents})
    return sources


def check(path: Path, flags: list[str], setup: bytes) -> bool:
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for part in [path, *sorted(own_includes(path))]:
        digest.update(part.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", str(path), "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    sources = sources_of(Path(sys.argv[1]).resolve())
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda path: check(path, sources[path], setup), sources))
    print(f"clang-tidy: {passed.count(True)} of {len(passed)} files are clean")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
