"""Writes problems for equations or like a sample: from the catalogue first, and then with a generator's bundle."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random

from mwp_allennlp import terminal
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.generating.for_equations import stories_for
from mwp_allennlp.generating.like_sample import read_sample, write_like
from mwp_allennlp.generating.magnet.checks import FAILURES
from mwp_allennlp.generating.magnet.lookalikes import write_lookalikes
from mwp_allennlp.generating.magnet.request import topic_words
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.magnet.topic import TopicNoun, read_topics
from mwp_allennlp.generating.magnet.writer import Writer
from mwp_allennlp.generating.task import Task
from mwp_allennlp.generating.written_problem import WrittenProblems
from mwp_allennlp.limits import MAX_PROBLEMS_WRITTEN
from mwp_allennlp.runtime.bundle import BUNDLED, Bundle, cached_loader
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.runtime.generator_network import GeneratorNetwork
from mwp_allennlp.scenarios.topics import plain_topic
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.solution import Solution
from mwp_allennlp.solving.solver import tokenize_problem

DEFAULT_GENERATOR = BUNDLED / "generator.mwp"

_PATIENCE = 120  # drafts in a row that may fail

# The reading must also reach a key that it was not shown, so it need not be as sure as an answer that stands alone.
_SURE_ENOUGH = 0.5


class BundledGenerator:
    """A `network` that the user chose writes every problem. The package's writes what the catalogue cannot."""

    def __init__(self, network: GeneratorNetwork | None = None) -> None:
        self._chosen = network

    @property
    def network(self) -> GeneratorNetwork:
        return self._chosen or _load(DEFAULT_GENERATOR)

    def for_equations(
        self, equations: Sequence[str], words: Sequence[str], count: int, seed: int, solver: BundledSolver
    ) -> WrittenProblems:
        _check_count(count)
        words = [plain_topic(word) for word in words if word.strip()]
        task, random, problems = Task.of(read_equations(equations)), Random(str(seed)), WrittenProblems()
        topic_words(words)  # refuses too many, whoever writes
        if self._chosen is None:
            problems += terminal.counted(islice(stories_for(task, words, random), count))
        objection = task.objection() if words else None
        if objection and not problems:
            raise MwpError(f"{objection}; with no topic, these equations can be a riddle about a number")
        if len(problems) < count and not objection:
            self._writer(solver, random, problems).write(task, _topics(words), count - len(problems), _PATIENCE)
        return _with_shortfall(problems, count)

    def like(self, text: str, words: Sequence[str], count: int, seed: int, solver: BundledSolver) -> WrittenProblems:
        _check_count(count)
        if self._chosen is None:
            return _with_shortfall(write_like(text, words, count, seed, solver.pipeline), count)
        writer = self._writer(solver, Random(str(seed)), WrittenProblems())
        write_lookalikes(writer, read_sample(text, solver.pipeline), _topics(words), count)
        return _with_shortfall(writer.problems, count)

    def _writer(self, solver: BundledSolver, random: Random, problems: WrittenProblems) -> Writer:
        network = self.network

        def solve(text: str) -> tuple[Attempt, Solution]:
            """A draft has one question, no instruction and no unit but the dollar, so the network reads it whole."""
            (attempt,) = solver.attempt([tokenize_problem(text, solver.pipeline.reads_units)])
            if isinstance(attempt, MwpError):
                raise attempt
            return attempt, solver.solver.conclude(
                attempt, min_confidence=min(_SURE_ENOUGH, solver.solver.threshold(None))
            )

        return Writer(network.sample, solve, network.notes, network.real_digests, random, problems)


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_PROBLEMS_WRITTEN:
        raise LimitError(f"the count must be from 1 to the limit of {MAX_PROBLEMS_WRITTEN}")


def _topics(words: Sequence[str]) -> list[TopicNoun]:
    topic_words(words)  # its limit is on all of them together
    return [topic for phrase in words for topic in read_topics(list(topic_words([plain_topic(phrase)]).values()))]


def _with_shortfall(problems: WrittenProblems, count: int) -> WrittenProblems:
    if len(problems) < count:
        causes = [f"{number} {FAILURES[check]}" for check, number in problems.failures.most_common(3)]
        why = f"Of the drafts, {'; '.join(causes)}" if causes else "No other numbers or wordings suit it"
        problems.shortfall = f"{len(problems)} of {count} problems passed the checks. {why}"
    return problems


def _network(bundle: Bundle) -> GeneratorNetwork:
    try:
        return GeneratorNetwork(bundle)
    except (KeyError, TypeError) as error:
        raise MwpError(f"the bundle's files are not a generator's: {error}") from error


_load = cached_loader("generator", _network)


def load_generator(path: str | Path | None = None) -> BundledGenerator:
    """With the bundle at `path`, or the one in the package."""
    return BundledGenerator(None if path is None else _load(path))
