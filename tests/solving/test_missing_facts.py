"""Stories that have no answer, though a reading of them gives one; and their neighbours that do have one."""

import pytest

LESS = "find(diff(30, 8))"


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("Bo has 30 figs. He eats 8 and gives some away. How many figs are left?", LESS, '"some"'),
        ("Bo has 30 figs. He gives a few to Al and 8 to Cy. How many does he have now?", LESS, '"a few"'),
        ("A pen has 30 hens. 8 leave. Then several more leave. How many remain?", LESS, '"several more"'),
        ("Bo has $30. He spends $8, and lends Al some money. How much is left?", LESS, '"some"'),
        ("Bo has $30. He buys a mug for $8 and a red lamp. How much is left?", LESS, "no price for a red lamp"),
        ("Bo has $30. He spends $8. Then he buys some figs. How much has he now?", LESS, "no price for some figs"),
        ("Bo has $30 at the market. He pays $8 for tea and buys an ark. How much is left?", LESS, "no price"),
        ("Bo picks 30 figs, then 8, then picks some more. How many did he pick in all?", "find(sum(30, 8))", "some"),
        ("A match begins at 2:00. What time does it finish?", "find(120)", "how long it lasts"),
        ("Bo has 30 figs. He eats all but 8. How many are left?", LESS, '"all but"'),
    ],
)
def test_a_story_that_does_not_give_what_the_reading_assumes_is_unsure(solve, text, form, cause):
    record = solve(text, form)
    assert record.status == "unsure" and cause in record.reason


@pytest.mark.parametrize(
    "text",
    [
        "Bo has 30 figs. He eats some, and 8 are left. How many did he eat in all?",
        "Bo has 30 figs. He eats 8, and buys some pears. How many figs are left?",
        "Bo has 30 figs. He eats 8, and some are green. How many figs are left?",
        "Bo has 30 figs and eats 8. Al picks some. How many figs does Bo have now?",
        "Bo has 30 figs and eats 8. He plans to sell some. How many are left?",
        "Bo picks 30 figs, and Al 8 fewer. Al eats some. How many did Al pick in all?",
        "Bo has $30. He buys a mug for $8 and a clerk thanked him. How much is left?",
        "Bo has $30. He buys a mug for $8 and a clerk wraps it. How much is left?",
        "Bo has 30 figs. A few days later he eats 8. How many are left?",
        "Bo has $30. He buys a mug and a lamp for $8. How much is left?",
        "Bo has $30. He buys a mug for $8 and a spoon that is free. How much is left?",
        "Bo has $30. A mug costs $8. He buys a mug. How much is left?",
        "Bo has 30 figs. He eats all but 8. How many does he eat?",
    ],
)
def test_a_vague_amount_that_does_not_matter_is_no_doubt(solve, text):
    assert solve(text, LESS).solutions == [["22"]]


def test_a_time_that_is_asked_for_as_it_is_given_is_answered(solve):
    assert solve("A match ends at 2:00. What time does it finish?", "find(120)").solutions == [["2:00"]]


@pytest.mark.parametrize(
    ("facts", "can_hold"),
    [
        ("Bo has 8 more figs than Al. Al has 3 more figs than Bo.", False),
        ("Bo has 8 more figs than Al, and Al has twice as many as Bo.", False),
        ("Bo has 8 more figs than Al. Bo has half as many figs as Al.", False),
        ("Bo has 8 more figs than Al. Al has 3 fewer figs than Bo.", False),
        ("Bo is 8 years older than Al. Bo is 3 years younger than Al.", False),
        ("Bo is 8 years older than Al. Al is older than Bo.", False),
        ("Bo is older than Al. Bo is 8 years older than Al.", True),
        ("Bo has 8 more figs than Al. Al has 8 fewer figs than Bo.", True),
        ("Bo has 8 more figs than Al. Bo has twice as many as Al.", True),
        ("Bo has 8 more figs than Al. Al has 3 more pears than Bo.", True),
        ("Bo has 8 more figs than Al. Al has 3 more figs than Cy.", True),
        ("Bo has 8 more figs than Al. Al ate 3 more figs than Bo.", True),
        ("Bo has 8 more figs than Al. They trade. Al has 3 more figs than Bo.", True),
    ],
)
def test_two_comparisons_of_the_same_people_must_agree(solve, facts, can_hold):
    record = solve(f"{facts} Bo's number is 30. What is Al's?", LESS)
    assert record.reason == (None if can_hold else "the text compares Al and Bo in two ways that cannot both be true")
