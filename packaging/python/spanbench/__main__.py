"""The `spanbench` command, which hands over to the program."""

import os
import signal
import subprocess
import sys

from ._program import environment, program


def main() -> None:
    command = [program(), *sys.argv[1:]]
    try:
        if sys.platform == "win32":
            # There, exec would return to the shell while the program still runs. Ctrl+C is for the program.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            sys.exit(subprocess.call(command, env=environment()))
        # Python ignores this signal, and the program would inherit that.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execvpe(command[0], command, environment())
    except OSError as error:
        sys.exit(f"spanbench: Cannot start {command[0]}: {error.strerror}.")


if __name__ == "__main__":
    main()
