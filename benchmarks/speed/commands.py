"""The bundled solver's command, in a plain install."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from timing import Row, run, seconds, tool

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.runtime.bundled_solver import load_solver

ROOT = Path(__file__).parents[2]
SOURCES = ("svamp", "mawps", "draw1k", "alg514", "numword", "gsm8k:train")
# A child's peak memory starts at its parent's, so a small process must stand between.
WEIGH = (
    "import resource, subprocess, sys; records = subprocess.run(sys.argv[1:], capture_output=True).stdout.splitlines();"
    "print(len(records), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def measure(archive: Path, folder: Path) -> Iterator[Row]:
    run(sys.executable, "-m", "venv", folder / "plain")
    run(folder / "plain/bin/pip", "install", ROOT)
    mwp = folder / "plain/bin/mwp"
    texts = list(dict.fromkeys(problem.text for source in SOURCES for problem in read_problems(source)))
    Random(0).shuffle(texts)
    files = {count: folder / f"{count}.jsonl" for count in (1, 1000, 10_000)}
    for count, path in files.items():
        path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts[:count]))

    cold = seconds(lambda: run(mwp, "solve", "Find three consecutive integers with a sum of 267."), 3)
    yield "one cold `mwp solve`", "`allennlp --version`", cold, seconds(lambda: run(tool("allennlp"), "--version"), 3)

    def solve(count: int) -> None:
        run(mwp, "solve", "--input", files[count], "--json", statuses=(0, 1))  # a few are past a limit

    start_up, thousand = seconds(lambda: solve(1), 3), seconds(lambda: solve(1000), 2)
    network = load_solver().network
    inputs = [network.inputs(tokenize(text)) for text in texts[:1000]]
    encoder = seconds(lambda: list(map(network.encode_one, inputs)), 2)
    yield "`mwp solve` on 1,000 problems", "its encoder alone", thousand, encoder

    def predict(count: int) -> None:
        run(
            tool("allennlp"),
            "predict",
            archive,
            files[count],
            "--batch-size",
            32,
            "--silent",
            "--output-file",
            os.devnull,
        )

    theirs = seconds(lambda: predict(1000)) - seconds(lambda: predict(1))
    yield "the same, start-up aside", "`allennlp predict`", thousand - start_up, theirs

    peaks = {}

    def solve_and_weigh(count: int) -> None:
        command = [sys.executable, "-c", WEIGH, mwp, "solve", "--input", files[count], "--json"]
        records, kilobytes = map(int, subprocess.run(command, capture_output=True, check=True).stdout.split())
        if records != count:
            raise RuntimeError(f"`mwp solve` stopped after {records} of {count} problems")
        peaks[count] = kilobytes // 1024

    small, large = (seconds(lambda count=count: solve_and_weigh(count)) for count in (1000, 10_000))
    yield f"`mwp solve` on 1,000 ({peaks[1000]} MB)", f"on 10,000 ({peaks[10_000]} MB)", small, large

    def worksheet() -> None:
        sample = "Mia buys 4 notebooks at $3 each and a pen for $2. How much does she spend?"
        run(
            mwp,
            "generate",
            "--like",
            sample,
            "--topic",
            "dinosaurs",
            "--count",
            20,
            "--force",
            "--output",
            folder / "a.jsonl",
        )
        run(mwp, "worksheet", folder / "a.jsonl", "--force", "--output", folder / "a.pdf")

    yield "one cold `mwp solve`", "a worksheet of 20 new problems", cold, seconds(worksheet, 2)
