"""Deals the stories of a sheet, so that skills, structures, themes, wordings, names and answers all vary."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import TypeVar

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.catalogue import all_themes
from mwp_allennlp.scenarios.data_file import inside
from mwp_allennlp.scenarios.drawing import draw
from mwp_allennlp.scenarios.people import LETTERS, choose_people
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import Story, castings, why_never_told
from mwp_allennlp.scenarios.structure import Structure
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.scenarios.topics import theme_list

Misfit = Callable[[Mapping[str, Amount]], float]  # 0 for numbers that are as wanted
_Card = TypeVar("_Card")
_DRAWS_FOR_A_NEW_ANSWER = 12
_RECENT = 20  # an answer may come again after so many problems; "within 20" has no more


class Dealer:
    """Each kind of choice is dealt from a shuffled deck, so nothing comes again before all have come."""

    def __init__(self, themes: Sequence[Theme], level: str, seed: int, names: Sequence[str] = ()) -> None:
        self._themes, self._level, self._names = themes, level, names
        self._random = Random(f"sheet {seed}")  # as a number, -1 would seed as 1 does
        self._decks: dict[Hashable, list[int]] = {}
        self._castings = cache(castings)
        self._answers: list[Hashable] = []
        self._texts: set[str] = set()

    def fitting(self, skill: Skill) -> list[Structure]:
        return list(filter(self.can_tell, skill.structures(self._level)))

    def can_tell(self, structure: Structure) -> bool:
        return any(self._castings(structure, theme) for theme in self._themes)

    def stories(self, skills: Sequence[Skill], count: int) -> list[tuple[Skill, Story]]:
        for skill in skills:
            if not self.fitting(skill):
                raise MwpError(self.why_unfit(skill))
        dealt = [self._deal("skills", skills) for _ in range(count)]
        return [(skill, self._next_story(skill)) for skill in dealt]

    def _next_story(self, skill: Skill) -> Story:
        """A structure may have run out of answers, so a second gets a turn."""
        story = self.story(self._deal(skill, self.fitting(skill)))
        if _answer(story) not in self._answers[-_RECENT - 1 : -1]:
            return story
        self._answers.pop()
        return self.story(self._deal(skill, self.fitting(skill)))

    def why_unfit(self, skill: Skill) -> str:
        structures = skill.structures(self._level)
        if not structures:
            return f"{skill.id} has no structure for the level {self._level}"
        if not any(castings(structure, theme) for structure in structures for theme in all_themes()):
            return why_never_told(structures[0])
        needed = {names[0] for structure in structures for names in list(structure.roles.values())[:-1]}
        themes = ", ".join(theme.name for theme in self._themes)
        return f"{themes} cannot fill the roles that {skill.id} needs ({', '.join(sorted(needed))}). Try {theme_list()}"

    def with_new_numbers(self, story: Story, others: Sequence[Story] = (), misfit: Misfit | None = None) -> Story:
        """Prefers, in this order, a new text, the least misfit, an answer unlike those of `others`, and a fresh one."""
        taken, recent = set(map(_answer, others)), set(self._answers[-_RECENT:])
        tried = []
        with inside(story.casting):
            for _ in range(_DRAWS_FOR_A_NEW_ANSWER):
                new = replace(story, amounts=draw(story.structure, story.casting.frames, self._random))
                gap = misfit(new.amounts) if misfit else 0
                flaws = (gap, _answer(new) in taken, _answer(new) in recent)
                tried.append((flaws, new))
                if not any(flaws) and new.filled.text not in self._texts:
                    break
            ranked = [new for _, new in sorted(tried, key=lambda pair: pair[0])]
            best = next((new for new in ranked if new.filled.text not in self._texts), ranked[0])
        self._answers.append(_answer(best))
        self._texts.add(best.filled.text)
        return best

    def story(self, structure: Structure, misfit: Misfit | None = None) -> Story:
        """Of a structure that it `can_tell`."""
        theme = self._deal("themes", self._themes)
        while not self._castings(structure, theme):
            theme = self._deal("themes", self._themes)
        casting = self._deal((structure, theme), self._castings(structure, theme))
        people = choose_people(self._random, self._next_names())
        wording = self._deal(casting.structure, casting.structure.wordings)
        return self.with_new_numbers(Story(casting, people, wording, self._random.getrandbits(32), {}), (), misfit)

    def _next_names(self) -> list[str]:
        """The first is dealt, so that each pupil has a turn as the main person."""
        if not self._names:
            return []
        lead = self._deal("names", self._names)
        others = [name for name in self._names if name != lead]
        return [lead, *self._random.sample(others, min(len(others), len(LETTERS) - 1))]

    def _deal(self, name: Hashable, cards: Sequence[_Card]) -> _Card:
        deck = self._decks.setdefault(name, [])
        if not deck:
            deck += self._random.sample(range(len(cards)), len(cards))
        return cards[deck.pop()]


def _answer(story: Story) -> Hashable:
    values = [story.amounts[name].value for name in story.structure.asked]
    return tuple(value / values[0] for value in values) if story.structure.reply == "ratio" else tuple(values)
