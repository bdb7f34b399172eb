"""Questions whose reply is no number. The outcome holds the numbers that the reply is made from."""

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.scope import Scope
from mwp_allennlp.maths.expression import Expression, Relation

VAR = Class.VAR


def _bound(scope: Scope, operator: str, left: Expression, right: Expression) -> None:
    """The unknown's bound is where the two sides are equal."""
    scope.reply_with("inequality")
    scope.inequality = Relation(operator, left, right)
    scope.equations.append(Relation("=", left, right))


class AtLeast(Function):
    name = "at_least"
    meaning = "the values of `x` for which the first side is at least the second"
    example = (
        "I have 20 and save 5 a week. When do I have at least 60?",
        "at_least(math#sum(20, math#product(5, x)), 60)",
        "8",
    )

    @signature(VAR, VAR, returns=None)
    @staticmethod
    def sides(scope: Scope, left: Expression, right: Expression) -> None:
        _bound(scope, ">=", left, right)


class AtMost(Function):
    name = "at_most"
    meaning = "the values of `x` for which the first side is at most the second"
    example = ("Rides cost 4. How many can I take for at most 36?", "at_most(math#product(4, x), 36)", "9")

    @signature(VAR, VAR, returns=None)
    @staticmethod
    def sides(scope: Scope, left: Expression, right: Expression) -> None:
        _bound(scope, "<=", left, right)


class MoreThan(Function):
    name = "more_than"
    meaning = "the values of `x` for which the first side is more than the second"
    example = ("Which numbers, plus 3, are more than 10?", "more_than(math#sum(x, 3), 10)", "7")

    @signature(VAR, VAR, returns=None)
    @staticmethod
    def sides(scope: Scope, left: Expression, right: Expression) -> None:
        _bound(scope, ">", left, right)


class LessThan(Function):
    name = "less_than"
    meaning = "the values of `x` for which the first side is less than the second"
    example = ("Which numbers, less 3, are less than 10?", "less_than(math#diff(x, 3), 10)", "13")

    @signature(VAR, VAR, returns=None)
    @staticmethod
    def sides(scope: Scope, left: Expression, right: Expression) -> None:
        _bound(scope, "<", left, right)


class FindRatio(Function):
    name = "find_ratio"
    meaning = "the ratio of two values, in lowest terms"
    example = ("6 of 14 pets are cats. Give cats to others as a ratio.", "find_ratio(6, math#diff(14, 6))", "6; 8")

    @signature(VAR, VAR, returns=None)
    @staticmethod
    def terms(scope: Scope, first: Expression, second: Expression) -> None:
        scope.reply_with("ratio", first, second)


class WhetherAtLeast(Function):
    name = "whether_at_least"
    meaning = "yes if the first value is at least the second, otherwise no"
    example = ("Is 20 enough for 3 tickets at 7?", "whether_at_least(20, math#product(3, 7))", "20; 21")

    @signature(VAR, VAR, returns=None)
    @staticmethod
    def sides(scope: Scope, first: Expression, second: Expression) -> None:
        scope.reply_with("whether", first, second)


class FindMost(Function):
    name = "find_most"
    meaning = "the name of the largest unknown"
    example = ("Ida has 8 and Bo has 5. Who has more?", "x = 8, y = 5, find_most()", "8; 5")

    @signature(returns=None)
    @staticmethod
    def member(scope: Scope) -> None:
        scope.reply_with("most", *scope.members(at_least=2))


class FindLeast(Function):
    name = "find_least"
    meaning = "the name of the smallest unknown"
    example = ("Ida has 8 and Bo has 5. Who has fewer?", "x = 8, y = 5, find_least()", "8; 5")

    @signature(returns=None)
    @staticmethod
    def member(scope: Scope) -> None:
        scope.reply_with("least", *scope.members(at_least=2))
