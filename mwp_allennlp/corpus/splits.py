"""How each public data set is cut into its parts."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.folds import FOLDS, cut_validation, fold_parts, hashed_pile
from mwp_allennlp.corpus.importers.source_file import existing
from mwp_allennlp.corpus.importers.umwp import original_id
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.text_file import open_text
from mwp_allennlp.corpus.tokens import masked_text

MAWPS_FILES = tuple(f"mawps_fold{fold}_test.orig.jsonl" for fold in range(FOLDS))


@dataclass(frozen=True)
class Member:
    problem: Problem
    file: str
    record: dict[str, Any]


# Given the set's folder, its members and a fold, the part of each member.
Split = Callable[[Path, list[Member], int], list[str]]


def _ids(members: list[Member]) -> list[str]:
    return [str(member.problem.id) for member in members]


def _listed_ids(path: Path) -> set[str]:
    with open_text(existing(path)) as stream:
        return set(stream.read().split())


def seeded_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    return fold_parts(_ids(members), fold)


def grouped_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    return fold_parts([masked_text(member.problem.text) for member in members], fold)


def draw_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    lists = {"train": "draw-train.txt", "validation": "draw-dev.txt", "test": "draw-test.txt"}
    part_of = {key: part for part, name in lists.items() for key in _listed_ids(folder / name)}
    return [part_of.get(key, "") for key in _ids(members)]


def alg514_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    tested = _listed_ids(folder / f"kushman-fold-{fold}.txt")
    return cut_validation(_ids(members), ["test" if key in tested else "train" for key in _ids(members)], one_in=8)


def mawps_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    parts = ["test" if member.file == MAWPS_FILES[fold] else "train" for member in members]
    return cut_validation(_ids(members), parts, one_in=8)


def gsm8k_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    return cut_validation(_ids(members), [Path(member.file).stem for member in members], one_in=10)


def test_only(folder: Path, members: list[Member], fold: int) -> list[str]:
    return ["test"] * len(members)


def train_only(folder: Path, members: list[Member], fold: int) -> list[str]:
    return ["train"] * len(members)


def file_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    return [Path(member.file).stem for member in members]


def umwp_split(folder: Path, members: list[Member], fold: int) -> list[str]:
    return ["train" if hashed_pile(original_id(member.record), 5) else "validation" for member in members]
