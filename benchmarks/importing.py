"""Time and memory of `tunekin data import`, on generated data.

python -m benchmarks.importing table 1
python -m benchmarks.importing listenbrainz 0.25 0.5 1
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.generated_dump import write_dump
from benchmarks.generated_listeners import generate


def measure(path: Path, home: Path) -> str:
    """The command's progress lines tell when each stage starts."""
    command = [sys.executable, "-m", "bot.cli", "data", "import", str(path)]
    environment = {**os.environ, "TUNEKIN_HOME": str(home), "TUNEKIN_DATABASE_URL": ""}
    started = time.perf_counter()
    stages: dict[str, float] = {}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        for line in process.stderr or ():
            stages.setdefault(line.split()[0], time.perf_counter() - started)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"The import failed after {line}")
    total, reading, stored = time.perf_counter() - started, stages["Joining"], stages["Building"]
    return (
        f"read {reading:.1f} s, join and store {stored - reading:.1f} s, "
        f"build {total - stored:.1f} s, in all {total:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), "
        f"peak {usage.ru_maxrss * 1024 / 1e9:.2f} GB"
    )


def write_table(path: Path, scale: float) -> int:
    generated = generate(scale)
    generated.write(path, tags=True)
    return generated.likes.nnz


def main(kind: str, *scales: str) -> None:
    write = {"table": write_table, "listenbrainz": write_dump}[kind]
    for scale in map(float, scales):
        # Generating in a process of its own keeps its memory out of the import's peak.
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as pool:
            rows = pool.submit(write, Path(folder, kind), scale).result()
            pool.shutdown()
            result = measure(Path(folder, kind), Path(folder, "home"))
        print(f"{kind}, {rows:,} rows: {result}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
