"""Finds the same problem in two lists, whatever their order."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol, TypeVar

from mwp_allennlp.errors import MwpError

_TEXT_SHOWN = 60


class Identified(Protocol):
    @property
    def id(self) -> str | None: ...

    @property
    def text(self) -> str | None: ...


_First = TypeVar("_First", bound=Identified)
_Second = TypeVar("_Second", bound=Identified)


def partners(first: Sequence[Identified], second: Sequence[_Second]) -> list[_Second | None]:
    """
    For each of `first`, the same problem in `second`. Texts must agree if all have one, since two files may both count
    their ids from 1. Ids must agree unless there are texts and some have no id.
    """
    both: list[Identified] = [*first, *second]
    by_text = all(item.text for item in both)
    by_id = not by_text or all(item.id is not None for item in both)

    def keys(items: Sequence[Identified]) -> list[tuple]:
        seen: Counter[tuple] = Counter()
        numbered = []
        for item in items:
            key = (by_id and item.id, by_text and " ".join(str(item.text).split()))
            seen[key] += 1
            numbered.append((key, seen[key]))
        return numbered

    found = dict(zip(keys(second), second))
    return [found.get(key) for key in keys(first)]


def paired(
    first: Sequence[_First], second: Sequence[_Second], names: tuple[str, str], only_shared: bool = False
) -> list[tuple[_First, _Second]]:
    """Raises MwpError if they share no problem or, without `only_shared`, if either has one that the other lacks."""
    pairs = [(own, other) for own, other in zip(first, partners(first, second)) if other is not None]
    if pairs and (only_shared or len(pairs) == len(first) == len(second)):
        return pairs
    facts = [f"{names[0]} and {names[1]} hold other problems, and share {len(pairs) or 'none'}."]
    for name, own, others in ((names[0], first, second), (names[1], second, first)):
        if alone := [item for item, other in zip(own, partners(own, others)) if other is None]:
            facts.append(f"Only {name} has {len(alone)}, such as {described(alone[0])}.")
    if pairs:
        facts.append("`mwp report RUN RUN --shared` compares them on those that they share.")
    raise MwpError(" ".join(facts))


def described(item: Identified) -> str:
    text = item.text and f'"{" ".join(item.text.split())[:_TEXT_SHOWN]}"'
    return " ".join(filter(None, [item.id, text])) or "one with no id"
