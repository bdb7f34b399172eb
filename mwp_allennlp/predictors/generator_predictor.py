"""`allennlp predict` for a generator archive: equations and topic words in, a problem out."""

from typing import Any

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from mwp_allennlp.corpus.records import id_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.faithfulness import holds_numbers
from mwp_allennlp.generating.magnet.request import request_from_json
from mwp_allennlp.predictors.line_predictor import LinePredictor


@Predictor.register("mwp_generator")
class GeneratorPredictor(LinePredictor):
    """A line with `"explain": true` also gets the gate and both attentions for each word."""

    def _json_to_instance(self, record: JsonDict) -> Instance:
        id_of(record)
        if not isinstance(record.get("explain"), bool | None):
            raise MwpError('"explain" must be true or false')
        return self._dataset_reader.text_to_instance(request_from_json(record))

    def _to_record(self, record: JsonDict, instance: Instance, output: dict[str, Any]) -> JsonDict:
        request = instance["requests"].metadata
        equations = record.get("equations")
        result = {
            "id": record.get("id"),
            "status": "written",
            "text": output["text"],
            "equations": [equations] if isinstance(equations, str) else equations,
            "topics": list(request.topics),
            "template": list(request.template.tokens),
            "numbers": list(request.template.numbers),
            "checks": {
                "finished": output["finished"],
                "exact_numbers": holds_numbers(output["text"], request.template),
            },
            "reason": None,
        }
        if record.get("explain"):
            result["steps"] = self._model.explain(request, output["words"])
        return result

    def _error_record(self, record: JsonDict, reason: str) -> JsonDict:
        return {"id": record.get("id"), "status": "error", "text": None, "reason": reason}
