import sys

import pytest

from mwp_allennlp import generate, terminal
from mwp_allennlp.commands.main import main

COMMANDS = {
    "Solving": ["solve", "--input", "a.jsonl"],
    "Checking": ["check", "a.jsonl"],
    "Writing": ["generate", "--grade", "2", "--count", "40"],
}


@pytest.fixture(autouse=True)
def long_work(monkeypatch, tmp_path):
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", 0)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jsonl").write_text('{"text": "What is 2 + 3?", "answer": 5}\n' * 40)


@pytest.mark.parametrize("label", COMMANDS)
def test_a_bar_is_drawn_on_standard_error_only_if_that_is_a_terminal(label, capsys, monkeypatch):
    assert main(COMMANDS[label]) == 0
    plain = capsys.readouterr()
    assert label not in plain.err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(COMMANDS[label]) == 0
    shown = capsys.readouterr()
    assert shown.out == plain.out
    assert f"\r{label}:" in shown.err and "/40 " in shown.err
    assert shown.err.endswith(f" \r{plain.err}")  # wiped


def test_one_problem_and_the_python_api_draw_no_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["solve", "What is 2 + 3?"]) == 0
    assert len(generate(grade=2, count=5)) == 5
    assert capsys.readouterr().err == ""
