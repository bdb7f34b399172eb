import json
import math
from pathlib import Path

import pytest
from allennlp.commands.predict import _PredictManager
from allennlp.commands.train import train_model_from_file
from allennlp.models.archival import load_archive
from allennlp.predictors import Predictor

import mwp_allennlp.plugin  # noqa: F401
from mwp_allennlp.limits import MAX_LINE_BYTES

ROOT = Path(__file__).parents[2]
TICKETS = {"id": 1, "equations": ["x+y=267", "4*x+2.5*y=1042.5"], "topics": ["tickets", "adult"]}


def train(folder, overrides=""):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        train_model_from_file("fixtures/generator/experiment.jsonnet", folder, overrides=overrides)
    return load_archive(folder / "model.tar.gz")


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return train(tmp_path_factory.mktemp("magnet"))


def predict(predictor, lines, folder, batch_size):
    """Runs what `allennlp predict` runs."""
    (folder / "in.jsonl").write_text("".join(line + "\n" for line in lines))
    _PredictManager(predictor, str(folder / "in.jsonl"), str(folder / "out.jsonl"), batch_size, False, False).run()
    return [json.loads(line) for line in (folder / "out.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("batch_size", [1, 3])
def test_each_line_gives_one_record(archive, tmp_path, batch_size):
    good = json.dumps(TICKETS)
    bad = ["{", "[1]", "[" * 5000, "x" * (MAX_LINE_BYTES + 1), '{"id": "b", "equations": ["x +"]}', "{}"]
    predictor = Predictor.from_archive(archive)
    records = predict(predictor, [good, *bad, '{"equations": "x = 2 + 3"}', good], tmp_path, batch_size)
    assert [record["status"] for record in records] == ["written", *["error"] * 6, "written", "written"]
    assert [record["id"] for record in records] == [1, None, None, None, None, "b", None, None, 1]
    assert all(record["reason"] and record["text"] is None for record in records[1:7])
    assert records[0] == records[-1] == predictor.predict_json(TICKETS)
    assert records[0]["reason"] is None
    assert records[0]["numbers"] == ["267", "4", "2.5", "1042.5"]
    assert "steps" not in records[0]
    assert not any(mark in records[0]["text"] for mark in "[@")


@pytest.mark.parametrize("topics", [["tickets", "adult"], []])
def test_explains_each_word(archive, topics):
    record = Predictor.from_archive(archive).predict_json({**TICKETS, "topics": topics, "explain": True})
    assert record["steps"]
    for step in record["steps"]:
        assert 0 < step["gate"] < 1
        assert len(step["equation_attention"]) == len(record["template"]) == 15
        assert sum(step["equation_attention"]) == pytest.approx(1)
        assert len(step["topic_attention"]) == len(topics)
        assert sum(step["topic_attention"]) == pytest.approx(1 if topics else 0)


def test_knn_fills_a_training_problem_with_the_new_numbers(tmp_path):
    predictor = Predictor.from_archive(train(tmp_path, {"model": {"type": "mwp_knn"}}))
    record = predictor.predict_json(TICKETS)
    assert record["text"] == (
        "A cinema sold 267 tickets for $1042.50. Adult tickets cost $4 and child tickets cost $2.50. "
        "How many adult tickets were sold?"
    )
    assert record["checks"] == {"finished": True, "exact_numbers": True}


def test_topics_come_from_the_counts_in_the_archive(archive, tmp_path):
    lines = ['{"id": "a", "text": "Zebras sold 3 tickets."}', "nonsense", '{"text": 5}']
    records = predict(Predictor.from_archive(archive, "mwp_topics"), lines, tmp_path, batch_size=2)
    assert records[0]["topics"] == ["zebras", "tickets", "sold"]
    assert records[0]["scores"] == pytest.approx([math.log(9 / count) / 3 for count in (1, 2, 3)])
    assert [record["status"] for record in records] == ["ok", "error", "error"]
