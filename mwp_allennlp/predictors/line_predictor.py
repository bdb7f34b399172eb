"""The base of our predictors: one record out for each line in, whatever the line holds."""

from typing import Any

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from mwp_allennlp.corpus.problem_file import parse_line
from mwp_allennlp.errors import MwpError


class _UnreadableLine(dict):
    """Carries the reason from `load_line` to `predict_json`. Being a type, not a key, no input can imitate it."""

    def __init__(self, reason: str) -> None:
        super().__init__()
        self.reason = reason

    def __repr__(self) -> str:
        return f"<{self.reason}>"


class LinePredictor(Predictor):
    """
    A bad line becomes an error record, where AllenNLP's `Predictor` would end the run. Records do not pass through
    `sanitize`, which turns `None` into `"None"`, so subclasses return plain JSON values.
    """

    def _json_to_instance(self, record: JsonDict) -> Instance:
        """Raises `MwpError` for a record that cannot be used."""
        raise NotImplementedError

    def _to_record(self, record: JsonDict, instance: Instance, output: dict[str, Any]) -> JsonDict:
        """The output line for the input `record`, given the model's `output` for it. May raise `MwpError`."""
        raise NotImplementedError

    def _error_record(self, record: JsonDict, reason: str) -> JsonDict:
        """The output line for a bad input; `record` is empty if the line could not be read at all."""
        raise NotImplementedError

    def _run_model(self, instances: list[Instance]) -> list[dict[str, Any]]:
        for instance in instances:
            self._dataset_reader.apply_token_indexers(instance)
        return self._model.forward_on_instances(instances)

    def load_line(self, line: str) -> JsonDict:
        try:
            line.encode()
            return parse_line(line)
        except UnicodeEncodeError:
            return _UnreadableLine("the line is not UTF-8 text")
        except MwpError as error:
            return _UnreadableLine(str(error))

    def predict_json(self, inputs: JsonDict) -> JsonDict:
        return self.predict_batch_json([inputs])[0]

    def predict_batch_json(self, inputs: list[JsonDict]) -> list[JsonDict]:
        results: dict[int, JsonDict] = {}
        for index, record in enumerate(inputs):
            if isinstance(record, _UnreadableLine):
                results[index] = self._error_record({}, record.reason)
            elif not isinstance(record, dict):
                results[index] = self._error_record({}, "the input is not a JSON object")
        readable = [index for index in range(len(inputs)) if index not in results]
        results.update(zip(readable, self._predict_records([inputs[index] for index in readable])))
        return [results[index] for index in range(len(inputs))]

    def _predict_records(self, inputs: list[JsonDict]) -> list[JsonDict]:
        results: dict[int, JsonDict] = {}
        instances: dict[int, Instance] = {}
        for index, record in enumerate(inputs):
            try:
                instances[index] = self._json_to_instance(record)
            except MwpError as error:
                results[index] = self._error_record(record, str(error))
        if instances:
            for (index, instance), output in zip(instances.items(), self._run_model(list(instances.values()))):
                results[index] = self._finish(inputs[index], instance, output)
        return [results[index] for index in range(len(inputs))]

    def predict_instance(self, instance: Instance) -> JsonDict:
        return self.predict_batch_instance([instance])[0]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        """For `--use-dataset-reader`, which has no input records: `_to_record` gets an empty one."""
        return [self._finish({}, instance, output) for instance, output in zip(instances, self._run_model(instances))]

    def _finish(self, record: JsonDict, instance: Instance, output: dict[str, Any]) -> JsonDict:
        try:
            return self._to_record(record, instance, output)
        except MwpError as error:
            return self._error_record(record, str(error))
