"""A request's topic words as nouns: their singular and plural, and whether they can be bought."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mwp_allennlp.solving.plausibility import is_measure

# Plurals that make a poor picture, and that mislead before a noun: "student cards", "point stickers".
_NOT_PICTURED = "adult boy child coin friend girl goal grade kid man point saving score shoe student teacher vote woman"


@dataclass(frozen=True)
class TopicNoun:
    """A noun, or a run such as "ice cream". `many` is empty where we do not know that it can be counted."""

    given: tuple[str, ...]
    one: str
    many: str = ""
    # For goods: the things sold beside it, its dearer and cheaper kinds, and the most that one may cost.
    shelf: tuple[tuple[str, str], ...] = ()
    sizes: tuple[str, ...] = ("large", "small")
    top_price: int = 0

    @property
    def is_pictured(self) -> bool:
        return bool(self.many) and not is_measure(self.many.lower()) and self.one.lower() not in _NOT_PICTURED.split()


@cache
def known_goods() -> dict[str, TopicNoun]:
    """By singular and by plural."""
    goods = {}
    for line in (Path(__file__).parents[1] / "goods.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            heading, _, listed = line.partition(":")
            *sizes, top_price = heading.split()
            shelf = tuple((one, many or f"{one}s") for one, _, many in (w.partition("/") for w in listed.split()))
            for one, many in shelf:
                goods[one] = goods[many] = TopicNoun((), one, many, shelf, tuple(sizes), int(top_price))
    return goods


def singular(word: str) -> str:
    """A word with a capital is taken for a name, such as Mars, unless the dictionary knows no better."""
    from lemminflect import getAllLemmas, getLemma

    if word[:1].isupper() and (len(word) < 6 or not getAllLemmas(word.lower(), "NOUN")):
        return word
    lemmas = getLemma(word, "NOUN", lemmatize_oov=word.endswith("s") and word.isascii())
    return word if not lemmas or word in lemmas else lemmas[0]


def read_topics(words: Sequence[str]) -> list[TopicNoun]:
    """Of one phrase. A singular word describes the next, as in "movie tickets"."""
    topics: list[TopicNoun] = []
    for word in words:
        describes = bool(topics) and " ".join(topics[-1].given).lower() == topics[-1].one.lower()
        before = topics.pop() if describes and len(topics[-1].given) < 3 else TopicNoun((), "")
        given, lead = (*before.given, word), f"{before.one} ".lstrip()
        if goods := known_goods().get(word.lower()):
            topics.append(replace(goods, given=given, one=lead + goods.one, many=lead + goods.many))
        else:
            one = singular(word)
            topics.append(TopicNoun(given, lead + one, lead + word if one != word else ""))
    return topics
