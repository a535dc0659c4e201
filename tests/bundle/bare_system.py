"""A throwaway copy of a root file system, and programs that an ordinary user runs in it."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

USER = 1000
HOME = "/home/user"


class BareSystem:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.home = root / HOME.lstrip("/")

    def give(self, file: Path) -> str:
        """Copies a file into the user's home, and returns its path there."""
        shutil.copy(file, self.home)
        return f"{HOME}/{file.name}"

    def start(self, *command: str, user: int = USER, **variables: str) -> subprocess.Popen[str]:
        def enter() -> None:
            os.chroot(self.root)
            os.chdir(HOME)
            os.setgroups([])
            os.setgid(user)
            os.setuid(user)

        environment = {"HOME": HOME, "PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"} | variables
        pipe = subprocess.PIPE
        return subprocess.Popen(command, preexec_fn=enter, env=environment, stdout=pipe, stderr=pipe, encoding="utf-8")

    def run(self, *command: str, user: int = USER, **variables: str) -> str:
        """Returns the output of a program that must succeed."""
        process = self.start(*command, user=user, **variables)
        output, errors = process.communicate()
        if process.returncode != 0:
            raise RuntimeError(f"{command} ended with {process.returncode}: {errors}")
        return output

    def files_in_use(self, process: int) -> set[str]:
        """The libraries and fonts that a process has mapped, by their paths in this system."""
        lines = Path(f"/proc/{process}/maps").read_text(encoding="utf-8").splitlines()
        return {line.partition(str(self.root))[2] for line in lines} - {""}


@contextmanager
def copy_of(original: Path, *parts: str) -> Iterator[BareSystem]:
    """Takes all of `original`, or only the given folders of it."""
    with TemporaryDirectory(prefix="spanbench-") as folder:
        system = BareSystem(Path(folder))
        subprocess.run(["cp", "--archive", "--parents", *(parts or ["."]), folder], cwd=original, check=True)
        system.root.chmod(0o755)
        system.home.mkdir(parents=True)
        os.chown(system.home, USER, USER)
        proc = system.root / "proc"
        proc.mkdir(exist_ok=True)
        subprocess.run(["mount", "-t", "proc", "proc", proc], check=True)
        try:
            yield system
        finally:
            subprocess.run(["umount", "--lazy", proc], check=True)
