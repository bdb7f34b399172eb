import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.shape import shape_of
from mwp_allennlp.generating.magnet.template import SLOTS, read_equations
from mwp_allennlp.generating.task import Task, solve_for_unknowns, with_values


def shape(equations, **options):
    return shape_of(read_equations([equations]), **options)


@pytest.mark.parametrize(
    "spellings",
    [
        ["2x + 3 = 11", "11 = 3 + 2n", "3 + t*2 = 11"],
        ["x = 20 - (5 + 3)", "20 - 5 - 3 = y", "x = -5 + 20 - 3"],
        ["n = 6 * 9", "6 x 9 = n"],
        ["x = 15/100 * 80", "x = 80 * 15/100", "x = 15% * 80"],
        ["x + y = 30, x - y = 6", "b = a - 6, 30 = a + b", "p + q = 30, q - p = -6"],
        ["x + y = 267, 4x + 2.5y = 1042.5", "2.5c + 4a = 1042.5, c + a = 267"],
    ],
)
def test_spellings_of_the_same_equations_share_a_template_and_keep_their_answer(spellings):
    assert len({shape(spelling).template for spelling in spellings}) == 1
    for spelling in spellings:
        task, found = Task.of(read_equations([spelling])), shape(spelling)
        relations = with_values(found.relations, dict(zip(SLOTS, found.template.values)))
        assert solve_for_unknowns(relations, task.unknowns).solutions == (task.answer,)


def test_numbers_are_marked_with_their_kind():
    found = shape("x = 3/4 * 20 + 1.5")
    assert " ".join(found.template.tokens) == "x = [num0] decimal + [num1] * [num2] fraction"
    assert found.template.numbers == ("1.5", "20", "3/4")


def test_equal_numbers_share_a_slot_only_if_asked():
    assert [shape("x = 5 + 5", shared=shared).template.numbers for shared in (False, True)] == [("5", "5"), ("5",)]


@pytest.mark.parametrize("equations", ["x^3 = 8", "x + y + z = 6, x = y + 1, y = z + 1", "x > 3"])
def test_what_no_story_has_is_refused(equations):
    with pytest.raises(MwpError, match="stories"):
        shape(equations)
