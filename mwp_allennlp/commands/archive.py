"""mwp archive: turn a solver's bundle into an archive."""

import argparse

from mwp_allennlp.commands.options import add_archive_output
from mwp_allennlp.output_file import check_output, whole_file
from mwp_allennlp.runtime.bundle import read_bundle
from mwp_allennlp.runtime.bundled_solver import DEFAULT_SOLVER
from mwp_allennlp.terminal import warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", nargs="?", default=DEFAULT_SOLVER, metavar="BUNDLE", help="default: the package's")
    add_archive_output(parser)


def run(arguments: argparse.Namespace) -> int:
    check_output(arguments.output, arguments.overwrite, [arguments.bundle])
    bundle = read_bundle(arguments.bundle, "solver")
    from mwp_allennlp.export.archive import write_archive

    with whole_file(arguments.output, arguments.overwrite, [arguments.bundle]) as file:
        write_archive(bundle, file)
    warn(f"wrote {arguments.output}")
    return 0
