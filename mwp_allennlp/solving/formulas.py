"""Names the formula that a working follows. One is named only if the story's numbers and its answer satisfy it."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from inspect import signature
from itertools import chain, combinations, permutations
from typing import Literal, NamedTuple

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Form
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.solving.findings import CONSTANT
from mwp_allennlp.solving.restating import Restated

_MOST_VALUES = 6
_PI_TOLERANCE = 6e-4  # which 3.14 and 22/7 are within

_Need = Literal["square", "reciprocal", "constant"]


class _Formula(NamedTuple):
    """
    The text must match each of `words`, and the working have each of `needs`. `result` gives the left side from the
    amounts on the right.
    """

    words: tuple[str, ...]
    text: str
    math: str
    result: Callable[..., float]
    needs: tuple[_Need, ...] = ()


def _of(measure: str, shape: str, words: str, right: str, result: Callable[..., float], *needs: _Need) -> _Formula:
    said = {"area": "area|square (?:f|in|y|m|c|k)", "volume": "volume|cubic"}.get(measure, measure)
    text = f"Use the formula for the {measure} of a {shape}."
    return _Formula((said, words), text, f"{measure} = {right}", result, needs)


def _varying(how: str, right: str, result: Callable[..., float], *needs: _Need) -> _Formula:
    text = f"One amount, y, varies {how} with {'the square of ' * ('square' in needs)}the other, x."
    text += " The known pair gives k."
    return _Formula((f"var(?:y|ies) {how}",), text, f"y = {right}", result, ("constant", *needs))


_LENGTHS = "(?<!square )(?<!cubic )(?:miles|feet|km|(?:kilo)?met(?:er|re)s)"
_SPEED = rf"\b(?:mph|km/h|m/s|{_LENGTHS} (?:per|an?) (?:hour|minute|second))\b"
_OBLONG = "rectang|wide|width|breadth"
_FORMULAS = (
    _of("area", "triangle", "triang", "base × height ÷ 2", lambda b, h: b * h / 2),
    _of("area", "trapezoid", "trapez", "(sum of the bases) × height ÷ 2", lambda a, b, h: (a + b) * h / 2),
    _of("area", "parallelogram", "parallelogram", "base × height", lambda b, h: b * h),
    _of("area", "circle", "radius", "π × radius²", lambda r: math.pi * r**2, "square"),
    _of("area", "circle", "diameter", "π × (diameter ÷ 2)²", lambda d: math.pi * d**2 / 4, "square"),
    _of("area", "rectangle", _OBLONG, "length × width", lambda a, b: a * b),
    _of("area", "square", "square", "side × side", lambda side: side**2),
    _of("perimeter", "square", "square", "4 × side", lambda side: 4 * side),
    _of("volume", "cube", "cube", "edge × edge × edge", lambda edge: edge**3),
    _of("perimeter", "rectangle", _OBLONG, "2 lengths + 2 widths", lambda a, b: 2 * (a + b)),
    _of("circumference", "circle", "radius", "2 × π × radius", lambda r: 2 * math.pi * r),
    _of("circumference", "circle", "diameter", "π × diameter", lambda d: math.pi * d),
    _of("volume", "cylinder", "cylind", "π × radius² × height", lambda r, h: math.pi * r**2 * h, "square"),
    _of("volume", "cone", "cone|conical", "π × radius² × height ÷ 3", lambda r, h: math.pi * r**2 * h / 3, "square"),
    _of("volume", "sphere", "spher|ball", "4/3 × π × radius³", lambda r: math.pi * r**3 * 4 / 3),
    _of(
        "volume",
        "rectangular prism",
        "rectang|wide|width|box| by ",
        "length × width × height",
        lambda a, b, c: a * b * c,
    ),
    _Formula(
        (),
        "Use the Pythagorean theorem. The longest side of the right triangle is c.",
        "a² + b² = c²",
        lambda a, b: math.sqrt(a**2 + b**2),
        ("square",),
    ),
    _Formula(
        (_SPEED,),
        "Use the formula for distance.",
        "distance = speed × time",
        lambda speed, time: speed * time,
    ),
    _Formula(
        (_SPEED, r"opposite|\bmeet|toward|north.*south|south.*north|east.*west|west.*east"),
        "Each one's distance is its speed times the time, and the two distances add up.",
        "distance = first speed × time + second speed × time",
        lambda first, second, time: (first + second) * time,
    ),
    _Formula(
        (r"together|alone|\bboth\b|\bhelp", r"\b(?:minutes|hours|days)\b"),
        "In one unit of time, each does 1 ÷ (its time alone) of the job. These parts add up.",
        "1/first time + 1/second time = 1/time together",
        lambda first, second: first * second / (first + second),
        ("reciprocal",),
    ),
    _Formula(
        ("shadow",),
        "Each height and its shadow make similar triangles, so they are in proportion.",
        "first height ÷ first shadow = second height ÷ second shadow",
        lambda height, shadow, other: height / shadow * other,
    ),
    _varying("directly", "k × x²", lambda y, x, other: y * (other / x) ** 2, "square"),
    _varying("directly", "k × x", lambda y, x, other: y * other / x),
    _varying("inversely", "k ÷ x²", lambda y, x, other: y * (x / other) ** 2, "square"),
    _varying("inversely", "k ÷ x", lambda y, x, other: y * x / other),
    _Formula(
        ("interest",),
        "Use the formula for simple interest.",
        "interest = principal × rate × time",
        lambda principal, rate, time: principal * rate / 100 * time,
    ),
    _Formula(
        ("percent(?:age)? (?:of )?(?:increase|decrease|change)",),
        "Compare the change with the original amount.",
        "percent change = change ÷ original amount × 100",
        lambda old, new: abs(new - old) / old * 100,
    ),
)


def formula_used(
    form: Form, execution: Execution, restated: Restated, steps: Sequence[WorkedStep]
) -> Iterator[WorkedStep]:
    """One step to go before `steps`, or none."""
    text, shown = restated.tokenized.text.lower(), _shown(form, execution, steps)
    formulas = [formula for formula in _FORMULAS if all(map(shown.get, formula.needs))]
    formulas = [formula for formula in formulas if all(re.search(words, text) for words in formula.words)]
    if not formulas or len(execution.outcome.solutions) != 1:
        return
    givens = list({given.index: given.value for given in form.givens}.values())
    answers = list(map(to_fraction, execution.outcome.solutions[0]))
    if len(givens) + len(answers) > _MOST_VALUES or any(value <= 0 for value in givens + answers):
        return
    for formula in formulas:
        if _is_satisfied(formula, givens, answers):
            yield WorkedStep("formula", formula.text, formula.math)
            return


def _shown(form: Form, execution: Execution, steps: Sequence[WorkedStep]) -> dict[_Need, bool]:
    """Whether the working squares a number, divides 1 by one, and finds a constant of variation."""
    indices = [given.index for given in form.givens]
    return {
        "square": "power" in format_form(form) or len(set(indices)) < len(indices),
        "reciprocal": any(re.search(r"\b1 ?/", equation) for equation in execution.equations),
        "constant": any(CONSTANT in step.text for step in steps),
    }


def _is_satisfied(formula: _Formula, givens: list[Fraction], answers: list[Fraction]) -> bool:
    """By the answers and all the givens. Where several amounts are found, some givens only compare them."""
    size = 1 + len(signature(formula.result).parameters)
    tolerance = _PI_TOLERANCE if "π" in formula.math else 1e-9
    if len(answers) > size or (len(answers) == 1 and len(givens) != size - 1):
        return False
    choices = (permutations([*answers, *chosen]) for chosen in combinations(givens, size - len(answers)))
    for left, *right in chain.from_iterable(choices):
        with suppress(ArithmeticError):  # in the wrong order, a sum of money may be an exponent
            if math.isclose(left, formula.result(*map(float, right)), rel_tol=tolerance):
                return True
    return False
