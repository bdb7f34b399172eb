"""A solved or written problem as a row of a table. The keys are the columns."""

from mwp_allennlp.generating.skill_records import SkillProblem
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.solving.description import describe_answer, describe_answers
from mwp_allennlp.solving.solution import Solution

TableRow = dict[str, str]


def solution_row(number: int, solution: Solution) -> TableRow:
    """An unsure row has no equations, so that they cannot be taken for an answer."""
    is_sure = solution.status in ("solved", "no_solution")
    return {
        "id": str(number if solution.id is None else solution.id),
        "text": solution.text or "",
        "status": solution.status,
        "answer": answer_text(solution),
        "equations": "; ".join(solution.equations) if is_sure else "",
        "steps": "\n".join(f"{step['text']} {step['math']}".strip() for step in solution.steps),
        "confidence": "" if solution.confidence is None else f"{round(solution.confidence, 4):g}",
        "reason": solution.reason or "",
    }


def written_row(number: int, problem: WrittenProblem) -> TableRow:
    row = {
        "id": str(number),
        "text": problem.text,
        "answer": answer_text(problem),
        "equations": "; ".join(problem.equations),
        "topics": ", ".join(problem.topics),
    }
    if isinstance(problem, SkillProblem):
        row |= {"skill": problem.skill, "level": problem.level, "version": problem.version or ""}
    return row


def answer_text(record: Solution | WrittenProblem) -> str:
    if isinstance(record, Solution):
        return " or ".join(describe_answers(record.answers, len(record.labels) or 1, record.choice))
    if record.answers:
        return " or ".join(describe_answers(record.answers, len(record.labels), None))
    return " or ".join(describe_answer(values, record.labels) for values in record.solutions)
