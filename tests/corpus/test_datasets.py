from collections import Counter
from pathlib import Path

import pytest

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.folds import PARTS, fold_parts
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError

FIXTURES = Path(__file__).parents[2] / "fixtures" / "datasets"


@pytest.fixture(autouse=True)
def data(monkeypatch):
    monkeypatch.setenv("MWP_DATA", str(FIXTURES))


def ids(source):
    return [problem.id for problem in read_problems(source)]


def test_numword_says_what_is_asked():
    text = "Two consecutive odd integers add up to 40. What are they?"
    assert read_problems("numword")[0] == Problem(text, "n1", ("2*k-1+2*k+1=40",), "19; 21", ("2*k-1", "2*k+1"))
    assert (len(ids("numword")), len(ids("numword_linear"))) == (11, 10)


def test_dolphin_reports_unusable_rows_and_keeps_those_with_text():
    skipped = []
    assert [problem.answer for problem in read_problems("dolphin18k", skipped)] == ["7", "26", "7", "8"]
    assert list(map(str, skipped)) == [
        "recovered.jsonl, line 4: there are no equations",
        'recovered.jsonl, line 5: "text" is empty',
    ]
    assert ids("dolphin18k_equations") == ["d1", "d2", "d3"]
    assert ids("dolphin18k_clean") == ["d1", "d3"]
    assert ids("dolphin18k_manual") == ["d1", "d2"]


def test_draw_has_its_own_split_and_unordered_answers():
    assert ids("draw1k") == ["1", "2", "3", "1#2"]
    skipped = []
    (problem,) = read_problems("draw1k:train", skipped)
    assert (problem.answer, problem.answer_lists_all_unknowns) == ("{9; 5}", True)
    assert [row.line for row in skipped] == [4]
    assert (ids("draw1k:validation"), ids("draw1k:test")) == (["2"], ["3"])


def test_mawps_equations_are_made_whole():
    problems = read_problems("mawps")
    assert [problem.equations[0] for problem in problems[:3]] == ["X=(7.0+5.0)", "x = 0.9 - 0.4", "X = 0.25 + 0.5"]
    assert ids("mawps:test:3") == ["3#2"]


def test_gsm8k_steps_become_one_equation():
    skipped = []
    assert [(problem.equations, problem.answer) for problem in read_problems("gsm8k", skipped)] == [
        (("x = (40*30)-150",), "1050"),
        (("x = 6+6",), "12"),  # 6 is a given, so neither is known to be the step's result
        ((), "5"),
        (("x = 5*3",), "15"),
    ]
    assert [(row.line, row.id) for row in skipped] == [(3, "train-3")]
    assert ids("gsm8k:test") == ["test-1"]


def test_a_sets_own_file_is_read_by_format():
    text = "A shelf holds 18 jars. If 5 jars are taken How many jars stay on the shelf?"
    expected = [Problem(text, "s1", ("x = ( 18.0 - 5.0 )",), "13")]
    assert read_problems(FIXTURES / "svamp" / "SVAMP.json", format="svamp") == read_problems("svamp:test") == expected


@pytest.mark.parametrize("name", ["numword", "numword_linear", "numword_grouped", "dolphin18k", "alg514", "mawps"])
def test_parts_are_disjoint_and_each_problem_is_tested_once(name):
    everything = sorted(ids(name))
    for fold in range(5):
        assert sorted(key for part in PARTS for key in ids(f"{name}:{part}:{fold}")) == everything
    assert sorted(key for fold in range(5) for key in ids(f"{name}:test:{fold}")) == everything


def test_grouped_folds_keep_rewordings_together():
    assert {"n3", "n4", "n5"} <= set(ids("numword_grouped:test:0"))


def test_folds_are_70_10_20_and_never_move():
    keys = [str(number) for number in range(100)]
    parts = fold_parts(keys, 3)
    assert Counter(parts) == {"train": 70, "validation": 10, "test": 20}
    assert fold_parts(keys[::-1], 3) == parts[::-1]
    assert [int(key) for key, part in zip(keys, parts) if part == "validation"] == [
        0,
        2,
        17,
        20,
        41,
        52,
        63,
        73,
        82,
        87,
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("svamp:train", 'no part "train"; it has only: test'),
        ("numword:test:5", 'no fold "5"'),
        ("draw1k:test:1", 'no fold "1"'),
        ("numwords:test", "nor one of: numword,"),
    ],
)
def test_a_wrong_name_lists_the_choices(source, message):
    with pytest.raises(MwpError, match=message):
        read_problems(source)


def test_a_missing_set_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("MWP_DATA", str(tmp_path))
    with pytest.raises(MwpError, match="run `mwp data numword`"):
        read_problems("numword_linear:train")


def test_a_row_with_bad_labels_stays_in_the_denominator(tmp_path):
    (tmp_path / "p.jsonl").write_text('{"id": 1, "text": "a", "equations": 5}\n{oops\n{"text": "b", "answer": 2}\n')
    skipped = []
    assert read_problems(tmp_path / "p.jsonl", skipped) == [Problem("a", "1"), Problem("b", answer="2")]
    assert [row.line for row in skipped] == [1, 2]
