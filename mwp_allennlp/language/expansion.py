"""Internal: the cheapest ways to write one term of a reading in the language."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from mwp_allennlp.language.atoms import ALL, PI, UNKNOWNS, constant
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.form import Call, Given, Node, fits
from mwp_allennlp.language.language import Language
from mwp_allennlp.language.reading import Reading, Step, Term
from mwp_allennlp.maths.expression import Number, Unknown

CostedNode = tuple[float, Node]  # cost first

_KEPT = 4
_NODE_COST = 0.05
_CONSTANT_COST = 1.0
_LETTER_COST = 2.0  # of calling a member by its letter when it has a better name
_GUESS_COST = 3.0


class Expansion:
    """Givens come out aligned to the first number of the text with their value; `alignment` tries the others."""

    def __init__(self, reading: Reading, language: Language, guess_numbers: bool) -> None:
        self._reading = reading
        self._language = language
        self._guess_numbers = guess_numbers
        self._options: dict[Term, list[CostedNode]] = {}
        self._statements: dict[Step, list[CostedNode]] = {}

    def options(self, term: Term) -> list[CostedNode]:
        if isinstance(term, Call):
            return [(0.0, term)] if term.signature.action in self._language.signatures else []
        if term not in self._options:
            self._options[term] = []  # rules may rewrite a term back into itself
            found = self._stated(term)
            if not found and isinstance(term, Number) and self._guess_numbers:
                found = list(self._guessed(term.value))
            self._options[term] = _cheapest(found)
        return self._options[term]

    def statements(self, step: Step) -> list[CostedNode]:
        if step not in self._statements:
            self._statements[step] = _cheapest(list(self._take(step)))
        return self._statements[step]

    def _take(self, step: Step) -> Iterator[CostedNode]:
        signature = step.signature
        if signature is None:
            yield from ((cost + step.cost, node) for cost, node in self.options(step.operands[0]))
        elif signature.action in self._language.signatures:
            choices = [
                [option for option in self.options(operand) if fits(option[1].returns, parameter)]
                for operand, parameter in zip(step.operands, signature.parameters)
            ]
            for chosen in product(*choices):
                cost = step.cost + _NODE_COST + sum(cost for cost, _ in chosen)
                yield cost, Call(signature, tuple(node for _, node in chosen))

    def _stated(self, term: Term) -> list[CostedNode]:
        reading = self._reading
        if isinstance(term, Unknown) and term in reading.references:
            return [(0.0, reading.references[term])]
        steps = (step for function in self._language.functions for step in function.derive(term, reading))
        return [*self._atoms(term), *(option for step in steps for option in self._take(step))]

    def _atoms(self, term: Term) -> Iterator[CostedNode]:
        reading = self._reading
        if isinstance(term, Number):
            if term.value in reading.wording.givens:
                yield 0.0, Given(reading.wording.givens[term.value][0], term.value)
            elif term.value in self._language.constants:
                yield _CONSTANT_COST, constant(term.value)()
            elif Fraction("3.14") <= term.value <= Fraction("3.1416"):
                yield _CONSTANT_COST, PI()
        elif isinstance(term, Unknown):
            if term in reading.members[: len(UNKNOWNS)]:
                cost = _LETTER_COST if reading.order in ("run", "descending") else 0.0
                yield cost, UNKNOWNS[reading.members.index(term)]()
        elif is_operation(term, "+") and term in reading.wording.mixed_numbers:
            yield from self._atoms(Number(reading.wording.mixed_numbers[term]))
        elif is_operation(term, "pi"):
            yield 0.0, PI()
        elif term == reading.members:
            yield from self.options(ALL())

    def _guessed(self, value: Fraction) -> Iterator[CostedNode]:
        """A number that the labeller worked out in one step, such as the 1.3 of "30% more"."""
        wording = self._reading.wording
        written = dict.fromkeys([*wording.givens, *(percent / 100 for percent in wording.percents)])
        known = {**written, **dict.fromkeys(self._language.constants)}
        for function in self._language.functions:
            for signature in (s for s in function.signatures if s.parameters == (Class.VAR, Class.VAR)):
                for first in known:
                    second = function.other_operand(value, first)
                    if second is not None and second in known:
                        yield from self._take(Step(signature, (Number(first), Number(second)), _GUESS_COST))


def _cheapest(options: list[CostedNode]) -> list[CostedNode]:
    costs: dict[Node, float] = {}
    for cost, node in sorted(options, key=lambda option: option[0]):
        costs.setdefault(node, cost)
        if len(costs) == _KEPT:
            break
    return [(cost, node) for node, cost in costs.items()]
