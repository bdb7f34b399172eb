"""Cuts a text that states a formula, and asks only about its letters, down to the mathematics."""

import re

from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.solving.bare_maths.vocabulary import VOCABULARY
from mwp_allennlp.solving.sentences import sentences

_TERM = r"[-−]?[\w.()^/²³√]*[\w)²³]"
_FORMULA = re.compile(rf"\b[A-Za-z](?:\([a-z]\))? ?= ?{_TERM}(?:(?: ?[-−+*×·÷] ?| / ){_TERM})*(?=[.,;](?: |$)|$| \w)")
# The words after a formula may give its unit or explain it. Any others may change it: ", less a discount".
_AFTER_A_FORMULA = re.compile(
    r"(?: (?P<unit>[a-z]{4,}))?(?:\.(?: |$)|$|,? where\b)| (?:gives|models|represents|shows)\b"
)
_PURPOSE = re.compile(r" to (?=find|calculate|determine|solve)")
_LETTER = re.compile(r"(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z])")


def formula_and_question(text: str) -> tuple[str, str] | None:
    """Of a text such as "Power is P = IV. Find P if I = 2 and V = 9." None if its other words may bear on them."""
    if text.count("=") < 2:
        return None
    *told, question = sentences(_PURPOSE.sub(". ", text))
    story = " ".join(told)
    if story.count("=") != 1 or not (formula := _FORMULA.search(story)):
        return None
    after = _AFTER_A_FORMULA.match(story, formula.end())
    may_go_on = not after or after["unit"] in VOCABULARY or re.search(r"\b(?:round(?:ed)?|nearest)\b", story)
    has_other_numbers = read_numbers(f"{story[: formula.start()]} {story[formula.end() :]}")
    if may_go_on or has_other_numbers or not set(_LETTER.findall(question)) <= set(formula[0]):
        return None
    return formula[0], question
