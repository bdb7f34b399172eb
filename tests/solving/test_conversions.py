"""Amounts and answers are converted once, or the problem is left unsure. Each kind has twins that must not change."""

import pytest

BUNS = "Each pack has 6 buns. Jo needs 40 buns. "
FULL = "find(floor(quotient(40, 6)))"
RUN = "The sum of four consecutive integers is 50. "
LARGEST = "math#consecutive(4), sum(cnt: 4) = 50, find(max())"
RECTANGLE = "The perimeter of a rectangle is 40 cm. The length is 4 cm more than the width. "
SIDES = "sum(product(2, x), product(2, y)) = 40, x = sum(4, y), find(x)"
PLANETS = "The Earth is 93 million miles from the Sun. Mars is 142 million miles from the Sun. "
FARTHER = "find(diff(142000000, 93000000))"
HEATED = "Water is heated from 20°C to 70°C. "
ROSE = "The temperature was 10°C. It rose by 15°C. "


@pytest.mark.parametrize(
    "text, form, answer",
    [
        (BUNS + "How many full packs does she need to buy?", FULL, "7 packs"),
        (BUNS + "How many full packs does she need to buy?", "find(quotient(40, 6))", "7 packs"),
        (BUNS + "How many whole packs should she buy?", "find(quotient(40, 6))", "7 packs"),
        ("Jo has 40 buns. How many full packs can she make if each needs 6 buns?", FULL, "6 packs"),
        (BUNS + "She buys the rest singly. How many full packs does she need?", FULL, "6 packs"),
        ("There are 40 players. How many full teams of at least 6 are there?", FULL, "6 teams"),
    ],
)
def test_a_whole_count_goes_up_only_where_it_is_needed(solve, texts, text, form, answer):
    assert texts(solve(text, form))[0].split()[0] == answer.split()[0]


