"""Whether a written problem keeps to what was requested. These say nothing of whether it makes sense."""

from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.errors import LimitError
from mwp_allennlp.generating.magnet.template import Template
from mwp_allennlp.quantities.numbers import read_numbers


def holds_numbers(text: str, template: Template) -> bool:
    """
    True if the text states every number that has a slot, and no number that the equations lack, in digits or words.
    It may state the constants or not. "20%" states both 20 and 0.2.
    """
    try:
        quantities = read_numbers(text)
    except LimitError:
        return False
    readings: list[set[Fraction]] = [
        {quantity.value, quantity.value / 100} if quantity.percent else {quantity.value} for quantity in quantities
    ]
    allowed = {*template.values, *template.constants}
    return set(template.values) <= set().union(*readings) and all(reading & allowed for reading in readings)


def topics_used(words: Sequence[str], topics: Sequence[str]) -> int:
    return len(set(topics) & set(words))
