"""What a question plainly asks for, and a reading does not give. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Number, Unknown
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.asked_unknowns import mentioned, values_wanted
from mwp_allennlp.solving.named_operations import missing_operations
from mwp_allennlp.solving.rates import is_percent, rates_of
from mwp_allennlp.solving.restating import Restated

_FOR_INTEREST = re.compile(
    r"(?:how much|(?:what is|what was|find) the) (?:\w+ly |annual )?(?:interest|income)\b(?! rate)"
    r"|(?:how much(?: money)?|what) (?:did|do|does|will|would|is|was) "
    r"(?:(?!(?:invest(?:ed)?|put|deposit(?:ed)?|that|which|to|in|at) )\S+ ){0,4}(?:earn|yield)(?:ed)?\b"
)
_FOR_MONEY = re.compile(
    r"how much (?:money\b|(?:did|do|does|was|will)\b.*\b(?:cost|pay|paid|spen[dt]|earn|bring|raise))"
    r"|(?:what (?:is|was)|find) the (?:total )?(?:value(?! of [a-z]\b)|cost|revenue|income)\b"
    r"|(?:how much|what) (?:is|are|was|were) .* worth\W*$"
)
_IN_ANOTHER_YEAR = re.compile(r"how old (?:will|was)\b.*\b(?:in \w+ years|years ago)\b")
_A_YEAR_AWAY = re.compile(r"\b(?:next|last) year\b")


def unanswered(restated: Restated, execution: Execution, names: Mapping[str, str]) -> Iterator[str]:
    """`names` are the network's words for the letters."""
    yield from missing_operations(restated.tokenized.text, restated.asking.main_clause, execution.system)
    if execution.reply != "values":
        return
    if year := _year_left_out(restated, execution):
        yield f"the question asks about {year}, and the likeliest reading gives an age of today"
    is_a_letter = len(execution.members) == 2 and set(execution.system.asked) < set(execution.members)
    if is_a_letter and _IN_ANOTHER_YEAR.match(restated.asking.main_clause):
        yield "the question asks about another year, and the likeliest reading gives an age of today"
    given = len(execution.system.asked)
    if len(execution.outcome.solutions) == 1 and given < (wanted := values_wanted(restated, execution)):
        yield f"the question asks for {wanted} values, and the likeliest reading gives {given}"
    elif given == 1 and isinstance(asked := execution.system.asked[0], Unknown):
        letter = mentioned(restated, execution, names).only
        if letter and letter != asked.name:
            yield "the likeliest reading seems to give another amount than the one that is asked for"
        elif _asks_what_it_yields(restated, rates_of(execution, restated).get(asked.name)):
            yield "the likeliest reading gives an amount, and the question asks what that amount brings in or costs"


def _year_left_out(restated: Restated, execution: Execution) -> str | None:
    """The "next year" of a question for an age, if the story does not speak of it and the reading has no 1."""
    words, system = restated.asking.words, execution.system
    years = _A_YEAR_AWAY.findall(restated.tokenized.text.lower())
    if "how old" not in words or len(years) != 1 or years[0] not in words:
        return None
    return None if Number(Fraction(1)) in system.parts() else years[0]


def _asks_what_it_yields(restated: Restated, rate: Quantity | None) -> bool:
    """The interest and not the sum that earns it; the takings and not the number sold."""
    if rate is None or rate.written is None or rate.written.unit is None:
        return False
    if is_percent(rate):
        return bool(_FOR_INTEREST.match(restated.asking.words))
    return rate.written.unit.numerator.is_money and bool(_FOR_MONEY.match(restated.asking.words))
