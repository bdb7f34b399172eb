"""The skills and themes that come with the package. A skill's file is read only when it is needed."""

from difflib import get_close_matches
from functools import cache
from pathlib import Path

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.data_file import FOLDER
from mwp_allennlp.scenarios.skill import GRADES, Skill, standard_code
from mwp_allennlp.scenarios.theme import Theme

_read_skill = cache(Skill.read)


@cache
def skill_files() -> dict[str, Path]:
    """By id, in order of grade."""
    return {path.stem: path for path in sorted(FOLDER.glob("skills/*/*.yaml"))}


@cache
def all_themes() -> tuple[Theme, ...]:
    return tuple(map(Theme.read, sorted(FOLDER.glob("themes/*.yaml"))))


def all_skills(grade: int | None = None) -> list[Skill]:
    if grade is not None and grade not in GRADES:
        raise MwpError(f"the grade must be from {GRADES[0]} to {GRADES[-1]}, where {GRADES[-1]} is Algebra 1")
    return [_read_skill(path) for path in skill_files().values() if grade is None or path.parent.name == str(grade)]


def find_skills(name: str) -> list[Skill]:
    """The skill with this id or in this file, or those of this standard or else of its lettered parts."""
    if name.lower().endswith((".yaml", ".yml")):
        if not Path(name).is_file():
            raise MwpError(f"there is no skill file {name}")
        return [Skill.read(Path(name))]
    wanted = "-".join(name.lower().split())
    if wanted in skill_files():
        return [_read_skill(skill_files()[wanted])]
    if code := standard_code(name):
        near = [_read_skill(path) for path in skill_files().values() if code.encode() in path.read_bytes()]
        exact = [skill for skill in near if code in skill.standards]
        if found := exact or [skill for skill in near if code in (part.rstrip("abcde") for part in skill.standards)]:
            return found
        raise MwpError(f"no skill is for the standard {code}; `mwp skills` lists those that are covered")
    close = [known for known in skill_files() if wanted and wanted in known] or get_close_matches(wanted, skill_files())
    advice = f"did you mean {', '.join(close[:8])}? " if close else ""
    raise MwpError(f"there is no skill {name[:40]!r}; {advice}`mwp skills` lists them")
