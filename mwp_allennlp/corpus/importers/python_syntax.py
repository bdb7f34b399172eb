"""Reads arithmetic written in Python. It is parsed and never run."""

import ast
import math
import warnings
from collections.abc import Mapping
from fractions import Fraction

from mwp_allennlp.corpus.importers.calculation import value_of
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DEPTH, MAX_TEXT_CHARACTERS
from mwp_allennlp.maths.expression import Expression, Number, Unknown, apply

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "^"}
_ROUNDINGS = {"int": "floor", "floor": "floor", "ceil": "ceiling"}


def parse_python(code: str) -> list[ast.stmt]:
    if len(code) > MAX_TEXT_CHARACTERS:
        raise LimitError(f"the program is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about the program's style
            return ast.parse(code).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise MwpError("the program is not a plain list of steps") from None


def expression_of(node: ast.AST | None, steps: Mapping[str, Expression], depth: int = 0) -> Expression:
    """Each name in `steps` is replaced by its expression; any other is an unknown."""
    if depth > MAX_DEPTH:
        raise LimitError(f"an expression is nested too deeply; the limit is {MAX_DEPTH} levels")

    def read(part: ast.AST) -> Expression:
        return expression_of(part, steps, depth + 1)

    match node:
        case ast.Constant(value=int(value)):
            return Number(Fraction(value))
        case ast.Constant(value=float(decimal)) if math.isfinite(decimal):
            return Number(Fraction(repr(decimal)))
        case ast.Name(id=name):
            return steps.get(name, Unknown(name))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            inner = read(operand)
            return Number(-inner.value) if isinstance(inner, Number) else apply("neg", inner)
        case ast.BinOp(left=left, op=ast.FloorDiv(), right=right):
            return rounded("floor", apply("/", read(left), read(right)))
        case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
            return apply(_OPERATORS[type(operator)], read(left), read(right))
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=arguments, keywords=[]) if arguments:
            return _call(name, [read(argument) for argument in arguments])
    raise MwpError("the program does more than arithmetic")


def rounded(operator: str, expression: Expression) -> Expression:
    """The floor or ceiling of `expression`, left out where it changes nothing."""
    return expression if value_of(expression).denominator == 1 else apply(operator, expression)


def _call(name: str, operands: list[Expression]) -> Expression:
    if len(operands) == 1 and name in _ROUNDINGS:
        return rounded(_ROUNDINGS[name], operands[0])
    if name in (("abs", "sqrt") if len(operands) == 1 else ("max", "min", "gcd", "lcm")):
        return apply(name, *operands)
    # Rounding to some decimal places only tidies a float.
    if name == "float" or (name == "round" and (len(operands) == 2 or value_of(operands[0]).denominator == 1)):
        return operands[0]
    raise MwpError("the program does more than arithmetic")
