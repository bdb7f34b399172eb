"""Topics that the network takes for better known ones. The mistaken reading is unsure, and a right one is answered."""

import pytest

GROWN = "product(500, power(sum(1, percent(10)), 2))"
FACES = "product(6, power(4, 2))"
LAST_ROW = "sum(9, product(3, diff(7, 1)))"
ROWS = "A choir has 9 singers in front, and each row has 3 more than the row before."
LATE = "The chance that Bo is late is 0.1, and the chance that Al is late is 0.4."

# The text, the mistaken calculation, a part of the reason, a right calculation and its answer.
TOPICS = [
    (
        "A triangle has angles of 35 degrees and 65 degrees. Find the exterior angle at the last corner.",
        *("diff(diff(180, 35), 65)", "third angle", "sum(35, 65)", "100"),
    ),
    (
        "A parallelogram has an angle of 64 degrees. Find the opposite angle.",
        *("diff(180, 64)", "supplement", "diff(180, diff(180, 64))", "64"),
    ),
    (
        "A cube has edges of 5 cm. Find its lateral area.",
        *("product(6, power(5, 2))", "every face", "product(4, power(5, 2))", "100"),
    ),
    (
        "A pen is 9 m long and 5 m wide. A long side needs no fence. How long is the fence?",
        *("product(2, sum(9, 5))", "whole perimeter", "sum(9, product(2, 5))", "19"),
    ),
    (
        f"{ROWS} How many singers are in 7 rows altogether?",
        *(LAST_ROW, "one term", f"quotient(product(7, sum(9, {LAST_ROW})), 2)", "126"),
    ),
    (
        "Bo lends $500 at 10% for 2 years. What is the difference between the compound and the simple interest?",
        *(f"diff({GROWN}, 500)", "one kind of interest", "product(500, power(percent(10), 2))", "$5"),
    ),
    (
        "Find the side of a rhombus whose diagonals are 18 cm and 24 cm.",
        "power(sum(power(18, 2), power(24, 2)), 0.5)",
        "halve the diagonals",
        "quotient(power(sum(power(18, 2), power(24, 2)), 0.5), 2)",
        "15",
    ),
    (
        "A shape with an area of 7 square cm is enlarged by a scale factor of 3. What is the new area?",
        *("product(7, 3)", "scale factor", "product(product(7, 3), 3)", "63"),
    ),
    (
        f"{LATE} What is the chance that neither is late?",
        *("diff(diff(1, 0.1), 0.4)", "multiply the probabilities", "product(diff(1, 0.1), diff(1, 0.4))", "0.54"),
    ),
    (
        "Bo saws an 18 m pole into 3 m pieces. How many cuts does he make?",
        *("quotient(18, 3)", "one cut fewer", "diff(quotient(18, 3), 1)", "5"),
    ),
    (
        "Hats at $7 each are buy one get one free. What do 8 hats cost?",
        *("product(7, 8)", "what is free", "quotient(product(7, 8), 2)", "$28"),
    ),
    (
        "A die is thrown 240 times. How often would you expect a 5?",
        *("quotient(240, 5)", "face of the die", "quotient(240, 6)", "40"),
    ),
    (
        "What is the ones digit of 37 times 14?",
        *("product(37, 14)", "ones digit", "remainder(product(37, 14), 10)", "8"),
    ),
]


@pytest.mark.parametrize(("text", "mistaken", "reason"), [topic[:3] for topic in TOPICS])
def test_a_reading_of_the_better_known_topic_is_unsure(solve, text, mistaken, reason):
    assert reason in solve(text, f"find({mistaken})", threshold=0.01).reason


@pytest.mark.parametrize(("text", "right", "answer"), [(topic[0], *topic[3:]) for topic in TOPICS])
def test_a_right_reading_is_answered(solve, texts, text, right, answer):
    assert texts(solve(text, f"find({right})", threshold=0.01))[0].startswith(answer)


@pytest.mark.parametrize(
    ("text", "mistaken", "reason"),
    [
        ("A rug is 7 m by 3 m. Find the upper bound of its area.", "product(7, 3)", "upper bound"),
        ("What is the face value of 7 in 2,713?", "product(7, 2713)", "face value"),
        ("Find the sum of the common factors of 18 and 30.", "sum(18, 30)", "common factors"),
        ("Find the sum of the odd numbers among 5, 8 and 9.", "sum(sum(5, 8), 9)", "odd numbers"),
        ("A line rises 12 in 3. Find the slope of a line perpendicular to it.", "quotient(12, 3)", "perpendicular"),
        ("What is the greatest prime that divides 18 and 30?", "math#gcd(18, 30)", "plain greatest"),
        ("From 40 m off, a mast has an angle of elevation of 30 degrees. How tall is it?", "diff(40, 30)", "trigon"),
        ("A cone has radius 3 cm and slant height 5 cm. Find its volume.", "product(power(3, 2), 5)", "slant"),
    ],
)
def test_a_topic_beyond_the_network_is_unsure(solve, text, mistaken, reason):
    assert reason in solve(text, f"find({mistaken})", threshold=0.01).reason


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("A cube has edges of 4 cm. Find its surface area.", FACES),
        (f"{ROWS} How many singers are in row 7?", LAST_ROW),
        (
            "The chance of red is 0.1 and of blue is 0.4. Find the chance of neither red nor blue.",
            "diff(diff(1, 0.1), 0.4)",
        ),
        ("A triangle has an exterior angle of 115 degrees. Find the angle beside it.", "diff(180, 115)"),
    ],
)
def test_the_better_known_topic_is_still_answered(solve, texts, text, right):
    assert texts(solve(text, f"find({right})", threshold=0.01))
