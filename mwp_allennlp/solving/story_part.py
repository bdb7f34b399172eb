"""From the network's attempt at a story to its chosen reading, with the confidence in it and any doubt."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from mwp_allennlp.errors import LimitError
from mwp_allennlp.language.atoms import PI
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Form, Given, Node
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.maths.expression import Style, Written
from mwp_allennlp.quantities.writer import write_number
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import Pool
from mwp_allennlp.solving.confidence import Calibration, hesitation, signals
from mwp_allennlp.solving.conflicting_comparisons import conflicting_comparisons
from mwp_allennlp.solving.contradictions import contradictions
from mwp_allennlp.solving.estimating import exact_for_an_estimate
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.misread_words import misread_words
from mwp_allennlp.solving.oddities import oddities
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.rivals import unclear_rivals
from mwp_allennlp.solving.sides import unsettled_sides
from mwp_allennlp.solving.story_working import pattern_of, story_working
from mwp_allennlp.solving.unanswered import unanswered
from mwp_allennlp.solving.unhonoured import unhonoured
from mwp_allennlp.solving.unstated_amounts import unstated_amounts
from mwp_allennlp.solving.whole_counts import miscounts
from mwp_allennlp.solving.worked_part import WorkedAnswers, WorkedPart
from mwp_allennlp.solving.wrong_kind import wrong_kind

_NOT_IN_TEXT = -1


def work_story(
    attempt: Attempt, restated: Restated, calibration: Calibration, instructions: Instructions | None = None
) -> WorkedPart:
    """With no `instructions`, the values are the form's own: nothing is converted. Raises LimitError."""
    choice, quantities = attempt.choice, restated.tokenized.quantities
    if not choice.pools:
        if isinstance(choice.failure, LimitError) and quantities and attempt.beam.refusal < 0.5:
            raise choice.failure
        doubt = next(iter(restated.scan.doubts), None)
        return WorkedPart(restated.originals, confidence=0.0, doubt=doubt, hesitation=hesitation(attempt, restated))
    form, execution = _as_written(choice.pools[0], restated, instructions.pi if instructions else None)
    found = signals(attempt, restated, execution, instructions or Instructions())
    part = WorkedPart(
        restated.originals,
        form=format_form(form),
        equations=execution.equations,
        confidence=round(calibration.confidence(found), 4),
        doubt=next(_doubts(attempt, restated, form, execution, instructions), None),
        hesitation=hesitation(attempt, restated),
        is_refused=not restated.scan.doubts and (not quantities or attempt.beam.refusal > 0.5),
        signals=found,
        execution=execution,
        work=partial(story_working, form, execution, attempt.names, restated, instructions),
    )
    if execution.reply in ("most", "least") and {*labels_for(execution, attempt.names)} != {*attempt.names.values()}:
        return replace(part, equations=[], hesitation="it is not clear who or what is compared", work=WorkedAnswers)
    if instructions and (instructions.rounding or instructions.form or instructions.unfollowed):
        return part.with_working(part.working)  # only the working shows whether they can be followed
    return part


def _doubts(
    attempt: Attempt, restated: Restated, form: Form, execution: Execution, instructions: Instructions | None
) -> Iterator[str]:
    """The gravest first."""
    yield from restated.scan.doubts
    yield from unhonoured(restated, attempt.choice, form, execution.system)
    if instructions is None:
        return
    read = attempt.choice.pools[0].form  # its givens are all in the text, which a value for π is not
    yield from wrong_kind(restated, execution)
    yield from unanswered(restated, execution, attempt.names)
    yield from contradictions(restated, execution, pattern_of(form))
    yield from unsettled_sides(restated, read, execution)
    yield from unclear_rivals(restated, execution, attempt.names)
    yield from misread_words(restated, execution)
    yield from miscounts(restated, execution)
    yield from conflicting_comparisons(restated)
    yield from unstated_amounts(restated, read)
    yield from oddities(restated, execution)
    yield from exact_for_an_estimate(restated, execution.system, instructions)
    if instructions.pi and PI() not in read.nodes():
        yield "the text gives a value for π, and the likeliest reading does not use it"


def _as_written(pool: Pool, restated: Restated, pi: Fraction | None) -> tuple[Form, Execution]:
    """Each given says how the text writes it, and π has the value that the text sets."""

    def written(given: Given) -> Written | None:
        return restated.tokenized.quantities[given.index].written or restated.originals[given.index].written

    def rewritten(leaf: Node) -> Node:
        if isinstance(leaf, Given):
            return replace(leaf, written=written(leaf))
        if pi and leaf.signature is PI:
            style: Style = "fraction" if pi.denominator == 7 else "decimal"
            return Given(_NOT_IN_TEXT, pi, Written(write_number(pi, style), style))
        return leaf

    sets_pi = pi and PI() in pool.form.nodes()
    if not sets_pi and all(given.written is written(given) for given in pool.form.givens):
        return pool.form, pool.execution
    form = pool.form.with_leaves(rewritten)
    execution = execute(form)
    return form, _with_positive_solutions(execution) if sets_pi else replace(execution, outcome=pool.execution.outcome)


def _with_positive_solutions(execution: Execution) -> Execution:
    kept = tuple(solution for solution in execution.outcome.solutions if all(value >= 0 for value in solution))
    return replace(execution, outcome=replace(execution.outcome, solutions=kept))
