import json
from itertools import islice
from pathlib import Path

import pytest

from mwp_allennlp.dataset_readers.pool_reader import PoolReader, PoolSource
from mwp_allennlp.dataset_readers.problem_reader import REFUSAL, ProblemReader
from mwp_allennlp.errors import MwpError

TRAIN = "fixtures/solver/train.jsonl"


def texts(instances):
    return [instance["example"].metadata.problem.text for instance in instances]


def test_unusable_rows_are_listed_by_line_and_stay_in_a_tests_denominator(tmp_path, caplog):
    rows = [
        {"text": "Add 14 and 9.", "equations": ["x = 14 + 9"], "answer": "23"},
        {"text": "Add 14 and 8.", "equations": ["x = + "]},
        {"text": "Add 14 and 7.", "answer": "21"},  # relabeling can learn from an answer alone
    ]
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join([*map(json.dumps, rows), "{oops"]))
    assert texts(ProblemReader().read(path)) == ["Add 14 and 9.", "Add 14 and 7."]
    assert all(part in caplog.text for part in ("3 of 4 rows", "line 2:", "line 3:", "line 4:"))
    assert len(list(ProblemReader(evaluation=True).read(path))) == 4


def test_a_row_that_the_sets_split_leaves_out_is_reported_and_not_counted(monkeypatch, caplog):
    monkeypatch.setenv("MWP_DATA", "fixtures/datasets")
    instances = ProblemReader(evaluation=True).read("draw1k:test")
    assert [instance["example"].metadata.problem.id for instance in instances] == ["3"]
    assert "in no part" in caplog.text


def test_a_data_sets_own_file_is_read_by_format():
    instances = list(ProblemReader(format="svamp").read("fixtures/datasets/svamp/SVAMP.json"))
    assert instances and all(instance["forms"].targets for instance in instances)


def test_the_pool_is_seeded_and_leaves_out_what_matches_a_held_out_text():
    reader = PoolReader([PoolSource(1, [TRAIN], rewrite_share=0)], ["fixtures/solver/validation.jsonl"], 0)
    drawn = texts(islice(reader.read("seed"), 40))
    assert drawn == texts(islice(reader.read("seed"), 40))
    assert len(set(drawn)) == 8  # the other 4 are held-out texts with other numbers


def test_the_pool_teaches_refusals(tmp_path):
    (tmp_path / "none.jsonl").write_text('{"text": "It rained on 3 days.", "answerable": false}')
    reader = PoolReader([PoolSource(1, [str(tmp_path / "none.jsonl")])], [])
    assert all(instance["forms"].targets == [REFUSAL] for instance in islice(reader.read("seed"), 5))


def test_the_pool_leaves_out_synthetic_rows_that_match_a_held_out_text(tmp_path):
    def drawn(held_out):
        reader = PoolReader([PoolSource(1, kinds=["algebra/consecutive"], rewrite_share=0)], held_out, 0)
        return texts(islice(reader.read("seed"), 5))

    first, second, *_ = drawn([])
    (tmp_path / "held_out.jsonl").write_text(json.dumps({"text": first}))
    assert drawn([str(tmp_path / "held_out.jsonl")])[0] == second


def targets(reader, path=TRAIN):
    return [instance["forms"].targets for instance in reader.read(path)]


def test_cached_forms_are_the_derived_ones_and_are_not_derived_again(tmp_path, monkeypatch):
    named = {"text": "Pens and caps are 9. Pens are 3 more.", "equations": ["p + c = 9", "p = c + 3"]}
    path = tmp_path / "rows.jsonl"
    path.write_text(Path(TRAIN).read_text() + json.dumps(named | {"names": {"p": "Pens", "c": "caps"}}))
    derived, equations = targets(ProblemReader(), path), targets(ProblemReader(language="equations"), path)
    assert derived != equations and any(target.spans for row in derived for target in row)
    monkeypatch.setenv("MWP_CACHE", str(tmp_path / "cache"))
    assert targets(ProblemReader(), path) == derived
    assert targets(ProblemReader(language="equations"), path) == equations
    monkeypatch.setattr(ProblemReader, "candidates", None)
    assert targets(ProblemReader(), path) == derived


def test_a_row_with_changed_labels_is_derived_again(tmp_path, monkeypatch):
    monkeypatch.setenv("MWP_CACHE", str(tmp_path))
    path, found = tmp_path / "rows.jsonl", []
    for equation in ("x = 14 + 9", "x = 14 - 9"):
        path.write_text(json.dumps({"text": "Take 14 and 9.", "equations": [equation]}))
        found.append(targets(ProblemReader(), path))
    assert found[0] != found[1]


def test_a_damaged_cache_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("MWP_CACHE", str(tmp_path))
    targets(ProblemReader())
    (cache,) = tmp_path.iterdir()
    cache.write_text("not a database")
    with pytest.raises(MwpError, match="safe to delete"):
        targets(ProblemReader())
