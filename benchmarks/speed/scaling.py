"""Ten times the work in `mwp generate --like` and `mwp worksheet`, in a warm process: start-up would hide a growth."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path

from commands import SAMPLE
from timing import Row, seconds_in_turn

from mwp_allennlp.commands.main import main
from mwp_allennlp.runtime.process_settings import tune_process

USUAL = 20  # problems on a sheet
PUZZLE = "The sum of two numbers is 468, and their difference is 132. Find the numbers."


def measure(folder: Path) -> Iterator[Row]:
    def generate(sample: str, count: int) -> None:
        mwp("generate", "--like", sample, "--count", count, "--output", folder / f"like{count}.jsonl")

    def worksheet(extension: str, count: int) -> None:
        mwp("worksheet", folder / f"like{count}.jsonl", "--output", folder / f"sheet.{extension}")

    tune_process()
    yield ten_times("`generate --like`, in the sample's words", partial(generate, PUZZLE))
    yield ten_times("`generate --like`, by its skill", partial(generate, SAMPLE))
    yield ten_times("`worksheet` as PDF", partial(worksheet, "pdf"))
    yield ten_times("`worksheet` as Word", partial(worksheet, "docx"))


def ten_times(name: str, work: Callable[[int], None]) -> Row:
    def usual_ten_times() -> None:
        """As long as the other side, so that the least of the repeats favours neither."""
        for _ in range(10):
            work(USUAL)

    work(USUAL)
    small, large = seconds_in_turn(usual_ten_times, lambda: work(10 * USUAL), repeats=2)
    return Row(f"{name}: {USUAL} problems", str(10 * USUAL), small / 10, large, most=11)


def mwp(*arguments: object) -> None:
    with redirect_stderr(io.StringIO()) as remarks:
        status = main([*map(str, arguments), "--force"])
    if status or "passed the checks" in remarks.getvalue():  # fewer problems than were asked for
        sys.exit(remarks.getvalue())
