"""Readings that are refused however likely the network finds them, and their right twins."""

import pytest

DOUBTED = [
    (
        "A hat went from $40 to $50. How many dollars did it rise? Give your answer as a percent.",
        "find(diff(50, 40))",
        "asks for a percent",
    ),
    (
        "A van at 40 mph sets off 1 hour before a car at 50 mph. How far from the start does the car pass it?",
        "product(40, sum(x, 1)) = product(50, x)",
        "gives a time",
    ),
    (
        "Al walks 6 km north and Bea walks 8 km west from the same gate. How far apart are they?",
        "find(sum(6, 8))",
        "right angles",
    ),
    ("A tank holds 60 pints and a jug 5 pints. How many jugs fill it halfway?", "find(quotient(60, 5))", "halfway"),
    ("A code is the prime between 24 and 30. What is the code?", "find(sum(24, 30))", "prime"),
    (
        "A wall is 50 square feet. A tin covers 20 square feet and costs $9. Only whole tins are sold. Find the cost.",
        "find(product(quotient(50, 20), 9))",
        "part of a pack",
    ),
    (
        "By the rule F = 1.8C + 32, a cook changes 212°F. What is it in degrees Celsius?",
        "find(sum(product(9/5, 100), 32))",
        "twice",
    ),
]


@pytest.mark.parametrize(("text", "form", "cause"), DOUBTED)
def test_a_misreading_is_unsure(solve, text, form, cause):
    record = solve(text, form)
    assert record.status == "unsure" and cause in record.reason


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        ("There are 7 fishbowls. Each fishbowl has 3 fish. How many fish are there?", "find(product(7, 3))", "21 fish"),
        (
            "A cart has 4 wheels. Bo oils every wheel on 8 carts. How many wheels is that?",
            "find(product(4, 8))",
            "32 wheels",
        ),
        ("Al walks 6 km north and 8 km west. How far does he walk?", "find(sum(6, 8))", "14 kilometers"),
        ("A bun costs 45p. What do 6 buns cost? Give your answer in pounds.", "find(product(45, 6))", "£2.70"),
        (
            "A farm has 42 hens and ducks. The number of ducks is 6 less than twice the number of hens. "
            "How many ducks are there?",
            "sum(x, y) = 42, x = diff(product(2, y), 6), find(y)",
            "26 ducks",
        ),
        (
            "A stall sold 50 pies and buns. It sold 8 more buns than pies. How many pies did it sell?",
            "sum(x, y) = 50, x = sum(8, y), find(x)",
            "21 pies",
        ),
        (
            "A 20 m wire is cut in two, and one part is 4 m longer. Find the length of the shorter part in meters.",
            "sum(x, y) = 20, x = sum(4, y), find(x)",
            "8 meters",
        ),
    ],
)
def test_a_right_reading_gives_what_is_asked(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]
