"""`allennlp predict` for the solver."""

from collections.abc import Sequence
from typing import Any

import torch
from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.dataset_readers.problem_reader import Example
from mwp_allennlp.errors import MwpError
from mwp_allennlp.predictors.line_predictor import LinePredictor
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.solution import Solution


@Predictor.register("mwp_solver")
class SolverPredictor(LinePredictor):
    """`{"id": ..., "text": ...}` in, a Solution record out. An archive is not calibrated; a bundle is."""

    def _predict_records(self, records: list[JsonDict]) -> list[JsonDict]:
        calibration = self._model.solver.calibration
        pipeline = Pipeline(self.attempts, self._dataset_reader.language.reads_units, calibration)
        return [solution.to_json() for solution in pipeline.solve(records, calibration.threshold)]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        problems = (instance["example"].metadata.problem for instance in instances)
        return self._predict_records([{"id": problem.id, "text": problem.text} for problem in problems])

    def _json_to_instance(self, record: JsonDict) -> Instance:
        return self._dataset_reader.text_to_instance(record["text"])

    def _error_record(self, record: JsonDict, reason: str) -> JsonDict:
        return Solution.refusing(record, reason).to_json()

    @torch.no_grad()
    def attempts(self, texts: Sequence[TokenizedText]) -> list[Attempt | MwpError]:
        results: dict[int, Any] = {}
        instances = {}
        for index, text in enumerate(texts):
            instance = self._dataset_reader.instance(Example(Problem(text.text), text))
            self._dataset_reader.apply_token_indexers(instance)
            try:
                instance.index_fields(self._model.vocab)  # which can meet a limit, and must not take the batch with it
                instances[index] = instance
            except MwpError as error:
                results[index] = error
        if instances:
            encoded = self._model.encode_instances(list(instances.values()))
            results.update(zip(instances, self._model.solver.attempt(encoded, [texts[index] for index in instances])))
        return [results[index] for index in range(len(texts))]
