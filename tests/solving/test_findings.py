"""Each step of a story says what it finds, or only its operation where that is in doubt."""

import pytest


@pytest.mark.parametrize(
    ("text", "form", "first"),
    [
        (
            "7 hens and 5 ducks go in pens of 3. How many pens are there?",
            "find(quotient(sum(7, 5), 3))",
            "Add to find the total number of hens and ducks.",
        ),
        (
            "Bo has 3 tins, with 4 figs and 2 dates in each tin. How many fruits has he?",
            "find(product(3, sum(4, 2)))",
            "Add to find the number of figs and dates in each tin.",
        ),
        (
            "Bo has 30 figs, eats 8 and picks 5. How many figs has he?",
            "find(sum(diff(30, 8), 5))",
            "Subtract to find the number of figs left.",
        ),
        (
            "Bo has $30 and spends $6. How many $4 kites can he get?",
            "find(quotient(diff(30, 6), 4))",
            "Subtract to find the rest of the money.",
        ),
        (
            "Al has 9 figs. Bo has 4 fewer figs than Al. How many figs have they?",
            "find(sum(9, diff(9, 4)))",
            "Subtract to find the number of figs that Bo has.",
        ),
        (
            "Al has 5 red pins. He has twice as many gold pins as red pins. How many pins has he?",
            "find(sum(5, product(5, 2)))",
            "Multiply to find the number of gold pins.",
        ),
        (
            "Bo buys 3 kites at $4 each and a $7 hat. What does he pay?",
            "find(sum(product(3, 4), 7))",
            "Multiply to find the cost for 3 kites.",
        ),
        (
            "Bo has 3 tins with 6 figs in each tin, and eats 5. How many figs are left?",
            "find(diff(product(3, 6), 5))",
            "Multiply to find the number of figs in 3 tins.",
        ),
        (
            "A van goes 90 miles on 3 gallons. How far does it go on 5 gallons?",
            "find(product(quotient(90, 3), 5))",
            "Divide to find the number of miles for one gallon.",
        ),
        (
            "Bo hit 9 of 12. What percent did he hit?",
            "find(product(quotient(9, 12), 100))",
            "Divide to find what part 9 is of 12.",
        ),
        (
            "A jug holds 3 liters. How many milliliters do 4 jugs hold?",
            "find(product(3, 4))",
            "Multiply to find the number of liters.",
        ),
        (
            "Bo has 5/8 cup of rice and uses 1/8 cup. How much rice does he have left?",
            "find(diff(5/8, 1/8))",
            "Subtract the numerators and keep the denominator to find the amount of rice that he has left.",
        ),
        (
            "For a celebration, 6 hats cost $18. What do 10 hats cost?",
            "find(product(quotient(18, 6), 10))",
            "Divide to find the cost for one hat.",
        ),
        (
            "The ratio of hens to ducks is 6:3. There are 12 ducks. How many hens are there?",
            "find(product(quotient(6, 3), 12))",
            "Divide.",
        ),
        (
            "Bo goes around a 300 m pond 2 times, then 50 m more. How far does he go around it?",
            "find(sum(product(300, 2), 50))",
            "Multiply.",
        ),
        (
            "A kite costs $9 and a hat $5. How much more do 3 kites cost than 3 hats?",
            "find(product(diff(9, 5), 3))",
            "Subtract.",
        ),
        (
            "A tin has 40 pins. 9 pins are red, 6 pins are gold and the rest are blue. How many pins are blue?",
            "find(diff(40, sum(9, 6)))",
            "Add to find the number of pins to take away.",
        ),
        (
            "A tin has 60 pins. 9 pins are bent and 6 pins are rusty. What percent are bent or rusty?",
            "find(product(quotient(sum(9, 6), 60), 100))",
            "Add.",
        ),
        ("Al has 9 figs, 4 more than Bo. How many figs have they?", "find(sum(9, diff(9, 4)))", "Subtract."),
        (
            "A town of 90 has 30 men and 40 women. How many children has it?",
            "find(diff(diff(90, 30), 40))",
            "Subtract.",
        ),
        ("A mat is 3 m wide and 2 m longer than that. Find its area.", "find(product(sum(3, 2), 3))", "Add."),
        ("A team of 4 pays $9 each and a $5 fee. What do they pay?", "find(sum(product(4, 9), 5))", "Multiply."),
        ("Bo and 4 pals share 35 figs. How many does each get?", "find(quotient(35, sum(4, 1)))", "Add."),
        ("5 hens and 1 goat each get 3 figs. How many figs is that?", "find(product(sum(5, 1), 3))", "Add."),
    ],
)
def test_the_first_step_says_what_it_finds(solve, text, form, first):
    assert solve(text, form).steps[0]["text"] == first


