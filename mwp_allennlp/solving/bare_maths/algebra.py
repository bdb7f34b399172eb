"""Decides what a text's clauses ask for: a value, the solutions of equations, or the range that inequalities allow."""

import re

from mwp_allennlp.explaining.request import AnswerForm, AsInequality
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.quantities.units import unit_named
from mwp_allennlp.quantities.writer import decimal_places
from mwp_allennlp.solving.bare_maths.clauses import read_clauses
from mwp_allennlp.solving.bare_maths.leaves import is_percent, is_plain
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.spellings import BLANK
from mwp_allennlp.solving.bare_maths.task import BareMathsError, BareTask, NotBareError

_DATE = re.compile(r"\d/\d\d?/\d|\d-\d\d?-\d{4}|\d{4}-\d\d-\d\d")
_BLANK_IN_A_NUMBER = re.compile(r"# _ |_ # ")  # 3_ + 5 = 40, and 7/2 = __ 1/2


def read_task(outline: Outline) -> BareTask:
    kinds = {symbol.kind for symbol in outline.symbols}
    if "=" in kinds and "english" not in kinds and _BLANK_IN_A_NUMBER.search(outline.words):
        raise BareMathsError("a blank can stand for a number, but not for a sign or a part of a number")
    clauses = read_clauses(outline)
    asked = tuple(dict.fromkeys(clauses.asked))
    relations = tuple(relation for chain in clauses.chains for relation in chain)
    blanks = sum(part == Unknown(BLANK) for node in (*relations, *asked) for part in walk(node))
    if blanks > 1 or _may_have_units(outline) or not all(map(_is_one_statement, clauses.chains)):
        raise NotBareError
    if not relations:
        return _calculation(tuple(clauses.asked), clauses.rewrites, blanks, outline)
    names = unknowns_in(*relations)
    if clauses.rewrites or not names or (blanks and len(names) > 1) or outline.words.rstrip(" .").endswith("# !"):
        raise NotBareError  # the last is an exclamation as likely as a factorial
    other_case = {name.swapcase(): Unknown(name) for name in names if name.swapcase() not in names}
    asked = tuple(substitute(part, other_case) for part in asked)
    if missing := [name for name in unknowns_in(*asked) if name not in names]:
        raise BareMathsError(f"nothing gives the value of {missing[0]}")
    if not all(map(unknowns_in, asked)):
        raise NotBareError
    equations = [relation for relation in relations if relation.operator == "="]
    if not equations:
        if len(names) > 1 or asked not in ((), (Unknown(names[0]),)) or blanks:
            raise BareMathsError("an inequality can be solved only for the range of its one letter")
        return BareTask((Unknown(names[0]),), relations, AsInequality())
    if not all(map(unknowns_in, relations)) or (len(names) == 1 and len(equations) > 1):
        raise NotBareError  # separate exercises, not a system
    if all(isinstance(part, Unknown) for part in asked):
        asked = tuple(Unknown(name) for name in sorted(unknowns_in(*asked) or names, key=str.lower))
    is_in_percent = bool(blanks) and any(_is_blank_percent(part) for part in walk(relations[0]))
    return BareTask(asked, relations, is_in_percent=is_in_percent)


def _calculation(asked: tuple[Expression, ...], rewrites: bool, blanks: int, outline: Outline) -> BareTask:
    if len(asked) != 1 or isinstance(asked[0], Unknown):
        raise NotBareError
    (expression,) = asked
    if blanks and "what" not in outline.words.split()[1:]:
        raise BareMathsError("a number is missing, and no equation says what it is")
    if unknowns_in(expression) and not blanks:
        raise BareMathsError("an expression with letters can be evaluated for given values, but not rewritten")
    if rewrites or blanks or _DATE.search(outline.text):
        raise NotBareError
    return BareTask(
        asked, form=_natural_form(expression), needs_instruction=is_plain(expression) and not _is_division(expression)
    )


def _is_one_statement(chain: list[Relation]) -> bool:
    """True of 1 < x < 5. In `x + y = 9 x - y = 1`, two equations have run together."""
    return len(chain) == 1 or (len(chain) == 2 and {link.operator[0] for link in chain} in ({"<"}, {">"}))


def _may_have_units(outline: Outline) -> bool:
    """In "5 m + 3 m" and "2 L = __ mL" the letters are units; those of algebra touch their numbers or stand alone."""
    letters = [
        (before, symbol) for before, symbol in zip(outline.symbols, outline.symbols[1:]) if symbol.kind == "word"
    ]
    measures = {symbol.text for _, symbol in letters if unit_named(symbol.text)}
    if outline.symbols[0].kind == "word":
        measures.discard(outline.symbols[0].text)
    for before, symbol in letters:
        if before.kind not in ("number", "blank"):
            measures.discard(symbol.text)
    return any(f" {letter}" in outline.text for letter in measures)


def _is_blank_percent(part: Expression) -> bool:
    return is_percent(part) and isinstance(part, Operation) and part.operands[0] == Unknown(BLANK)


def _natural_form(expression: Expression) -> AnswerForm | None:
    """Percents add up to a percent, and a fraction is the exact way to write what repeating decimals make."""
    if is_percent(expression) or _adds_percents(expression) or _shares_a_percent(expression):
        return "percent"
    numbers = (part for part in walk(expression) if isinstance(part, Number))
    decimals = (number for number in numbers if number.written and number.written.style == "decimal")
    return "fraction" if any(decimal_places(number.value) is None for number in decimals) else None


def _adds_percents(expression: Expression) -> bool:
    if not isinstance(expression, Operation) or expression.operator not in ("+", "-"):
        return False
    return all(is_percent(operand) or _adds_percents(operand) for operand in expression.operands)


def _shares_a_percent(expression: Expression) -> bool:
    if not isinstance(expression, Operation) or expression.operator != "/":
        return False
    return is_percent(expression.operands[0]) and isinstance(expression.operands[1], Number)


def _is_division(expression: Expression) -> bool:
    """Whether a lone fraction leaves something to do, as 10/4 and 6/8 do."""
    if not (isinstance(expression, Number) and expression.written and expression.written.style == "fraction"):
        return False
    return abs(expression.value) > 1 or expression.written.numeral != str(expression.value)
