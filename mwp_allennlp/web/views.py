"""What the page shows of a record. Only a key that ends in `html` holds markup, in which users' text is escaped."""

from typing import Any

from mwp_allennlp import CheckedAnswer, Solution
from mwp_allennlp.solving.description import describe_answers
from mwp_allennlp.worksheets import to_html
from mwp_allennlp.worksheets.layout import answer_summary
from mwp_allennlp.worksheets.sheet import Exercise

View = dict[str, Any]


def sentence(message: str | None) -> str:
    """A message may start with a file's name, which keeps its spelling."""
    if not message:
        return ""
    start = message[0] if "." in message.partition(" ")[0] else message[0].upper()
    return start + message[1:] + ("" if message.endswith((".", "?")) else ".")


def exercise_view(exercise: Exercise) -> View:
    return {"text_html": to_html(exercise.text), "answer_html": to_html(answer_summary(exercise.blanks))}


def solution_view(solution: Solution) -> View:
    answers = describe_answers(solution.answers, len(solution.labels) or 1, solution.choice)
    return {
        "record": solution.to_json(),
        "text_html": to_html(solution.text or "") if solution.status != "error" else "",
        "answer_html": "No solution" if solution.status == "no_solution" else to_html(" or ".join(answers)),
        "steps": [{"text_html": to_html(step["text"]), "math_html": to_html(step["math"])} for step in solution.steps],
        "reason": sentence(solution.reason),
        "hint_html": to_html(solution.hint or "") if isinstance(solution, CheckedAnswer) else "",
    }
