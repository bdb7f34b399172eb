"""MAWPS (Koncel-Kedziorski et al. 2016), in the five folds that MWPToolkit distributes."""

from typing import Any

from mwp_allennlp.corpus.importers.draw import unordered_answer
from mwp_allennlp.corpus.importers.source_file import labelled, listed
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, text_of


def import_mawps(record: dict[str, Any]) -> Problem:
    if isinstance(record.get("original"), dict):
        record = record["original"]  # the other keys are another model's preprocessing
    equations = listed(record, "lEquations")
    if any(equation.count("=") > 1 for equation in equations):
        # A slip such as "X = 0.32 = 0.21", which the file corrects under another key.
        corrected = record.get("new_equation")
        equations = [corrected] if isinstance(corrected, str) and corrected.count("=") <= 1 else []
    problem = Problem(
        text=text_of(record, "sQuestion").strip(),
        id=id_of(record, "iIndex"),
        equations=tuple(equation.strip() if "=" in equation else f"x = {equation.strip()}" for equation in equations),
        answer=unordered_answer(record),
    )
    return labelled(problem)
