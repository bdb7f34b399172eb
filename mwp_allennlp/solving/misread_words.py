"""Small words that decide a problem, and that a reading takes for their twins. Each is a cause of `unsure`."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from mwp_allennlp.language.chains import is_operation, opened
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Operation, walk
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.asked_unknowns import SMALL_WORDS, clause_around, stems
from mwp_allennlp.solving.restating import Restated

_CHANGES = r"\b(?:(?:in|de)creas|reduc|r[io]se|rais|f[ae]ll|drop|gr[eo]w|shr[aiu]nk|cut|lower|up|down)\w*"
_FOR_A_PERCENT_CHANGE = re.compile(r"percent\w* (?:of )?(?:\w*(?:crease|change)|discount|reduction|mark|off\b)")
_FOR_A_SHARE = re.compile(r"\b(?:percent\w*|fraction|probability)\b")
_OFFSET = re.compile(r" \w+ (?:(?P<back>before|earlier)|after|later)\b(?: than)?(?P<event>.*)")
_A_DIE = re.compile(r"\b(?:die|dice|number cube)\b")
_FACES = 6


def misread_words(restated: Restated, execution: Execution) -> Iterator[str]:
    """Of a plain calculation. Its numbers are told apart by their values."""
    system, values = execution.system, [quantity.value for quantity in restated.tokenized.quantities]
    if execution.reply == "values" and len(system.asked) == 1 and not system.relations:
        for quantity, value in zip(restated.originals, values):
            if values.count(value) == 1:
                yield from _misread(quantity, Number(value), system.asked[0], restated)
        text = restated.tokenized.text.lower()
        for twin, words, is_the_twin in _TWINS:
            if re.search(words, text) and is_the_twin(system.asked[0]):
                yield f"the likeliest reading gives {twin}, which is not what is asked for"


def _misread(quantity: Quantity, number: Number, answer: Expression, restated: Restated) -> Iterator[str]:
    text, words = restated.tokenized.text.lower(), restated.asking.words
    before, after = clause_around(quantity, text)
    operators = {part.operator for part in walk(answer) if isinstance(part, Operation)}
    divisions = [part.operands for part in walk(answer) if is_operation(part, "/")]
    is_the_change = re.search(rf"{_CHANGES} by [$£€]?$", before) and _FOR_A_PERCENT_CHANGE.search(words)
    if is_the_change and any(is_operation(top, "-") and number in top.operands for top, _ in divisions):
        yield 'the amount after "by" is the change, and the likeliest reading takes it for the new amount'
    if quantity.percent or 0 < quantity.value < 1:
        is_new = re.search(rf"{_CHANGES} to $", before) and re.search(r"\b(?:now|new)\b", words)
        if is_new and operators & {"+", "-"} and len(restated.needed) == 2:
            yield 'the share after "to" is the new amount, and the likeliest reading takes it for the change'
        is_paid = re.search(r"\b(?:for|at|pays?|paid) $", before) and re.match(r"\S* of\b", after)
        if is_paid and re.search(r"\b(?:save[sd]?|discount)\b", words) and "-" not in operators:
            yield "the likeliest reading gives the share that is paid, and the question asks what is saved"
        is_included = re.search(r"\bincluding (?:an? )?$", before) and quantity.end < len(text) - len(words)
        if is_included and quantity.percent and not any(number in walk(divisor) for _, divisor in divisions):
            yield "the amount includes the percent, and the likeliest reading takes the percent of all of it"
    exceeds = any(top == number and isinstance(low, Number) and low.value < number.value for top, low in divisions)
    if exceeds and not quantity.percent and re.match(r" of the(?:m|se)\b", after) and _FOR_A_SHARE.search(words):
        yield "a part would be more than its whole"
    is_a_face = _A_DIE.search(text) and re.search(r"\b(?:an?|on|than) $", before) and number.value < _FACES
    if is_a_face and not re.match(r"[ -](?:sided|faced)", after) and any(low == number for _, low in divisions):
        yield "the likeliest reading divides by a number that only names a face of the die"
    # Twenty minutes before lunch is earlier than lunch, unless it is lunch whose time is asked for.
    offset = _OFFSET.match(after) if restated.asking.form == "clock" else None
    goes_against = offset and is_operation(answer, "+" if offset["back"] else "-") and number in answer.operands
    if offset and goes_against and not (stems(offset["event"]) - SMALL_WORDS) & stems(words):
        yield "the likeliest reading counts the wrong way from the time that is given"


def _taken_from_180(answer: Expression) -> int:
    """How many angles, if that is all the calculation does."""
    terms = opened(answer, "+", "-")
    is_plain = all(isinstance(term, Number) and (sign > 0) == (term.value == 180) for sign, term in terms)
    return sum(sign < 0 for sign, _ in terms) if is_plain and sum(sign > 0 for sign, _ in terms) == 1 else 0


def _is_twice_a_sum(answer: Expression, count: int) -> bool:
    factors = answer.operands if is_operation(answer, "*") else ()
    return Number(Fraction(2)) in factors and any(len(opened(factor, "+", "-")) == count for factor in factors)


def _is_a_whole_surface(answer: Expression) -> bool:
    factors = answer.operands if is_operation(answer, "*") else ()
    is_a_cube = Number(Fraction(_FACES)) in factors and any(is_operation(factor, "^") for factor in factors)
    return is_a_cube or _is_twice_a_sum(answer, 3)


def _is_one_term(answer: Expression) -> bool:
    """As 20 + 2 × (10 − 1) is."""
    operators = sorted(part.operator for part in walk(answer) if isinstance(part, Operation))
    return is_operation(answer, "+") and operators == ["*", "+", "-"] and Number(Fraction(1)) in walk(answer)


def _grows_at_one_rate(answer: Expression) -> bool:
    """The shortcut for two years squares the rate, and adds nothing."""
    parts = list(walk(answer))
    return parts.count(Number(Fraction(100))) == 1 and any(is_operation(part, "+") for part in parts)


def _is_a_bare_pick(answer: Expression) -> bool:
    return is_operation(answer, "gcd", "lcm", "max", "min")


# What the network knows well, the words of a topic that it takes for that, and the mark of the mistaken calculation.
_TWINS: tuple[tuple[str, str, Callable[[Expression], bool]], ...] = (
    ("the third angle inside a triangle", r"\bexterior angle", lambda answer: _taken_from_180(answer) == 2),
    (
        "the supplement of an angle",
        r"^(?!.*\b(?:adjacent|supplement\w*|linear|straight|cyclic|inscribed|other|remaining|next|isosceles)\b)"
        r".*\b(?:vertical|opposite|corresponding|alternate(?: \w+terior)?) angle",
        lambda answer: _taken_from_180(answer) == 1,
    ),
    (
        "the area of every face",
        r"\b(?:lateral|(?:no|without a) (?:lid|top)|open[ -](?:box|tank|top|at the top))",
        _is_a_whole_surface,
    ),
    (
        "the whole perimeter",
        r"\b(?:(?:needs? no|not (?:be |need (?:a )?)?) ?fenc|(?:on|only) (?:three|3) sides)",
        lambda answer: _is_twice_a_sum(answer, 2),
    ),
    (
        "one term of a sequence",
        r"\bsum of the first\b|\bthan (?:\w+ ){1,3}(?:before|previous)\b.*\b(?:altogether|total|in all)\b[^.]*.?$",
        _is_one_term,
    ),
    (
        "one kind of interest",
        r"^(?=.*\bcompound)(?=.*\bsimple\b).*\b(?:difference|how much (?:more|less)|exceed)\b[^.]*.?$",
        _grows_at_one_rate,
    ),
    (
        "a plain greatest or least",
        r"\b(?:greatest|largest|highest|smallest|least) (?:prime|square number|perfect|\w+[ -]digit)"
        r"|\b(?:second|third)[ -](?:\w+est|least|common)\b|\bthe digits \d\b|\bother than\b",
        _is_a_bare_pick,
    ),
)
