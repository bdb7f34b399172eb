"""A story's key. The executor solves its form, and must reach the answers that were drawn."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, ClockTime, Division, Interval
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.givens import with_root_signs
from mwp_allennlp.explaining.numerals import currency_in
from mwp_allennlp.explaining.request import (
    AnswerForm,
    AsInequality,
    AsName,
    AsRatio,
    AsYesOrNo,
    Reply,
    Request,
    Rounding,
)
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.scope import UNKNOWN_NAMES
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.writer import write_number
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.coins import with_coins_counted
from mwp_allennlp.scenarios.equations import write_equations
from mwp_allennlp.scenarios.forms import Compiled, Finish, compile_form
from mwp_allennlp.scenarios.scientific import scientific_steps
from mwp_allennlp.scenarios.story import Story

_FORMS: dict[str, AnswerForm] = {
    "mixed": "mixed",
    "fraction": "fraction",
    "decimal": "decimal",
    "clock": "clock",
    "remainder": "remainder",
}
_PLACES = {"1": "whole number", "1/10": "tenth", "1/100": "hundredth", "10": "ten", "100": "hundred"}
_MONEY_PLACES = {"1": "dollar", "1/100": "cent"}


@dataclass(frozen=True)
class Key:
    compiled: Compiled
    equations: list[str]
    answers: list[Answer]
    steps: list[WorkedStep]


def work_out_key(story: Story, grade: int) -> Key:
    structure = story.structure
    compiled = compile_form(structure, story.amounts)
    execution = execute(compiled.form)
    asked = tuple(map(with_root_signs, execution.system.asked))
    execution = replace(execution, system=replace(execution.system, asked=asked))
    if len(execution.outcome.solutions) != 1:
        raise MwpError(f"the equations {', '.join(execution.equations)} do not have exactly one solution")
    drawn = [story.amounts[name] for name in structure.asked]
    labels = [story.phrase(wording) for wording in structure.asked.values()]
    requests = list(map(_request, labels, drawn, compiled.finishes))
    reply = _reply(structure.reply, execution, labels)
    explanation = explain(
        System((execution.inequality,), execution.system.asked) if execution.inequality else execution.system,
        execution.outcome.solutions,
        requests,
        letters=_letters(story, dict(zip(structure.asked, labels))),
        conversions=compiled.conversions,
        reply=reply,
        grade=grade,
    )
    answers, steps = explanation.answers[0], explanation.steps
    if reply and not execution.inequality:
        answers = [replace(answers[0], label=story.phrase(structure.label))]
    reached = list(execution.outcome.solutions[0]) if reply else [_number(answer) for answer in answers]
    if reached != [amount.value for amount in drawn]:
        expected = ", ".join(amount.numeral for amount in drawn)
        raise MwpError(f"the equations {', '.join(execution.equations)} do not give the drawn answer {expected}")
    key = Key(compiled, write_equations(execution, requests), answers, steps)
    if not reply:
        key = _in_own_style(key, execution, story.amounts, drawn)
    if structure.reply == "whole":
        key = _with_whole_number(key, drawn[0])
    if grade <= 2:
        givens = (amount for name, amount in story.amounts.items() if name in structure.method.given)
        key = replace(key, steps=with_coins_counted(key.steps, givens))
    if structure.formula:
        key = replace(key, steps=[WorkedStep("formula", "Use the formula.", structure.formula), *key.steps])
    return key


def _request(label: str, amount: Amount, finish: Finish) -> Request:
    rounding = None
    if finish.step:
        place = (_MONEY_PLACES if currency_in(amount.unit) else _PLACES).get(str(finish.step))
        rounding = Rounding(finish.step, f"the nearest {place}" if place else "")
    return Request(label, finish.unit, amount.unit, rounding, _FORMS.get(amount.style))


def _reply(name: str, execution: Execution, labels: Sequence[str]) -> Reply | None:
    if execution.inequality:
        return AsInequality()
    if name in ("most", "least"):
        return AsName(tuple(labels), greatest=name == "most")
    replies: dict[str, Reply] = {"ratio": AsRatio(), "whether": AsYesOrNo(">=")}
    return replies.get(name)


def _letters(story: Story, labels: Mapping[str, str]) -> dict[str, str]:
    meanings = {name: story.phrase(wording) for name, wording in story.structure.letters.items()}
    unknowns = story.structure.method.unknowns
    for name in unknowns:
        if name not in meanings:
            if name not in labels:
                raise MwpError(f"say under `letters` what the unknown {name} stands for")
            meanings[name] = f"the {labels[name]}"
    return {letter: meanings[name] for letter, name in zip(UNKNOWN_NAMES, unknowns)}


def _number(answer: Answer) -> object:
    if isinstance(answer.value, ClockTime):
        return answer.value.minutes
    if isinstance(answer.value, Division):
        return Fraction(answer.value.dividend, answer.value.divisor)
    return answer.value


def _in_own_style(key: Key, execution: Execution, amounts: Mapping[str, Amount], drawn: Sequence[Amount]) -> Key:
    """Scientific notation and "2/3 of a pizza", which only a structure knows to be wanted."""
    answers = [
        replace(answer, text=amount.text) if _has_own_text(amount) else answer
        for answer, amount in zip(key.answers, drawn)
    ]
    steps = key.steps
    if any(amount.style == "scientific" for amount in amounts.values()) and len(drawn) == 1:
        steps = scientific_steps(execution.system.asked[0], drawn[0].style == "scientific") or steps
    return replace(key, answers=answers, steps=steps)


def _has_own_text(amount: Amount) -> bool:
    is_part_of_a_thing = amount.unit is not None and amount.unit.is_counted and amount.is_singular
    return amount.style == "scientific" or (is_part_of_a_thing and amount.bottom == amount.value.denominator)


def _with_whole_number(key: Key, bound: Amount) -> Key:
    """Answers an inequality with the greatest or the least whole number that meets it."""
    (answer,) = key.answers
    interval = answer.value
    if not isinstance(interval, Interval):
        raise MwpError("`reply: whole` needs an inequality under solve")
    if interval.high:
        word, equation = "greatest", "floor({})" if interval.high.is_included else "ceiling({}) - 1"
        value = math.floor(bound.value) if interval.high.is_included else math.ceil(bound.value) - 1
    else:
        assert interval.low
        word, equation = "least", "ceiling({})" if interval.low.is_included else "floor({}) + 1"
        value = math.ceil(bound.value) if interval.low.is_included else math.floor(bound.value) + 1
    whole = Amount(Fraction(value), "whole", bound.unit, 1)
    steps, mixed = list(key.steps), write_number(bound.value, "mixed")
    if answer.text.endswith(improper := write_number(bound.value, "fraction")) and improper != mixed:
        steps.append(
            WorkedStep("mixed number", "Write it as a mixed number.", answer.text.removesuffix(improper) + mixed)
        )
    text = f"The answer must be a whole number. Take the {word} one that makes the inequality true."
    steps.append(WorkedStep("whole number", text, f"{interval.letter} = {whole.numeral}"))
    equations = [*key.equations, f"{interval.letter} = {equation.format(bound.value)}"]
    return Key(key.compiled, equations, [Answer(answer.label, whole.value, whole.unit, whole.text)], steps)
