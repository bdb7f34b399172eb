"""The skill and the theme that docs/skills.md shows, used as a reader would."""

import re
from pathlib import Path

import pytest

from mwp_allennlp import MwpError, generate
from mwp_allennlp.scenarios import check

PAGE = (Path(__file__).parents[2] / "docs" / "skills.md").read_text("utf-8")
THEME, SKILL, _ = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def save(tmp_path):
    def write(content):
        (path := tmp_path / "own.yaml").write_text(content, "utf-8")
        return str(path)

    return write


@pytest.mark.parametrize("content", [THEME, SKILL], ids=["theme", "skill"])
def test_only_a_file_of_the_package_must_be_complete(save, content, tmp_path, monkeypatch, capsys):
    assert check.main([save(content)]) == 0
    monkeypatch.setattr(check, "FOLDER", tmp_path)
    assert check.main([save(content)]) == 1
    assert "needs" in capsys.readouterr().out


def test_the_records_of_ones_own_theme_are_checked(save, capsys):
    assert check.main([save(THEME.replace("jar", "a jar"))]) == 1
    assert "without its article" in capsys.readouterr().out


def test_bounds_outside_the_range_are_not_blamed_on_the_themes(save, capsys):
    path = save(SKILL.replace("min: 20 | 30 | 50, max: 40 | 70 | 99", "min: 50000"))
    with pytest.raises(MwpError, match=r"start-unknown .* `min` or `max` lies outside"):
        generate(skill=path)
    assert check.main([path]) == 1
    assert "`min` or `max` lies outside" in capsys.readouterr().out


def test_a_level_with_no_structure_is_named(save):
    with pytest.raises(MwpError, match="no structure for the level medium"):
        generate(skill=save(SKILL + "    levels: easy\n"))
