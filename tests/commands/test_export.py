import importlib
import sys
from pathlib import Path

import pytest
from allennlp.models import load_archive
from allennlp.predictors import Predictor

from mwp_allennlp import solve_all
from mwp_allennlp.commands.main import main
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.generating.magnet.output_words import END
from mwp_allennlp.generating.magnet.shape import shape_of
from mwp_allennlp.generating.magnet.story import GOODS, story_request
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.magnet.text_search import SearchSettings, search_text
from mwp_allennlp.language.names import LANGUAGES
from mwp_allennlp.runtime.bundle import read_bundle
from mwp_allennlp.runtime.bundled_generator import load_generator

EXPERIMENT = "fixtures/solver/experiment.jsonnet"
TRAIN, VALIDATION = "fixtures/solver/train.jsonl", "fixtures/solver/validation.jsonl"


def test_a_bundle_gives_the_archives_records(solver_archive, tmp_path):
    assert main(["export", str(solver_archive), "--plain", "--output", str(tmp_path / "a.mwp")]) == 0
    texts = [problem.text for problem in (*read_problems(TRAIN), *read_problems(VALIDATION))] + ["Hello.", " "]
    expected = Predictor.from_archive(load_archive(solver_archive)).predict_batch_json([{"text": t} for t in texts])
    for record, wanted in zip(solve_all(texts, model=tmp_path / "a.mwp"), expected, strict=True):
        assert record.to_json() == {**wanted, "confidence": pytest.approx(wanted["confidence"], abs=1e-3)}
    assert sum(record["status"] == "solved" for record in expected) >= 12


def test_held_out_problems_fit_the_confidence(solver_archive, tmp_path):
    held_out = [TRAIN, VALIDATION, "training_data/written/train_01.jsonl"]
    assert main(["export", str(solver_archive), "--held-out", *held_out, "--output", str(tmp_path / "a.mwp")]) == 0
    calibration = read_bundle(tmp_path / "a.mwp", "solver").settings["calibration"]
    assert calibration["weights"]["answer_odds"] > 0
    # The solver knows its training rows by heart, and almost none of the others.
    known, unknown = ([problem.text for problem in read_problems(path)[:12]] for path in (TRAIN, held_out[2]))
    solved = [
        sum(r.status == "solved" for r in solve_all(texts, model=tmp_path / "a.mwp")) for texts in (known, unknown)
    ]
    assert solved[0] > solved[1]


def test_too_few_problems_to_calibrate_on_write_nothing(solver_archive, tmp_path, capsys):
    assert main(["export", str(solver_archive), "--held-out", VALIDATION, "--output", str(tmp_path / "a.mwp")]) == 1
    assert "calibration needs" in capsys.readouterr().err and not list(tmp_path.iterdir())


@pytest.mark.parametrize(("path", "cause"), [("missing.tar.gz", "no archive"), ("LICENSE", "not a whole AllenNLP")])
def test_a_bad_archive_is_refused(path, cause, tmp_path, capsys):
    assert main(["export", path, "--output", str(tmp_path / "a.mwp")]) == 1
    assert cause in capsys.readouterr().err


def test_a_generators_bundle_scores_words_as_its_archive_does(train, tmp_path):
    overrides = {
        "dataset_reader.count": 40,
        "dataset_reader.real": ["fixtures/generator/train.jsonl"],
        "validation_dataset_reader.count": 4,
        "vocabulary.min_count.words": 1,
        "model.max_words": 9,
        "model.beam_size": 1,
        "trainer.num_epochs": 1,
    }
    train("training_configs/generator/bundled.jsonnet", tmp_path / "run", overrides)
    assert main(["export", str(tmp_path / "run" / "model.tar.gz"), "--output", str(tmp_path / "a.mwp")]) == 0
    network = load_generator(tmp_path / "a.mwp").network
    model = load_archive(tmp_path / "run" / "model.tar.gz").model.eval()
    request = story_request(shape_of(read_equations(["2x + 3.5 = 11"])), [GOODS], whole_answer=False)
    ((_, expected),) = model.write(request)
    (found,) = search_text(*network.start(request), model.vocab.get_token_index(END, "words"), SearchSettings(1, 9))
    assert (found.words, found.log_probability) == (expected.words, pytest.approx(expected.log_probability, abs=1e-3))
    assert len(network.real_digests) == 9 and GOODS in network.notes.words


def test_an_archive_with_a_plugins_function_needs_its_package(train, tmp_path, capsys, monkeypatch):
    plugin = Path("fixtures/solver/tripling_plugin.py").absolute()
    config = tmp_path / "config.jsonnet"
    config.write_text(f"(import '{Path(EXPERIMENT).absolute()}') {{ language: 'tripling' }}")
    monkeypatch.syspath_prepend(plugin.parent)
    importlib.import_module(plugin.stem)
    train(config, tmp_path / "run", {"trainer.num_epochs": 1})
    del LANGUAGES["tripling"], sys.modules[plugin.stem]

    command = ["export", str(tmp_path / "run" / "model.tar.gz"), "--plain", "--output", str(tmp_path / "a.mwp")]
    assert main(command) == 1 and "no language named 'tripling'" in capsys.readouterr().err
    assert main([*command, "--include-package", "no_such_plugin"]) == 1
    assert "cannot import the package no_such_plugin" in capsys.readouterr().err
    assert main([*command, "--include-package", plugin.stem]) == 0
    assert "math#triple(var)" in read_bundle(tmp_path / "a.mwp", "solver").settings["actions"]
    del LANGUAGES["tripling"], sys.modules[plugin.stem]
