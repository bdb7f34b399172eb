import pytest

from mwp_allennlp import generate
from mwp_allennlp.scenarios.catalogue import skill_files
from mwp_allennlp.worksheets import make_worksheet, render_sheet


@pytest.mark.parametrize("skill", skill_files())
def test_problems_written_for_a_skill_export(skill):
    records = [problem.to_json() for problem in generate(skill=skill, count=4)]
    assert render_sheet(make_worksheet(records), ".xml").count(b"<question ") == 4
