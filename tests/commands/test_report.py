import json

import pytest

from mwp_allennlp import solve_all
from mwp_allennlp.commands.main import main
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.experiments.ranks import rank_in_beam, ranked_mark
from mwp_allennlp.experiments.results import Gain
from mwp_allennlp.language.derivation import derive_candidates
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.runtime.bundled_solver import load_solver
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.search import Beam, Hypothesis

GRU = "fixtures/released/gru.mwp"
ROWS = "Problem,Answer,Grade\nWhat is 2 + 3?,5,9\nWhat is 4 + 3?,7,10\nWhat is 6 + 3?,9,10\nWhat is 8 + 3?,11,\n"
TEXTS = [line.split(",")[0] for line in ROWS.splitlines()[1:]]


def write(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """Runs on rows.csv, as each command saves them."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rows.csv").write_text(ROWS)
    (tmp_path / "unkeyed.txt").write_text(TEXTS[0])
    (tmp_path / "empty").mkdir()
    for name, ranks in {"old": [1, 2, None, 4], "new": [3, 1, 1, 1], "short": [1, 1]}.items():
        marks = [{"id": f"rows.csv:{n + 2}", "fold": n % 2, "right": r == 1, "rank": r} for n, r in enumerate(ranks)]
        write(tmp_path / f"{name}.jsonl", marks)
    evaluated = [{"id": None, "text": text, "right": "2" in text} for text in reversed(TEXTS)]
    write(tmp_path / "evaluated.jsonl", evaluated)
    for name, texts in {"first": TEXTS[:2], "second": TEXTS[2:]}.items():
        write(tmp_path / f"{name}.jsonl", [{"id": n, "text": text, "right": True} for n, text in enumerate(texts)])
    answers = [("solved", [["5"]]), ("solved", [["14/2"]]), ("solved", [["8"]]), ("unsure", [])]
    solved = [{"text": text, "status": status, "solutions": found} for text, (status, found) in zip(TEXTS, answers)]
    (tmp_path / "solved.json").write_text(json.dumps(solved, indent=1), encoding="utf-8-sig")


def reported(capsys, *arguments):
    assert main(["report", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out.splitlines()[-1])


def rights(scores):
    return tuple(scores[letter] and scores[letter]["right"] for letter in "ab")


def test_two_runs_are_scored_in_the_top_k_and_by_column(runs, capsys):
    report = reported(capsys, "old.jsonl", "new.jsonl", "--data", "rows.csv", "--by", "Grade", "fold")
    assert {k: rights(scores) for k, scores in report["top"].items()} == {"1": (1, 3), "3": (2, 4), "5": (3, 4)}
    assert [report["top"]["1"]["gain"][key] for key in ("won", "lost", "points")] == [3, 1, 50]
    grades = [(grade, rights(scores)) for grade, scores in report["by"]["Grade"].items()]
    assert grades == [("9", (1, 0)), ("10", (0, 2)), ("(none)", (0, 1))]
    assert list(map(rights, report["by"]["fold"].values())) == [(1, 1), (0, 2)]
    assert [row["text"] for row in report["differences"]] == TEXTS


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("old.jsonl evaluated.jsonl --data rows.csv", "Only B is right on 0.\n\nOnly A is right on 0."),
        ("old.jsonl evaluated.jsonl --data rows.csv", "evaluated.jsonl keeps only its first answers"),
        ("old.jsonl solved.json --data rows.csv", "on 1:\n  rows.csv:3: What is 4 + 3?\n    key: 7"),
        ("old.jsonl solved.json --data rows.csv", "solved.json is unsure of 1"),
        ("old.jsonl short.jsonl --shared", "2 of the problems of old.jsonl are not shared"),
        ("old.jsonl new.jsonl", "|problems:4|"),
        ("--data rows.csv old.jsonl bundled", "b.marked:forced|b.beam:"),
    ],
)
def test_runs_of_any_kind_are_paired(arguments, shown, runs, capsys):
    assert main(["report", *arguments.split()]) == 0
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("old.jsonl short.jsonl", "share 2. Only old.jsonl has 2, such as rows.csv:4"),
        ("first.jsonl second.jsonl --shared", "share none"),
        ("old.jsonl new.jsonl --data unkeyed.txt", "unkeyed.txt lacks 4 of the 4 problems of old.jsonl"),
        ("old.jsonl new.jsonl --by grade", "the columns are: fold. The data's own columns need --data"),
        ("bundled bundled --data rows.csv --by kind", 'no column "kind"; the columns are: answer, grade, text'),
        ("bundled bundled --data unkeyed.txt", 'no row of unkeyed.txt has an "answer"'),
        ("bundled old.jsonl", "bundled is a solver; name problems"),
        ("old.jsonl solved.json", "does not say which answers are right"),
        ("old.jsonl nothing", "there is no run nothing"),
        ("old.jsonl empty", "neither a model.tar.gz nor a finished fold"),
        ("old.jsonl rows.csv", "rows.csv does not hold a solver's predictions"),
    ],
)
def test_what_cannot_be_compared_is_refused_before_a_solver_runs(arguments, cause, runs, capsys):
    assert main(["report", *arguments.split()]) == 1
    message = capsys.readouterr().err
    assert cause in message and "running" not in message


@pytest.mark.parametrize("arguments", ["a", "a b c", "a b --top 0", "a b --plot a.png", "--by grade"])
def test_a_wrong_call_is_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["report", *arguments.split()])


def test_a_public_set_is_found_by_the_folders_name_if_it_is_in_place(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MWP_DATA", "fixtures/datasets")
    problem = read_problems("numword_linear")[0]
    (tmp_path / "numword_linear").mkdir()
    paths = [tmp_path / "numword_linear" / name for name in ("a.jsonl", "b.jsonl")]
    for path, right in zip(paths, (True, False)):
        write(path, [{"id": problem.id, "fold": 0, "right": right}])
    assert reported(capsys, *paths)["differences"][0]["text"] == problem.text
    monkeypatch.setenv("MWP_DATA", str(tmp_path))
    assert "mwp data numword" in reported(capsys, *paths)["notes"][0]


def test_a_bundle_scores_as_its_saved_answers_do(tmp_path, capsys):
    data = "fixtures/solver/train.jsonl"
    solutions = solve_all([problem.text for problem in read_problems(data)], 0, GRU)
    write(tmp_path / "saved.jsonl", [solution.to_json() for solution in solutions])
    report = reported(capsys, GRU, tmp_path / "saved.jsonl", "--data", data)
    assert report["differences"] == [] and report["top"]["1"]["a"]["right"] > 0


@pytest.mark.parametrize(("key", "rank"), [("12", 1), ("2", 2), ("35", 3), ("99", None)])
def test_forms_with_one_answer_share_a_place(key, rank):
    problem = Problem("Take 7 and 5. What is the result?", answer=key)
    solver = load_solver().solver
    attempt = beam_of(problem.text, ["7 + 5", "5 + 7", "7 - 5", "7 * 5"], solver)
    assert rank_in_beam(attempt, solver, GoldAnswer.of(problem)) == rank
    assert ranked_mark(problem, lambda texts: [attempt], solver, False).rank == rank


def beam_of(text, expressions, solver):
    tokenized, hypotheses = tokenize(text), []
    for place, expression in enumerate(expressions):
        problem = Problem(text, equations=(f"x = {expression}",))
        form = derive_candidates(problem, tokenized, STANDARD, False)[0].form
        hypotheses.append(Hypothesis(tuple(solver.grammar.encode(form)), -1 - place / 2))
    return Attempt(tokenized, Beam(hypotheses), choose(Beam(hypotheses), tokenized, solver.grammar))


@pytest.mark.parametrize(("won", "lost", "p"), [(0, 0, 1), (4, 0, 1 / 8), (1, 5, 14 / 64), (3, 3, 1)])
def test_the_exact_test_is_that_of_a_fair_coin(won, lost, p):
    assert Gain(won, lost, 50).p_value == p
