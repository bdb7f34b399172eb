"""Questions for a term that a definition settles: the spread of a list, a slope, a distance, a term of a sequence."""

from collections.abc import Sequence

from mwp_allennlp.explaining.givens import as_shown
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.language.functions.change import pattern_rule
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, apply
from mwp_allennlp.solving.bare_maths.leaves import whole
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.set_phrases import LIST, OPEN, PATTERN, TERMS, THESE, Match, check_commas, wording
from mwp_allennlp.solving.bare_maths.task import BareMathsError, BareTask, NotBareError

_OF_A_LIST = rf"(?:of |for )?{THESE}{LIST}"
_POINTS = r"(?:the )?(?:two )?(?:points )?\( (?P<first>[-#, ]+)\) and \( (?P<second>[-#, ]+)\) "
_OF_A_SEQUENCE = rf"(?:of |in |for )(?:{PATTERN})?(?:[:?.] )?{TERMS}(?:\.\.\. )?"
_COMMON = {"arithmetic": "difference", "geometric": "ratio", "difference": "difference", "ratio": "ratio"}


def _defined(value: Expression, *said: tuple[str, str]) -> BareTask:
    return BareTask((value,), opening=tuple(WorkedStep("definition", text, math) for text, math in said))


def _numbers(outline: Outline, match: Match, group: str) -> list[Expression]:
    items = outline.numbers(match, group)
    if len(items) < 2 or not all(isinstance(item, Number) for item in items):
        raise NotBareError
    check_commas(items)
    return items


def _listed(items: Sequence[Expression]) -> str:
    return ", ".join(write(as_shown(item)) for item in items)


@wording(
    rf"{OPEN}(?:(?:(?P<lower>lower)|(?P<upper>upper)) quartile |interquartile range (?:\( iqr \) )?|iqr ){_OF_A_LIST}",
    rf"{OPEN}(?:(?P<lower>first)|(?P<upper>third)) quartile {_OF_A_LIST}",
)
def _quartiles(outline: Outline, match: Match) -> BareTask:
    """As in the Common Core, the middle value of an odd count is in neither half."""
    items = sorted(_numbers(outline, match, "list"), key=evaluate)
    if (half := len(items) // 2) < 2:
        raise BareMathsError("quartiles need four numbers or more")
    lower, upper = apply("median", *items[:half]), apply("median", *items[-half:])
    without = ", leaving out the middle one" * (len(items) % 2)
    halves = (
        f"Put the values in order and split them into halves{without}.",
        f"lower half: {_listed(items[:half])}; upper half: {_listed(items[-half:])}",
    )
    if side := "lower" if match["lower"] else match["upper"] and "upper":
        definition = ("Use the definition.", f"{side} quartile = median of the {side} half")
        return _defined(lower if side == "lower" else upper, halves, definition)
    definition = ("Use the definition.", "interquartile range = median of the upper half − median of the lower half")
    return _defined(apply("-", upper, lower), halves, definition)


@wording(rf"{OPEN}(?:mean absolute deviation (?:\( mad \) )?|mad ){_OF_A_LIST}")
def _mean_absolute_deviation(outline: Outline, match: Match) -> BareTask:
    items = _numbers(outline, match, "list")
    mean = apply("/", apply("+", *items), whole(len(items)))
    distances = (apply("-", *sorted((item, mean), key=evaluate, reverse=True)) for item in items)
    definition = ("Use the definition.", "mean absolute deviation = mean of the values' distances from their mean")
    return _defined(apply("/", apply("+", *distances), whole(len(items))), definition)


def _changes(outline: Outline, match: Match) -> tuple[Expression, Expression]:
    """Of x and of y, from the first point to the second."""
    first, second = _numbers(outline, match, "first"), _numbers(outline, match, "second")
    if len(first) != 2 or len(second) != 2:
        raise NotBareError
    return apply("-", second[0], first[0]), apply("-", second[1], first[1])


@wording(
    rf"{OPEN}(?:slope|gradient) (?:of (?:the|a) line )?(?:that |which )?"
    rf"(?:(?:passing |passes |goes )?through|between|joining|containing|contains) {_POINTS}"
)
def _slope(outline: Outline, match: Match) -> BareTask:
    run, rise = _changes(outline, match)
    if not evaluate(run):
        raise BareMathsError("the points have the same x, so the slope is undefined")
    return _defined(apply("/", rise, run), ("Use the formula for slope.", "slope = change in y ÷ change in x"))


@wording(rf"{OPEN}distance between {_POINTS}")
def _distance_in_the_plane(outline: Outline, match: Match) -> BareTask:
    squares = (apply("^", change, whole(2)) for change in _changes(outline, match))
    formula = ("Use the distance formula.", "distance = √((change in x)² + (change in y)²)")
    return _defined(apply("sqrt", apply("+", *squares)), formula)


@wording(rf"{OPEN}distance between (?P<list>(?:- )?# and (?:- )?# )(?:on (?:a|the) number line )?")
def _distance_on_a_line(outline: Outline, match: Match) -> BareTask:
    ends = sorted(_numbers(outline, match, "list"), key=evaluate, reverse=True)
    return _defined(apply("-", *ends), ("Use the definition.", "distance = greater number − smaller number"))


def _first_term_and_change(outline: Outline, match: Match) -> tuple[Expression, Expression, str]:
    """Also whether the change is a common "difference" or "ratio", which must be the one that the text names."""
    first, second, *_ = terms = _numbers(outline, match, "list")
    if not (rule := pattern_rule(terms)):
        raise BareMathsError("the numbers have no constant difference or ratio")
    common = "difference" if rule[0] in "+-" else "ratio"
    for named in (kind for word, kind in _COMMON.items() if word in match[0]):
        if evaluate(first) == evaluate(second) != 0:
            common = named  # equal terms have both
        elif named != common:
            raise BareMathsError(f"the numbers have a common {common}, not a common {named}")
    return first, apply("-" if common == "difference" else "/", second, first), common


@wording(rf"{OPEN}common (?:difference|ratio) {_OF_A_SEQUENCE}")
def _common_change(outline: Outline, match: Match) -> BareTask:
    _, change, common = _first_term_and_change(outline, match)
    sign = "−" if common == "difference" else "÷"
    return _defined(change, ("Use the definition.", f"common {common} = a term {sign} the term before it"))


@wording(rf"{OPEN}ordinal term {_OF_A_SEQUENCE}")
def _later_term(outline: Outline, match: Match) -> BareTask:
    first, change, common = _first_term_and_change(outline, match)
    place = next(symbol.leaf for symbol in outline.symbols if symbol.kind == "ordinal")
    if place is None or evaluate(place) < 1:
        raise NotBareError
    times, said = apply("-", place, whole(1)), f"The terms have a common {common}. Use the formula for term n."
    if common == "ratio":
        return _defined(apply("*", first, apply("^", change, times)), (said, "first term × ratioⁿ⁻¹"))
    return _defined(apply("+", first, apply("*", times, change)), (said, "first term + (n − 1) × difference"))
