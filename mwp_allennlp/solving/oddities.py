"""What a right reading seldom has. Such a reading gives way to its rivals, and the confidence weighs it."""

import re
from fractions import Fraction

from mwp_allennlp.language.chains import is_operation, opened
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Unknown, number, walk
from mwp_allennlp.solving.directions import goes_the_wrong_way
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.proportion import is_upside_down
from mwp_allennlp.solving.restating import Restated

# The words that a text must have, and what the formula divides by.
_DIVIDED_FORMULAS = {
    re.compile(r"(?=.*\b(?:triang|trapez))(?=.*\barea\b)(?=.*\b(?:height|altitude)\b)"): 2,
    re.compile(r"(?=.*\b(?:cone|conical|pyramid)\b)(?=.*\bvolume\b)"): 3,
    re.compile(r"(?=.*\bperimeter (?:is|of))(?=.*\bratio\b)(?=.*\b(?:width|breadth)\b)"): 2,
}
_A_YEAR_AWAY = re.compile(r"(?=.*\b(?:how old|ages?)\b).*\b(?:a year (?:ago|from now|later)|(?:last|next|in a) year)\b")


def is_odd(execution: Execution, restated: Restated, instructions: Instructions) -> bool:
    system, text = execution.system, restated.tokenized.text.lower()
    if execution.reply != "values":
        return False
    parts = [part for node in (*system.relations, *system.asked) for part in walk(node)]
    return (
        _undoes_itself(parts, restated)
        or _lacks_a_divisor(parts, text)
        or (not instructions.rounding and _has_a_stray_root(execution, parts))
        or ("year" in text and bool(_A_YEAR_AWAY.match(text)) and number(1) not in parts)
        or _is_a_share_for_a_percent(parts, restated)
        or goes_the_wrong_way(system, restated)
        or is_upside_down(system, restated)
    )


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


def _has_a_stray_root(execution: Execution, parts: list[Expression]) -> bool:
    """A story's equation is made to come out even, unless the text says how to round."""
    is_irrational = any(not isinstance(value, Fraction) for values in execution.outcome.solutions for value in values)
    return is_irrational and bool(execution.members) and not any(is_operation(part, "pi", "sqrt") for part in parts)
