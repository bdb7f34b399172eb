"""What a question plainly asks for, and a reading does not give. Each is a cause of `unsure`."""

from collections.abc import Iterator, Mapping

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Unknown
from mwp_allennlp.solving.asked_unknowns import mentioned, values_wanted
from mwp_allennlp.solving.named_operations import missing_operations
from mwp_allennlp.solving.restating import Restated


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
