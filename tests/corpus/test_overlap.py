import pytest

from mwp_allennlp.corpus.overlap import drop_overlap
from mwp_allennlp.corpus.problem import Problem

TESTED = [
    Problem("A baker stacks 12 loaves on each of 4 racks before the shop opens. How many loaves are stacked?"),
    Problem("One winter morning the old ferry left port with 30 cars aboard."),
    Problem("At noon it put 9 of them ashore on the island."),
    Problem("How many cars were still on the deck at dusk?"),
]


@pytest.mark.parametrize(
    ("text", "dropped"),
    [
        ("A baker stacks twenty-five loaves on each of 2.5 racks before the shop opens. What is the total?", True),
        ("A cook stacks 7 loaves on each of 3 racks before the shop opens. How many loaves are stacked?", True),
        ("A baker sells 12 pies and 4 tarts on a wet day. How many loaves are stacked?", False),
        (" ".join(problem.text for problem in TESTED[1:]), False),  # under half of it is in any one problem
        ("Add 3.", False),
    ],
)
def test_near_copies_are_dropped(text, dropped):
    assert drop_overlap([Problem(text)], TESTED) == ([] if dropped else [Problem(text)])
