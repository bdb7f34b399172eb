"""
Runs AllenNLP's `predict` and `evaluate` so that they lose no file.

They empty an output before they read their input. Here they write to scratch files, which become the outputs when
the run has ended well.
"""

import io
import json
import os
import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from mwp_allennlp import terminal
from mwp_allennlp.commands.problem_input import no_problems
from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import is_device, whole_files

# What AllenNLP reads when the archive is a run's folder.
_MODEL_FILES = ("config.json", "meta.json", "*.th", "model.tar.gz", "vocabulary/*")
# For each output of `evaluate`: the values of --auto-names that name it, and the extension that it then gets.
_AUTO_NAMES = {"output_file": (("METRICS", "ALL"), ".outputs"), "predictions_output_file": (("PREDS", "ALL"), ".preds")}


def run_predict(arguments: Namespace) -> None:
    from mwp_allennlp.predictors.predict_manager import run_prediction

    output = arguments.output_file
    if output is None or is_device(output) or output == "/dev/stdout":
        with redirect_stdout(_Console()) as console:
            run_prediction(arguments)
        if not arguments.silent and not console.has_printed:
            raise no_problems(arguments.input_file)
        return
    with _scratch_files([output], _inputs(arguments, [arguments.input_file])) as (scratch,):
        arguments.output_file = scratch
        with redirect_stdout(_Console()):
            run_prediction(arguments)
        if not os.path.getsize(scratch):
            raise no_problems(arguments.input_file)
        with open(scratch, "rb") as lines:
            if os.path.isfile(output) and all(map(_is_error_record, lines)):
                raise MwpError(f"no problem could be read, so {output} was not written")


def run_evaluate(arguments: Namespace) -> None:
    sources = _evaluation_sources(arguments.input_file)
    outputs = {}
    for option, (automatic, extension) in _AUTO_NAMES.items():
        if (names := getattr(arguments, option)) is None:
            continue
        if arguments.auto_names in automatic:
            outputs[option] = [str(Path(source).with_suffix(extension)) for source in sources]
        else:
            outputs[option] = names.split(",")
        if len(outputs[option]) != len(sources):
            raise MwpError(f"--{option.replace('_', '-')} must name one file for each input, with commas between")
    paths = [path for names in outputs.values() for path in names if path != "/dev/stdout"]
    with _scratch_files(paths, _inputs(arguments, sources)) as scratches:
        in_place_of = dict(zip(paths, scratches))
        for option, names in outputs.items():
            setattr(arguments, option, ",".join(in_place_of.get(name, name) for name in names))
        arguments.auto_names = "NONE"
        arguments.func(arguments)


@contextmanager
def _scratch_files(outputs: Sequence[str], inputs: Sequence[str | Path]) -> Iterator[list[str]]:
    with whole_files(outputs, overwrite=True, inputs=inputs) as files, tempfile.TemporaryDirectory() as folder:
        scratches = [os.path.join(folder, str(index)) for index in range(len(outputs))]
        yield scratches
        for scratch, file in zip(scratches, files):
            with open(scratch, "rb") as written:
                shutil.copyfileobj(written, file)


def _evaluation_sources(names: str) -> list[str]:
    """As AllenNLP reads them: JSON values if they are that, or else names, with commas between."""
    try:
        return [str(source) for source in json.loads(f"[{names}]")]
    except json.JSONDecodeError:
        return names.split(",")


def _inputs(arguments: Namespace, sources: Sequence[str]) -> list[str | Path]:
    names = [arguments.archive_file, *filter(None, [arguments.weights_file]), *sources]
    paths = [os.path.expanduser(name.removeprefix("file://")) for name in names]
    return [*paths, *(file for pattern in _MODEL_FILES for file in Path(paths[0]).glob(pattern))]


def _is_error_record(line: bytes) -> bool:
    try:
        return bool(json.loads(line)["status"] == "error")
    except (ValueError, KeyError, TypeError):  # another plugin's predictor may write anything
        return False


class _Console(io.TextIOBase):
    """Stands in for standard output, to send what AllenNLP prints through `terminal`."""

    def __init__(self) -> None:
        self._stdout = sys.stdout
        self.has_printed = False

    def write(self, text: str) -> int:
        self.has_printed = True
        with redirect_stdout(self._stdout):
            terminal.show(text, end="")
        return len(text)
