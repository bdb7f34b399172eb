"""`mwp predict` and `mwp evaluate` lose no file."""

import json
import shutil
import sys
from pathlib import Path

import allennlp.commands  # noqa: F401 (its libraries note the home folder at import, and the tests change that)
import pytest

from mwp_allennlp.commands.main import main

PROBLEMS = Path(__file__).parents[2] / "fixtures/solver/validation.jsonl"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "argv", sys.argv)
    shutil.copy(PROBLEMS, "in.jsonl")
    Path("link").symlink_to("in.jsonl")
    Path("run").mkdir()
    for name in ("old", "in.preds", "broken.tar.gz", "run/config.json"):
        Path(name).write_text("mine")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "call",
    [
        "predict broken.tar.gz in.jsonl --output-file in.jsonl",
        "predict broken.tar.gz in.jsonl --out=./link",
        "predict broken.tar.gz ~/in.jsonl --output-file run/../in.jsonl",
        "predict broken.tar.gz in.jsonl --output-file broken.tar.gz",
        "predict run in.jsonl --output-file run/config.json",
        "predict run in.jsonl --weights-file old --output-file old",
        "evaluate broken.tar.gz in.jsonl --output-file link",
        "evaluate broken.tar.gz old,in.jsonl --pred in.jsonl,new",
        'evaluate broken.tar.gz "in.jsonl" --predictions-output-file in.jsonl',
        "evaluate broken.tar.gz in.preds --predictions-output-file new --auto-names ALL",
    ],
)
def test_an_input_is_refused_as_an_output(call, capsys):
    before = contents()
    assert main(call.split()) == 1
    assert "is also an input" in capsys.readouterr().err and contents() == before


@pytest.mark.parametrize(
    ("command", "lines", "message"),
    [
        ("predict", None, "bad.jsonl"),
        ("predict", "\n", "bad.jsonl holds no problems"),
        ("predict", "{\n", "no problem could be read"),
        ("evaluate", None, "bad.jsonl"),
    ],
)
def test_a_failed_run_leaves_the_old_output(solver_archive, command, lines, message, capsys):
    if lines is not None:
        Path("bad.jsonl").write_text(lines)
    before = contents()
    assert main([command, str(solver_archive), "bad.jsonl", "--output-file", "old"]) == 1
    assert message in capsys.readouterr().err.partition("mwp: error:")[2] and contents() == before


def test_a_good_run_replaces_the_old_output(solver_archive, capsys):
    assert main(["predict", str(solver_archive), "in.jsonl", "--output-file", "old"]) == 0
    count = len(PROBLEMS.read_text().splitlines())
    assert len(Path("old").read_text().splitlines()) == capsys.readouterr().out.count("prediction:") == count
    assert main(["evaluate", str(solver_archive), "in.jsonl", "--output-file", "old"]) == 0
    assert "loss" in json.loads(Path("old").read_text())
