"""A checkpointer that recovers from a kill in the middle of a save."""

import json
import zipfile
from pathlib import Path
from typing import Any

import torch
from allennlp.training import Checkpointer
from allennlp.training.trainer import TrainerCheckpoint

from mwp_allennlp.output_file import whole_file


@Checkpointer.register("mwp_whole")
class WholeCheckpointer(Checkpointer):
    """
    AllenNLP's own takes the newest checkpoint even if it is half written. This one drops such a checkpoint.
    The trainer writes `best.th` after the checkpoint, so a kill can leave it old or missing. This one writes it again.
    """

    def __init__(self, serialization_dir: str, **kwargs: Any) -> None:
        for model in Path(serialization_dir).glob("model_state_e*.th"):
            pair = (model, model.with_name(model.name.replace("model", "training", 1)))
            if not all(map(zipfile.is_zipfile, pair)):  # torch writes a zip file, whose directory comes last
                for path in pair:
                    path.unlink(missing_ok=True)
        super().__init__(serialization_dir, **kwargs)

    def load_checkpoint(self) -> TrainerCheckpoint | None:
        checkpoint = super().load_checkpoint()
        if checkpoint is not None and not self.state_is_sharded and self._ends_the_best_epoch(checkpoint):
            best = Path(self._serialization_dir) / "best.th"
            checkpoint.trainer_state["best_model_filename"] = str(best)
            averages = checkpoint.trainer_state.get("moving_average", {}).get("shadows", {})
            if self._is_primary:
                with whole_file(best, overwrite=True) as file:
                    torch.save(
                        {name: averages.get(name, value) for name, value in checkpoint.model_state.items()}, file
                    )
        return checkpoint

    def _ends_the_best_epoch(self, checkpoint: TrainerCheckpoint) -> bool:
        """The checkpoint does not say whether its epoch was validated. The metrics, written before it, do."""
        epoch = checkpoint.trainer_state["epochs_completed"] - 1
        metrics = Path(self._serialization_dir) / f"metrics_epoch_{epoch}.json"
        if checkpoint.trainer_state["batches_in_epoch_completed"] or not metrics.exists():
            return False
        return bool(json.loads(metrics.read_bytes())["best_epoch"] == epoch)
