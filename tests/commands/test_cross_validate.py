import json
import shutil

import pytest

from mwp_allennlp.commands.main import main
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.results import Gain, Result, read_gain
from mwp_allennlp.experiments.tables import fill_in, make_tables


def test_folds_are_run_gathered_resumed_and_reported(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MWP_DATA", "fixtures/datasets")
    results, runs = tmp_path / "results", tmp_path / "runs"
    command = ["cross-validate", "fixtures/solver/experiment.jsonnet", "--name", "iterative", "--folds", "0", "1"]
    command += ["--results", str(results), "--runs", str(runs)]
    assert main(command) == 0
    output = results / "numword_linear" / "iterative.jsonl"
    first = output.read_text()
    records = list(map(json.loads, first.splitlines()))
    tested = [(p.id, fold) for fold in (0, 1) for p in read_problems(f"numword_linear:test:{fold}")]
    assert [(record["id"], record["fold"]) for record in records] == tested
    assert all(list(record) == ["id", "fold", "status", "solutions", "right"] for record in records)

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


def test_a_variant_is_tested_with_the_weights_of_another_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MWP_DATA", "fixtures/datasets")
    config, runs = "fixtures/solver/experiment.jsonnet", tmp_path / "runs" / "numword_linear"
    command = ["cross-validate", config, "--models-from", config, "--folds", "0"]
    command += ["--results", str(tmp_path), "--runs", str(runs.parent)]
    with pytest.raises(SystemExit):
        main(command)
    assert "another --name" in capsys.readouterr().err
    assert main([*command, "--name", "free", "--changes", "{model+: {search+: {constrained: false}}}"]) == 0
    trained, tested = runs / "experiment" / "fold0", runs / "free" / "fold0"
    assert (tested / "best.th").read_bytes() == (trained / "best.th").read_bytes()
    assert json.loads((tested / "config.json").read_text())["model"]["search"]["constrained"] is False
    assert (tmp_path / "numword_linear" / "free.jsonl").read_text() == (tested / "predictions.jsonl").read_text()
    assert any((runs.parent / "cache").iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["nothing.jsonnet"], "no config"), (["LICENSE"], "cannot read"), (["LICENSE", "--data", "x"], "no data set")],
)
def test_a_wrong_config_or_set_is_refused(arguments, cause, capsys):
    assert main(["cross-validate", *arguments]) == 1
    assert cause in capsys.readouterr().err


def test_the_interval_is_that_of_the_binomial():
    assert Result(500, 1000, 5).interval == pytest.approx((50 - 3.1, 50 + 3.1), abs=0.2)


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