@pytest.mark.parametrize(
    "text, form, answer",
    [
        ("Find the ratio of 50 cm to 1 m.", "find_ratio(50, 100)", "1:2"),
        ("Find the ratio of 95 cm to 1 m.", "find_ratio(95, 100)", "19:20"),
        ("What percent of 1 litre is 400 ml?", "find(product(quotient(400, 1000), 100))", "40%"),
        ("What percent of a dollar is 60 cents?", "find(quotient(60, 100))", "60%"),
        ("What percent of an hour is 15 minutes?", "find(product(quotient(15, 60), 100))", "25%"),
        ("What percentage of £2 is 50p?", "find(product(quotient(1/2, 2), 100))", "25%"),
        ("Express 40 cm as a percentage of 2 m.", "find(product(quotient(40, 200), 100))", "20%"),
        ("A plant grew from 80 cm to 1 m. How many cm did it grow?", "find(diff(100, 80))", "20 centimeters"),
        ("1 inch is 2.5 cm. A pin is 4 inches long. How many cm is it?", "find(product(4, 5/2))", "10 centimeters"),
        ("1 week has 5 days of school. How many days are in 3 weeks?", "find(product(3, 5))", "15 days"),
    ],
)
def test_a_comparison_with_one_unit_is_no_definition(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


@pytest.mark.parametrize(
    "text, form, answer",
    [
        ("A van costs $5 per hour. How much does it cost for 2 days?", "product(product(5, 24), 2)", "$240"),
        (
            "A machine makes 5 toys per minute. How many toys does it make in 2 days?",
            "product(product(product(5, 60), 24), 2)",
            "14,400 toys",
        ),
        (
            "Al earns $12 per hour. He works 5 hours a day for 3 days. How much does he earn?",
            "product(product(12, 5), 3)",
            "$180",
        ),
        (
            "A cylinder has a radius of 10 cm and a height of 30 cm. Find its volume in litres. Use 3.14 for pi.",
            "product(product(pi, power(10, 2)), 30)",
            "9.42 liters",
        ),
        (
            "A triangle has a base of 200 m and a height of 300 m. Find its area in hectares.",
            "quotient(product(200, 300), 2)",
            "3 hectares",
        ),
        ("A cube has sides of 30 cm. What is its volume in litres?", "power(30, 3)", "27 liters"),
        ("A cube has sides of 30 cm. What is its volume in litres?", "quotient(power(30, 3), 1000)", "27 liters"),
        (
            "A tank is 50 cm by 40 cm by 30 cm. It is 80% full. How many litres does it hold?",
            "quotient(product(product(product(50, 40), 30), quotient(80, 100)), 1000)",
            "48 liters",
        ),
    ],
)
def test_either_the_constants_or_the_code_converts(solve, texts, text, form, answer):
    assert texts(solve(text, f"find({form})")) == [answer]


@pytest.mark.parametrize(
    "text, form, answer",
    [
        (PLANETS + "How many million miles farther is Mars?", FARTHER, "49 million miles"),
        (PLANETS + "How much farther is Mars, in millions of miles?", FARTHER, "49 million miles"),
        (PLANETS + "How many miles farther is Mars?", FARTHER, "49,000,000 miles"),
        (
            "A house costs Rs 25 lakh and a car costs Rs 8 lakh. What is the total cost in lakhs?",
            "find(sum(2500000, 800000))",
            "33 lakh rupees",
        ),
        (
            "Al has $4,500. How many hundred dollar bills is that?",
            "find(quotient(4500, 100))",
            "45 hundred dollar bills",
        ),
        ("Al earns $7 a day. How much does he earn in hundred days?", "find(product(7, 100))", "$700"),
        (
            "Al has 450 cubes and 250 more. How many hundreds has he?",
            "find(quotient(sum(450, 250), 100))",
            "7 hundreds",
        ),
        ("How many lakhs make 1 crore?", "find(quotient(10000000, 100000))", "100 lakhs"),
    ],
)
def test_a_scale_word_says_how_to_give_the_answer(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


@pytest.mark.parametrize(
    "text, form, answer",
    [
        (RECTANGLE + "Find the shorter side.", SIDES, "8 centimeters"),
        (RECTANGLE + "Find the longer side.", SIDES, "12 centimeters"),
        (RUN + "Find the second largest integer.", LARGEST, "13"),
        (RUN + "Find the second smallest.", LARGEST, "12"),
        (RUN + "Find the largest.", LARGEST, "14"),
        (HEATED + "What is the increase in degrees Fahrenheit?", "find(diff(70, 20))", "90°F"),
        (HEATED + "By how many degrees Fahrenheit was it heated up?", "find(diff(70, 20))", "90°F"),
        (ROSE + "What is the temperature in degrees Fahrenheit after the rise?", "find(sum(10, 15))", "77°F"),
        (ROSE + "What is the increased temperature in degrees Fahrenheit?", "find(sum(10, 15))", "77°F"),
    ],
)
def test_the_question_says_which_value(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


@pytest.mark.parametrize(
    "text, form, reason",
    [
        ("What percentage of £2 is 50p?", "find(product(quotient(product(1/2, 100), 2), 100))", "twice"),
        (
            "A mill makes 5 toys per minute. How many does it make in 2 days?",
            "find(product(product(5, 24), 2))",
            "mixes",
        ),
        ("A mill makes 5 toys per minute. How many does it make in 2 days?", "find(product(5, 2))", "mixes"),
        ("A cube has sides of 30 cm. What is its volume in litres?", "find(quotient(power(30, 3), 100))", "mixes"),
        (
            "Sales in millions were $4 and $5. How many million is that in all?",
            "find(product(sum(4, 5), 1000000))",
            "scale",
        ),
        ("Two cities have 3 and 4. How many million people live in both?", "find(sum(3, 4))", "already"),
        (
            "Three numbers add to 70. One is 4 times another, and the last is 20. Find the second largest.",
            "sum(sum(x, y), z) = 70, x = product(4, y), z = 20, find(x)",
            "order of size",
        ),
    ],
)
def test_a_reading_that_misses_the_unit_scale_or_place_is_unsure(solve, text, form, reason):
    record = solve(text, form)
    assert record.status == "unsure" and reason in record.reason
