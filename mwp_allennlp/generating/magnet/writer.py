"""Drafts stories for a task, and keeps those that pass every check."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from mwp_allennlp import terminal
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.generating.magnet import checks
from mwp_allennlp.generating.magnet.casting import Cast, Plot, agree_with_one, cast_words, draw_cast, draw_plot, tell
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.shape import Shape, shape_of
from mwp_allennlp.generating.magnet.story import (
    KID,
    asked_phrases,
    asks_for_a_count,
    story_request,
    wording_digest,
)
from mwp_allennlp.generating.magnet.story_notes import StoryNotes
from mwp_allennlp.generating.magnet.template import SLOTS, Template
from mwp_allennlp.generating.magnet.topic import TopicNoun
from mwp_allennlp.generating.magnet.training_summary import text_digest
from mwp_allennlp.generating.task import Task
from mwp_allennlp.generating.written_problem import WrittenProblem, WrittenProblems
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.quantities.units import unit
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.solution import Solution

SampleStories = Callable[[StoryRequest, int, Random], list[list[str]]]
Solve = Callable[[str], tuple[Attempt, Solution]]

_BATCH_SIZE = 12
# Some equations have few wordings. After this many stale drafts in a row, a training story's wording will do, with
# its new names, topic and numbers; after twice as many, so will that of a problem already written.
_STALE_DRAFTS = 10


@dataclass(frozen=True)
class _SampledStory:
    words: list[str]
    shape: Shape
    template: Template  # as the network was given it
    plot: Plot | None  # None for a riddle


@dataclass
class Writer:
    """Serves one call: it remembers what it has written, and collects `problems`."""

    sample: SampleStories
    solve: Solve
    notes: StoryNotes
    real_digests: frozenset[str]
    random: Random
    problems: WrittenProblems = field(default_factory=WrittenProblems)
    _texts: set[str] = field(default_factory=set)
    _wordings: set[str] = field(default_factory=set)
    _stale: int = 0

    def write(self, task: Task, topics: Sequence[TopicNoun], count: int, patience: int) -> None:
        """Adds up to `count` problems, and gives up after `patience` drafts in a row have failed."""
        drafts = self._drafts(task, topics)
        for _ in range(count):
            for draft in islice(drafts, patience):
                result = self._checked(draft, task) if draft else "numbers"
                if isinstance(result, WrittenProblem):
                    self.problems.append(result)
                    terminal.advance()
                    break
                self.problems.failures[result] += 1
            else:
                return

    def _drafts(self, task: Task, topics: Sequence[TopicNoun]) -> Iterator[_SampledStory | None]:
        """Endless. None stands for a text that ran too long to state every number and ask."""
        is_riddle = task.objection() is not None
        shapes = [shape_of(task.relations, shared, marked=not is_riddle) for shared in (False, True)]
        whole_answer = all(value.denominator == 1 for value in task.answer)
        while True:
            batch: list[_SampledStory | None] = []
            # Several plots at a time, so that neighbours on a sheet differ.
            for shape in shapes:
                plot = None if is_riddle else draw_plot(topics, self.random)
                request = story_request(shape, [plot.subject if plot else KID], whole_answer)
                batch += [
                    _SampledStory(words, shape, request.template, plot)
                    for words in self.sample(request, _BATCH_SIZE // 2, self.random)
                ]
            batch += [None] * (_BATCH_SIZE - len(batch))
            self.random.shuffle(batch)
            yield from batch

    def _is_stale(self, words: Sequence[str]) -> bool:
        avoided = (self.notes.texts, self._wordings)[self._stale // _STALE_DRAFTS :]
        is_stale = any(wording_digest(words) in digests for digests in avoided)
        self._stale += is_stale
        return is_stale

    def _checked(self, draft: _SampledStory, task: Task) -> WrittenProblem | str:
        """The problem, or the name of the first check that it fails. The cheap ones come first."""
        numerals = draft.shape.template.numbers
        words = agree_with_one(draft.words, numerals)
        if words is None or not checks.is_well_worded(draft.words, draft.template, self.notes):
            return "wording"
        passed = ["wording"]
        values = draft.shape.template.values
        price = checks.dearest_price(draft.words, values, task.answer, self.notes)
        cast = draw_cast(draft.plot, self.notes.players, price, self.random)
        if cast is None or not checks.numbers_suit(draft.words, values, self.notes):
            return "suitable"
        text = tell(words, numerals, cast)
        if self._is_stale(draft.words) or not checks.is_original(words, text, self._texts | self.real_digests):
            return "original"
        passed.append("original")
        slots = [SLOTS.index(word) for word in words if word in SLOTS]
        if not checks.states_its_numbers(tokenize(text), slots, draft.shape):
            return "numbers"
        passed.append("numbers")
        attempt, solution = self.solve(text)
        key = list(map(format_value, task.answer))
        if list(map(sorted, solution.solutions)) != [sorted(key)]:
            return "solved_back"
        passed.append("solved_back")
        reading = attempt.choice.pools[0]
        order = checks.matching_order(reading.form, slots, draft.shape, task)
        if order is None:
            return "other_numbers"
        passed.append("other_numbers")
        labels = _labels(words, cast, solution)
        if labels is None:
            return "solved_back"
        is_price = draft.plot is not None and not asks_for_a_count(words)
        if draft.plot:  # a riddle's number may be negative or a fraction
            if not checks.suits_the_story(attempt.tokenized, reading.execution, is_price):
                return "suitable"
            passed.append("suitable")
        if not checks.hides_its_answer(reading.execution):
            return "answer_hidden"
        passed.append("answer_hidden")
        self._texts.add(text_digest(text))
        self._wordings.add(wording_digest(draft.words))
        self._stale -= self._stale % _STALE_DRAFTS
        lead = "the price of each" if is_price else "the number of"
        meanings = [f"{lead} {labels[place]}" for place in order] if len(order) > 1 else []
        requests = [Request(labels[place], unit("dollars") if is_price else None) for place in order]
        return task.problem(text, requests, meanings, draft.plot.topic_words(words) if draft.plot else [], passed)


def _labels(words: Sequence[str], cast: Cast, solution: Solution) -> list[str] | None:
    """What the question asks for, if the solver's labels for its values name the same things in that order."""
    if len(solution.labels) == 1:
        return ["answer"]
    phrases = [" ".join(cast_words(phrase, cast)) for phrase in asked_phrases(words)]
    matches = [[label.lower() in phrase.lower() for phrase in phrases] for label in solution.labels]
    return phrases if matches == [[True, False], [False, True]] else None
