"""Instructions, blanks and lettered parts, worded as sheets word them."""

import pytest

TIP = ("A meal costs $23.45. The tip is 15%. How much is the tip?", "find(product(469/20, percent(15)))")
PENS = ("A pen costs £1.27. How much do 6 pens cost?", "find(product(127/100, 6))")
BOTTLES = ("A bottle holds 750 ml. How much do 4 bottles hold?", "find(product(750, 4))")
SHARES = ("7 cooks share 100 pounds of rice. How much does each get?", "find(quotient(100, 7))")
PUPILS = "A school has 462 boys and 338 girls."


@pytest.mark.parametrize(
    ("problem", "instruction", "answer"),
    [
        (TIP, "Remember to round to the nearest dollar.", "$4"),
        (TIP, "(Hint: round to the nearest dollar.)", "$4"),
        (TIP, "Your answer should be rounded to the nearest dollar.", "$4"),
        (TIP, "When necessary, round to the nearest ten cents.", "$3.50"),
        (TIP, "Round to the nearest 25c.", "$3.50"),
        (PENS, "Give your answer to the nearest 10p.", "£7.60"),
        (PENS, "Give your answer to the nearest pound.", "£8"),
        (PENS, "Give your answer to the nearest penny.", "£7.62"),
        (PENS, "Give your answer in pounds and pence.", "£7.62"),
        (PENS, "How do you know? Write a multiplication sentence. Write the answer in the box.", "£7.62"),
        (BOTTLES, "Show your work and give your answer in liters.", "3 liters"),
        (BOTTLES, "Label your answer in liters.", "3 liters"),
        (BOTTLES, "Your answer must be in liters.", "3 liters"),
        (BOTTLES, "_____ liters", "3 liters"),
        (BOTTLES, "Answer: _____ liters", "3 liters"),
        (BOTTLES, "Show your answer in two ways.", "3,000 milliliters"),
        (SHARES, "Round to the nearest 10th.", "14.3 pounds"),
        (SHARES, "Round to the nearest one hundredth.", "14.29 pounds"),
        (SHARES, "Round to the nearest 2 decimal places.", "14.29 pounds"),
        (SHARES, "Round to the nearest ounce.", "229 ounces"),
        (SHARES, "Write the remainder as a fraction.", "14 2/7 pounds"),
    ],
)
def test_an_instruction_is_followed_however_it_is_put(solve, texts, problem, instruction, answer):
    text, form = problem
    assert texts(solve(f"{text} {instruction}", form))[0].partition(" (")[0] == answer


def test_rounding_may_follow_the_value_of_pi(solve):
    text = "A circle has a radius of 6 cm. Find its area. Use 3.14 for π and round to the nearest ten."
    assert solve(text, "find(product(power(6, 2), pi))").solutions == [["110"]]


@pytest.mark.parametrize(
    "question",
    [
        "Round to the nearest hundred, then subtract. How many more boys are there than girls?",
        "First round to the nearest hundred. How many more boys are there than girls?",
        "How many more boys are there than girls? Round to the nearest hundred first.",
        "Round to the nearest hundred to find about how many more boys there are than girls.",
    ],
)
def test_an_estimate_rounds_the_givens(solve, question):
    assert solve(f"{PUPILS} {question}", "find(diff(500, 300))").solutions == [["200"]]


def test_an_estimate_is_unsure_only_where_the_two_ways_differ(solve):
    question = "About how many {}? Round to the nearest hundred."
    assert solve(f"{PUPILS} {question.format('are there')}", "find(sum(462, 338))").solutions == [["800"]]
    assert "round the numbers first" in solve(f"{PUPILS} {question.format('more')}", "find(diff(462, 338))").reason


def test_a_lettered_condition_takes_the_place_of_the_one_before(solve):
    text = "Tom has $50. (a) If he spends $12, how much is left? (b) If he spends $20, how much is left?"
    piled_up = "find(diff(diff(50, 12), 20))"
    assert solve(text, "find(diff(50, 12))", *["find(diff(50, 20))"] * 2).solutions == [["38", "30"]]
    assert solve(text, "find(diff(50, 12))", "find(diff(50, 20))", piled_up).status == "unsure"


@pytest.mark.parametrize(
    ("lines", "numbers"),
    [
        ("Red 5\nBlue 7\nGreen 8", ["5", "7", "8"]),
        ("Marbles: 5, 7, 8", ["5", "7", "8"]),
        ("Lesson 3\nRed 5\nBlue 7\nGreen 8", ["5", "7", "8"]),
        ("Marble Mania 2\nAl has 5 marbles, Bo has 7 and Cy has 8.", ["5", "7", "8"]),
    ],
)
def test_the_first_row_of_a_table_is_no_heading(solve, lines, numbers):
    record = solve(f"{lines}\nHow many marbles are there altogether?", "find(sum(sum(5, 7), 8))")
    assert [number.text for number in record.numbers] == numbers


def test_an_area_asked_for_in_yards_is_in_square_yards(solve, texts):
    assert texts(solve("A rug is 6 feet by 9 feet. Find its area in yards.", "find(product(6, 9))")) == [
        "6 square yards"
    ]


@pytest.mark.parametrize("joint", [" and", ", then"])
def test_a_bare_sum_is_estimated_too(solve, joint):
    assert solve(f"Round to the nearest ten{joint} add: 44 + 34").solutions == [["70"]]
