"""A problem's candidate forms as an AllenNLP field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import torch
from allennlp.data import Field, Vocabulary

from mwp_allennlp.language.atoms import UNKNOWNS
from mwp_allennlp.language.form import Form, Given
from mwp_allennlp.language.grammar import END_ACTION
from mwp_allennlp.modules.form_losses import PADDING

# A namespace that ends in "labels" has no padding or unknown entry. The model fills it from its language.
ACTION_NAMESPACE = "form_action_labels"


@dataclass(frozen=True)
class Target:
    """An action is a signature's name, or the index of the quantity to copy. `spans` name the letters, in words."""

    actions: tuple[str | int, ...]
    spans: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @classmethod
    def of(cls, form: Form, spans: Mapping[str, tuple[int, int]] | None = None, ended: bool = True) -> "Target":
        """A target that is not `ended` teaches the form's statements, and leaves open whether a `find` follows."""
        actions = [node.index if isinstance(node, Given) else node.signature.action for node in form.nodes()]
        return cls((*actions, END_ACTION) if ended else tuple(actions), spans or {})


class FormField(Field):
    """Gives `actions`, (candidates, steps), and `spans`, (candidates, letters, 2), both padded with PADDING."""

    __slots__ = ["ids", "targets"]

    def __init__(self, targets: Sequence[Target]) -> None:
        self.targets = list(targets)
        self.ids: list[list[int]] = []

    def index(self, vocab: Vocabulary) -> None:
        ids = vocab.get_token_to_index_vocabulary(ACTION_NAMESPACE)
        self.ids = [
            [len(ids) + action if isinstance(action, int) else ids[action] for action in target.actions]
            for target in self.targets
        ]

    def get_padding_lengths(self) -> dict[str, int]:
        return {"candidates": max(len(self.targets), 1), "steps": max(len(self), 1)}

    def as_tensor(self, padding_lengths: dict[str, int]) -> dict[str, torch.Tensor]:
        actions = torch.full((padding_lengths["candidates"], padding_lengths["steps"]), PADDING)
        spans = torch.full((padding_lengths["candidates"], len(UNKNOWNS), 2), PADDING)
        for row, (ids, target) in enumerate(zip(self.ids, self.targets)):
            actions[row, : len(ids)] = torch.tensor(ids)
            for column, letter in enumerate(UNKNOWNS):
                if letter.name in target.spans:
                    spans[row, column] = torch.tensor(target.spans[letter.name])
        return {"actions": actions, "spans": spans}

    def batch_tensors(self, tensor_list: list[dict[str, torch.Tensor]]) -> dict[str, torch.Tensor]:
        return {key: torch.stack([tensors[key] for tensors in tensor_list]) for key in ("actions", "spans")}

    def empty_field(self) -> "FormField":
        return FormField([])

    def human_readable_repr(self) -> list[list[str | int]]:
        return [list(target.actions) for target in self.targets]

    def __len__(self) -> int:
        return max((len(target.actions) for target in self.targets), default=0)
