"""Stories from the catalogue for given equations: their structure has that calculation, and allows those numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product, zip_longest
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.generating.calculation import Pairing, pairings
from mwp_allennlp.generating.candidates import MatchingStructure, candidates
from mwp_allennlp.generating.magnet.topic import known_goods
from mwp_allennlp.generating.task import Task
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.maths.expression import Number
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.catalogue import all_skills
from mwp_allennlp.scenarios.drawing import draw
from mwp_allennlp.scenarios.key import work_out_key
from mwp_allennlp.scenarios.people import choose_people
from mwp_allennlp.scenarios.story import Casting, Story, castings
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.scenarios.topics import find_themes

_SEARCHES = 2  # nearly every number is fixed, so there is little to search
_CHECKS = ("numbers", "numbers_in_range", "equations_give_answer")


def stories_for(task: Task, topics: Sequence[str], random: Random) -> Iterator[WrittenProblem]:
    """Structures take turns, and a wording comes once with each record. It ends when all have come."""
    found = {topic: _themes_of(topic) for topic in topics}
    themes = list(dict.fromkeys(theme for some in found.values() for theme in some)) if topics else find_themes([])
    ways: dict[str, list[tuple[MatchingStructure, Pairing, Sequence[Number]]]] = {}
    for calculation, numbers in task.calculations if themes else ():
        for candidate in candidates(all_skills(), calculation):
            structure = candidate.structure
            is_plain = not (candidate.converts or structure.reply)
            # `x + 5 = 12` asks for a story with something missing, and `x = 12 - 5` for one of taking away.
            operators = {relation.operator for relation in structure.method.relations}
            if is_plain and operators == {relation.operator for relation in calculation.relations}:
                values = [number.value for number in numbers]
                for pairing in pairings(calculation, values, candidate.calculation, lambda place, name: True):
                    ways.setdefault(structure.id, []).append((candidate, pairing, numbers))
    turns = [_problems(task, some, themes, found, random) for some in ways.values()]
    random.shuffle(turns)
    while turns:
        turn = turns.pop(0)
        if problem := next(turn, None):
            turns.append(turn)
            yield problem


def _themes_of(topic: str) -> list[Theme]:
    try:
        return find_themes([topic])
    except MwpError:
        return []  # the neural writer takes any word


def _problems(
    task: Task,
    ways: Sequence[tuple[MatchingStructure, Pairing, Sequence[Number]]],
    themes: Sequence[Theme],
    topics: Mapping[str, Sequence[Theme]],
    random: Random,
) -> Iterator[WrittenProblem]:
    """Of one structure, at whichever level allows the numbers."""
    told = set()
    waiting = []
    for theme, (candidate, pairing, numbers) in random.sample(list(product(themes, ways)), len(themes) * len(ways)):
        structure = candidate.structure
        asked = [list(structure.asked)[place] for place in pairing.asked]
        givens = dict(zip(pairing.inputs, numbers))
        for casting in castings(structure, theme):
            records = tuple(map(id, casting.records.values()))
            if records in told or not (amounts := _amounts(casting, givens, dict(zip(asked, task.answer)), random)):
                continue
            told.add(records)
            problems = []
            for wording in random.sample(casting.structure.wordings, len(casting.structure.wordings)):
                story = Story(casting, choose_people(random), wording, random.getrandbits(32), amounts)
                stated = {quantity.value for quantity in read_numbers(story.filled.text)}
                if stated == {number.value for number in numbers} and _is_about(story, topics):
                    problems.append(_problem(task, story, candidate.skill.grade, pairing, list(topics)))
            yield from problems[:1]
            waiting.append(problems[1:])
    yield from (problem for turn in zip_longest(*waiting) for problem in turn if problem)


def _amounts(
    casting: Casting, givens: Mapping[str, Number], answers: Mapping[str, Fraction], random: Random
) -> dict[str, Amount] | None:
    """None unless the numbers are possible there, and are written as in the equations."""
    fixed = {name: number.value for name, number in givens.items()} | dict(answers)
    if any(casting.frames[name].style in ("clock", "scientific", "remainder") for name in fixed):
        return None
    try:
        amounts = draw(casting.structure, casting.frames, random, _SEARCHES, fixed)
    except MwpError:
        return None
    return amounts if all(_is_written_alike(amounts[name], number) for name, number in givens.items()) else None


def _is_written_alike(amount: Amount, number: Number) -> bool:
    """3/4 is neither 0.75 nor 9/12."""
    bottom = number.written.numeral.partition("/")[2] if number.written else ""
    return amount.numeral.partition("/")[2] == bottom


def _is_about(story: Story, topics: Mapping[str, Sequence[Theme]]) -> bool:
    """Each topic is in the text, or finds the story's theme. Goods must be named: not any cake is a cupcake."""
    words = set(re.findall(r"\w+", story.filled.text.lower()))
    return all(
        words & {nouns.singular(topic.lower()), nouns.plural(topic.lower())}
        or (story.casting.theme in themes and topic.lower() not in known_goods())
        for topic, themes in topics.items()
    )


def _problem(task: Task, story: Story, grade: int, pairing: Pairing, topics: list[str]) -> WrittenProblem:
    answers = work_out_key(story, grade).answers
    requests = [Request(answers[place].label, answers[place].unit) for place in pairing.asked]
    meanings = [f"the {request.label}" for request in requests]
    return task.problem(story.filled.text, requests, meanings, topics or [story.casting.theme.name], _CHECKS)
