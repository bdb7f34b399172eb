"""Validates only some epochs, and keeps the weights of the best of them."""

from typing import Any

from allennlp.training import GradientDescentTrainer
from allennlp.training.callbacks import TrainerCallback
from allennlp.training.callbacks.should_validate import ShouldValidateCallback


@TrainerCallback.register("mwp_periodic_validation")
class PeriodicValidation(ShouldValidateCallback):
    """
    Takes the keys of AllenNLP's `should_validate_callback`, and also validates the last epoch.

    The trainer saves `best.th` only if its flag says that the epoch was validated. AllenNLP's callback sets that flag
    for the next epoch before the save, so the wrong epoch's weights are kept. This one sets it during the epoch.
    """

    def on_batch(
        self,
        trainer: GradientDescentTrainer,
        batch_inputs: Any,
        batch_outputs: Any,
        batch_metrics: Any,
        epoch: int,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        trainer._should_validate_this_epoch = self._should_validate(epoch) or epoch + 1 == trainer._num_epochs

    def on_epoch(self, *args: Any, **kwargs: Any) -> None:
        """Leaves the flag alone."""
