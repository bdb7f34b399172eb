"""mwp report: compare two runs, or make tables and a plot from a folder of results."""

import argparse
import json
from pathlib import Path

from mwp_allennlp import terminal
from mwp_allennlp.commands.options import add_include_package, add_overwrite, picture_file
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.comparing_runs import compare_runs
from mwp_allennlp.experiments.results import RESULTS
from mwp_allennlp.experiments.tables import fill_in, make_tables
from mwp_allennlp.output_file import whole_file

_CURVES = {"with relabeling": "iterative", "without relabeling": "regularized"}
_PLOTTED_SET = "numword_linear"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "runs",
        nargs="*",
        metavar="RUN",
        help='two runs to compare, the baseline first: "bundled", a bundle, an archive, the folder of a training or a '
        "cross-validation, or a file of predictions",
    )
    parser.add_argument(
        "--data",
        action="append",
        default=[],
        metavar="FILE_OR_SET",
        help=f"the problems, with answers, to compare on; or the set to --plot (default: {_PLOTTED_SET})",
    )
    comparing = parser.add_argument_group("with two runs")
    comparing.add_argument("--by", action="extend", nargs="+", default=[], metavar="COLUMN", help="such as grade")
    comparing.add_argument("--top", action="extend", nargs="+", default=[], type=int, metavar="K", help="default: 3 5")
    comparing.add_argument("--shared", action="store_true", help="leave out the problems that only one run has")
    comparing.add_argument("--all", action="store_true", help="list every problem on which they differ")
    comparing.add_argument("--json", action="store_true", help="write the whole report as JSON")
    add_include_package(comparing)
    tables = parser.add_argument_group("with no run, tables of all results")
    tables.add_argument("--results", type=Path, metavar="FOLDER", help=f"default: {RESULTS}")
    tables.add_argument(
        "--update", type=Path, metavar="PAGE", help="put the tables in this Markdown page's marked places"
    )
    tables.add_argument(
        "--plot", type=picture_file, metavar="FILE", help="accuracy by epoch, with and without relabeling"
    )
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    if len(arguments.runs) not in (0, 2):
        raise argparse.ArgumentError(None, "name two runs, such as: mwp report bundled runs/mine --data test.jsonl")
    if arguments.runs:
        _refuse(arguments, ["results", "update", "plot"], "is for tables of all results, and takes no runs")
        _compare(arguments)
    else:
        _refuse(arguments, ["by", "top", "shared", "all", "json"], "needs two runs, named before it")
        _make_tables(arguments)
    return 0


def _refuse(arguments: argparse.Namespace, options: list[str], reason: str) -> None:
    if given := [option for option in options if getattr(arguments, option)]:
        raise argparse.ArgumentError(None, f"--{given[0]} {reason}")


def _compare(arguments: argparse.Namespace) -> None:
    if min(arguments.top, default=1) < 1:
        raise argparse.ArgumentError(None, "--top must be at least 1")
    report = compare_runs(
        arguments.runs,
        arguments.data,
        top=arguments.top,
        by=arguments.by,
        only_shared=arguments.shared,
        packages=arguments.include_package,
        progress=terminal.warn,
    )
    terminal.show(json.dumps(report.to_json()) if arguments.json else report.to_text(arguments.all))


def _make_tables(arguments: argparse.Namespace) -> None:
    results, data = arguments.results or RESULTS, (arguments.data or [_PLOTTED_SET])[-1]
    tables = make_tables(results)
    if arguments.plot:
        from mwp_allennlp.experiments.pictures import learning_curves, save

        paths = {label: results / data / f"{name}.curves.json" for label, name in _CURVES.items()}
        if missing := [_CURVES[label] for label, path in paths.items() if not path.exists()]:
            raise MwpError(f"the plot needs {' and '.join(missing)} cross-validated on {data}")
        with whole_file(arguments.plot, arguments.overwrite) as file:
            save(learning_curves(paths), file, arguments.plot)
    if arguments.update:
        page = fill_in(arguments.update.read_text(encoding="utf-8"), tables)
        with whole_file(arguments.update, overwrite=True) as file:
            file.write(page.encode())
    else:
        terminal.show("\n\n".join(tables.values()))
