"""Turns a draft and its numbers into finished text, and keeps track of where each mark went."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from mwp_allennlp.quantities.unit_table import ABBREVIATIONS
from mwp_allennlp.quantities.writer import indefinite_article
from mwp_allennlp.synthesis.draft import FIRST_MARK, NumberSlot, ScenarioDraft
from mwp_allennlp.synthesis.spelling import Habits, spell

_MARK = re.compile("[\ue000-\uf8ff]")
_MARKS = f"{_MARK.pattern}*"
_GAP = "[ \ue000-\uf8ff]"
_SENTENCE_START = rf"(?:^|(?<![ap]\.m)[.?!]{_MARKS} ){_GAP}*"
_ABBREVIATED_UNIT = re.compile(rf"{_GAP}*(?i:m|{'|'.join(sorted(ABBREVIATIONS))})(?![a-z])")
_TIDYING = (
    (re.compile(rf"{_GAP}+(?=[.,?!;:)](?!\d)|'s\b|$)|^{_GAP}+"), lambda match: match[0].replace(" ", "")),
    (re.compile(rf"([ap]\.m\.{_MARKS})\.({_GAP}*)([a-z]?)"), lambda match: match[1] + match[2] + match[3].upper()),
    (re.compile(rf" ({_GAP}+)"), lambda match: " " + match[1].replace(" ", "")),
    (
        re.compile(rf"(\ba|{_SENTENCE_START}A)(?={_MARKS} (\S+))"),
        lambda match: match[0] + indefinite_article(_MARK.sub("", match[2]))[1:],
    ),
    (re.compile(rf"({_SENTENCE_START})([a-z])"), lambda match: match[1] + match[2].upper()),
)


@dataclass(frozen=True)
class WordedText:
    text: str
    # Where each name is first shown, as (start, end).
    spans: dict[str, tuple[int, int]]
    # Where each mark first stood.
    positions: dict[str, int]


def word_draft(draft: ScenarioDraft, values: Mapping[str, Fraction], random: Random) -> WordedText:
    habits = Habits.draw(random)

    def show(match: re.Match[str]) -> str:
        slot = draft.marks[ord(match[0]) - FIRST_MARK]
        if not isinstance(slot, NumberSlot):
            return match[0]
        opens_sentence = _MARK.sub("", draft.text[: match.start()]).rstrip()[-1:] in ".?!"
        style = "digits" if slot.style == "plain" and _ABBREVIATED_UNIT.match(draft.text, match.end()) else slot.style
        # The mark stands on both sides of the number while the text is tidied.
        return match[0] + spell(values[slot.name], style, habits, random, opens_sentence) + match[0]

    marked = _MARK.sub(show, draft.text)
    for pattern, replacement in _TIDYING:
        marked = pattern.sub(replacement, marked)
    spans: dict[str, tuple[int, int]] = {}
    positions: dict[str, int] = {}
    for earlier, match in enumerate(_MARK.finditer(marked)):
        slot = draft.marks[ord(match[0]) - FIRST_MARK]
        if isinstance(slot, NumberSlot) and match[0] in positions:
            spans.setdefault(slot.name, (positions[match[0]], match.start() - earlier))
        positions.setdefault(match[0], match.start() - earlier)
    return WordedText(_MARK.sub("", marked), spans, positions)
