"""What the speed benchmarks share."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    """`least` and `most` bound the ratio of their seconds to ours."""

    ours: str
    beside: str
    our_time: float
    their_time: float
    least: float | None = None
    most: float | None = None

    @property
    def ratio(self) -> float:
        return self.their_time / self.our_time

    @property
    def verdict(self) -> str:
        if self.least is not None:
            return f"{self.least:g} or more" + ", missed" * (self.ratio < self.least)
        return "" if self.most is None else f"{self.most:g} or less" + ", missed" * (self.ratio > self.most)


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The least of `repeats`, since noise only adds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def seconds_in_turn(*works: Callable[[], object], repeats: int) -> list[float]:
    """The least time of each. They take turns, so that a slow spell of the machine does not fall on one alone."""
    return [min(times) for times in zip(*([seconds(work) for work in works] for _ in range(repeats)))]


def run(*command: object, statuses: tuple[int, ...] = (0,), folder: Path | None = None) -> None:
    process = subprocess.run(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, cwd=folder
    )
    if process.returncode not in statuses or "Traceback" in process.stderr:
        sys.exit(process.stderr)


def tool(name: str) -> Path:
    return Path(sys.executable).with_name(name)
