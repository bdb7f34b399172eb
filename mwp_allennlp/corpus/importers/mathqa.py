"""MathQA (Amini et al. 2019). A formula is a list of steps, such as `add(n0,n1)|divide(#0,const_2)`."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import Any

from mwp_allennlp.corpus.importers.calculation import Givens, calculated, check_sense, key_value
from mwp_allennlp.corpus.importers.spacing import last_sentence, untokenized
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, number_text, text_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, apply, checked_unknowns, number

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_STEP = re.compile(r"(\w+)\(([^()]*)\)")
_BINARY = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "power": "^", "reminder": "%", "speed": "/"}
_BINARY |= {"rectangle_area": "*", "gcd": "gcd", "lcm": "lcm", "max": "max", "min": "min"}
# The set has other constants too, but its labellers mostly used those to build a number that they needed.
_CONSTANTS = frozenset(map(Fraction, (1, 2, 12, 60, 100, 180, 360, 1000, 3600)))
_SPEED_FACTORS = {
    "const_0_2778": apply("/", number(1000), number(3600)),
    "const_3_6": apply("/", number(3600), number(1000)),
}
_SYMBOLS = re.compile(r"[=^*+<>|!]|[^\x00-\x7f’]")
_ASKS_FOR_A_RATIO = re.compile(r"\b(?:what|find)\b[^,]*\bratio\b|\bratio\b.*\b(?:is|be)\W*$|ratio\W*$", re.IGNORECASE)


def import_mathqa(record: dict[str, Any]) -> Problem:
    spaced = text_of(record, "Problem" if "Problem" in record else "problem")
    if not isinstance(formula := record.get("linear_formula"), str):
        raise MwpError("there is no formula")
    if _SYMBOLS.search(spaced):
        raise MwpError("the text is written in symbols, which the formula does not follow")
    numbers = [key_value(digits.replace(",", "")) for digits in _NUMBER.findall(spaced)]
    expression = _expression(formula, numbers)
    text = untokenized(spaced)
    if _ASKS_FOR_A_RATIO.search(last_sentence(text)):
        raise MwpError("the answer is a ratio")
    givens = Givens(text, _CONSTANTS)
    problem = calculated(givens, expression, _key(record))
    if len(givens.unused - {1, 2}) > len(givens.values) // 5:
        raise MwpError("the formula leaves too many of the text's numbers unused")
    return check_sense(replace(problem, kind=id_of(record, "category")))


def _key(record: dict[str, Any]) -> str:
    if "options" not in record:
        return number_text(record.get("answer"))
    pieces = re.split(r"\b([a-e]) \) ", str(record["options"]))
    option = dict(zip(pieces[1::2], pieces[2::2])).get(str(record.get("correct")), "")
    digits = re.findall(r"-?\d+(?:\.\d+)?(?:/\d+)?", option.replace(",", "").replace(" / ", "/").replace("- ", "-"))
    return digits[0] if len(digits) == 1 else option


def _expression(formula: str, numbers: list[Fraction]) -> Expression:
    if max(Counter(re.findall(r"\bn\d+", formula)).values(), default=0) > 2:
        raise MwpError("the formula uses one number over and over")
    named: dict[str, Expression] = {f"n{index}": Number(value) for index, value in enumerate(numbers)}
    result = None
    for index, (name, listing) in enumerate(_STEP.findall(formula)):
        arguments = listing.replace(" ", "").split(",")
        if all(argument.startswith("const_") for argument in arguments):
            raise MwpError("the formula builds a number out of constants")
        result = named[f"#{index}"] = _step(name, [named.get(word) or _constant(word) for word in arguments])
        checked_unknowns(result)
    if result is None:
        raise MwpError("there is no formula")
    return result


def _constant(word: str) -> Expression:
    return _SPEED_FACTORS.get(word) or Number(key_value(word.removeprefix("const_").replace("_", ".")))


def _step(name: str, operands: list[Expression]) -> Expression:
    match name, operands:
        case _, [left, right] if name in _BINARY:
            return apply(_BINARY[name], left, right)
        case "sqrt" | "floor", [operand]:
            return apply(name, operand)
        case "inverse", [operand]:
            return apply("/", number(1), operand)
        case "square_area", [side]:
            return apply("^", side, number(2))
        case "rectangle_perimeter", [length, width]:
            return apply("*", number(2), apply("+", length, width))
    raise MwpError(f"the formula uses {name}, which equations cannot say")
