"""Words of a text that choose among a reading's solutions, or that the reading must honour."""

import pytest

SQUARE = "sum(power(x, 2), x) = 12"  # 3 or -4
RUN = "math#consecutive(2), math#positive(all), product(all) = 20"


@pytest.mark.parametrize(
    ("text", "form", "solutions"),
    [
        ("A number and its square make 12. Find it.", SQUARE, [["-4"], ["3"]]),
        ("A negative number and its square make 12. Find it.", SQUARE, [["-4"]]),
        ("A number and its square make 12. The number is positive. Find it.", SQUARE, [["3"]]),
        ("An even integer and its square make 12. Find it.", SQUARE, [["-4"]]),
        ("A prime number and its square make 12. Find it.", SQUARE, [["3"]]),
        ("A number between 1 and 9 and its square make 12. Find it.", SQUARE, [["3"]]),
        ("A number and its square make 12, which is an even number. Find it.", SQUARE, [["-4"], ["3"]]),
        ("Two consecutive negative integers multiply to 20. Find them.", RUN, [["-5", "-4"]]),
        (
            "A negative number and a positive one add to 3 and differ by 9.",
            "sum(x, y) = 3, diff(x, y) = 9",
            [["6", "-3"]],
        ),
        ("The sum of 9 and n is 4. Find n.", "sum(9, x) = 4", [["-5"]]),
    ],
)
def test_the_solutions_are_those_that_the_text_describes(solve, text, form, solutions):
    assert solve(text, form).solutions == solutions


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("A negative number is 4 from 9. Find it.", "sum(x, 4) = 9", "is negative"),
        ("A number plus 9 is 4. Find its absolute value.", "sum(x, 9) = 4", "leaves out the absolute value"),
        ("The reciprocal of a number, plus 4, is 9. Find it.", "sum(x, 4) = 9", "leaves out the reciprocal"),
        ("The opposite of a number, plus 4, is 9. Find it.", "sum(x, 4) = 9", "leaves out the opposite"),
        ("The cube of a number, plus 1, is 9. Find it.", "sum(x, 1) = 9", "leaves out the cube"),
        ("What do cos 60 and 4 add up to?", "find(sum(60, 4))", "trigonometry"),
        (
            "Two numbers add to 9 and differ by 3. Find the numbers and their product.",
            "sum(x, y) = 9, diff(x, y) = 3",
            "3 values",
        ),
        (
            "Bo goes 8 m/hr, and Al 5 miles per hour. How far does Bo go in 2 hours?",
            "find(product(8, 2))",
            "miles or meters",
        ),
    ],
)
def test_a_reading_that_passes_over_a_word_is_unsure(solve, text, form, cause):
    record = solve(text, form)
    assert record.status == "unsure" and cause in record.reason


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        ("A log 9 feet long loses 4 feet. How long is it?", "find(diff(9, 4))", "5 feet"),
        (
            "A tap drips for 90 minutes in 6 days. How many minutes does it drip each day?",
            "find(quotient(90, 6))",
            "15 minutes",
        ),
        (
            "A square's area is 20 square feet. How many feet is a side, to the nearest tenth?",
            "find(power(20, 1/2))",
            "4.5 feet",
        ),
    ],
)
def test_what_is_honoured_is_answered(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


def test_readings_that_the_stated_words_bring_together_are_no_rivals(solve):
    text = "A negative number and its square make 12. Find it."
    forms = f"math#positive(all), {SQUARE} | math#positive(math#opposite(all)), {SQUARE}"
    assert solve(text, forms, threshold=0.9).solutions == [["-4"]]
