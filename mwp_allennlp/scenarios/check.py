"""Checks and previews skills and themes: `python -m mwp_allennlp.scenarios.check [FILE...]`."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.catalogue import all_skills, all_themes
from mwp_allennlp.scenarios.data_file import FOLDER, as_mapping, inside, read_data
from mwp_allennlp.scenarios.faults import sample_story
from mwp_allennlp.scenarios.key import work_out_key
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.people import choose_people
from mwp_allennlp.scenarios.review import skill_gaps, story_faults, theme_gaps, untold_structures
from mwp_allennlp.scenarios.roles import SizeRange, roles
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import Casting, castings
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.scenarios.wording import fill, parse_wording

_DRAWS = 6  # of each structure at each level, unless all castings are asked for


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Check skill and theme files; with none, the whole catalogue.")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="N stories a structure; a theme's sentences")
    parser.add_argument("--steps", action="store_true", help="show the worked steps too")
    parser.add_argument("--all", action="store_true", help="draw every structure with every record that fits it")
    parser.add_argument("--coverage", action="store_true", help="count the structures of each standard in each theme")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args(argv)
    if arguments.coverage:
        print("\n".join(_coverage()))
        return 0
    fault_count = 0
    for subject in arguments.files or [*all_themes(), *all_skills()]:
        try:
            is_packaged = not isinstance(subject, Path) or FOLDER.resolve() in subject.resolve().parents
            faults = list(_review(_read(subject) if isinstance(subject, Path) else subject, is_packaged, arguments))
        except (MwpError, OSError) as error:
            faults = [str(error)]
        for fault in faults:
            print(f"FAULT {fault}")
        fault_count += len(faults)
    print(f"{fault_count} faults")
    return int(fault_count > 0)


def _read(path: Path) -> Skill | Theme:
    with inside(path):
        is_skill = "structures" in as_mapping(read_data(path))
    return Skill.read(path) if is_skill else Theme.read(path)


def _review(subject: Skill | Theme, is_packaged: bool, arguments: argparse.Namespace) -> Iterator[str]:
    """Only the package's files must be complete and varied."""
    random = Random(arguments.seed)
    if isinstance(subject, Skill):
        yield from skill_gaps(subject, all_themes()) if is_packaged else untold_structures(subject)
        yield from _draw_skill(subject, all_themes(), arguments.all, random)
        for name in subject.content["structures"]:
            _show_structure(subject, name, arguments, random)
        return
    if not subject.records:
        yield f"{subject.name}: no role is filled"
    if is_packaged:
        yield from theme_gaps(subject, all_themes())
    if arguments.show:
        print("\n".join(_read_aloud(subject, random)))
    if arguments.all and arguments.files:
        for skill in all_skills():
            yield from _draw_skill(skill, [subject], True, random)


def _draw_skill(skill: Skill, themes: Sequence[Theme], draws_all: bool, random: Random) -> Iterator[str]:
    """Only the first faulty story of each structure and level is reported."""
    for structure in (structure for level in LEVELS for structure in skill.structures(level)):
        options = [casting for theme in themes for casting in castings(structure, theme)]
        random.shuffle(options)
        for turn, casting in enumerate(options if draws_all else (options * _DRAWS)[:_DRAWS]):
            if faults := story_faults(skill, casting, random, turn):
                yield from faults
                break


def _show_structure(skill: Skill, name: str, arguments: argparse.Namespace, random: Random) -> None:
    structures = [structure for level in LEVELS if (structure := skill.structure(name, level))]
    for turn in range(arguments.show):
        structure = structures[turn % len(structures)]
        if options := [casting for theme in all_themes() for casting in castings(structure, theme)]:
            print(_sample(skill, random.choice(options), random, turn, arguments.steps and turn == 0))


def _sample(skill: Skill, casting: Casting, random: Random, turn: int, has_steps: bool) -> str:
    try:
        story = sample_story(casting, random, turn)
        key = work_out_key(story, skill.grade)
    except MwpError as error:
        return f"{casting}: {error}"
    answers = "; ".join(f"{answer.label}: {answer.text}" for answer in key.answers)
    steps = "".join(f"\n      {step.text} {step.math}" for step in key.steps if has_steps)
    return (
        f"[{casting.structure.id.partition('/')[2]}, {casting.structure.level}] {story.filled.text} => {answers}{steps}"
    )


def _read_aloud(theme: Theme, random: Random) -> Iterator[str]:
    """Each record in its role's sentences, with each number at one end of its range."""
    for name, records in theme.records.items():
        for record in records:
            values: dict[str, object] = {"r": record, **choose_people(random)}
            for field, real in record.items():
                if isinstance(real, SizeRange):
                    end = random.choice([real.low, real.high])
                    values[field] = Amount(end, "clock" if real.is_clock else "decimal", real.unit, end.denominator)
            yield f"[{name}] {fill(parse_wording(roles()[name].reads), values, random).text}"


def _coverage() -> Iterator[str]:
    yield "standard: its skills; the fewest structures that a theme has for it at any level"
    for standard in sorted({standard for skill in all_skills() for standard in skill.standards}):
        skills = [skill for skill in all_skills() if standard in skill.standards]
        fewest, theme = min(
            (
                sum(bool(castings(structure, theme)) for skill in skills for structure in skill.structures(level)),
                theme.name,
            )
            for theme in all_themes()
            for level in LEVELS
        )
        yield f"{standard}: {len(skills)}; {fewest} ({theme})"


if __name__ == "__main__":
    sys.exit(main())
