import pytest

from mwp_allennlp.solving.confidence import Calibration

AGAINST_FRACTIONS = Calibration({"fraction_from_whole_numbers": -6.0}, bias=3.0)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("4 mugs cost $10. What does one mug cost?", "solved"),
        ("4 twins share $10 equally. How much does each get?", "solved"),
        ("4 hoses weigh 10 pounds. What does one hose weigh?", "unsure"),
    ],
)
def test_cents_from_whole_dollars_are_no_cause_for_doubt(solve, text, status):
    assert solve(text, "find(quotient(10, 4))", calibration=AGAINST_FRACTIONS).status == status
