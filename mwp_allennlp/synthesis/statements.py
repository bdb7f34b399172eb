"""Reads the statements of a draft into expression trees. Nothing here is executed as Python."""

import ast
import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply, number
from mwp_allennlp.synthesis.draft import FIRST_MARK, NumberSlot, ScenarioDraft

UNKNOWNS = ("x", "y", "z", "u", "v", "w")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^", ast.Mod: "%"}
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
_INEQUALITIES = ("at_least", "at_most", "more_than", "less_than")
_QUESTIONS = ("find_ratio", "whether_at_least", "find_most", "find_least")
_UNPREFIXED = ("max", "min", "ordinal", "count", "values")
_STATEMENT = re.compile(r"(?:(if|find|untold|price|capacity) |(\w+)\s*(~|::?=| is ))?(.*)")
_RANGE = re.compile(r"(.+?)(?:\.\.(.+?)(?: by (.+))?)?")


@dataclass(frozen=True)
class DrawRange:
    low: Expression
    high: Expression
    step: Expression


@dataclass(frozen=True)
class Equation:
    left: Expression
    right: Expression
    # The character that holds its place in the draft's text.
    mark: str
    # An inequality is planned as the equation of its bound.
    relation: str = "="


@dataclass
class Statements:
    """Names are `Unknown`s in these trees, and functions are `Operation`s under their own names."""

    draws: dict[str, tuple[DrawRange, ...]] = field(default_factory=dict)
    formulas: dict[str, Expression] = field(default_factory=dict)
    conditions: list[Expression] = field(default_factory=list)
    declarations: list[Expression] = field(default_factory=list)
    equations: list[Equation] = field(default_factory=list)
    asked: list[Expression] = field(default_factory=list)
    names: dict[str, list[str]] = field(default_factory=dict)
    slots: list[NumberSlot] = field(default_factory=list)
    # The function that takes `asked` as its arguments, where the reply is no number.
    question: str | None = None
    # Names whose values the text withholds.
    untold: set[str] = field(default_factory=set)
    unanswerable: bool = False
    # The names that are the "price" of one item, or the "capacity" of a box.
    meanings: dict[str, str] = field(default_factory=dict)

    @property
    def unknowns(self) -> list[str]:
        """What `all` stands for: the unknowns that have been given a value."""
        return [name for name in UNKNOWNS if name in self.draws or name in self.formulas]


def name_in_language(function: str) -> tuple[str, str | None]:
    """The name and keyword of a function of the statements: `math#sum` and `cnt` for "sum:cnt"."""
    name, _, keyword = function.partition(":")
    return name if name in _UNPREFIXED else f"math#{name}", keyword or None


def read_statements(draft: ScenarioDraft) -> Statements:
    statements = Statements()
    for index, mark in enumerate(draft.marks):
        if isinstance(mark, NumberSlot):
            statements.slots.append(mark)
            continue
        for source in filter(None, map(str.strip, mark.split(";"))):
            _add(statements, source, chr(FIRST_MARK + index))
    return statements


def _add(statements: Statements, source: str, mark: str) -> None:
    keyword, name, sign, rest = _STATEMENT.match(source).groups()  # type: ignore[union-attr]
    if keyword == "if":
        statements.conditions.append(_formula(rest))
    elif keyword == "find":
        statements.asked += _formula(f"find({rest})").operands  # type: ignore[union-attr]
    elif keyword == "untold":
        statements.untold.update(map(str.strip, rest.split(",")))
    elif keyword:
        statements.meanings.update(dict.fromkeys(map(str.strip, rest.split(",")), keyword))
    elif source == "unanswerable":
        statements.unanswerable = True
    elif sign == "~":
        statements.formulas.pop(name, None)
        statements.draws[name] = _ranges(rest)
    elif sign in (":=", "::="):
        statements.draws.pop(name, None)
        statements.formulas[name] = _formula(rest)
        if sign == "::=":
            statements.equations.append(Equation(Unknown(name), _formula(rest), mark))
    elif sign:
        statements.names[name] = [words.strip() for words in rest.split(" / ")] + statements.names.get(name, [])
    elif " = " in rest:
        left, _, right = rest.partition(" = ")
        statements.equations.append(Equation(_formula(left), _formula(right), mark))
    else:
        _add_call(statements, _formula(rest), mark)


def _add_call(statements: Statements, call: Expression, mark: str) -> None:
    if isinstance(call, Operation) and call.operator in _INEQUALITIES:
        statements.equations.append(Equation(call.operands[0], call.operands[1], mark, call.operator))
    elif isinstance(call, Operation) and call.operator in _QUESTIONS:
        statements.question = call.operator
        statements.asked += call.operands
    else:
        statements.declarations.append(call)


@lru_cache(maxsize=10_000)
def _ranges(source: str) -> tuple[DrawRange, ...]:
    bounds = [_RANGE.fullmatch(part.strip()) for part in source.split(",")]
    if not all(bounds):
        raise MwpError(f"cannot read the values {source!r}")
    return tuple(
        DrawRange(_formula(low), _formula(high or low), _formula(step) if step else number(1))
        for low, high, step in (match.groups() for match in bounds if match)
    )


@lru_cache(maxsize=50_000)
def _formula(source: str) -> Expression:
    # Python's grammar, since formulas call the language's functions, which the parser of equations does not know.
    try:
        return _tree(ast.parse(source.strip().replace("^", "**"), mode="eval").body)
    except (SyntaxError, KeyError) as error:
        raise MwpError(f"cannot read the formula {source!r}") from error


def _tree(node: ast.expr) -> Expression:
    match node:
        case ast.Constant(value=int() | float() as value):
            return Number(Fraction(str(value)))
        case ast.Name(id=name):
            return apply("pi") if name == "pi" else Unknown(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return apply("neg", _tree(operand))
        case ast.BinOp(left=left, op=operator, right=right):
            return apply(_OPERATORS[type(operator)], _tree(left), _tree(right))
        case ast.Compare(left=left, ops=[comparison], comparators=[right]):
            return apply(_COMPARISONS[type(comparison)], _tree(left), _tree(right))
        case ast.Call(func=ast.Name(id=name), args=[], keywords=[ast.keyword(arg="cnt", value=count)]):
            return apply(f"{name}:cnt", _tree(count))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return Operation(name, tuple(map(_tree, arguments)))
    raise SyntaxError(type(node).__name__)
