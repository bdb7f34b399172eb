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


LIST = "values(1, values(4, values(6, 13)))"


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("Bo caught 1, 4, 6 and 13 fish. Find the interquartile range.", f"find(math#range({LIST}))", "interquartile"),
        ("Bo caught 1, 4, 6 and 13 fish. Find the first quartile.", f"find(math#median({LIST}))", "quartile"),
        ("Bo caught 1, 4, 6 and 13 fish. Find the mean deviation.", f"find(math#average({LIST}))", "deviation"),
        ("Bo caught 1, 4, 6 and 13 fish. What is the median?", f"find(math#average({LIST}))", "out the median"),
        ("3 keys fit and 5 do not. What are the odds of a fit?", "find(quotient(3, sum(3, 5)))", "odds"),
        ("In how many ways can Bo pick 2 of 7 hats?", "find(product(2, 7))", "selections"),
        ("A semicircle has a radius of 3. Find its area.", "find(product(pi, power(3, 2)))", "semicircle"),
        ("A kite sinks 36 m in 4 minutes. Find its average change in height.", "find(quotient(36, 4))", "a fall"),
    ],
)
def test_a_term_is_not_taken_for_a_better_known_one(solve, text, form, cause):
    assert cause in solve(text, form).reason


@pytest.mark.parametrize(
    ("text", "form", "value"),
    [
        ("Bo caught 1, 4, 6 and 13 fish. What is the median?", f"find(math#median({LIST}))", "5"),
        ("The median age is 30. Bo is 4 years above it. How old is Bo?", "find(sum(30, 4))", "34"),
        ("Bo has 2 hats and 7 ties. In how many ways can he pick 1 hat and 1 tie?", "find(product(2, 7))", "14"),
        ("Bo has 36 cents and loses 4 cents. How much change in cents has he?", "find(diff(36, 4))", "32"),
        ("A dividend of $4 is now $9. What is the change in it?", "find(diff(9, 4))", "5"),
        ("A fern is 4 cm in the fall and 9 cm in May. Find the change in height.", "find(diff(9, 4))", "5"),
        ("A kite rises 36 m in 4 minutes. Find its average change in height.", "find(quotient(36, 4))", "9"),
    ],
)
def test_a_term_that_is_honoured_or_only_told_of_is_no_cause_for_doubt(solve, text, form, value):
    assert solve(text, form).solutions == [[value]]
