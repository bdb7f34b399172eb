"""From a network's encoding of problems to their Solution records. The archive and the bundle both use this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from mwp_allennlp.corpus.tokens import TokenizedText, tokenize
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.language.atoms import UNKNOWNS
from mwp_allennlp.language.grammar import END, Grammar
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.solving.choice import Choice, choose
from mwp_allennlp.solving.confidence import Calibration, doubt, signals
from mwp_allennlp.solving.labels import best_name, labels_for
from mwp_allennlp.solving.search import Arrays, Beam, SearchSettings, beam_search
from mwp_allennlp.solving.solution import NumberRead, Solution

# (memory, state, previous actions (problems, hypotheses, steps)) -> log-probabilities, state, and the decoder's
# states (problems, hypotheses, steps, hidden_dim).
Decode = Callable[[Arrays, Arrays, np.ndarray], tuple[np.ndarray, Arrays, Any]]


class Encoded(NamedTuple):
    memory: Arrays
    state: Arrays
    name_keys: Any  # (problems, words, 2, hidden_dim), or None if the network does not name unknowns


@dataclass(frozen=True)
class Attempt:
    tokenized: TokenizedText
    beam: Beam
    choice: Choice
    names: dict[str, str] = field(default_factory=dict)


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

    def search(self, encoded: Encoded, texts: Sequence[TokenizedText]) -> list[Beam]:
        def step(memory: Arrays, state: Arrays, actions: np.ndarray) -> tuple[np.ndarray, Arrays]:
            log_probabilities, state, _ = self.decode(memory, state, actions[..., None])
            return log_probabilities[:, :, 0], state

        whole = [[quantity.value.denominator == 1 for quantity in text.quantities] for text in texts]
        return beam_search(step, encoded.memory, encoded.state, whole, self.grammar, self.settings)

    def attempt(self, encoded: Encoded, texts: Sequence[TokenizedText]) -> list[Attempt]:
        attempts = [
            Attempt(text, beam, choose(beam, text, self.grammar, self.choose_by_execution))
            for text, beam in zip(texts, self.search(encoded, texts))
        ]
        if encoded.name_keys is not None:
            self._name_unknowns(encoded, attempts)
        return attempts

    def _name_unknowns(self, encoded: Encoded, attempts: list[Attempt]) -> None:
        """Runs the chosen forms through the decoder again; see `modules.form_namer`."""
        letters = {letter.name: self.grammar.number_of(letter) for letter in UNKNOWNS}
        chosen = {row: a.choice.pools[0].hypothesis.actions for row, a in enumerate(attempts) if a.choice.pools}
        chosen = {row: actions for row, actions in chosen.items() if {letters["x"], letters["y"]} <= set(actions)}
        if not chosen:
            return
        previous = np.full((len(chosen), 1, max(map(len, chosen.values()))), END)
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
        """`min_confidence` defaults to the calibration's threshold."""
        threshold = self.calibration.threshold if min_confidence is None else min_confidence
        tokenized, choice = attempt.tokenized, attempt.choice
        numbers = [NumberRead(quantity.text, str(quantity.value)) for quantity in tokenized.quantities]
        record = Solution(id, tokenized.text, "unsure", numbers=numbers)
        if not choice.pools:
            if isinstance(choice.failure, LimitError) and len(tokenized.quantities) and attempt.beam.refusal < 0.5:
                return replace(record, status="error", reason=str(choice.failure))
            return replace(record, confidence=0.0, reason=doubt(attempt.beam, choice, tokenized))

        best = choice.pools[0]
        confidence = round(self.calibration.confidence(signals(attempt.beam, choice, tokenized)), 4)
        record = replace(record, form=format_form(best.form), equations=best.execution.equations, confidence=confidence)
        if confidence < threshold or (best.objection and threshold > 0):
            return replace(record, reason=doubt(attempt.beam, choice, tokenized))
        if best.execution.outcome.status == "no_solution":
            return replace(record, status="no_solution", reason="no values meet all the conditions")
        solutions = [list(map(format_value, solution)) for solution in best.execution.outcome.solutions]
        return replace(record, status="solved", solutions=solutions, labels=labels_for(best.execution, attempt.names))
