"""The parser of equations, extended to what a worksheet writes. It refuses what people read in two ways."""

import unicodedata
from collections.abc import Callable
from fractions import Fraction

from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    apply,
    checked_unknowns,
    substitute,
)
from mwp_allennlp.maths.lexer import Symbol, end_of
from mwp_allennlp.maths.parser import RELATIONS, Parser
from mwp_allennlp.solving.bare_maths.leaves import as_division, is_percent, percent, whole
from mwp_allennlp.solving.bare_maths.spellings import BLANK
from mwp_allennlp.solving.bare_maths.symbols import spelling
from mwp_allennlp.solving.bare_maths.task import NotBareError, two_readings

FUNCTION_LETTERS = ("f", "g", "h")
POWER_WORDS = {"squared": 2, "cubed": 3}
PLACES = {"ones": 1, "tens": 10, "hundreds": 100, "thousands": 1000}
OPERATORS = ("+", "-", "*", "/", "^", "mod")
_SLASHES = ("/", "⁄")


class NotationParser(Parser):
    """Reads from `start` for as long as the symbols make mathematics; `index` is then that of the first one unread."""

    def __init__(self, text: str, symbols: list[Symbol], start: int = 0) -> None:
        super().__init__(text, symbols)
        self._index = start
        self.functions: dict[str, tuple[str, Expression]] = {}  # each one's parameter and body

    @property
    def index(self) -> int:
        return self._index

    def sum(self) -> Expression:
        result = self._sum()
        checked_unknowns(result)
        return result

    def statement(self) -> Expression | list[Relation]:
        """An expression, or a chain of relations. One that ends in `=` or `= ?` is an expression."""
        relations: list[Relation] = []
        left = self.sum()
        while self._peek().kind in RELATIONS or self._says("is"):
            operator = self._take().kind.replace("english", "=")
            if operator == "=" and not relations and self._peek().kind in ("end", ".", "?"):
                return left
            relations.append(Relation(operator, left, self.sum()))
            left = relations[-1].right
        if len(relations) == 1 and relations[0].operator == "=":
            sides = [side for side in (relations[0].left, left) if side != Unknown(BLANK)]
            if len(sides) == 1:
                return sides[0]
        return relations or left

    def _sum(self) -> Expression:
        start, left = self._index, self._product()
        while self._peek().kind in ("+", "-"):
            if self._peek().text.lower() == "negative":
                raise NotBareError
            operator, right = self._take().kind, self._product()
            if is_percent(right) and not _is_proportion(left):
                raise two_readings(self._quote(start), "say what the percent is of")
            left = apply(operator, left, right)
        return left

    def _product(self) -> Expression:
        start, left = self._index, self._factor()
        factor, has_divided = left, False
        while True:
            symbol = self._peek()
            if symbol.kind in ("*", "/", "%", "mod") or self._is_dividing_colon():
                operator = {"mod": "%", ":": "/"}.get(self._take().kind, symbol.kind)
                is_scientific = operator == "*" and self._peek().text == "10"
                is_tight = is_scientific and self._peek(1).kind in ("^", "superscript")
                factor = self._factor()
                if operator == "/" and self._peek().text.lower() == "over":
                    factor = self._divisor_in_words(factor, start)
                elif operator == "/" and symbol.text not in _SLASHES and self._peek().text in _SLASHES:
                    factor = self._divisor_with_slash(factor, start)
            elif self._skip("of"):
                operator, is_tight = "*", True
                factor = self._part_of(factor, self._factor).operands[1]
            elif self._is_implicit_product():
                before = self._symbols[self._index - 1]
                has_divided |= before.text.count("/") == 1 and " " not in before.text and end_of(before) == symbol.start
                operator, is_tight, factor = "*", True, self._factor()
            else:
                return left
            if is_tight and has_divided:
                raise two_readings(self._quote(start))
            left, has_divided = apply(operator, left, factor), operator == "/"

    def _divisor_in_words(self, top: Expression, start: int) -> Expression:
        """ "1 over 2 divided by 3 over 4" has two fractions. "6 divided by 3 over 4" may have none."""
        divisions = [symbol.text.lower() for symbol in self._symbols[start : self._index] if symbol.kind == "/"]
        if [text == "over" for text in divisions] != [True, False]:
            raise two_readings(self._quote(start, 2))
        self._take()
        return apply("/", top, self._factor())

    def _divisor_with_slash(self, top: Expression, start: int) -> Expression:
        """Beside ÷, a slash writes a fraction: 2/3 ÷ 4/-5. With spaces, it does so only if the dividend has one too."""
        slash = self._peek()
        is_spaced = end_of(self._symbols[self._index - 1]) < slash.start
        if is_spaced and slash.text not in self._text[self._symbols[start].start : slash.start]:
            raise two_readings(self._quote(start, 2))
        self._take()
        return apply("/", top, self._factor())

    def _is_dividing_colon(self) -> bool:
        """Without spaces, a colon writes a time or a ratio."""
        colon = self._peek()
        return colon.kind == ":" and self._text[colon.start - 1 : colon.start + 2] == " : "

    def _is_implicit_product(self) -> bool:
        before = self._symbols[self._index - 1]
        is_in_words = before.kind != "word" and before.text[-2:].isalpha() and before.kind != "pi"
        return not is_in_words and (self._peek().kind == "frac" or super()._is_implicit_product())

    def _part_of(self, part: Expression, read_whole: Callable[[], Expression]) -> Operation:
        if not (is_percent(part) or (isinstance(part, Number) and part.value % 1)) or self._peek().kind == "end":
            raise NotBareError  # "3 of 12" is no product
        return apply("*", part, read_whole())

    def _factor(self) -> Expression:
        start, first = self._index, self._peek()
        result = super()._factor()
        is_word = first.text[-2:].isalpha()
        if first.kind in ("√", "∛"):
            following = self._peek()
            is_glued = following.start == end_of(self._symbols[self._index - 1]) and following.kind in ("/", "word")
            is_open = self._symbols[start + 1].kind not in ("(", "{")
            if is_open and ((is_word and following.kind in OPERATORS and len(following.text) == 1) or is_glued):
                is_root_over_number = following.kind == "/" and not is_word and not _is_square(self._peek(1))
                if not is_root_over_number:
                    raise two_readings(self._quote(start, 2))
        elif first.text.lower() == "negative" and self._symbols[self._index - 1].kind in POWER_WORDS:
            raise two_readings(self._quote(start))
        elif first.kind == "-" and _negates_an_even_power(result) and self._symbols[start + 2].text[:1].isalpha():
            raise two_readings(self._quote(start))  # unlike -3², "-3 squared" is often meant as 9
        return result

    def _with_suffixes(self, base: Expression) -> Expression:
        start = self._index - 1
        while True:
            symbol = self._peek()
            if symbol.kind == "superscript":
                exponent = unicodedata.normalize("NFKC", self._take().text).replace("−", "-")
                base = apply("^", base, whole(int(self._decimal(exponent))))
            elif symbol.kind in POWER_WORDS:
                base = apply("^", base, whole(POWER_WORDS[self._take().kind]))
            elif symbol.text.lower() in PLACES:
                base = apply("*", base, whole(PLACES[self._take().text.lower()]))
            elif f"{symbol.text}s" in PLACES and self._symbols[self._index - 1].text == "1":
                base = apply("*", base, whole(PLACES[f"{self._take().text}s"]))
            elif self._skip("raised to the ordinal power") or self._skip("to the ordinal power"):
                base = apply("^", base, self._ordinal(-2))
            elif symbol.kind == "!" and self._peek(1).kind != "!":
                self._take()
                base = apply("factorial", base)
            elif symbol.kind == "%" and self._peek(1).kind != "number":
                self._take()
                base = percent(base)
            elif symbol.kind == "^":
                self._take()
                power = apply("^", base, self._factor())
                if self._may_be_fractional(power):
                    raise two_readings(self._quote(start, 2))
                if self._may_go_on_in_the_exponent(power):
                    raise two_readings(self._quote(start, 1))
                return power
            else:
                return base

    def _may_go_on_in_the_exponent(self, power: Operation) -> bool:
        """True of 3^2x, but not of x^2y."""
        last, following = self._symbols[self._index - 1], self._peek()
        is_glued = last.kind == "number" and following.kind == "word" and end_of(last) == following.start
        return is_glued and isinstance(power.operands[0], Number)

    def _may_be_fractional(self, power: Operation) -> bool:
        """True of 8^2/3 and x^1/2, but not of 6^2/4 or x^2/3."""
        (base, top), bottom = power.operands, self._peek(1).leaf
        if self._peek().text != "/" or self._symbols[self._index - 1].kind != "number":
            return False
        if not (isinstance(top, Number) and isinstance(bottom, Number) and abs(top.value) < bottom.value):
            return False
        is_reduced = (top.value / bottom.value).denominator == bottom.value
        return abs(top.value) == 1 or (isinstance(base, Number) and is_reduced)

    def _atom(self) -> Expression:
        symbol = self._peek()
        if self._skip(BLANK) or self._skip("what number") or self._skip("what"):
            return Unknown(BLANK)
        if self._skip("frac"):
            return apply("/", super()._atom(), super()._atom())
        if self._skip("∜"):
            return apply("^", self._factor(), Number(Fraction(1, 4)))
        if symbol.kind == "word" and self._peek(1).kind == "(" and symbol.text in (*FUNCTION_LETTERS, *self.functions):
            return self._function_value()
        return as_division(super()._atom())

    def _function_value(self) -> Expression:
        if (name := self._take().text) not in self.functions:
            raise NotBareError
        parameter, body = self.functions[name]
        result = substitute(body, {parameter: super()._atom()})
        checked_unknowns(result)
        return result

    def _ordinal(self, offset: int) -> Number:
        leaf = self._symbols[self._index + offset].leaf
        if not isinstance(leaf, Number) or not leaf.value:
            raise NotBareError
        return leaf

    def _says(self, phrase: str) -> bool:
        return all(spelling(self._peek(ahead)) == word for ahead, word in enumerate(phrase.split()))

    def _skip(self, phrase: str) -> bool:
        is_said = self._says(phrase)
        self._index += is_said * len(phrase.split())
        return is_said

    def _quote(self, start: int, ahead: int = 0) -> str:
        last = self._symbols[min(self._index + ahead, len(self._symbols)) - 1]
        return self._text[self._symbols[start].start : end_of(last)].rstrip(" .?=")


def _is_proportion(expression: Expression) -> bool:
    """Whether a percent can be added to it as a number: 1/2 + 25% is 3/4, but a calculator makes 55 of 50 + 10%."""
    if isinstance(expression, Number):
        return abs(expression.value) <= 1
    if isinstance(expression, Operation) and expression.operator in ("+", "-"):
        return all(map(_is_proportion, expression.operands))
    return is_percent(expression)


def _negates_an_even_power(expression: Expression) -> bool:
    power = expression.operands[0] if isinstance(expression, Operation) and expression.operator == "neg" else None
    if not isinstance(power, Operation) or power.operator != "^":
        return False
    base, exponent = power.operands
    return isinstance(base, Number) and isinstance(exponent, Number) and exponent.value % 2 == 0


def _is_square(symbol: Symbol) -> bool:
    """√3/2 is half of a root, but √4/9 may be the root of a fraction."""
    return isinstance(symbol.leaf, Number) and isinstance(evaluate(apply("sqrt", symbol.leaf)), Fraction)
