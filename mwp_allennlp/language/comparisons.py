"""Internal: writes a comparison the way the text says it. Labellers turn "x is 3 less than y" into x + 3 = y."""

import re

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.reading import ProblemWording
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, apply
from mwp_allennlp.quantities.quantity import Quantity

_MORE = re.compile(
    r"[^.,\d]{0,16}?\b(more|greater|larger|bigger|older|longer|higher|faster|taller|heavier)\b[^.,\d]*than"
)
_LESS = re.compile(
    r"[^.,\d]{0,16}?\b(less|lesser|fewer|smaller|younger|shorter|lower|slower|lighter|cheaper)\b[^.,\d]*than"
)


def follow_the_text(equation: Relation, wording: ProblemWording) -> Relation:
    for side, other in ((equation.left, equation.right), (equation.right, equation.left)):
        if not is_operation(side, "+", "-") or len(side.operands) != 2:
            continue
        first, second = side.operands
        if side.operator == "+":
            arrangements = [(other, first, second), (other, second, first)]
        else:
            arrangements = [(first, other, second), (first, second, other)]
        for larger, smaller, gap in arrangements:
            if _is_followed_by(_MORE, gap, wording):
                return Relation("=", larger, apply("+", gap, smaller))
            if _is_followed_by(_LESS, gap, wording):
                return Relation("=", smaller, apply("-", larger, gap))
            if wording.has("exceed") and _is_a_margin(gap, wording):
                return Relation("=", apply("-", larger, smaller), gap)
            if side.operator == "-" and isinstance(larger, Number) and all(map(_is_unknown, (smaller, gap))):
                return Relation("=", apply("+", smaller, gap), larger)  # y = 70 - x stands for a total
    return equation


def _is_unknown(expression: Expression) -> bool:
    return isinstance(expression, Unknown)


def _mentions(gap: Expression, wording: ProblemWording) -> list[Quantity]:
    indices = wording.givens.get(gap.value, []) if isinstance(gap, Number) else []
    return [wording.quantities[index] for index in indices]


def _is_a_margin(gap: Expression, wording: ProblemWording) -> bool:
    return any(re.search(r"exceed[^.]*\bby\W*$", wording.before(quantity)) for quantity in _mentions(gap, wording))


def _is_followed_by(cue: re.Pattern[str], gap: Expression, wording: ProblemWording) -> bool:
    following = map(wording.after, _mentions(gap, wording))
    return any(cue.match(words) and not words.lstrip().startswith("times") for words in following)
