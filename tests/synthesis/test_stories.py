"""What the arithmetic stories must be like if a model is not to solve them by shallow cues."""

import re
from random import Random

import pytest

from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.synthesis.sampler import sample_problem, synthesize
from mwp_allennlp.synthesis.scenario import load_scenarios


@pytest.fixture(scope="module")
def stories():
    return list(synthesize(1200, seed=0, kinds=["stories"]))


def test_every_scenario_gives_a_single_find_with_no_unknown():
    for scenario in load_scenarios(kinds=("stories",)):
        form = sample_problem(scenario, Random(0)).form
        assert form.startswith("find("), scenario.kind
        assert form.count("find(") == 1, scenario.kind
        assert not re.search(r"\b[xyzuvw]\b", form), scenario.kind


def test_about_half_of_the_stories_leave_a_number_unused(stories):
    unused = [len(set(re.findall(r"[-\d/]+_\d+", story.form))) < len(read_numbers(story.text)) for story in stories]
    assert 0.4 < sum(unused) / len(unused) < 0.6


@pytest.mark.parametrize("cue", ["more", "left", "each", "total"])
def test_a_cue_word_comes_with_every_operation(stories, cue):
    last_steps = {re.match(r"find\(math#(\w+)", story.form)[1] for story in stories if f" {cue}" in story.text}
    assert last_steps >= {"sum", "diff", "product", "quotient"}
