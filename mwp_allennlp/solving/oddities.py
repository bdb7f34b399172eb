"""What a right reading seldom has. Such a reading gives way to its rivals, and is a cause of `unsure`."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp_allennlp.language.chains import is_operation, opened
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Unknown, number, walk
from mwp_allennlp.solving.directions import goes_the_wrong_way
from mwp_allennlp.solving.proportion import is_upside_down
from mwp_allennlp.solving.restating import Restated

# The words that a text must have, and what the formula divides by.
_DIVIDED_FORMULAS = {
    re.compile(r"(?=.*\b(?:triang|trapez))(?=.*\barea\b)(?=.*\b(?:height|altitude)\b)"): 2,
    re.compile(r"(?=.*\b(?:cone|conical|pyramid)\b)(?=.*\bvolume\b)"): 3,
    re.compile(r"(?=.*\bperimeter (?:is|of))(?=.*\bratio\b)(?=.*\b(?:width|breadth)\b)"): 2,
}
_A_YEAR_AWAY = re.compile(r"(?=.*\b(?:how old|ages?)\b).*\b(?:a year (?:ago|from now|later)|(?:last|next|in a) year)\b")


def oddities(restated: Restated, execution: Execution) -> Iterator[str]:
    system, text = execution.system, restated.tokenized.text.lower()
    if execution.reply != "values":
        return
    parts = system.parts()
    if _undoes_itself(parts, restated):
        yield "the likeliest reading undoes one of its own steps"
    if _lacks_a_divisor(parts, text):
        yield "the likeliest reading leaves the half or the third out of a formula"
    if "year" in text and _A_YEAR_AWAY.match(text) and number(1) not in parts:
        yield "the story tells of another year, and the likeliest reading leaves that year out"
    if _is_a_share_for_a_percent(parts, restated):
        yield "the question asks for a percent, and the likeliest reading gives none"
    if goes_the_wrong_way(system, restated):
        yield "the likeliest reading takes a rise for a fall, or a fall for a rise"
    if is_upside_down(system, restated):
        yield "the likeliest reading has a rate upside down"


def _undoes_itself(parts: list[Expression], restated: Restated) -> bool:
    """As 45 ÷ 13 × 13 does. Two numbers of the text may cancel by chance, so each must stand there once."""
    values = [quantity.value for quantity in restated.tokenized.quantities]
    for operators in (("+", "-"), ("*", "/")):
        for chain in (opened(part, *operators) for part in parts if is_operation(part, *operators)):
            for undone in (term for sign, term in chain if sign < 0 and (1, term) in chain):
                numbers = [part.value for part in walk(undone) if isinstance(part, Number)]
                if all(values.count(value) == 1 and value not in (1, 2, 100) for value in numbers):
                    return True
    return False


def _lacks_a_divisor(parts: list[Expression], text: str) -> bool:
    if not any(measure in text for measure in ("area", "volume", "perimeter")):
        return False
    divisors = [part.operands[1] for part in parts if is_operation(part, "/")]
    factors = [factor for part in parts if is_operation(part, "*") for factor in part.operands]
    # A calculation that works back from the area multiplies instead.
    scales = divisors if any(isinstance(part, Unknown) for part in parts) else divisors + factors
    return any(
        number(divisor) not in scales and number(Fraction(1, divisor)) not in parts
        for words, divisor in _DIVIDED_FORMULAS.items()
        if words.match(text)
    )


def _is_a_share_for_a_percent(parts: list[Expression], restated: Restated) -> bool:
    """As 14 ÷ 40 is for "what percent", where the story has no percents to work from."""
    has_percents = any(quantity.percent for quantity in restated.originals)
    return bool(restated.unit and restated.unit.is_percent) and not has_percents and number(100) not in parts
