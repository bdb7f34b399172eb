"""DRAW-1K (Upadhyay and Chang 2017) and ALG514 (Kushman et al. 2014), which share a record format."""

from typing import Any

from mwp_allennlp.corpus.importers.source_file import labelled, listed
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, number_text, text_of


def import_draw(record: dict[str, Any]) -> Problem:
    problem = Problem(
        text=text_of(record, "sQuestion").strip(),
        id=id_of(record, "iIndex"),
        equations=tuple(equation.strip() for equation in listed(record, "lEquations")),
        answer=unordered_answer(record),
        answer_lists_all_unknowns=True,
    )
    return labelled(problem)


def unordered_answer(record: dict[str, Any], key: str = "lSolutions") -> str | None:
    """The list under `key` does not say which value belongs to which unknown."""
    values = [number_text(value) for value in listed(record, key, (str, int, float))]
    return "{" + "; ".join(values) + "}" if len(values) > 1 else "".join(values) or None
