"""From the network's attempt at a story to its worked answer."""

from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from mwp_allennlp.errors import LimitError
from mwp_allennlp.explaining.request import AsInequality, AsName, AsRatio, AsYesOrNo, Reply, Request
from mwp_allennlp.language.atoms import PI
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.functions.change import Next
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.maths.expression import Style, Unknown, Written
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.writer import write_number
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.confidence import Calibration, hesitation, signals
from mwp_allennlp.solving.contradictions import contradictions
from mwp_allennlp.solving.facts import facts_used
from mwp_allennlp.solving.findings import findings
from mwp_allennlp.solving.formulas import formula_used
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.requests import story_requests
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.restyling import restyled, with_letter
from mwp_allennlp.solving.sought import asked_letter, formula_letter
from mwp_allennlp.solving.unanswered import unanswered
from mwp_allennlp.solving.unhonoured import unhonoured
from mwp_allennlp.solving.weighing import weighed
from mwp_allennlp.solving.worked_part import WorkedPart, work_part
from mwp_allennlp.solving.wrong_kind import wrong_kind

_NOT_IN_TEXT = -1
_REPLIES: dict[str, Reply] = {"inequality": AsInequality(), "ratio": AsRatio(), "whether": AsYesOrNo(">=")}


def work_story(
    attempt: Attempt, restated: Restated, calibration: Calibration, instructions: Instructions | None = None
) -> WorkedPart:
    """With no `instructions`, the values are the form's own: nothing is converted. Raises LimitError."""
    if instructions is not None and restated.tokenized.has_units:
        attempt = weighed(attempt, restated)
    choice, quantities = attempt.choice, restated.tokenized.quantities
    part = WorkedPart(
        restated.originals, confidence=0.0, hesitation=hesitation(attempt), doubts=tuple(restated.scan.doubts)
    )
    if not choice.pools:
        if isinstance(choice.failure, LimitError) and quantities and attempt.beam.refusal < 0.5:
            raise choice.failure
        return part
    form = _as_written(choice.pools[0].form, restated, instructions.pi if instructions else None)
    execution = replace(execute(form), outcome=choice.pools[0].execution.outcome)
    if instructions and instructions.pi and PI() in choice.pools[0].form.nodes():
        execution = _with_positive_solutions(execute(form))
    misfits: list[str] = []
    if instructions is not None:
        misfits = [*wrong_kind(restated, execution), *unanswered(restated, execution, attempt.names)]
        misfits += contradictions(restated, execution, _pattern(form))
        if instructions.pi and PI() not in choice.pools[0].form.nodes():
            misfits.append("the text gives a value for π, and the likeliest reading does not use it")
    found = signals(attempt, restated, execution.system)
    if instructions and instructions.rounding:  # the text expects a value that is not round
        found |= {"fraction_from_whole_numbers": False, "recurring_decimal": False}
    part = replace(
        part,
        form=format_form(form),
        equations=execution.equations,
        confidence=round(calibration.confidence(found), 4),
        doubts=(*part.doubts, *unhonoured(restated, choice, form, execution.system), *misfits),
        signals=found,
        is_refused=not restated.scan.doubts and (not quantities or attempt.beam.refusal > 0.5),
        execution=execution,
    )
    if execution.reply in ("most", "least"):
        labels = labels_for(execution, attempt.names)
        if set(labels) != set(attempt.names.values()):
            return replace(part, equations=[], hesitation="it is not clear who or what is compared")
        reply: Reply | None = AsName(tuple(labels), greatest=execution.reply == "most")
    else:
        reply = _REPLIES.get(execution.reply)
    converts = instructions is not None and not form.constants
    requests, letters = story_requests(execution, attempt.names, restated, converts)
    told = [quantity.value for quantity in quantities]
    system = replace(execution.system, asked=tuple(restyled(value, told) for value in execution.system.asked))
    if execution.inequality is not None:
        system = System((execution.inequality,), system.asked)
    elif len(execution.members) == 1 and (letter := asked_letter(restated)) and system.asked == (Unknown("x"),):
        system, letters = with_letter(system, letter), {}
        requests = [replace(requests[0], label=letter, meaning="")]
    elif list(letters) == ["x"] and (letter := formula_letter(restated)):
        system, letters = with_letter(system, letter), {letter: letters["x"]}
    used = dict.fromkeys(given.index for given in form.givens)
    part = work_part(
        part,
        system,
        execution.outcome.solutions,
        requests if reply is None else [Request("answer")],
        instructions or Instructions(),
        letters=letters,
        conversions=[step for index in used for step in restated.conversions.get(index, ()) if step.amounts],
        reply=reply,
        pattern=_pattern(form),
        findings=findings(system, restated, requests[0].unit),
    )
    if part.steps:
        known = [*facts_used(form, restated), *formula_used(form, execution, restated, part.steps)]
        start = sum(1 for _ in takewhile(lambda step: step.change == "convert", part.steps))
        part = replace(part, steps=[*part.steps[:start], *known, *part.steps[start:]])
    return part


def _pattern(form: Form) -> list[Fraction]:
    """The terms so far, if the form only asks for the next."""
    question = form.statements[-1]
    asked = question.arguments[0] if len(form.statements) == len(question.arguments) == 1 else None
    is_next = isinstance(asked, Call) and asked.signature is Next.of_list and not form.constants
    return [given.value for given in form.givens] if is_next and len(form.givens) > 2 else []


def _as_written(form: Form, restated: Restated, pi: Fraction | None) -> Form:
    """Each given says how the text writes it, and π has the value that the text sets."""

    def written(leaf: Node) -> Node:
        if isinstance(leaf, Given):
            read = restated.tokenized.quantities[leaf.index].written
            return replace(leaf, written=read or restated.originals[leaf.index].written)
        if pi and leaf.signature is PI:
            style: Style = "fraction" if pi.denominator == 7 else "decimal"
            return Given(_NOT_IN_TEXT, pi, Written(write_number(pi, style), style))
        return leaf

    return form.with_leaves(written)


def _with_positive_solutions(execution: Execution) -> Execution:
    kept = tuple(solution for solution in execution.outcome.solutions if all(value >= 0 for value in solution))
    return replace(execution, outcome=replace(execution.outcome, solutions=kept))
