"""The share of problems answered rightly."""

from allennlp.training.metrics import Metric

from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.solving.choice import Choice


@Metric.register("mwp_answer_accuracy")
class AnswerAccuracy(Metric):
    """
    A problem with no answer from the model, or no readable gold answer, counts as wrong.
    Nothing is summed across processes: an `evaluation` reader gives each of them every problem.
    """

    def __init__(self) -> None:
        self.reset()

    def __call__(self, choice: Choice, gold: GoldAnswer | None) -> None:
        self._total += 1
        self._right += choice.is_right(gold)

    def get_metric(self, reset: bool = False) -> dict[str, float]:
        """Empty before any problem is seen, as in training, which does not decode."""
        metric = {"accuracy": self._right / self._total} if self._total else {}
        if reset:
            self.reset()
        return metric

    def reset(self) -> None:
        self._right = self._total = 0
