"""mwp cross-validate: train and test a solver's config on each fold of a data set."""

import argparse
import json
import os
import sys
from functools import partial
from pathlib import Path

from mwp_allennlp.commands.options import add_overwrite
from mwp_allennlp.experiments.cross_validation import CrossValidation, folds_of, load_config
from mwp_allennlp.experiments.results import RESULTS, read_result
from mwp_allennlp.output_file import check_output, whole_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", type=Path, metavar="CONFIG", help="a solver's Jsonnet config")
    parser.add_argument("--data", metavar="NAME", help="a data set (default: the config's)")
    parser.add_argument("--grouped", action="store_true", help="keep problems with the same masked text in one fold")
    parser.add_argument("--folds", nargs="+", type=int, metavar="N", help="only these (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N", help="default: one for each core")
    parser.add_argument("--changes", default="{}", metavar="JSONNET", help='added to the config: "{dim:: 200}"')
    parser.add_argument(
        "--models-from", type=Path, metavar="CONFIG", help="train that config, or reuse its run, and test its weights"
    )
    parser.add_argument("--name", help="of the run and its results (default: the config's)")
    parser.add_argument("--runs", type=Path, default=Path("runs"), metavar="FOLDER", help="default: runs")
    parser.add_argument("--results", type=Path, default=RESULTS, metavar="FOLDER", help=f"default: {RESULTS}")
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.jobs < 1:
        raise argparse.ArgumentError(None, "--jobs must be at least 1")
    data = arguments.data or str(load_config(arguments.config, arguments.changes, "data"))
    data += "_grouped" if arguments.grouped else ""
    name, all_folds = arguments.name or arguments.config.stem, folds_of(data)
    folds = sorted(set(arguments.folds or all_folds))
    output = arguments.results / data / f"{name}.jsonl"
    output.parent.mkdir(parents=True, exist_ok=True)
    check_output(output, arguments.overwrite)

    runs, cache, trained = arguments.runs / data, arguments.runs / "cache", None
    if other := arguments.models_from:
        if other.stem == name:
            raise argparse.ArgumentError(None, f'--models-from names a run "{name}" too; give this one another --name')
        trained = CrossValidation(other, data, runs / other.stem, cache=cache)
    validation = CrossValidation(arguments.config, data, runs / name, arguments.changes, cache, trained)
    validation.run(folds, arguments.jobs, partial(print, file=sys.stderr))
    if not trained:
        with whole_file(output.with_suffix(".curves.json"), overwrite=True) as file:
            file.write(json.dumps(validation.curves(folds)).encode() + b"\n")
    with whole_file(output, arguments.overwrite) as file:
        file.write(validation.predictions(folds).encode())
    print(f"{data}/{name}: {read_result(output)}")
    return 0
