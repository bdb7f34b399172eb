"""Checks a finished story from the outside, by reading its text and solving its printed equations."""

import re
from collections.abc import Iterator
from fractions import Fraction
from random import Random

from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Unknown, unknowns_in
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.writer import indefinite_article
from mwp_allennlp.scenarios.drawing import draw
from mwp_allennlp.scenarios.key import Key
from mwp_allennlp.scenarios.people import choose_people
from mwp_allennlp.scenarios.story import Casting, Story
from mwp_allennlp.scenarios.words import Noun

# Far fewer than a sheet may use, so that a structure which passes here does not fail there.
_SEARCHES = 40
_SLIPS = {
    r"\b([A-Za-z]+) \1\b": "a word is doubled",
    r"\b(?:[Aa]n?|[Tt]he|[Ee]ach) (?:an?|the)\b": "two articles meet",
    r"  | [.,?]|[.,?][.,?]": "a space or a mark is out of place",
    r"-themed": "the theme is only a label",
    r"^[a-z]|[^.?)]$": "the text is not whole sentences",
    r"\b(?:are|were) 1 (?![0-9])|\b[Tt]here is (?:[2-9]|[0-9]{2,}) [a-z]+s\b": "a verb does not agree with its number",
}


def sample_story(casting: Casting, random: Random, turn: int) -> Story:
    """Successive turns take the wordings in order."""
    wordings = casting.structure.wordings
    amounts = draw(casting.structure, casting.frames, random, _SEARCHES)
    return Story(casting, choose_people(random), wordings[turn % len(wordings)], random.getrandbits(32), amounts)


def faults_of(story: Story, key: Key) -> list[str]:
    return [*_in_language(story), *_in_numbers(story), *_in_key(story, key)]


def _in_language(story: Story) -> Iterator[str]:
    text = story.filled.text
    for pattern, fault in _SLIPS.items():
        if match := re.search(pattern, text):
            yield f"{fault}: {match[0]!r}"
    for match in re.finditer(r"(?<![(\w])(an?) (\S+)", text):
        if match[1] != indefinite_article(match[2]):
            yield f"the article is wrong: {match[0]!r}"
    fields = [value for record in story.casting.records.values() for value in record.values()]
    units = [amount.unit for amount in story.amounts.values() if amount.unit]
    nouns = [field for field in fields if isinstance(field, Noun)]
    for noun in nouns + [Noun(unit.singular, unit.plural) for unit in units]:
        pattern = rf"(?<![\d/.,:$])1 (?:more |fewer )?{re.escape(noun.plural)}\b"
        if noun.singular != noun.plural and (match := re.search(pattern, text)):
            yield f"a noun does not agree with its number: {match[0]!r}"


def _in_numbers(story: Story) -> Iterator[str]:
    quantities = read_quantities(story.filled.text)
    for name, (start, end) in story.filled.spans.items():
        there = [quantity for quantity in quantities if quantity.start < end and start < quantity.end]
        is_read = any(quantity.compound or quantity.value == story.amounts[name].value for quantity in there)
        if not is_read and re.search(r"\d", story.filled.text[start:end]):
            yield f"{story.filled.text[start:end]!r} is not read as the value of {name}"
    for name, amount in story.amounts.items():
        real = story.casting.frames[name].real
        if real and not real[0] <= amount.value <= real[1]:
            yield f"{name} is outside its real range"


def _in_key(story: Story, key: Key) -> Iterator[str]:
    if any(step.change in ("solve", "calculate") for step in key.steps):
        yield "the working is only a summary"
    if not all(answer.label for answer in key.answers):
        yield "an answer has no label"
    relations = parse_equations(", ".join(key.equations))
    if all(relation.operator != "=" for relation in relations):
        return
    letters = tuple(map(Unknown, unknowns_in(*relations)))
    solutions = solve_system(System(tuple(relations), letters)).solutions
    wanted = {answer.value for answer in key.answers if isinstance(answer.value, Fraction)}
    wanted = wanted or {story.amounts[name].value for name in story.structure.asked}
    if not any(wanted <= set(solution) for solution in solutions):
        yield f"the equations {', '.join(key.equations)} do not give the answers"
