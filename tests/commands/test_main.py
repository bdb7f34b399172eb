import argparse
import os
import subprocess
import sys

import pytest

from mwp_allennlp import __version__
from mwp_allennlp.commands import data
from mwp_allennlp.commands.main import main
from mwp_allennlp.errors import MwpError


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
