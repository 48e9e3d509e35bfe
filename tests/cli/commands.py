"""Run the real command, with this test's environment."""

import json
import subprocess
import sys


def tunekin(*arguments, stdin="", status=0):
    command = [sys.executable, "-m", "bot.cli", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=300)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def answer(*arguments):
    return json.loads(tunekin(*arguments, "--json").stdout)
