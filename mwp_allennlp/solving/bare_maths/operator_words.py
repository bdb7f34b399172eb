"""Adds the operators that words put before their numbers, as in "the sum of 3 and 4", to the parser."""

from collections.abc import Callable

from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, apply, checked_unknowns
from mwp_allennlp.solving.bare_maths.expressions import OPERATORS, POWER_WORDS, NotationParser
from mwp_allennlp.solving.bare_maths.leaves import whole
from mwp_allennlp.solving.bare_maths.task import NotBareError, two_readings

_OF_ONE: dict[str, Callable[[Expression], Expression]] = {
    "absolute value of": lambda operand: apply("abs", operand),
    "square of": lambda operand: apply("^", operand, whole(2)),
    "cube of": lambda operand: apply("^", operand, whole(3)),
    "reciprocal of": lambda operand: apply("/", whole(1), operand),
    "opposite of": lambda operand: apply("neg", operand),
    "! of": lambda operand: apply("factorial", operand),
    "twice": lambda operand: apply("*", whole(2), operand),
    "double": lambda operand: apply("*", whole(2), operand),
    "triple": lambda operand: apply("*", whole(3), operand),
}
_OF_SEVERAL = {"sum of": "+", "total of": "+", "product of": "*", "quotient of": "/"}
_OF_SEVERAL |= {"difference of": "-", "difference between": "-"}
WORDS = " ".join([*_OF_ONE, *_OF_SEVERAL, "the what number is raised to power root"])


class SchoolParser(NotationParser):
    def term(self) -> Expression:
        """An operand of words such as "the sum of", which is one factor or "half of" one."""
        result = self._factor()
        return self._part_of(result, self.term) if self._skip("of") else result

    def numbers(self) -> list[Expression]:
        """A list of terms, parted by commas and a last "and"."""
        items = [self.term()]
        while not (is_last := self._skip(", and") or self._skip("and")) and self._skip(","):
            items.append(self.term())
        return [*items, self.term()] if is_last else items

    def _atom(self) -> Expression:
        symbol = self._peek()
        is_word = symbol.kind in ("english", "ordinal") or symbol.text.lower() == "factorial"
        return self._in_words() if is_word and not self._says("what") else super()._atom()

    def _in_words(self) -> Expression:
        start = self._index
        self._skip("the")
        if self._skip("ordinal root of"):
            degree = self._ordinal(-3).value
            result: Expression = apply("^", self._factor(), Number(1 / degree))
        elif phrase := next(filter(self._skip, _OF_ONE), None):
            result = _OF_ONE[phrase](self.term())
        elif phrase := next(filter(self._skip, _OF_SEVERAL), None):
            result = self._of_several(phrase, self.numbers(), start)
        else:
            raise NotBareError
        if checked_unknowns(result) or self._peek().kind in (*OPERATORS, ":") or self._starts_operand(self._peek()):
            raise NotBareError  # a number puzzle, or words whose reach is not clear
        return result

    def _of_several(self, phrase: str, operands: list[Expression], start: int) -> Expression:
        operator = _OF_SEVERAL[phrase]
        if len(operands) < 2 or (len(operands) > 2 and operator in "-/") or checked_unknowns(*operands):
            raise NotBareError
        powers = sum(symbol.kind in POWER_WORDS for symbol in self._symbols[start : self._index])
        if powers == 1 and self._symbols[self._index - 1].kind in POWER_WORDS:
            raise two_readings(self._quote(start))
        if operator == "-" and (first := evaluate(operands[0])) < evaluate(operands[1]):
            if phrase == "difference between":
                operands.reverse()
            elif first >= 0:
                raise two_readings(self._quote(start), "say which number is subtracted")
        return apply(operator, *operands)
