import json
import os
import shutil
from pathlib import Path

import pytest

from mwp_allennlp.commands.main import main
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.cross_validation import load_config
from mwp_allennlp.experiments.folded_data import fold_files, sources_in
from mwp_allennlp.experiments.results import Accuracy, Gain, read_gain
from mwp_allennlp.experiments.tables import fill_in, make_tables

EXPERIMENT = "fixtures/solver/experiment.jsonnet"
OWN_FILES = ["fixtures/solver/train.jsonl", "fixtures/solver/validation.jsonl"]


def test_folds_are_run_gathered_resumed_and_reported(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MWP_DATA", "fixtures/datasets")
    results, runs = tmp_path / "results", tmp_path / "runs"
    command = ["cross-validate", EXPERIMENT, "--name", "iterative", "--folds", "0", "1"]
    command += ["--data", "numword_linear", "--results", str(results), "--runs", str(runs)]
    assert main(command) == 0
    output = results / "numword_linear" / "iterative.jsonl"
    first = output.read_text()
    records = list(map(json.loads, first.splitlines()))
    tested = [(p.id, fold) for fold in (0, 1) for p in read_problems(f"numword_linear:test:{fold}")]
    assert [(record["id"], record["fold"]) for record in records] == tested
    assert all(list(record) == ["id", "fold", "status", "solutions", "right", "rank"] for record in records)
    assert main(["report", str(runs / "numword_linear" / "iterative"), str(output), "--json"]) == 0
    report = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert report["top"]["5"]["a"]["right"] == sum(record["rank"] is not None for record in records)
    assert report["differences"] == report["notes"] == []

    # As a kill during the last epoch of fold 1 leaves things.
    finished, killed = (runs / "numword_linear" / "iterative" / f"fold{fold}" for fold in (0, 1))
    for name in ("predictions.jsonl", "model.tar.gz"):
        (killed / name).unlink()
    stamps = [(folder / "metrics_epoch_0.json").stat().st_mtime_ns for folder in (finished, killed)]
    assert main(command) == 1 and "exists" in capsys.readouterr().err
    assert main([*command, "--overwrite"]) == 0
    assert output.read_text() == first
    assert stamps == [(folder / "metrics_epoch_0.json").stat().st_mtime_ns for folder in (finished, killed)]
    assert main([*command, "--overwrite", "--changes", "{dim:: 14}"]) == 1
    assert "other settings" in capsys.readouterr().err

    curves = output.with_suffix(".curves.json")
    assert [list(curve) for curve in json.loads(curves.read_text()).values()] == [["1", "2"]] * 2
    shutil.copy(curves, curves.with_name("regularized.curves.json"))
    assert main(["report", "--results", str(results), "--plot", str(tmp_path / "curves.svg")]) == 0
    assert "| numword_linear | iterative |" in capsys.readouterr().out
    assert "without relabeling" in (tmp_path / "curves.svg").read_text()


def test_a_configs_own_files_and_plugin_are_used_and_a_variant_takes_its_weights(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(Path.cwd()), str(Path("fixtures/solver").absolute())]))
    config, runs = tmp_path / "experiment.jsonnet", tmp_path / "runs" / "train_jsonl"
    config.write_text(f"(import '{Path(EXPERIMENT).absolute()}') {{ language: 'tripling' }}")
    command = ["cross-validate", str(config), "--models-from", str(config), "--folds", "0"]
    command += ["--runs", str(runs.parent), "--include-package", "tripling_plugin"]
    with pytest.raises(SystemExit):
        main(command)
    assert "another --name" in capsys.readouterr().err
    assert main([*command, "--name", "free", "--changes", "{model+: {search+: {constrained: false}}}"]) == 0
    trained, tested = runs / "experiment" / "fold0", runs / "free" / "fold0"
    assert (tested / "best.th").read_bytes() == (trained / "best.th").read_bytes()
    assert json.loads((tested / "config.json").read_text())["model"]["search"]["constrained"] is False
    result = (runs.parent / "results" / "train_jsonl" / "free.jsonl").read_text()
    assert result == (tested / "predictions.jsonl").read_text()
    paths = json.loads((trained / "config.json").read_text())
    used = [p.id for part in ("train", "validation") for p in read_problems(paths[f"{part}_data_path"])]
    used += [json.loads(line)["id"] for line in result.splitlines()]
    assert sorted(used) == sorted(p.id for path in OWN_FILES for p in read_problems(path))
    assert any((runs.parent / "cache").iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nothing.jsonnet"], "no config"),
        (["LICENSE"], "cannot read"),
        ([EXPERIMENT, "--data", "x"], "no data set"),
        ([EXPERIMENT, "--data", "nothing.jsonl"], "nothing.jsonl"),
        ([EXPERIMENT, "--data", OWN_FILES[1]], "10 different problems; there are 4"),
        ([EXPERIMENT, "--folds", "5"], "no fold 5"),
        ([EXPERIMENT, "--changes", "{train_data_path: 'numword:train'}"], "also names fixtures/solver/validation"),
    ],
)
def test_a_wrong_config_or_set_is_refused(arguments, cause, tmp_path, capsys):
    assert main(["cross-validate", *arguments, "--runs", str(tmp_path)]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "sources"),
    [
        ("{}", ["numword_linear"]),
        ("{data: 'alg514'}", ["alg514"]),
        ("{train_data_path: 'mawps:train'}", ["mawps"]),
        ("{train_data_path: 'a.csv'}", ["a.csv"]),
        ("{train_data_path: 'a.csv', validation_data_path: 'a.csv', test_data_path: 'b.csv'}", ["a.csv", "b.csv"]),
    ],
)
def test_the_data_is_what_the_config_would_train_on(changes, sources):
    assert sources_in(load_config(Path("training_configs/solver/iterative.jsonnet"), changes)) == sources


