import json
import math

import pytest

from mwp_allennlp.commands.main import main


@pytest.fixture
def problems(tmp_path):
    path = tmp_path / "problems.txt"
    path.write_text("Ann buys 3 pears.\nBob buys 4 plums.\nCy buys 5 figs.\n")
    return str(path)


def test_lists_the_rarest_words_first(problems, capsys):
    assert main(["topics", problems, "--limit", "2"]) == 0
    assert capsys.readouterr().out == "1: ann pears\n2: bob plums\n3: cy figs\n"


def test_fits_on_another_source(problems, tmp_path, capsys):
    path = tmp_path / "one.jsonl"
    path.write_text('{"id": 7, "text": "Ann buys kiwis."}\n')
    assert main(["topics", str(path), "--fit-on", problems, "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert (record["id"], record["topics"]) == (7, ["kiwis", "ann", "buys"])
    assert record["scores"] == pytest.approx([math.log(3 / count) / 3 for count in (1, 2, 4)])


def test_a_bad_line_gets_an_error_record(tmp_path, capsys):
    path = tmp_path / "problems.jsonl"
    path.write_text("\n".join(["{", json.dumps({"id": "long", "text": "a " * 5000}), '{"text": "Pears cost $3."}']))
    assert main(["topics", str(path), "--json"]) == 1
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(record["id"], record["status"]) for record in records] == [
        (None, "error"),
        ("long", "error"),
        (None, "ok"),
    ]
