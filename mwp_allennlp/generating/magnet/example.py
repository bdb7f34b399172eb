"""Turns a problem with equations into what the generator learns from: a template, and a text with the same slots."""

from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.generating.magnet.template import SLOTS, Template, make_template, read_equations
from mwp_allennlp.maths.expression import Expression, Number, Operation
from mwp_allennlp.quantities.lexemes import fold
from mwp_allennlp.quantities.number_words import MULTIPLIERS
from mwp_allennlp.quantities.quantity import Quantity

# A numeral cannot take the place of these: "2 the number", "1 of the numbers".
_NOT_NUMERALS = frozenset({*MULTIPLIERS, "half", "one"})


@dataclass(frozen=True)
class StoryExample:
    template: Template
    words: tuple[str, ...]  # the text's tokens in lower case, with slots for the numbers that the equations use


def make_example(problem: Problem) -> StoryExample:
    """
    As in the paper, a number of the equations that the text does not state, such as the 60 minutes of an hour,
    stays a constant. A number of the text that the equations do not use stays a word.
    """
    tokenized = tokenize(problem.text)
    relations = read_equations(problem.equations, [name for name, _ in problem.names])

    def is_given(expression: Expression, value: Fraction) -> bool:
        mentions = _mentions(value, tokenized.quantities)
        if isinstance(expression, Operation) and expression.operator == "/":
            # 12/4 is not the 3 of the text.
            in_lowest_terms = expression.operands[1] == Number(Fraction(value.denominator))
            return bool(mentions) and in_lowest_terms and value.denominator > 1
        return bool(mentions)

    template = make_template(relations, is_given)
    words = [fold(token.text).lower() for token in tokenized.tokens]
    for slot, value in zip(SLOTS, template.values):
        for index in _mentions(value, tokenized.quantities):
            words[tokenized.positions[index]] = slot
    # A quantity such as "two and a half" is one token of the text, but several words to write and to score.
    return StoryExample(template, tuple(part for word in words for part in word.split()))


def _mentions(value: Fraction, quantities: tuple[Quantity, ...]) -> list[int]:
    """The quantities that a slot with this value stands for: those in digits if there are any, else those in words."""
    equal = [index for index, quantity in enumerate(quantities) if quantity.value == value] or [
        index for index, quantity in enumerate(quantities) if quantity.percent and quantity.value == value * 100
    ]
    in_digits = [index for index in equal if any(character.isdigit() for character in quantities[index].text)]
    if in_digits or any(quantities[index].text.lower() in _NOT_NUMERALS for index in equal):
        return in_digits
    return equal
