import json
import sys

from allennlp.commands import main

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
