import json
from itertools import islice

from mwp_allennlp.dataset_readers.pool_reader import PoolReader, PoolSource
from mwp_allennlp.dataset_readers.problem_reader import REFUSAL, ProblemReader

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
