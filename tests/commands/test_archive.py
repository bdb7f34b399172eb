import json
from pathlib import Path

import pytest
from allennlp.models import load_archive
from allennlp.predictors import Predictor

from mwp_allennlp import solve_all
from mwp_allennlp.commands.main import main
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.language.grammar import action_names
from mwp_allennlp.language.school import SCHOOL

TEXTS = [problem.text for problem in read_problems("fixtures/solver/train.jsonl")]


def archive_of(name, folder):
    assert main(["archive", f"fixtures/released/{name}.mwp", "--output", str(folder / "model.tar.gz")]) == 0
    return folder / "model.tar.gz"


@pytest.mark.parametrize("name", ["gru", "transformer"])
def test_an_archive_reads_as_its_bundle_does(name, tmp_path):
    predictor = Predictor.from_archive(load_archive(archive_of(name, tmp_path)))
    records = predictor.predict_batch_json([{"text": text} for text in TEXTS])
    expected = list(solve_all(TEXTS, 0, f"fixtures/released/{name}.mwp"))
    assert [(r["form"], r["solutions"]) for r in records] == [(s.form, s.solutions) for s in expected]
    assert len({solution.form for solution in expected}) > 3


def test_training_goes_on_from_a_bundle_in_a_larger_language_with_cues(train, tmp_path):
    start = archive_of("transformer", tmp_path)
    before = load_archive(start)
    config = before.config.as_dict(quiet=True)
    for reader in ("dataset_reader", "validation_dataset_reader"):
        config[reader]["language"] = "school"
        config[reader]["token_indexers"]["tokens"]["cues"] = True
    config["model"]["embedder"]["token_embedders"]["tokens"]["cues"] = True
    config["model"] |= {
        "language": "school",
        "initializer": {"regexes": [[".", {"type": "mwp_grown", "archive_file": str(start)}]]},
    }
    added = {"form_action_labels": action_names(SCHOOL)}
    config |= {
        "vocabulary": {"type": "extend", "directory": str(start), "tokens_to_add": added},
        "train_data_path": "fixtures/solver/train.jsonl",
        "trainer": {"num_epochs": 1, "optimizer": {"type": "sgd", "lr": 1e-7}, "run_confidence_checks": False},
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    model = train(tmp_path / "config.json", tmp_path / "run")
    old, new = before.model.decoder.output.weight, model.decoder.output.weight
    assert len(new) > len(old) and (new[: len(old)] - old).abs().max() < 1e-4

    assert main(["export", str(tmp_path / "run"), "--plain", "--output", str(tmp_path / "new.mwp")]) == 0
    assert main(["archive", str(tmp_path / "new.mwp"), "--output", str(tmp_path / "again.tar.gz")]) == 0
    again = load_archive(tmp_path / "again.tar.gz").model.state_dict()
    assert all((again[name] - weights).abs().max() < 1e-6 for name, weights in model.state_dict().items())


@pytest.mark.parametrize(
    ("bundle", "output", "cause"),
    [("fixtures/released/generator.mwp", "a.tar.gz", "a solver is needed"), ("LICENSE", "a.tar.gz", "not a model")],
)
def test_what_is_no_solver_is_refused(bundle, output, cause, tmp_path, capsys):
    assert main(["archive", bundle, "--output", str(tmp_path / output)]) == 1
    assert cause in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_the_bundled_solver_is_fine_tuned_as_the_docs_show(train, tmp_path, capsys):
    start, config = tmp_path / "bundled.tar.gz", tmp_path / "mine.jsonnet"
    assert main(["archive", "--output", str(start)]) == 0
    rows = Path("training_data/written/train_01.jsonl").read_text().splitlines(keepends=True)
    (tmp_path / "train.jsonl").write_text("".join(rows[:50]))
    (tmp_path / "validation.jsonl").write_text("".join(rows[50:60]))
    config.write_text(f"(import '{Path.cwd()}/training_configs/solver/fine_tune.jsonnet') {{ start: '{start}' }}")
    files = {f"{part}_data_path": str(tmp_path / f"{part}.jsonl") for part in ("train", "validation")}
    train(config, tmp_path / "run", {**files, "trainer.num_epochs": 1, "trainer.checkpointer": None})
    (held_out := tmp_path / "test.jsonl").write_text("".join(rows[60:70]))
    assert main(["report", "bundled", str(tmp_path / "run"), "--data", str(held_out), "--json"]) == 0
    scores = json.loads(capsys.readouterr().out.splitlines()[-1])["top"]["1"]
    assert scores["problems"] == 10 and min(scores["a"]["right"], scores["b"]["right"]) >= 7
    assert main(["export", str(tmp_path / "run"), "--plain", "--output", str(tmp_path / "mine.mwp")]) == 0
    (solution,) = solve_all("Find three consecutive integers with a sum of 267.", model=tmp_path / "mine.mwp")
    assert solution.solutions == [["88", "89", "90"]]
