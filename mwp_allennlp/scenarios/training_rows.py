"""The catalogue's stories as rows for training the solver."""

from collections.abc import Iterator, Sequence

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.maths.printing import format_expression, format_value
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.scenarios.catalogue import all_skills, all_themes
from mwp_allennlp.scenarios.forms import compile_form
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.sheet import Dealer
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import Story


def training_rows(count: int, seed: int, skills: Sequence[Skill] | None = None) -> Iterator[Problem]:
    """
    Deals `count` stories, evenly over skills and levels, and yields those that a form alone answers. A row's `kind`
    is its structure's id, by which whole structures can be held out.
    """
    for place, level in enumerate(LEVELS):
        share = len(range(place, count, len(LEVELS)))
        stories = Dealer(all_themes(), level, seed * len(LEVELS) + place).stories(skills or all_skills(), share)
        for number, (_, story) in enumerate(stories):
            if row := as_row(story, f"{story.structure.id}/{level}/{seed}/{number}"):
                yield row


def as_row(story: Story, name: str) -> Problem | None:
    """None for a story with a conversion, rounding or several questions, or with a number that the reader lacks."""
    structure, text = story.structure, story.filled.text
    compiled = compile_form(structure, story.amounts)
    drawn = [story.amounts[asked] for asked in structure.asked]
    is_finished = any(
        finish.step or finish.unit != amount.unit or amount.style == "remainder"
        for finish, amount in zip(compiled.finishes, drawn)
    )
    has_parts = text.count("?") > 1 or "(a)" in text
    has_own_reply = structure.reply == "whole" or (structure.reply == "ratio" and len(drawn) > 2)
    if compiled.conversions or is_finished or has_parts or has_own_reply:
        return None
    if any(isinstance(node, Call) and node.signature.action not in SCHOOL.signatures for node in compiled.form.nodes()):
        return None
    quantities, names = read_quantities(text), list(structure.numbers)
    places = {given.index: place_of(names[given.index], story, quantities) for given in compiled.form.givens}
    found = {index: place for index, place in places.items() if place is not None}
    if len(found) < len(places):
        return None

    def aligned(leaf: Node) -> Node:
        return Given(found[leaf.index], leaf.value, leaf.written) if isinstance(leaf, Given) else leaf

    form = compiled.form.with_leaves(aligned)
    if _adds_again_and_again(form, quantities):
        return None
    execution = execute(form)
    return Problem(
        text,
        id=name,
        equations=tuple(execution.equations),
        answer="; ".join(map(format_value, execution.outcome.solutions[0])),
        asked=tuple(map(format_expression, execution.system.asked)),
        form=format_form(form, quantities),
        kind=structure.id,
    )


def _adds_again_and_again(form: Form, quantities: Sequence[Quantity]) -> bool:
    """As a young pupil's key does for 3 rows of 5. The solver cannot learn it, since it never sees that the 3 is 3."""
    used = {given.index for given in form.givens}
    unused = [quantity.value for index, quantity in enumerate(quantities) if index not in used]
    return len(used) == 1 < len(form.givens) and len(form.givens) in unused


def place_of(name: str, story: Story, quantities: Sequence[Quantity]) -> int | None:
    """Which of the text's quantities is this number of the story."""
    start, end = story.filled.spans[name]
    for place, quantity in enumerate(quantities):
        if quantity.start < end and start < quantity.end and quantity.value == story.amounts[name].value:
            return place
    return None
