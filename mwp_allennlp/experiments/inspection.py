"""Internal: what a solver's archive makes of problems."""

from collections.abc import Sequence

import numpy as np
import torch
from allennlp.data import Instance

from mwp_allennlp.language.grammar import END
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.modules.form_decoder import Memory
from mwp_allennlp.solving.attempt import Attempt


@torch.no_grad()
def attempts(model: SolverModel, instances: Sequence[Instance]) -> list[Attempt]:
    texts = [instance["example"].metadata.tokenized for instance in instances]
    return model.solver.attempt(model.encode_instances(instances), texts)


@torch.no_grad()
def attention(model: SolverModel, instance: Instance, actions: Sequence[int]) -> np.ndarray:
    """(actions, words): where the decoder looked as it chose each action."""
    encoded = model.encode_instances([instance])
    previous = torch.tensor([[[END, *actions[:-1]]]], device=encoded.state[0].device)
    return model.decoder(Memory(*encoded.memory), *encoded.state, previous).attention[0, 0].cpu().numpy()
