"""Small words that decide a problem, and that a reading takes for their twins. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Operation, walk
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.asked_unknowns import SMALL_WORDS, clause_around, stems
from mwp_allennlp.solving.restating import Restated

_CHANGES = r"\b(?:(?:in|de)creas|reduc|r[io]se|rais|f[ae]ll|drop|gr[eo]w|shr[aiu]nk|cut|lower|up|down)\w*"
_FOR_A_PERCENT_CHANGE = re.compile(r"percent\w* (?:of )?(?:\w*(?:crease|change)|discount|reduction|mark|off\b)")
_FOR_A_SHARE = re.compile(r"\b(?:percent\w*|fraction|probability)\b")
_OFFSET = re.compile(r" \w+ (?:(?P<back>before|earlier)|after|later)\b(?: than)?(?P<event>.*)")


def misread_words(restated: Restated, execution: Execution) -> Iterator[str]:
    """Of a plain calculation. Its numbers are told apart by their values."""
    system, values = execution.system, [quantity.value for quantity in restated.tokenized.quantities]
    if execution.reply == "values" and len(system.asked) == 1 and not system.relations:
        for quantity, value in zip(restated.originals, values):
            if values.count(value) == 1:
                yield from _misread(quantity, Number(value), system.asked[0], restated)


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
    # Twenty minutes before lunch is earlier than lunch, unless it is lunch whose time is asked for.
    offset = _OFFSET.match(after) if restated.asking.form == "clock" else None
    goes_against = offset and is_operation(answer, "+" if offset["back"] else "-") and number in answer.operands
    if offset and goes_against and not (stems(offset["event"]) - SMALL_WORDS) & stems(words):
        yield "the likeliest reading counts the wrong way from the time that is given"
