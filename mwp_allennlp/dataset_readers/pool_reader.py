"""An endless mixture of real, written, synthetic and unanswerable problems."""

from collections.abc import Iterator
from random import Random
from typing import Optional

from allennlp.data import DatasetReader, Instance, TokenIndexer

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.overlap import HeldOut
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.dataset_readers.form_field import Target
from mwp_allennlp.dataset_readers.pool_source import PoolRow, PoolSource
from mwp_allennlp.dataset_readers.problem_reader import REFUSAL, Example, ProblemReader
from mwp_allennlp.dataset_readers.restated_rows import in_common_units
from mwp_allennlp.language.reading import ProblemWording
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.solving.labels import name_spans
from mwp_allennlp.synthesis.augmentation import rewrite
from mwp_allennlp.synthesis.unanswerable import ask_about_something_else, non_problems, remove_given


@DatasetReader.register("mwp_pool")
class PoolReader(ProblemReader):
    """
    Never ends, so the data loader needs `batches_per_epoch` and `max_instances_in_memory`; the data path is only
    a seed. No row is drawn that is a near copy of a problem in `held_out`. `refusal_share` of the rows are
    made unanswerable, and teach the model to write no form. With `common_units`, a row is put in those as `mwp solve`
    would put it.
    """

    def __init__(
        self,
        sources: list[PoolSource],
        held_out: list[str],
        refusal_share: float = 0.05,
        token_indexers: Optional[dict[str, TokenIndexer]] = None,
        language: str = "standard",
        common_units: bool = False,
    ) -> None:
        super().__init__(token_indexers, language)
        self.manual_distributed_sharding = True  # or each process would derive the others' rows too
        self._sources = sources
        self._held_out = held_out
        self._refusal_share = refusal_share
        self._common_units = common_units and self.language.reads_units

    def _read(self, file_path: str) -> Iterator[Instance]:
        process = self.get_distributed_info()
        random = Random(f"{file_path}:{process.global_rank}" if process else str(file_path))
        shard = slice(process.global_rank, None, process.world_size) if process else slice(None)
        held_out = HeldOut(problem for path in self._held_out for problem in read_problems(path))
        streams = [source.rows(self.language, held_out, Random(random.random()), shard) for source in self._sources]
        weights = [source.weight for source in self._sources]
        while True:
            source, stream = random.choices(list(zip(self._sources, streams)), weights)[0]
            row = next(stream)
            if random.random() < source.rewrite_share:
                row = self._reworded(row, random)
            if row.candidates and random.random() < self._refusal_share and (text := _unanswerable(row, random)):
                row = PoolRow(tokenize(text, self.language.reads_units), [], ended=True)
            if self._common_units:
                row = in_common_units(row)
            targets = [Target.of(c.form, name_spans(c.names, row.tokenized), row.ended) for c in row.candidates]
            problem = Problem(row.tokenized.text, answerable=bool(targets))
            yield self.instance(Example(problem, row.tokenized), targets or [REFUSAL])

    def _reworded(self, row: PoolRow, random: Random) -> PoolRow:
        new = rewrite(row.tokenized.text, random, keep=[name for c in row.candidates[:1] for _, name in c.names])
        tokenized = tokenize(new.text, self.language.reads_units)
        if not (_has_bare_numbers(row.tokenized) and _has_bare_numbers(tokenized)):
            return row
        return row.for_text(tokenized, dict(enumerate(new.quantity_map)))


def _has_bare_numbers(tokenized: TokenizedText) -> bool:
    """Rewrites count a text's numbers as `read_numbers` does, to which "4:15" is two."""
    return [q.value for q in tokenized.quantities] == [q.value for q in read_numbers(tokenized.text)]


def _unanswerable(row: PoolRow, random: Random) -> str | None:
    text, chance = row.tokenized.text, random.random()
    if chance < 0.15:
        return non_problems(1, random.getrandbits(32))[0]
    if chance < 0.45:
        return ask_about_something_else(text, random)
    wording = ProblemWording(text, row.tokenized.quantities)
    needed = [
        given.index
        for given in row.candidates[0].form.givens
        if len(wording.givens.get(given.value, ())) == 1 and given.value not in wording.counts
    ]
    return remove_given(text, random.choice(needed), random) if needed and _has_bare_numbers(row.tokenized) else None
