"""`mwp solve` with the bundled solver."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mwp_allennlp import solve, solve_all
from mwp_allennlp.commands.main import main
from mwp_allennlp.runtime.bundled_generator import DEFAULT_GENERATOR
from mwp_allennlp.runtime.bundled_solver import DEFAULT_SOLVER

RUN = "Find three consecutive integers with a sum of 267."
SHELLS = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"


def records(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_it_solves_from_any_folder_without_torch(tmp_path):
    blocked = "import sys; sys.modules.update(torch=None, allennlp=None, transformers=None, sklearn=None)"
    script = f"{blocked}; from mwp_allennlp.commands.main import main; sys.exit(main(['solve', {RUN!r}]))"
    printed = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "x + (x + 1) + (x + 2) = 267" in printed.stdout and "first: 88, second: 89, third: 90" in printed.stdout


def test_the_bundles_keep_to_their_sizes():
    assert DEFAULT_SOLVER.stat().st_size <= 35e6 and DEFAULT_GENERATOR.stat().st_size <= 25e6


def test_several_values_are_labelled_from_the_text():
    solution = solve(
        "A theater sold 267 tickets for $1042.50. Adult tickets cost $4 and child tickets cost $2.50. "
        "How many adult tickets and how many child tickets were sold?"
    )
    assert dict(zip(map(str.lower, solution.labels), *solution.solutions)) == {
        "adult tickets": "250",
        "child tickets": "17",
    }


@pytest.mark.parametrize(
    "text", ["What is the capital of Peru?", "Ana has some shells and gives 13 away. How many are left?"]
)
def test_what_has_no_answer_is_unsure_with_a_reason(text):
    solution = solve(text)
    assert (solution.status, solution.solutions) == ("unsure", []) and solution.reason


def test_capitals_odd_spaces_and_neighbours_change_nothing():
    texts = [SHELLS, SHELLS.upper(), SHELLS.replace(" ", "\u00a0"), SHELLS.replace("gives ", "gives\r\n")]
    found = {(str(s.solutions), s.confidence) for s in (*list(solve_all([*texts, RUN]))[:4], solve(SHELLS))}
    assert len(found) == 1 and found.pop()[0] == "[['27']]"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", f"\ufeff1) {RUN}\r\n\r\n2) {SHELLS}\r\n"),
        ("a.csv", f"Homework\r\n\r\nID;Text\r\n1;{RUN}\r\n;\r\n2;{SHELLS}\r\n"),
        ("a.jsonl", f'{{"Text": "{RUN}"}}\n\n{{"text": "{SHELLS}"}}'),
    ],
)
def test_files_as_they_are_saved(name, content, tmp_path, capsys):
    (tmp_path / name).write_bytes(content.encode())
    assert main(["solve", "--input", str(tmp_path / name), "--json"]) == 0
    assert [record["solutions"] for record in records(capsys)] == [[["88", "89", "90"]], [["27"]]]


def test_a_bad_line_is_reported_and_the_batch_goes_on(tmp_path, capsys):
    lines = ["{oops", json.dumps({"text": "word " * 900}), json.dumps({"id": 7, "text": SHELLS})]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    assert main(["solve", "--input", str(tmp_path / "a.jsonl"), "--json"]) == 1
    found = records(capsys)
    assert [record["status"] for record in found] == ["error", "error", "solved"] and found[2]["id"] == 7
    assert "limit is 4,000" in found[1]["reason"]


def test_a_limit_is_named_from_a_worker_thread_too():
    with ThreadPoolExecutor() as pool:
        solution = pool.submit(solve, "Find 1000000000 consecutive integers whose sum is 5000000000.").result()
    assert solution.status != "solved" and "limit" in solution.reason


def test_an_output_never_replaces_the_input_and_another_file_only_when_told(tmp_path):
    source, output = tmp_path / "a.txt", tmp_path / "b.jsonl"
    source.write_text(SHELLS)
    output.write_text("mine")
    command = ["solve", "--input", str(source), "--output"]
    assert main([*command, str(source), "--overwrite"]) == main([*command, str(output)]) == 1
    assert (source.read_text(), output.read_text()) == (SHELLS, "mine")
    assert main([*command, str(output), "--overwrite"]) == 0
    assert json.loads(output.read_text())["solutions"] == [["27"]]


def test_an_empty_file_is_an_error(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("id,text\n")
    assert main(["solve", "--input", str(tmp_path / "a.csv")]) == 1
    assert "holds no problems" in capsys.readouterr().err


def test_a_generator_is_not_a_solver(capsys):
    assert main(["solve", RUN, "--model", str(DEFAULT_GENERATOR)]) == 1
    assert "is a generator" in capsys.readouterr().err
