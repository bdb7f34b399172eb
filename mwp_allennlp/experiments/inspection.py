"""Internal: what a solver's archive makes of problems."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from allennlp.data import Instance

from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.plugins import load_plugins
from mwp_allennlp.export.archive_file import open_archive
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.modules.form_decoder import Memory
from mwp_allennlp.modules.form_losses import previous_actions
from mwp_allennlp.predictors.solver_predictor import SolverPredictor
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.pipeline import Attempts
from mwp_allennlp.solving.solver import Solver


def open_solver(path: Path, packages: Sequence[str]) -> tuple[Solver, Attempts, bool]:
    """An archive's solver, its attempts at texts, and whether it reads units."""
    load_plugins(packages)
    archive = open_archive(path)
    if not isinstance(archive.model, SolverModel):
        raise MwpError(f"{path} is not a solver's archive")
    reader = archive.validation_dataset_reader
    return archive.model.solver, SolverPredictor(archive.model, reader).attempts, reader.language.reads_units


@torch.no_grad()
def attempts(model: SolverModel, instances: Sequence[Instance]) -> list[Attempt]:
    texts = [instance["example"].metadata.tokenized for instance in instances]
    return model.solver.attempt(model.encode_instances(instances), texts)


@torch.no_grad()
def attention(model: SolverModel, instance: Instance, actions: Sequence[int]) -> np.ndarray:
    """(actions, words): where the decoder looked as it chose each action."""
    encoded = model.encode_instances([instance])
    previous = previous_actions(torch.tensor([actions], device=encoded.state[0].device))
    return model.decoder.follow(Memory(*encoded.memory), *encoded.state, previous).attention[0].cpu().numpy()
