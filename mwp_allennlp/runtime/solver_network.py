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
from mwp_allennlp.solving.search import MASKED, Arrays
from mwp_allennlp.solving.solver import EncodedProblem

# In the order of `modules.form_decoder.Memory`.
MEMORY = ("words", "keys", "word_bias", "number_positions", "number_bias", "number_inputs")
STATE = ("hidden", "copied")
VERIFIER = "verifier.onnx"
VERIFIER_MEMORY = ("words", "word_bias", "number_positions", "number_bias")
UNKNOWN_WORD = "@@UNKNOWN@@"


class SolverNetwork:
    def __init__(self, bundle: Bundle) -> None:
        self._encoder, self._decoder = Session(bundle.files["encoder.onnx"]), Session(bundle.files["decoder.onnx"])
        self.verify = partial(_verify, Session(bundle.files[VERIFIER])) if VERIFIER in bundle.files else None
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

    def decode(self, memory: Arrays, state: Arrays, previous: np.ndarray) -> tuple[np.ndarray, Arrays, np.ndarray]:
        inputs = dict(zip((*MEMORY, *STATE, "previous"), (*memory, *state, previous)))
        log_probabilities, hidden, copied, features = self._decoder.run(inputs)
        return log_probabilities, (hidden, copied), features


def _verify(verifier: Session, memory: Arrays, row: int, steps: np.ndarray) -> np.ndarray:
    inputs = {name: array[row : row + 1] for name, array in zip(MEMORY, memory)}
    words = np.count_nonzero(inputs["word_bias"] == 0)  # padding would only cost time
    inputs |= {name: inputs[name][:, :words] for name in ("words", "word_bias")}
    return verifier.run({**inputs, "steps": steps[None]})[0][0]


def _pad(parts: Sequence[np.ndarray], padding: float) -> np.ndarray:
    """Joins batches of one."""
    shape = [max(sizes) for sizes in zip(*(part.shape[1:] for part in parts))]
    joined = np.full((len(parts), *shape), padding, dtype=parts[0].dtype)
    for row, part in zip(joined, parts):
        row[tuple(map(slice, part.shape[1:]))] = part[0]
    return joined
