import pytest

PRICES = "A bike costs $120 at Wheels and $135 at Pedal Power."
LEAST = "x = 120, y = 135, find_least()"


def test_shops_are_named_by_the_text(solve, texts):
    record = solve(f"{PRICES} Which store is cheaper?", LEAST, names={"x": "bike", "y": "Pedal Power"})
    assert texts(record) == ["Wheels"]


@pytest.mark.parametrize(
    ("text", "names", "cause"),
    [
        (f"{PRICES} Which is cheaper?", {"x": "bike costs $120", "y": "Pedal Power"}, "who or what"),
        (f"{PRICES} Which is cheaper?", {"x": "", "y": "Pedal Power"}, "who or what"),
        ("Ann owes $120. Ben owes $135. Who has the lower balance?", {"x": "Ann", "y": "Ben"}, "debt"),
    ],
)
def test_an_unclear_comparison_is_unsure(solve, text, names, cause):
    assert cause in solve(text, LEAST, names=names).reason
