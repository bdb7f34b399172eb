"""Replies that are no number, options, and amounts that are said in a roundabout way."""

import pytest

from mwp_allennlp.solving.rewording import reworded
from mwp_allennlp.solving.roundabout_amounts import roundabout_amounts

NAMES = {"x": "Ida", "y": "Bo"}
LAPS = "Ida swam a lap in 42 seconds. Bo swam it in 38 seconds."
CAPS = "Ida has 8 caps. Bo has 5 caps. Al has 6 caps."
BOOKS = "Ida has $20. She wants 3 books at $5 each."
PETS = "There are 6 cats and 9 dogs."


@pytest.mark.parametrize("pick", ["find_most()", "find_least()"])
@pytest.mark.parametrize(
    "text, amounts, name",
    [
        (f"{LAPS} Who swam more quickly?", "x = 42, y = 38", "Bo"),
        (f"{LAPS} Who had the lower speed?", "x = 42, y = 38", "Ida"),
        ("Ida charges $8. Bo charges $9. Who is more affordable?", "x = 8, y = 9", "Ida"),
        ("Ida made 4 mistakes. Bo made 7 mistakes. Who did better?", "x = 4, y = 7", "Ida"),
        ("Ida was born in 2010. Bo was born in 2013. Who is older?", "x = 2010, y = 2013", "Ida"),
    ],
)
def test_the_words_settle_who_wins(solve, texts, text, amounts, name, pick):
    assert texts(solve(text, f"{amounts}, {pick}", names=NAMES)) == [name]


@pytest.mark.parametrize(
    "question, cause",
    [
        ("Who has the second most caps?", "greatest or the least"),
        ("Who does not have the most caps?", "greatest or the least"),
        ("Who has more caps, Bo or Al?", "more amounts"),
        ("Who has the most caps and by how many?", "by how much"),
        ("Who has the most caps left?", "other amounts"),
    ],
)
def test_the_greatest_does_not_answer_every_question_for_a_name(solve, question, cause):
    record = solve(f"{CAPS} {question}", "x = 8, y = 5, z = 6, find_most()", names=NAMES | {"z": "Al"})
    assert record.status == "unsure" and cause in record.reason


def test_a_question_may_name_all_who_are_compared(solve, texts):
    text = f"{CAPS} Who has the most caps: Ida, Bo, or Al?"
    assert texts(solve(text, "x = 8, y = 5, z = 6, find_most()", names=NAMES | {"z": "Al"})) == ["Ida"]


@pytest.mark.parametrize("form", ["whether_at_least(20, product(3, 5))", "whether_at_least(product(3, 5), 20)"])
@pytest.mark.parametrize(
    "text",
    [
        f"{BOOKS} Can she afford them?",
        f"{BOOKS} Does she have enough money or not?",
        "Ida wants 3 books at $5 each. Can she buy them with $20?",
    ],
)
def test_the_money_is_set_against_the_price(solve, text, form):
    assert solve(text, form).solutions == [["yes"]]


@pytest.mark.parametrize(
    "text, form",
    [
        (f"{BOOKS} Does she have exactly enough money?", "whether_at_least(20, product(3, 5))"),
        (f"{BOOKS} Will she need more money?", "whether_at_least(20, product(3, 5))"),
        ("Ida buys 4 books at $5 each. Does she spend more than $20?", "whether_at_least(product(4, 5), 20)"),
    ],
)
def test_at_least_does_not_answer_every_yes_or_no(solve, text, form):
    assert solve(text, form).status == "unsure"


@pytest.mark.parametrize(
    "question",
    ["Write the ratio dogs : cats.", "Write dogs to cats as a ratio.", "Find the ratio between dogs and cats."],
)
def test_a_ratio_is_in_the_order_asked(solve, texts, question):
    assert texts(solve(f"{PETS} {question}", "find_ratio(6, 9)")) == ["3:2"]


def test_two_terms_do_not_answer_for_three(solve):
    text = "There are 6 cats, 9 dogs and 3 hens. What is the ratio of cats to dogs to hens?"
    assert "three amounts" in solve(text, "find_ratio(6, 9)").reason


@pytest.mark.parametrize(
    "options, choice",
    [
        ("Ⓐ 16 Ⓑ 8 Ⓒ 3", "B"),
        ("A) 8 B) 16 C) 3 D) All of the above", "A"),
        ("A) 8 B) 0 tens 8 ones C) VIII D) All of the above", None),
        ("A) 12 - 4 = 8 B) 12 + 4 = 16", "A"),
        ("A) 4 + 8 = 12 B) 4 + 4 = 8", None),
    ],
)
def test_an_option_is_chosen_only_if_no_other_may_be_meant(solve, options, choice):
    assert solve(f"Ida has 12 figs and eats 4. How many are left? {options}", "find(diff(12, 4))").choice == choice


@pytest.mark.parametrize(
    "text, plain",
    [
        ("A coat costs half as much again.", "A coat costs 1 1/2 times as much."),
        ("Bo has half again as many.", "Bo has 1 1/2 times as many."),
        ("Bo won a third as many caps again as Al.", "Bo won 1 1/3 times as many caps as Al."),
        ("Bo buys half as many again.", None),
        ("Bo has £9 and spends three pounds fifty.", "Bo has £9 and spends £3.50."),
        ("Bo has 5 dimes, loses 2 and finds 4¢.", "Bo has 50 cents, loses 20 cents and finds 4¢."),
        ("Bo has 5 dimes. He finds 3 more and 4¢.", "Bo has 50 cents. He finds 30 cents more and 4¢."),
        ("Bo has 5 dimes. He gets 2 more pens at 4¢.", "Bo has 50 cents. He gets 2 more pens at 4¢."),
        ("Bo has 5 dimes and 3 nickels. He loses 2 and finds 4¢.", None),
        (
            "Bo has 3 dimes. Al has 4 nickels. Who has more money?",
            "Bo has 30 cents. Al has 20 cents. Who has more money?",
        ),
        ("Bo has 3 dimes. Al has 4 nickels. Who has more coins?", None),
        ("Bo runs 2 km a day from Tuesday to Friday.", "Bo runs 2 km a day for 4 days."),
        ("Bo runs 2 km a day, Friday to Monday, for 3 weeks.", "Bo runs 2 km a day 4 days a week, for 3 weeks."),
        (
            "Bo gets $9 an hour from 8:00 to 11:00, Monday to Friday.",
            "Bo gets $9 an hour for 3 hours a day for 5 days.",
        ),
        ("A vine grows 2 cm a day from Monday to Friday.", None),
        ("Bo runs 2 km a day from Monday to Friday, and 5 km on Sunday.", None),
    ],
)
def test_roundabout_amounts_are_put_in_figures(text, plain):
    assert reworded(text, roundabout_amounts(text)) == (plain or text)
