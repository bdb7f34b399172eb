"""A checkpointer that recovers from a kill in the middle of a save."""

import zipfile
from pathlib import Path
from typing import Any

from allennlp.training import Checkpointer


@Checkpointer.register("mwp_whole")
class WholeCheckpointer(Checkpointer):
    """AllenNLP's own takes the newest checkpoint even if it is half written. This one drops such a checkpoint."""

    def __init__(self, serialization_dir: str, **kwargs: Any) -> None:
        for model in Path(serialization_dir).glob("model_state_e*.th"):
            pair = (model, model.with_name(model.name.replace("model", "training", 1)))
            if not all(map(zipfile.is_zipfile, pair)):  # torch writes a zip file, whose directory comes last
                for path in pair:
                    path.unlink(missing_ok=True)
        super().__init__(serialization_dir, **kwargs)
