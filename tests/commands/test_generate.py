"""`mwp generate` with the bundled models."""

import json
from fractions import Fraction
from unittest.mock import Mock

import pytest

from mwp_allennlp import MwpError, generate, solve
from mwp_allennlp.commands.main import main
from mwp_allennlp.generating.magnet import checks
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.task import Task
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.runtime import bundled_generator

NEURAL = {"model": bundled_generator.DEFAULT_GENERATOR}


def test_each_problem_has_the_givens_the_topic_and_the_equations_key():
    problems = generate("2.5c + 4a = 1042.5, c + a = 267", ["tickets", "movie"], count=3)
    assert len({problem.text for problem in problems}) == 3 and problems.shortfall is None
    for problem in problems:
        assert sorted(q.value for q in read_numbers(problem.text)) == [Fraction(5, 2), 4, 267, Fraction(2085, 2)]
        assert "movie ticket" in problem.text and problem.text.endswith("?")
        assert problem.solutions == [["17", "250"]] and all(label in problem.text for label in problem.labels)
        assert sorted(solve(problem.text).solutions[0]) == ["17", "250"]


def test_a_word_that_the_model_never_saw_appears():
    assert ["quokka" in problem.text.lower() for problem in generate("11 = 3 + 2n", "quokkas", count=3)] == [True] * 3


CHECKS = {
    "wording": "is_well_worded",
    "original": "is_original",
    "numbers": "states_its_numbers",
    "other_numbers": "matching_order",
    "suitable": "suits_the_story",
    "answer_hidden": "hides_its_answer",
}


@pytest.mark.parametrize(("equation", "topics"), [("x = 12 + 7", ["pens"]), ("2x + 11 = 3", [])])
def test_a_record_lists_the_checks_that_were_run(equation, topics, monkeypatch):
    spies = {name: Mock(wraps=getattr(checks, function)) for name, function in CHECKS.items()}
    for name, spy in spies.items():
        monkeypatch.setattr(checks, CHECKS[name], spy)
    (problem,) = generate(equation, topics, **NEURAL)
    assert set(problem.checks) == {"solved_back", *(name for name, spy in spies.items() if spy.called)}
    assert ("suitable" in problem.checks) == bool(topics)


@pytest.mark.parametrize("name", CHECKS)
def test_a_draft_that_fails_a_check_is_not_returned(name, monkeypatch):
    monkeypatch.setattr(bundled_generator, "_PATIENCE", 12)
    monkeypatch.setattr(checks, CHECKS[name], lambda *arguments: None)
    problems = generate("x = 12 + 7", "pens", **NEURAL)
    assert not problems and problems.failures[name]


def test_the_seed_decides_the_bytes(capsys):
    printed = []
    for seed in ("1", "1", "2"):
        assert main(["generate", "x = 12 + 7", "--count", "3", "--seed", seed, "--json"]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != printed[2]
    assert list(json.loads(printed[0].splitlines()[0])) == [
        "text",
        "equations",
        "solutions",
        "labels",
        "topics",
        "checks",
        "answers",
        "steps",
        "choice",
    ]


@pytest.mark.parametrize(
    ("equations", "reason"),
    [
        ("x + y = 10, 5x + 8y = 100", "a count would be negative"),
        ("x + 1 = x", "no solution"),
        ("x + y = 10", "infinitely many"),
        ("x = 5", "give it away"),
        ("x + = 3", "character 5"),
        ("x = 9^9^9^9", "limit"),
    ],
)
def test_equations_that_no_story_can_have_are_refused(equations, reason):
    with pytest.raises(MwpError, match=reason):
        generate(equations, ["tickets"])


def test_a_negative_answer_with_no_topic_is_a_riddle():
    (problem,) = generate("2x + 11 = 3")
    assert "number" in problem.text and problem.solutions == [["-4"]]


def test_an_answer_with_cents_is_money_and_never_half_a_ticket():
    problems = generate("4x + 3 = 13", "tickets", count=3)
    assert all(problem.answers[0]["text"] == "$2.50" for problem in problems)
    assert [problem.solutions for problem in problems] == [[["5/2"]]] * 3
    assert all("$13" in problem.text and "how many" not in problem.text.lower() for problem in problems)


def test_a_shortfall_is_explained(capsys):
    assert main(["generate", "x = 7/(2 + 3*(1 + 6/4)) * 19", "--topic", "tickets"]) == 1
    assert "0 of 1 problems passed the checks. Of the drafts" in capsys.readouterr().err


def test_a_sample_keeps_its_skill_in_another_topic(capsys):
    sample = "Mia buys 4 notebooks at $3 each and a pen for $2. How much does she spend?"
    assert main(["generate", "--like", sample, "--topic", "dinosaurs", "--count", "20", "--json"]) == 0
    printed = capsys.readouterr()
    records = list(map(json.loads, printed.out.splitlines()))
    assert len({record["text"] for record in records}) == 20 and records[0]["skill"] in printed.err
    assert all(record["theme"] == "dinosaurs" and record["answers"][0]["unit"] == "dollars" for record in records)


def test_a_chosen_generator_writes_like_a_sample_with_new_numbers_and_answers_of_its_sort():
    problems = generate(
        like="Ana shares 96 marbles equally among 8 friends. How many does each get?", count=4, **NEURAL
    )
    assert len({tuple(problem.equations) for problem in problems}) == 4
    for problem in problems:
        (answer,) = Task.of(read_equations(problem.equations)).answer
        assert problem.solutions == [[str(answer)]] and answer.denominator == 1 and 4 <= answer <= 42
        assert "marble" in problem.text


def test_the_catalogue_writes_first_and_the_generator_the_rest():
    problems = generate("x = 72 / 8", "wombats", count=40)
    by_generator = ["solved_back" in problem.checks for problem in problems]
    assert by_generator == sorted(by_generator) and set(by_generator) == {False, True}
    assert all(problem.answers[0]["value"] == "9" and problem.steps for problem in problems)


@pytest.mark.parametrize("topic", ["chess", "chess-themed"])
def test_a_topic_that_is_no_thing_describes_one(topic):
    (problem,) = generate("x = 12 + 7", topic)
    assert "chess " in problem.text.lower() and "themed" not in problem.text


def test_an_unsolved_sample_is_refused():
    with pytest.raises(MwpError, match="not solved"):
        generate(like="What is the capital of Peru?")
