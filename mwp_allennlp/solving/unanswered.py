"""What a question plainly asks for, and a reading does not give. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator, Mapping

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Unknown
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.asked_unknowns import mentioned, values_wanted
from mwp_allennlp.solving.named_operations import missing_operations
from mwp_allennlp.solving.rates import is_percent, rates_of
from mwp_allennlp.solving.restating import Restated

_FOR_INTEREST = re.compile(
    r"(?:how much|(?:what is|what was|find) the) (?:\w+ly |annual )?(?:interest|income)\b(?! rate)"
)
_FOR_MONEY = re.compile(
    r"how much (?:money\b|(?:did|do|does|was|will)\b.*\b(?:cost|pay|paid|spen[dt]|earn|bring|raise))"
)


def unanswered(restated: Restated, execution: Execution, names: Mapping[str, str]) -> Iterator[str]:
    """`names` are the network's words for the letters."""
    yield from missing_operations(restated.tokenized.text, execution.system)
    if execution.reply != "values":
        return
    given = len(execution.system.asked)
    if len(execution.outcome.solutions) == 1 and given < (wanted := values_wanted(restated, execution)):
        yield f"the question asks for {wanted} values, and the likeliest reading gives {given}"
    elif given == 1 and isinstance(asked := execution.system.asked[0], Unknown):
        letter = mentioned(restated, execution, names).only
        if letter and letter != asked.name:
            yield "the likeliest reading seems to give another amount than the one that is asked for"
        elif _asks_what_it_yields(restated, rates_of(execution, restated).get(asked.name)):
            yield "the likeliest reading gives an amount, and the question asks what that amount brings in or costs"


def _asks_what_it_yields(restated: Restated, rate: Quantity | None) -> bool:
    """The interest and not the sum that earns it; the takings and not the number sold."""
    if rate is None or rate.written is None or rate.written.unit is None:
        return False
    if is_percent(rate):
        return bool(_FOR_INTEREST.match(restated.asking.words))
    return rate.written.unit.numerator.is_money and bool(_FOR_MONEY.match(restated.asking.words))
