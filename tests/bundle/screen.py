"""An X display with a window manager, and real keys for the window on it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 60


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.2)


class Screen:
    def __init__(self, display: str) -> None:
        self.display = display

    def tool(self, *command: str | Path) -> str:
        environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8").stdout.strip()

    def wait_for_window(self, title: str) -> int:
        """Waits until the active window has that title, and returns the id of its process."""
        wait_until(lambda: self.tool("xdotool", "getactivewindow", "getwindowname") == title, f"the window “{title}”")
        return int(self.tool("xdotool", "getactivewindow", "getwindowpid"))

    def press(self, *keys: str) -> None:
        self.tool("xdotool", "key", *keys)

    def type(self, text: str) -> None:
        self.tool("xdotool", "type", "--", text)

    def wait_until_still(self) -> None:
        """Nothing else tells from outside that the window has done its work."""
        pictures: list[str] = []

        def is_still() -> bool:
            pictures.append(self.tool("import", "-window", "root", "-format", "%#", "info:"))
            return pictures[-4:] == pictures[-1:] * 4

        wait_until(is_still, "the window to stand still")

    def save(self, picture: Path) -> None:
        self.wait_until_still()
        picture.parent.mkdir(exist_ok=True)
        self.tool("import", "-window", "root", picture)


@contextmanager
def new_screen(number: str | None) -> Iterator[Screen]:
    command = ["Xvfb", *([f":{number}"] if number else []), "-displayfd", "1", "-screen", "0", "1440x900x24"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (chosen := server.stdout.readline().strip()):
                raise RuntimeError("Xvfb did not start.")
            screen = Screen(f":{chosen}")
            environment = os.environ | {"DISPLAY": screen.display}
            manager = subprocess.Popen(["openbox"], env=environment, stdout=subprocess.DEVNULL)
            wait_until(lambda: screen.tool("xdotool", "get_num_desktops"), "the window manager")
            yield screen
            manager.terminate()
            manager.wait()
        finally:
            server.terminate()
