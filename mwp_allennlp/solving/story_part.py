"""From the network's attempt at a story to its worked answer."""

from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.errors import LimitError
from mwp_allennlp.explaining.patterns import next_term_steps
from mwp_allennlp.explaining.request import AsInequality, AsName, AsRatio, AsYesOrNo, Reply, Request
from mwp_allennlp.language.atoms import PI
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.functions.change import Next
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.maths.expression import Expression, Number, Operation, Style, Written, unknowns_in, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import Unit, convertible
from mwp_allennlp.quantities.writer import write_number
from mwp_allennlp.solving.answer_units import answer_unit, calculated_unit
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.confidence import Calibration, hesitation, signals
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.letters import letter_meanings
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.unhonoured import unhonoured
from mwp_allennlp.solving.weighing import weighed
from mwp_allennlp.solving.worked_part import WorkedPart, work_part

_NOT_IN_TEXT = -1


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
    found = signals(attempt, restated, execution.system)
    part = replace(
        part,
        form=format_form(form),
        equations=execution.equations,
        confidence=round(calibration.confidence(found), 4),
        doubts=(*part.doubts, *unhonoured(restated, choice, form, execution.system)),
        signals=found,
        is_refused=not restated.scan.doubts and (not quantities or attempt.beam.refusal > 0.5),
        execution=execution,
    )
    labels = labels_for(execution, attempt.names)
    if execution.reply in ("most", "least") and set(labels) != set(attempt.names.values()):
        return replace(part, equations=[], hesitation="it is not clear who or what is compared")
    converts = instructions is not None and not form.constants
    requests = [_request(value, label, restated, converts) for value, label in zip(execution.system.asked, labels)]
    system = replace(execution.system, asked=tuple(map(_in_one_sum, execution.system.asked)))
    reply = _reply(execution, labels)
    if execution.inequality is not None:
        system = System((execution.inequality,), system.asked)
    used = dict.fromkeys(given.index for given in form.givens)
    part = work_part(
        part,
        system,
        execution.outcome.solutions,
        requests if reply is None else [Request("answer")],
        instructions or Instructions(),
        letters=letter_meanings(execution, attempt.names, restated),
        conversions=[step for index in used for step in restated.conversions.get(index, ()) if step.amounts],
        reply=reply,
    )
    return _with_pattern_named(part, form, execution)


def _with_pattern_named(part: WorkedPart, form: Form, execution: Execution) -> WorkedPart:
    question = form.statements[-1]
    asked = question.arguments[0] if len(form.statements) == len(question.arguments) == 1 else None
    if not isinstance(asked, Call) or asked.signature is not Next.of_list or not execution.outcome.solutions:
        return part
    if any(step.change.startswith(("convert", "round")) for step in part.steps):
        return part
    terms = [given.value for given in form.givens]
    return replace(part, steps=next_term_steps(terms, execution.outcome.solutions[0][0])) if len(terms) > 2 else part


def _in_one_sum(expression: Expression) -> Expression:
    """$2 + ($13 + 3) needs no brackets, and its 3 is money too."""
    if not isinstance(expression, Operation):
        return expression
    operands = list(map(_in_one_sum, expression.operands))
    if expression.operator == "+" and is_operation(last := operands[-1], "+") and not unknowns_in(expression):
        operands[-1:] = last.operands
    unit = calculated_unit(expression) if expression.operator in ("+", "-") else None
    if unit and unit.is_money:
        operands = [_in_unit(operand, unit) for operand in operands]
    return Operation(expression.operator, tuple(operands))


def _in_unit(operand: Expression, unit: Unit) -> Expression:
    if isinstance(operand, Number) and operand.written and not operand.written.unit:
        return Number(operand.value, replace(operand.written, unit=unit))
    return operand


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


def _request(value: Expression, label: str, restated: Restated, converts: bool) -> Request:
    """`converts`: whether the value may be converted from a unit that only its calculation shows."""
    asking = restated.asking
    styles = {part.written.style for part in walk(value) if isinstance(part, Number) and part.written}
    if asking.form in ("clock", "year") and asking.form in styles:
        return Request(label, form=asking.form)
    unit, calculated = answer_unit(value, restated), calculated_unit(value)
    if converts and asking.unit and calculated and convertible(calculated, asking.unit):
        unit = calculated
    wanted = asking.unit if asking.unit != unit else None
    form = asking.form if asking.form == "fraction" else None
    return Request(label, unit, wanted, form=form, is_difference=asking.is_difference)


def _reply(execution: Execution, labels: list[str]) -> Reply | None:
    if execution.reply in ("most", "least"):
        return AsName(tuple(labels), greatest=execution.reply == "most")
    replies: dict[str, Reply] = {"inequality": AsInequality(), "ratio": AsRatio(), "whether": AsYesOrNo(">=")}
    return replies.get(execution.reply)
