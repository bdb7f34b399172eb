"""Runs a solver's config on each fold of a data set, in parallel processes, and gathers the test predictions."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mwp_allennlp.corpus.datasets import read_entries
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.folded_data import FoldedData
from mwp_allennlp.output_file import whole_file

PREDICTIONS_FILE = "predictions.jsonl"
# Internal: in a fold's config, the folder of the model that it tests in place of training one.
TRAINED_KEY = "trained_in"

_SECONDS_BETWEEN_REPORTS = 20


@dataclass(frozen=True)
class CrossValidation:
    """
    `changes` is a Jsonnet object that is added to the config. Runs with one `cache` folder share derived forms.
    With `models_from`, the config trains nothing: it is tested with the weights that the other run chose.
    Each fold's process imports `packages`.
    """

    config: Path
    data: FoldedData
    folder: Path
    changes: str = "{}"
    cache: Path | None = None
    models_from: "CrossValidation | None" = None
    packages: Sequence[str] = ()

    def run(self, folds: Sequence[int], jobs: int, report: Callable[[str], None]) -> None:
        """Folds that have their predictions are not run again, and the others go on from their last epoch."""
        for fold in folds:
            read_entries(self.data.path("test", fold))  # a missing file is found before any training
        epochs = sum(self._write_config(fold) for fold in folds)
        if self.models_from:
            self.models_from.run(folds, jobs, report)
        waiting = [fold for fold in folds if not (self._fold_folder(fold) / PREDICTIONS_FILE).exists()]
        running: dict[int, subprocess.Popen] = {}
        start, reported, done_at_start = time.monotonic(), time.monotonic(), self._epochs_done(folds)
        try:
            while waiting or running:
                while waiting and len(running) < jobs:
                    fold = waiting.pop(0)
                    running[fold] = self._start(fold)
                time.sleep(0.2)
                for fold in [fold for fold, process in running.items() if process.poll() is not None]:
                    if running.pop(fold).returncode:
                        log = self.folder / f"fold{fold}.log"
                        cause = log.read_text(errors="replace").strip().rpartition("\n")[2]
                        raise MwpError(f"fold {fold} failed with: {cause}\nIts log is {log}")
                    report(f"fold {fold} is done")
                if epochs and time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                    reported, done = time.monotonic(), self._epochs_done(folds)
                    rate = (done - done_at_start) / (reported - start)
                    left = f", about {(epochs - done) / rate / 60:.0f} min left" if rate else ""
                    report(f"{done} of {epochs} epochs{left}")
        finally:
            for process in running.values():
                process.kill()
                process.wait()

    def predictions(self, folds: Sequence[int]) -> str:
        return "".join((self._fold_folder(fold) / PREDICTIONS_FILE).read_text() for fold in folds)

    def curves(self, folds: Sequence[int]) -> dict[int, dict[int, float]]:
        """For each fold, the validation accuracy after each number of epochs at which it was measured."""
        curves: dict[int, dict[int, float]] = {fold: {} for fold in folds}
        for fold in folds:
            paths = self._fold_folder(fold).glob("metrics_epoch_*.json")
            previous_loss = None
            for metrics in sorted((json.loads(path.read_text()) for path in paths), key=lambda m: m["epoch"]):
                # AllenNLP repeats the last figures for an epoch that it does not validate.
                if metrics.get("validation_loss") != previous_loss and "validation_accuracy" in metrics:
                    curves[fold][metrics["epoch"] + 1] = round(metrics["validation_accuracy"], 4)
                previous_loss = metrics.get("validation_loss")
        return curves

    def _fold_folder(self, fold: int) -> Path:
        return self.folder / f"fold{fold}"

    def _write_config(self, fold: int) -> int:
        """Gives the fold's number of epochs."""
        data = "" if self.data.parts else f"data:: {json.dumps(self.data.name)}"
        config = load_config(self.config, f"{self.changes} + {{ fold:: {fold}, {data} }}")
        config |= {f"{part}_data_path": self.data.path(part, fold) for part in ("train", "validation")}
        config["evaluate_on_test"] = False
        config.pop("test_data_path", None)
        for reader in ("dataset_reader", "validation_dataset_reader"):
            config.get(reader, {}).pop("format", None)  # the parts are named, or in our own format
        if self.models_from:
            config[TRAINED_KEY] = str(self.models_from._fold_folder(fold))
        path = self.folder / f"fold{fold}.json"
        if path.exists() and json.loads(path.read_text()) != config:
            raise MwpError(
                f"{self.folder} holds a run of other settings or rows; delete it, or name another with --runs"
            )
        self.folder.mkdir(parents=True, exist_ok=True)
        with whole_file(path, overwrite=True) as file:
            file.write(json.dumps(config, indent=1).encode())
        return 0 if self.models_from else int(config["trainer"]["num_epochs"])

    def _start(self, fold: int) -> subprocess.Popen:
        arguments = (self.folder / f"fold{fold}.json", self._fold_folder(fold), fold, self.data.path("test", fold))
        cache = {} if self.cache is None else {"MWP_CACHE": str(self.cache)}
        with open(self.folder / f"fold{fold}.log", "ab") as log:
            return subprocess.Popen(
                [sys.executable, "-m", "mwp_allennlp.experiments.fold", *map(str, arguments), *self.packages],
                stdout=log,
                stderr=log,
                # With one thread a fold, the figures do not depend on the number of jobs.
                env={**cache, **os.environ, "OMP_NUM_THREADS": "1"},
            )

    def _epochs_done(self, folds: Sequence[int]) -> int:
        return sum(len(list(self._fold_folder(fold).glob("metrics_epoch_*.json"))) for fold in folds)


def load_config(path: Path, changes: str = "{}") -> dict:
    """The config with `changes` added."""
    import _jsonnet

    if not path.is_file():
        raise MwpError(f"there is no config {path}")
    source = f"(import {json.dumps(str(path.absolute()))}) + {changes}"
    try:
        return json.loads(_jsonnet.evaluate_snippet("changes", source, ext_vars=dict(os.environ)))
    except RuntimeError as error:
        raise MwpError(f"cannot read {path}: {str(error).splitlines()[0]}") from error
