from itertools import islice
from random import Random

import pytest

from mwp_allennlp.generating.for_equations import stories_for
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.task import Task


def stories(equations, *topics):
    return list(islice(stories_for(Task.of(read_equations([equations])), topics, Random(0)), 4))


@pytest.mark.parametrize(
    ("equations", "topic", "shown", "answer"),
    [
        ("n = 9 + 8", "space", ["9", "8"], "17"),
        ("x = 3/4 + 1/6", "cooking", ["3/4", "1/6"], "11/12"),
        ("p = 80 - 80 * 25%", "soccer", ["$80", "25%"], "$60"),
        ("x = 6 + 6", "acorns", ["6", "acorns"], "12"),
    ],
)
def test_a_structure_tells_those_very_numbers(equations, topic, shown, answer):
    problems = stories(equations, topic)
    assert len({problem.text for problem in problems}) >= 3
    for problem in problems:
        assert all(part in problem.text for part in shown) and problem.topics == [topic]
        assert answer in problem.answers[0]["text"] and problem.steps


@pytest.mark.parametrize(
    ("equations", "topics"),
    [
        ("x = 90000000 - 90000000 * 25%", []),  # no price is so high
        ("x = 9 + 8", ["chess"]),  # no theme, and nothing to count
        ("x = 9 + 8", ["space", "wombats"]),  # no one story has both
        ("x = 7/(2 + 3*(1 + 6/4)) * 19", []),
    ],
)
def test_what_no_structure_can_tell_is_left(equations, topics):
    assert stories(equations, *topics) == []
