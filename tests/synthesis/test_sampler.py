import re
from fractions import Fraction
from random import Random

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.answers import parse_answer
from mwp_allennlp.synthesis import preview
from mwp_allennlp.synthesis.sampler import execute_candidate, propose, synthesize
from mwp_allennlp.synthesis.scenario import load_scenarios


@pytest.mark.parametrize("scenario", load_scenarios(kinds=("algebra", "themed")), ids=lambda scenario: scenario.kind)
def test_every_scenario_gives_the_answers_it_planned(scenario):
    random = Random(0)
    kept = 0
    for candidate in filter(None, (propose(scenario, random) for _ in range(10))):
        try:
            problem = execute_candidate(candidate)
        except MwpError as error:
            # Chance can make two facts say the same. The sampler drops those; any other fault is the scenario's.
            assert " gives infinite, " in str(error)
            continue
        kept += 1
        solutions = [sorted(solution.split("; ")) for solution in problem.answer.split(" or ")]
        assert sorted(map(str, candidate.planned)) in solutions
        assert not re.search(r"[][{}<>|#@_&]|  | [.,?]|^[a-z ]", problem.text)
        assert all(words in problem.text for _, words in problem.names)
    assert kept >= 5


def test_the_seed_decides_the_rows():
    first = list(synthesize(20, seed=1, kinds=["algebra"]))
    assert first == list(synthesize(20, seed=1, kinds=["algebra"]))
    assert not {row.text for row in first} & {row.text for row in synthesize(20, seed=2, kinds=["algebra"])}


def test_a_row_is_complete_and_names_its_scenario():
    (row,) = synthesize(1, seed=3, kinds=["algebra/two_kinds/tickets"])
    assert row.id == "algebra/two_kinds/tickets:3:0"
    assert [letter for letter, _ in row.names] == ["x", "y"]
    assert len(row.equations) >= 2
    assert parse_answer(row.answer).accepts([tuple(map(Fraction, row.answer.split("; ")))])


@pytest.mark.parametrize("kinds", [["algebra/age"], []])
def test_an_unknown_kind_is_refused(kinds):
    with pytest.raises(MwpError, match="kind"):
        list(synthesize(1, seed=0, kinds=kinds))


def test_preview_prints_text_and_form(capsys):
    assert preview.main(["algebra/consecutive/multiples", "--show", "1", "--tries", "1", "--forms"]) == 0
    text, form = capsys.readouterr().out.splitlines()
    assert "consecutive multiples" in text
    assert form.strip().startswith("math#consecutive(")
