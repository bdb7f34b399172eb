"""NumWord (Shi et al. 2015) and Dolphin18K (Huang et al. 2016), which share a record format."""

from typing import Any

from mwp_allennlp.corpus.importers.source_file import labelled, listed
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, number_text, text_of


def import_dolphin(record: dict[str, Any]) -> Problem:
    # NumWord has a list of lines where Dolphin18K has one string.
    labels = record.get("equations")
    lines = labels.splitlines() if isinstance(labels, str) else listed(record, "equations")
    asked: list[str] = []
    equations = []
    for line in map(str.strip, lines):
        if line.startswith("unkn:"):
            asked.extend(_split_list(line.removeprefix("unkn:")))
        elif equation := line.removeprefix("equ:").strip():
            equations.append(equation)
    answer = number_text(record["ans"]) if isinstance(record.get("ans"), str | int | float) else None
    return labelled(Problem(text_of(record).strip(), id_of(record), tuple(equations), answer or None, tuple(asked)))


def is_manual(record: dict[str, Any]) -> bool:
    """Whether Dolphin18K's authors labelled the row themselves, not by automatic extraction."""
    return record.get("manual") is True


def has_undamaged_text(record: dict[str, Any]) -> bool:
    return record.get("text_source") != "noisy"


def _split_list(text: str) -> list[str]:
    """Splits at commas and semicolons outside brackets."""
    items, start, depth = [], 0, 0
    for position, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if character in ",;" and depth == 0:
            items.append(text[start:position])
            start = position + 1
    return [item.strip() for item in [*items, text[start:]] if item.strip()]
