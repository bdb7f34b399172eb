import re
from fractions import Fraction
from random import Random

import pytest

from mwp_allennlp.corpus.answers import parse_answer
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.synthesis import preview
from mwp_allennlp.synthesis.sampler import STANDARD_KINDS, sample_twins, suits, synthesize
from mwp_allennlp.synthesis.scenario import load_scenarios


@pytest.mark.parametrize("scenario", load_scenarios(), ids=lambda scenario: scenario.kind)
def test_every_scenario_gives_the_answers_it_planned(scenario):
    languages = [STANDARD, SCHOOL] if scenario.kind.startswith(STANDARD_KINDS) else [SCHOOL, SCHOOL]
    draws = [language for language in languages * 3 if suits(scenario, language)]
    random = Random(0)
    for problem in (twin for language in draws for twin in sample_twins(scenario, random, language)):
        assert problem.answerable == bool(problem.answer)
        assert not re.search(r"[][{}<>|#@_&~]|  | [.,?]|^[a-z ]", problem.text)
        assert all(words in problem.text for _, words in problem.names)


def test_the_standard_language_draws_on_its_own_folders_alone():
    assert {row.id.partition("/")[0] for row in synthesize(100, seed=0)} == set(STANDARD_KINDS)


def test_a_language_that_reads_units_skips_wording_that_needs_bare_numbers():
    def kinds(language):
        return {row.id.partition(":")[0] for row in synthesize(80, 0, ["stories/measures"], language)}

    assert kinds(STANDARD) - kinds(SCHOOL) == {"stories/measures/convert", "stories/measures/elapsed"}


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
