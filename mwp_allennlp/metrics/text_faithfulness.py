"""How well written problems keep to their requests, which overlap with a reference does not show."""

from collections import Counter
from collections.abc import Sequence

from allennlp.training.metrics import Metric

from mwp_allennlp.generating.magnet.faithfulness import holds_numbers, topics_used
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.training_summary import TrainingSummary


@Metric.register("mwp_text_faithfulness")
class TextFaithfulness(Metric):
    """
    Shares from 0 to 1: `exact_numbers` of the texts that hold every number of the equations and no other,
    `topics_used` of all the topic words requested, and `recited` of the texts that are training problems.
    """

    def __init__(self) -> None:
        self._hits: Counter[str] = Counter()
        self._totals: Counter[str] = Counter()

    def __call__(self, text: str, words: Sequence[str], request: StoryRequest, summary: TrainingSummary | None) -> None:
        self._count("exact_numbers", holds_numbers(text, request.template))
        self._count("topics_used", topics_used(words, request.topics), len(request.topics))
        if summary is not None:
            self._count("recited", summary.recites(text))

    def _count(self, name: str, hits: int, total: int = 1) -> None:
        self._hits[name] += hits
        self._totals[name] += total

    def get_metric(self, reset: bool = False) -> dict[str, float]:
        shares = {name: self._hits[name] / total for name, total in self._totals.items() if total}
        if reset:
            self.reset()
        return shares

    def reset(self) -> None:
        self._hits.clear()
        self._totals.clear()
