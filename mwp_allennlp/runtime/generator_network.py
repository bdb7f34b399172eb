"""MAGNET's encoder and decoder on ONNX Runtime."""

import json
from random import Random

import numpy as np

from mwp_allennlp.generating.magnet.output_words import NO_SOURCE, UNKNOWN_WORD, OutputWords
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.sampling import Constraints, sample_texts
from mwp_allennlp.generating.magnet.story import GOODS, SIGHTS, THEME, role_of
from mwp_allennlp.generating.magnet.story_notes import StoryNotes
from mwp_allennlp.generating.magnet.template import SLOTS
from mwp_allennlp.generating.magnet.text_search import ScoreNextWords, State
from mwp_allennlp.runtime.bundle import Bundle
from mwp_allennlp.runtime.session import Session

MEMORY = ("equation_values", "equation_keys", "topic_values", "topic_keys", "copy_keys")


class GeneratorNetwork:
    def __init__(self, bundle: Bundle) -> None:
        self._encoder, self._decoder = Session(bundle.files["encoder.onnx"]), Session(bundle.files["decoder.onnx"])
        vocabulary = json.loads(bundle.files["vocabulary.json"])
        self._words: list[str] = vocabulary["words"]
        self._word_ids = {word: index for index, word in enumerate(self._words)}
        self._template_ids = {token: index for index, token in enumerate(vocabulary["template"])}
        self.notes = StoryNotes.from_json(json.loads(bundle.files["story_notes.json"]))
        self.real_digests = frozenset(json.loads(bundle.files["real_digests.json"]))

    def start(self, request: StoryRequest) -> tuple[ScoreNextWords, State]:
        """The step function for this request, and its first state."""
        inputs = {
            name: np.array([[ids.get(word, ids[UNKNOWN_WORD]) for word in words]], dtype=np.int64)
            for name, words, ids in (
                ("template", request.template.tokens, self._template_ids),
                ("topics", request.topics, self._word_ids),
            )
        }
        first, *memory = self._encoder.run(inputs)
        sources = [*(token if token in SLOTS else None for token in request.template.tokens), *request.topics]
        table = OutputWords(self._word_ids, sources, len(request.template.numbers))
        constant = {"copy_mask": table.source_ids[None] != NO_SOURCE, **dict(zip(MEMORY, memory))}

        def step(prefixes: np.ndarray, state: State) -> tuple[np.ndarray, State]:
            varying = {"previous": table.network_input(prefixes), "uses": table.uses(prefixes)}
            log_probabilities, *after = self._decoder.run(
                {"state": state[0], "context": state[1], **varying, **constant}
            )
            return table.merge(log_probabilities), tuple(after)

        return step, (first, np.zeros_like(memory[0][:, 0]))

    def sample(self, request: StoryRequest, count: int, random: Random) -> list[list[str]]:
        """Texts in the stories' own words, so with no other number, and about nothing but the request's subjects."""
        wanted = set(map(role_of, request.topics))
        unwanted = {role_of(slot) for slot in (GOODS, SIGHTS, THEME)} - wanted
        unwanted |= set() if GOODS in request.topics else {"extra"} if SIGHTS in request.topics else {"extra", "size"}
        roles = list(map(role_of, self._words))
        constraints = Constraints(
            allowed=np.array([w in self.notes.words and role not in unwanted for w, role in zip(self._words, roles)]),
            numbers=[self._word_ids[slot] for slot in SLOTS[: len(request.template.numbers)]],
            topics=[[index for index, role in enumerate(roles) if role == subject] for subject in wanted],
            question_mark=self._word_ids["?"],
        )
        texts = sample_texts(*self.start(request), constraints, count, random)
        return [[self._words[index] for index in text] for text in texts]
