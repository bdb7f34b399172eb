"""mwp cross-validate: train and test a solver's config on each fold of a data set, or of the user's files."""

import argparse
import json
import os
from pathlib import Path

from mwp_allennlp.commands.options import add_include_package, add_overwrite
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.cross_validation import CrossValidation, load_config
from mwp_allennlp.experiments.folded_data import FoldedData, fold_files, sources_in
from mwp_allennlp.experiments.results import RESULTS, read_result
from mwp_allennlp.output_file import check_output, whole_file
from mwp_allennlp.terminal import show, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", type=Path, metavar="CONFIG", help="a solver's Jsonnet config")
    parser.add_argument("--data", metavar="NAME_OR_FILE", help="a data set or a file (default: the config's)")
    parser.add_argument("--grouped", action="store_true", help="keep problems with the same masked text in one fold")
    parser.add_argument("--folds", nargs="+", type=int, metavar="N", help="only these (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N", help="default: one for each core")
    parser.add_argument("--changes", default="{}", metavar="JSONNET", help='added to the config: "{dim:: 200}"')
    parser.add_argument(
        "--models-from", type=Path, metavar="CONFIG", help="train that config, or reuse its run, and test its weights"
    )
    parser.add_argument("--name", help="of the run and its results (default: the config's)")
    parser.add_argument("--runs", type=Path, default=Path("runs"), metavar="FOLDER", help="default: runs")
    parser.add_argument("--results", type=Path, metavar="FOLDER", help=f"default: {RESULTS.name}, inside --runs")
    add_include_package(parser)
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.jobs < 1:
        raise argparse.ArgumentError(None, "--jobs must be at least 1")
    data, name = _data(arguments), arguments.name or arguments.config.stem
    folds = sorted(set(arguments.folds or data.folds))
    if missing := [fold for fold in folds if fold not in data.folds]:
        raise MwpError(f"{data.name} has no fold {missing[0]}; it has only: {', '.join(map(str, data.folds))}")
    output = (arguments.results or arguments.runs / RESULTS.name) / data.name / f"{name}.jsonl"
    output.parent.mkdir(parents=True, exist_ok=True)
    check_output(output, arguments.overwrite)

    runs, cache, trained = arguments.runs / data.name, arguments.runs / "cache", None
    packages = arguments.include_package
    if other := arguments.models_from:
        if other.stem == name:
            raise argparse.ArgumentError(None, f'--models-from names a run "{name}" too; give this one another --name')
        trained = CrossValidation(other, data, runs / other.stem, cache=cache, packages=packages)
    validation = CrossValidation(arguments.config, data, runs / name, arguments.changes, cache, trained, packages)
    validation.run(folds, arguments.jobs, warn)
    if not trained:
        with whole_file(output.with_suffix(".curves.json"), overwrite=True) as file:
            file.write(json.dumps(validation.curves(folds)).encode() + b"\n")
    with whole_file(output, arguments.overwrite) as file:
        file.write(validation.predictions(folds).encode())
    warn(f"wrote {output}")
    show(f"{data.name}/{name}: {read_result(output)}")
    return 0


def _data(arguments: argparse.Namespace) -> FoldedData:
    config = load_config(arguments.config, arguments.changes)
    sources = [arguments.data] if arguments.data else sources_in(config)
    if not Path(sources[0]).suffix:
        name = sources[0]
        return FoldedData(name.removesuffix("_grouped") + "_grouped" if arguments.grouped else name)
    return fold_files(sources, config.get("dataset_reader", {}).get("format"), arguments.grouped, arguments.runs, warn)
