"""Questions whose answer is several values: the shares of a ratio, both square roots, factors and multiples."""

import math

from mwp_allennlp.explaining.request import Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.limits import MAX_UNKNOWNS
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, apply
from mwp_allennlp.solving.bare_maths.amounts import AMOUNT, in_one_unit, read_measure
from mwp_allennlp.solving.bare_maths.leaves import whole
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.set_phrases import ASK, Match, wording
from mwp_allennlp.solving.bare_maths.task import BareMathsError, BareTask, NotBareError

_NAME_ALL = rf"(?:{ASK}|list |name |write (?:down |out )?)?(?:all (?:of )?)?(?:the )?"
_LARGEST_FACTORED = 10**6  # every number up to its square root is tried


@wording(
    rf"(?:divide|share|split) (?:out )?(?P<total>{AMOUNT})(?:into (?P<count># )(?:parts|shares) )?"
    r"(?:in|into|by|using) (?:the |a )?ratio (?:of )?(?:: )?(?P<terms># (?:(?::|to) # )+)"
)
def _shares(outline: Outline, match: Match) -> BareTask:
    (total,), measure, conversions = in_one_unit([read_measure(outline, match, "total")])
    start, stop = map(outline.index_at, match.span("terms"))
    terms = [symbol.leaf for symbol in outline.symbols[start:stop] if isinstance(symbol.leaf, Number)]
    if any(term.written and term.written.unit for term in terms):
        raise NotBareError
    if match["count"] and evaluate(outline.value(match, "count")) != len(terms):
        raise BareMathsError("the ratio does not have one term for each share")
    one_part = apply("/", total, apply("+", *terms))
    return BareTask(
        tuple(apply("*", one_part, term) for term in terms),
        requests=tuple(Request(f"share {place + 1}", measure or None) for place in range(len(terms))),
        conversions=conversions,
        opening=(
            WorkedStep("definition", "Find one part, and then each share.", "one part = total ÷ sum of the terms"),
        ),
    )


@wording(rf"{_NAME_ALL}(?:both (?:the )?|(?P<count># ))?(?:positive and - |real )?square roots of (?P<list>[-#].*?)")
def _square_roots(outline: Outline, match: Match) -> BareTask:
    square, *others = outline.numbers(match, "list")
    if others:
        raise BareMathsError("one square root of each number may be meant, or both")
    if match["count"] and evaluate(outline.value(match, "count")) != 2:
        raise NotBareError
    evaluate(apply("sqrt", square))  # raises where there is no real root
    return BareTask((Unknown("x"),), (Relation("=", apply("^", Unknown("x"), whole(2)), square),))


def _counting_number(expression: Expression) -> int:
    is_plain = isinstance(expression, Number) and not (expression.written and expression.written.unit)
    if not is_plain or evaluate(expression) % 1 or evaluate(expression) < 1:
        raise BareMathsError("factors and multiples are listed only for whole numbers from 1 up")
    return int(evaluate(expression))


def _check_count(count: int) -> None:
    if count > MAX_UNKNOWNS:
        raise BareMathsError(f"the answer has {count:,} values, and no more than {MAX_UNKNOWNS} can be given")


@wording(
    rf"{_NAME_ALL}(?:positive )?(?:factors|divisors) of (?P<list># )",
    rf"{_NAME_ALL}common (?:factors|divisors) of (?P<list>(?:# , )*# (?:, )?and # )",
)
def _factors(outline: Outline, match: Match) -> BareTask:
    numbers = list(map(_counting_number, outline.numbers(match, "list")))
    if max(numbers) > _LARGEST_FACTORED:
        raise BareMathsError(f"factors are listed only for numbers up to {_LARGEST_FACTORED:,}")
    steps, found = [], []
    for number in numbers:
        pairs = [(low, number // low) for low in range(1, math.isqrt(number) + 1) if not number % low]
        products = " = ".join(f"{low:,} × {high:,}" for low, high in pairs)
        text = f"Find each pair of whole numbers whose product is {number:,}."
        steps.append(WorkedStep("factor pairs", text, f"{number:,} = {products}"))
        found.append({factor for pair in pairs for factor in pair})
    factors = sorted(set.intersection(*found))
    _check_count(len(factors))
    text = "List the factors in order." if len(numbers) == 1 else "List the factors that the numbers have in common."
    steps.append(WorkedStep("list", text, ", ".join(f"{factor:,}" for factor in factors)))
    requests = tuple(Request(f"factor {place + 1}") for place in range(len(factors)))
    return BareTask(tuple(map(whole, factors)), requests=requests, opening=tuple(steps), is_worked=True)


@wording(rf"{_NAME_ALL}first (?P<count># )(?:positive )?multiples of (?P<value># )")
def _multiples(outline: Outline, match: Match) -> BareTask:
    """As at school, the first multiple is the number itself and not 0."""
    count, number = (_counting_number(outline.value(match, group)) for group in ("count", "value"))
    _check_count(count)
    places = range(1, count + 1)
    requests = tuple(Request(f"multiple {place}") for place in places)
    return BareTask(tuple(apply("*", whole(place), whole(number)) for place in places), requests=requests)


@wording(
    rf"{_NAME_ALL}(?:first |next )?(?:# )?(?:prime |common |odd |even )?"
    r"(?:factors|factor pairs|multiples) of (?!.*\b(?:is|are) )#.*?"
)
def _other_list(outline: Outline, match: Match) -> BareTask:
    """The network would give one number for the whole list."""
    raise BareMathsError("only all the factors of a number, common factors and the first multiples can be listed")
