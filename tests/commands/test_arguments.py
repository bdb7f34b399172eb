"""Problems and equations as people type them."""

import io
import json

import pytest

from mwp_allennlp import solve
from mwp_allennlp.commands.main import main

EATEN = "A kite costs 4.25. How much do 4 kites cost?"
SHELLS = "Ana has 40 shells and gives 13 to her brother.\nHow many shells does she have left?"


def give_input(monkeypatch, text, is_terminal=False):
    stream = io.TextIOWrapper(io.BytesIO(text.encode()))
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stdin", stream)


def record(capsys):
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("command", [["solve"], ["generate", "--like"]])
def test_a_price_with_no_currency_gets_the_cause_and_no_answer(command, capsys):
    assert main([*command, EATEN]) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and "single quotes" in printed.err


def test_a_price_that_met_no_shell_needs_no_currency(monkeypatch, tmp_path, capsys):
    (tmp_path / "a.txt").write_text(EATEN)
    give_input(monkeypatch, EATEN)
    for source in ([], ["--input", str(tmp_path / "a.txt")]):
        assert main(["solve", "--json", *source]) == 0
        assert record(capsys)["solutions"] == solve(EATEN).solutions == [["17"]]


@pytest.mark.parametrize(("typed", "is_terminal"), [(f"{SHELLS}\n", False), (f"{SHELLS}\n\nls 5\n", True)])
def test_with_no_text_the_problem_is_asked_for(typed, is_terminal, monkeypatch, capsys):
    give_input(monkeypatch, typed, is_terminal)
    assert main(["solve", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["solutions"] == [["27"]]
    assert ("Type or paste" in printed.err) == is_terminal


@pytest.mark.parametrize(("piped", "message"), [(" \n", "holds no problems"), ('{"text": "2 + 2"}', "--input -")])
def test_standard_input_that_is_not_a_problem(piped, message, monkeypatch, capsys):
    give_input(monkeypatch, piped)
    assert main(["solve"]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("name", ["week 3", "missing2.docx"])
def test_a_file_in_place_of_a_problem_points_to_input(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week 3").write_text(SHELLS)
    with pytest.raises(SystemExit, match="2"):
        main(["solve", name])
    assert f"pass --input {name}" in capsys.readouterr().err


@pytest.mark.parametrize("text", ["-8+3", "-h + 2 = 9", "-(2+3)*4", "- What is 2 plus 3?"])
def test_a_problem_may_start_with_a_minus(text, capsys):
    assert main(["solve", text, "--json"]) == 0
    assert record(capsys)["text"] == text


@pytest.mark.parametrize(
    ("arguments", "answer", "topics"),
    [(["-2x+19=5"], "7", None), (["-h+12=4"], "8", None), (["--topic", "owls", "x+4=13"], "9", ["owls"])],
)
def test_equations_may_start_with_a_minus_or_follow_the_topic(arguments, answer, topics, capsys):
    assert main(["generate", *arguments, "--json"]) == 0
    found = record(capsys)
    assert found["solutions"] == [[answer]] and topics in (None, found["topics"])


@pytest.mark.parametrize("arguments", [["generate"], ["generate", "x=1+2", "--like", SHELLS], ["solve", "-j", SHELLS]])
def test_wrong_calls_are_still_wrong(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
