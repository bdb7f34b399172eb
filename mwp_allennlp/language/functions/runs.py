"""Consecutive numbers, and how to find them in equations however the labeller wrote them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations, product

from mwp_allennlp.language.chains import Signed, add_up, factors, is_operation, multiply_out, on_sides, terms, without
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.reading import Reading, Step
from mwp_allennlp.language.scope import ExecutionError, Scope, whole
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    apply,
    number,
    unknowns_in,
    walk,
)

_RUN = r"conse|conce[cq]|succes+ive|in a row|sequential"
_LONGEST_WRITTEN_OUT = 20


@dataclass(frozen=True)
class _Spelling:
    """The guess that the members are written `scale*letter + first`, `scale*letter + first + step`, ..."""

    letter: Unknown
    scale: int
    first: int
    step: int
    members: tuple[Unknown, ...]

    def rewrite(self, expression: Expression) -> Expression:
        """Puts members in place of their spellings; the letter stays wherever it spells none."""
        if is_operation(expression, "+", "-"):
            return add_up(self._rewrite_terms(terms(expression)))
        rest = self._other_factors(expression)
        if rest is not None and (member := self._member_at(Fraction(0))):
            return multiply_out([*((sign, self.rewrite(factor)) for sign, factor in rest), (1, member)])
        if isinstance(expression, Operation):
            return Operation(expression.operator, tuple(map(self.rewrite, expression.operands)))
        return expression

    def _rewrite_terms(self, pending: list[Signed]) -> list[Signed]:
        rewritten: list[Signed] = []
        while pending:
            sign, term = pending.pop(0)
            if sign > 0 and pending and self._other_factors(term) == []:
                next_sign, offset = pending[0]
                if isinstance(offset, Number) and (member := self._member_at(next_sign * offset.value)):
                    pending.pop(0)
                    rewritten.append((1, member))
                    continue
            rewritten.append((sign, self.rewrite(term)))
        return rewritten

    def _other_factors(self, expression: Expression) -> list[Signed] | None:
        spelling: list[Signed] = [(1, self.letter), *([(1, number(self.scale))] if self.scale != 1 else [])]
        return without(factors(expression), spelling)

    def _member_at(self, offset: Fraction) -> Unknown | None:
        index = (offset - self.first) / self.step
        return self.members[int(index)] if index.denominator == 1 and 0 <= index < len(self.members) else None


def _is_identity(equation: Relation, values: dict[str, Fraction]) -> bool:
    """Whether a linear equation only says that its unknowns are consecutive."""
    parts = list(walk(equation))
    if any(is_operation(part, "/", "^", "%") for part in parts) or len(unknowns_in(equation)) != 2:
        return False
    return evaluate(equation.left, values) == evaluate(equation.right, values)


class Consecutive(Function):
    name = "math#consecutive"
    meaning = "the unknowns are so many consecutive integers, or consecutive multiples of a step"
    example = ("3 consecutive integers add to 33.", "math#consecutive(3), math#sum(cnt: 3) = 33", "10; 11; 12")
    in_paper = True

    @signature(Class.INT, returns=None)
    @staticmethod
    def integers(scope: Scope, count: Expression) -> None:
        scope.declare(whole(count), 1)
        scope.integers.append(scope.member(0))

    @signature(Class.INT, Class.INT, returns=None)
    @staticmethod
    def multiples(scope: Scope, count: Expression, step: Expression) -> None:
        if whole(step) < 1:
            raise ExecutionError("consecutive multiples need a positive step")
        scope.declare(whole(count), whole(step))
        scope.integers.append(apply("/", scope.member(0), step))

    def reread(self, reading: Reading) -> Iterator[Reading]:
        wording = reading.wording
        if not wording.has(_RUN) or not reading.members:
            return
        bases = [int(q.value) for q in wording.quantities if wording.before(q).rstrip().endswith("multiples of")]
        base = max(bases[0], 1) if bases else 1
        parity = wording.has(r"\b(odd|even)") and base % 2 == 1
        counts = dict.fromkeys([*map(int, wording.counts), len(reading.asked), len(reading.members), 2])
        for count in (count for count in counts if 2 <= count <= _LONGEST_WRITTEN_OUT):
            operands = (number(count), number(base)) if bases else (number(count),)
            declaration = Step(self.multiples if bases else self.integers, operands)
            runs = _spelt_runs if len(reading.members) == 1 else _linked_runs
            for run in runs(reading, count, 2 * base if parity else base):
                yield replace(run, order="run", declarations=(declaration,), complete=not parity, cost=reading.cost - 4)


def _spelt_runs(reading: Reading, count: int, step: int) -> list[Reading]:
    """Runs written with one letter; the spellings that account for the most of the equations."""
    members = tuple(Unknown(f"#{index}") for index in range(count))
    letter = reading.members[0]
    runs = []
    for scale, first in product({1, step}, range(-(count - 1) * step, 2 * step)):
        spelling = _Spelling(letter, scale, first, step, members)
        equations = on_sides(reading.equations, spelling.rewrite)
        if letter.name not in unknowns_in(*equations):
            asked = tuple(map(spelling.rewrite, reading.asked))
            if letter.name in unknowns_in(*asked):  # labellers ask for the k of 2k+1
                asked = members
            runs.append(replace(reading, equations=equations, asked=asked, members=members))
    sizes = [sum(1 for equation in run.equations for _ in walk(equation)) for run in runs]
    return [run for run, size in zip(runs, sizes) if size == min(sizes)]


def _linked_runs(reading: Reading, count: int, step: int) -> list[Reading]:
    """Runs written with a letter for each member, and equations such as `y = x + 1`."""
    runs = []
    for members in permutations(reading.members) if len(reading.members) == count <= 5 else ():
        values = {member.name: Fraction(1009, 7) + index * step for index, member in enumerate(members)}
        equations = tuple(equation for equation in reading.equations if not _is_identity(equation, values))
        if equations and len(reading.equations) - len(equations) >= count - 1:
            runs.append(replace(reading, equations=equations, members=members))
    return runs


def _require_parity(scope: Scope, remainder: int) -> None:
    if scope.needed.step is not None and scope.needed.step % 2:
        scope.needed.step *= 2
    # In a run with an even step, the first member's parity is that of all.
    members = scope.members() if scope.needed.step is None else [scope.member(0)]
    scope.integers.extend(apply("/", apply("-", member, number(remainder)), number(2)) for member in members)


def _with_parity(reading: Reading, step: Step, cue: str) -> Iterator[Reading]:
    if not reading.complete and reading.wording.has(cue):
        yield replace(reading, declarations=(*reading.declarations, step), complete=True, cost=reading.cost - 1)


class Odd(Function):
    name = "math#odd"
    meaning = "the unknowns are odd; a consecutive run then skips the even numbers"
    example = ("2 consecutive odd numbers add to 16.", "math#consecutive(2), math#odd(), math#sum(all) = 16", "7; 9")

    @signature(returns=None)
    @staticmethod
    def members(scope: Scope) -> None:
        _require_parity(scope, 1)

    def reread(self, reading: Reading) -> Iterator[Reading]:
        return _with_parity(reading, Step(self.members), r"\bodd")


class Even(Function):
    name = "math#even"
    meaning = "the unknowns are even; a consecutive run then skips the odd numbers"
    example = ("2 consecutive even numbers add to 14.", "math#consecutive(2), math#even(), math#sum(all) = 14", "6; 8")

    @signature(returns=None)
    @staticmethod
    def members(scope: Scope) -> None:
        _require_parity(scope, 0)

    def reread(self, reading: Reading) -> Iterator[Reading]:
        return _with_parity(reading, Step(self.members), r"\beven")
