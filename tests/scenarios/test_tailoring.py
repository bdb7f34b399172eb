import shutil

import pytest

from mwp_allennlp import generate
from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.data_file import FOLDER

SKILL = """
name: Turn
grade: 4
standards: []
structures:
  twice:
    roles: {t: turn}
    numbers: {a: {in: t.angle, max: 60}, b: {like: a}, total: {is: a + b, unit: a}}
    ask: {total: total angle}
    text: "A {t.turner} turns {a}, then {b}. How far does it turn?"
  back:
    roles: {t: turn}
    numbers: {a: {in: t.angle, min: 40}, b: {in: t.angle, max: a - 1}, rest: {is: a - b, unit: a}}
    ask: {rest: angle}
    text: "A {t.turner} turns {a}, then {b} back. How far is it from its start?"
"""


@pytest.fixture
def write(tmp_path):
    def sheet(tailoring, topic="pirates"):
        (tmp_path / "tailored").mkdir()
        (tmp_path / "tailored" / "turn.yaml").write_text(tailoring)
        (tmp_path / "turn.yaml").write_text(SKILL)
        return generate(skill=str(tmp_path / "turn.yaml"), topics=[topic], count=4, seed=1)

    return sheet


def test_records_replace_the_themes_own(write):
    problems = write("pirates: {roles: {turn: {turner: capstan, angle: 41 to 45}}, back: unused}")
    assert all(problem.text.startswith("A capstan turns 4") for problem in problems)
    assert {problem.structure for problem in problems} == {"turn/twice"}


def test_wordings_and_labels_replace_the_common_ones(write):
    problems = write('pirates: {back: unused, twice: {text: "A ship veers {a} and {b}. How far?", ask: {total: veer}}}')
    assert all(problem.text.startswith("A ship veers") and problem.labels == ["veer"] for problem in problems)


def test_a_users_theme_of_the_same_name_is_not_tailored(write, tmp_path):
    copy = shutil.copy(FOLDER / "themes" / "pirates.yaml", tmp_path)
    assert not any("capstan" in problem.text for problem in write("pirates: {roles: {turn: {turner: capstan}}}", copy))


def test_a_wording_cannot_drop_a_number(write):
    with pytest.raises(MwpError, match="pirates: twice"):
        write('pirates: {twice: "A ship veers {a}. How far?"}')
