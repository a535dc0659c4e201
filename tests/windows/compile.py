"""Compiles the product's sources for Windows with mingw-w64, against Debian's headers of the libraries.

Nothing is linked or run. Usage: compile.py [FOLDER ...]; by default, every folder of core, ui and app.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILER = "x86_64-w64-mingw32-g++-posix"
FLAGS = ["-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror"]
# Those of CMakeLists.txt, and those that Qt's own CMake files add on Windows.
MACROS = ["QT_NO_CAST_FROM_ASCII", "QT_NO_CAST_TO_ASCII", 'SPANBENCH_VERSION="0"', "WIN32_LEAN_AND_MEAN", "NOMINMAX"]
MACROS += ["NOGDI", "UNICODE", "_UNICODE", "WIN32", "WIN64"]
HEADERS = ["CLI", "archive*.h", "curl", "nlohmann", "postgresql/*", "qt6", "qt6/Qt*", "qt6keychain", "simdjson*"]
HEADERS += ["sqlite3.h", "unicode", "zconf.h", "zlib.h"]
LEFT_OUT = ("Posix.cpp", "NoKeychain.cpp")


def include_flags(folder: Path) -> list[str]:
    """Links the libraries' headers into `folder`, because /usr/include would offer Linux's own too."""
    for system in (Path("/usr/include"), Path("/usr/include", sysconfig.get_config_var("MULTIARCH"))):
        for header in (path for pattern in HEADERS for path in system.glob(pattern)):
            (folder / header.name).symlink_to(header)
    return [f"-I{ROOT}", *(f"-isystem{path}" for path in (folder, *folder.glob("Qt*")))]


def compiles(folder: Path, includes: list[str]) -> bool:
    sources = [path for path in sorted(folder.glob("*.cpp")) if not path.name.endswith(LEFT_OUT)]
    unit = "".join(f'#include "{path}"\n' for path in sources)
    command = [COMPILER, *FLAGS, *(f"-D{macro}" for macro in MACROS), *includes, "-x", "c++", "-"]
    result = subprocess.run(command, input=unit, capture_output=True, text=True, check=False)
    print(result.stderr, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    tops = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT / name for name in ("core", "ui", "app")]
    folders = sorted({path.parent for top in tops for path in top.rglob("*.cpp")})
    with tempfile.TemporaryDirectory() as headers, ThreadPoolExecutor(os.cpu_count()) as pool:
        includes = include_flags(Path(headers))
        passed = list(pool.map(lambda folder: compiles(folder, includes), folders))
    print(f"mingw-w64: {passed.count(True)} of {len(passed)} folders compile")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
