"""Writes checked problems with a generator's bundle and a solver's."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random

from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.generating.lookalikes import renumbered, sample_topic, similar_tasks
from mwp_allennlp.generating.magnet.checks import FAILURES
from mwp_allennlp.generating.magnet.request import topic_words
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.magnet.topic import Topic, read_topics
from mwp_allennlp.generating.magnet.writer import Writer
from mwp_allennlp.generating.task import Task
from mwp_allennlp.generating.written_problem import WrittenProblem, WrittenProblems
from mwp_allennlp.limits import MAX_PROBLEMS_WRITTEN
from mwp_allennlp.runtime.bundle import BUNDLED, Bundle, cached_loader
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.runtime.generator_network import GeneratorNetwork
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.solution import Solution
from mwp_allennlp.solving.solver import tokenize_problem

DEFAULT_GENERATOR = BUNDLED / "generator.mwp"

_PATIENCE = 120  # drafts in a row that may fail
_PATIENCE_WITH_NUMBERS = 24  # before other numbers are tried
_MOST_FAILED_NUMBERS = 12  # sets in a row


class BundledGenerator:
    def __init__(self, bundle: Bundle) -> None:
        try:
            self.network = GeneratorNetwork(bundle)
        except (KeyError, TypeError) as error:
            raise MwpError(f"the bundle's files are not a generator's: {error}") from error

    def for_equations(
        self, equations: Sequence[str], words: Sequence[str], count: int, seed: int, solver: BundledSolver
    ) -> WrittenProblems:
        writer = self._writer(count, seed, solver)
        task, topics = Task.of(read_equations(equations)), _topics(words)
        if topics and (objection := task.objection()):
            raise MwpError(f"{objection}; with no topic, these equations can be a riddle about a number")
        writer.write(task, topics, count, _PATIENCE)
        return _with_shortfall(writer.problems, count)

    def like(self, text: str, words: Sequence[str], count: int, seed: int, solver: BundledSolver) -> WrittenProblems:
        """With no topic words, the sample's own wording fills what stories cannot."""
        writer = self._writer(count, seed, solver)
        topics, problems = _topics(words), writer.problems
        attempt, solution = writer.solve(text)
        if solution.status != "solved":
            raise MwpError(f"the sample is not solved: {solution.reason}. Give its equations in place of --like")
        try:
            if story_topics := topics or _topics(sample_topic(text)):
                _write_stories(writer, attempt, story_topics, count)
        except MwpError:
            if topics:
                raise
        failed = 0
        for result in () if topics else renumbered(attempt, writer.solve, writer.random):
            if len(problems) == count or failed == _PATIENCE:
                break
            if isinstance(result, WrittenProblem):
                problems.append(result)
            else:
                problems.failures[result] += 1
                failed += 1
        return _with_shortfall(problems, count)

    def _writer(self, count: int, seed: int, solver: BundledSolver) -> Writer:
        if not 1 <= count <= MAX_PROBLEMS_WRITTEN:
            raise LimitError(f"the count must be from 1 to the limit of {MAX_PROBLEMS_WRITTEN}")

        def solve(text: str) -> tuple[Attempt, Solution]:
            (attempt,) = solver.attempt([tokenize_problem(text, solver.pipeline.reads_units)])
            if isinstance(attempt, MwpError):
                raise attempt
            return attempt, solver.solver.conclude(attempt)

        return Writer(self.network.sample, solve, self.network.notes, self.network.real_digests, Random(str(seed)))


def _write_stories(writer: Writer, attempt: Attempt, topics: Sequence[Topic], count: int) -> None:
    failed = 0
    for task in islice(similar_tasks(attempt, writer.random), count * _MOST_FAILED_NUMBERS):
        before = len(writer.problems)
        if task.objection() is None:
            writer.write(task, topics, 1, _PATIENCE_WITH_NUMBERS)
        else:
            writer.problems.failures["suitable"] += 1
        failed = 0 if len(writer.problems) > before else failed + 1
        if len(writer.problems) == count or failed == _MOST_FAILED_NUMBERS:
            return


def _topics(words: Sequence[str]) -> list[Topic]:
    topic_words(words)  # its limit is on all of them together
    return [topic for phrase in words for topic in read_topics(list(topic_words([phrase]).values()))]


def _with_shortfall(problems: WrittenProblems, count: int) -> WrittenProblems:
    if len(problems) < count:
        causes = [f"{number} {FAILURES[check]}" for check, number in problems.failures.most_common(3)]
        why = f"Of the drafts, {'; '.join(causes)}" if causes else "No other numbers give answers of the same sort"
        problems.shortfall = f"{len(problems)} of {count} problems passed the checks. {why}"
    return problems


_load = cached_loader("generator", BundledGenerator)


def load_generator(path: str | Path | None = None) -> BundledGenerator:
    """The bundle at `path`, or the one in the package."""
    return _load(DEFAULT_GENERATOR if path is None else path)
