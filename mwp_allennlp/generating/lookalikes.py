"""More problems like a sample: what its equations and topic are, and the sample itself with other numbers."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from mwp_allennlp.corpus.tokens import TokenizedText, stop_words, words
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.topic import known_goods, singular
from mwp_allennlp.generating.magnet.writer import Solve
from mwp_allennlp.generating.new_numbers import Changes, new_numbers
from mwp_allennlp.generating.task import Task
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Call, Form, Given
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, walk
from mwp_allennlp.maths.printing import format_number, format_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.plausibility import is_measure

_NO_TOPICS = {"number", "integer", "digit", "time", "age", "side", "angle", "more", "page", "point", "score"}
_NUMERAL = re.compile(r"[\d,]*\.?\d+")


def sample_topic(text: str) -> list[str]:
    """The things that the text counts: goods if it has any, else its commonest plural noun."""
    nouns = [word for word in words(text) if word not in stop_words() and not is_measure(word)]
    counted = re.findall(r"(?:\d|many|some|more|of) (?:[a-z]+ )??([a-z]+s)\b", text.lower())
    plurals = [word for word in counted if word in nouns and singular(word) not in (word, *_NO_TOPICS)]
    found = [word for word in nouns if word in known_goods() and known_goods()[word].many == word] or plurals
    return [max(found, key=found.count)] if found else []


def similar_tasks(attempt: Attempt, random: Random) -> Iterator[Task]:
    """The sample's equations with other numbers. Raises MwpError if they are not a task's."""
    execution = attempt.choice.pools[0].execution
    relations = [relation for relation in execution.system.relations if relation.operator == "="]
    if not execution.members:
        relations = [Relation("=", Unknown(name), value) for name, value in zip("xyz", execution.system.asked)]
    stated = attempt.tokenized.quantities
    # In a story every number is stated, but a percentage's 100 and the sample's fractions are kept.
    kept = {Fraction(100)} if any(quantity.percent for quantity in stated) else set()
    fractions = {q.value for q in stated if q.value.denominator > 1 and "." not in q.text and q.value < 1}
    values = {part.value for relation in relations for part in walk(relation) if isinstance(part, Number)}

    def changed(expression: Expression, changes: Changes) -> Expression:
        if isinstance(expression, Operation):
            return Operation(expression.operator, tuple(changed(operand, changes) for operand in expression.operands))
        if isinstance(expression, Number) and expression.value in fractions:
            return Operation("/", tuple(Number(Fraction(part)) for part in expression.value.as_integer_ratio()))
        return Number(changes.get(expression.value, expression.value)) if isinstance(expression, Number) else expression

    def task(changes: Changes) -> Task:
        return Task.of([Relation("=", changed(r.left, changes), changed(r.right, changes)) for r in relations])

    percentages = [quantity.value for quantity in stated if quantity.percent]
    return map(task, new_numbers(sorted(values - kept - fractions), percentages, lambda c: task(c).answer, random))


def renumbered(attempt: Attempt, solve: Solve, random: Random) -> Iterator[WrittenProblem | str]:
    """The sample's own words with other numbers, or the check that such a text failed. Numbers in words stay."""
    text, form = attempt.tokenized, attempt.choice.pools[0].form
    in_words = {quantity.value for quantity in text.quantities if not _NUMERAL.fullmatch(quantity.text)}
    values = {given.value for given in form.givens} - in_words - set(_counts(form))

    def run(changes: Changes) -> Execution:
        return execute(form.with_values([changes.get(quantity.value, quantity.value) for quantity in text.quantities]))

    def answer(changes: Changes) -> Sequence[Value]:
        execution = run(changes)
        if not execution.outcome.solutions:
            raise MwpError("these numbers give no answer")
        outcomes = (execution.outcome, execution.members_outcome)
        return [value for outcome in outcomes for solution in outcome.solutions for value in solution]

    percentages = [quantity.value for quantity in text.quantities if quantity.percent]
    for changes in new_numbers(sorted(values), percentages, answer, random):
        new_text, execution = _with_numbers(text, changes), run(changes)
        key = [list(map(format_value, solution)) for solution in execution.outcome.solutions]
        _, solution = solve(new_text)
        if solution.solutions != key:
            yield "solved_back"
        else:
            yield WrittenProblem(new_text, execution.equations, key, solution.labels, [], {"solved_back": True})


def _counts(form: Form) -> Iterator[Fraction]:
    """The givens that shape the problem, such as the 3 of "3 consecutive integers"."""
    for call in (node for node in form.nodes() if isinstance(node, Call)):
        for parameter, argument in zip(call.signature.parameters, call.arguments):
            if parameter is Class.INT and isinstance(argument, Given):
                yield argument.value


def _with_numbers(text: TokenizedText, changes: Changes) -> str:
    result = text.text
    for quantity in reversed(text.quantities):
        if quantity.value in changes:
            value = changes[quantity.value]
            numeral = format_number(value)
            if result[: quantity.start].endswith(("$", "£", "€")) and value.denominator > 1:
                numeral = f"{float(value):.2f}"
            result = result[: quantity.start] + numeral + result[quantity.end :]
    return result
