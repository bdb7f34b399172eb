"""`mwp check` with the bundled solver."""

import csv
import json

import pytest

from mwp_allennlp import check
from mwp_allennlp.commands.main import main

SHELLS = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"


@pytest.fixture
def key(tmp_path):
    (path := tmp_path / "key.csv").write_text(f"Question,Answer\n{SHELLS},27 shells\n{SHELLS},\n{SHELLS},53\n")
    return str(path)


def test_rows_that_differ_come_first(key, capsys):
    assert main(["check", key]) == 0
    printed = capsys.readouterr().out
    headings = [line.partition(":")[0] for line in printed.splitlines() if line.startswith("Problem")]
    assert headings == ["Problem 3, differs", "Problem 2, unsure", "Problem 1, agrees"]
    assert "added instead of subtracted" in printed and "no answer is given" in printed
    assert printed.endswith("Differs: 1. Unsure: 1. Agrees: 1.\n")


def test_json_and_tables_keep_the_order(key, tmp_path, capsys):
    assert main(["check", key, "--json"]) == main(["check", key, "--output", str(tmp_path / "marks.csv")]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    table = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines(keepends=True)))
    for rows in (records, table):
        assert [(row["given"], row["verdict"]) for row in rows] == [
            ("27 shells", "agrees"),
            ("", "unsure"),
            ("53", "differs"),
        ]
    assert records[2] == check(SHELLS, 53).to_json() and records[2]["solutions"] == [["27"]]


@pytest.mark.parametrize(("content", "message"), [("", "holds no problems"), ('{"answer": 4}', 'no "text"')])
def test_a_file_that_cannot_be_read_says_so(content, message, tmp_path, capsys):
    (path := tmp_path / "key.jsonl").write_text(content)
    assert main(["check", str(path)]) == 1 and message in capsys.readouterr().err
