"""
One template for all the ways of writing the same equations, so that `3 + 2n = 11` and `11 = 2x + 3` get the same
stories. Sums and products are flattened and sorted, and each number is marked with its kind.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.template import SLOTS, UNKNOWNS, Template
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, apply, number, unknowns_in
from mwp_allennlp.maths.printing import format_number

MOST_UNKNOWNS = 2
MOST_NUMBERS = 8

_LARGEST_DENOMINATOR = 12  # 3/4 is one number, as people say it; 35/60 is a division


@dataclass(frozen=True, eq=False)
class _ShapeNumber:
    value: Fraction  # 15 for 15%
    kind: str  # "whole", "decimal", "fraction" or "percent"


@dataclass(frozen=True)
class _Chain:
    """A sum or a product. A part that is `inverted` is subtracted, or divides."""

    operator: str
    parts: tuple[tuple[bool, "_ShapePart"], ...]


_ShapePart = _ShapeNumber | Unknown | _Chain
_Sides = tuple[_ShapePart, _ShapePart]


@dataclass(frozen=True)
class Shape:
    """`relations` are the equations with an Unknown for each slot, under the request's own letters."""

    template: Template
    kinds: tuple[str, ...]
    relations: tuple[Relation, ...]


def shape_of(
    relations: Sequence[Relation], shared: bool = False, marked: bool = True, fractions: Collection[Fraction] = ()
) -> Shape:
    """
    With `shared`, equal numbers have one slot, as the 80 of `x = 80 - 15% * 80` must. Unless `marked`, the template
    does not show kinds. `fractions` are values that count as fractions even where they are written as decimals.
    """
    names = unknowns_in(*relations)
    if len(names) > MOST_UNKNOWNS:
        raise MwpError(f"the equations have {len(names)} unknowns; stories have at most {MOST_UNKNOWNS}")
    if any(relation.operator != "=" for relation in relations):
        raise MwpError("stories are written for equations, not inequalities")
    equations = [(_node(relation.left, fractions), _node(relation.right, fractions)) for relation in relations]
    if len(names) > 1:
        equations = list(map(_without_subtraction, equations))

    def arranged(order: Sequence[str]) -> tuple[tuple, dict[str, str], list[_Sides]]:
        letters = dict(zip(order, UNKNOWNS))
        ordered = _sorted_equations(equations, letters)
        # Where the letters can swap, x takes the larger coefficient: it is the dearer ticket.
        sizes = [-given.value for equation in ordered for side in equation for given in _givens(side)]
        return ([_key(side, letters) for equation in ordered for side in equation], sizes), letters, ordered

    _, letters, equations = min(map(arranged, permutations(names)), key=lambda arrangement: arrangement[0])
    return _numbered(equations, letters, shared, marked)


def _node(expression: Expression, fractions: Collection[Fraction]) -> _ShapePart:
    terms = tuple(_terms(expression, False, fractions))
    (negative, first), *others = terms
    if not others and isinstance(first, _ShapeNumber):
        return replace(first, value=-first.value) if negative else first
    return _Chain("+", terms) if others or negative else first


def _terms(
    expression: Expression, negative: bool, fractions: Collection[Fraction]
) -> Iterator[tuple[bool, _ShapePart]]:
    if isinstance(expression, Operation) and expression.operator in ("+", "-", "neg"):
        for index, operand in enumerate(expression.operands):
            flips = expression.operator == "neg" or (expression.operator == "-" and index > 0)
            yield from _terms(operand, negative != flips, fractions)
        return
    factors: list[tuple[bool, _ShapePart]] = []
    for divides, factor in _factors(expression, False, is_whole_term=True):
        if isinstance(factor, _ShapeNumber):
            factors.append((divides, factor))
        elif isinstance(factor, Number):
            negative ^= factor.value < 0
            value = abs(factor.value)
            is_fraction = value in fractions or "/" in format_number(value)
            kind = "whole" if value.denominator == 1 else "fraction" if is_fraction else "decimal"
            factors.append((divides, _ShapeNumber(value, kind)))
        elif isinstance(factor, Operation) and factor.operator not in ("+", "-", "neg"):
            raise MwpError(f"stories have only +, -, * and /, and the equations have {factor.operator}")
        else:
            factors.append((divides, factor if isinstance(factor, Unknown) else _node(factor, fractions)))
    factors = _with_percentage(factors)
    yield negative, _Chain("*", tuple(factors)) if len(factors) > 1 else factors[0][1]


def _factors(
    expression: Expression, divides: bool, is_whole_term: bool = False
) -> Iterator[tuple[bool, Expression | _ShapeNumber]]:
    match expression:
        case Operation("/", (Number(top), Number(bottom))) if not is_whole_term and _is_fraction(top, bottom):
            yield divides, _ShapeNumber(top / bottom, "fraction")
        case Operation("neg", (Number(value),)):
            yield divides, Number(-value)
        case Operation("*" | "/" as operator, operands):
            for index, operand in enumerate(operands):
                yield from _factors(operand, divides != (operator == "/" and index > 0))
        case _:
            yield divides, expression


