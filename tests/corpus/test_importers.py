from pathlib import Path

import pytest

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.importers.gsm8k import import_gsm8k
from mwp_allennlp.corpus.importers.spacing import untokenized
from mwp_allennlp.corpus.importers.tinygsm import import_tinygsm
from mwp_allennlp.errors import MwpError

FIXTURES = Path(__file__).parents[2] / "fixtures" / "datasets"
# The fixtures have one file of these sets' many.
ONE_FILE = {"tinygsm": "samples.json", "mathcamps": "2.OA.A.1.json"}


@pytest.fixture(autouse=True)
def data(monkeypatch):
    monkeypatch.setenv("MWP_DATA", str(FIXTURES))


def ids(source):
    return [problem.id for problem in read_problems(source)]


@pytest.mark.parametrize(
    ("name", "labels", "reasons"),
    [
        (
            "math23k_en",
            [("x = 40*(3/8)", "15"), ("x = 45/50*100", "90"), ("x = 60*(1 - 30/100)", "42"), ("x = 6*(3/2)", "9")],
            ["no question", "Chinese", "wrong way round", "a share"],
        ),
        (
            "mathqa",
            [("x = 7*3", "21"), ("x = 8*3", "24"), ("x = 7*(36*(1000/3600))", "70"), ("x = 20/3", "20/3")],
            ["two earlier rows", "out of constants", "no formula", "unused", "does not give the answer"],
        ),
        (
            "paramawps",
            [("x = 80 - 20", "60"), ("x = 80*(25/100)", "20"), ("x = 80*(25/100)", "20"), ("x = 80*(25/100)", "20")],
            ["mawps:test", "mawps:test", "mawps:test", "other numbers", "enough wordings"],
        ),
        (
            "tinygsm",
            [("x = 40 - 40*(15/100)", "34"), ("x = floor(20/6)", "3")],
            ["negative", "counted", "plain list of steps", "more than arithmetic"],
        ),
        (
            "mathcamps",
            [("x = 14 + 9", "23"), ("x = 20 - 9", "11"), ("8 + x = 15", "7")],
            ["the text does not give", "plain list of steps"],
        ),
        ("dmath", [("x = floor(50/8)", "6"), ("x = lcm(6, 8)", "24")], ["more than arithmetic"]),
    ],
)
def test_a_training_set_keeps_sound_rows_and_reports_the_rest(name, labels, reasons):
    skipped = []
    if name in ONE_FILE:
        problems = read_problems(FIXTURES / name / ONE_FILE[name], skipped, format=name)
    else:
        problems = read_problems(f"{name}:train", skipped)
    assert [(*problem.equations, problem.answer) for problem in problems] == labels
    assert {problem.asked for problem in problems} == {("x",)}
    assert len(skipped) == len(reasons)
    for row, reason in zip(skipped, reasons):
        assert reason in row.reason


@pytest.mark.parametrize(
    ("spaced", "text"),
    [
        ("a cook ' s pan costs $ 7 , or 5 % more . why ?", "A cook's pan costs $7, or 5% more. Why?"),
        ("Cut 1 ( 1 / 2 ) m off a 9 - meter rope ( red ) .", "Cut 1 1/2 m off a 9-meter rope (red)."),
        ("it does n't go 4 km / hr on the 3 rd day", "It doesn't go 4 km/hr on the 3rd day"),
        ("mix 2 : 3 and take 9 - 4", "Mix 2:3 and take 9 - 4"),
    ],
)
def test_spacing_is_restored(spaced, text):
    assert untokenized(spaced) == text


@pytest.mark.parametrize(
    "steps", ["a = 9 ** 9 ** 9", "a = 2\n" + "a = a + a\n" * 60, "a = 2 / 0", "a = 2 ** 0.5", "a = " + "-" * 900 + "2"]
)
def test_a_program_with_no_small_exact_value_is_refused(steps):
    with pytest.raises(MwpError):
        import_tinygsm({"user": "What do 2 and 9 make?", "assistant": f"def f():\n{steps}\nreturn a"})


@pytest.mark.parametrize(
    ("question", "working", "equation"),
    [
        ("What is 50% of 30?", "<<30*.5=15>>15\n#### 15", "x = 30*(50/100)"),
        ("What is $30 less 20%?", "<<30*0.8=24>>24\n#### 24", "x = 30*(1 - 20/100)"),
        ("4 bags of 3 kg lose 5 kg.", "So 4 bags x 3 kg = 12 kg.\n<<12-5=7>>7\n#### 7", "x = (4*3)-5"),
        ("Share 18 among 3.", "<<18/3=6>>6\nCheck: <<6*3=18>>18\n#### 6", "x = 18/3"),
    ],
)
def test_gsm8k_equations_use_the_numbers_of_the_text(question, working, equation):
    assert import_gsm8k({"question": question, "answer": working}).equations == (equation,)


def test_sets_for_measuring_have_unordered_answers_and_kinds():
    skipped = []
    problems = read_problems("openstax:validation", skipped) + read_problems("openstax:test", skipped)
    assert [(problem.answer, problem.kind) for problem in problems] == [("{7; 4}", "Planks"), ("1.50", "Prices")]
    assert not skipped


@pytest.mark.parametrize("name", ["asdiv", "openstax"])
def test_sets_for_measuring_cannot_be_trained_on(name):
    with pytest.raises(MwpError, match='no part "train"'):
        read_problems(f"{name}:train")


def test_choice_and_calibration_share_out_validation():
    choice, calibration = ids("asdiv:choice"), ids("asdiv:calibration")
    assert choice and calibration
    assert sorted(choice + calibration) == ids("asdiv:validation")


@pytest.mark.parametrize("part", ["train", "validation"])
def test_umwp_keeps_each_pair_in_one_part(part):
    problems = read_problems(f"umwp:{part}")
    originals = [int(problem.id) for problem in problems if problem.answerable and problem.answer]
    assert originals
    assert [int(problem.id) - 100 for problem in problems if not problem.answerable] == originals
