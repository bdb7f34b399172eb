"""One source of a training mixture, as an endless stream of rows with their forms."""

import logging
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from glob import glob
from random import Random
from typing import Optional

from allennlp.common import FromParams
from allennlp.common.checks import ConfigurationError

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.overlap import HeldOut
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.dataset_readers.relabeling import found_label
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import PI
from mwp_allennlp.language.derivation import Candidate, derive_candidates
from mwp_allennlp.language.form import Given, Node
from mwp_allennlp.language.language import Language
from mwp_allennlp.runtime.bundled_solver import load_solver
from mwp_allennlp.scenarios.training_rows import training_rows
from mwp_allennlp.solving.instructions import split_instructions
from mwp_allennlp.synthesis.sampler import synthesize

logger = logging.getLogger(__name__)

_MOST_CANDIDATES = 4
_MOST_ACTIONS = 44
_DRAWN_AT_A_TIME = 1000


def is_held_out(story: Problem) -> bool:
    """A tenth of the structures are never trained on, to show whether a model learns more than our wording."""
    return zlib.crc32(str(story.kind).encode()) % 10 == 0


@dataclass(frozen=True)
class PoolRow:
    tokenized: TokenizedText
    candidates: list[Candidate]  # none if the text is unanswerable
    ended: bool

    def for_text(self, tokenized: TokenizedText, places: Mapping[int, int], missing: Node | None = None) -> "PoolRow":
        """The same forms for another text. `places` maps each given's index; one that it lacks becomes `missing`."""

        def moved(leaf: Node) -> Node:
            if not isinstance(leaf, Given):
                return leaf
            return missing if missing and leaf.index not in places else replace(leaf, index=places[leaf.index])

        return PoolRow(tokenized, [replace(c, form=c.form.with_leaves(moved)) for c in self.candidates], self.ended)


@dataclass
class PoolSource(FromParams):
    """
    `paths` are data paths or glob patterns; with none, rows are synthesised, of `kinds` if that is given,
    or are the teachers' stories if `skills` is true.
    `weight` is the source's share of rows, and `rewrite_share` of them are reworded.
    A row is dropped if it has over `max_tokens`, or if its derivation costs over `max_cost` (about 1 for each
    constant and each unused number), which is how wrong labels show.
    With `open_questions`, an answer that lists every unknown does not teach that every unknown is asked for.
    `relabel_with` is a solver's bundle. If a form in its beam gives a row's answer, the likeliest such form
    is the label. That labels rows that have only an answer, and replaces contrived labels.
    """

    weight: float
    paths: Optional[list[str]] = None
    kinds: Optional[list[str]] = None
    skills: bool = False
    max_tokens: int = 90
    max_cost: float = 100.0
    rewrite_share: float = 0.7
    open_questions: bool = False
    relabel_with: Optional[str] = None

    def __post_init__(self) -> None:
        self._labeler = load_solver(self.relabel_with) if self.relabel_with else None

    def rows(self, language: Language, held_out: HeldOut, random: Random, shard: slice) -> Iterator[PoolRow]:
        """
        Each pass is in a new order. Rows are derived during the first, so that training starts at once.
        `shard` is the part of the files' rows that this process takes.
        """
        if self._labeler and self._labeler.language is not language:
            raise ConfigurationError(f"{self.relabel_with} writes forms of another language than the reader's")
        if not self.paths:
            while True:
                drawn = self._synthetic(language, random.getrandbits(32))
                yield from filter(None, (self._row(problem, language) for problem in drawn if problem not in held_out))
        paths = [path for pattern in self.paths for path in sorted(glob(pattern)) or [pattern]]
        problems = [problem for path in paths for problem in read_problems(path)][shard]
        random.shuffle(problems)
        rows = []
        for row in filter(None, (self._row(problem, language) for problem in problems if problem not in held_out)):
            rows.append(row)
            yield row
        logger.info("%s: %d of %d rows are used", ", ".join(self.paths), len(rows), len(problems))
        if not rows:
            raise ConfigurationError(f"no row of {', '.join(self.paths)} gives a form")
        while True:
            yield from random.sample(rows, len(rows))

    def _synthetic(self, language: Language, seed: int) -> Iterator[Problem]:
        """A scenario's rare fault is logged, since it is no reason to lose a long run. One at the first row is."""
        count = 0
        if self.skills:
            drawn: Iterator[Problem] = (row for row in training_rows(_DRAWN_AT_A_TIME, seed) if not is_held_out(row))
        else:
            drawn = synthesize(_DRAWN_AT_A_TIME, seed, self.kinds, language)
        try:
            for problem in drawn:
                count += 1
                yield problem
        except MwpError as error:
            if not count:
                raise
            logger.error("%s", error)

    def _row(self, problem: Problem, language: Language) -> PoolRow | None:
        try:
            tokenized = tokenize(problem.text, language.reads_units)
            if len(tokenized.tokens) > self.max_tokens:
                return None
            if not problem.answerable:
                return PoolRow(tokenized, [], ended=True)
            label = found_label(self._labeler, problem, tokenized) if self._labeler else None
            candidates = [Candidate(label)] if label else derive_candidates(problem, tokenized, language)
        except MwpError:
            return None
        candidates = candidates[:_MOST_CANDIDATES]
        candidates = [c for c in candidates if c.cost <= self.max_cost and len(list(c.form.nodes())) <= _MOST_ACTIONS]
        if not candidates:
            return None
        asks = candidates[0].form.statements[-1].signature is language.question
        lists_unknowns = ";" in (problem.answer or "") and not asks
        row = PoolRow(tokenized, candidates, ended=not (self.open_questions and lists_unknowns))
        return _with_pi_as_a_constant(row, language)


def _with_pi_as_a_constant(row: PoolRow, language: Language) -> PoolRow | None:
    """The solver takes "Use 3.14 for π" off a text before its network reads it, so the network must write π itself."""
    text = row.tokenized.text
    if not language.reads_units or not re.search(r"π|\bpi\b", text, re.IGNORECASE):
        return row
    story, instructions = split_instructions(text)
    if instructions.pi is None:
        return row
    tokenized = tokenize(story, language.reads_units)
    kept = [index for index, quantity in enumerate(row.tokenized.quantities) if quantity.value != instructions.pi]
    if [row.tokenized.quantities[index].value for index in kept] != [q.value for q in tokenized.quantities]:
        return None
    return row.for_text(tokenized, {index: place for place, index in enumerate(kept)}, missing=PI())
