"""Turns a form into equations, and solves them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from mwp_allennlp.language.form import Form, Given, Node
from mwp_allennlp.language.scope import UNKNOWN_NAMES, ExecutionError, Group, ReplyKind, Scope
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, unknowns_in
from mwp_allennlp.maths.printing import format_relation
from mwp_allennlp.maths.system import Outcome, System


@dataclass(frozen=True)
class Execution:
    """
    `members` are the form's unknowns, whether or not they are asked for; `descending` if they go by size.
    If the `reply` is an `inequality`, the outcome is its bound.
    """

    system: System
    outcome: Outcome
    members: tuple[Expression, ...]
    descending: bool = False
    reply: ReplyKind = "values"
    inequality: Relation | None = None

    @cached_property
    def equations(self) -> list[str]:
        """The equations as a teacher would write them; a value worked out from the unknowns gets a new letter."""
        if self.inequality is not None:
            return [format_relation(self.inequality)]
        shown = [relation for relation in self.system.relations if relation.operator == "="]
        taken = unknowns_in(*self.members)
        letters = (letter for letter in UNKNOWN_NAMES if letter not in taken)
        worked_out = (value for value in self.system.asked if value not in self.members)
        shown += [Relation("=", Unknown(letter), value) for letter, value in zip(letters, worked_out)]
        return [format_relation(relation) for relation in shown]

    @cached_property
    def members_outcome(self) -> Outcome:
        """The outcome had the form asked for every unknown."""
        if not self.members or self.members == self.system.asked:
            return self.outcome
        return _solve(System(self.system.relations, self.members, self.system.integers), any_order=True)


def execute(form: Form) -> Execution:
    """Raises ExecutionError for a form that means nothing, and LimitError for one that is too big."""
    scope = _run(form, Scope())
    members: list[Expression] = []
    if scope.needed.size:
        if not scope.assumed_rightly:
            scope = _run(form, Scope(group=scope.needed))
        members = scope.members()
        if scope.needed.descending:
            scope.conditions += [Relation(">=", larger, smaller) for larger, smaller in pairwise(members)]
    if not scope.asked and not members:
        raise ExecutionError("the form asks for nothing")
    if scope.inequality is not None and (len(members), len(scope.equations)) != (1, 1):
        raise ExecutionError("an inequality stands alone, with one unknown")
    system = System((*scope.equations, *scope.conditions), tuple(scope.asked or members), tuple(scope.integers))
    outcome = _solve(system, any_order=not scope.asked) if members else solve_system(system)
    return Execution(system, outcome, tuple(members), scope.needed.descending, scope.reply, scope.inequality)


def express(node: Node, unknowns: int) -> Expression:
    """What one value of a form stands for, in a problem with so many unknowns."""
    return _value(node, Scope(group=Group(unknowns, named=True)))


def _run(form: Form, scope: Scope) -> Scope:
    for statement in form.statements:
        _value(statement, scope)
    return scope


def _value(node: Node, scope: Scope) -> Any:
    if isinstance(node, Given):
        return Number(node.value, node.written)
    arguments, call = node.arguments, node.signature.execute
    if len(arguments) == 2:  # most have two or none, and a direct call saves building a list
        return call(scope, _value(arguments[0], scope), _value(arguments[1], scope))
    return call(scope, *[_value(argument, scope) for argument in arguments]) if arguments else call(scope)


@lru_cache(maxsize=500)  # a beam holds many forms with the same equations
def _solve(system: System, any_order: bool) -> Outcome:
    outcome = solve_system(system)
    if not any_order or len(outcome.solutions) < 2:
        return outcome
    # "Two numbers with sum 10 and product 21" has one answer, though x and y can swap.
    distinct: dict[tuple, tuple] = {}
    for solution in outcome.solutions:
        distinct.setdefault(tuple(sorted(map(str, solution))), solution)
    return Outcome(outcome.status, tuple(distinct.values()))
