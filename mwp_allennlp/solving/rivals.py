"""Who or what a reading compares, where the answer is a name. The network may point at the wrong words for one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Form
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.restating import Restated

_PLACE = re.compile(r"\b(?:[Aa]t|[Ff]rom|[Ii]n) (?:the )?([A-Z][\w'’]*(?: [A-Z][\w'’]*)*)")
_FOR_A_PLACE = re.compile(r"\b(?:where|which (?:store|shop|supermarket|market|place|town|city))\b", re.IGNORECASE)
_FOR_A_BALANCE = re.compile(r"\b(?:balance|richer|richest|better off|worse off)\b")
_DEBT = re.compile(r"\b(?:owes?|owed|debts?|overdra\w+)\b")


def with_places(attempt: Attempt, restated: Restated) -> Attempt:
    """In "a hat is $9 at Dee's and $8 at Lum's", the names are the shops', and neither is "hat"."""
    text = restated.tokenized.text
    if (
        not attempt.choice.pools
        or not _gives_a_name(attempt.choice.pools[0].execution)
        or not _FOR_A_PLACE.search(text)
    ):
        return attempt
    places, best = list(dict.fromkeys(_PLACE.findall(text))), attempt.choice.pools[0]
    firsts = [Form((statement,)).givens[:1] for statement in best.form.statements]
    order = [givens[0].index for givens in firsts if givens]
    if not len(places) == len(attempt.names) == len(order) or order != sorted(order) or "respectively" in text:
        return attempt
    return replace(attempt, names=dict(zip(sorted(attempt.names), places)))


def unclear_rivals(restated: Restated, execution: Execution, names: Mapping[str, str]) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    if not _gives_a_name(execution):
        return
    amounts = [quantity.text for quantity in restated.originals]
    has_amount = {any(amount in name for amount in amounts) for name in names.values()}
    is_proper = {name != name.lower() for name in names.values()}
    if (
        "" in names.values()
        or len(has_amount) > 1
        or (len(is_proper) > 1 and _FOR_A_PLACE.search(restated.tokenized.text))
    ):
        yield "it is not clear who or what is compared"
    if _FOR_A_BALANCE.search(restated.asking.words) and _DEBT.search(restated.tokenized.text):
        yield "the likeliest reading may count a debt as money in hand"


def _gives_a_name(execution: Execution) -> bool:
    return execution.reply in ("most", "least")
