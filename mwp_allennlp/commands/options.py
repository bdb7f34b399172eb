"""Options that several subcommands take."""

import argparse


def probability(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError("must be from 0 to 1")
    return value


def picture_file(name: str) -> str:
    if not name.lower().endswith((".png", ".svg", ".pdf")):
        raise argparse.ArgumentTypeError("must end in .png, .svg or .pdf")
    return name


def add_overwrite(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", "--force", action="store_true", help="replace the output file if it exists")
