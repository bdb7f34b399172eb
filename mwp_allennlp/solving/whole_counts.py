"""Counts that plain division gets wrong: one that must pass a bound, and packs that cannot be split."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Number, Operation, unknowns_in, walk
from mwp_allennlp.solving.plausibility import is_whole
from mwp_allennlp.solving.restating import Restated

_FOR_A_LIMIT = re.compile(
    r"\b(?:(?<!at )(?:least|most)|fewest|greatest|m(?:in|ax)imum|(?:small|larg)est|until|must|take|needs?)\b"
    r"|^how many \w+s will\b"
)
# The verb tells a bound from a difference, such as "4 more than Al".
_STRICT = re.compile(
    r"\b(?:(?:be|is|ha(?:s|ve)|(?:sav|mak|rais|scor)es?|(?:earn|spend|cost|pay|get|weigh|read|collect)s?|saved) "
    r"(?:(?:more|less|fewer|greater|cheaper) than|over|under)|exceeds?)\b"
)
_DENIAL = re.compile(r"\b(?:not|cannot|never|no|without)\b|n['’]t\b")
_ONLY_WHOLE = re.compile(r"\bonly (?:\w+ ){0,3}(?:whole|full|complete) \w+s\b")
_PACK_OF = re.compile(r"\b(?:comes?|sold) (?:only )?in \w+ of $")


def miscounts(restated: Restated, execution: Execution) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    system, solutions, text = execution.system, execution.outcome.solutions, restated.tokenized.text.lower()
    if execution.reply != "values" or len(system.asked) != 1 or len(solutions) != 1:
        return
    (value,) = system.asked
    exact = value.operands[0] if is_operation(value, "ceiling") or is_operation(value, "floor") else value
    if restated.asking.rounding and restated.unit != restated.asking.unit and exact is not value:
        yield "the likeliest reading counts whole units of another size than those that are asked about"
    if _FOR_A_LIMIT.search(restated.asking.words) and _STRICT.search(text) and not _DENIAL.search(text):
        only_reaches = is_operation(exact, "/") and not unknowns_in(exact) and is_whole(evaluate(exact))
        if only_reaches or (system.relations and exact is value and is_whole(solutions[0][0])):
            yield "the likeliest reading just meets an amount that the text says must not be equalled"
    parts = [part for part in walk(value) if isinstance(part, Operation)]
    only_whole = _ONLY_WHOLE.search(text)
    if ("need" in text or only_whole) and not any(part.operator in ("ceiling", "floor", "%") for part in parts):
        sizes = {Number(q.value) for q in restated.originals if only_whole or _PACK_OF.search(text[: q.start])}
        packs = (part for part in parts if part.operator == "/" and part.operands[1] in sizes and not unknowns_in(part))
        if any(not is_whole(evaluate(part)) for part in packs) and not restated.asking.is_for_a_rate:
            yield "the likeliest reading buys a part of a pack"
