"""UMWP (Sun et al. 2024): problems that people made unanswerable, and their originals."""

from typing import Any

from mwp_allennlp.corpus.importers.draw import unordered_answer
from mwp_allennlp.corpus.importers.source_file import listed
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, text_of


def import_umwp(record: dict[str, Any]) -> Problem:
    answerable = record.get("answerable") is not False
    return Problem(
        text=text_of(record, "question").strip(),
        id=id_of(record),
        answer=unordered_answer(record, "answer") if answerable else None,
        answerable=answerable,
    )


def original_id(record: dict[str, Any]) -> str:
    """The same for both problems of a pair."""
    return str(next(iter(listed(record, "relevant_ids", int)), record.get("id")))
