"""Turns a text that was worded with stand-ins for its names and nouns into a story with slots."""

import re
from collections.abc import Mapping
from fractions import Fraction

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.generating.magnet.shape import shape_of
from mwp_allennlp.generating.magnet.story import GOODS, KID, SIGHTS, Meaning, TrainingStory, role_of, story_request
from mwp_allennlp.generating.magnet.template import SLOTS, read_equations

_STAND_IN = re.compile(r"qq([a-z]+)qq([a-z]+)")


def stand_in(role: str, field: str) -> str:
    """A slot, spelt so that it passes through wording and tokenising as one ordinary word."""
    return f"qq{role}qq{field}"


def slotted(
    problem: Problem, meanings: Mapping[Fraction, Meaning], asks_for_a_price: bool, composable: bool
) -> TrainingStory | None:
    """None unless the text has just the equations' numbers, and no two are equal: each must have its own slot."""
    text = tokenize(re.sub(r"(?<=\d) ?(%|per ?cent)", "%", problem.text))
    words = [_STAND_IN.sub(r"[\1.\2]", token.text.lower()) for token in text.tokens]
    roles = set(map(role_of, words))
    subjects = [slot for slot in (GOODS, SIGHTS) if role_of(slot) in roles] or [KID]
    fractions = [quantity.value for quantity in text.quantities if "." not in quantity.text]
    shape = shape_of(read_equations(problem.equations), shared=True, marked=subjects != [KID], fractions=fractions)
    values, stated = shape.template.values, [quantity.value for quantity in text.quantities]
    if sorted(values) != sorted(stated) or len(set(stated)) < len(stated) or not meanings.keys() >= set(stated):
        return None
    for position, value in zip(text.positions, stated):
        words[position] = SLOTS[values.index(value)]
        article = position - 1 - (words[position - 1] == "$")
        if words[article] == "an":  # the number that fills the slot decides
            words[article] = "a"
    request = story_request(shape, subjects, whole_answer="/" not in str(problem.answer))
    return TrainingStory(request, tuple(words), tuple(map(meanings.__getitem__, stated)), asks_for_a_price, composable)
