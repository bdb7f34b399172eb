"""The syntax of wording, as `scenario` describes it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from mwp_allennlp.errors import MwpError

_CLOSERS = {"(": ")", "<": ">", "{": "}", "[": "]"}
_WEIGHT = re.compile(r"\s*(\d+(?:\.\d+)?)\* ?")


@dataclass(frozen=True)
class Choices:
    options: tuple[str, ...]
    weights: tuple[float, ...]


def weighted(options: Iterable[str]) -> Choices:
    """Reads the weights, such as "3* ", off the front of `options`."""
    matches = [(option, _WEIGHT.match(option)) for option in options]
    return Choices(
        tuple(option[match.end() :] if match else option for option, match in matches),
        tuple(float(match[1]) if match else 1.0 for _, match in matches),
    )


@lru_cache(maxsize=50_000)
def pieces(wording: str) -> tuple[tuple[str, str], ...]:
    """The outermost parts of `wording` as (opening bracket, content); plain text has no bracket."""
    found = []
    start = position = 0
    while position < len(wording):
        character = wording[position]
        if character == "\\":
            found.append(("", wording[start:position]))
            start, position = position + 1, position + 2
        elif character in _CLOSERS:
            end = _closing(wording, position)
            found += [("", wording[start:position]), (character, wording[position + 1 : end])]
            start = position = end + 1
        elif character in ")>}]|":
            raise MwpError(f"stray {character!r} in {wording!r}")
        else:
            position += 1
    found.append(("", wording[start:]))
    return tuple(piece for piece in found if piece != ("", ""))


@lru_cache(maxsize=50_000)
def alternatives(group: str) -> Choices:
    return weighted(split_outside_brackets(group, "|"))


@lru_cache(maxsize=50_000)
def split_outside_brackets(wording: str, separator: str) -> tuple[str, ...]:
    parts = []
    start = position = 0
    while position < len(wording):
        if wording[position] == separator:
            parts.append(wording[start:position])
            start = position + 1
        position = _skip(wording, position)
    return (*parts, wording[start:])


def _skip(wording: str, position: int) -> int:
    if wording[position] in _CLOSERS:
        return _closing(wording, position) + 1
    return position + (2 if wording[position] == "\\" else 1)


def _closing(wording: str, opening: int) -> int:
    closer = _CLOSERS[wording[opening]]
    position = opening + 1
    while position < len(wording):
        if wording[position] == closer:
            return position
        # In a statement, "<" compares and opens nothing.
        position = position + 1 if closer == "]" else _skip(wording, position)
    raise MwpError(f"unclosed {wording[opening]!r} in {wording[opening:]!r}")
