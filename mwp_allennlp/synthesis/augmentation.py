"""Rewrites a problem at random so that its label stays right, which keeps a model from learning shallow cues.

Nothing here knows the problem's form. `unanswerable.py` makes the opposite: texts that have no answer.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.synthesis.augmenting import distractors, rewrites
from mwp_allennlp.synthesis.augmenting.draft import SLOT, Draft

Rewriter = Callable[[Draft, Random], Draft | None]

# Each step with its chance of being tried. Those that need sentences and capitals come before those that remove them.
STEPS: tuple[tuple[Rewriter, float], ...] = (
    (rewrites.swap_parallel_sentences, 0.5),
    (distractors.echo_with_other_thing, 0.3),
    (distractors.echo_with_other_person, 0.3),
    (rewrites.merge_with_if, 0.2),
    (distractors.add_aside, 0.3),
    (rewrites.swap_names, 0.6),
    (rewrites.swap_nouns, 0.5),
    (rewrites.move_question_first, 0.1),
    (rewrites.respell_money, 0.3),
    (rewrites.respell_numbers, 0.25),
    (rewrites.make_typo, 0.08),
    (rewrites.add_chat, 0.12),
    (rewrites.drop_punctuation, 0.12),
    (rewrites.drop_capitals, 0.15),
)


@dataclass(frozen=True)
class Rewrite:
    text: str
    # quantity_map[i] is the index, among the new text's quantities, of the old text's i-th.
    quantity_map: tuple[int, ...]


def rewrite(
    text: str, random: Random, keep: Collection[str] = (), steps: Sequence[tuple[Rewriter, float]] = STEPS
) -> Rewrite:
    """Apply a random few of `steps`, leaving every occurrence of the phrases in `keep` verbatim.

    The text comes back unchanged if the new one would not be read as having the same quantities.
    """
    quantities = read_numbers(text)
    unchanged = Rewrite(text, tuple(range(len(quantities))))
    if re.search(SLOT, text):
        return unchanged
    draft = original = Draft.of(text, quantities)
    for step, chance in steps:
        changed = step(draft, random) if random.random() < chance else None
        if changed and all(changed.render().count(phrase) >= text.count(phrase) for phrase in keep):
            draft = changed
    quantity_map = None if draft == original else _follow_quantities(quantities, draft)
    return unchanged if quantity_map is None else Rewrite(draft.render(), quantity_map)


def _follow_quantities(before: Sequence[Quantity], draft: Draft) -> tuple[int, ...] | None:
    try:
        after = read_numbers(draft.render())
    except MwpError:  # An added sentence took the text past a limit.
        return None
    order = draft.slot_order()
    if len(after) != len(order):
        return None
    places = tuple(order.index(index) for index in range(len(before)))
    if all((q.value, q.percent) == (after[i].value, after[i].percent) for q, i in zip(before, places, strict=True)):
        return places
    return None
