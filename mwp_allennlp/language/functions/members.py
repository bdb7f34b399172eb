"""Ways to speak of the unknowns without their letters."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from mwp_allennlp.language.atoms import constant
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.form import Call
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.functions.arithmetic import join
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.language.scope import Scope, whole
from mwp_allennlp.maths.expression import Expression, Unknown, number

_LARGEST = r"\b(large(r|st)|bigge(r|st)|greatest|highe(r|st)|greater)\b(?!\s+than)"
_SMALLEST = r"\b(smalle(r|st)|lesser|least|lowe(r|st))\b(?!\s+than)"
_ORDINAL = r"\b(first|second|third|fourth|fifth|1st|2nd|3rd|4th|5th)\b"


def _extreme(scope: Scope, operator: str) -> Expression:
    scope.needed.compared = True
    members = scope.members(at_least=2)
    descending = scope.shape("descending")
    if scope.shape("step") is None and not descending:
        return join(operator, members)
    return members[0] if (operator == "max") == descending else members[-1]


def _calling(reading: Reading, member: Unknown, call: Call, cue: str) -> Reading:
    """Both names of a member stay candidates, unless the text uses only this one."""
    only_name = reading.wording.has(cue) and not reading.wording.has(_ORDINAL)
    cost = -0.7 if only_name else 0.0 if reading.wording.has(cue) else 0.1
    return replace(reading, references={**reading.references, member: call}, cost=reading.cost + cost)


class Max(Function):
    name = "max"
    meaning = "the largest of a list; with no list, of the unknowns"
    example = ("2 numbers add to 10. The larger is 7.", "math#sum(cnt: 2) = 10, max() = 7", "7; 3")
    in_paper = True

    @signature(returns=Class.VAR)
    @staticmethod
    def member(scope: Scope) -> Expression:
        return _extreme(scope, "max")

    @signature(Class.LIST, returns=Class.VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return join("max", items)

    def reread(self, reading: Reading) -> Iterator[Reading]:
        wording = reading.wording
        if reading.order == "run":
            yield _calling(reading, reading.members[-1], self.member(), _LARGEST)
        unordered_numbers = reading.order is None and len(reading.members) in (2, 3) and wording.about_numbers
        if unordered_numbers and wording.has(f"{_LARGEST}|{_SMALLEST}"):
            for members in permutations(reading.members):  # execution shows which order is right
                references = {members[0]: self.member()}
                yield replace(
                    reading, members=members, order="descending", references=references, cost=reading.cost - 2
                )


class Min(Function):
    name = "min"
    meaning = "the smallest of a list; with no list, of the unknowns"
    example = ("2 numbers add to 10. The smaller is 4.", "math#sum(cnt: 2) = 10, min() = 4", "6; 4")
    in_paper = True

    @signature(returns=Class.VAR)
    @staticmethod
    def member(scope: Scope) -> Expression:
        return _extreme(scope, "min")

    @signature(Class.LIST, returns=Class.VAR)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return join("min", items)

    def reread(self, reading: Reading) -> Iterator[Reading]:
        if reading.order == "run":
            yield _calling(reading, reading.members[0], self.member(), _SMALLEST)
        elif reading.order == "descending":
            yield replace(reading, references={**reading.references, reading.members[-1]: self.member()})


class Ordinal(Function):
    name = "ordinal"
    meaning = "the first, second, ... unknown"
    example = ("The second of 3 consecutive integers is 8.", "math#consecutive(3), ordinal(2) = 8", "7; 8; 9")
    in_paper = True

    @signature(Class.INT, returns=Class.VAR)
    @staticmethod
    def member(scope: Scope, position: Expression) -> Expression:
        return scope.member(whole(position) - 1)

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if isinstance(term, Unknown) and reading.order in ("run", "descending"):
            position = reading.members.index(term) + 1
            if reading.order == "run" or position < len(reading.members):
                yield Step(self.member, (constant(Fraction(position))(),), -0.05)


class Count(Function):
    name = "count"
    meaning = "how many values a list has"
    example = (
        "The sum of 4 consecutive integers, divided by how many they are, is 6.5.",
        "math#consecutive(4), math#quotient(math#sum(all), count(all)) = 13/2",
        "5; 6; 7; 8",
    )
    in_paper = True

    @signature(Class.LIST, returns=Class.INT)
    @staticmethod
    def of_list(scope: Scope, items: list[Expression]) -> Expression:
        return number(len(items))

    def derive(self, term: Term, reading: Reading) -> Iterator[Step]:
        if reading.order == "run" and term == number(len(reading.members)):
            yield Step(self.of_list, (reading.members,), 1.6)
