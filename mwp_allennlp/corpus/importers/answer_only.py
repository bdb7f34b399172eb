"""ASDiv (Miao et al. 2020) and OpenStax's algebra books, flattened to one format that has answers and no equations."""

from typing import Any

from mwp_allennlp.corpus.importers.draw import unordered_answer
from mwp_allennlp.corpus.importers.source_file import UnusableLabels
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, text_of


def import_answer_only(record: dict[str, Any]) -> Problem:
    problem = Problem(
        text=text_of(record).strip(),
        id=id_of(record),
        answer=unordered_answer(record, "answer"),
        answer_may_be_rounded=True,
        kind=id_of(record, "kind") or id_of(record, "section"),
    )
    if problem.answer is None:
        raise UnusableLabels("there is no answer", problem)
    return problem
