"""Options that several subcommands take."""

import argparse

from mwp_allennlp.limits import MAX_JOBS


def probability(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError("must be from 0 to 1")
    return value


def job_count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MAX_JOBS:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MAX_JOBS}")
    return int(text)


def picture_file(name: str) -> str:
    if not name.lower().endswith((".png", ".svg", ".pdf")):
        raise argparse.ArgumentTypeError("must end in .png, .svg or .pdf")
    return name


def archive_file(name: str) -> str:
    if not name.lower().endswith((".tar.gz", ".tgz")):
        raise argparse.ArgumentTypeError("must end in .tar.gz")
    return name


def add_archive_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output", type=archive_file, metavar="FILE", default="model.tar.gz", help="default: %(default)s"
    )
    add_overwrite(parser)


def add_overwrite(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", "--force", action="store_true", help="replace the output file if it exists")


def add_include_package(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--include-package", action="append", default=[], metavar="PACKAGE", help="import a plugin, as allennlp does"
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=job_count, metavar="N", help="processes that share a large file (default: 2)")


def add_results(parser: argparse.ArgumentParser) -> None:
    """The options that `ResultOutput` takes."""
    parser.add_argument("--json", action="store_true", help="write one JSON line for each problem")
    parser.add_argument("--output", metavar="FILE", help="write there, as .txt, .csv, .xlsx, .jsonl or .json")
    add_overwrite(parser)


def split_topics(words: list[str]) -> tuple[list[str], str | None]:
    """The topic words, and any equations among them: --topic takes every argument that follows it."""
    equations = ", ".join(word for word in words if "=" in word)
    return [word for word in words if "=" not in word], equations or None
