import argparse
import contextlib
import json
import os
import subprocess
import sys

import pytest

from mwp_allennlp import __version__
from mwp_allennlp.commands import data
from mwp_allennlp.commands.main import main
from mwp_allennlp.errors import MwpError

CONTROLS = "\x1b\x9b\u202e"


def fail_with(monkeypatch, error):
    def run(arguments):
        raise error

    monkeypatch.setattr(data, "run", run)
    return main(["data"])


def test_the_version_needs_no_subcommand_or_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "mwp_allennlp", "--version"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout == f"mwp {__version__}\n"
    assert not any(name in result.stderr for name in ("torch", "spacy", "sympy", "commands.solve"))


@pytest.mark.parametrize("argv", [[], ["solv"], ["data", "--wrong"], ["data", "nowhere"]])
def test_a_wrong_call_exits_with_2(argv, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(argv)
    assert "usage: mwp" in capsys.readouterr().err


def test_a_subcommand_can_refuse_its_call(monkeypatch, capsys):
    with pytest.raises(SystemExit, match="2"):
        fail_with(monkeypatch, argparse.ArgumentError(None, "give one or the other"))
    assert "mwp data: error: give one or the other" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("error", "status", "printed"),
    [
        (MwpError("bad input"), 1, "mwp: error: bad input\n"),
        (FileNotFoundError(2, "No such file", "a.csv"), 1, "mwp: error: a.csv: No such file\n"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_faults_end_without_a_traceback(monkeypatch, capsys, error, status, printed):
    assert fail_with(monkeypatch, error) == status
    assert capsys.readouterr() == ("", printed)


def test_a_missing_train_extra_says_what_to_install(monkeypatch, capsys):
    assert fail_with(monkeypatch, ModuleNotFoundError(name="allennlp")) == 1
    message = capsys.readouterr().err
    assert 'pip install ".[train]"' in message
    assert ("pip install --no-deps allennlp==2.10.1" in message) == (sys.version_info >= (3, 11))


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([sys.executable, "-m", "mwp_allennlp", "--help"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


@pytest.mark.parametrize(
    ("redirection", "status", "printed"),
    [(">&-", 141, ""), ("> /dev/full", 1, "mwp: error: standard output: No space left on device\n")],
)
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_standard_output_that_takes_nothing_gives_no_traceback(redirection, status, printed):
    command = f'"{sys.executable}" -m mwp_allennlp --help {redirection}'
    result = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (status, printed)


@pytest.mark.parametrize("command", [["solve", "--input"], ["topics"], ["worksheet", "--output", "s.csv"]])
def test_an_empty_file_is_the_same_error_in_every_command(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jsonl").write_text("\n")
    assert main([*command, "a.jsonl"]) == 1
    assert tuple(capsys.readouterr()) == ("", "mwp: error: a.jsonl holds no problems\n")


@pytest.mark.parametrize(
    "argv",
    [
        ["solve", "--input", "a.jsonl"],
        ["topics", "a.jsonl"],
        ["worksheet", "a.jsonl", "--output", f"{CONTROLS}.csv"],
        ["solve", "--input", f"{CONTROLS}.txt"],
        ["solve", "2 + 2", f"--{CONTROLS}", CONTROLS],
        ["generate", "x = 2 + 2", "--output", f"{CONTROLS}.pdf"],
    ],
)
def test_control_characters_never_reach_the_terminal(argv, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    record = {"id": f"Q1-B{CONTROLS}", "text": f"What is 2 {CONTROLS} plus 2?", "solutions": [["4"]]}
    (tmp_path / "a.jsonl").write_text(json.dumps(record))
    with contextlib.suppress(SystemExit):
        main(argv)
    printed = "".join(capsys.readouterr())
    assert r"\x1b\x9b\u202e" in printed and not set(CONTROLS) & set(printed)


@pytest.mark.parametrize("command", [["solve", "--input"], ["topics"]])
@pytest.mark.parametrize("written", ['"Q1-B"', '"1.10"', "1.10"])
def test_an_id_is_shown_unchanged(command, written, tmp_path, capsys):
    (tmp_path / "a.jsonl").write_text(f'{{"id": {written}, "text": "What is 2 plus 2?"}}')
    assert main([*command, str(tmp_path / "a.jsonl")]) == 0
    assert written.strip('"') + ":" in capsys.readouterr().out
