"""Reads problems for the solver."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Optional, Union

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, Token, TokenIndexer
from allennlp.data.fields import MetadataField, TensorField, TextField

from mwp_allennlp.corpus.datasets import DATA_SETS, read_entries
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.dataset_readers.form_field import FormField, Target
from mwp_allennlp.dataset_readers.target_cache import Lookup, target_cache
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.derivation import Candidate, derive_candidates
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.language.grammar import END_ACTION
from mwp_allennlp.language.names import language_named
from mwp_allennlp.modules.form_losses import PADDING
from mwp_allennlp.solving.labels import name_spans
from mwp_allennlp.solving.solver import tokenize_problem
from mwp_allennlp.token_indexers.number_aware_indexer import NumberAwareIndexer
from mwp_allennlp.token_indexers.number_token import NumberToken

logger = logging.getLogger(__name__)

REFUSAL = Target((END_ACTION,))
_CAUSES_SHOWN = 3


@dataclass(frozen=True)
class Example:
    """What travels beside an instance's tensors. With no `gold`, no answer to it counts as right."""

    problem: Problem
    tokenized: TokenizedText
    gold: GoldAnswer | None = None


@DatasetReader.register("mwp_problems")
class ProblemReader(DatasetReader):
    """
    A data path is a file of problems; a named part such as "numword:train:0"; or, with `format` set to a
    set's name, one of that set's own files.

    `evaluation`: keeps every row, so that one that cannot be used counts as wrong, and gives each process of a
    distributed run all of them. Otherwise rows that can teach nothing are left out. Either way they are logged.
    A training file in which no row can teach anything is an error.
    `guess_numbers` is true, false, or "public_sets" for no file of the user's own: see `derive_candidates`.
    """

    def __init__(
        self,
        token_indexers: Optional[dict[str, TokenIndexer]] = None,
        language: str = "standard",
        format: Optional[str] = None,
        evaluation: bool = False,
        max_candidates: int = 8,
        guess_numbers: Union[bool, str] = False,
        max_instances: Optional[int] = None,
    ) -> None:
        super().__init__(max_instances=max_instances, manual_distributed_sharding=evaluation)
        if guess_numbers not in (True, False, "public_sets"):
            raise ConfigurationError('guess_numbers is true, false or "public_sets"')
        self.token_indexers = token_indexers or {"tokens": NumberAwareIndexer()}
        self.language = language_named(language)
        self._format = format
        self._evaluation = evaluation
        self._max_candidates = max_candidates
        self._guess_numbers = guess_numbers

    def _read(self, file_path: str) -> Iterator[Instance]:
        entries = read_entries(file_path, self._format)
        is_public = self._format is not None or str(file_path).partition(":")[0] in DATA_SETS
        guess = is_public if self._guess_numbers == "public_sets" else bool(self._guess_numbers)
        notes, used = [], 0
        with target_cache(self.language, type(self)) as lookup:
            for entry in entries:
                instance, note = self._labelled_instance(entry.problem or Problem(""), lookup, guess)
                if entry.skipped or note:
                    name = f" ({entry.problem.id})" if entry.problem and entry.problem.id else ""
                    notes.append(f"line {entry.line}{name}: {entry.skipped.reason if entry.skipped else note}")
                if (
                    (self._evaluation and entry.counted)
                    or instance["example"].metadata.gold
                    or instance["forms"].targets
                ):
                    used += 1
                    yield instance
        if not used and not self._evaluation:
            causes = "; ".join(notes[:_CAUSES_SHOWN]) or "it has no rows"
            raise ConfigurationError(f"there is nothing to learn from {file_path}: {causes}")
        if notes:
            logger.warning("%s: %d of %d rows give no form:\n%s", file_path, len(notes), len(entries), "\n".join(notes))

    def _labelled_instance(self, problem: Problem, lookup: Lookup, guess: bool) -> tuple[Instance, str | None]:
        """The instance, and why it has no form, if it has none."""
        try:
            tokenized = tokenize_problem(problem.text, self.language.reads_units)
        except MwpError as error:
            return self.instance(Example(problem, tokenize("?")), []), str(error)
        if not problem.answerable:
            return self.instance(Example(problem, tokenized), [REFUSAL]), None
        gold, targets = None, []
        try:
            gold = GoldAnswer.of(problem)
            targets = lookup(
                (self._max_candidates, guess, problem),
                lambda: [
                    Target.of(c.form, name_spans(c.names, tokenized))
                    for c in self.candidates(problem, tokenized, guess)
                ],
            )
            note = None if targets else "no form derived from its equations gives its answer"
        except MwpError as error:
            note = str(error)
        return self.instance(Example(problem, tokenized, gold), targets), note

    def candidates(self, problem: Problem, tokenized: TokenizedText, guess_numbers: bool) -> list[Candidate]:
        return derive_candidates(problem, tokenized, self.language, guess_numbers)[: self._max_candidates]

    def text_to_instance(self, text: str) -> Instance:
        return self.instance(Example(Problem(text), tokenize_problem(text, self.language.reads_units)))

    def instance(self, example: Example, targets: Sequence[Target] | None = None) -> Instance:
        tokenized = example.tokenized
        tokens = [Token(token.text, token.start, token.end) for token in tokenized.tokens]
        for number, position in enumerate(tokenized.positions):
            tokens[position] = NumberToken(tokenized.quantities[number], number)
        fields = {
            "tokens": TextField(tokens),
            "number_positions": TensorField(torch.tensor(tokenized.positions or [PADDING]), padding_value=PADDING),
            "example": MetadataField(example),
        }
        if targets is not None:
            fields["forms"] = FormField(targets)
        return Instance(fields)

    def apply_token_indexers(self, instance: Instance) -> None:
        instance["tokens"].token_indexers = self.token_indexers
