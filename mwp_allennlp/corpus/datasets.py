"""Problems from a file, or from a named part of a public data set."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus import splits
from mwp_allennlp.corpus.folds import FOLDS, PARTS, hashed_pile
from mwp_allennlp.corpus.importers import paramawps
from mwp_allennlp.corpus.importers.answer_only import import_answer_only
from mwp_allennlp.corpus.importers.dmath import dmath_rows, import_dmath
from mwp_allennlp.corpus.importers.dolphin import has_undamaged_text, import_dolphin, is_manual
from mwp_allennlp.corpus.importers.draw import import_draw
from mwp_allennlp.corpus.importers.gsm8k import import_gsm8k
from mwp_allennlp.corpus.importers.math23k import import_math23k, math23k_rows
from mwp_allennlp.corpus.importers.mathcamps import import_mathcamps, mathcamps_rows
from mwp_allennlp.corpus.importers.mathqa import import_mathqa
from mwp_allennlp.corpus.importers.mawps import import_mawps
from mwp_allennlp.corpus.importers.source_file import (
    ImportedRow,
    Importer,
    Rows,
    existing,
    import_file,
    json_rows,
    with_unique_ids,
)
from mwp_allennlp.corpus.importers.svamp import import_svamp
from mwp_allennlp.corpus.importers.tinygsm import import_tinygsm
from mwp_allennlp.corpus.importers.umwp import import_umwp
from mwp_allennlp.corpus.overlap import HeldOut
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.problem_file import read_numbered_rows
from mwp_allennlp.corpus.records import SkippedRow, problem_from_json
from mwp_allennlp.corpus.sources import SOURCES
from mwp_allennlp.corpus.tokens import masked_text
from mwp_allennlp.errors import MwpError


@dataclass(frozen=True)
class DataSet:
    folder: str
    files: tuple[str, ...]
    importer: Importer
    split: splits.Split
    folds: int = FOLDS
    parts: tuple[str, ...] = PARTS
    # Applied after splitting, so that a problem is in the same part of a subset as of the whole set.
    keep: Callable[[ImportedRow], bool] = lambda entry: True
    rows: Callable[[Path], Rows] = json_rows
    # Given all the entries, the index of each that the others make unwanted, and why.
    unwanted: Callable[[list[ImportedRow]], Iterable[tuple[int, str]]] = lambda entries: ()


def _repeats(entries: list[ImportedRow]) -> Iterable[tuple[int, str]]:
    seen: Counter[str] = Counter()
    for index, entry in enumerate(entries):
        if entry.problem:
            seen[key := masked_text(entry.problem.text)] += 1
            if seen[key] > 2:
                yield index, "two earlier rows have this text, but for its numbers"


def _unwanted_wordings(entries: list[ImportedRow]) -> Iterable[tuple[int, str]]:
    return paramawps.unwanted_wordings(entries, HeldOut(read_problems("mawps:test")))


def _training_set(folder: str, importer: Importer, files: tuple[str, ...] = (), **options: Any) -> DataSet:
    return DataSet(
        folder, files or SOURCES[folder].names, importer, splits.train_only, folds=1, parts=("train",), **options
    )


def _held_out_set(folder: str, *parts: str) -> DataSet:
    files = tuple(f"{part}.jsonl" for part in parts)
    return DataSet(folder, files, import_answer_only, splits.file_split, folds=1, parts=(*parts, *_HALVES))


def _has_equations(entry: ImportedRow) -> bool:
    return bool(entry.problem and entry.problem.equations)


# Of a validation part: one half chooses a model, and the other, which chose nothing, fits its confidence.
_HALVES = ("choice", "calibration")
_NUMWORD = DataSet(
    "numword", ("number_word_std.dev.json", "number_word_std.test.json"), import_dolphin, splits.seeded_split
)
_DOLPHIN = DataSet("dolphin18k", ("recovered.jsonl",), import_dolphin, splits.seeded_split)
_SETS = {
    "numword": _NUMWORD,
    "numword_linear": replace(_NUMWORD, files=("number_word_std.linear.test.json",)),
    "dolphin18k": _DOLPHIN,
    "dolphin18k_equations": replace(_DOLPHIN, keep=_has_equations),
    "dolphin18k_clean": replace(_DOLPHIN, keep=lambda row: _has_equations(row) and has_undamaged_text(row.record)),
    "dolphin18k_manual": replace(_DOLPHIN, keep=lambda row: _has_equations(row) and is_manual(row.record)),
    "draw1k": DataSet("draw1k", ("draw.json",), import_draw, splits.draw_split, folds=1),
    "alg514": DataSet("alg514", ("kushman.json",), import_draw, splits.alg514_split),
    "mawps": DataSet("mawps", splits.MAWPS_FILES, import_mawps, splits.mawps_split),
    "svamp": DataSet("svamp", ("SVAMP.json",), import_svamp, splits.test_only, folds=1, parts=("test",)),
    "gsm8k": DataSet("gsm8k", ("train.jsonl", "test.jsonl"), import_gsm8k, splits.gsm8k_split, folds=1),
    "asdiv": _held_out_set("asdiv", "validation"),
    "openstax": _held_out_set("openstax", "validation", "test"),
    "math23k_en": _training_set("math23k_en", import_math23k, ("mwp.json",), rows=math23k_rows),
    "mathqa": _training_set("mathqa", import_mathqa, unwanted=_repeats),
    "paramawps": _training_set(
        "paramawps", paramawps.import_paramawps, rows=paramawps.paramawps_rows, unwanted=_unwanted_wordings
    ),
    "tinygsm": _training_set("tinygsm", import_tinygsm, unwanted=_repeats),
    "mathcamps": _training_set("mathcamps", import_mathcamps, rows=mathcamps_rows),
    "dmath": _training_set("dmath", import_dmath, rows=dmath_rows),
    "umwp": DataSet("umwp", ("rows.jsonl",), import_umwp, splits.umwp_split, folds=1, parts=("train", "validation")),
}
DATA_SETS = _SETS | {
    f"{name}_grouped": replace(data_set, split=splits.grouped_split)
    for name, data_set in _SETS.items()
    if data_set.folds > 1
}


def data_folder() -> Path:
    return Path(os.environ.get("MWP_DATA") or "data")


def read_problems(
    source: str | Path, skipped: list[SkippedRow] | None = None, format: str | None = None
) -> list[Problem]:
    """Reads a file of problems, a data set's own file with the set's name as `format`, or a named part:
    "NAME", "NAME:PART" or "NAME:PART:FOLD".

    Rows that cannot be used are added to `skipped`. One that has a text but unusable labels is both added there and
    returned, so that it stays in the denominator of a test.
    """
    entries = read_entries(source, format)
    if skipped is not None:
        skipped.extend(entry.skipped for entry in entries if entry.skipped)
    return [entry.problem for entry in entries if entry.problem]


def read_entries(source: str | Path, format: str | None = None) -> list[ImportedRow]:
    """As `read_problems`, with an entry for each row, usable or not, that gives its line."""
    source = str(source)
    name = source.partition(":")[0]
    if name in DATA_SETS:
        return _named_part(source)
    if format is not None:
        data_set = _data_set(format)
        return with_unique_ids(import_file(Path(source), data_set.importer, data_set.rows))
    if Path(name).suffix or Path(source).suffix or source == "-":
        return _own_file(source)
    raise MwpError(f'"{source}" is neither a file of problems nor one of: {", ".join(_SETS)}')


def _data_set(name: str) -> DataSet:
    if name not in DATA_SETS:
        raise MwpError(f'there is no data set "{name}"; the sets are: {", ".join(_SETS)}')
    return DATA_SETS[name]


def _named_part(source: str) -> list[ImportedRow]:
    name, _, rest = source.partition(":")
    part, _, fold = rest.partition(":")
    data_set = _data_set(name)
    if rest and part not in data_set.parts:
        raise MwpError(f'{name} has no part "{part}"; it has only: {", ".join(data_set.parts)}')
    folds = [str(number) for number in range(data_set.folds)]
    if fold and fold not in folds:
        raise MwpError(f'{name} has no fold "{fold}"; it has only: {", ".join(folds)}')

    if part in _HALVES:
        half = _HALVES.index(part)
        return [
            entry
            for entry in _named_part(f"{name}:validation")
            if not entry.problem or hashed_pile(str(entry.problem.id), 2) == half
        ]

    folder = data_folder() / data_set.folder
    read = [
        (file, row)
        for file in data_set.files
        for row in import_file(existing(folder / file), data_set.importer, data_set.rows)
    ]
    files = [file for file, _ in read]
    entries = with_unique_ids(entry for _, entry in read)
    for index, reason in list(data_set.unwanted(entries)):
        line, problem = entries[index].line, entries[index].problem
        entries[index] = ImportedRow(line, None, SkippedRow(line, reason, problem and problem.id, files[index]))
    if not part:
        return [entry for entry in entries if not entry.problem or data_set.keep(entry)]

    members = [splits.Member(entry.problem, file, entry.record) for file, entry in zip(files, entries) if entry.problem]
    parts = iter(data_set.split(folder, members, int(fold or 0)))
    chosen = []
    for file, entry in zip(files, entries):
        if entry.problem is None:
            chosen.append(entry)  # it has no part, so every part reports it
        elif not (own_part := next(parts)):
            reason = "the set's own split puts it in no part"
            skipped = SkippedRow(entry.line, reason, entry.problem.id, file)
            chosen.append(ImportedRow(entry.line, None, skipped, counted=False))
        elif own_part == part and data_set.keep(entry):
            chosen.append(entry)
    return chosen


def _own_file(path: str) -> list[ImportedRow]:
    entries = []
    for line, row in read_numbered_rows(path):
        if isinstance(row, SkippedRow):
            entries.append(ImportedRow(line, None, row))
            continue
        try:
            entries.append(ImportedRow(line, problem_from_json(row)))
        except MwpError as error:
            unlabelled = problem_from_json({"text": row["text"], "id": row.get("id")})
            entries.append(ImportedRow(line, unlabelled, SkippedRow(line, str(error), row.get("id"))))
    return entries
