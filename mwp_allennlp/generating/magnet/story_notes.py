"""What a bundle keeps of its training stories, for the checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mwp_allennlp.generating.magnet.story import Meaning, TrainingStory, sentences, wording_digest
from mwp_allennlp.generating.magnet.template import SLOTS
from mwp_allennlp.generating.magnet.traits import sentence_traits, whole_traits


@dataclass(frozen=True)
class StoryNotes:
    """
    `texts` and `sentences` are digests of the composable stories, and `traits` of all.
    `meanings` has those of each sentence's numbers, and `players` fill each role's slots.
    """

    words: frozenset[str]
    texts: frozenset[str]
    sentences: frozenset[str]
    traits: frozenset[str]
    price_questions: frozenset[str]
    meanings: Mapping[str, Sequence[Meaning]]
    players: Mapping[str, Sequence[Mapping[str, str]]]

    @classmethod
    def fit(cls, stories: Sequence[TrainingStory], players: Mapping[str, Sequence[Mapping[str, str]]]) -> "StoryNotes":
        texts, parts, traits, price_questions = (set[str]() for _ in range(4))
        meanings: dict[str, list[Meaning]] = {}
        for story in stories:
            digests, unread = [], iter(story.meanings)
            for sentence in sentences(story.words):
                digests.append(wording_digest(sentence))
                meanings.setdefault(digests[-1], [next(unread) for word in sentence if word in SLOTS])
            if story.composable:
                parts.update(digests)
                texts.add(wording_digest(story.words))
                traits |= sentence_traits(story.words, story.request.template)
            else:
                traits |= whole_traits(story.words, story.request.template)
            if story.asks_for_a_price:
                price_questions.add(digests[-1])
        words = frozenset(word for story in stories for word in story.words)
        return cls(
            words,
            frozenset(texts),
            frozenset(parts),
            frozenset(traits),
            frozenset(price_questions),
            meanings,
            players,
        )

    def numbers_of(self, sentence: Sequence[str]) -> list[tuple[int, Meaning]]:
        """Each number's slot and meaning."""
        slots = [SLOTS.index(word) for word in sentence if word in SLOTS]
        return list(zip(slots, self.meanings.get(wording_digest(sentence), ())))

    def to_json(self) -> dict:
        return {name: sorted(value) if isinstance(value, frozenset) else value for name, value in vars(self).items()}

    @classmethod
    def from_json(cls, record: Mapping) -> "StoryNotes":
        """Release 0.1.0 noted no traits or meanings, so the checks that rest on them pass all of its drafts."""
        words, texts, parts = (frozenset(record[name]) for name in ("words", "texts", "sentences"))
        traits, price_questions = (frozenset(record.get(name, ())) for name in ("traits", "price_questions"))
        return cls(words, texts, parts, traits, price_questions, record.get("meanings", {}), record["players"])
