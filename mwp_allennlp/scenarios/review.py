"""What is wrong with a skill or a theme: what it lacks, and the faults of the stories drawn from it."""

from collections.abc import Iterator, Sequence
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.catalogue import all_themes
from mwp_allennlp.scenarios.faults import faults_of, sample_story
from mwp_allennlp.scenarios.key import work_out_key
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.roles import EVERYDAY, SizeRange, parse_range, roles
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import Casting, castings, why_never_told
from mwp_allennlp.scenarios.tailoring import tailorings
from mwp_allennlp.scenarios.theme import Theme

_FEWEST_STRUCTURES = 4
_FEWEST_WORDINGS = 12  # in all of a level's structures
# A sheet may rest on one of these alone, so one record would make it dull.
_ROLES_WITH_SEVERAL = {"things": 3, "shop": 2, "crowd": 2, "activity": 2, "panel": 2, "ground": 2, "solid": 2}


def skill_gaps(skill: Skill, themes: Sequence[Theme]) -> Iterator[str]:
    for name, entries in tailorings(skill.tailoring_file).items():
        if name not in (theme.name for theme in all_themes()):
            yield f"{skill.id} is tailored to {name}, which is no theme"
        for stray in set(entries) - {"roles", *skill.content["structures"]}:
            yield f"{skill.id} has no structure {stray} to tailor to {name}"
    yield from untold_structures(skill)
    for level in LEVELS:
        for theme in themes:
            told = (castings(structure, theme) for structure in skill.structures(level))
            fitting = [options[0].structure for options in told if options]
            wordings = sum(len(structure.wordings) for structure in fitting)
            if len(fitting) < _FEWEST_STRUCTURES or wordings < _FEWEST_WORDINGS:
                yield (
                    f"{skill.id} ({level}, {theme.name}): {len(fitting)} structures with {wordings} wordings fit; "
                    f"it needs {_FEWEST_STRUCTURES} with {_FEWEST_WORDINGS}"
                )
                break


def untold_structures(skill: Skill) -> Iterator[str]:
    for structure in (structure for level in LEVELS for structure in skill.structures(level)):
        if not any(castings(structure, theme) for theme in all_themes()):
            yield why_never_told(structure)


def theme_gaps(theme: Theme, others: Sequence[Theme]) -> Iterator[str]:
    """What a theme of the package needs beyond being readable."""
    for name, role in roles().items():
        records, fewest = theme.records.get(name, []), _ROLES_WITH_SEVERAL.get(name, 1)
        if len(records) < fewest and name != EVERYDAY:
            yield f"{theme.name}: {name} has {len(records)} records, and needs {fewest}"
        for field, value in (entry for record in records for entry in record.items()):
            if isinstance(value, SizeRange) and (usual := role.fields[field].default):
                low, high = parse_range(usual)
                if value.low > low or value.high < high:
                    yield f"{theme.name}: {name}.{field} must include {usual}, on which skills rely"
    for other in others:
        if other.name != theme.name and (shared := set(theme.words) & {other.name, *other.words}):
            yield f"{theme.name}: {other.name} also has the words {', '.join(sorted(shared))}"


def story_faults(skill: Skill, casting: Casting, random: Random, turn: int) -> list[str]:
    """Draws one story. Each fault names the structure, and ends with the text."""
    try:
        story = sample_story(casting, random, turn)
        faults = faults_of(story, work_out_key(story, skill.grade))
    except MwpError as error:
        return [f"{casting}: {error}"]
    return [f"{casting}: {fault}\n    {story.filled.text}" for fault in faults]
