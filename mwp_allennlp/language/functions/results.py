"""Working in steps, each of which may use the results of those before it."""

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.scope import ExecutionError, Scope, whole
from mwp_allennlp.maths.expression import Expression, checked_unknowns

_EXAMPLE = (
    "A square's side is 3 more than 4. What is its area?",
    "work_out(math#sum(3, 4)), find(math#product(result(1), result(1)))",
    "49",
)


class WorkOut(Function):
    name = "work_out"
    meaning = "a value that later statements use"
    example = _EXAMPLE

    @signature(Class.VAR, returns=None)
    @staticmethod
    def value(scope: Scope, value: Expression) -> None:
        checked_unknowns(value)  # each result can double the size of the one before
        scope.results.append(value)


class Result(Function):
    name = "result"
    meaning = "the value of the first, second, ... `work_out`"
    example = _EXAMPLE

    @signature(Class.INT, returns=Class.VAR)
    @staticmethod
    def numbered(scope: Scope, position: Expression) -> Expression:
        if not 1 <= whole(position) <= len(scope.results):
            raise ExecutionError("a result is used before it is worked out")
        return scope.results[whole(position) - 1]
