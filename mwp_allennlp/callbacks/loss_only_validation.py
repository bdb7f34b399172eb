"""Keeps the generator from writing texts after every epoch."""

from typing import Any

from allennlp.training import GradientDescentTrainer
from allennlp.training.callbacks import TrainerCallback


@TrainerCallback.register("mwp_loss_only_validation")
class LossOnlyValidation(TrainerCallback):
    """
    Searching the validation part costs about as much as an epoch. A model cannot tell validation from
    `allennlp evaluate`, so this turns its search off for as long as the trainer runs.
    """

    def on_start(self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        trainer.model.writes_texts = False

    def on_end(self, trainer: GradientDescentTrainer, *args: Any, **kwargs: Any) -> None:
        trainer.model.writes_texts = True
