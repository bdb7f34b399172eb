"""What the speed benchmarks share."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

Row = tuple[str, str, float, float]  # ours, what it is beside, and the seconds of each


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The least of `repeats`, since noise only adds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run(*command: object, statuses: tuple[int, ...] = (0,)) -> None:
    process = subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if process.returncode not in statuses or "Traceback" in process.stderr:
        sys.exit(process.stderr)


def tool(name: str) -> Path:
    return Path(sys.executable).with_name(name)
