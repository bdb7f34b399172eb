"""SVAMP (Patel et al. 2021), a set for testing only."""

from typing import Any

from mwp_allennlp.corpus.importers.source_file import labelled
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, number_text, text_of


def import_svamp(record: dict[str, Any]) -> Problem:
    expression, answer = record.get("Equation"), record.get("Answer")
    problem = Problem(
        # Where the body has no full stop, the question goes on with its sentence.
        text=f"{text_of(record, 'Body').strip()} {text_of(record, 'Question').strip()}",
        id=id_of(record, "ID"),
        equations=(f"x = {expression}",) if isinstance(expression, str) and expression else (),
        answer=number_text(answer) if isinstance(answer, int | float) else None,
    )
    return labelled(problem)
