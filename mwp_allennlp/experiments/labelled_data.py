"""The problems that runs are compared on, with their keys and all their columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.datasets import DATA_SETS, read_entries
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.problem_file import read_rows
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.gold import GoldAnswer


@dataclass(frozen=True)
class LabelledRow:
    """`fault` says why the row's labels could not be read."""

    problem: Problem
    columns: Mapping[str, Any]
    fault: str | None = None

    @property
    def id(self) -> str | None:
        return self.problem.id

    @property
    def text(self) -> str:
        return self.problem.text


@dataclass(frozen=True)
class LabelledData:
    """`left_out` names each row that has no text."""

    name: str
    rows: list[LabelledRow]
    left_out: list[str]


def read_labelled_data(sources: Sequence[str]) -> LabelledData:
    """Each source is a file or a named set. A row with no id gets its file and line, as in cross-validation."""
    rows, left_out = [], []
    for source in sources:
        if source == "-":
            raise MwpError("--data takes a file or a named set, and not standard input")
        entries = read_entries(source)
        is_named = source.partition(":")[0] in DATA_SETS
        records = (entry.record for entry in entries) if is_named else read_rows(source)
        for entry, record in zip(entries, records):
            reason = entry.skipped.reason if entry.skipped else None
            if entry.problem and isinstance(record, Mapping):
                problem = replace(entry.problem, id=entry.problem.id or f"{Path(source).name}:{entry.line}")
                columns = {name.lower(): value for name, value in record.items()}
                columns |= {"kind": problem.kind} if problem.kind else {}
                rows.append(LabelledRow(problem, columns, reason))
            elif entry.counted:
                left_out.append(f"{source}, line {entry.line}: {reason}")
    if not rows:
        raise MwpError(f"there are no problems in {', '.join(sources)}")
    return LabelledData(",".join(sources), rows, left_out)


def key_faults(data: LabelledData) -> list[str]:
    """Names each row that has no key to mark an answer by. Raises MwpError if no row has one."""
    faults = []
    for row in data.rows:
        try:
            GoldAnswer.of(row.problem)
        except MwpError as error:
            faults.append(f"{row.id}: {row.fault or error}")
    if len(faults) == len(data.rows):
        raise MwpError(f'no row of {data.name} has an "answer" to mark by; the first is {faults[0]}')
    return faults
