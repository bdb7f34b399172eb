"""From a network's encoding of problems to their Solution records. The archive and the bundle both use this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import UNKNOWNS
from mwp_allennlp.language.grammar import END, Grammar
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.labels import best_name
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.restating import as_it_stands
from mwp_allennlp.solving.search import Arrays, Beam, SearchSettings, beam_search
from mwp_allennlp.solving.solution import Solution
from mwp_allennlp.solving.story_part import work_story
from mwp_allennlp.solving.verifying import verified

# (memory, state, previous actions (problems, hypotheses, steps)) -> log-probabilities, state, and the decoder's
# states (problems, hypotheses, steps, hidden_dim).
Decode = Callable[[Arrays, Arrays, np.ndarray], tuple[np.ndarray, Arrays, Any]]
# (memory, a problem's row in it, its forms in step order (forms, actions)) -> their log-likelihoods.
Verify = Callable[[Arrays, int, np.ndarray], np.ndarray]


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
    verify: Verify | None = None

    def search(self, encoded: EncodedProblem, texts: Sequence[TokenizedText]) -> list[Beam]:
        def step(memory: Arrays, state: Arrays, actions: np.ndarray) -> tuple[np.ndarray, Arrays]:
            log_probabilities, state, _ = self.decode(memory, state, actions[..., None])
            return log_probabilities[:, :, 0], state

        whole = [[quantity.value.denominator == 1 for quantity in text.quantities] for text in texts]
        beams = beam_search(step, encoded.memory, encoded.state, whole, self.grammar, self.settings)
        if self.verify is None or not self.settings.verifier_weight:
            return beams
        return [
            verified(beam, partial(self.verify, encoded.memory, row), self.grammar, self.settings.verifier_weight)
            for row, beam in enumerate(beams)
        ]

    def attempt(self, encoded: EncodedProblem, texts: Sequence[TokenizedText]) -> list[Attempt]:
        attempts = [
            Attempt(text, beam, choose(beam, text, self.grammar, self.choose_by_execution))
            for text, beam in zip(texts, self.search(encoded, texts))
        ]
        if encoded.name_keys is not None:
            self._name_unknowns(encoded, attempts)
        return attempts

    def _name_unknowns(self, encoded: EncodedProblem, attempts: list[Attempt]) -> None:
        """Runs the chosen forms through the decoder again; see `modules.form_namer`."""
        letters = {letter.name: self.grammar.number_of(letter) for letter in UNKNOWNS}
        chosen = {row: a.choice.pools[0].hypothesis.actions for row, a in enumerate(attempts) if a.choice.pools}
        chosen = {row: actions for row, actions in chosen.items() if {letters["x"], letters["y"]} <= set(actions)}
        if not chosen:
            return
        previous = np.full((len(chosen), 1, max(map(len, chosen.values()))), END, dtype=np.int64)
        for line, actions in zip(previous, chosen.values()):
            line[0, 1 : len(actions)] = actions[:-1]
        rows = np.array(list(chosen))
        memory, state = (tuple(array[rows] for array in arrays) for arrays in (encoded.memory, encoded.state))
        _, _, features = self.decode(memory, state, previous)
        for index, row in enumerate(chosen):
            for letter, action in letters.items():
                if len(mentions := np.flatnonzero(previous[index, 0] == action)):
                    scores = encoded.name_keys[row] @ features[index, 0][mentions].mean(0)
                    attempts[row].names[letter] = best_name(np.array(scores.tolist()), attempts[row].tokenized)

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
