import json
from pathlib import Path

import pytest


def _records(name):
    lines = (Path(__file__).parents[2] / "fixtures/worksheets" / name).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture
def awkward():
    return _records("awkward.jsonl")


@pytest.fixture
def worked():
    """The records that have answers and steps, by id."""
    return {record["id"]: record for record in _records("worked.jsonl")}
