import pytest

from mwp_allennlp.maths.times_sign import with_times_signs


@pytest.mark.parametrize(
    ("equations", "read"),
    [
        (["n = 4 x $7"], ["n = 4 * $7"]),
        (["x = 5 x 8"], ["x = 5 * 8"]),
        (["n = 3 x (4 + 5)"], ["n = 3 * (4 + 5)"]),
        (["3 x - 4 = 5"], ["3 x - 4 = 5"]),
        (["2 x y = 12", "x + y = 5"], ["2 x y = 12", "x + y = 5"]),
    ],
)
def test_an_x_between_operands_is_a_times_sign_unless_it_may_be_the_unknown(equations, read):
    assert with_times_signs(equations) == read
