"""mwp average: average the weights of solvers' archives."""

import argparse

from mwp_allennlp.commands.options import add_archive_output, add_include_package
from mwp_allennlp.output_file import check_output, whole_file
from mwp_allennlp.terminal import warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("start", metavar="ARCHIVE", help="a solver's model.tar.gz")
    parser.add_argument("tuned", nargs="+", metavar="TUNED", help="an archive that was trained on from it")
    add_archive_output(parser)
    add_include_package(parser)


def run(arguments: argparse.Namespace) -> int:
    inputs = [arguments.start, *arguments.tuned]
    check_output(arguments.output, arguments.overwrite, inputs)
    from mwp_allennlp.experiments.plugins import load_plugins
    from mwp_allennlp.export.averaging import write_average

    load_plugins(arguments.include_package)
    with whole_file(arguments.output, arguments.overwrite, inputs) as file:
        write_average(inputs, file)
    warn(f"wrote {arguments.output}")
    return 0
