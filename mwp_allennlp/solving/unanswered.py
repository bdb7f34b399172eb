"""What a question plainly asks for, and a reading does not give. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator, Mapping

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Unknown
from mwp_allennlp.quantities import nouns
from mwp_allennlp.solving.names import clear_names
from mwp_allennlp.solving.rates import rates_of
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_COUNTS = {"both": 2, "two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4, "five": 5, "5": 5}
_COUNT = "|".join(_COUNTS)
_SEVERAL = re.compile(
    r"(?:find|determine|calculate|what (?:are|were)) (?:the (?:value|measure|length|size)s? of )?"
    rf"(?:(?:all|of|the|these|those) )*(?:({_COUNT}) )?(?:(?:consecutive|positive|negative|odd|even|whole) )*"
    r"(numbers|integers|angles|sides|dimensions)\b"
)
_OF_EACH = re.compile(rf"how (?:many|much) of each\b|\beach of the ({_COUNT})\b|\bof each (?:kind|type)\b")
_CONTINUOUS = re.compile(r"\bcompound\w* continuously|\bcontinuous(?:ly)? compound", re.IGNORECASE)


def unanswered(restated: Restated, execution: Execution, names: Mapping[str, str]) -> Iterator[str]:
    """`names` are the network's words for the letters."""
    if _CONTINUOUS.search(restated.tokenized.text):
        yield "continuous compounding needs the number e, which no reading has"
    if execution.reply != "values":
        return
    given = len(execution.system.asked)
    if len(execution.outcome.solutions) == 1 and given < (wanted := _values_wanted(restated, execution)):
        yield f"the question asks for {wanted} values, and the likeliest reading gives {given}"
    elif given == 1 and isinstance(asked := execution.system.asked[0], Unknown):
        mentioned = _mentioned(restated, execution, names)
        if len(mentioned) == 1 and asked.name not in mentioned:
            yield "the likeliest reading seems to give another amount than the one that is asked for"


def _values_wanted(restated: Restated, execution: Execution) -> int:
    words = restated.asking.main_clause
    if match := _SEVERAL.match(words):
        is_triangle = match[2] == "angles" and "triangle" in restated.tokenized.text.lower()
        return _COUNTS.get(match[1], 3 if is_triangle else 2)
    match = _OF_EACH.search(words)
    asks_for_members = len(execution.members) > 1 and set(execution.system.asked) <= set(execution.members)
    return _COUNTS.get(match[1], 2) if match and asks_for_members else 1


def _mentioned(restated: Restated, execution: Execution, names: Mapping[str, str]) -> set[str]:
    """The letters whose rate or name is in the question."""
    _, end = question_in(restated.tokenized.text)
    words = restated.asking.main_clause
    start = end - len(restated.asking.words)
    values = {quantity.value for quantity in restated.originals if start <= quantity.start < start + len(words)}
    if by_rate := {letter for letter, rate in rates_of(execution, restated).items() if rate.value in values}:
        return by_rate
    said = {nouns.singular(word) for word in re.findall(r"[\w-]+", words)}
    named = {
        letter: {nouns.singular(word) for word in name.lower().split()}
        for letter, name in clear_names(execution, names, restated).items()
    }
    shared = set.intersection(*named.values()) if named else set()
    return {letter for letter, name in named.items() if (name - shared) & said}
