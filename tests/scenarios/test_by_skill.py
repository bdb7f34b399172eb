import json
from pathlib import Path

import pytest

from mwp_allennlp import MwpError, generate
from mwp_allennlp.commands.main import main
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.scenarios.skill import Skill, standard_code
from mwp_allennlp.scenarios.training_rows import training_rows
from mwp_allennlp.scenarios.words import Verb

EVERY_KIND = Path(__file__).with_name("every-kind.yaml")
BEES = """scene: keep bees
roles:
  liquid:
    - {stuff: honey, other: syrup, use_a: for a cake, use_b: for gifts, holder: jar, product: gift basket}
"""


def test_a_sheet_varies_and_repeats_with_its_seed():
    sheet = generate(skill="5.NF.A.2", topics="baking", count=20, seed=3)
    assert len({str(problem.solutions) for problem in sheet}) == 20
    assert len({problem.structure for problem in sheet}) >= 8
    assert {problem.theme for problem in sheet} == {"cooking"}
    assert sheet == generate(skill="5.NF.2", topics="cooking", count=20, seed=3)
    assert sheet != generate(skill="5.NF.2", topics="cooking", count=20, seed=-3)


def test_versions_match_problem_by_problem():
    sheet = generate(grade=5, count=6, versions=2)
    for first, second in zip(sheet[:6], sheet[6:]):
        assert (first.version, second.version) == ("A", "B")
        assert (first.structure, first.theme) == (second.structure, second.theme)
        assert first.solutions != second.solutions


def test_given_names_get_no_gender():
    texts = [problem.text for problem in generate(skill="5.NF.2", names="J.R., Kim", count=10)]
    assert all("J.R." in text or "Kim" in text for text in texts)
    assert not {"he", "she", "his", "her"} & set(" ".join(texts).lower().split())


def test_a_teachers_theme_serves_the_skills_that_it_can(tmp_path):
    (path := tmp_path / "bees.yaml").write_bytes(BEES.replace("\n", "\r\n").encode("utf-8-sig"))
    assert all("honey" in problem.text for problem in generate(grade=5, topics=str(path), count=8))
    with pytest.raises(MwpError, match=r"bees cannot fill .*solid"):
        generate(skill="volume-of-boxes", topics=str(path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("liquid", "liqid", "did you mean 'liquid'"),
        (" holder: jar,", "", "liquid, record 1: holder must be given"),
        ("jar", "a jar", "without its article"),
        ("jar", "jar, stock: 9 to 2", "stock: a range goes from a smaller"),
        ("jar", "jar, holder: pot", "holder is given twice"),
        ("basket}", "basket", "not YAML.*brackets"),
        ("keep bees", "keeps bees", "scene: start 'keeps bees' with a plain verb"),
    ],
)
def test_a_faulty_theme_is_explained(tmp_path, old, new, message):
    (path := tmp_path / "bees.yaml").write_text(BEES.replace(old, new))
    with pytest.raises(MwpError, match=message):
        generate(grade=5, topics=str(path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("solve: length = end - start", "solve: length = end - start + 1", "do not give the drawn answer"),
        ("require: a_rate != b_rate", "require: a_rate > 1000", "who .* found no value of a_rate"),
        ("{t.event} starts", "{t.evnt} starts", "clock: text: .* did you mean 'event'"),
        ("{A.he} can afford", "he can afford", "in place of 'he'"),
        (" and lasts {length}", "", "end does not follow"),
        ("lasts {length}", "lasts {lenght}", "did you mean 'length'"),
        ("is: start + length", "is: max(start, length)", "quotes around an expression that has a comma"),
    ],
)
def test_a_faulty_structure_is_an_error(tmp_path, old, new, message):
    (path := tmp_path / "skill.yaml").write_text(EVERY_KIND.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(MwpError, match=message):
        generate(skill=str(path), topics="space", count=19)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"grade": 5, "topics": "physics"}, "themes: .*cooking"),
        ({"grade": 12}, "from 1 to 9"),
        ({"skill": "5.NF.99"}, "no skill is for"),
        ({"skill": "add-unlike-fraction"}, "did you mean add-unlike-fractions"),
        ({"grade": 5, "level": "expert"}, "easy, medium, hard"),
        ({"grade": 5, "count": 300, "versions": 2}, "limit of 500"),
        ({"grade": 5, "skill": "5.NF.2"}, "either a skill or a grade"),
    ],
)
def test_a_wrong_request_is_explained(request_, message):
    with pytest.raises(MwpError, match=message):
        generate(**request_)


def test_repeated_addition_is_no_training_row():
    assert not list(training_rows(9, 0, [Skill.read(Path("mwp_allennlp/scenarios/skills/2/rows-and-columns.yaml"))]))


def test_training_rows_execute_to_their_answers():
    rows = list(training_rows(57, 0, [Skill.read(EVERY_KIND)]))
    assert len({row.kind for row in rows}) >= 12
    assert "every-kind/rounded-money" not in {row.kind for row in rows}
    for row in rows:
        [solution] = execute(parse_form(row.form, SCHOOL, read_quantities(row.text))).outcome.solutions
        assert "; ".join(map(str, solution)) == row.answer


@pytest.mark.parametrize(
    ("typed", "code"),
    [("4.oa.a.3", "4.OA.3"), ("CCSS.Math.Content.5.NF.B.7.c", "5.NF.7c"), ("HSA.CED.A.1", "A-CED.1"), ("area", None)],
)
def test_standards_are_taken_as_teachers_write_them(typed, code):
    assert standard_code(typed) == code


@pytest.mark.parametrize(
    "forms",
    ["run runs running", "bake bakes baking", "study studies studying", "go goes going", "visit visits visiting"],
)
def test_verbs_have_their_forms(forms):
    assert [Verb(forms.split()[0]).form(name) for name in ("", "s", "ing")] == forms.split()


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("skills --grade 5", {"id", "name", "grade", "standards", "example"}),
        ("themes", {"name", "words"}),
        ("generate --grade 5 --versions 1", {"answers", "steps", "skill", "standards", "level", "theme", "version"}),
    ],
)
def test_commands_write_json_lines(capsys, command, keys):
    assert main([*command.split(), "--json"]) == 0
    assert keys <= set(json.loads(capsys.readouterr().out.splitlines()[0]))
