import importlib
import json
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.overlap import HeldOut
from mwp_allennlp.dataset_readers.pool_reader import PoolReader, PoolSource
from mwp_allennlp.dataset_readers.problem_reader import REFUSAL, ProblemReader
from mwp_allennlp.dataset_readers.restated_rows import in_common_units
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.names import LANGUAGES
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.maths.evaluation import parse_value
from mwp_allennlp.runtime.bundle import DEFAULT_SOLVER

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
    # These are held-out texts with other numbers, and in train-7 another name.
    left_out = [problem.id for problem in read_problems(TRAIN) if problem.text not in drawn]
    assert left_out == ["train-1", "train-2", "train-3", "train-4", "train-7"]


def test_the_pool_writes_pi_where_the_solver_would_take_its_value_off(tmp_path):
    text = "Take π as 3.14. A hoop is 20 cm across. How far is it around?"
    (tmp_path / "hoop.jsonl").write_text(json.dumps({"text": text, "equations": ["x = 3.14*20"], "answer": "62.8"}))
    row = next(PoolSource(1, [str(tmp_path / "hoop.jsonl")]).rows(SCHOOL, HeldOut([]), Random(0), slice(None)))
    assert row.tokenized.text == "A hoop is 20 cm across. How far is it around?"
    assert execute(row.candidates[0].form).outcome.solutions == ((parse_value("20*pi"),),)


def test_a_bundle_labels_a_row_with_only_an_answer_and_replaces_a_contrived_label(tmp_path):
    rows = [
        {"text": "A crate holds 14 melons. How many melons are in 9 crates?", "answer": "126"},
        {"text": "Share 42 figs among 6 boys. How many does each get?", "equations": ["x = (42 + 6)/6 - 1"]},
        {"text": "Nia has 31 shells and finds 8 more. How many has she now?", "answer": "1000003"},
        {"text": "Lev has 23 pins and gets 11 more. How many has he now?", "equations": ["x = 23*11*11"]},
    ]
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    source = PoolSource(1, [str(path)], relabel_with=str(DEFAULT_SOLVER))
    drawn = islice(source.rows(SCHOOL, HeldOut([]), Random(0), slice(None)), 6)
    assert {format_form(row.candidates[0].form) for row in drawn} == {
        "find(math#product(14, 9))",
        "find(math#quotient(42, 6))",
        "find(math#product(math#product(23, 11), 11))",  # no form of the beam gives this answer, so its label stays
    }
    with pytest.raises(ConfigurationError, match="another language"):
        next(source.rows(STANDARD, HeldOut([]), Random(0), slice(None)))


@pytest.mark.parametrize(
    ("text", "equation", "seen", "form"),
    [
        ("A tap fills 8 jugs in 15 minutes. How many an hour?", "8/15*60", "0.25 hours", "quotient(8, 1/4)"),
        ("Bo has 2 meters of tape and uses 35 cm. How many cm are left?", "2*100 - 35", "200", "diff(200, 35)"),
        ("Bo has 9 figs and eats 4. How many are left?", "9 - 4", "9 figs", "diff(9, 4)"),
        # Without its factor this label gives another answer, so the row stays as it was.
        ("Bo has 2 meters of tape and uses 35 cm. How many cm are left?", "2 + 35", "2 meters", "sum(2, 35)"),
    ],
)
def test_the_pool_puts_a_row_in_common_units(tmp_path, text, equation, seen, form):
    (tmp_path / "row.jsonl").write_text(json.dumps({"text": text, "equations": [f"x = {equation}"]}))
    row = in_common_units(
        next(PoolSource(1, [str(tmp_path / "row.jsonl")]).rows(SCHOOL, HeldOut([]), Random(0), slice(None)))
    )
    assert seen in " ".join(token.text for token in row.tokenized.tokens)
    assert format_form(row.candidates[0].form) == f"find(math#{form})"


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


GCD_ROW = json.dumps({"text": "Find the gcd of 112 and 154.", "equations": ["x = 14"]})
PLUGIN = """
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.reading import Step
from mwp_allennlp.maths.expression import Number
from cached_plugin.rule import APPLIES

class Shared(Function):
    name = "math#shared"

    @signature(Class.INT, Class.INT, returns=Class.VAR)
    @staticmethod
    def pair(scope, first, second):
        return Number(second.value % first.value / 3)

    def derive(self, term, reading):
        if APPLIES and term == Number(14):
            yield Step(self.pair, tuple(map(Number, reading.wording.givens)))
"""


def test_a_plugins_new_or_changed_function_is_not_served_old_forms(tmp_path, monkeypatch):
    monkeypatch.setenv("MWP_CACHE", str(tmp_path / "cache"))
    monkeypatch.syspath_prepend(tmp_path)
    path, package = tmp_path / "rows.jsonl", tmp_path / "cached_plugin"
    path.write_text(GCD_ROW)
    package.mkdir()
    (package / "__init__.py").write_text(PLUGIN)
    assert targets(ProblemReader(), path) == [[]]
    for applies in (True, False):
        (package / "rule.py").write_text(f"APPLIES = {applies}")
        for module in ("cached_plugin", "cached_plugin.rule"):
            sys.modules.pop(module, None)
        importlib.invalidate_caches()
        monkeypatch.setitem(LANGUAGES, "standard", STANDARD.copy())
        LANGUAGES["standard"].register(importlib.import_module("cached_plugin").Shared)
        assert bool(targets(ProblemReader(), path)[0]) == applies


def test_a_number_that_the_text_lacks_is_guessed_only_when_asked_for(tmp_path):
    own, public = tmp_path / "rows.jsonl", tmp_path / "SVAMP.json"
    own.write_text(GCD_ROW)
    row = {"ID": "1", "Body": "Take 112 and 154.", "Question": "What is their gcd?", "Equation": "14", "Answer": 14}
    public.write_text(json.dumps([row]))
    papers = Params.from_file("training_configs/solver/iterative.jsonnet")["dataset_reader"].as_dict()
    assert targets(ProblemReader(), own) == [[]]
    assert targets(ProblemReader(guess_numbers=True), own) != [[]]
    assert targets(DatasetReader.from_params(Params({**papers})), own) == [[]]
    assert targets(ProblemReader(format="svamp"), public) == [[]]
    assert targets(ProblemReader(format="svamp", guess_numbers=papers["guess_numbers"]), public) != [[]]


@pytest.mark.parametrize(
    ("content", "cause"), [("", "no rows"), ('{"text": "Add 14 and 9."}', "line 1: it has neither an answer")]
)
def test_a_training_file_with_nothing_to_learn_is_refused_with_the_cause(content, cause, tmp_path):
    (tmp_path / "rows.jsonl").write_text(content)
    with pytest.raises(ConfigurationError, match=f"nothing to learn from .*rows.jsonl: .*{cause}"):
        targets(ProblemReader(), tmp_path / "rows.jsonl")


def test_a_table_headed_equation_gives_forms(tmp_path):
    (tmp_path / "rows.csv").write_text("Text,Equation\nAdd 14 and 9.,x = 14 + 9\n")
    ((target,),) = targets(ProblemReader(), tmp_path / "rows.csv")
    assert "math#sum(var,var)" in target.actions
