"""
Measures `mwp serve`, which it starts on loopback: its speed beside one cold `mwp solve`, and several clients at once.
Nothing else should be running.

    python benchmarks/serving.py [--seconds 60] [--clients 8] [--repeats 5]
"""

import argparse
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psutil
import requests

MWP = [sys.executable, "-m", "mwp_allennlp"]
TEXT = "Ana has {} shells and gives 13 to her brother. How many shells does she have left?"
_TIMEOUT = 90  # seconds, of a request


def post(address: str, route: str, fields: dict[str, Any]) -> Any:
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        response = session.post(f"{address}api/{route}", json=fields, timeout=_TIMEOUT)
    response.raise_for_status()
    return response.json()


def solve(address: str, seed: int) -> Any:
    return post(address, "solve", {"text": TEXT.format(40 + seed)})


def check(address: str, seed: int) -> Any:
    return post(address, "check", {"rows": [{"text": TEXT.format(40 + seed), "answer": "27"}]})


def preview(address: str, seed: int) -> Any:
    """All that the page asks for between a press of Make sheet and a sheet of 20 problems."""
    problems = post(address, "by-skill", {"grade": 5, "count": 20, "seed": seed})["problems"]
    return post(address, "preview", {"problems": [{"records": records} for records in problems]})


def median_seconds(work: Callable[[int], object], repeats: int) -> float:
    times = []
    for seed in range(repeats):
        start = time.perf_counter()
        work(seed)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure_speed(address: str, repeats: int) -> bool:
    def solve_cold(seed: int) -> None:
        subprocess.run([*MWP, "solve", TEXT.format(40 + seed)], check=True, capture_output=True, timeout=_TIMEOUT)

    cold = median_seconds(solve_cold, repeats)
    print(f"| one cold `mwp solve` | {cold:.2f} s | |")
    shares = []
    for name, work in (("one solved problem", solve), ("20 problems, written and previewed", preview)):
        seconds = median_seconds(lambda seed, work=work: work(address, seed), repeats)
        shares.append(seconds / cold)
        print(f"| {name} | {seconds:.2f} s, {shares[-1]:.0%} of that | at most 50% |")
    return max(shares) <= 0.5


def measure_clients(address: str, server: psutil.Process, clients: int, seconds: float) -> bool:
    """A second copy of the model would add at least its bundle's size to the server's memory."""
    from mwp_allennlp.runtime.bundled_solver import DEFAULT_SOLVER

    jobs = [(work, seed) for seed in range(2) for work in (solve, preview, check)]
    alone = [work(address, seed) for work, seed in jobs]
    memory, end = [server.memory_info().rss], time.monotonic() + seconds

    def client(first: int) -> list[str]:
        outcomes: list[str] = []
        while time.monotonic() < end:
            place = (first + len(outcomes)) % len(jobs)
            work, seed = jobs[place]
            try:
                outcomes.append("same" if work(address, seed) == alone[place] else "other")
            except requests.RequestException:
                outcomes.append("error")
            memory.append(server.memory_info().rss)
        return outcomes

    with ThreadPoolExecutor(clients) as pool:
        outcomes = [outcome for some in pool.map(client, range(clients)) for outcome in some]
    growth, model, children = max(memory) - memory[0], DEFAULT_SOLVER.stat().st_size, len(server.children())
    print(f"| {clients} clients for {seconds:g} s: errors | {outcomes.count('error')} of {len(outcomes)} | 0 |")
    print(f"| answers other than when alone | {outcomes.count('other')} | 0 |")
    grown = f"{growth / 1e6:.0f} MB over {memory[0] / 1e6:.0f} MB, in {1 + children} process"
    print(f"| growth in memory | {grown} | under the model's {model / 1e6:.0f} MB |")
    return set(outcomes) == {"same"} and growth < model and not children


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    with subprocess.Popen([*MWP, "serve", "--no-browser", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (printed := re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())):
                sys.exit("the server did not start")
            print("| Measured | Result | Goal |\n|---|--:|--:|")
            is_quick = measure_speed(printed[0], arguments.repeats)
            is_steady = measure_clients(printed[0], psutil.Process(server.pid), arguments.clients, arguments.seconds)
        finally:
            server.terminate()
    return 0 if is_quick and is_steady else 1


if __name__ == "__main__":
    sys.exit(main())
