"""What every language has beside its functions: equality, the unknowns, their list, and constants."""

from fractions import Fraction
from functools import cache, partial

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.form import Signature, number_class
from mwp_allennlp.language.scope import UNKNOWN_NAMES, Scope
from mwp_allennlp.maths.expression import Expression, Number, Relation, apply


def _equate(scope: Scope, left: Expression, right: Expression) -> None:
    scope.equations.append(Relation("=", left, right))


def _name(index: int, scope: Scope) -> Expression:
    scope.needed.named = True
    return scope.member(index)


@cache
def constant(value: Fraction) -> Signature:
    return Signature(str(value), (), number_class(value), lambda scope: Number(value), atom=True)


EQUALS = Signature("=", (Class.VAR, Class.VAR), None, _equate, atom=True)
ALL = Signature("all", (), Class.LIST, lambda scope: scope.members(), atom=True)
PI = Signature("pi", (), Class.FLOAT, lambda scope: apply("pi"), atom=True)
UNKNOWNS = tuple(
    Signature(name, (), Class.UNK, partial(_name, index), atom=True) for index, name in enumerate(UNKNOWN_NAMES[:6])
)
