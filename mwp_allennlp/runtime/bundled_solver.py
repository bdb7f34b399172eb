"""Solves problems with a bundle."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.grammar import Grammar, NoGrammar
from mwp_allennlp.language.names import language_named
from mwp_allennlp.limits import ROWS_IN_A_BATCH, ROWS_READ_AHEAD
from mwp_allennlp.runtime.bundle import DEFAULT_SOLVER, Bundle, cached_loader
from mwp_allennlp.runtime.solver_network import SolverNetwork
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.search import SearchSettings
from mwp_allennlp.solving.solution import Solution
from mwp_allennlp.solving.solver import Solver

Input = str | Mapping[str, Any] | SkippedRow


class BundledSolver:
    def __init__(self, bundle: Bundle) -> None:
        try:
            settings = bundle.settings
            search = SearchSettings(**settings["search"])
            self.language = language_named(settings["language"])
            grammar = (Grammar if search.constrained else NoGrammar)(self.language, settings["actions"])
            calibration = Calibration(**settings["calibration"])
            self.network = SolverNetwork(bundle)
            by_execution = settings["choose_by_execution"]
            self.solver = Solver(self.network.decode, grammar, search, by_execution, calibration, self.network.verifier)
            self.pipeline = Pipeline(self.attempt, self.language.reads_units, calibration)
        except (KeyError, TypeError) as error:
            raise MwpError(f"the bundle's settings are not a solver's: {error}") from error

    def solve_all(self, inputs: Iterable[Input], min_confidence: float | None = None) -> Iterator[Solution]:
        """One record for each text or `{"id": ..., "text": ...}`, in order, in flat memory."""
        if min_confidence is not None and not 0 <= min_confidence <= 1:
            raise MwpError("min_confidence must be from 0 to 1")
        pending = iter(inputs)
        while chunk := list(islice(pending, ROWS_READ_AHEAD)):
            records = [row if isinstance(row, Mapping | SkippedRow) else {"text": row} for row in chunk]
            yield from self.pipeline.solve(records, self.solver.threshold(min_confidence))

    def attempt(self, texts: Sequence[TokenizedText]) -> list[Attempt | MwpError]:
        results: dict[int, Attempt | MwpError] = {}
        ready = []
        for index, tokenized in enumerate(texts):
            try:
                ready.append((index, tokenized, self.network.inputs(tokenized)))
            except MwpError as error:
                results[index] = error
        ready.sort(key=lambda item: len(item[1].tokens))
        # A row may hold several stories, and a few left over would cost a search of their own.
        searches = max(1, round(len(ready) / ROWS_IN_A_BATCH))
        size = max(1, math.ceil(len(ready) / searches))
        for start in range(0, len(ready), size):
            indices, batch, inputs = zip(*ready[start : start + size])
            results.update(zip(indices, self.solver.attempt(self.network.encode(inputs), batch)))
        return [results[index] for index in range(len(texts))]


_load = cached_loader("solver", BundledSolver)


def load_solver(path: str | Path | None = None) -> BundledSolver:
    """The bundle at `path`, or the one in the package."""
    return _load(DEFAULT_SOLVER if path is None else path)
