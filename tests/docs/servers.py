"""A scripted language model and a PostgreSQL, each on a free port of the loopback interface."""

import json
import os
import pwd
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PASSWORD = "manual"


def reply_to(instructions: str, message: str) -> str:
    """A sound reply that marks nothing, for an inline prompt, the proposer of rules or an agent."""
    if document := re.search(r"Text:\n(.*)\n\nTagged copy:", message, re.DOTALL):
        return document[1]
    if '{"rules"' in instructions:
        return json.dumps({"rules": ["Mark every mention."]})
    return json.dumps({"entities": []})


class ModelHandler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.answer("application/json", json.dumps({"data": [], "models": []}))

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = reply_to(request["messages"][0]["content"], request["messages"][-1]["content"])
        event = {"model": request["model"], "choices": [{"delta": {"content": reply}, "finish_reason": "stop"}]}
        self.answer("text/event-stream", f"data: {json.dumps(event)}\n\ndata: [DONE]\n\n")

    def answer(self, kind: str, body: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def model_server() -> Iterator[str]:
    """Gives the base URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), ModelHandler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def postgres_folder() -> Path | None:
    """Where PostgreSQL's programs are, found as in tests/support/PostgresServer.cpp."""
    named = os.environ.get("SPANBENCH_TEST_POSTGRES")
    found = [Path(named, "initdb")] if named else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = str(found[-1]) if found else shutil.which("initdb")
    return Path(initdb).parent if initdb else None


@contextmanager
def postgres_server(programs: Path) -> Iterator[dict[str, str]]:
    """Gives the variables with which libpq reaches an empty server as its administrator."""
    with tempfile.TemporaryDirectory() as folder:
        launch: dict[str, Any] = {"cwd": folder, "stdout": subprocess.DEVNULL}
        Path(folder, "password").write_text(PASSWORD)
        Path(folder, "password").chmod(0o644)
        # It refuses to run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, -1)
            launch |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
        setup = "-D data -U admin -A scram-sha-256 --pwfile=password --no-sync --no-locale -E UTF8"
        subprocess.run([programs / "initdb", *setup.split()], check=True, **launch)

        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = str(probe.getsockname()[1])
        arguments = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
        with subprocess.Popen([programs / "postgres", *arguments], stderr=subprocess.DEVNULL, **launch) as server:
            try:
                # The file tells that this very server has the port, which an answer from the port would not.
                status = Path(folder, "data", "postmaster.pid")
                deadline = time.monotonic() + 60
                while not (status.exists() and "ready" in status.read_text().split()):
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError("PostgreSQL did not start")
                    time.sleep(0.02)
                yield {"PGHOST": "127.0.0.1", "PGPORT": port, "PGUSER": "admin", "PGPASSWORD": PASSWORD}
            finally:
                server.send_signal(signal.SIGQUIT)
