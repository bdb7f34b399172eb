"""Compiles a structure's maths, with its numbers, to a form of the school language."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.request import Conversion
from mwp_allennlp.language.atoms import ALL, EQUALS, PI, UNKNOWNS, constant
from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.units import Unit, convert
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.structure import Structure

_OF_TWO = {"+": "sum", "-": "diff", "*": "product", "/": "quotient", "%": "remainder", "gcd": "gcd", "lcm": "lcm"}
_OF_ONE = {"neg": "opposite", "abs": "abs", "floor": "floor", "ceiling": "ceiling"}
_OF_LIST = {"max": "max", "min": "min", "median": "math#median", "mode": "math#mode"}
_INEQUALITIES = {">=": "at_least", "<=": "at_most", ">": "more_than", "<": "less_than"}


@dataclass(frozen=True)
class Finish:
    """What is done to an asked value after the form gives it: it is converted from `unit`, then rounded to `step`."""

    unit: Unit | None
    step: Fraction | None


@dataclass(frozen=True)
class Compiled:
    """A Given's index is its number's place in the structure. `conversions` are those made before the form runs."""

    form: Form
    conversions: list[Conversion]
    finishes: list[Finish]


def compile_form(structure: Structure, amounts: Mapping[str, Amount]) -> Compiled:
    compiler = _Compiler(structure, amounts)
    relations = structure.method.relations
    statements = [compiler.statement(relation) for relation in relations]
    if any(_is_curved(part, structure) for relation in relations for part in walk(relation)):
        statements.insert(0, _call("math#positive(list)", ALL()))
    values, finishes = zip(*map(compiler.asked, structure.asked))
    if all(relation.operator == "=" for relation in relations):
        statements += _questions(structure.reply, list(values))
    return Compiled(Form(tuple(statements)), compiler.conversions, list(finishes))


def _is_curved(part: Expression, structure: Structure) -> bool:
    """Whether unknowns multiply each other, so that a negative root may have to be ruled out."""
    if not isinstance(part, Operation) or part.operator not in ("*", "^"):
        return False
    has_unknown = [bool(set(unknowns_in(operand)) & set(structure.method.unknowns)) for operand in part.operands]
    return has_unknown[0] if part.operator == "^" else all(has_unknown)


def _questions(reply: str, values: list[Node]) -> list[Call]:
    if reply in ("most", "least"):
        return [*(EQUALS(letter(), value) for letter, value in zip(UNKNOWNS, values)), _call(f"find_{reply}()")]
    if reply in ("ratio", "whether") and len(values) == 2:
        return [_call("find_ratio(var,var)" if reply == "ratio" else "whether_at_least(var,var)", *values)]
    return [SCHOOL.question(value) for value in values]


def _call(action: str, *arguments: Node) -> Call:
    return SCHOOL.signature(action)(*arguments)


class _Compiler:
    def __init__(self, structure: Structure, amounts: Mapping[str, Amount]) -> None:
        self._rules, self._method, self._amounts = structure.numbers, structure.method, amounts
        self.conversions: list[Conversion] = []

    def statement(self, relation: Relation) -> Call:
        sides = self._node(relation.left), self._node(relation.right)
        if relation.operator == "!=":
            raise MwpError("solve takes equations and inequalities; != belongs in require")
        return (
            EQUALS(*sides)
            if relation.operator == "="
            else _call(f"{_INEQUALITIES[relation.operator]}(var,var)", *sides)
        )

    def asked(self, name: str) -> tuple[Node, Finish]:
        value, step, measure = self._method.definitions.get(name, Unknown(name)), None, self._amounts[name].unit
        match value:
            case Operation("round", (exact, Number(size))):
                value, step = exact, size
        if isinstance(value, Unknown) and (source := self._source(value.name)):
            value, measure = Unknown(source), self._amounts[source].unit
        return self._node(value), Finish(measure, step)

    def _source(self, name: str) -> str | None:
        """The number that this hidden one is converted from."""
        is_otherwise_known = name in (*self._method.given, *self._method.unknowns, *self._method.definitions)
        return None if is_otherwise_known or name not in self._rules else self._rules[name].converts

    def _node(self, expression: Expression) -> Node:
        if isinstance(expression, Number):
            return constant(expression.value)()
        if isinstance(expression, Unknown):
            return self._named(expression.name)
        return self._operation(expression)

    def _named(self, name: str) -> Node:
        if name in self._method.unknowns:
            return UNKNOWNS[self._method.unknowns.index(name)]()
        if name in self._method.definitions:
            return self._node(self._method.definitions[name])
        if source := self._source(name):
            old, new = self._amounts[source].unit or Unit(), self._amounts[name].unit or Unit()
            if source not in self._method.given:
                factor = convert(Fraction(1), old, new)
                action = "math#product(var,var)" if factor >= 1 else "math#quotient(var,var)"
                return _call(action, self._named(source), constant(max(factor, 1 / factor))())
            self.conversions.append(Conversion(((self._amounts[source].value, old),), new))
        elif name not in self._method.given:
            raise MwpError(f"the answer needs {name}, which the text does not give")
        return Given(list(self._rules).index(name), self._amounts[name].value, self._amounts[name].written)

    def _operation(self, expression: Operation) -> Node:
        operator, nodes = expression.operator, [self._node(operand) for operand in expression.operands]
        if operator == "/" and nodes[1] == constant(Fraction(100))() and self._is_percent(expression.operands[0]):
            return _call("math#percent(var)", nodes[0])
        if operator in _OF_TWO:
            return reduce(SCHOOL.signature(f"math#{_OF_TWO[operator]}(var,var)"), nodes)
        if operator in _OF_ONE:
            return _call(f"math#{_OF_ONE[operator]}(var)", *nodes)
        if operator in _OF_LIST:
            values = _call("values(var,var)", *nodes[-2:])
            for node in reversed(nodes[:-2]):
                values = _call("values(var,list)", node, values)
            return _call(f"{_OF_LIST[operator]}(list)", values)
        if operator in ("^", "sqrt"):
            return _call("math#power(var,num)", *[*nodes, constant(Fraction(1, 2))()][:2])
        if operator == "round" and nodes[1] == constant(Fraction(1))():
            return _call("math#round(var)", nodes[0])
        if operator == "pi":
            return PI()
        raise MwpError(f"{operator} cannot be used here; only an asked number may be rounded to other than 1")

    def _is_percent(self, expression: Expression) -> bool:
        measure = self._amounts[expression.name].unit if isinstance(expression, Unknown) else None
        return measure is not None and measure.is_percent
