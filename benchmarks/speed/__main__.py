"""
Measures each pair of docs/results.md's speed table in one run. Nothing else should be running.

    python benchmarks/speed SOLVER_ARCHIVE

SOLVER_ARCHIVE is the bundled solver's, or any archive of its config. This needs the data sets, and the network: it
makes a plain install of the package, and fetches allennlp-models, in a temporary folder.
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"  # before torch is imported; a bundle runs on one thread too

import commands
import parts


def main() -> None:
    print("| Ours | Beside | Ours | Theirs | Ratio |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for rows in (commands.measure(Path(sys.argv[1]), Path(folder)), parts.measure(Path(folder))):
            for ours, beside, our_time, their_time in rows:
                print(
                    f"| {ours} | {beside} | {our_time:.2f} s | {their_time:.2f} s | {their_time / our_time:.2f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
