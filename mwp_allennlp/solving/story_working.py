"""The answers and steps of the reading that was chosen for a story."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from mwp_allennlp.explaining.request import AsInequality, AsName, AsRatio, AsYesOrNo, Reply, Request
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Call, Form
from mwp_allennlp.language.functions.change import Next
from mwp_allennlp.maths.expression import Unknown
from mwp_allennlp.maths.system import System
from mwp_allennlp.solving.asked_scale import in_scale
from mwp_allennlp.solving.constant_factors import may_convert_itself
from mwp_allennlp.solving.facts import facts_used
from mwp_allennlp.solving.findings import findings
from mwp_allennlp.solving.formulas import formula_used
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.requests import story_requests
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.restyling import restyled, with_letter
from mwp_allennlp.solving.sought import asked_letter, formula_letter, only_letter
from mwp_allennlp.solving.worked_part import WorkedAnswers, work_answers

_REPLIES: dict[str, Reply] = {"inequality": AsInequality(), "ratio": AsRatio(), "whether": AsYesOrNo(">=")}


def story_working(
    form: Form, execution: Execution, names: Mapping[str, str], restated: Restated, instructions: Instructions | None
) -> WorkedAnswers:
    """`names` are the network's words for the letters. With no `instructions`, nothing is converted."""
    converts = instructions is not None and not may_convert_itself(form, execution.system, restated)
    requests, letters = story_requests(execution, names, restated, converts)
    rounding = instructions.rounding if instructions else None
    # "To the nearest million" and "to the nearest dollar" are steps of the plain figures.
    if restated.asking.scale and not (rounding and (rounding.step > 1 or rounding.unit)):
        requests = [in_scale(request, restated.asking.scale) for request in requests]
    told = [quantity.value for quantity in restated.tokenized.quantities]
    system = replace(execution.system, asked=tuple(restyled(value, told) for value in execution.system.asked))
    if execution.inequality is not None:
        system = System((execution.inequality,), system.asked)
        if list(letters) == ["x"] and (letter := only_letter(restated)):
            system, letters = with_letter(system, letter), {letter: letters["x"]}
    elif len(execution.members) == 1 and system.asked == (Unknown("x"),) and (letter := asked_letter(restated)):
        system, letters = with_letter(system, letter), {}
        requests = [replace(requests[0], label=letter, meaning="")]
    elif list(letters) == ["x"] and (letter := formula_letter(restated)):
        system, letters = with_letter(system, letter), {letter: letters["x"]}
    used, reply = dict.fromkeys(given.index for given in form.givens), _reply(execution, names)
    working = work_answers(
        system,
        execution.outcome.solutions,
        requests if reply is None else [Request("answer")],
        instructions or Instructions(),
        letters=letters,
        conversions=[step for index in used for step in restated.conversions.get(index, ()) if step.amounts],
        reply=reply,
        pattern=pattern_of(form),
        findings=findings(system, restated, requests[0].unit),
    )
    return _with_what_is_known(working, form, execution, restated)


def pattern_of(form: Form) -> list[Fraction]:
    """The terms so far, if the form only asks for the next."""
    question = form.statements[-1]
    asked = question.arguments[0] if len(form.statements) == len(question.arguments) == 1 else None
    is_next = isinstance(asked, Call) and asked.signature is Next.of_list and not form.constants
    return [given.value for given in form.givens] if is_next and len(form.givens) > 2 else []


def _reply(execution: Execution, names: Mapping[str, str]) -> Reply | None:
    if execution.reply in ("most", "least"):
        return AsName(tuple(labels_for(execution, names)), greatest=execution.reply == "most")
    return _REPLIES.get(execution.reply)


def _with_what_is_known(working: WorkedAnswers, form: Form, execution: Execution, restated: Restated) -> WorkedAnswers:
    """The facts and the formula that the steps rest on come first, after any conversions."""
    if not (steps := working.steps):
        return working
    known = [*facts_used(form, restated), *formula_used(form, execution, restated, steps)]
    start = sum(1 for _ in takewhile(lambda step: step.change == "convert", steps))
    return replace(working, steps=[*steps[:start], *known, *steps[start:]])
