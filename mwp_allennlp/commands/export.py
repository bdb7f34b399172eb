"""mwp export: turn an archive into a bundle."""

import argparse

from mwp_allennlp.commands.options import add_include_package, add_overwrite, probability
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.output_file import check_output, whole_file
from mwp_allennlp.terminal import warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", metavar="ARCHIVE", help="a model.tar.gz from `allennlp train`")
    parser.add_argument("--output", metavar="FILE", help="default: solver.mwp or generator.mwp")
    held_out = parser.add_mutually_exclusive_group()
    held_out.add_argument(
        "--held-out",
        nargs="+",
        metavar="SOURCE",
        help="labelled problems that training did not see, for trying int8 and fitting the confidence "
        "(default: the archive's validation data)",
    )
    held_out.add_argument(
        "--plain", action="store_true", help="keep float32, and the archive's uncalibrated confidence"
    )
    parser.add_argument(
        "--precision",
        type=probability,
        default=0.93,
        metavar="P",
        help="the share of held-out answers that must be right at the default threshold (default: 0.93)",
    )
    add_include_package(parser)
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    inputs = [arguments.archive, *(arguments.held_out or ())]
    if arguments.output:
        check_output(arguments.output, arguments.overwrite, inputs)
    from mwp_allennlp.experiments.plugins import load_plugins
    from mwp_allennlp.export.archive_file import open_archive
    from mwp_allennlp.export.bundling import float_bundle, tuned_bundle

    load_plugins(arguments.include_package)
    archive = open_archive(arguments.archive)
    bundle = float_bundle(archive)
    output = arguments.output or f"{bundle.kind}.mwp"
    check_output(output, arguments.overwrite, inputs)
    if bundle.kind == "solver" and not arguments.plain:
        sources = arguments.held_out or [archive.config.get("validation_data_path", None)]
        if sources == [None]:
            raise argparse.ArgumentError(None, "the archive names no validation data; pass --held-out or --plain")
        problems = [problem for source in sources for problem in read_problems(source)]
        bundle = tuned_bundle(bundle, problems, arguments.precision, warn)
    with whole_file(output, arguments.overwrite, inputs) as file:
        bundle.write(file)
    warn(f"wrote {output}")
    return 0