@pytest.mark.parametrize(
    ("text", "form", "rule"),
    [
        (
            "Al can rake a yard in 4 hours and Bo in 12 hours. How long do they take together?",
            "sum(quotient(1, 4), quotient(1, 12)) = quotient(1, x)",
            "1/first time + 1/second time = 1/time together",
        ),
        ("Al and Bo together rake 2 hours on 3 days. How many hours is that?", "find(product(2, 3))", None),
        (
            "A 6 ft post has a 4 ft shadow, and a mast has a 10 ft shadow. How tall is the mast?",
            "quotient(x, 10) = quotient(6, 4)",
            "first height ÷ first shadow = second height ÷ second shadow",
        ),
        (
            "Time varies inversely with speed. It is 6 hours at 20 mph. Find the time at 30 mph.",
            "find(quotient(product(6, 20), 30))",
            "y = k ÷ x",
        ),
    ],
)
def test_the_rule_behind_an_equation_is_named(solve, text, form, rule):
    first = solve(text, form).steps[0]["math"]
    assert first == rule if rule else "time" not in first


@pytest.mark.parametrize(
    ("text", "lines", "answer"),
    [
        (
            "Convert 6 gallons to liters.",
            ["6 × 3.79 = 22.74 liters", "6 × 3.785411784 = 22.712… liters", "22.712… ≈ 22.71"],
            "about 22.71 liters",
        ),
        (
            "Convert 6 gallons to liters. Round to the nearest liter.",
            ["6 × 3.79 = 22.74 liters", "22.74 ≈ 23"],
            "23 liters",
        ),
        (
            "Convert 900 gallons to liters. Round to the nearest liter.",
            ["900 × 3.79 = 3,411 liters", "900 × 3.785411784 = 3,406.870… liters", "3,406.870… ≈ 3,407"],
            "3,407 liters",
        ),
        ("Convert 6 inches to centimeters.", ["6 × 2.54 = 15.24 centimeters"], "15.24 centimeters"),
    ],
)
def test_a_books_factor_comes_first_and_the_answer_stays_exact(solve, texts, text, lines, answer):
    record = solve(text)
    assert [step["math"] for step in record.steps] == lines
    assert texts(record) == [answer]


def test_the_story_says_which_side_is_compared_with_which(solve):
    text = "A rectangle's width is twice its length. Its perimeter is 36 m. Find its length and width."
    form = "x = product(2, y), sum(product(2, x), product(2, y)) = 36"
    record = solve(text, form, names={"x": "length", "y": "width"})
    assert {answer["label"]: answer["text"] for answer in record.answers} == {
        "width": "12 meters",
        "length": "6 meters",
    }


@pytest.mark.parametrize(
    ("form", "finds_k"),
    [
        ("find(product(quotient(18, 6), 10))", True),
        ("quotient(x, 10) = quotient(18, 6)", False),
        ("find(quotient(product(18, 10), 6))", False),
        ("find(product(quotient(10, 6), 18))", False),
    ],
)
def test_the_rule_of_variation_is_named_only_if_k_is_found(solve, texts, form, finds_k):
    record = solve("A rope's mass varies directly with its length. It is 18 kg for 6 m. Find it for 10 m.", form)
    assert texts(record)[0].startswith("30")
    assert (record.steps[0]["math"] == "y = k × x") == finds_k
    assert any("the constant k" in step["text"] for step in record.steps) == finds_k
