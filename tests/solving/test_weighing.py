"""Of two readings that the network finds equally likely, the first is odd, and gives way."""

import pytest

from mwp_allennlp.solving.confidence import Calibration

RIVALS = [
    (
        "A lift is on floor 12. It goes down 5 floors and then goes up 3. Which floor is it on now?",
        "find(diff(diff(12, 5), 3)) | find(sum(diff(12, 5), 3))",
        ["10"],
    ),
    (
        "Red and blue flags hang in the ratio 3:4. There are 21 red flags. How many flags hang there?",
        "find(product(quotient(21, sum(3, 4)), sum(3, 4))) | find(product(quotient(21, 3), sum(3, 4)))",
        ["49"],
    ),
    (
        "A kiln fires 8 pots with 40 logs. How many pots can it fire with 90 logs?",
        "quotient(40, 8) = quotient(x, 90) | quotient(8, 40) = quotient(x, 90)",
        ["18"],
    ),
    (
        "A triangular sail has a base of 6 feet and a height of 9 feet. What is its area?",
        "find(product(6, 9)) | find(quotient(product(6, 9), 2))",
        ["27"],
    ),
    (
        "A conical cup has a base of 12 square cm and is 5 cm deep. Find its volume.",
        "find(product(12, 5)) | find(quotient(product(12, 5), 3))",
        ["20"],
    ),
    (
        "A year ago, Una was 4 times as old as her dog, which was 3. How old is Una?",
        "find(product(4, 3)) | find(sum(product(4, 3), 1))",
        ["13"],
    ),
]


@pytest.mark.parametrize(("text", "forms", "values"), RIVALS)
def test_an_odd_reading_gives_way(solve, text, forms, values):
    assert solve(text, forms, threshold=0).solutions == [values]


@pytest.mark.parametrize(("text", "forms", "values"), RIVALS)
def test_an_odd_reading_that_has_no_rival_is_unsure(solve, text, forms, values):
    assert [solve(text, form).status for form in forms.split(" | ")] == ["unsure", "solved"]


def test_a_stray_root_gives_way_but_is_not_refused(solve):
    text = "A mat is 3 feet longer than it is wide, and covers 40 square feet. How wide is it?"
    forms = "product(x, sum(x, 40)) = 3 | product(x, sum(x, 3)) = 40"
    assert solve(text, forms, threshold=0).solutions == [["5"]]
    assert solve(text.replace("40", "41"), "product(x, sum(x, 3)) = 41").status == "solved"


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("A club won 7 games and lost 4. How many did it play?", "find(sum(7, 4))"),
        ("Bo spent $8, earned $5 and now has $20. What did he start with?", "find(diff(sum(20, 8), 5))"),
        ("Di shares 12 figs among 12 friends. How many figs does each get?", "find(quotient(12, 12))"),
        ("A van goes 40 miles an hour. How many hours do 120 miles take?", "find(quotient(120, 40))"),
        ("A third of the hens are brown. 6 are brown. How many hens are there?", "find(quotient(6, 1/3))"),
        ("A triangle has an area of 30 and a base of 12. Find its height.", "find(quotient(product(2, 30), 12))"),
    ],
)
def test_a_right_reading_is_not_odd(solve, text, form):
    assert solve(text, form).status == "solved"


def test_a_number_of_people_is_whole(solve):
    text = "A cook cuts 30 feet of string, 4 feet for each helper. Find the number of helpers who get a piece."
    assert solve(text, "find(quotient(30, 4)) | find(floor(quotient(30, 4)))", threshold=0).solutions == [["7"]]


def test_a_percent_needs_its_hundred(solve, texts):
    forms = "find(quotient(14, 40)) | find(product(quotient(14, 40), 100))"
    assert texts(solve("Of 40 pupils, 14 walk. What percent walk?", forms, threshold=0)) == ["35%"]


@pytest.mark.parametrize(
    ("opening", "unused"), [("The two shops sell", 0), ("Two shops sell", 0), ("Al's two shops sell", 1)]
)
def test_a_count_that_only_introduces_things_need_not_be_used(solve, opening, unused):
    by_unused = Calibration({"unused_numbers": -4.0}, bias=2.0)
    record = solve(f"{opening} 30 hats and 40 hats. How many is that?", "find(sum(30, 40))", calibration=by_unused)
    assert (record.status == "unsure") == unused
