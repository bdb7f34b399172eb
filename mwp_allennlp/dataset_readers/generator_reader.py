"""Reads (template, topics, problem) triples for the generator."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, Token
from allennlp.data.fields import MetadataField, TensorField, TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.corpus.topics import MAX_TOPICS
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.example import StoryExample, make_example
from mwp_allennlp.generating.magnet.output_words import END, START, UNKNOWN_WORD
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.training_summary import SUMMARY_FILE, TrainingSummary

logger = logging.getLogger(__name__)

TEMPLATE_NAMESPACE = "template"
WORD_NAMESPACE = "words"  # topics and texts share it

_NOT_ARCHIVED = f'this model has no {SUMMARY_FILE}; its config must list that file under "include_in_archive"'


@DatasetReader.register("mwp_generator")
class GeneratorReader(DatasetReader):
    """
    Reads any source that `corpus.datasets.read_problems` does, and skips the rows without readable equations.

    The first source that it reads is the training data, since AllenNLP reads that first. The TF-IDF counts are
    fitted on that alone and saved in the run's folder, where other readers of the run and of its archive find them.
    """

    def __init__(self, max_topics: int = MAX_TOPICS, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if not 1 <= max_topics <= MAX_TOPICS:
            raise ConfigurationError(f"max_topics must be from 1 to {MAX_TOPICS}")
        self.max_topics = max_topics
        self._template_indexers = {"tokens": SingleIdTokenIndexer(TEMPLATE_NAMESPACE)}
        self._word_indexers = {"tokens": SingleIdTokenIndexer(WORD_NAMESPACE)}
        # Read now: an archive's folder is gone by the time it is used.
        self._summary = TrainingSummary.load(self.serialization_dir)
        if self._summary is None and self.serialization_dir and (Path(self.serialization_dir) / "weights.th").exists():
            # Otherwise `allennlp evaluate` would fit on the test data.
            raise ConfigurationError(_NOT_ARCHIVED)

    @property
    def summary(self) -> TrainingSummary:
        self._summary = self._summary or TrainingSummary.load(self.serialization_dir)
        if self._summary is None:
            raise ConfigurationError("the reader has not read any training data")
        return self._summary

    def _read(self, file_path: str) -> Iterable[Instance]:
        return self._read_sources([str(file_path)])

    def _read_sources(self, sources: Sequence[str]) -> Iterable[Instance]:
        examples = [example for source in sources for example in _read_examples(source)]
        self._summary = self._summary or TrainingSummary.load(self.serialization_dir)
        if self._summary is None:
            self._summary = TrainingSummary.fit([text for text, _ in examples])
            if self.serialization_dir is not None:
                self._summary.save(self.serialization_dir)
        for text, example in examples:
            topics = tuple(topic.word for topic in self._summary.topics.topics(text, self.max_topics))
            yield self.text_to_instance(StoryRequest(example.template, topics), example.words)

    def text_to_instance(self, request: StoryRequest, words: Sequence[str] | None = None) -> Instance:
        fields = {
            "template": _text_field(request.template.tokens),
            "entities": TensorField(torch.tensor(request.template.entities), padding_value=False),
            # Attention needs something to look at.
            "topics": _text_field(request.topics or [UNKNOWN_WORD]),
            "requests": MetadataField(request),
        }
        if words is not None:
            fields["target"] = _text_field([START, *words, END])
            fields["references"] = MetadataField(tuple(words))
        return Instance(fields)

    def apply_token_indexers(self, instance: Instance) -> None:
        instance["template"].token_indexers = self._template_indexers
        for name in ("topics", "target"):
            if name in instance.fields:
                instance[name].token_indexers = self._word_indexers


def _read_examples(source: str) -> list[tuple[str, StoryExample]]:
    unreadable: list[SkippedRow] = []
    problems = read_problems(source, unreadable)
    if unreadable:
        logger.warning("%s: %d rows cannot be read in full; the first is %s", source, len(unreadable), unreadable[0])
    examples = []
    for problem in problems:
        try:
            examples.append((problem.text, make_example(problem)))
        except MwpError as error:
            logger.debug("Skipped problem %s: %s", problem.id, error)
    if not examples:
        raise ConfigurationError(f"{source} has no problem with readable equations")
    if len(examples) < len(problems):
        logger.warning("%s: %d of %d problems have readable equations", source, len(examples), len(problems))
    return examples


def _text_field(words: Sequence[str]) -> TextField:
    return TextField([Token(word) for word in words])
