import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from allennlp.commands.evaluate import evaluate_from_archive
from allennlp.common.checks import ConfigurationError
from allennlp.training import TrainerCallback

from mwp_allennlp.callbacks.iterative_labeling import HISTORY_FILE

EXPERIMENT = "fixtures/solver/experiment.jsonnet"
LEARNING = {
    "data_loader.batch_size": 12,
    "model.dropout": 0,
    "model.decoder.dropout": 0,
    "model.decoder.hidden_dim": 32,
    "model.attention_regularization": 0,
    "trainer.optimizer.lr": 0.03,
    "trainer.num_epochs": 40,
}


class Killed(Exception):
    pass


@TrainerCallback.register("label_spy")
class LabelSpy(TrainerCallback):
    """Notes the labels that each epoch trains on, and stops the first run in the epoch `kill_at`."""

    seen: list = []  # noqa: RUF012

    def __init__(self, serialization_dir: str, kill_at: int):
        super().__init__(serialization_dir)
        self.kill_at = kill_at

    def on_batch(self, trainer, batch_inputs, batch_outputs, batch_metrics, epoch, batch_number, is_training, **kwargs):
        if is_training:
            instances = trainer.data_loader.iter_instances()
            self.seen.append((epoch, {i["example"].metadata.problem.id: i["forms"].targets for i in instances}))
            if epoch == self.kill_at and len(self.seen) == epoch + 1:
                raise Killed


def labeling(pretraining_epochs, interval=1):
    return {"type": "mwp_iterative_labeling", "pretraining_epochs": pretraining_epochs, "interval": interval}


def history(folder):
    return json.loads((folder / HISTORY_FILE).read_text())


def test_labels_narrow_after_pretraining_and_survive_a_kill(train, tmp_path):
    seldom = {"type": "mwp_periodic_validation", "validation_interval": 20}
    overrides = {**LEARNING, "trainer.callbacks": [labeling(35, 10), {"type": "label_spy", "kill_at": 37}, seldom]}
    with pytest.raises(Killed):
        train(EXPERIMENT, tmp_path, overrides)
    before = history(tmp_path)
    train(EXPERIMENT, tmp_path, overrides, recover=True)

    assert [epoch for epoch, _ in LabelSpy.seen] == [*range(38), 37, 38, 39]
    derived, last_derived, relabeled, *later = (LabelSpy.seen[index][1] for index in (0, 34, 35, 37, 38))
    assert derived == last_derived != relabeled
    assert later == [relabeled, relabeled]
    narrowed = [changes for changes in before.values() if len(changes[0]["forms"]) > 1 == len(changes[-1]["forms"])]
    assert narrowed and all([change["epoch"] for change in changes] == [0, 35] for changes in narrowed)
    assert history(tmp_path) == before


def test_with_no_pretraining_an_answer_alone_gets_a_label_at_once(train, tmp_path):
    (tmp_path / "rows.jsonl").write_text('{"text": "What is 17?", "answer": "17"}')
    overrides = {
        "train_data_path": str(tmp_path / "rows.jsonl"),
        "model.search.beam_size": 200,
        "model.search.max_steps": 4,
        "trainer.num_epochs": 1,
        "trainer.callbacks": [labeling(0)],
    }
    train(EXPERIMENT, tmp_path / "run", overrides)
    ((derived, relabeled),) = history(tmp_path / "run").values()
    assert derived == {"epoch": 0, "forms": []}
    assert relabeled["epoch"] == 0 and "17_0" in relabeled["forms"][0]


# Epochs 0 and 4 are validated before relabeling starts.
EVERY_FOURTH = {
    "trainer.num_epochs": 6,
    "trainer.callbacks": [{"type": "mwp_periodic_validation", "validation_interval": 4}, labeling(5)],
    "dataset_reader.max_instances": 2,
}


def test_patience_counts_validations(train, tmp_path, capsys):
    train(EXPERIMENT, tmp_path, {"trainer.patience": 2, **EVERY_FOURTH})
    assert (tmp_path / "metrics_epoch_5.json").exists() and "never relabel" not in capsys.readouterr().err


def test_too_few_epochs_to_relabel_are_pointed_out(train, tmp_path, capsys):
    train(EXPERIMENT, tmp_path, {**EVERY_FOURTH, "trainer.num_epochs": 1})
    assert "will never relabel: num_epochs is 1, and relabeling starts after 5" in capsys.readouterr().err


@pytest.mark.parametrize(
    "setting", [{"data_loader.max_instances_in_memory": 8}, {"trainer.patience": 1, **EVERY_FOURTH}]
)
def test_settings_that_would_lose_labels_are_refused(setting, train, tmp_path):
    with pytest.raises(ConfigurationError, match=next(iter(setting)).split(".")[1]):
        train(EXPERIMENT, tmp_path, setting)


def test_two_processes_relabel_both_shards_and_recover_from_a_kill(tmp_path):
    rows = Path("fixtures/solver/train.jsonl").read_text().splitlines()
    rows[11] = rows[10].replace("train-11", "train-12")  # an ambiguous problem for each process
    (tmp_path / "rows.jsonl").write_text("\n".join(rows))
    overrides = {
        **LEARNING,
        "train_data_path": str(tmp_path / "rows.jsonl"),
        "trainer.num_epochs": 50,
        "trainer.callbacks": [labeling(35, 100)],
        "distributed": {"cuda_devices": [-1, -1]},
        "validation_data_path": "fixtures/solver/train.jsonl",
    }
    run = tmp_path / "run"
    command = [sys.executable, "-m", "allennlp", "train", EXPERIMENT, "-s", run, "-o", json.dumps(overrides)]
    with open(tmp_path / "log", "w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
        while not (run / "metrics_epoch_37.json").exists():
            assert process.poll() is None, (tmp_path / "log").read_text()[-3000:]
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        before = history(run)
        assert not (run / "model.tar.gz").exists()
        subprocess.run([*command, "--recover"], stdout=log, stderr=log, check=True)

    assert history(run) == before and len(before) == 12
    relabeled_rows = {int(key.split("#")[0].split("-")[1]) for key, changes in before.items() if len(changes) > 1}
    assert {row % 2 for row in relabeled_rows} == {0, 1}  # rows are dealt to the processes in turn
    distributed = json.loads((run / "metrics.json").read_text())["best_validation_accuracy"]
    alone = evaluate_from_archive(run / "model.tar.gz", "fixtures/solver/train.jsonl")
    assert distributed == pytest.approx(alone["accuracy"]) and distributed > 0
