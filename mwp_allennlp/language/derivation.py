"""Derives candidate forms from gold equations (section 5.1 of the solver paper)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, permutations

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.language.alignment import alignments, in_text_order, letters_in_order, spread, unused_count
from mwp_allennlp.language.atoms import EQUALS, UNKNOWNS
from mwp_allennlp.language.comparisons import follow_the_text
from mwp_allennlp.language.definitions import inline
from mwp_allennlp.language.expansion import Expansion
from mwp_allennlp.language.form import Call, Form, Node
from mwp_allennlp.language.gold import GoldAnswer, gold_system
from mwp_allennlp.language.language import Language
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.reading import ProblemWording, Reading, Step
from mwp_allennlp.maths.expression import Expression, Unknown, unknowns_in

_SLACK = 0.45  # forms this close to the cheapest right one are candidates too
_FORMS_PER_READING = 6
_MOST_EXECUTED = 150


@dataclass(frozen=True)
class Candidate:
    """`names` gives what the text calls each of the form's letters. A high `cost` means that little fits the text."""

    form: Form
    names: tuple[tuple[str, str], ...] = ()
    cost: float = 0.0


def derive(problem: Problem, tokenized: TokenizedText, language: Language) -> list[Form]:
    """The forms that execute to the gold answer, likeliest first. Raises MwpError for unreadable labels."""
    return [candidate.form for candidate in derive_candidates(problem, tokenized, language)]


def derive_candidates(
    problem: Problem, tokenized: TokenizedText, language: Language, guess_numbers: bool = False
) -> list[Candidate]:
    """
    With `guess_numbers`, a number that the text lacks may be explained as one operation on two others. That finds
    the 1.3 of "30% more", but also coincidences, which are wrong labels.
    """
    if problem.form is not None:
        return [Candidate(parse_form(problem.form, language, tokenized.quantities), problem.names)]
    if not problem.equations:
        return []
    derivation = _Derivation(problem, ProblemWording(tokenized.text, tokenized.quantities), language, guess_numbers)
    readings = derivation.readings()
    # Labels often misstate what is asked, so other questions are tried when theirs fails.
    return derivation.candidates(readings) or derivation.candidates(list(derivation.asking_otherwise(readings)))


class _Derivation:
    def __init__(self, problem: Problem, wording: ProblemWording, language: Language, guess_numbers: bool) -> None:
        self._problem = problem
        self._gold = GoldAnswer.of(problem)
        self._wording = wording
        self._language = language
        self._guess_numbers = guess_numbers
        self._expansions: dict[tuple, Expansion] = {}

    def readings(self) -> list[Reading]:
        readings = [self._plain_reading()]
        for function in self._language.functions:
            readings += [other for reading in readings for other in function.reread(reading)]
        return [reading for reading in readings if reading.complete]

    def _plain_reading(self) -> Reading:
        system = gold_system(self._problem)
        equations = tuple(relation for relation in system.relations if relation.operator == "=")
        members = tuple(map(Unknown, unknowns_in(*(a for a in system.asked if isinstance(a, Unknown)), *equations)))
        reading = Reading(self._wording, equations, system.asked, members)
        if len(reading.asked) > 1:
            return reading
        calculation = inline(reading, lambda unknown, definition: True)
        if not calculation.equations and not calculation.members:
            return calculation

        def only_names_the_answer(unknown: Unknown, definition: Expression) -> bool:
            uses = sum(unknown.name in unknowns_in(equation) for equation in equations)
            return reading.asked == (unknown,) and uses == 1 and len(unknowns_in(definition)) > 1

        return inline(reading, only_names_the_answer)

    def asking_otherwise(self, readings: list[Reading]) -> Iterator[Reading]:
        count = max(map(len, self._gold.answer.values), default=1)
        for reading in readings:
            choices: list[tuple[Expression, ...]] = list(islice(permutations(reading.members, count), 8))
            yield from (replace(reading, asked=asked) for asked in choices if asked != reading.asked)

    def candidates(self, readings: list[Reading]) -> list[Candidate]:
        drafts = [(cost, form, reading) for reading in readings for cost, form in self._drafts(reading)]
        drafts.sort(key=lambda draft: draft[0])
        found: dict[Form, Candidate] = {}
        dearest = float("inf")
        for cost, form, reading in drafts[:_MOST_EXECUTED]:
            if cost > dearest:
                break
            if self._gold.accepts_form(form):
                dearest = min(dearest, cost + _SLACK)
                for aligned in alignments(form, self._wording):
                    candidate = self._finished(aligned, reading, cost)
                    found.setdefault(candidate.form, candidate)
        return sorted(found.values(), key=lambda candidate: candidate.cost + 0.05 * spread(candidate.form))

    def _drafts(self, reading: Reading) -> Iterator[tuple[float, Form]]:
        """The reading's cheapest forms, not yet aligned or executed."""
        key = (reading.members, reading.order, tuple(reading.references.items()))
        expansion = self._expansions.setdefault(key, Expansion(reading, self._language, self._guess_numbers))
        equations = (follow_the_text(equation, self._wording) for equation in reading.equations)
        steps = [*reading.declarations, *(Step(EQUALS, (equation.left, equation.right)) for equation in equations)]
        if not self._asks_for_every_member(reading):
            steps += [Step(self._language.question, (value,)) for value in reading.asked]
        drafts: list[tuple[float, tuple]] = [(reading.cost, ())]
        for step in steps:
            options = expansion.statements(step)
            longer = [(cost + more, (*statements, call)) for cost, statements in drafts for more, call in options]
            drafts = sorted(longer, key=lambda draft: draft[0])[:_FORMS_PER_READING]
        for cost, statements in drafts:
            yield cost + unused_count(Form(statements), self._wording), Form(statements)

    def _asks_for_every_member(self, reading: Reading) -> bool:
        if self._gold.answer.ordered:
            return reading.asked == reading.members
        return len(reading.asked) == len(reading.members) and set(reading.asked) == set(reading.members)

    def _finished(self, form: Form, reading: Reading, cost: float) -> Candidate:
        form = in_text_order(form, self._wording)
        letters: dict[Node, Node] = {}
        # Without a `find`, the letters give the order of the answer.
        if reading.order is None and not (self._gold.answer.ordered and reading.asked == reading.members):
            letters = letters_in_order(form)
            renamed = in_text_order(form.with_leaves(lambda leaf: letters.get(leaf, leaf)), self._wording)
            form, letters = (renamed, letters) if self._gold.accepts_form(renamed) else (form, {})
        called = dict(self._problem.names)
        names = []
        for member, letter in zip(reading.members, UNKNOWNS):
            final = letters.get(letter(), letter())
            if member.name in called and isinstance(final, Call):
                names.append((final.signature.name, called[member.name]))
        return Candidate(form, tuple(names), cost)