def _is_fraction(top: Fraction, bottom: Fraction) -> bool:
    return 0 < top < bottom <= _LARGEST_DENOMINATOR and (top / bottom).denominator == bottom


def _with_percentage(factors: list[tuple[bool, _ShapePart]]) -> list[tuple[bool, _ShapePart]]:
    """`15/100 * 80` and `80 * 15/100` are 15% of 80."""
    for index in range(1, len(factors) if len(factors) > 2 else 0):
        match factors[index - 1 : index + 1]:
            case [(False, _ShapeNumber(rate, _)), (True, _ShapeNumber(100, _))] if rate < 100:
                return [*factors[: index - 1], (False, _ShapeNumber(rate, "percent")), *factors[index + 1 :]]
    return factors


def _without_subtraction(equation: _Sides) -> _Sides:
    """`x - y = 5`, `y = x - 5` and `x = y + 5` say the same of x and y."""
    sides: tuple[list[_ShapePart], list[_ShapePart]] = ([], [])
    for is_right, side in enumerate(equation):
        for negative, term in side.parts if isinstance(side, _Chain) and side.operator == "+" else [(False, side)]:
            if isinstance(term, _ShapeNumber) and term.value <= 0:
                negative, term = not negative, replace(term, value=-term.value)
            if not isinstance(term, _ShapeNumber) or term.value:
                sides[is_right != negative].append(term)
    if not all(sides):
        return equation
    left, right = (_Chain("+", tuple((False, t) for t in terms)) if len(terms) > 1 else terms[0] for terms in sides)
    return left, right


def _sorted_equations(equations: Sequence[_Sides], letters: Mapping[str, str]) -> list[_Sides]:
    def side_order(side: _ShapePart) -> tuple[bool, str]:
        key = _key(side, letters)
        return not any(letter in key for letter in letters.values()), key

    pairs = [sorted((_sorted(side, letters) for side in equation), key=side_order) for equation in equations]
    return [(left, right) for left, right in sorted(pairs, key=lambda pair: [_key(side, letters) for side in pair])]


def _sorted(node: _ShapePart, letters: Mapping[str, str]) -> _ShapePart:
    if not isinstance(node, _Chain):
        return node

    def order(part: tuple[bool, _ShapePart]) -> tuple[bool, str, Fraction | int]:
        # The smaller factor comes first, and so counts the boxes. Like terms keep their order.
        size = part[1].value if isinstance(part[1], _ShapeNumber) and node.operator == "*" else 0
        return part[0], _key(part[1], letters), size

    return _Chain(node.operator, tuple(sorted(((flag, _sorted(p, letters)) for flag, p in node.parts), key=order)))


def _key(node: _ShapePart, letters: Mapping[str, str]) -> str:
    """Cents do not move a number, so that a story is learnt once for whole and for decimal prices."""
    if isinstance(node, _ShapeNumber):
        return "%" if node.kind in ("fraction", "percent") else "#"
    if isinstance(node, Unknown):
        return letters[node.name]
    return f"({node.operator}{''.join('~' * flag + _key(part, letters) for flag, part in node.parts)})"


def _givens(node: _ShapePart) -> Iterator[_ShapeNumber]:
    if isinstance(node, _ShapeNumber):
        yield node
    elif isinstance(node, _Chain):
        for _, part in node.parts:
            yield from _givens(part)


def _numbered(equations: Sequence[_Sides], letters: Mapping[str, str], shared: bool, marked: bool) -> Shape:
    givens: dict[object, _ShapeNumber] = {}
    tokens: list[str] = []

    def write(node: _ShapePart) -> Expression:
        if isinstance(node, Unknown):
            tokens.append(letters[node.name])
            return node
        if isinstance(node, _ShapeNumber):
            identity = (node.value, node.kind) if shared else node
            givens.setdefault(identity, node)
            if len(givens) > MOST_NUMBERS:
                raise MwpError(f"stories have at most {MOST_NUMBERS} numbers")
            slot = SLOTS[list(givens).index(identity)]
            tokens.extend([slot, node.kind] if marked and node.kind != "whole" else [slot])
            return apply("/", Unknown(slot), number(100)) if node.kind == "percent" else Unknown(slot)
        result: Expression = number(node.operator == "*")
        for index, (inverted, part) in enumerate(node.parts):
            operator = {"+": "-", "*": "/"}[node.operator] if inverted else node.operator
            brackets = isinstance(part, _Chain) and part.operator == "+"
            tokens.extend([operator] * bool(index or inverted) + ["("] * brackets)
            result = apply(operator, result, write(part))
            tokens.extend([")"] * brackets)
        return result

    relations = []
    for left, right in equations:
        first = write(left)
        tokens.append("=")
        relations.append(Relation("=", first, write(right)))
        tokens.append(",")
    numerals = tuple(str(g.value) if g.kind == "fraction" else format_number(g.value) for g in givens.values())
    return Shape(Template(tuple(tokens[:-1]), numerals, ()), tuple(g.kind for g in givens.values()), tuple(relations))
