"""Writes the problems of a sheet for skills or a grade, and lists the skills and themes that there are."""

from collections.abc import Sequence
from string import ascii_uppercase

from mwp_allennlp import limits, terminal
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.generating.skill_records import SkillEntry, SkillProblem, ThemeEntry
from mwp_allennlp.generating.written_problem import WrittenProblems
from mwp_allennlp.scenarios.catalogue import all_skills, all_themes, find_skills
from mwp_allennlp.scenarios.data_file import inside
from mwp_allennlp.scenarios.key import work_out_key
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.sheet import Dealer
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import Story
from mwp_allennlp.scenarios.topics import find_themes

DEFAULT_LEVEL = "medium"


def write_by_skill(
    skills: Sequence[str],
    grade: int | None,
    topics: Sequence[str],
    level: str | None,
    names: Sequence[str],
    versions: int | None,
    count: int,
    seed: int,
) -> WrittenProblems:
    """All `count` problems of version A come first, and are the same however many versions follow."""
    level = DEFAULT_LEVEL if level is None else level.lower()
    _check_request(level, versions, count)
    dealer = Dealer(find_themes(topics), level, seed, _pupils(names))
    first = dealer.stories(_chosen_skills(skills, grade, dealer), count)
    tellings = [[story] for _, story in first]
    for _ in range(1, versions or 1):
        for stories in tellings:
            stories.append(dealer.with_new_numbers(stories[0], stories))
    problems = WrittenProblems()
    for place, letter in enumerate(ascii_uppercase[: versions or 1]):
        version = letter if versions else None
        for (skill, _), stories in terminal.counted(zip(first, tellings)):
            problems.append(skill_problem(skill, stories[place], version))
    return problems


def list_skills(grade: int | None) -> list[SkillEntry]:
    return [
        SkillEntry(skill.id, skill.name, skill.grade, list(skill.standards), _example(skill))
        for skill in all_skills(grade)
    ]


def list_themes() -> list[ThemeEntry]:
    return [ThemeEntry(theme.name, list(theme.words)) for theme in all_themes()]


def _example(skill: Skill) -> str:
    [(_, story)] = Dealer(all_themes(), DEFAULT_LEVEL, sum(skill.id.encode())).stories([skill], 1)
    return story.filled.text


def _check_request(level: str, versions: int | None, count: int) -> None:
    if level not in LEVELS:
        raise MwpError(f"the level must be one of {', '.join(LEVELS)}, not {level[:40]!r}")
    if versions is not None and not 1 <= versions <= limits.MAX_VERSIONS:
        raise LimitError(f"versions must be from 1 to the limit of {limits.MAX_VERSIONS}")
    if not 1 <= count * (versions or 1) <= limits.MAX_PROBLEMS_WRITTEN:
        raise LimitError(f"the count, in all versions, must be from 1 to the limit of {limits.MAX_PROBLEMS_WRITTEN}")


def _pupils(names: Sequence[str]) -> list[str]:
    """A class list may be pasted with commas, or with a name on each line."""
    parts = (part for name in names for line in name.splitlines() for part in line.split(","))
    pupils = list(dict.fromkeys(filter(None, (" ".join(part.split()) for part in parts))))
    for name in pupils:
        if len(name) > limits.MAX_NAME_CHARACTERS or not name.isprintable():
            raise MwpError(
                f"a name has at most {limits.MAX_NAME_CHARACTERS} printable characters, unlike {name[:50]!r}"
            )
    return pupils


def _chosen_skills(names: Sequence[str], grade: int | None, dealer: Dealer) -> list[Skill]:
    """Of a grade or a standard, the skills whose roles the themes can fill."""
    groups = [find_skills(part.strip()) for name in names for part in name.split(",") if part.strip()]
    if bool(groups) == (grade is not None):
        raise MwpError("give either a skill or a grade")
    chosen: list[Skill] = []
    for group in groups or [all_skills(grade)]:
        fitting = [skill for skill in group if dealer.fitting(skill)]
        if not fitting:
            raise MwpError(dealer.why_unfit(group[0]) if group else f"there are no skills for grade {grade}")
        chosen += fitting
    return list(dict.fromkeys(chosen))


def skill_problem(skill: Skill, story: Story, version: str | None = None) -> SkillProblem:
    with inside(story.casting):
        key = work_out_key(story, skill.grade)
    return SkillProblem(
        text=story.filled.text,
        equations=key.equations,
        solutions=[[answer.canonical for answer in key.answers]],
        labels=[answer.label for answer in key.answers],
        topics=[story.casting.theme.name],
        checks={"numbers_in_range": True, "equations_give_answer": True},
        answers=[answer.to_json() for answer in key.answers],
        steps=[step.to_json() for step in key.steps],
        skill=skill.id,
        structure=story.structure.id,
        grade=skill.grade,
        standards=list(skill.standards),
        level=story.structure.level,
        theme=story.casting.theme.name,
        version=version,
    )
