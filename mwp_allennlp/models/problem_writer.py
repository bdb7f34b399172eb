"""What MAGNET and the KNN baseline share: finishing their texts, and scoring them in the same way."""

from collections.abc import Sequence
from typing import Any

from allennlp.data import Vocabulary
from allennlp.models import Model

from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.surface import write_text
from mwp_allennlp.generating.magnet.training_summary import TrainingSummary
from mwp_allennlp.metrics.text_faithfulness import TextFaithfulness
from mwp_allennlp.metrics.text_overlap import TextOverlap


class ProblemWriter(Model):
    default_predictor = "mwp_generator"

    def __init__(self, vocab: Vocabulary, **kwargs: Any) -> None:
        super().__init__(vocab, **kwargs)
        # Outside training, whether `forward` writes texts as well as giving the loss.
        self.writes_texts = True
        self._is_in_trainer = False
        self._summary = TrainingSummary.load(self.serialization_dir)
        self._overlap = TextOverlap()
        self._faithfulness = TextFaithfulness()

    def train(self, mode: bool = True) -> "ProblemWriter":
        self._is_in_trainer |= mode
        return super().train(mode)

    def explain(self, request: StoryRequest, words: Sequence[str]) -> list[dict[str, Any]] | None:
        """The gate and both attentions at each word, or None from a model that has none."""
        return None

    def _finish(
        self, words: Sequence[str], numbers: Sequence[str], request: StoryRequest, reference: Sequence[str] | None
    ) -> str:
        """The text to read. It is scored if there is a reference."""
        # With a vocabulary from files, the model is built before the reader has written the summary.
        self._summary = self._summary or TrainingSummary.load(self.serialization_dir)
        capitals = {**(self._summary.capitals if self._summary else {}), **dict(request.capitals)}
        text = write_text(words, numbers, capitals)
        if reference is not None:
            # As in the paper, overlap is between lower-case tokens with their slots.
            self._overlap(" ".join(words), " ".join(reference))
            self._faithfulness(text, words, request, self._summary)
        return text

    def get_metrics(self, reset: bool = False) -> dict[str, Any]:
        # AllenNLP asks after every batch for its progress bar, and resets only at the end.
        if not reset:
            return {}
        metrics = {**self._overlap.get_metric(reset), **self._faithfulness.get_metric(reset)}
        if self._is_in_trainer:
            # The trainer's loggers take every metric for a number, so signatures are for `allennlp evaluate`.
            return {name: value for name, value in metrics.items() if not isinstance(value, str)}
        return metrics
