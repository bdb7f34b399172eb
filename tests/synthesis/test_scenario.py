"""The format of scenario files, tried on scenarios whose numbers are fixed."""

from random import Random

import pytest
import yaml

from mwp_allennlp.errors import MwpError
from mwp_allennlp.synthesis.sampler import sample_problem, sample_twins
from mwp_allennlp.synthesis.scenario import load_scenarios


@pytest.fixture
def scenario(tmp_path):
    def load(text, **fields):
        (tmp_path / "test").mkdir()
        content = {"scenarios": {"only": {"text": text, **fields}}}
        (tmp_path / "test" / "file.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
        return load_scenarios(tmp_path)[0]

    return load


def texts(scenario):
    return {sample_problem(scenario, Random(seed)).text for seed in range(60)}


def test_equal_numbers_point_to_their_own_occurrences(scenario):
    text = "Row {r=12:digits} has {a=12:digits} seats and {b=12:digits} rows follow. [find b * a]"
    problem = sample_problem(scenario(text), Random(0))
    assert problem.text == "Row 12 has 12 seats and 12 rows follow."
    assert (problem.form, problem.answer) == ("find(math#product(12_1, 12_2))", "144")


def test_equations_follow_the_text_and_unknowns_are_renamed(scenario):
    text = "Ben has {k=4:digits} more than Ann. They have {n:digits}. How many has Ann? [find x]"
    plan = "x ~ 10; x + y = n; y ::= k + x; x is Ann; y is brother / Ben"
    problem = sample_problem(scenario(text, plan=plan), Random(0))
    assert problem.text == "Ben has 4 more than Ann. They have 24. How many has Ann?"
    assert problem.form == "x = math#sum(4_0, y), math#sum(x, y) = 24_0, find(y)"
    assert (problem.answer, problem.names) == ("10", (("x", "Ben"), ("y", "Ann")))


def test_a_phrase_recurses_and_carries_its_formula(scenario):
    phrases = {
        "less": "{_k=5:digits} less than <times _t> [#1 := _t - _k]",
        "times": "{_k=7:digits} times <sum _t> [#1 := _k * _t]",
        "sum": "the sum of a number and {_k=3:digits} [#1 := x + _k]",
    }
    problem = sample_problem(scenario("<less e> is {n:digits}. [e = n]", plan="x ~ 2", phrases=phrases), Random(0))
    assert problem.text == "5 less than 7 times the sum of a number and 3 is 30."
    assert problem.form == "math#diff(math#product(7_0, math#sum(x, 3_0)), 5_0) = 30_0"
    assert problem.answer == "2"


def test_a_percentage_is_scaled_and_a_hidden_number_is_a_constant(scenario):
    text = "What is {r=25:percent} of the minutes in {h=2:digits} hours? [m ~ 60; find r * (h * m)]"
    problem = sample_problem(scenario(text), Random(0))
    assert problem.form == "find(math#product(math#percent(25_0), math#product(2_0, 60_c)))"
    assert problem.answer == "30"


def test_alternatives_nest_and_shuffle(scenario):
    text = "(go (up|down). & stop.) \\(now\\) [find 1]"
    assert texts(scenario(text)) == {
        "Go up. Stop. (now)",
        "Go down. Stop. (now)",
        "Stop. Go up. (now)",
        "Stop. Go down. (now)",
    }


def test_lexicon_entries_are_linked_and_distinct(scenario):
    lexicon = {"pet": "one; many\nowl; owls\ncat; cats"}
    assert texts(scenario("a {pet}, {pet.many} and a {pet2}. [find 1]", lexicon=lexicon)) == {
        "An owl, owls and a cat.",
        "A cat, cats and an owl.",
    }


def test_conditions_and_whole_answers_narrow_the_draws(scenario):
    text = "Share {a=5..13:digits} by {b=4:digits}. [if a != 8; find a / b]"
    assert texts(scenario(text)) == {"Share 12 by 4."}


def test_a_form_that_never_settles_the_answer_gives_no_row(scenario):
    with pytest.raises(MwpError, match="no numbers fit it and settle its answer"):
        sample_problem(scenario("They make {n:digits}. [x ~ 3; y ~ 4; x + y = n]"), Random(0))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(a|b [find 1]", "unclosed"),
        ("a) [find 1]", "stray"),
        ("<missing> [find 1]", "no phrase <missing>"),
        ("{a} [find a]", "a has no value"),
        ("{a=2:roman} [find a]", "no number style"),
        ("{a} [a := a + 1; find a]", "defined by itself"),
        ("[find os.getcwd()]", "cannot read the formula"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(scenario, text, message):
    with pytest.raises(MwpError, match=message):
        sample_problem(scenario(text), Random(0))


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        ("Add {a=2:digits} to a number. [find a + 77]", "77_c is neither in the text nor a constant"),
        ("It is {a=4:digits}. [find gcd(a, 6)]", "unknown name math#gcd"),
        ("They follow {a=9:digits}. [x ~ 3; y ~ 6; consecutive(2); x + y = a]", "gives 4; 5, not 3; 6"),
    ],
)
def test_a_broken_wording_is_not_hidden_by_sound_ones(scenario, wording, message):
    with pytest.raises(MwpError, match=message):
        texts(scenario(f"Fine. [find 1]\n{wording}"))


def test_a_number_in_words_that_is_misread_is_spelt_again(scenario):
    found = texts(scenario("Find {a=3/4:fraction} divided by {b=5:digits}. [find a / b]", answers="fraction"))
    assert "Find 3/4 divided by 5." in found
    assert "Find three quarters divided by 5." not in found


def test_twins_differ_in_one_contrast_alone(scenario):
    text = (
        "(Ida|Bo|Cy) has {a=20..90} and (~wins {b}[t := a + b]|loses {b}[t := a - b]) (now|today). [b ~ 2..9; find t]"
    )
    contrasted = scenario(text)
    for seed in range(10):
        first, second = sample_twins(contrasted, Random(seed))
        assert set(first.text.split()) ^ set(second.text.split()) == {"wins", "loses"}
        assert first.answer != second.answer


def test_a_withheld_number_matters_only_to_a_question_that_needs_it(scenario):
    text = "Bo has some, Cy has {b=5:digits}. (~Bo's? [find a]|Cy's? [find b]) [a ~ 3; untold a]"
    twins = sample_twins(scenario(text), Random(0))
    assert {(twin.text[-5:], twin.answerable, twin.answer) for twin in twins} == {
        ("Bo's?", False, None),
        ("Cy's?", True, "5"),
    }


def test_an_unknown_key_is_refused(scenario):
    with pytest.raises(MwpError, match="keys must be among"):
        scenario("[find 1]", wieght=2)
