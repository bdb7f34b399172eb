"""
Reads equations as people and data sets write them. Nothing is run and nothing is calculated: the tree is as written.

Implicit products bind like `*`, so `1/2x` is half of x. `%` is a remainder when an operand follows, else a percentage.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, ParseError
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, apply, checked_unknowns, number
from mwp_allennlp.maths.lexer import FUNCTIONS, Symbol, read_symbols

RELATIONS = ("=", "!=", "<", "<=", ">", ">=")
_SEPARATORS = (",", ";")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|", "⌊": "⌋", "⌈": "⌉"}
_BRACKET_FUNCTIONS = {"|": "abs", "⌊": "floor", "⌈": "ceiling"}
_OPERAND_STARTS = ("number", "fraction", "word", "function", "pi", "√", "∛", *_CLOSERS)
_ARITIES = {"abs": 1, "sqrt": 1, "floor": 1, "ceiling": 1, "factorial": 1, "%": 2, "round": 2}
_FIRST_GROUP = re.compile(r"[1-9][0-9]{0,2}")
_LATER_GROUP = re.compile(r"[0-9]{3}(\.[0-9]*)?")


def parse_equations(text: str, names: Collection[str] = ()) -> list[Relation]:
    """The relations in `text`; a chain such as `0 < x < 9` gives one for each link. `names` are known unknowns."""
    check_length(text)
    relations = Parser(text, read_symbols(text, names)).relations()
    if len(relations) > limits.MAX_EQUATIONS:
        raise LimitError(f"there are {len(relations)} equations; the limit is {limits.MAX_EQUATIONS}")
    checked_unknowns(*relations)
    return relations


def parse_expression(text: str, names: Collection[str] = ()) -> Expression:
    check_length(text)
    return Parser(text, read_symbols(text, names)).expression()


def parse_result(text: str, names: Collection[str] = ()) -> Expression:
    """Like `parse_expression`, for a calculated value, whose numbers may be longer than any that can be typed."""
    check_length(text, 10 * limits.MAX_RESULT_DIGITS)
    return Parser(text, read_symbols(text, names), limits.MAX_RESULT_DIGITS).expression()


def check_length(text: str, limit: int = limits.MAX_EQUATION_CHARACTERS) -> None:
    if len(text) > limit:
        raise LimitError(f"the equations have {len(text):,} characters; the limit is {limit:,}")


class Parser:
    """Recursive descent over the symbols of `text`, with one method for each level of precedence."""

    def __init__(self, text: str, symbols: list[Symbol], max_digits: int = limits.MAX_DIGITS) -> None:
        self._text = text
        self._symbols = symbols
        self._max_digits = max_digits
        self._index = 0
        self._depth = 0
        self._open: list[str] = []  # the brackets we are inside; "," stands for a list of arguments
        self._is_complete_relation = True  # whether a comma here could end a relation

    def expression(self) -> Expression:
        self._is_complete_relation = False
        result = self._sum()
        self._expect("end", "an operator")
        checked_unknowns(result)
        return result

    def relations(self) -> list[Relation]:
        relations: list[Relation] = []
        while True:
            while self._peek().kind in _SEPARATORS:
                self._take()
            if relations and self._peek().kind == "end":
                return relations
            self._is_complete_relation = False
            relations += self._predicate() if self._peek().kind == "predicate" else self._chain()
            if self._peek().kind not in (*_SEPARATORS, "end"):
                raise self._unexpected("an operator")

    def _chain(self) -> Iterator[Relation]:
        left = self._sum()
        if self._peek().kind not in RELATIONS:
            raise self._unexpected("an operator or '='")
        self._is_complete_relation = True
        while self._peek().kind in RELATIONS:
            relation = Relation(self._take().kind, left, self._sum())
            yield relation
            left = relation.right

    def _predicate(self) -> Iterator[Relation]:
        name = self._take().text
        modulus, remainder = {"is_odd": (2, 1), "is_even": (2, 0)}.get(name, (1, 0))
        for subject in self._arguments(several=True):
            yield Relation("=", apply("%", subject, number(modulus)), number(remainder))
            if name == "is_digit":
                yield from (Relation(">=", subject, number(0)), Relation("<=", subject, number(9)))

    def _sum(self) -> Expression:
        left = self._product()
        while self._peek().kind in ("+", "-"):
            left = apply(self._take().kind, left, self._product())
        return left

    def _product(self) -> Expression:
        left = self._factor()
        while True:
            if self._peek().kind in ("*", "/", "%", "mod"):
                left = apply(self._take().kind.replace("mod", "%"), left, self._factor())
            elif self._is_implicit_product():
                left = apply("*", left, self._factor())
            else:
                return left

    def _is_implicit_product(self) -> bool:
        before, after = self._symbols[self._index - 1], self._peek()
        if after.kind in ("number", "fraction"):
            return before.kind in (")", "]", "}") and _touch(before, after)
        if before.kind == after.kind == "word":  # `x y` is a product, `adult tickets` a mistake
            return len(before.text) == len(after.text) == 1
        return self._starts_operand(after)

    def _starts_operand(self, symbol: Symbol) -> bool:
        closes_bars = symbol.kind == "|" and self._open[-1:] == ["|"]
        return symbol.kind in _OPERAND_STARTS and not closes_bars

    def _factor(self) -> Expression:
        # Every recursion passes through here.
        self._depth += 1
        if self._depth > limits.MAX_DEPTH:
            raise LimitError(f"an expression is nested too deeply; the limit is {limits.MAX_DEPTH} levels")
        result: Expression
        if self._peek().kind not in ("+", "-", "√", "∛"):
            result = self._with_suffixes(self._atom())
        else:
            sign = self._take().kind
            on_literal = self._peek().kind in ("number", "fraction")
            result = self._factor()
            if sign == "-":
                result = _negated(result) if on_literal and isinstance(result, Number) else apply("neg", result)
            elif sign != "+":
                result = apply("sqrt", result) if sign == "√" else apply("^", result, Number(Fraction(1, 3)))
        self._depth -= 1
        return result

    def _with_suffixes(self, base: Expression) -> Expression:
        while True:
            kind = self._peek().kind
            if kind == "superscript":
                base = apply("^", base, Number(self._decimal(self._take().text)))
            elif kind == "%" and not self._starts_operand(self._peek(1)):
                self._take()
                base = apply("/", base, number(100))
            elif kind == "^":
                self._take()
                return apply("^", base, self._factor())
            else:
                return base

    def _atom(self) -> Expression:
        if self._peek().kind not in _OPERAND_STARTS:
            raise self._unexpected("a number, an unknown or a bracket")
        symbol = self._take()
        if symbol.leaf is not None:
            return symbol.leaf
        if symbol.kind == "number":
            return Number(self._literal(symbol))
        if symbol.kind == "fraction":
            return Number(Fraction(symbol.text))
        if symbol.kind == "word":
            return Unknown(symbol.text)
        if symbol.kind == "pi":
            return apply("pi")
        if symbol.kind == "function":
            return self._call(symbol)
        self._open.append(symbol.kind)
        inner = self._sum()
        self._close(symbol)
        return apply(_BRACKET_FUNCTIONS[symbol.kind], inner) if symbol.kind in _BRACKET_FUNCTIONS else inner

    def _call(self, name: Symbol) -> Expression:
        operator = FUNCTIONS[name.text.lower().lstrip("_")]
        arity = _ARITIES.get(operator)
        operands = self._arguments(several=arity != 1)
        if len(operands) != (arity or max(len(operands), 2)):
            wanted = {1: "one argument", 2: "two arguments", None: "two arguments or more"}[arity]
            raise ParseError(f"{name.text} takes {wanted}", name.start)
        return apply(operator, *operands)

    def _arguments(self, several: bool) -> list[Expression]:
        bracket = self._take()
        self._open.append("," if several else "(")
        arguments = [self._sum()]
        while self._peek().kind in (",", "number"):  # Dolphin18K writes `_lcm(24 40)`
            if self._peek().kind == ",":
                self._take()
            arguments.append(self._sum())
        self._close(bracket)
        return arguments

    def _close(self, bracket: Symbol) -> None:
        self._expect(_CLOSERS[bracket.kind], repr(_CLOSERS[bracket.kind]))
        self._open.pop()

    def _literal(self, first: Symbol) -> Fraction:
        digits = first.text
        if _FIRST_GROUP.fullmatch(digits):
            while "." not in digits and self._comma_groups_digits():
                self._take()
                digits += self._take().text
        value = self._decimal(digits)
        return value + self._fraction_part() if digits.isdigit() else value

    def _fraction_part(self) -> Fraction:
        """The half of `2½` or `2 1/2`; zero if this is no mixed number."""
        if self._peek().kind == "fraction":
            return Fraction(self._take().text)
        top, bar, bottom = self._peek(), self._peek(1), self._peek(2)
        if top.kind == bottom.kind == "number" and bar.kind == "/" and (top.text + bottom.text).isdigit():
            numerator, denominator = self._decimal(top.text), self._decimal(bottom.text)
            if numerator < denominator:
                self._index += 3
                return numerator / denominator
        return Fraction(0)

    def _comma_groups_digits(self) -> bool:
        """Tells the comma of `x = 1,200` from those of `x = 1,200y = 3` and `gcd(12,180)`."""
        last, comma, group = self._symbols[self._index - 1], self._peek(), self._peek(1)
        if comma.kind != "," or not (
            _LATER_GROUP.fullmatch(group.text) and _touch(last, comma) and _touch(comma, group)
        ):
            return False
        if group.text.startswith("0"):
            return True
        if self._open[-1:] == [","]:  # only where the arguments are parted by a comma and a space
            arguments = (
                re.split(r"[()]", self._text[: comma.start])[-1] + re.split(r"[()]", self._text[comma.start :])[0]
            )
            return ", " in arguments
        if self._open or not self._is_complete_relation:
            return True
        ahead = (symbol.kind for symbol in self._symbols[self._index + 1 :])
        return next(kind for kind in ahead if kind in (*RELATIONS, *_SEPARATORS, "end")) not in RELATIONS

    def _decimal(self, text: str) -> Fraction:
        mantissa, _, exponent = text.lower().partition("e")
        digits = sum(character.isdigit() for character in mantissa)
        if digits > self._max_digits or len(exponent) > 6 or abs(int(exponent or 0)) > self._max_digits:
            raise LimitError(f"a number has too many digits; the limit is {self._max_digits:,}")
        return Fraction(text)

    def _peek(self, ahead: int = 0) -> Symbol:
        return self._symbols[min(self._index + ahead, len(self._symbols) - 1)]

    def _take(self) -> Symbol:
        self._index += 1
        return self._symbols[self._index - 1]

    def _expect(self, kind: str, wanted: str) -> None:
        if self._peek().kind != kind:
            raise self._unexpected(wanted)
        self._take()

    def _unexpected(self, wanted: str) -> ParseError:
        symbol = self._peek()
        found = "the end" if symbol.kind == "end" else repr(symbol.text)
        return ParseError(f"expected {wanted} but found {found}", symbol.start)


def _negated(literal: Number) -> Number:
    written = literal.written and replace(literal.written, numeral=f"-{literal.written.numeral}")
    return Number(-literal.value, written)


def _touch(first: Symbol, second: Symbol) -> bool:
    return first.start + len(first.text) == second.start
