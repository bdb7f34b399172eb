"""From a network's encoding of problems to their Solution records. The archive and the bundle both use this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import UNKNOWNS
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.decoding import Arrays, Decode, Decoding
from mwp_allennlp.solving.labels import best_name
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.restating import as_it_stands
from mwp_allennlp.solving.search import Beam, Hypothesis, SearchSettings, beam_search
from mwp_allennlp.solving.solution import Solution
from mwp_allennlp.solving.story_part import work_story
from mwp_allennlp.solving.verifying import verified


class Verifier(NamedTuple):
    remember: Callable[[Arrays], tuple[Arrays, Arrays]]  # the decoder's memory -> its own, and its first state
    decode: Decode


class EncodedProblem(NamedTuple):
    memory: Arrays
    state: Arrays
    name_keys: Any  # (problems, words, 2, hidden_dim), or None if the network does not name unknowns


def tokenize_problem(text: str, with_units: bool = False) -> TokenizedText:
    tokenized = tokenize(text, with_units)
    if not tokenized.tokens:
        raise MwpError("the text is empty")
    return tokenized


@dataclass
class Solver:
    decode: Decode
    grammar: Grammar
    settings: SearchSettings
    choose_by_execution: bool = True
    calibration: Calibration = field(default_factory=Calibration)
    verifier: Verifier | None = None

    def search(self, encoded: EncodedProblem, texts: Sequence[TokenizedText]) -> list[Beam]:
        return self._search(encoded, texts)[0]

    def attempt(self, encoded: EncodedProblem, texts: Sequence[TokenizedText]) -> list[Attempt]:
        beams, features = self._search(encoded, texts)
        attempts = []
        for index, (text, beam) in enumerate(zip(texts, beams)):
            choice = choose(beam, text, self.grammar, self.choose_by_execution)
            for pool in choice.pools if encoded.name_keys is not None else ():
                pool.names = self._names(pool.hypothesis, features, encoded.name_keys[index], text)
            attempts.append(Attempt(text, beam, choice, choice.pools[0].names if choice.pools else {}))
        return attempts

    def _search(self, encoded: EncodedProblem, texts: Sequence[TokenizedText]) -> tuple[list[Beam], list[Any]]:
        """Also gives the decoder's features at each step."""
        whole = [[quantity.value.denominator == 1 for quantity in text.quantities] for text in texts]
        decoding = Decoding(self.decode, encoded.memory, encoded.state)
        beams = beam_search(decoding, whole, self.grammar, self.settings)
        if self.verifier and self.settings.verifier_weight:
            again = Decoding(self.verifier.decode, *self.verifier.remember(encoded.memory))
            beams = verified(beams, again, self.grammar, self.settings.verifier_weight)
        return beams, decoding.features

    def _names(self, form: Hypothesis, features: list[Any], keys: Any, text: TokenizedText) -> dict[str, str]:
        """If the form has several unknowns. A letter is named by the steps that follow it; see `modules.form_namer`."""
        letters = {letter.name: self.grammar.number_of(letter) for letter in UNKNOWNS}
        if not {letters["x"], letters["y"]} <= set(form.actions):
            return {}
        steps = list(zip(form.actions, features[1:], form.rows[1:]))
        names = {}
        for letter, action in letters.items():
            if mentions := [found[row] for previous, found, row in steps if previous == action]:
                names[letter] = best_name(np.array((keys @ (sum(mentions) / len(mentions))).tolist()), text)
        return names

    def conclude(self, attempt: Attempt, id: Any = None, min_confidence: float | None = None) -> Solution:
        """The record of the network's reading of a whole text. `pipeline` also splits off parts and converts units."""
        text = attempt.tokenized.text
        try:
            worked = work_story(attempt, as_it_stands(attempt.tokenized), self.calibration)
        except MwpError as error:
            return Solution(id, text, reason=str(error))
        return WorkedProblem(text, [(Part(text), worked)]).conclude(id, self.threshold(min_confidence))

    def threshold(self, min_confidence: float | None) -> float:
        return self.calibration.threshold if min_confidence is None else min_confidence
