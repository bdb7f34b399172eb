"""Iterative labeling (Algorithm 1 of the solver paper)."""

import hashlib
import json
import logging
from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import is_distributed, lazy_groups_of
from allennlp.data import Instance
from allennlp.training import GradientDescentTrainer, TrainerCallback
from allennlp.training.callbacks.should_validate import ShouldValidateCallback

from mwp_allennlp.dataset_readers.form_field import FormField, Target
from mwp_allennlp.dataset_readers.problem_reader import Example
from mwp_allennlp.language.form import Form
from mwp_allennlp.language.names import language_named
from mwp_allennlp.language.notation import format_form, parse_form
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.output_file import whole_file
from mwp_allennlp.solving.choice import forms_in
from mwp_allennlp.terminal import warn

logger = logging.getLogger(__name__)

HISTORY_FILE = "label_history.json"


def label_key(example: Example) -> str:
    """Ids may be missing or repeat, and the history must not hold the text itself."""
    problem = example.problem
    digest = hashlib.sha256(f"{problem.text}\n{problem.answer}".encode(errors="replace")).hexdigest()
    return f"{problem.id or ''}#{digest[:12]}"


@TrainerCallback.register("mwp_iterative_labeling")
class IterativeLabeling(TrainerCallback):
    """
    The first `pretraining_epochs` (the paper's N_pre) train on all derived candidates. From then on, before every
    `interval`-th epoch, a problem's label becomes the likeliest form in its beam that gives its answer, if one does.

    `label_history.json` maps each problem's key to its changes, `{"epoch": ..., "forms": [...]}`, where `epoch`
    counts the epochs trained before the change. The first entry holds the derived candidates.
    """

    def __init__(
        self, serialization_dir: str, pretraining_epochs: int, interval: int = 1, batch_size: int = 32
    ) -> None:
        super().__init__(serialization_dir)
        if pretraining_epochs < 0 or interval < 1:
            raise ConfigurationError("iterative labeling needs pretraining_epochs from 0 and an interval from 1")
        self._pretraining_epochs = pretraining_epochs
        self._interval = interval
        self._batch_size = batch_size
        self._history: dict[str, list[dict[str, Any]]] = {}
        self._instances: list[Instance] = []

    def on_start(self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        if getattr(trainer.data_loader, "max_instances_in_memory", None) is not None:
            raise ConfigurationError(
                "with max_instances_in_memory, each epoch reads the data again and loses new labels"
            )
        self._check_that_it_relabels(trainer, is_primary)
        instances = trainer.data_loader.iter_instances()
        self._instances = sorted(
            (i for i in instances if _example(i).gold), key=lambda instance: len(instance["tokens"])
        )
        if self._history:  # recovered
            self._apply(trainer.model)
            return
        self._record({label_key(_example(i)): self._derived(i, trainer.model) for i in self._instances}, 0, is_primary)
        if self._pretraining_epochs == 0:
            self._relabel(trainer.model, 0, is_primary)

    def on_epoch(
        self,
        trainer: GradientDescentTrainer,
        metrics: dict[str, Any],
        epoch: int,
        is_primary: bool = True,
        **kwargs: Any,
    ) -> None:
        since = epoch + 1 - self._pretraining_epochs
        if since < 0 or since % self._interval or epoch + 1 == trainer._num_epochs:
            return
        self._relabel(trainer.model, epoch + 1, is_primary)

    def state_dict(self) -> dict[str, Any]:
        return {"history": self._history}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._history = state_dict["history"]

    def _check_that_it_relabels(self, trainer: GradientDescentTrainer, is_primary: bool) -> None:
        if trainer._num_epochs <= self._pretraining_epochs:
            message = (
                f"this run will never relabel: num_epochs is {trainer._num_epochs}, and relabeling starts after "
                f"{self._pretraining_epochs}. Lower pretraining_epochs, or set the config's `epochs`, which moves both"
            )
            logger.warning(message)
            if is_primary:
                warn(message)  # the log's own line scrolls by among hundreds
            return
        patience = trainer._metric_tracker._patience
        schedules = [callback for callback in trainer._callbacks if isinstance(callback, ShouldValidateCallback)]
        validations = sum(
            all(s._should_validate(epoch) for s in schedules) for epoch in range(self._pretraining_epochs)
        )
        # The first validation is the best so far, and then `patience` more may end the run.
        if patience is not None and patience < validations:
            raise ConfigurationError(
                f"patience counts validations, and there are {validations} before relabeling starts. "
                f"It must be at least {validations}, or training may end first"
            )

    @staticmethod
    def _derived(instance: Instance, model: SolverModel) -> list[str]:
        quantities = _example(instance).tokenized.quantities
        instance.index_fields(model.vocab)
        forms = (model.solver.grammar.decode(ids, quantities) for ids in instance["forms"].ids)
        return [format_form(form, quantities) for form in forms]

    def _relabel(self, model: SolverModel, epoch: int, is_primary: bool) -> None:
        was_training = model.training
        model.eval()
        found = {}
        for instances in lazy_groups_of(self._instances, self._batch_size):
            for example, form in zip(map(_example, instances), _consistent_forms(model, instances)):
                if form is not None:
                    found[label_key(example)] = [format_form(form, example.tokenized.quantities)]
        model.train(was_training)
        changed = {key: forms for key, forms in found.items() if forms != self._history[key][-1]["forms"]}
        logger.info("%d of %d beams give the answer; %d labels change", len(found), len(self._instances), len(changed))
        self._record(changed, epoch, is_primary)
        self._apply(model, only=set(changed))

    def _record(self, changes: dict[str, list[str]], epoch: int, is_primary: bool) -> None:
        """Every process keeps the whole history, since only the primary's state is saved."""
        shards = [changes]
        if is_distributed():
            shards = [{}] * torch.distributed.get_world_size()
            torch.distributed.all_gather_object(shards, changes)
        for key, forms in {key: forms for shard in shards for key, forms in shard.items()}.items():
            self._history.setdefault(key, []).append({"epoch": epoch, "forms": forms})
        if is_primary:
            with whole_file(Path(self.serialization_dir) / HISTORY_FILE, overwrite=True) as file:
                file.write(json.dumps(self._history).encode())

    def _apply(self, model: SolverModel, only: set[str] | None = None) -> None:
        for instance in self._instances:
            example = _example(instance)
            key = label_key(example)
            if len(self._history[key]) > 1 and (only is None or key in only):
                label = self._history[key][-1]["forms"][0]
                target = Target.of(parse_form(label, language_named(model.language), example.tokenized.quantities))
                # A derived candidate keeps the names of its unknowns.
                same = [known for known in instance["forms"].targets if known.actions == target.actions]
                instance.add_field("forms", FormField(same[:1] or [target]), model.vocab)


def _example(instance: Instance) -> Example:
    return instance["example"].metadata


@torch.no_grad()
def _consistent_forms(model: SolverModel, instances: list[Instance]) -> list[Form | None]:
    texts = [_example(instance).tokenized for instance in instances]
    beams = model.solver.search(model.encode_instances(instances), texts)
    found = []
    for example, beam in zip(map(_example, instances), beams):
        forms = (form for _, form in forms_in(beam, example.tokenized, model.solver.grammar))
        found.append(next(filter(example.gold.accepts_form, forms), None) if example.gold else None)
    return found
