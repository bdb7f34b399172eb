import json

import pytest
import torch
from allennlp.training import GradientDescentTrainer

from mwp_allennlp.callbacks.checkpointer import WholeCheckpointer
from mwp_allennlp.metrics.answer_accuracy import AnswerAccuracy

CONFIG = "fixtures/solver/experiment.jsonnet"
EVERY_THIRD_OF_SIX = {
    "trainer.num_epochs": 6,
    "trainer.callbacks": [{"type": "mwp_periodic_validation", "validation_interval": 3}],
    "trainer.checkpointer.keep_most_recent_by_count": None,
    "dataset_reader.max_instances": 4,
}


class Killed(Exception):
    pass


def script_validation(monkeypatch, accuracies):
    """Makes each epoch score as given, and be killed if that is None. Gives the list of the epochs validated."""
    validated = []

    def validate(trainer, epoch):
        if accuracies[epoch] is None:
            raise Killed
        validated.append(epoch)
        return 0.0, None, 1

    def accuracy(metric, reset=False):
        return {"accuracy": accuracies[validated[-1]]} if validated else {}

    monkeypatch.setattr(GradientDescentTrainer, "_validation_loss", validate)
    monkeypatch.setattr(AnswerAccuracy, "get_metric", accuracy)
    return validated


def epochs_with_the_best_weights(folder):
    best = torch.load(folder / "best.th")
    states = [torch.load(folder / f"model_state_e{epoch + 1}_b0.th") for epoch in range(6)]
    return [epoch for epoch, state in enumerate(states) if all(torch.equal(state[key], best[key]) for key in best)]


@pytest.mark.parametrize("best", [0, 3, 5])
def test_the_weights_kept_are_those_that_validated_best(train, tmp_path, monkeypatch, best):
    validated = script_validation(monkeypatch, {0: 0.1, 3: 0.1, 5: 0.1, best: 0.9})
    train(CONFIG, tmp_path, EVERY_THIRD_OF_SIX)
    assert validated == [0, 3, 5]
    assert json.loads((tmp_path / "metrics.json").read_text())["best_epoch"] == best
    assert epochs_with_the_best_weights(tmp_path) == [best]


def test_a_recovered_run_keeps_the_schedule(train, tmp_path, monkeypatch):
    script_validation(monkeypatch, {0: 0.1, 3: None})
    with pytest.raises(Killed):
        train(CONFIG, tmp_path, EVERY_THIRD_OF_SIX)
    validated = script_validation(monkeypatch, {3: 0.9, 5: 0.1})
    train(CONFIG, tmp_path, EVERY_THIRD_OF_SIX, recover=True)
    assert validated == [3, 5]
    assert epochs_with_the_best_weights(tmp_path) == [3]


@pytest.mark.parametrize(
    ("killed_after", "best", "removed"), [(0, 0, False), (3, 3, False), (3, 3, True), (4, 3, False)]
)
def test_a_kill_between_the_checkpoint_and_the_best_weights_loses_neither(
    train, tmp_path, monkeypatch, killed_after, best, removed
):
    save = WholeCheckpointer.save_checkpoint

    def save_and_die(checkpointer, trainer):
        save(checkpointer, trainer)
        if trainer._epochs_completed == killed_after + 1:
            raise Killed

    script_validation(monkeypatch, {0: 0.1, 3: 0.1, 5: 0.1, best: 0.9})
    monkeypatch.setattr(WholeCheckpointer, "save_checkpoint", save_and_die)
    with pytest.raises(Killed):
        train(CONFIG, tmp_path, EVERY_THIRD_OF_SIX)
    if removed:  # the trainer removes the old file before it links the new one
        (tmp_path / "best.th").unlink()
    model = train(CONFIG, tmp_path, EVERY_THIRD_OF_SIX, recover=True)
    assert epochs_with_the_best_weights(tmp_path) == [best]
    assert all(torch.equal(model.state_dict()[key], value) for key, value in torch.load(tmp_path / "best.th").items())
