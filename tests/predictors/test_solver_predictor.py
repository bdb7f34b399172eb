import io
import json
import sys

import pytest
from allennlp.commands import main

from mwp_allennlp.commands.main import main as mwp_main
from mwp_allennlp.corpus.datasets import read_problems


def test_each_line_gets_one_record_and_a_bad_one_does_not_stop_the_run(solver_archive, tmp_path, monkeypatch):
    problem = read_problems("fixtures/solver/train.jsonl")[0].text.replace("48", "267")
    lines = [json.dumps({"id": 7, "text": problem}), "{oops", "[1]", '{"id": "a"}', json.dumps({"text": "9 " * 900})]
    source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text("\n".join([*lines, lines[0]]))
    command = ["predict", solver_archive, source, "--output-file", output, "--batch-size", 4, "--silent"]
    monkeypatch.setattr(sys, "argv", ["allennlp", *map(str, command)])
    main()

    records = [json.loads(line) for line in output.read_text().splitlines()]
    assert [record["status"] for record in records] == ["solved", *["error"] * 4, "solved"]
    assert [record["id"] for record in records] == [7, None, None, "a", None, 7]
    assert (records[0]["solutions"], records[0]["reason"]) == ([["88", "89", "90"]], None)
    assert "limit" in records[4]["reason"]
    assert all(record.keys() == records[0].keys() for record in records)


ARCHIVE = "fixtures/released/gru.tar.gz"
GOOD = b'{"text": "Ana has 52 shells and loses 17. How many shells are left?"}\r\n'


def allennlp(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["allennlp", *map(str, arguments)])
    main()


def mwp(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", sys.argv)  # which the command changes
    return mwp_main(list(map(str, arguments)))


@pytest.mark.parametrize("from_a_pipe", [False, True])
def test_a_line_that_is_not_utf_8_gets_an_error_record(from_a_pipe, tmp_path, monkeypatch):
    source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_bytes(b"\xef\xbb\xbf" + GOOD + GOOD.replace(b"Ana", b"Ren\xe9e") + GOOD)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(source.read_bytes())))
    assert mwp(monkeypatch, "predict", ARCHIVE, "-" if from_a_pipe else source, "--output-file", output) == 0
    records = [json.loads(line) for line in output.read_text().splitlines()]
    assert [record["solutions"] for record in records] == [[["35"]], [], [["35"]]]
    assert (records[1]["status"], records[1]["reason"]) == ("error", "the line is not UTF-8 text")


@pytest.mark.parametrize(
    ("content", "output", "cause"),
    [
        (b'id,text\n1,"Add 3 and 4."\n', "old.jsonl", "not JSONL"),
        (GOOD.decode().encode("utf-16"), "old.jsonl", "not JSONL in UTF-8"),
        (GOOD, "in.csv", "also an input"),
    ],
    ids=["csv", "utf-16", "same file"],
)
def test_a_wrong_file_gets_one_message_and_nothing_is_lost(content, output, cause, tmp_path, monkeypatch, capsys):
    for name in ("in.csv", "old.jsonl"):
        (tmp_path / name).write_bytes(content)
    assert mwp(monkeypatch, "predict", ARCHIVE, tmp_path / "in.csv", "--output-file", tmp_path / output) == 1
    assert cause in capsys.readouterr().err
    assert (tmp_path / output).read_bytes() == content


def test_evaluate_writes_a_record_for_each_row(tmp_path, monkeypatch):
    rows = [{"id": name, **json.loads(GOOD), "answer": answer} for name, answer in zip("abcde", [35, 36, 35, 35, 1])]
    source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text("\n".join([*map(json.dumps, rows), "{oops"]))
    allennlp(monkeypatch, "evaluate", ARCHIVE, source, "--predictions-output-file", output)
    records = [json.loads(line) for line in output.read_text().splitlines()]
    assert [(r["id"], r["right"]) for r in records] == [*zip("abcde", [True, False, True, True, False]), (None, False)]
    assert (records[1]["solutions"], records[1]["answer"], records[1]["reason"]) == ([["35"]], "36", None)
