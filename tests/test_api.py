"""The arguments of the Python API: each works, or is named in an MwpError."""

from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from mwp_allennlp import MwpError, generate, solve, solve_all

SHELLS = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"
SUM = "x = 12 + 7"


def test_one_record_is_one_problem():
    assert [(s.id, s.solutions) for s in solve_all({"id": 4, "text": SHELLS}, Fraction(1, 2))] == [(4, [["27"]])]


@pytest.mark.parametrize(
    ("given", "plain"),
    [
        ({"topics": None}, {}),
        ({"topics": iter(["owls"])}, {"topics": "owls"}),
        ({"topics": {"owls", "bats"}}, {"topics": ["bats", "owls"]}),
        ({"count": 2.0, "seed": np.int64(3)}, {"count": 2, "seed": 3}),
    ],
)
def test_other_ways_to_give_the_same_argument(given, plain):
    assert generate(iter([SUM]), **given) == generate(SUM, **plain) != []


@pytest.mark.parametrize(
    ("name", "call"),
    [
        *(("min_confidence", lambda v=value: solve(SHELLS, v)) for value in ("0.5", 50, float("nan"), True)),
        ("min_confidence", lambda: solve_all([SHELLS], -1)),
        *(("problems", lambda v=value: solve_all(v)) for value in (None, 5, b"2 + 2", Path("a.txt"))),
        ("problems", lambda: solve_all(SimpleNamespace(columns=["id", "text"]))),
        ("model", lambda: solve(SHELLS, model=3)),
        *(("count", lambda v=value: generate(SUM, count=v)) for value in (2.5, "3", None, True, 0)),
        ("seed", lambda: generate(SUM, seed=None)),
        *(("topics", lambda v=value: generate(SUM, v)) for value in (3, ["owls", None], b"owls")),
        *(("equations", lambda v=value: generate(v)) for value in (7, [7], {"x": 7})),
        ("like", lambda: generate(like=[SHELLS])),
        ("solver", lambda: generate(SUM, solver=[])),
    ],
)
def test_a_wrong_argument_is_named(name, call):
    with pytest.raises(MwpError, match=f"{name} (must|is a table)"):
        call()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("A tap gives 15 litres in 3 minutes. How many litres does it give in an hour?", "300"),
        ("A printer prints 12 pages in 30 seconds. How many pages does it print in 5 minutes?", "120"),
    ],
)
def test_a_rate_in_mixed_units_is_the_right_way_up(text, value):
    assert solve(text).solutions == [[value]]
