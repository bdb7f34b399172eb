"""Finds a problem's lettered items, and tells its parts from its options."""

import re
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

from mwp_allennlp.solving.sentences import ORDER, asks, sentences

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_SERIES = (ascii_lowercase[:8], ascii_uppercase[:8], _ROMAN, "12345678", "FGHJK")  # state tests alternate A with F
_OPENING_LETTER = re.compile(rf"\b(?:{'|'.join(letter for series in _SERIES for letter in series[:2])})\b")
# Ways to print an item's letter. It does not follow a word, as the (a) of "f(a)" does.
_MARKERS = (
    r"(?<![\w)])\({}\)",
    r"(?<![^\s?:;,])\[{}\]",
    r"(?<![^\s?:;,]){}\)",
    r"\b[Pp]art {}\b[:.)]?",
    r"(?<![^\s?:;,]){}[.:](?=\s)",
)
_BARE_OPTIONS = re.compile(r"(?<=\?)(?: [A-DFGHJ] [-−$£€]?\d[^?A-DFGHJ]*?){4}$")  # "? A 12 B 15 C 18 D 21"
_CIRCLED = str.maketrans(
    {chr(0x24B6 + at): f"({letter})" for at, letter in enumerate(ascii_uppercase + ascii_lowercase)}
)
_LONGEST_OPTION = 8  # in words
# A stem that ends so is completed by each item in turn: "How far does it go in (a) 2 hours (b) 5 hours?"
_OPEN_STEM = re.compile(rf"\b(?:{ORDER}|for|in|after|of|if|when|at|with|by|to|on|from|the|its|following)\W*$", re.I)


@dataclass(frozen=True)
class Items:
    stem: str
    texts: dict[str, str]  # by letter
    are_options: bool

    @property
    def complete_the_stem(self) -> bool:
        return bool(_OPEN_STEM.search(self.stem)) and not self.stem.endswith((".", "?"))


def listed_items(text: str) -> Items | None:
    """The list that starts first, of two items or more."""
    text = text if text.isascii() else text.translate(_CIRCLED)
    text = _BARE_OPTIONS.sub(lambda options: re.sub(r" ([A-Z]) ", r" \1) ", options[0]), text)
    letters = set(_OPENING_LETTER.findall(text))
    possible = [series for series in _SERIES if letters.issuperset(series[:2])]
    lists = [
        found
        for marker in _MARKERS
        for series in possible
        # "1." and "2)" also end sentences and brackets.
        if (series[0] != "1" or marker in (_MARKERS[0], _MARKERS[3])) and (found := _markers(text, marker, series))
    ]
    if not lists:
        return None
    markers = min(lists, key=lambda found: next(iter(found.values())).start())
    starts = [match.start() for match in markers.values()]
    texts = {
        letter: re.sub(r"(?:[,;]|\b(?:and|or))+$", "", text[match.end() : end].strip()).strip(" ,;")
        for (letter, match), end in zip(markers.items(), [*starts[1:], len(text)])
    }
    stem = text[: starts[0]].strip()
    return Items(stem, texts, _are_options(stem, list(texts.values()))) if all(texts.values()) else None


def _markers(text: str, marker: str, series: str | tuple[str, ...]) -> dict[str, re.Match[str]]:
    found: dict[str, re.Match[str]] = {}
    position = 0
    for letter in series:
        if not (match := re.compile(marker.format(letter)).search(text, position)):
            break
        found[letter], position = match, match.end()
    if len(found) < 2:
        return {}
    before = text[: found[series[0]].start()].rstrip()
    # A letter after a word may be a name: "from town A. Then to town B.", "Plan A: ... Plan B: ...".
    is_name = (marker == _MARKERS[-1] and before[-1:].isalnum()) or before.count("(") > before.count(")")
    return {} if is_name else found


def _are_options(stem: str, texts: list[str]) -> bool:
    if any(len(text.split()) > _LONGEST_OPTION or asks(text) for text in texts) or not stem:
        return False
    last = sentences(stem)[-1]
    if _OPEN_STEM.search(last) and not last.endswith((".", "?")):
        return False
    are_sums = all(re.search(r"[\w)] ?[+×÷*=^<>≤≥] ?[-−\w(]|[\d)] [-−x] \d", text) for text in texts)
    return bool(re.search(r"\d", stem)) or last.endswith("?") or not are_sums
