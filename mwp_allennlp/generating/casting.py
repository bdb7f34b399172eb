"""Gives a story's slots their words: names, and phrases made from the request's topic words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path
from random import Random

from mwp_allennlp.generating.story import GOODS, SIGHTS, THEME, role_of
from mwp_allennlp.generating.surface import write_text
from mwp_allennlp.generating.template import SLOTS
from mwp_allennlp.solving.plausibility import is_measure
from mwp_allennlp.synthesis.articles import VOWEL_SOUND

# Any topic can be printed on these, so "volcano stickers" can be bought and shared where volcanoes cannot.
_KEEPSAKES = ("sticker", "card", "poster", "badge", "magnet", "bookmark", "postcard", "stamp", "puzzle", "keychain")
_BETWEEN_NUMBER_AND_NOUN = ("more", "fewer", "full", "loose", "large", "small", "[size.big]", "[size.small]")

Cast = dict[str, Mapping[str, str]]  # role -> field -> words


@dataclass(frozen=True)
class Topic:
    """A noun, or a run such as "ice cream". `many` is empty where we do not know that it can be counted."""

    given: tuple[str, ...]
    one: str
    many: str = ""
    # For goods: the things sold beside it, and its dearer and cheaper kinds.
    shelf: tuple[tuple[str, str], ...] = ()
    sizes: tuple[str, ...] = ("large", "small")


@cache
def known_goods() -> dict[str, Topic]:
    """By singular and by plural."""
    goods = {}
    for line in Path(__file__).with_name("goods.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            sizes, _, listed = line.partition(":")
            shelf = tuple((one, many or f"{one}s") for one, _, many in (w.partition("/") for w in listed.split()))
            for one, many in shelf:
                goods[one] = goods[many] = Topic((), one, many, shelf, tuple(sizes.split()))
    return goods


def singular(word: str) -> str:
    """A word with a capital is taken for a name, such as Mars, unless the dictionary knows no better."""
    from lemminflect import getAllLemmas, getLemma

    if word[:1].isupper() and (len(word) < 6 or not getAllLemmas(word.lower(), "NOUN")):
        return word
    lemmas = getLemma(word, "NOUN", lemmatize_oov=word.endswith("s") and word.isascii())
    return word if not lemmas or word in lemmas else lemmas[0]


def read_topics(words: Sequence[str]) -> list[Topic]:
    """A singular word that is not among the goods describes the word after it, as in "movie tickets"."""
    topics: list[Topic] = []
    for word in words:
        before = topics.pop() if topics and not topics[-1].many and len(topics[-1].given) < 2 else Topic((), "")
        given, lead = (*before.given, word), f"{before.one} ".lstrip()
        if goods := known_goods().get(word.lower()):
            topics.append(Topic(given, lead + goods.one, lead + goods.many, goods.shelf, goods.sizes))
        else:
            one = singular(word)
            topics.append(Topic(given, lead + one, lead + word if one != word else ""))
    return topics


@dataclass(frozen=True)
class Plot:
    """What one story is to be about: the slots that it must use, their words, and the topic words among those."""

    subjects: tuple[str, ...]
    main: Topic
    describer: Topic | None = None
    theme: Topic | None = None

    @property
    def words(self) -> list[str]:
        return [word for topic in (self.main, self.describer, self.theme) if topic for word in topic.given]


def draw_plot(topics: Sequence[Topic], random: Random) -> Plot:
    """A story has room for two topics, or three if one is goods; which they are is drawn."""
    goods = [topic for topic in topics if topic.shelf]
    main = random.choice(goods or topics or list(known_goods().values()))
    others = [topic for topic in topics if topic is not main]
    random.shuffle(others)
    describes = [topic for topic in others if not topic.shelf and main.shelf and len(main.given) == 1]
    describer = describes[0] if describes and main.one in (*_KEEPSAKES, "ticket", "pass", "book", "toy") else None
    theme = next((topic for topic in others if topic is not describer), None)
    can_be_drawn = main.many and not main.shelf and not is_measure(main.many.lower())
    subject = SIGHTS if can_be_drawn and random.random() < 0.3 else GOODS
    return Plot((subject, THEME) if theme else (subject,), main, describer, theme)


def draw_cast(plot: Plot | None, players: Mapping[str, Sequence[Mapping[str, str]]], random: Random) -> Cast:
    cast: Cast = {role: random.choice(choices) for role, choices in players.items()}
    # With a boy and a girl, "he" and "she" are never in doubt.
    cast["pal"] = random.choice([pal for pal in players["pal"] if pal["he"] != cast["kid"]["he"]])
    if plot is None:
        return cast
    main = plot.main
    keepsakes = [(word, f"{word}s") for word in random.sample(_KEEPSAKES, 2)]
    if main.shelf:
        lead = f"{plot.describer.one} " if plot.describer else ""
        goods = (lead + main.one, lead + main.many)
        beside = [pair for pair in main.shelf if not main.one.endswith(pair[0])]
        extra = random.choice(beside) if len(beside) > 1 else keepsakes[0]
    else:
        goods, extra = ((f"{main.one} {one}", f"{main.one} {many}") for one, many in keepsakes)
    for role, (one, many) in {"goods": goods, "extra": extra, "sight": (main.one, main.many)}.items():
        cast[role] = {"one": one, "many": many}
    cast["size"] = dict(zip(("big", "small"), main.sizes))
    cast["theme"] = {"name": plot.theme.one if plot.theme else ""}
    return cast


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
            if {"them", "each", "are"} & set(takewhile(lambda later: later not in (".", "and"), words[noun:])):
                return None
    return agreed


def cast_words(words: Sequence[str], cast: Cast) -> list[str]:
    return [cast[role][word[len(role) + 2 : -1]] if (role := role_of(word)) else word for word in words]


def tell(words: Sequence[str], numerals: Sequence[str], cast: Cast) -> str:
    """The text to read."""
    filled = cast_words(words, cast)
    for index, (word, following) in enumerate(pairwise(filled)):
        if word == "a" and re.match(VOWEL_SOUND, following.lower()):
            filled[index] = "an"
    return write_text(filled, numerals, {})
