"""What the network and the executor make of one text."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.form import Form
from mwp_allennlp.solving.choice import Choice, Pool, sensible
from mwp_allennlp.solving.plausibility import Expectation
from mwp_allennlp.solving.search import Beam


@dataclass(frozen=True)
class Attempt:
    """`names` are the text's words for the letters of the chosen form."""

    tokenized: TokenizedText
    beam: Beam
    choice: Choice
    names: dict[str, str] = field(default_factory=dict)

    def first_reading_as(self, form: Form) -> Pool | None:
        """The first reading with another form, or None if that form gives no answer."""
        try:
            execution, objection = sensible(execute(form), Expectation.of(self.tokenized))
        except MwpError:
            return None
        return replace(self.choice.pools[0], form=form, execution=execution, objection=objection)

    def led_by(self, best: Pool, agrees: Callable[[Pool], bool]) -> "Attempt":
        """With `best` in place of the first reading. The rivals that agree with it now add to its probability."""
        probability, rivals = best.probability, []
        for other in self.choice.pools[1:]:
            if agrees(other):
                probability += other.probability
            else:
                rivals.append(other)
        return replace(self, choice=replace(self.choice, pools=[replace(best, probability=probability), *rivals]))
