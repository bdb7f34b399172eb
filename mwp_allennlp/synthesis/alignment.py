"""Writes a draft's statements as a form whose numbers point into the finished text."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from math import inf

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.synthesis.statements import UNKNOWNS, Statements, name_in_language
from mwp_allennlp.synthesis.wording import WordedText

_FUNCTIONS = {
    "+": "sum",
    "*": "product",
    "-": "diff",
    "/": "quotient",
    "^": "power",
    "%": "remainder",
    "neg": "opposite",
}
_CHAINED = ("+", "*", "gcd", "lcm")
_DECLARATION_ORDER = ("consecutive", "digits:cnt", "odd", "even", "positive", "integer")
# Things that are numbered keep their order, though "the second" is mentioned before "the first".
_LEADERS = ("first", "angle a")
_UNTOLD = "?"
_UNKNOWN = re.compile(r"@(\w)")


class MisreadWords(Exception):
    """A number came out in words that are read otherwise where they stand, as "three quarters" may be coins."""


@dataclass(frozen=True)
class AlignedForm:
    # None if it would need a number that the text withholds.
    form: str | None
    # The scenario's unknowns, in the order in which the form calls them x, y, z...
    unknowns: tuple[str, ...]
    names: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class _PlacedNotation:
    # Unknowns are written @x until their order is known.
    notation: str
    # Where its quantities start in the text.
    positions: tuple[int, ...] = ()


def align_form(
    statements: Statements,
    values: Mapping[str, Fraction],
    wording: WordedText,
    quantities: Sequence[Quantity],
    constants: Collection[Fraction],
) -> AlignedForm:
    mentions = {name: _mention(statements.names.get(name, ()), wording) for name in UNKNOWNS}
    starts = {name: match.start() if match else len(wording.text) for name, match in mentions.items()}
    if (first := mentions["x"]) and first[0].lower() in _LEADERS:
        starts = dict.fromkeys(UNKNOWNS, 0)
    aligner = _Aligner(
        statements, values, wording, quantities, constants, tuple(sorted(UNKNOWNS, key=starts.__getitem__))
    )
    parts, finds = aligner.write()
    if re.search(r"math#(consecutive|digits)|\ball\b|cnt:", " ".join(parts)):
        # There the unknowns are the members of a list, whose order is fixed.
        unknowns = tuple(statements.unknowns)
    else:
        unknowns = tuple(dict.fromkeys(_UNKNOWN.findall(" ".join(parts + finds))))
    if unknowns != aligner.order[: len(unknowns)]:
        parts, finds = replace(aligner, order=unknowns).write()
    if finds != [f"find(@{name})" for name in unknowns]:
        parts += finds
    renamed = dict(zip(unknowns, UNKNOWNS, strict=False))
    form = _UNKNOWN.sub(lambda match: renamed[match[1]], ", ".join(dict.fromkeys(parts)))
    if _UNTOLD in form:
        return AlignedForm(None, (), ())
    names = tuple((renamed[name], match[0]) for name in unknowns if (match := mentions[name]))
    return AlignedForm(form, unknowns, names if len(names) == len(unknowns) else ())


def _declaration_rank(declaration: Expression) -> int:
    if not isinstance(declaration, Operation) or declaration.operator not in _DECLARATION_ORDER:
        raise MwpError("a statement is neither a declaration nor an equation with spaces round its =")
    return _DECLARATION_ORDER.index(declaration.operator)


def _mention(candidates: Sequence[str], wording: WordedText) -> re.Match[str] | None:
    text = wording.text
    shown = {f"@{name}": text[start:end] for name, (start, end) in wording.spans.items()}
    present = (words for words in map(shown.get, candidates, candidates) if words.lower() in text.lower())
    return next(filter(None, (re.search(rf"(?i)(?<!\w){re.escape(words)}(?!\w)", text) for words in present)), None)


@dataclass(frozen=True)
class _Aligner:
    statements: Statements
    values: Mapping[str, Fraction]
    wording: WordedText
    quantities: Sequence[Quantity]
    constants: Collection[Fraction]
    # The order of the unknowns in a sum or product of nothing else.
    order: tuple[str, ...]

    def write(self) -> tuple[list[str], list[str]]:
        """The declarations and equations in their order, and the finds."""
        equations = []
        for equation in self.statements.equations:
            sides = (self.term(equation.left), self.term(equation.right))
            left, right = sorted(sides, key=lambda side: min(side.positions, default=-1))
            place = self.wording.positions.get(equation.mark, 0)
            last_number = max(left.positions + right.positions, default=place)
            notation = f"{left.notation} = {right.notation}"
            if equation.relation != "=":
                notation = f"{equation.relation}({sides[0].notation}, {sides[1].notation})"
            equations.append((last_number, place, notation))
        declarations = sorted(self.statements.declarations, key=_declaration_rank)
        parts = [self.term(declaration).notation for declaration in declarations]
        parts += [notation for _, _, notation in sorted(equations)]
        asked = [self.term(expression).notation for expression in self.statements.asked]
        if self.statements.question:
            return parts, [f"{self.statements.question}({', '.join(asked)})"]
        return parts, [f"find({notation})" for notation in asked]

    def term(self, expression: Expression) -> _PlacedNotation:
        expression = self._resolved(expression)
        if isinstance(expression, Number):
            return _PlacedNotation(f"{expression.value}_c")
        if isinstance(expression, Unknown):
            return self._named(expression.name)
        operator = expression.operator
        if operator == "pi":
            return _PlacedNotation("pi")
        if operator == "sum:cnt" and not self.term(expression.operands[0]).positions:
            return _PlacedNotation("math#sum(all)")
        if operator == "values":
            members = sorted(map(self.term, expression.operands), key=lambda term: min(term.positions, default=inf))
            return reduce(lambda rest, member: _call("values", [member, rest]), reversed(members))
        if operator not in _CHAINED:
            return _call(_FUNCTIONS.get(operator, operator), [self.term(operand) for operand in expression.operands])
        terms = [self.term(operand) for operand in self._chain(expression, operator)]
        if all(_UNKNOWN.fullmatch(term.notation) for term in terms):
            terms.sort(key=lambda term: self.order.index(term.notation[1]))
        result, *rest = _in_text_order(terms)
        for operand in rest:
            result = _call(_FUNCTIONS.get(operator, operator), [result, operand])
        return result

    def _resolved(self, expression: Expression) -> Expression:
        while isinstance(expression, Unknown) and expression.name in self.statements.formulas:
            if expression.name in (*self.wording.spans, *UNKNOWNS, *self.statements.untold):
                break
            expression = self.statements.formulas[expression.name]
        return expression

    def _chain(self, expression: Expression, operator: str) -> list[Expression]:
        """The operands of a + b + c; those of a + (b + c) stay grouped, as the story groups them."""
        expression = self._resolved(expression)
        if isinstance(expression, Operation) and expression.operator == operator:
            return [*self._chain(expression.operands[0], operator), expression.operands[1]]
        return [expression]

    def _named(self, name: str) -> _PlacedNotation:
        if name == "all":
            return _PlacedNotation("all")
        if name not in self.wording.spans:
            if name in self.statements.untold:
                return _PlacedNotation(_UNTOLD)
            return _PlacedNotation(f"@{name}" if name in UNKNOWNS else f"{self.values[name]}_c")
        start, end = self.wording.spans[name]
        value = self.values[name]
        read = [quantity for quantity in self.quantities if quantity.start < end and start < quantity.end]
        if not read and value in self.constants:
            return _PlacedNotation(f"{value}_c")
        if [quantity.value for quantity in read] != [value]:
            shown = self.wording.text[start:end]
            if not any(map(str.isdigit, shown)):
                raise MisreadWords(shown)
            raise MwpError(f"{shown!r} is not read as {value} in {self.wording.text!r}")
        occurrence = sum(other.value == value and other.start < read[0].start for other in self.quantities)
        term = _PlacedNotation(f"{value}_{occurrence}", (start,))
        return _call("percent", [term]) if read[0].percent else term


def _in_text_order(terms: list[_PlacedNotation]) -> list[_PlacedNotation]:
    """Sorts the terms that hold quantities among their own places, so a coefficient stays before its unknown."""
    movable = [term for term in terms if term.positions]
    ordered = iter(sorted(movable, key=lambda term: min(term.positions)))
    return [next(ordered) if term in movable else term for term in terms]


def _call(function: str, terms: list[_PlacedNotation]) -> _PlacedNotation:
    name, keyword = name_in_language(function)
    arguments = (f"{keyword}: " if keyword else "") + ", ".join(term.notation for term in terms)
    # A count may be stated far from where it is used, so it does not place its statement.
    positions = () if keyword else tuple(position for term in terms for position in term.positions)
    return _PlacedNotation(f"{name}({arguments})", positions)
