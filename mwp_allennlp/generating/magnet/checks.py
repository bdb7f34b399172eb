"""The checks that a written problem must pass before it is shown."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from itertools import permutations

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.shape import Shape
from mwp_allennlp.generating.magnet.story import INTRODUCED_ROLES, LARGE, SMALL, role_of, sentences, wording_digest
from mwp_allennlp.generating.magnet.story_notes import StoryNotes
from mwp_allennlp.generating.magnet.template import SLOTS, Template
from mwp_allennlp.generating.magnet.training_summary import text_digest
from mwp_allennlp.generating.magnet.traits import sentence_traits, whole_traits
from mwp_allennlp.generating.task import Task, is_money, solve_for_unknowns, states_an_unknown, with_values
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Form
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Number, Operation, Unknown, number, walk

# Each check, with what it means to fail it.
FAILURES = {
    "wording": "had a sentence that the model was not taught for that purpose",
    "original": "repeated itself, an earlier problem or a training problem",
    "numbers": "did not state exactly the equations' numbers",
    "solved_back": "was not solved to the same answer with confidence",
    "other_numbers": "matched the equations only for these numbers",
    "suitable": "had a negative amount, a fraction of something counted, or an unlikely price",
    "answer_hidden": "gave the answer away",
}
# Two unrelated sets, so that no lucky value passes.
_OTHER_NUMBERS = ((1009, 211, 53, 3571, 89, 617, 13, 7919), (37, 4513, 307, 19, 2237, 101, 859, 71))


def is_well_worded(words: Sequence[str], template: Template, notes: StoryNotes) -> bool:
    """A skill's story must be whole. Sentences that compose must do what they did in training."""
    if whole_traits(words, template) <= notes.traits:
        return True
    if notes.traits and not sentence_traits(words, template) <= notes.traits:
        return False
    *story, question = parts = list(sentences(words))
    introduced = {role_of(word) for sentence in story for word in sentence}
    asked_about = {role_of(word) for word in question} & INTRODUCED_ROLES
    return asked_about <= introduced and all(wording_digest(sentence) in notes.sentences for sentence in parts)


def is_original(words: Sequence[str], text: str, taken: Collection[str]) -> bool:
    """`taken` holds digests of the real training problems and of the problems already written."""
    digests = list(map(wording_digest, sentences(words)))
    return len(set(digests)) == len(digests) and text_digest(text) not in taken


def states_its_numbers(text: TokenizedText, slots: Sequence[int], shape: Shape) -> bool:
    """`slots` are the text's, in its order."""
    stated = [(quantity.value, quantity.percent) for quantity in text.quantities]
    wanted = [(shape.template.values[slot], shape.kinds[slot] == "percent") for slot in slots]
    return stated == wanted and len(set(slots)) == len(shape.kinds)


def matching_order(form: Form, slots: Sequence[int], shape: Shape, task: Task) -> tuple[int, ...] | None:
    """The place of each of the task's unknowns in the form's answer, if the two agree whatever the numbers are."""
    orders = list(permutations(range(len(task.answer))))
    for numbers in _OTHER_NUMBERS:
        values = list(map(Fraction, numbers))
        try:
            (found,) = execute(form.with_values([values[slot] for slot in slots])).outcome.solutions
            (wanted,) = solve_for_unknowns(
                with_values(shape.relations, dict(zip(SLOTS, values))), task.unknowns
            ).solutions
        except (MwpError, ValueError):  # no solution, or several
            return None
        orders = [o for o in orders if len(found) == len(o) and tuple(found[place] for place in o) == wanted]
    return orders[0] if orders else None


def suits_the_story(text: TokenizedText, execution: Execution, asks_for_money: bool) -> bool:
    """Every amount on the way to the answer is positive, and whole unless it is money."""
    prices = {
        Number(q.value) for q, at in zip(text.quantities, text.positions) if at and text.tokens[at - 1].text == "$"
    }
    shares = {q.value for q in text.quantities if q.percent or "/" in q.text}
    (solution,) = execution.members_outcome.solutions if execution.members else [()]
    unknowns: Mapping[str, Fraction] = {
        m.name: v for m, v in zip(execution.members, solution) if isinstance(m, Unknown)
    }
    system = execution.system
    for part in system.parts():
        if isinstance(part, Number) and part.value in shares:
            continue
        if isinstance(part, Operation) and part.operands[1:] == (number(100),) and part.operator == "/" and shares:
            continue
        value = evaluate(part, unknowns)
        leaves = list(walk(part))
        is_price = any(asks_for_money if isinstance(p, Unknown) else p in prices for p in leaves)
        is_ratio = len(leaves) == 3 and "ratio" in text.text.split() and part in _sides(execution)
        if value < 0 or not (value.denominator == 1 or is_ratio or (is_price and is_money(value))):
            return False
    return asks_for_money or all(value.denominator == 1 for value in execution.outcome.solutions[0])


def numbers_suit(words: Sequence[str], values: Sequence[Fraction], notes: StoryNotes) -> bool:
    """Nobody buys "1/2 posters", and the large or adult kind costs more than the other, or holds more."""
    for sentence in sentences(words):
        numbers = [(values[slot], meaning) for slot, meaning in notes.numbers_of(sentence)]
        if any(value.denominator > 1 for value, meaning in numbers if meaning in ("count", "capacity")):
            return False
        is_large = [word in LARGE for word in sentence if word in LARGE + SMALL]
        sizes = [value for value, meaning in numbers if meaning in ("price", "capacity")]
        if len(sizes) == 2 and sorted(is_large) == [False, True]:
            large, small = sizes if is_large[0] else reversed(sizes)
            if large <= small:
                return False
    return True


def dearest_price(
    words: Sequence[str], values: Sequence[Fraction], answer: Sequence[Fraction], notes: StoryNotes
) -> Fraction:
    """The most that one item costs, as stated or as asked for; 0 in a story without prices."""
    parts = list(sentences(words))
    prices = [values[slot] for part in parts for slot, meaning in notes.numbers_of(part) if meaning == "price"]
    if wording_digest(parts[-1]) in notes.price_questions:
        prices += answer
    return max(prices, default=Fraction(0))


def hides_its_answer(execution: Execution) -> bool:
    system = execution.system
    return not any(map(states_an_unknown, system.relations)) and not any(isinstance(a, Number) for a in system.asked)


def _sides(execution: Execution) -> list:
    return [side for relation in execution.system.relations for side in (relation.left, relation.right)]
