"""`allennlp predict --predictor mwp_topics`: a text's topic words, by the TF-IDF counts in a generator archive."""

from typing import Any

from allennlp.common.checks import ConfigurationError
from allennlp.common.util import JsonDict
from allennlp.data import DatasetReader, Instance
from allennlp.data.fields import MetadataField
from allennlp.models import Model
from allennlp.predictors import Predictor

from mwp_allennlp.corpus.records import id_of, text_of
from mwp_allennlp.corpus.topics import topics_record
from mwp_allennlp.dataset_readers.generator_reader import GeneratorReader
from mwp_allennlp.errors import MwpError
from mwp_allennlp.predictors.line_predictor import LinePredictor


@Predictor.register("mwp_topics")
class TopicsPredictor(LinePredictor):
    def __init__(self, model: Model, dataset_reader: DatasetReader, frozen: bool = True) -> None:
        if not isinstance(dataset_reader, GeneratorReader):
            raise ConfigurationError("mwp_topics needs a generator's archive; `mwp topics FILE` needs none")
        super().__init__(model, dataset_reader, frozen)

    def _json_to_instance(self, record: JsonDict) -> Instance:
        id_of(record)
        reader = self._dataset_reader
        return Instance({"scored": MetadataField(reader.summary.topics.topics(text_of(record), reader.max_topics))})

    def _run_model(self, instances: list[Instance]) -> list[dict[str, Any]]:
        return [{} for _ in instances]  # the network has no part in it

    def _to_record(self, record: JsonDict, instance: Instance, output: dict[str, Any]) -> JsonDict:
        if "scored" not in instance.fields:
            raise MwpError("mwp_topics reads lines of JSON; leave out --use-dataset-reader")
        return topics_record(record.get("id"), instance["scored"].metadata)

    def _error_record(self, record: JsonDict, reason: str) -> JsonDict:
        return topics_record(record.get("id"), error=reason)
