"""
Measures each pair of docs/results.md's speed table in one run. Nothing else should be running.

    python benchmarks/speed SOLVER_ARCHIVE
    python benchmarks/speed --only-mwp

SOLVER_ARCHIVE is the bundled solver's, or any archive of its config. That run needs the network: it makes a plain
install of the package, and fetches allennlp-models, in a temporary folder. --only-mwp takes a few minutes and no
network: it times the `mwp` that is installed, without the pairs that need an archive or 10,000 problems.
Both need the data sets.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"  # before torch is imported; a bundle runs on one thread too

import commands
import scaling
from timing import Row


def measure(arguments: argparse.Namespace, folder: Path) -> Iterator[Row]:
    mwp = commands.this_install() if arguments.only_mwp else commands.plain_install(folder)
    solving = commands.Solving(mwp, folder, arguments.problems)
    yield solving.cold_start()
    yield from solving.large_file()
    yield from scaling.measure(folder)
    if not arguments.only_mwp:
        import parts

        yield solving.beside_predict(arguments.archive.absolute())
        yield solving.ten_times()
        yield solving.worksheet()
        yield from parts.measure(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("archive", nargs="?", type=Path, metavar="SOLVER_ARCHIVE")
    choice.add_argument("--only-mwp", action="store_true")
    parser.add_argument("--problems", type=int, default=1000, help="in the large file (default: %(default)s)")
    arguments = parser.parse_args()
    print("| Ours | Beside | Ours | Theirs | Ratio | Target |\n|---|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for row in measure(arguments, Path(folder)):
            times = f"{row.our_time:.2f} s | {row.their_time:.2f} s | {row.ratio:.2f}"
            print(f"| {row.ours} | {row.beside} | {times} | {row.verdict} |", flush=True)


if __name__ == "__main__":
    main()