@pytest.mark.parametrize(("grouped", "folds_of_twins"), [(False, 5), (True, 1)])
def test_each_row_of_a_file_is_tested_once_and_never_after_training_on_it(grouped, folds_of_twins, tmp_path):
    texts = [f"Add {n} and 4." for n in range(20)] + [f"Count {letter} 3 times." for letter in "bcdfghjklm"] * 2
    path, notes = tmp_path / "rows.csv", []
    path.write_text("\n".join(["text,answer", *(f"{text},3" for text in texts)]))
    data = fold_files([str(path)], None, grouped, tmp_path, notes.append)
    tested = [[problem.text for problem in read_problems(data.path("test", fold))] for fold in data.folds]
    assert sorted(text for part in tested for text in part) == sorted(texts)
    for fold, part in enumerate(tested):
        assert not {problem.text for problem in read_problems(data.path("train", fold))} & set(part)
    assert sum(any(text.startswith("Add") for text in part) for part in tested) == folds_of_twins
    path.write_text(path.read_text().replace(",3", ",4"))
    assert fold_files([str(path)], None, grouped, tmp_path, notes.append).parts != data.parts


def test_the_interval_is_that_of_the_binomial():
    assert Accuracy(500, 1000, 5).interval == pytest.approx((50 - 3.1, 50 + 3.1), abs=0.2)


def write_marks(path, marks):
    path.write_text("".join(json.dumps({"id": i, "fold": 0, "right": m == "1"}) + "\n" for i, m in enumerate(marks)))
    return path


def test_a_gain_is_paired_by_problem(tmp_path):
    new, old = write_marks(tmp_path / "new", "11100"), write_marks(tmp_path / "old", "00110")
    assert read_gain(new, old) == Gain(won=2, lost=1, total=5)
    # A mean of 0.02 and a variance of 0.1 - 0.02 ** 2 give a standard error of 1 point.
    assert Gain(60, 40, 1000).interval == pytest.approx((2 - 1.96, 2 + 1.96), abs=0.15)
    assert str(Gain(0, 5, 5)) == "−100.0 (−100.0 to −100.0)"
    with pytest.raises(MwpError, match="other problems"):
        read_gain(new, write_marks(tmp_path / "short", "0011"))


def test_tables_show_ours_beside_the_published_figure(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"fold": 0, "right": true}\n' * 4)
    cells = [{"file": "a.jsonl", "published": 61.6}, {"file": "b.jsonl"}]
    layout = {"t": {"header": ["M", "A", "B"], "rows": [["m", *cells]], "differences": ["Other folds."]}}
    (tmp_path / "tables.json").write_text(json.dumps(layout))
    page = fill_in("Top\n<!-- table t -->\nold\n<!-- end -->\nEnd", make_tables(tmp_path))
    assert "| m | 100.0 (100.0–100.0, 1 fold) *61.6* | not run |\n\n- Other folds.\n<!-- end -->\nEnd" in page
    assert "old" not in page.replace("fold", "")
