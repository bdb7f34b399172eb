import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from mwp_allennlp.experiments.tables import fill_in, make_tables
from mwp_allennlp.language.reference import function_tables

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def test_the_readmes_commands_print_what_it_shows(tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    examples = [example for block in blocks("console") for example in re.split(r"(?m)^\$ ", block)[1:]]
    assert len(examples) >= 4
    for example in examples:
        command, _, shown = example.replace("\\\n", "").partition("\n")
        options = {"cwd": tmp_path, "env": {**os.environ, "PATH": path}, "capture_output": True, "text": True}
        printed = subprocess.run(command, shell=True, check=True, **options).stdout
        # The last digit of a confidence may differ between processors.
        assert re.sub(r"\d+%\n", "", printed).strip() == re.sub(r"\d+%\n", "", shown).strip()
    key = " ".join(page.extract_text() for page in PdfReader(tmp_path / "sheet-key.pdf").pages)
    assert "20." in key and "21." not in key.split()


def test_the_readmes_python_runs():
    (code,) = blocks("python")
    exec(code, names := {})
    assert names["solution"].solutions == [["88", "89", "90"]] and len(names["problems"]) == 3


def test_the_function_that_the_docs_add_is_executed_and_derived(tmp_path):
    module, use = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "language.md").read_text(), re.DOTALL)
    (tmp_path / "digit_sum.py").write_text(module)
    derivation = """
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.language.derivation import derive
from mwp_allennlp.language.notation import format_form
assert format_form(derive(Problem(text, equations=("x = 23",), answer="23"), tokenize(text), SCHOOL)[0]) == form
"""
    # In a process of its own, since registering changes the language.
    subprocess.run([sys.executable, "-c", use + derivation], cwd=tmp_path, check=True)


def test_the_generated_tables_are_current():
    assert all(table in (ROOT / "docs" / "language.md").read_text() for table in function_tables())
    results = (ROOT / "docs" / "results.md").read_text()
    assert fill_in(results, make_tables(ROOT / "benchmarks" / "results")) == results


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
