"""An endless mixture of real, written, synthetic and unanswerable problems."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from glob import glob
from random import Random
from typing import Optional

from allennlp.common import FromParams
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, TokenIndexer

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.overlap import HeldOut
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.dataset_readers.form_field import Target
from mwp_allennlp.dataset_readers.problem_reader import REFUSAL, Example, ProblemReader
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.derivation import Candidate, derive_candidates
from mwp_allennlp.language.form import Given
from mwp_allennlp.language.reading import Wording
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.solving.labels import name_spans
from mwp_allennlp.synthesis.augmentation import rewrite
from mwp_allennlp.synthesis.sampler import synthesize
from mwp_allennlp.synthesis.unanswerable import ask_about_something_else, non_problems, remove_given

logger = logging.getLogger(__name__)

_MOST_CANDIDATES = 4
_MOST_ACTIONS = 44


@dataclass
class PoolSource(FromParams):
    """
    `paths` are data paths or glob patterns; with none, rows are synthesised, of `kinds` if that is given.
    `weight` is the source's share of rows, and `rewrite_share` of them are reworded.
    A row is dropped if it has over `max_tokens`, or if its derivation costs over `max_cost` (about 1 for each
    constant and each unused number), which is how wrong labels show.
    With `open_questions`, an answer that lists every unknown does not teach that every unknown is asked for.
    """

    weight: float
    paths: Optional[list[str]] = None
    kinds: Optional[list[str]] = None
    max_tokens: int = 90
    max_cost: float = 100.0
    rewrite_share: float = 0.7
    open_questions: bool = False


@dataclass(frozen=True)
class _Row:
    tokenized: TokenizedText
    candidates: list[Candidate]  # none if the text is unanswerable
    ended: bool


@DatasetReader.register("mwp_pool")
class PoolReader(ProblemReader):
    """
    Never ends, so the data loader needs `batches_per_epoch` and `max_instances_in_memory`; the data path is only
    a seed. No row is drawn that has the masked text of a problem in `held_out`. `refusal_share` of the rows are
    made unanswerable, and teach the model to write no form.
    """

    def __init__(
        self,
        sources: list[PoolSource],
        held_out: list[str],
        refusal_share: float = 0.05,
        token_indexers: Optional[dict[str, TokenIndexer]] = None,
    ) -> None:
        super().__init__(token_indexers)
        self._sources = sources
        self._held_out = held_out
        self._refusal_share = refusal_share

    def _read(self, file_path: str) -> Iterator[Instance]:
        random = Random(str(file_path))
        held_out = HeldOut(problem for path in self._held_out for problem in read_problems(path))
        streams = [_rows(source, held_out, Random(random.random())) for source in self._sources]
        weights = [source.weight for source in self._sources]
        while True:
            source, stream = random.choices(list(zip(self._sources, streams)), weights)[0]
            row = next(stream)
            if random.random() < source.rewrite_share:
                row = _reworded(row, random)
            if not row.candidates:
                yield self.instance(Example(Problem(row.tokenized.text, answerable=False), row.tokenized), [REFUSAL])
            elif random.random() < self._refusal_share and (text := _unanswerable(row, random)):
                yield self.instance(Example(Problem(text, answerable=False), tokenize(text)), [REFUSAL])
            else:
                targets = [Target.of(c.form, name_spans(c.names, row.tokenized), row.ended) for c in row.candidates]
                yield self.instance(Example(Problem(row.tokenized.text), row.tokenized), targets)


def _rows(source: PoolSource, held_out: HeldOut, random: Random) -> Iterator[_Row]:
    """Each pass is in a new order. Rows are derived during the first, so that training starts at once."""
    if not source.paths:
        while True:
            drawn = synthesize(1000, random.getrandbits(32), source.kinds)
            yield from filter(None, (_row(p, source) for p in drawn if p not in held_out))
    paths = [path for pattern in source.paths for path in sorted(glob(pattern)) or [pattern]]
    problems = [p for path in paths for p in read_problems(path) if p not in held_out]
    random.shuffle(problems)
    rows = []
    for row in filter(None, (_row(problem, source) for problem in problems)):
        rows.append(row)
        yield row
    logger.info("%s: %d of %d rows are used", ", ".join(source.paths), len(rows), len(problems))
    if not rows:
        raise ConfigurationError(f"no row of {', '.join(source.paths)} gives a form")
    while True:
        yield from random.sample(rows, len(rows))


def _row(problem: Problem, source: PoolSource) -> _Row | None:
    try:
        tokenized = tokenize(problem.text)
        if len(tokenized.tokens) > source.max_tokens:
            return None
        if not problem.answerable:
            return _Row(tokenized, [], ended=True)
        candidates = derive_candidates(problem, tokenized, STANDARD)[:_MOST_CANDIDATES]
    except MwpError:
        return None
    candidates = [c for c in candidates if c.cost <= source.max_cost and len(list(c.form.nodes())) <= _MOST_ACTIONS]
    if not candidates:
        return None
    lists_unknowns = (
        ";" in (problem.answer or "") and candidates[0].form.statements[-1].signature is not STANDARD.question
    )
    return _Row(tokenized, candidates, ended=not (source.open_questions and lists_unknowns))


def _reworded(row: _Row, random: Random) -> _Row:
    new = rewrite(row.tokenized.text, random, keep=[name for c in row.candidates[:1] for _, name in c.names])
    candidates = [
        replace(
            c,
            form=c.form.with_leaves(lambda n: Given(new.quantity_map[n.index], n.value) if isinstance(n, Given) else n),
        )
        for c in row.candidates
    ]
    return _Row(tokenize(new.text), candidates, row.ended)


def _unanswerable(row: _Row, random: Random) -> str | None:
    text, chance = row.tokenized.text, random.random()
    if chance < 0.15:
        return non_problems(1, random.getrandbits(32))[0]
    if chance < 0.45:
        return ask_about_something_else(text, random)
    wording = Wording(text, row.tokenized.quantities)
    needed = [
        given.index
        for given in row.candidates[0].form.givens
        if len(wording.givens.get(given.value, ())) == 1 and given.value not in wording.counts
    ]
    return remove_given(text, random.choice(needed), random) if needed else None
