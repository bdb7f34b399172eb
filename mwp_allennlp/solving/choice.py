"""Chooses among a beam's forms by executing them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Form
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.maths.expression import unknowns_in
from mwp_allennlp.maths.system import Outcome
from mwp_allennlp.solving.plausibility import Expectation
from mwp_allennlp.solving.search import Beam, Hypothesis

# A wrong form is far likelier than a problem with no solution or a senseless one, so these count for less.
_NO_SOLUTION_WEIGHT = 0.03
_SENSELESS_WEIGHT = 0.003
_NEGLIGIBLE = 0.002  # of the leader's weight: forms less likely than this are not executed
_ORDERED_REPLIES = ("whether", "ratio")  # the same values in another order are another answer


@dataclass
class Pool:
    """The forms that give one answer, represented by the likeliest. `objection` says why it makes no sense."""

    hypothesis: Hypothesis
    form: Form
    execution: Execution
    objection: str | None
    probability: float = 0.0
    fit: float = 1.0  # see `weighing`
    names: dict[str, str] = field(default_factory=dict)  # the text's words for its letters

    @property
    def weight(self) -> float:
        if self.execution.outcome.status == "no_solution":
            return self.probability * self.fit * _NO_SOLUTION_WEIGHT
        return self.probability * self.fit * (_SENSELESS_WEIGHT if self.objection else 1.0)


@dataclass(frozen=True)
class Choice:
    """`pools` are best first. `failure` says why the likeliest form gave no answer, if it gave none."""

    pools: list[Pool]
    failure: MwpError | None

    def is_right(self, gold: GoldAnswer | None) -> bool:
        """No answer is wrong, and so is any answer to a problem whose gold answer cannot be read."""
        return bool(gold and self.pools and gold.accepts(self.pools[0].execution))


def forms_in(beam: Beam, tokenized: TokenizedText, grammar: Grammar) -> Iterator[tuple[Hypothesis, Form]]:
    """Without the grammar a hypothesis may be no form at all; those are left out."""
    for hypothesis in beam.hypotheses:
        try:
            yield hypothesis, grammar.decode(hypothesis.actions, tokenized.quantities)
        except MwpError:
            continue


def choose(beam: Beam, tokenized: TokenizedText, grammar: Grammar, by_execution: bool = True) -> Choice:
    """
    With `by_execution`, forms with the same answer add up their probabilities, and senseless answers give way.
    Without, the choice is the first form that executes, as in the paper.
    """
    expectation = Expectation.of(tokenized) if by_execution else Expectation(signed=True, counted=False)
    pools: dict[tuple, Pool] = {}
    failure, leading = None, 0.0
    for rank, (hypothesis, form) in enumerate(forms_in(beam, tokenized, grammar)):
        probability = math.exp(hypothesis.log_probability)
        if probability < _NEGLIGIBLE * leading or (pools and not by_execution):
            break
        try:
            execution, objection = sensible(execute(form), expectation)
        except MwpError as error:
            failure = error if rank == 0 else failure
            continue
        in_order = list if execution.reply in _ORDERED_REPLIES else sorted
        answer = tuple([tuple(in_order(map(str, solution))) for solution in execution.outcome.solutions])
        key = (answer, execution.reply, _side_of_the_bound(execution), objection)
        pool = pools.setdefault(key, Pool(hypothesis, form, execution, objection))
        pool.probability += probability
        leading = max(leading, pool.weight)
    if isinstance(failure, LimitError) and math.exp(beam.hypotheses[0].log_probability) > 0.5:
        pools.clear()  # the problem itself is too big; a lesser form would only answer another one
    return Choice(sorted(pools.values(), key=lambda pool: -pool.weight), failure)


def _side_of_the_bound(execution: Execution) -> tuple[bool, bool] | None:
    """Whether an inequality has its unknown on the greater side, and whether it allows the bound itself."""
    if (relation := execution.inequality) is None:
        return None
    return (">" in relation.operator) == bool(unknowns_in(relation.left)), "=" in relation.operator


def sensible(execution: Execution, expectation: Expectation) -> tuple[Execution, str | None]:
    """Keeps the solutions that suit the story; if none does, keeps all and says why."""
    outcome = execution.outcome
    if outcome.status == "infinite":
        raise MwpError("the text does not say enough to fix the answer")
    if outcome.status == "no_solution":
        return execution, None
    unknowns = execution.members_outcome.solutions if execution.members and not expectation.signed else ()
    others = unknowns[0] if len(unknowns) == 1 else ()
    objections = [expectation.objection(solution, others) for solution in outcome.solutions]
    if not any(objections):
        return execution, None
    if all(objections):
        return execution, objections[0]
    kept = tuple(solution for solution, objection in zip(outcome.solutions, objections) if not objection)
    return replace(execution, outcome=Outcome("solved", kept)), None
