"""`allennlp predict` for the solver."""

from typing import Any

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from mwp_allennlp.corpus.records import text_of
from mwp_allennlp.predictors.line_predictor import LinePredictor
from mwp_allennlp.solving.solution import Solution


@Predictor.register("mwp_solver")
class SolverPredictor(LinePredictor):
    """`{"id": ..., "text": ...}` in, a Solution record out. An archive is not calibrated; a bundle is."""

    def _json_to_instance(self, record: JsonDict) -> Instance:
        instance = self._dataset_reader.text_to_instance(text_of(record))
        # Indexing can meet a limit too, and must not take the batch with it.
        self._dataset_reader.apply_token_indexers(instance)
        instance.index_fields(self._model.vocab)
        return instance

    def _to_record(self, record: JsonDict, instance: Instance, output: dict[str, Any]) -> JsonDict:
        return {**output["solution"], "id": record.get("id", output["solution"]["id"])}

    def _error_record(self, record: JsonDict, reason: str) -> JsonDict:
        return Solution.refusing(record, reason).to_json()
