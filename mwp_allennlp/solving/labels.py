"""What to call each value of an answer."""

from collections.abc import Mapping, Sequence

import numpy as np

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Operation, Unknown
from mwp_allennlp.maths.printing import format_expression
from mwp_allennlp.quantities.number_words import FIRST_TO_TENTH
from mwp_allennlp.solving.sentences import sentences

_LONGEST_NAME = 6  # in tokens


def name_spans(names: Sequence[tuple[str, str]], tokenized: TokenizedText) -> dict[str, tuple[int, int]]:
    """The first and last token of each name's first appearance."""
    firsts = {token.start: index for index, token in enumerate(tokenized.tokens)}
    lasts = {token.end: index for index, token in enumerate(tokenized.tokens)}
    text = tokenized.text
    spans = {}
    for letter, name in names:
        for start, first in firsts.items():
            if text[start : start + len(name)].lower() == name.lower() and start + len(name) in lasts:
                spans[letter] = (first, lasts[start + len(name)])
                break
    return spans


def best_name(scores: np.ndarray, tokenized: TokenizedText) -> str:
    """`scores`: (words, 2), for each word as the name's first and as its last. A name lies in one sentence."""
    count = len(tokenized.tokens)
    spans = scores[:count, :1] + scores[:count, 1]  # (first, last)
    lengths = np.arange(count) - np.arange(count)[:, None]
    places = np.searchsorted(_sentence_ends(tokenized.text), [token.start for token in tokenized.tokens], side="right")
    allowed = (lengths >= 0) & (lengths < _LONGEST_NAME) & (places == places[:, None])
    first, last = divmod(int(np.where(allowed, spans, -np.inf).argmax()), count)
    return " ".join(tokenized.text[tokenized.tokens[first].start : tokenized.tokens[last].end].split())


def _sentence_ends(text: str) -> list[int]:
    ends = [0]
    for sentence in sentences(text):
        ends.append(text.index(sentence, ends[-1]) + len(sentence))
    return ends


def labels_for(execution: Execution, names: Mapping[str, str], noun: str | None = None) -> list[str]:
    """
    One label a value. Members that have no name in the text, or share one, go by their place or size, and by `noun`
    if they are more than numbers.
    """
    if len(execution.system.asked) == 1 and execution.system.asked[0] not in [Unknown(name) for name in names]:
        return ["answer"]
    if len({name.lower() for name in names.values()}) < len(names):
        names = {}
    return [
        _label(value, execution, names, f" {noun}" if noun not in (None, "number") else "")
        for value in execution.system.asked
    ]


def _label(value: Expression, execution: Execution, names: Mapping[str, str], ending: str) -> str:
    members = execution.members
    if isinstance(value, Unknown) and value.name in names:
        return names[value.name]
    if value in members:
        place = members.index(value)
        if execution.descending and len(members) <= 3:
            return (("larger", "smaller") if len(members) == 2 else ("largest", "middle", "smallest"))[place] + ending
        return FIRST_TO_TENTH[place] + ending if len(members) <= len(FIRST_TO_TENTH) else f"number {place + 1}"
    if isinstance(value, Operation) and value.operator in ("max", "min"):
        return "larger" if value.operator == "max" else "smaller"
    return format_expression(value)
