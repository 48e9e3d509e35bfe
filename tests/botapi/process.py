"""The real `tunekin run`, as a process that talks to the loopback server."""

import itertools
import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path

from tests.botapi.server import TOKEN

PATIENCE_SECONDS = 90
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# Below the ports that the system hands out, so no connection takes one while its server is down.
# Each test process has a block of its own.
_PORTS = itertools.count(20_000 + os.getpid() % 100 * 100)


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", next(_PORTS)))
            return probe.getsockname()[1]


def wait_for(condition, seconds=PATIENCE_SECONDS):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.01)
    return value


def fetch(url, body=None, headers=None):
    """The status and body of a request; a POST if it has a body."""
    try:
        response = _DIRECT.open(urllib.request.Request(url, body, headers or {}), timeout=30)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.read().decode()


class BotProcess:
    """`settings` are environment variables. `program` replaces `-m bot.cli`, to plant a fault."""

    def __init__(self, api, home, *arguments, program=("-m", "bot.cli"), **settings):
        self.api, self.home = api, home
        self.command = [sys.executable, *program, "run", *arguments]
        self.log_file = home.with_name(f"{home.name}-{time.monotonic_ns()}.log")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("TUNEKIN_")}
        self.environment = inherited | {
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TUNEKIN_HOME": str(home),
            "TUNEKIN_TELEGRAM_URL": api.url,
            "TUNEKIN_SEND_RATE": "100000",
            "TUNEKIN_OFFLINE": "1",
            "TUNEKIN_MONITOR_LISTEN": "127.0.0.1:0",
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "no_proxy": "127.0.0.1",
            **settings,
        }
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        with self.log_file.open("ab") as log:
            self.log_start = log.tell()
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                cwd=self.home.parent,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait_until_serving(self):
        wait_for(lambda: self._logged("Serving @"))
        return self

    def kill(self):
        """As `kill -9` does, and to its model builder too."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def terminate(self):
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def restart(self):
        self.kill()
        self.start()
        self.wait_until_serving()

    @property
    def log(self):
        return self.log_file.read_text()

    @property
    def monitor_url(self):
        return wait_for(lambda: self._logged(r"(http://\S+)/metrics"))[1]

    def metrics(self):
        lines = fetch(f"{self.monitor_url}/metrics")[1].splitlines()
        pairs = (line.rpartition(" ") for line in lines if not line.startswith("#"))
        return {name: float(value) for name, _, value in pairs}

    def settle(self, seconds=PATIENCE_SECONDS):
        """Wait until every update so far is handled, and all that was owed is sent."""
        self.wait_until_serving()
        wait_for(lambda: self.api.all_confirmed and self._is_idle(), seconds)

    def _is_idle(self):
        metrics = self.metrics()
        return metrics["tunekin_updates_waiting"] == metrics["tunekin_replies_waiting"] == 0

    def _logged(self, pattern):
        assert self.process.poll() is None, f"tunekin run has ended:\n{self.log}"
        return re.search(pattern, self.log_file.read_bytes()[self.log_start :].decode())
