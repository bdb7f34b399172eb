"""How `mwp predict` reads its file for our predictors. AllenNLP's own stops at a byte that is not UTF-8."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from allennlp.commands import predict
from allennlp.common.file_utils import cached_path, open_compressed
from allennlp.common.util import JsonDict
from allennlp.predictors import Predictor

from mwp_allennlp.errors import MwpError
from mwp_allennlp.predictors.line_predictor import LinePredictor


class PredictManager(predict._PredictManager):
    """Refuses a wrong file before the output is opened. Other plugins' predictors are run as AllenNLP runs them."""

    def __init__(
        self,
        predictor: Predictor,
        input_file: str,
        output_file: str | None,
        batch_size: int,
        print_to_console: bool,
        has_dataset_reader: bool,
        *others: Any,
    ) -> None:
        # A pipe can be read only once.
        reads_lines = isinstance(predictor, LinePredictor) and not has_dataset_reader and os.path.isfile(input_file)
        if reads_lines and not _may_be_jsonl(input_file, predictor):
            raise MwpError(
                f'{input_file} is not JSONL in UTF-8, with a line such as {{"text": "..."}} for each input. '
                "To read another kind of file, add --use-dataset-reader"
            )
        super().__init__(predictor, input_file, output_file, batch_size, print_to_console, has_dataset_reader, *others)

    def _get_json_data(self) -> Iterator[JsonDict]:
        if not isinstance(self._predictor, LinePredictor):
            return super()._get_json_data()
        return map(self._predictor.load_line, _lines(self._input_file))


def _lines(path: str) -> Iterator[str]:
    """A byte that is not UTF-8 is kept as a surrogate, for `load_line` to refuse."""
    if path == "-":
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
        yield from (line for line in sys.stdin if not line.isspace())
        return
    with open_compressed(cached_path(path), encoding="utf-8-sig", errors="surrogateescape") as file:
        yield from (line for line in file if not line.isspace())


def _may_be_jsonl(path: str, predictor: LinePredictor) -> bool:
    """It is empty, or some line is an object or is meant as one."""
    is_empty = True
    for line in _lines(path):
        if line.lstrip().startswith("{") or predictor.load_line(line):
            return True
        is_empty = False
    return is_empty


def run_prediction(arguments: Namespace) -> None:
    """As AllenNLP's `predict` command, with its arguments."""
    if arguments.silent and not arguments.output_file:
        raise MwpError("with --silent and no --output-file there would be no output")
    files = (arguments.input_file, arguments.output_file)
    options = (arguments.batch_size, not arguments.silent, arguments.use_dataset_reader, arguments.multitask_head)
    PredictManager(predict._get_predictor(arguments), *files, *options).run()
