"""The solver's encoder and decoder on ONNX Runtime."""

import json
from collections.abc import Sequence
from functools import partial

import numpy as np

from mwp_allennlp.corpus.number_aware import number_aware_word, slot_word
from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.corpus.wordpieces import Wordpieces
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.runtime.bundle import Bundle
from mwp_allennlp.runtime.session import Session
from mwp_allennlp.solving.decoding import Arrays, NextActions
from mwp_allennlp.solving.search import MASKED
from mwp_allennlp.solving.solver import EncodedProblem, Verifier

# In the order of `modules.form_decoder.Memory`.
MEMORY = ("words", "keys", "word_bias", "number_positions", "number_bias", "number_inputs")
STATE = ("hidden", "copied")
STEP = (*MEMORY, "owners", *STATE, "previous")
# The graph that makes a decoder's memory and first state, and the one that takes a step.
SOLVER_GRAPHS = ("encoder.onnx", "decoder.onnx")
VERIFIER_GRAPHS = ("verifier_start.onnx", "verifier_step.onnx")
UNKNOWN_WORD = "@@UNKNOWN@@"


class SolverNetwork:
    def __init__(self, bundle: Bundle) -> None:
        self._encoder, decoder = (Session(bundle.files[name]) for name in SOLVER_GRAPHS)
        self.decode = partial(_decode if "owners" in decoder.inputs else _decode_format_1, decoder)
        self.verifier = None
        if VERIFIER_GRAPHS[0] in bundle.files:
            start, step = (Session(bundle.files[name]) for name in VERIFIER_GRAPHS)
            self.verifier = Verifier(partial(_remember, start), partial(_decode, step))
        self._indexing = bundle.settings["indexing"]
        self._ids = {word: index for index, word in enumerate(json.loads(bundle.files["vocabulary.json"]))}
        cues = bundle.settings.get("cues", False)
        self._wordpieces = Wordpieces(self._ids, cues) if self._indexing == "wordpieces" else None

    def inputs(self, text: TokenizedText) -> dict[str, np.ndarray]:
        """The encoder's inputs for one problem. Raises LimitError."""
        words = [token.text for token in text.tokens]
        quantities: list[Quantity | None] = [None] * len(words)
        for position, quantity in zip(text.positions, text.quantities):
            quantities[position] = quantity
        if self._wordpieces is not None:
            lists = self._wordpieces.encode(words, quantities)
        else:
            words = list(map(number_aware_word, words, quantities))
            for number, position in enumerate(text.positions if self._indexing == "slots" else ()):
                words[position] = slot_word(number)
            lists = {"tokens": [self._ids.get(word, self._ids[UNKNOWN_WORD]) for word in words]}
        lists["positions"] = list(text.positions) or [-1]
        return {name: np.array([values], dtype=np.int64) for name, values in lists.items()}

    def encode_one(self, inputs: dict[str, np.ndarray]) -> list[np.ndarray]:
        return self._encoder.run(inputs)

    def encode(self, inputs: Sequence[dict[str, np.ndarray]]) -> EncodedProblem:
        """
        One pass a problem: an int8 encoder scales its activations by the whole input's range, so in a batch
        a problem's answer would depend on its neighbours.
        """
        outputs = zip(*map(self.encode_one, inputs))
        names = (*MEMORY, *STATE, "name_keys")
        arrays = {name: _pad(parts, MASKED if name.endswith("bias") else 0) for name, parts in zip(names, outputs)}
        return EncodedProblem(tuple(map(arrays.get, MEMORY)), tuple(map(arrays.get, STATE)), arrays.get("name_keys"))


def _decode(step: Session, memory: Arrays, owners: np.ndarray, state: Arrays, actions: np.ndarray) -> NextActions:
    log_probabilities, hidden, copied, features = step.run(dict(zip(STEP, (*memory, owners, *state, actions[:, None]))))
    return NextActions(log_probabilities[:, 0], (hidden, copied), features[:, 0])


def _decode_format_1(
    step: Session, memory: Arrays, owners: np.ndarray, state: Arrays, actions: np.ndarray
) -> NextActions:
    """Its graph takes a memory for each row, and has a further axis, for a problem's hypotheses."""
    scores, state, features = _decode(step, tuple(array[owners] for array in memory), owners, state, actions[:, None])
    return NextActions(scores[:, 0], state, features[:, 0])


def _remember(start: Session, memory: Arrays) -> tuple[Arrays, Arrays]:
    outputs = tuple(start.run(dict(zip(MEMORY, memory))))
    return outputs[: len(MEMORY)], outputs[len(MEMORY) :]


def _pad(parts: Sequence[np.ndarray], padding: float) -> np.ndarray:
    """Joins batches of one."""
    shape = [max(sizes) for sizes in zip(*(part.shape[1:] for part in parts))]
    joined = np.full((len(parts), *shape), padding, dtype=parts[0].dtype)
    for row, part in zip(joined, parts):
        row[tuple(map(slice, part.shape[1:]))] = part[0]
    return joined
