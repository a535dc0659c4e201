"""Runs clang-tidy on every source file of a build, skipping those that passed with the same content before.

Nearly all of its time goes to Qt's headers, so the files of a folder are checked as one unit, as they are compiled.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TIDY = "clang-tidy-16"
CONFIG = ROOT / ".clang-tidy"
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


def units_of(build: Path) -> list[tuple[list[Path], list[str]]]:
    units: dict[tuple[Path, tuple[str, ...]], list[Path]] = {}
    # The benchmarks compile the support code of the tests again.
    seen = set()
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        path = Path(entry["file"])
        members = [path]
        if path.parent.name == "Unity":
            members = [Path(name) for name in re.findall(r'#include "(.+)"', path.read_text(encoding="utf-8"))]
        for member in members:
            if build not in member.parents and member not in seen:
                seen.add(member)
                units.setdefault((member.parent, tuple(flags_of(entry["command"]))), []).append(member)
    return [(sorted(paths), list(flags)) for (_, flags), paths in units.items()]


def check(paths: list[Path], flags: list[str], setup: bytes) -> bool:
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for part in sorted(set(paths).union(*map(own_includes, paths))):
        digest.update(part.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if stamp.exists():
        return True
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{path}" // NOLINT(bugprone-suspicious-include)\n' for path in paths)
        unit.flush()
        command = [TIDY, "--quiet", f"--config-file={CONFIG}", unit.name, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    units = units_of(Path(sys.argv[1]).resolve())
    setup = subprocess.check_output([TIDY, "--version"]) + CONFIG.read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: check(unit[0], unit[1], setup), units))
    print(f"clang-tidy: {passed.count(True)} of {len(passed)} units are clean")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
