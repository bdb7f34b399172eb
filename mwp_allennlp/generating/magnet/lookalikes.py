"""A generator's stories like a sample. They tell only of counting and buying, so only such samples are taken."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mwp_allennlp.corpus.tokens import stop_words, words
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.topic import TopicNoun, known_goods
from mwp_allennlp.generating.magnet.writer import Writer
from mwp_allennlp.generating.new_numbers import new_numbers
from mwp_allennlp.generating.reading import SampleReading, unit_of
from mwp_allennlp.generating.task import Task
from mwp_allennlp.generating.vocabulary import ideas_in
from mwp_allennlp.maths.expression import Number, Relation, Unknown
from mwp_allennlp.solving.conclusion import WorkedProblem

_PATIENCE = 24  # drafts in a row that may fail, before other numbers are tried
_MOST_FAILED_NUMBERS = 12  # sets in a row


def write_lookalikes(writer: Writer, sample: WorkedProblem, topics: Sequence[TopicNoun], count: int) -> None:
    """With no topics, they are about the sample's goods if it has any."""
    (_, part), *others = sample.parts
    reading = SampleReading.of(part)
    measures = [unit_of(given).numerator for given in reading.givens]
    is_measured = any(measure and not (measure.is_money or measure.is_counted) for measure in measures)
    if others or part.execution is None or is_measured or ideas_in(sample.text) - {"comparison", "multiple"}:
        raise MwpError(
            "a generator's bundle writes only of counting and buying; leave it out to keep the sample's skill"
        )
    goods = [word for word in words(sample.text) if word in known_goods() and word not in stop_words()]
    topics = topics or [replace(known_goods()[word], given=(word,)) for word in goods[:1]]
    failed = 0
    for changes in islice(new_numbers(sample.text, [reading], writer.random), count * _MOST_FAILED_NUMBERS):
        system = reading.calculation.system([Number(value) for value in reading.values_with(changes)])
        task = Task.of(system.relations or [Relation("=", Unknown(x), value) for x, value in zip("xyz", system.asked)])
        before = len(writer.problems)
        if task.objection() is None:
            writer.write(task, topics, 1, _PATIENCE)
        else:
            writer.problems.failures["suitable"] += 1
        failed = 0 if len(writer.problems) > before else failed + 1
        if len(writer.problems) == count or failed == _MOST_FAILED_NUMBERS:
            return
