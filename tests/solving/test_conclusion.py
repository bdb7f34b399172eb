import math
from unittest.mock import ANY

import pytest

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.description import describe
from mwp_allennlp.solving.plausibility import Expectation
from mwp_allennlp.solving.search import Beam, Hypothesis, SearchSettings
from mwp_allennlp.solving.solver import Solver

GRAMMAR = Grammar(STANDARD)
SOLVER = Solver(None, GRAMMAR, SearchSettings(), calibration=Calibration(threshold=0.5))
SHELLS = "Ana has 14 shells and loses 9. How many are left?"


def conclude(text, forms, min_confidence=None, names=None, by_execution=True):
    tokenized = tokenize(text)
    actions = (tuple(GRAMMAR.encode(parse_form(form, STANDARD, tokenized.quantities))) for form in forms)
    beam = Beam([Hypothesis(form, math.log(probability)) for form, probability in zip(actions, forms.values())])
    attempt = Attempt(tokenized, beam, choose(beam, tokenized, GRAMMAR, by_execution), names or {})
    return SOLVER.conclude(attempt, "7", min_confidence)


def test_the_record_is_the_designs():
    text, form = "Find three consecutive integers with a sum of 267.", "math#consecutive(3), math#sum(cnt: 3) = 267"
    assert conclude(text, {form: 0.99}).to_json() == {
        "id": "7",
        "text": text,
        "status": "solved",
        "solutions": [["88", "89", "90"]],
        "labels": ["first", "second", "third"],
        "numbers": [{"text": "three", "value": "3"}, {"text": "267", "value": "267"}],
        "form": form,
        "equations": ["x + (x + 1) + (x + 2) = 267"],
        "confidence": 0.99,
        "reason": None,
        "answers": [
            {"label": label, "value": value, "unit": None, "text": value}
            for label, value in {"first": "88", "second": "89", "third": "90"}.items()
        ],
        "steps": ANY,
        "choice": None,
    }


def test_forms_with_one_answer_add_up():
    forms = {"find(math#sum(14, 9))": 0.4, "find(math#diff(14, 9))": 0.3, "math#sum(x, 9) = 14": 0.25}
    record = conclude(SHELLS, forms)
    assert (record.solutions, record.confidence) == ([["5"]], 0.55)
    assert conclude(SHELLS, forms, 0, by_execution=False).solutions == [["23"]]


@pytest.mark.parametrize(
    ("senseless", "reason"), [("find(math#diff(9, 14))", "negative"), ("find(math#quotient(14, 9))", "whole number")]
)
def test_a_senseless_answer_gives_way_and_is_never_given_unforced(senseless, reason):
    assert conclude(SHELLS, {senseless: 0.8, "find(math#diff(14, 9))": 0.1}, 0).solutions == [["5"]]
    record = conclude(SHELLS, {senseless: 0.99})
    assert (record.status, record.solutions) == ("unsure", []) and reason in record.reason
    assert conclude(SHELLS, {senseless: 0.99}, 0).status == "solved"


def test_an_unsure_record_gives_its_reason_and_shows_no_equations():
    record = conclude(SHELLS, {"find(14)": 0.3})
    assert describe(record) == "Numbers:     14, 9\nUnsure:      the likeliest reading does not use 9"


def test_contradictions_and_too_few_conditions_are_not_solved():
    assert conclude("x is 14 and x is 9", {"x = 14, x = 9": 0.99}).status == "no_solution"
    record = conclude("Two numbers add to 14.", {"math#sum(x, y) = 14": 0.99}, 0)
    assert record.status == "unsure" and "does not say enough" in record.reason


@pytest.mark.parametrize(("chance", "status", "solutions"), [(0.05, "solved", [["14"]]), (0.01, "no_solution", [])])
def test_a_contradiction_gives_way_to_a_form_with_a_solution_unless_that_is_very_unlikely(chance, status, solutions):
    record = conclude("x is 14 and x is 9", {"x = 14, x = 9": 0.9, "x = 14": chance}, 0)
    assert (record.status, record.solutions) == (status, solutions)


def test_values_are_labelled_and_exact():
    forms = {"math#sum(x, y) = 9, math#product(6, x) = 16": 0.9}
    record = conclude("9 kg of nuts and figs; 6 bags, 16 kg", forms, names={"x": "nuts", "y": "figs"})
    assert "nuts: 2 2/3 kilograms (about 2.67), figs: 6 1/3 kilograms (about 6.33)" in describe(record)
    assert record.solutions == [["8/3", "19/3"]]


@pytest.mark.parametrize(("things", "counted"), [("cupcakes", True), ("centipedes", True), ("cups", False)])
def test_a_word_that_starts_like_a_measure_is_counted(things, counted):
    assert Expectation.of(tokenize(f"How many {things} are there?")).counted is counted


@pytest.mark.parametrize(
    ("story", "counted"),
    [("Ana has 9 coins worth 40 pence", True), ("Ana saves 9 dollars in 2 weeks", True), ("Ana has 9 qt", False)],
)
def test_how_many_of_each_is_a_count_unless_the_story_measures(story, counted):
    assert Expectation.of(tokenize(f"{story}. How many of each are there?")).counted is counted
