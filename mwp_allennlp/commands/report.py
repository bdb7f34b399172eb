"""mwp report: make tables and a plot from finished runs."""

import argparse
from pathlib import Path

from mwp_allennlp import terminal
from mwp_allennlp.commands.options import add_overwrite, picture_file
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.results import RESULTS
from mwp_allennlp.experiments.tables import fill_in, make_tables
from mwp_allennlp.output_file import whole_file

_CURVES = {"with relabeling": "iterative", "without relabeling": "regularized"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--results", type=Path, default=RESULTS, metavar="FOLDER", help=f"default: {RESULTS}")
    parser.add_argument(
        "--update", type=Path, metavar="PAGE", help="put the tables in this Markdown page's marked places"
    )
    parser.add_argument(
        "--plot", type=picture_file, metavar="FILE", help="accuracy by epoch, with and without relabeling"
    )
    parser.add_argument("--data", default="numword_linear", metavar="NAME", help="for --plot (default: numword_linear)")
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    tables = make_tables(arguments.results)
    if arguments.plot:
        from mwp_allennlp.experiments.pictures import learning_curves, save

        paths = {label: arguments.results / arguments.data / f"{name}.curves.json" for label, name in _CURVES.items()}
        if missing := [_CURVES[label] for label, path in paths.items() if not path.exists()]:
            raise MwpError(f"the plot needs {' and '.join(missing)} cross-validated on {arguments.data}")
        with whole_file(arguments.plot, arguments.overwrite) as file:
            save(learning_curves(paths), file, arguments.plot)
    if arguments.update:
        page = fill_in(arguments.update.read_text(encoding="utf-8"), tables)
        with whole_file(arguments.update, overwrite=True) as file:
            file.write(page.encode())
    else:
        terminal.show("\n\n".join(tables.values()))
    return 0
