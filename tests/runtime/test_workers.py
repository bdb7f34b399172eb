import os
import sys
from functools import partial

import pytest

from mwp_allennlp.errors import MwpError, ParseError
from mwp_allennlp.maths.parser import parse_expression
from mwp_allennlp.runtime.workers import map_in_workers


def test_results_keep_the_order_of_their_batches():
    batches = [range(size) for size in (300_000, 1, 2, 100_000, *range(20))]
    assert list(map_in_workers(sum, iter(batches), 2)) == list(map(sum, batches))


def test_the_input_is_read_only_a_little_ahead():
    batches = iter([[number] for number in range(100)])
    results = map_in_workers(sum, batches, 2)
    assert next(results) == 0
    results.close()
    assert len(list(batches)) > 90


def test_a_fault_in_the_input_comes_after_the_results_before_it():
    def batches():
        yield from ([1], [2], [3])
        raise MwpError("unreadable")

    found = []
    with pytest.raises(MwpError, match="unreadable"):
        for result in map_in_workers(sum, batches(), 2):
            found.append(result)
    assert found == [1, 2, 3]


def test_an_error_for_the_user_is_raised_as_it_was():
    with pytest.raises(ParseError, match="at character"):
        list(map_in_workers(parse_expression, iter(["1 +"]), 1))


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(MwpError, match="a worker process died"):
        list(map_in_workers(os._exit, iter([1] * 10), 2))


def test_a_worker_that_cannot_start_is_an_error(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    with pytest.raises(MwpError, match=r"could not start.*--jobs 1"):
        list(map_in_workers(sum, iter([[1]]), 2))


def test_what_a_worker_prints_is_not_taken_for_a_reply():
    assert list(map_in_workers(partial(print, flush=True), iter(["noise"]), 1)) == [None]


def test_a_worker_imports_nothing_from_the_current_folder(monkeypatch, tmp_path):
    (tmp_path / "queue.py").write_text("raise SystemExit")
    monkeypatch.setattr("sys.path", [os.path.abspath(path) for path in sys.path])
    monkeypatch.chdir(tmp_path)
    assert list(map_in_workers(sum, iter([[1, 2]]), 1)) == [3]
