"""A seeded sample that covers every structure, level and theme. `scenarios.check --all` draws every combination."""

from pathlib import Path
from random import Random

import pytest

from mwp_allennlp.scenarios.catalogue import all_themes, skill_files
from mwp_allennlp.scenarios.faults import sample_story
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.review import skill_gaps, story_faults, theme_gaps
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import castings

FILES = [*skill_files().values(), Path(__file__).with_name("every-kind.yaml")]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_structure_gives_a_faultless_story_at_every_level(path):
    skill, random, faults = Skill.read(path), Random(path.stem), []
    for turn, level in enumerate(LEVELS):
        for structure in skill.structures(level):
            themes = random.sample(all_themes(), len(all_themes()))
            options = next(filter(None, (castings(structure, theme) for theme in themes)))
            faults += story_faults(skill, random.choice(options), random, turn)
    assert faults == []


@pytest.mark.parametrize("path", skill_files().values(), ids=lambda path: path.stem)
def test_a_skill_has_enough_variety_and_lies_in_its_grades_folder(path):
    skill = Skill.read(path)
    assert list(skill_gaps(skill, [Random(path.stem).choice(all_themes())])) == []
    assert path.parent.name == str(skill.grade)


@pytest.mark.parametrize("theme", all_themes(), ids=lambda theme: theme.name)
def test_a_theme_fills_every_role(theme):
    assert list(theme_gaps(theme, all_themes())) == []


@pytest.mark.parametrize("path", skill_files().values(), ids=lambda path: path.stem)
def test_every_structure_can_be_drawn_in_every_theme_at_every_level(path):
    """Records with the same ranges draw alike, so one stands for them. `scenarios.check --all` reads every story."""
    skill, random = Skill.read(path), Random(path.stem)
    for structure in (structure for level in LEVELS for structure in skill.structures(level)):
        options = (casting for theme in all_themes() for casting in castings(structure, theme))
        by_ranges = {tuple((frame.style, frame.real) for frame in c.frames.values()): c for c in options}
        assert by_ranges
        for turn, casting in enumerate(by_ranges.values()):
            assert story_faults(skill, casting, random, turn) == []


def test_an_easy_sphere_has_a_whole_radius():
    skill, random = Skill.read(skill_files()["volume-of-cones-and-spheres"]), Random(0)
    (structure,) = (s for s in skill.structures("easy") if s.id.endswith("/sphere-from-diameter"))
    stories = [sample_story(c, random, 0) for theme in all_themes() for c in castings(structure, theme)]
    assert {story.amounts["r"].value.denominator for story in stories} == {1}
