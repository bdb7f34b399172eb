import pytest

from mwp_allennlp import generate
from mwp_allennlp.scenarios.words import Noun, Verb


@pytest.mark.parametrize(
    ("verb", "form"),
    [("read", "reading"), ("reset", "resetting"), ("forget", "forgetting"), ("visit", "visiting"), ("run", "running")],
)
def test_participles(verb, form):
    assert Verb(verb).form("ing") == form


@pytest.mark.parametrize(("one", "many"), [("thermos", "thermoses"), ("shot on goal", "shots on goal")])
def test_plurals(one, many):
    assert Noun.of(one) == Noun(one, many)


def test_second_graders_count_coins_without_multiplying():
    steps = [step for problem in generate(skill="count-coins", count=8) for step in problem.steps]
    assert "Count by" in str(steps) and "×" not in str(steps)


@pytest.mark.parametrize(
    ("phrase", "form"),
    [("mend and sell nets", "mends and sells nets"), ("bake cakes and pies", "bakes cakes and pies")],
)
def test_verbs_that_are_joined_both_agree(phrase, form):
    assert Verb(phrase).form("s") == form


def test_only_the_head_of_a_long_noun_changes():
    assert Noun.of("stage where a choir sings") == Noun("stage where a choir sings", "stages where a choir sings")
    assert Noun.of("path to the stables") == Noun("path to the stables", "paths to the stables")
