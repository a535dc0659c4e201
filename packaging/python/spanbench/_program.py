"""Where the program is, and what it runs with."""

import os
import sys
from pathlib import Path


def program() -> str:
    name = "spanbench.exe" if sys.platform == "win32" else "spanbench"
    return os.environ.get("SPANBENCH_PROGRAM") or str(Path(__file__).parent / "program" / "bin" / name)


def environment() -> dict[str, str]:
    """Parquet and the baselines need Python packages, which the user will have installed beside this one."""
    return {**os.environ, "SPANBENCH_PYTHON": os.environ.get("SPANBENCH_PYTHON") or sys.executable}
