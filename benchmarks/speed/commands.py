"""The bundled solver's command, each time in a new process."""

import compileall
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random

from timing import Row, run, seconds, seconds_in_turn, tool

import mwp_allennlp
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.errors import MwpError
from mwp_allennlp.runtime.bundled_solver import load_solver

ROOT = Path(__file__).parents[2]
SOURCES = ("mawps", "draw1k:train", "alg514", "numword:train", "gsm8k:train")
SAMPLE = "Ana shares 96 marbles equally among 8 friends. How many does each get?"
# A child's peak memory starts at its parent's, so a small process must stand between.
WEIGH = (
    "import resource, subprocess, sys; records = subprocess.run(sys.argv[1:], capture_output=True).stdout.splitlines();"
    "print(len(records), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def plain_install(folder: Path) -> Path:
    run(sys.executable, "-m", "venv", folder / "plain")
    run(folder / "plain/bin/pip", "install", ROOT)
    return folder / "plain/bin/mwp"


def this_install() -> Path:
    compileall.compile_dir(Path(mwp_allennlp.__file__).parent, quiet=1)  # as pip does, but not for an editable install
    return tool("mwp")


class Solving:
    def __init__(self, mwp: Path, folder: Path, count: int) -> None:
        self.mwp, self.folder, self.count = mwp, folder, count
        self.texts = list(dict.fromkeys(problem.text for source in SOURCES for problem in read_problems(source)))
        Random(0).shuffle(self.texts)

    @cached_property
    def cold(self) -> float:
        return seconds(lambda: run(self.mwp, "solve", "Find three consecutive integers with a sum of 267."), 5)

    def cold_start(self) -> Row:
        # In the repository AllenNLP would load the plugin too.
        theirs = seconds(lambda: run(tool("allennlp"), "--version", folder=self.folder), 2)
        return Row("one cold `mwp solve`", "`allennlp --version`", self.cold, theirs, least=8)

    def large_file(self) -> Iterator[Row]:
        network, inputs = load_solver().network, self.encoder_inputs()
        encoder, one, two = seconds_in_turn(
            lambda: list(map(network.encode_one, inputs)),
            lambda: self.solve(self.count, "one.jsonl", "--jobs", 1),
            lambda: self.solve(self.count, "two.jsonl"),
            repeats=2,
        )
        if (self.folder / "one.jsonl").read_bytes() != (self.folder / "two.jsonl").read_bytes():
            sys.exit("`mwp solve` wrote other records on two cores than on one")
        yield Row(f"`mwp solve` on {self.count:,} problems, one core", "its encoder alone", one, encoder, least=0.65)
        yield Row("the same on two cores", "on one", two, one, least=1.7)

    def encoder_inputs(self) -> list[dict]:
        """Of the passes that solving makes: none for bare maths, and several for a problem with parts."""
        solver, inputs = load_solver(), []

        def note(stories: list) -> list[MwpError]:
            inputs.extend(map(solver.network.inputs, stories))
            return [MwpError("not attempted")] * len(stories)

        replace(solver.pipeline, attempts=note).work(self.texts[: self.count])
        return inputs

    def beside_predict(self, archive: Path) -> Row:
        def solve(count: int) -> float:
            return seconds(lambda: self.solve(count, "one.jsonl", "--jobs", 1))

        def predict(count: int) -> float:
            options = ("--batch-size", 32, "--silent", "--output-file", os.devnull)
            return seconds(lambda: run(tool("allennlp"), "predict", archive, self.file(count), *options))

        ours, theirs = (time(self.count) - time(1) for time in (solve, predict))
        return Row(f"`mwp solve` on {self.count:,}, one core, start-up aside", "`allennlp predict`", ours, theirs)

    def ten_times(self) -> Row:
        peaks = {}

        def solve_and_weigh(count: int) -> None:
            solve = [self.mwp, "solve", "--input", self.file(count), "--json", "--jobs", "1"]
            printed = subprocess.run([sys.executable, "-c", WEIGH, *solve], capture_output=True, check=True).stdout
            records, kilobytes = map(int, printed.split())
            if records != count:
                raise RuntimeError(f"`mwp solve` stopped after {records} of {count} problems")
            peaks[count] = f"{count:,} ({kilobytes // 1024} MB)"

        few, many = self.count, 10 * self.count
        times = [seconds(lambda count=count: solve_and_weigh(count)) for count in (few, many)]
        return Row(f"`mwp solve` on {peaks[few]}", f"on {peaks[many]}", *times, most=11)

    def worksheet(self) -> Row:
        def make() -> None:
            problems = self.folder / "a.jsonl"
            options = ("--topic", "dinosaurs", "--count", 20, "--force", "--output", problems)
            run(self.mwp, "generate", "--like", SAMPLE, *options)
            run(self.mwp, "worksheet", problems, "--force", "--output", self.folder / "a.pdf")

        return Row("one cold `mwp solve`", "a worksheet of 20 new problems", self.cold, seconds(make, 2))

    def solve(self, count: int, output: str, *options: object) -> None:
        files = ("--input", self.file(count), "--force", "--output", self.folder / output)
        run(self.mwp, "solve", *files, *options, statuses=(0, 1))  # a few are past a limit
        if len((self.folder / output).read_bytes().splitlines()) != count:
            sys.exit(f"`mwp solve` did not write {count:,} records")

    def file(self, count: int) -> Path:
        path = self.folder / f"{count}.jsonl"
        if not path.exists():
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in self.texts[:count]))
        return path
