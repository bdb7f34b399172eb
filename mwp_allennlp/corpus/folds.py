"""Seeded splits. They order by a hash of each key, so neither Python's version nor the order of rows moves them."""

import hashlib
from collections import Counter
from collections.abc import Sequence

FOLDS = 5
PARTS = ("train", "validation", "test")
_SEED = "mwp-folds-1"


def fold_parts(keys: Sequence[str], fold: int) -> list[str]:
    """The part of each item in a 70/10/20 split. Each is tested in exactly one fold; equal keys stay together."""
    parts = {2 * fold: "test", 2 * fold + 1: "test", (2 * fold + 2) % 10: "validation"}
    return [parts.get(tenth, "train") for tenth in _deal(keys, 10)]


def cut_validation(keys: Sequence[str], parts: Sequence[str], one_in: int) -> list[str]:
    """`parts` with one training item in `one_in` moved to validation."""
    piles = iter(_deal([key for key, part in zip(keys, parts) if part == "train"], one_in))
    return ["validation" if part == "train" and next(piles) == 0 else part for part in parts]


def _deal(keys: Sequence[str], count: int) -> list[int]:
    """The pile of each item. The largest groups go first, each to the smallest pile, which keeps the piles even."""
    groups = Counter(keys)
    sizes = [0] * count
    pile_of = {}
    for key in sorted(groups, key=lambda key: (-groups[key], hashlib.sha256(f"{_SEED} {key}".encode()).digest())):
        pile_of[key] = sizes.index(min(sizes))
        sizes[pile_of[key]] += groups[key]
    return [pile_of[key] for key in keys]


def hashed_pile(key: str, count: int) -> int:
    """One of `count` piles, which depends on this key alone, so that adding or removing rows moves no other."""
    return int.from_bytes(hashlib.sha256(f"{_SEED} {key}".encode()).digest(), "big") % count
