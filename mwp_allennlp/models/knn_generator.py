"""The KNN baseline as a Model, so that the commands that train and score MAGNET serve for it too."""

import json
from collections.abc import Sequence
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import Model

from mwp_allennlp.generating.magnet.nearest_problem import ProblemIndex, StoredProblem
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.models.problem_writer import ProblemWriter


@Model.register("mwp_knn")
class KnnGenerator(ProblemWriter):
    """Training is one pass that stores the problems. They are its weights, so its archive holds the training data."""

    def __init__(self, vocab: Vocabulary, **kwargs: Any) -> None:
        super().__init__(vocab, **kwargs)
        # AllenNLP's trainer and predictor both need a parameter.
        self.unused = torch.nn.Parameter(torch.zeros(1))
        # As JSON, in a set: further epochs add nothing, and the order of the batches does not matter.
        self._stored: set[str] = set()
        self._index: ProblemIndex | None = None

    def forward(
        self, requests: list[StoryRequest], references: Optional[list[Sequence[str]]] = None, **tensors: Any
    ) -> dict[str, Any]:
        output: dict[str, Any] = {"loss": self.unused.sum() * 0} if references else {}
        if self.training and references:
            self._store(requests, references)
        elif self.writes_texts:
            found = [self._nearest(request) for request in requests]
            output["words"] = [list(problem.words) for problem in found]
            output["finished"] = [True] * len(found)
            output["text"] = [
                self._finish(problem.words, _numbers(request, problem), request, references[i] if references else None)
                for i, (request, problem) in enumerate(zip(requests, found))
            ]
        return output

    def _store(self, requests: list[StoryRequest], references: list[Sequence[str]]) -> None:
        if torch.distributed.is_available() and torch.distributed.is_initialized():
            raise ConfigurationError("mwp_knn cannot train in several processes: each would store only its share")
        for request, words in zip(requests, references):
            problem = StoredProblem(request.template.tokens, request.topics, words, request.template.numbers)
            self._stored.add(json.dumps(problem))
        self._index = None

    def _nearest(self, request: StoryRequest) -> StoredProblem:
        if self._index is None:
            self._index = ProblemIndex([StoredProblem(*json.loads(line)) for line in sorted(self._stored)])
        return self._index.nearest(request.template.tokens, request.topics)

    def get_extra_state(self) -> torch.Tensor:
        # AllenNLP takes every value of a state dict for a tensor.
        return torch.tensor(bytearray("\n".join(sorted(self._stored)).encode()), dtype=torch.uint8)

    def set_extra_state(self, state: torch.Tensor) -> None:
        self._stored = set(state.cpu().numpy().tobytes().decode().splitlines())
        self._index = None


def _numbers(request: StoryRequest, problem: StoredProblem) -> list[str]:
    """A problem with another template may have more slots than the request has numbers; those keep their own."""
    return [*request.template.numbers, *problem.numbers[len(request.template.numbers) :]]
