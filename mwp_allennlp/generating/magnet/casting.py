"""Gives a story's slots their words: names, and phrases made from the request's topic words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, takewhile
from random import Random

from mwp_allennlp.generating.magnet.story import GOODS, LARGE, SIGHTS, SMALL, role_of
from mwp_allennlp.generating.magnet.surface import write_text
from mwp_allennlp.generating.magnet.template import SLOTS
from mwp_allennlp.generating.magnet.topic import TopicNoun, known_goods
from mwp_allennlp.quantities.writer import indefinite_article

# Any topic can be printed on these, so "volcano stickers" can be bought and shared where volcanoes cannot.
# They are listed by the most that one may cost.
_KEEPSAKES = {
    6: ("sticker", "badge", "magnet", "bookmark", "postcard", "keychain"),
    25: ("poster", "puzzle", "mug", "calendar"),
    150: ("backpack", "lamp", "blanket", "rug"),
}
_DESCRIBABLE = ("ticket", "pass", *_KEEPSAKES[6], *_KEEPSAKES[25], "card", "stamp", "book", "toy")
_BETWEEN_NUMBER_AND_NOUN = ("more", "fewer", "full", "loose", *LARGE, *SMALL)

Cast = dict[str, Mapping[str, str]]  # role -> field -> words


@dataclass(frozen=True)
class Plot:
    """What one story is to be about. `other` appears only if the story has a second thing to buy."""

    subject: str  # the slot that it must use
    main: TopicNoun
    describer: TopicNoun | None = None
    other: TopicNoun | None = None

    def topic_words(self, story: Sequence[str]) -> list[str]:
        other = self.other if "extra" in map(role_of, story) else None
        return [word for topic in (self.main, self.describer, other) if topic for word in topic.given]


def draw_plot(topics: Sequence[TopicNoun], random: Random) -> Plot:
    """A story has room for few topics; which they are is drawn."""
    drawn = random.sample(topics, len(topics)) or [random.choice(list(known_goods().values()))]
    describable = [topic for topic in drawn if topic.one in _DESCRIBABLE]
    describer = next((topic for topic in drawn if describable and not topic.shelf), None)
    main = (describable if describer else drawn)[0]
    other = next((topic for topic in drawn if topic not in (main, describer)), None)
    is_sight = main.is_pictured and not main.shelf and random.random() < 0.3
    return Plot(SIGHTS if is_sight else GOODS, main, describer, other)


def draw_cast(
    plot: Plot | None, players: Mapping[str, Sequence[Mapping[str, str]]], price: Fraction, random: Random
) -> Cast | None:
    """`price` is that of the story's dearest item. None if nothing on the topic costs so much."""
    cast: Cast = {role: random.choice(choices) for role, choices in players.items()}
    # With a boy and a girl, "he" and "she" are never in doubt.
    cast["pal"] = random.choice([pal for pal in players["pal"] if pal["he"] != cast["kid"]["he"]])
    if plot is None:
        return cast
    main = plot.main
    if _is_too_dear(main, price):
        return None
    first, second = random.sample(next(nouns for most, nouns in _KEEPSAKES.items() if price <= most), 2)
    if plot.other and _is_too_dear(plot.other, price):
        return None
    goods = _for_sale(main, first)
    if plot.describer:
        lead = plot.describer.one
        goods = (f"{lead} {main.one}", f"{lead} {main.many}")
    beside = [pair for pair in main.shelf if not main.one.endswith(pair[0])]
    if plot.other or not main.shelf:
        extra = _for_sale(plot.other or main, second)
    else:
        extra = random.choice(beside) if len(beside) > 1 else (second, f"{second}s")
    for role, (one, many) in {"goods": goods, "extra": extra, "sight": (main.one, main.many)}.items():
        cast[role] = {"one": one, "many": many}
    cast["size"] = dict(zip(("big", "small"), main.sizes))
    return cast


def _is_too_dear(topic: TopicNoun, price: Fraction) -> bool:
    return price > (topic.top_price or max(_KEEPSAKES))


def _for_sale(topic: TopicNoun, keepsake: str) -> tuple[str, str]:
    if topic.shelf:
        return topic.one, topic.many
    return f"{topic.one} {keepsake}", f"{topic.one} {keepsake}s"


def agree_with_one(words: Sequence[str], numerals: Sequence[str]) -> list[str] | None:
    """Makes a noun singular after a 1. None if the story has a 1 where only a plural would do."""
    agreed = list(words)
    for index, word in enumerate(words):
        if word in SLOTS and numerals[SLOTS.index(word)] == "1" and words[index - 1] != "$":
            noun = next(place for place in range(index + 1, len(words)) if words[place] not in _BETWEEN_NUMBER_AND_NOUN)
            if words[noun].endswith(".many]") and index and words[noun + 1] not in ("cost", "that", "with", "of", ","):
                agreed[noun] = words[noun].replace(".many]", ".one]")
            elif words[noun] not in (".", ",", "and", "of", "%", "than") or words[index - 1] == "of":
                return None
            if words[index - 1] == "are":
                return None
            if {"them", "each", "are"} & set(takewhile(lambda later: later not in (".", "and"), words[noun:])):
                return None
    return agreed


def cast_words(words: Sequence[str], cast: Cast) -> list[str]:
    return [cast[role][word[len(role) + 2 : -1]] if (role := role_of(word)) else word for word in words]


def tell(words: Sequence[str], numerals: Sequence[str], cast: Cast) -> str:
    """The text to read."""
    filled = cast_words(words, cast)
    for index, (word, following) in enumerate(pairwise(filled)):
        if word == "a":
            spoken = filled[index + 2] if following == "$" else following
            filled[index] = indefinite_article(dict(zip(SLOTS, numerals)).get(spoken, spoken))
    return write_text(filled, numerals, {})
