import gc
import json
from pathlib import Path

import pytest

import mwp_allennlp  # noqa: F401 (turns off ONNX Runtime's telemetry before any test can import that)

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True, scope="session")
def in_the_repository():
    """Configs name their data from the repository's root."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        yield


@pytest.fixture(scope="session")
def train(in_the_repository):
    def run(config, folder, overrides=None, **options):
        from allennlp.commands.train import train_model_from_file

        import mwp_allennlp.plugin  # noqa: F401

        model = train_model_from_file(config, folder, json.dumps(overrides or {}), **options)
        gc.collect()  # or an endless reader's progress bar would close later, and print into another test's output
        return model

    return run


@pytest.fixture(scope="session")
def solver_archive(train, tmp_path_factory):
    """A solver that has learnt the fixture's training problems by heart."""
    folder = tmp_path_factory.mktemp("solver")
    overrides = {
        "validation_data_path": "fixtures/solver/train.jsonl",
        "data_loader.batch_size": 12,
        "model.dropout": 0,
        "model.decoder.dropout": 0,
        "model.decoder.hidden_dim": 48,
        "model.attention_regularization": 0,
        "trainer.num_epochs": 91,
        "trainer.optimizer.lr": 0.02,
        "trainer.checkpointer": None,
        "trainer.callbacks": [{"type": "mwp_periodic_validation", "validation_start": 90}],
    }
    train("fixtures/solver/experiment.jsonnet", folder, overrides)
    return folder / "model.tar.gz"
