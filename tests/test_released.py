"""What the first release stored opens whole, and gives the answers that it gave then."""

import html
import json
import re
from pathlib import Path

import pytest

from mwp_allennlp.commands.main import main

RELEASED = Path(__file__).parents[1] / "fixtures" / "released"
SOLVERS = ["gru", "transformer"]


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def run(*arguments):
    assert main(list(map(str, arguments))) == 0


def stored_part(found, stored):
    """Records may gain keys at any depth."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: stored_part(found[key], stored[key]) for key in stored if key in found}
    if isinstance(found, list) and isinstance(stored, list) and len(found) == len(stored):
        return list(map(stored_part, found, stored))
    return found


def assert_same(path, name):
    stored = records(RELEASED / name)
    for record in stored:
        if "confidence" in record:
            record["confidence"] = pytest.approx(record["confidence"], abs=0.01)  # processors round differently
        if name == "generator.written.jsonl":
            del record["checks"]["suitable"]  # the release listed this for riddles, on which it is not run
    assert stored_part(records(path), stored) == stored


def answer(model, bundle, output):
    """Gives the name of what the release's bundle answered."""
    if model in SOLVERS:
        run("solve", "--input", RELEASED / "problems.jsonl", "--model", bundle, "--output", output)
        return f"{model}.solved.jsonl"
    solver = RELEASED / "transformer.mwp"
    run("generate", "2x + 11 = 3", "--count", 2, "--model", bundle, "--solver", solver, "--output", output)
    return "generator.written.jsonl"


@pytest.mark.parametrize("model", [*SOLVERS, "generator"])
def test_an_archive_predicts_the_same(model, tmp_path):
    lines = RELEASED / ("problems.jsonl" if model in SOLVERS else "requests.jsonl")
    run("predict", RELEASED / f"{model}.tar.gz", lines, "--silent", "--output-file", tmp_path / "out.jsonl")
    assert_same(tmp_path / "out.jsonl", f"{model}.predicted.jsonl")


@pytest.mark.parametrize("model", [*SOLVERS, "generator"])
def test_a_bundle_answers_the_same(model, tmp_path):
    assert_same(tmp_path / "out.jsonl", answer(model, RELEASED / f"{model}.mwp", tmp_path / "out.jsonl"))


@pytest.mark.parametrize("model", [*SOLVERS, "generator"])
def test_an_archive_exports_to_a_bundle_that_answers_the_same(model, tmp_path):
    run("export", RELEASED / f"{model}.tar.gz", "--plain", "--output", tmp_path / "new.mwp")
    stored = answer(model, tmp_path / "new.mwp", tmp_path / "out.jsonl")
    assert_same(tmp_path / "out.jsonl", stored.replace("solved", "predicted"))  # a plain bundle is not calibrated


def shown(page):
    body = page.read_text(encoding="utf-8").rpartition("</style>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).replace("−", "-").split())


@pytest.mark.parametrize("name", ["solved.jsonl", "generated.jsonl", "generator.written.jsonl"])
def test_records_make_a_sheet_of_those_with_answers(name, tmp_path):
    main(["worksheet", str(RELEASED / name), "--output", str(tmp_path / "sheet.html")])
    sheet, key = (shown(tmp_path / file) for file in ("sheet.html", "sheet-key.html"))
    for record in records(RELEASED / name):
        assert (str(record["text"]) in sheet) == bool(record["solutions"])
        assert all(value in key for solution in record["solutions"] for value in solution)


def test_the_solved_records_have_every_status():
    statuses = {record["status"] for record in records(RELEASED / "solved.jsonl")}
    assert statuses == {"solved", "unsure", "no_solution", "error"}
