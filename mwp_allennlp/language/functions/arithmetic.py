"""The functions that stand for operators."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from mwp_allennlp.language.atoms import constant
from mwp_allennlp.language.chains import Signed, add_up, factors, is_operation, multiply_out, terms, without
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import ExecutionError, Scope, whole
from mwp_allennlp.maths.expression import Expression, Number, apply, number, unknowns_in

VAR, LIST = Class.VAR, Class.LIST


def join(operator: str, operands: list[Expression]) -> Expression:
    return apply(operator, *operands) if len(operands) > 1 else operands[0]


def one_for_each_member(chain: list[Signed], reading: Reading) -> tuple[Expression, ...] | None:
    """The chain's items in the members' order, if each is about one member and none is left out."""
    by_name = {tuple(unknowns_in(item)): item for sign, item in chain if sign > 0}
    names = [(member.name,) for member in reading.members]
    if reading.wording.about_numbers and len(chain) == len(names) > 1 and set(by_name) == set(names):
        return tuple(by_name[name] for name in names)
    return None


def _mapped(term: Term, operator: str, position: int) -> tuple[tuple[Expression, ...], Expression] | None:
    """For a list such as x^2, y^2: its operands at `position`, and the other operand, which all share."""
    if not isinstance(term, tuple):
        return None
    operands = [item.operands for item in term if is_operation(item, operator)]
    if len(operands) < len(term) or len({pair[1 - position] for pair in operands}) > 1:
        return None
    return tuple(pair[position] for pair in operands), operands[0][1 - position]


class Sum(Function):
    name = "math#sum"
    meaning = "the sum of two values, of a list, or of the first `cnt` unknowns"
    example = ("The sum of 2 numbers is 18. One is 12.", "math#sum(cnt: 2) = 18, x = 12", "12; 6")
    in_paper = True

    @signature(VAR, VAR, returns=VAR, commutative=True)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return apply("+", first, second)

    @signature(LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return join("+", items)

    @signature(Class.INT, returns=VAR, keyword="cnt")
    @staticmethod
    def of_count(scope: Scope, count: Expression) -> Expression:
        if whole(count) < 1:
            raise ExecutionError("a sum needs at least one number")
        scope.member(whole(count) - 1)  # refuses a count past the limit before the list is built
        return join("+", [scope.member(index) for index in range(whole(count))])

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if not is_operation(term, "+", "-"):
            return
        if term.operator == "+":
            yield Step(self.pair, (join("+", list(term.operands[:-1])), term.operands[-1]))
        elif isinstance(term.operands[1], Number) and -term.operands[1].value in reading.wording.givens:
            yield Step(self.pair, (term.operands[0], Number(-term.operands[1].value)))
        chain = terms(term)
        if items := one_for_each_member(chain, reading):
            yield Step(self.of_list, (items,), -0.6)
        members: list[Signed] = [(1, member) for member in reading.members]
        leading = members if reading.order is None else members[: len(chain)]
        if len(chain) > 1 and without(chain, leading) == [] and len(chain) in reading.wording.counts:
            yield Step(self.of_count, (number(len(chain)),), -1.2)
        if len(members) > 1 and (rest := without(chain, members)) and reading.wording.about_numbers:
            regrouped = add_up([(1, add_up(members)), *rest])
            if regrouped != term:
                yield Step(None, (regrouped,))

    def other_operand(self, result: Fraction, first: Fraction) -> Fraction | None:
        return result - first


class Diff(Function):
    name = "math#diff"
    meaning = "the first value minus the second"
    example = ("5 less than a number is 9.", "math#diff(x, 5) = 9", "14")

    @signature(VAR, VAR, returns=VAR)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return apply("-", first, second)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "-"):
            yield Step(self.pair, term.operands)
        elif is_operation(term, "+") and len(term.operands) == 2:
            for kept, added in (term.operands, term.operands[::-1]):
                if isinstance(added, Number) and added.value < 0:
                    yield Step(self.pair, (kept, Number(-added.value)))

    def other_operand(self, result: Fraction, first: Fraction) -> Fraction | None:
        return first - result


class Product(Function):
    name = "math#product"
    meaning = "the product of two values, or of a list"
    example = ("Four times the sum of three and a number is 10.", "math#product(4, math#sum(3, x)) = 10", "-1/2")
    in_paper = True

    @signature(VAR, VAR, returns=VAR, commutative=True, numbers_first=True)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return apply("*", first, second)

    @signature(LIST, returns=VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return join("*", items)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if not is_operation(term, "*", "/"):
            return
        if term.operator == "*":
            yield Step(self.pair, (join("*", list(term.operands[:-1])), term.operands[-1]))
        chain = factors(term)
        if items := one_for_each_member(chain, reading):
            yield Step(self.of_list, (items,), -0.6)
        # Labellers split one given into factors: "two thirds" in 2*x/3, "half" in x/2, "60%" in 0.01*60*x.
        wording = reading.wording
        written = {*wording.givens, *(percent / 100 for percent in wording.percents)}
        numbers = [(sign, item) for sign, item in chain if isinstance(item, Number) and item.value]
        for part in (*combinations(numbers, 2), *((item,) for item in numbers if item[0] < 0)):
            value = Fraction(1)
            for sign, item in part:
                value *= item.value**sign
            if value in written and value.denominator > 1 and (rest := without(chain, part)) is not None:
                yield Step(None, (multiply_out([(1, Number(value)), *rest]),))
        if len(chain) > 1 and (rest := without(chain, [(1, number(1))])) and rest[0][0] > 0:
            yield Step(None, (multiply_out(rest),), 0.1)

    def other_operand(self, result: Fraction, first: Fraction) -> Fraction | None:
        return result / first if first else None


class Quotient(Function):
    name = "math#quotient"
    meaning = "the first value divided by the second"
    example = ("Share 24 pears among 6 children.", "find(math#quotient(24, 6))", "4")

    @signature(VAR, VAR, returns=VAR)
    @staticmethod
    def pair(scope: Scope, first: Expression, second: Expression) -> Expression:
        return apply("/", first, second)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "/"):
            yield Step(self.pair, term.operands)

    def other_operand(self, result: Fraction, first: Fraction) -> Fraction | None:
        return first / result if result else None


class Opposite(Function):
    name = "math#opposite"
    meaning = "a value, or each of a list, with its sign changed"
    example = ("The opposite of a number is 7.", "math#opposite(x) = 7", "-7")

    @signature(VAR, returns=VAR)
    @staticmethod
    def one(scope: Scope, value: Expression) -> Expression:
        return apply("neg", value)

    @signature(LIST, returns=LIST)
    @staticmethod
    def each(scope: Scope, items: list[Expression]) -> list[Expression]:
        return [apply("neg", item) for item in items]

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        givens = reading.wording.givens
        if is_operation(term, "neg"):
            yield Step(self.one, term.operands)
        elif is_operation(term, "abs"):  # execution shows which sign is right
            yield Step(None, term.operands)
            yield Step(self.one, term.operands, 0.1)
        elif isinstance(term, Number) and term.value not in givens and (term.value < 0 or -term.value in givens):
            yield Step(self.one, (Number(-term.value),), 0.5)
        elif is_operation(term, "*") and term.operands[0] == number(-1):
            yield Step(self.one, (join("*", list(term.operands[1:])),))
        elif isinstance(term, tuple):
            negated = tuple(item.operands[0] for item in term if is_operation(item, "neg"))
            if len(negated) == len(term):
                yield Step(self.each, (negated,))


class Power(Function):
    name = "math#power"
    meaning = "a value, or each of a list, to a power; 1/2 gives the square root"
    example = ("The square of a number is 49.", "math#power(x, 2) = 49", "7 or -7")

    @signature(VAR, Class.NUM, returns=VAR)
    @staticmethod
    def one(scope: Scope, base: Expression, exponent: Expression) -> Expression:
        return apply("^", base, exponent)

    @signature(LIST, Class.NUM, returns=LIST)
    @staticmethod
    def each(scope: Scope, bases: list[Expression], exponent: Expression) -> list[Expression]:
        return [apply("^", base, exponent) for base in bases]

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "^"):
            yield Step(self.one, (term.operands[0], self._exponent(term.operands[1], reading)))
        elif is_operation(term, "sqrt"):
            yield Step(self.one, (term.operands[0], constant(Fraction(1, 2))()))
        elif is_operation(term, "*") and len(term.operands) == 2 and term.operands[0] == term.operands[1]:
            if reading.wording.has("square"):
                yield Step(self.one, (term.operands[0], constant(Fraction(2))()), -0.6)
        elif mapped := _mapped(term, "^", 0):
            yield Step(self.each, (mapped[0], self._exponent(mapped[1], reading)))

    @staticmethod
    def _exponent(exponent: Expression, reading: Reading) -> Term:
        """The 2 of "square" is a constant, even if the text has a 2 too."""
        if is_operation(exponent, "/") and exponent.operands[0] == number(1):
            root = exponent.operands[1]
            if isinstance(root, Number) and root.value in (2, 3):
                return constant(1 / root.value)()
        if isinstance(exponent, Number) and exponent.value in (2, 3) and reading.wording.has("squar|cub|area"):
            return constant(exponent.value)()
        return exponent


class Reciprocal(Function):
    name = "math#reciprocal"
    meaning = "one over a value, or over each of a list"
    example = ("The reciprocal of a number is 4.", "math#reciprocal(x) = 4", "1/4")

    @signature(VAR, returns=VAR)
    @staticmethod
    def one(scope: Scope, value: Expression) -> Expression:
        return apply("/", number(1), value)

    @signature(LIST, returns=LIST)
    @staticmethod
    def each(scope: Scope, items: list[Expression]) -> list[Expression]:
        return [apply("/", number(1), item) for item in items]

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if is_operation(term, "/"):
            above, below = term.operands
            if above == number(1):
                yield Step(self.one, (below,), -0.6 if unknowns_in(below) else 0.0)
            elif isinstance(above, Number) and unknowns_in(below) and reading.wording.has("recip"):
                yield Step(None, (apply("*", above, apply("/", number(1), below)),), -0.2)
        elif (mapped := _mapped(term, "/", 1)) and mapped[1] == number(1):
            yield Step(self.each, (mapped[0],))
