"""Makes `allennlp evaluate --predictions-output-file` write a record for each row, not a line for each batch."""

import json
from typing import Any, Optional

from allennlp.evaluation import Evaluator, Serializer, SimpleEvaluator
from allennlp.evaluation.serializers import SimpleSerializer

from mwp_allennlp.dataset_readers.problem_reader import Example
from mwp_allennlp.generating.magnet.request import StoryRequest


class RowSerializer(SimpleSerializer):
    """The batches of other plugins' models are written as AllenNLP writes them."""

    def __call__(self, batch: dict[str, Any], output_dict: dict[str, Any], *args: Any, **kwargs: Any) -> str:
        if _holds(batch, "example", Example):
            records = list(map(_solved, batch["example"], output_dict["solution"], output_dict["right"]))
        elif _holds(batch, "requests", StoryRequest):
            records = list(map(_written, batch["requests"], batch["references"], output_dict["text"]))
        else:
            return super().__call__(batch, output_dict, *args, **kwargs)
        return "\n".join(map(json.dumps, records))


def _holds(batch: dict[str, Any], field: str, kind: type) -> bool:
    return isinstance(batch.get(field), list) and isinstance(batch[field][0], kind)


def _solved(example: Example, solution: dict[str, Any], right: bool) -> dict[str, Any]:
    return {**solution, "text": example.problem.text, "answer": example.problem.answer, "right": right}


def _written(request: StoryRequest, reference: tuple[str, ...], text: str) -> dict[str, Any]:
    return {
        "text": text,
        "reference": " ".join(reference),
        "topics": list(request.topics),
        "template": list(request.template.tokens),
        "numbers": list(request.template.numbers),
    }


@Evaluator.register("mwp_rows")
class RowEvaluator(SimpleEvaluator):
    def __init__(self, batch_serializer: Optional[Serializer] = None, **kwargs: Any) -> None:
        super().__init__(batch_serializer or RowSerializer(), **kwargs)


# As the default it serves every archive, whatever config it was trained with.
Evaluator.default_implementation = "mwp_rows"
