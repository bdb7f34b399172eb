"""Wordings: text with `{slots}` to fill and `[choices|of words]`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Union

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import indefinite_article
from mwp_allennlp.scenarios.amount import SHOWING_FORMS, Amount

_TOKEN = re.compile(r"\{[^{}]*\}|[\[\]|{}]|[^\[\]|{}]+")
_SLOT = re.compile(r"\{(\w+(?:\.\w+){0,2})(?::([^|]*)\|([^|]*))?\}")
_ARTICLE = re.compile(r"(?:\b(a)|(?:^|(?<=[.?!] ))(A))n? $")
_SENTENCE_END = re.compile(r"(?:[.?!]|\([a-d]\)) *$")
PRONOUN = re.compile(r"\b(?:he|she|him|his|hers?|himself|herself)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Slot:
    """`{s.holder.s}` has the path s, holder, s. `{n:is|are}` has the words that agree with one and with many."""

    path: tuple[str, ...]
    agreeing: tuple[str, str] | None = None

    @property
    def shows_value(self) -> bool:
        return self.agreeing is None and "".join(self.path[1:]) in SHOWING_FORMS


@dataclass(frozen=True)
class Alternatives:
    options: tuple["Wording", ...]


Wording = tuple[Union[str, Slot, Alternatives], ...]


@dataclass(frozen=True)
class Filled:
    """`spans` says where each number first stands in `text`."""

    text: str
    spans: dict[str, tuple[int, int]]


@cache
def parse_wording(text: str) -> Wording:
    open_choices: list[list[list[Any]]] = [[[]]]
    for token in _TOKEN.findall(text):
        if token == "[":
            open_choices.append([[]])
        elif token in ("|", "]") and len(open_choices) == 1:
            raise MwpError(f"{token} stands outside a choice in {text!r}")
        elif token == "|":
            open_choices[-1].append([])
        elif token == "]":
            options = open_choices.pop()
            open_choices[-1][-1].append(Alternatives(tuple(map(tuple, options))))
        else:
            open_choices[-1][-1].append(_part(token))
    if len(open_choices) > 1:
        raise MwpError(f"a [ is not closed in {text!r}")
    return tuple(open_choices[0][0])


def _part(token: str) -> str | Slot:
    if match := _SLOT.fullmatch(token):
        return Slot(tuple(match[1].split(".")), None if match[2] is None else (match[2], match[3]))
    if token[0] in "{}":
        raise MwpError(f"{token!r} is not a slot")
    if re.search(r"\d", token):
        raise MwpError(f"{token!r} has a digit; declare the number, so that it is checked")
    if pronoun := PRONOUN.search(token):
        raise MwpError(f"write {{A.he}}, {{A.him}} or {{A.his}} in place of {pronoun[0]!r}")
    return token


def slots_in(wording: Wording) -> Iterator[Slot]:
    for part in wording:
        if isinstance(part, Slot):
            yield part
        elif isinstance(part, Alternatives):
            for option in part.options:
                yield from slots_in(option)


def always_shown(wording: Wording) -> set[str]:
    """The names whose values are in the text whatever is chosen."""
    shown = set()
    for part in wording:
        if isinstance(part, Slot) and part.shows_value:
            shown.add(part.path[0])
        elif isinstance(part, Alternatives):
            shown |= set.intersection(*map(always_shown, part.options))
    return shown


def fill(wording: Wording, values: Mapping[str, Any], random: Random, is_sentence: bool = True) -> Filled:
    """Mends spaces, "a" or "an", and capitals. It looks only at the wording's own text, so "J.R." ends no sentence."""
    text = ""
    spans: dict[str, tuple[int, int]] = {}
    starts_sentence, follows_literal = is_sentence, False
    for part in _chosen(wording, random):
        piece = part if isinstance(part, str) else _text_of(part, values)
        if not text or text.endswith(" "):
            piece = piece.lstrip()
        if not piece.strip():
            text += piece
            continue
        if piece[0] in ".,?!":
            text = text.rstrip()
        if follows_literal and (article := _ARTICLE.search(text)):
            text = f"{text[: article.start()]}{article[0][0]}{indefinite_article(piece)[1:]} "
        if starts_sentence:
            piece = re.sub(r"^ ?\w", lambda first: first[0].upper(), piece)
        if isinstance(part, Slot) and part.shows_value and isinstance(values[part.path[0]], Amount):
            spans.setdefault(part.path[0], (len(text), len(text) + len(piece)))
        text += piece
        follows_literal = isinstance(part, str)
        starts_sentence = follows_literal and bool(_SENTENCE_END.search(piece))
    return Filled(text.rstrip(), spans)


def _chosen(wording: Wording, random: Random) -> Iterator[str | Slot]:
    for part in wording:
        if isinstance(part, Alternatives):
            yield from _chosen(random.choice(part.options), random)
        else:
            yield part


def _text_of(slot: Slot, values: Mapping[str, Any]) -> str:
    name, *rest = slot.path
    value = values[name]
    if slot.agreeing:
        return slot.agreeing[not value.is_singular]
    if isinstance(value, Mapping):
        value = value[rest.pop(0)]
    if isinstance(value, Unit):
        return value.plural if rest else value.singular
    return value if isinstance(value, str) else str(value.form("".join(rest)))
