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


def test_a_text_that_says_to_round_expects_a_value_that_is_not_whole(solve):
    text = "A mill fills 90 sacks in 7 hours. How many sacks does it fill an hour?"
    assert "whole number" in solve(text, "find(quotient(90, 7))").reason
    assert solve(f"{text} Round to the nearest sack.", "find(quotient(90, 7))").solutions == [["13"]]
    text = "A hose gives 90 liters in 7 minutes. Find its rate."
    rivals = "find(quotient(90, 7)) | find(product(90, 7))"
    assert solve(text, rivals, threshold=0).solutions == [["630"]]
    assert solve(f"{text} Round to the nearest tenth.", rivals, threshold=0).solutions == [["129/10"]]


@pytest.mark.parametrize(("instruction", "status"), [("Use 3.14 for π.", "solved"), ("", "unsure")])
def test_the_value_that_a_text_gives_for_pi_makes_no_odd_answer(solve, instruction, status):
    weights = {"answer_odds": 1, "fraction_from_whole_numbers": -9, "recurring_decimal": -9}
    text = f"A lid is 9 cm across. Find its circumference. {instruction}"
    assert solve(text, "find(product(pi, 9))", calibration=Calibration(weights)).status == status
