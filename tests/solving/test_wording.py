"""What the steps and the answer of a story say, given a known form for it."""

import pytest

from mwp_allennlp.solving.clauses import as_description
from mwp_allennlp.solving.description import describe, describe_answers
from mwp_allennlp.solving.digit_groups import grouped_as_in


@pytest.mark.parametrize(
    ("ending", "description"),
    [
        ("does Bo carry", "that Bo carries"),
        ("did she sold", "that she sold"),
        ("did she painted", "that she painted"),
        ("did she drop on Monday", "that she dropped on Monday"),
        ("did Al and Bo catch total", "that Al and Bo caught in all"),
        ("will each goat get", "that each goat will get"),
        ("did he still have", "that he still had"),
        ("can sit in the van", "that can sit in the van"),
        ("had he at first", "that he had at first"),
        ("are not ripe", "that are not ripe"),
        ("will be in the shed when he is done", "in the shed"),
        ("did each of them get", ""),
        ("did the old goat eat", ""),
        ("are there", ""),
        ("are sold out of 9,000", ""),
    ],
)
def test_a_question_becomes_a_description_or_nothing(ending, description):
    assert as_description(ending) == description


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        ("Of 20 campers, 1/4 own tents. How many own tents?", "find(product(20, 1/4))", "5 campers"),
        ("Bo has 4 red hens and 5 more. How many red hens?", "find(sum(4, 5))", "9 red hens"),
        ("6 tins hold 42 figs. How many are in one tin?", "find(quotient(42, 6))", "7 figs"),
        ("Bo has 40 figs and fills 3 tins of 6. How many stay?", "find(diff(40, product(3, 6)))", "22 figs"),
        ("Bo has $35. Each kite is $7. How many can he get?", "find(quotient(35, 7))", "5 kites"),
        ("Bo was folding boats for his aunts. He did 4, then 3. How many did he fold?", "find(sum(4, 3))", "7 boats"),
        ("Bo lost 1/2 of his pegs and kept 6. How many had he?", "find(quotient(6, 1/2))", "12 pegs"),
        ("Bo got 4 new pegs and had 3 from June. How many has he now?", "find(sum(4, 3))", "7 pegs"),
        ("Of 9 birds, 4 are hens. How many are ducks?", "find(diff(9, 4))", "5 ducks"),
        ("Bo has 24 figs and eats 3 figs a day. How long do they last?", "find(quotient(24, 3))", "8 days"),
        ("Bo has 4 hens and 3 goats. How many has he?", "find(sum(4, 3))", "7"),
        ("Bo has 24 figs and splits them by 6. How many will there be?", "find(quotient(24, 6))", "4"),
        ("A wall is 9 blocks high, and 2 blocks fall. How high is it?", "find(diff(9, 2))", "7 blocks"),
        ("Bo hit 9 of 12. Find his hitting percentage.", "find(product(quotient(9, 12), 100))", "75%"),
        ("Bo got $9 on a $90 sale. Find Bo's commission rate.", "find(product(quotient(9, 90), 100))", "10%"),
        ("A 6-ounce tin is $3. Find the unit price.", "find(quotient(3, 6))", "$0.50 per ounce"),
        ("A pipe drips 6 liters in 3 hours. How much drips each hour?", "find(quotient(6, 3))", "2 liters"),
        ("Bo is 4 and Al is 12. How many times as old is Al?", "find(quotient(12, 4))", "3 times"),
        ("Bo has 3 of $51.25. Find the cost at 10%.", "find(product(205/4, percent(10)))", "$5.125 (about $5.13)"),
        ("A bill is $512.25. What is a tip of 10%?", "find(product(2049/4, percent(10)))", "about $51.23"),
        ("2/5 of a club won. There were 8 winners. How many joined?", "find(quotient(8, 2/5))", "20"),
        ("Figs can go to 4 or 6 pals. What is the least number?", "find(math#lcm(4, 6))", "12"),
        ("Bo has 40 figs. He ate 3 on Monday and 8 today. How many more today?", "find(diff(8, 3))", "5 figs"),
        ("A fern grows 2 cm a month. How much does it grow in a year?", "find(product(2, 12))", "24 centimeters"),
        ("Bo has 6 quarters. How much money has he?", "find(product(6, 1/4))", "$1.50"),
        ("A van is $9 plus $2 a mile. What mileage is $15?", "sum(9, product(2, x)) = 15", "3 miles"),
        ("Fees are $600 a year. What is the monthly cost?", "find(quotient(600, 12))", "$50"),
        ("A model is 6 inches long, and 1 inch is 5 feet. How long is the ship?", "find(product(6, 5))", "30 feet"),
        ("Bo has 9 figs, and 4 are green. How many ripe ones has he?", "find(diff(9, 4))", "5 figs"),
        ("A van is ₹2,40,000. What do 5 cost?", "find(product(240000, 5))", "₹12,00,000"),
    ],
)
def test_the_answer_has_a_natural_unit_or_none(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


def test_a_mean_of_whole_numbers_is_a_decimal(solve, texts):
    assert texts(solve("Find the mean of 2, 3, 4 and 9.")) == ["4.5"]


def test_digits_are_grouped_as_in_the_problem():
    assert grouped_as_in("12,345,678.5 + 4,500", "₹1,25,000") == "1,23,45,678.5 + 4,500"
    assert grouped_as_in("125,000", "$12,500") == "125,000"


@pytest.mark.parametrize(
    ("text", "form", "lines"),
    [
        ("Bo has 30 figs, eats 8 and picks 5. How many now?", "find(diff(sum(30, 5), 8))", "30 − 8 = 22 | 22 + 5 = 27"),
        (
            "3 tins each have 4 figs and 2 dates. How many is that?",
            "find(product(3, sum(4, 2)))",
            "4 + 2 = 6 | 3 × 6 = 18",
        ),
        (
            "Bo has 2 dozen figs and eats 5. How many are left?",
            "find(diff(24, 5))",
            "2 dozen = 2 × 12 = 24 | 24 − 5 = 19",
        ),
        ("A square mat has 7 m sides. Find its area.", "find(power(7, 2))", "area = side × side | 7 × 7 = 49"),
        ("A 9 m by 4 m rectangle has an area. Add its sides.", "find(sum(9, 4))", "9 + 4 = 13"),
        ("Find the mean of the sides 3 m and 5 m of a mat.", "find(quotient(sum(3, 5), 2))", "3 + 5 = 8 | 8 ÷ 2 = 4"),
        (
            "Bo has 3 dimes. How much money has he?",
            "find(product(3, 1/10))",
            "1 dime = 10¢ = $0.10 | 3 × 10 = 30 | 30 cents = $0.30",
        ),
        (
            "A play starts at 2:10 pm and lasts 1 hour 20 minutes. What time does it end?",
            "find(sum(850, 80))",
            "2:10 pm + 1 hour = 3:10 pm | 3:10 pm + 20 minutes = 3:30 pm",
        ),
        ("Five more than twice k is 19.", "sum(product(2, x), 5) = 19", "2k + 5 = 19 | 2k = 14 | k = 7"),
        ("Bo ate 3 of 7 figs. What fraction did he eat?", "find(quotient(3, 7))", "3 out of 7 is 3/7"),
        ("2/3 of a tank is 8 liters. Find the whole.", "8 = product(2/3, x)", "(2/3)x = 8 | x = 12"),
        (
            "Four times a number, taken from 50, leaves 18. Find the number.",
            "diff(50, product(4, x)) = 18",
            "50 − 4x = 18 | 50 = 18 + 4x | 32 = 4x | x = 8",
        ),
        (
            "4 vans are equally full, and 3 scouts walk. There are 31 scouts. How many scouts are in each van?",
            "sum(product(4, x), 3) = 31",
            "4 × ? + 3 = 31 | 31 − 3 = 28 | 28 ÷ 4 = 7",
        ),
        (
            "A rectangle is 7 m long and its perimeter is 24 m. Find its width.",
            "sum(product(2, 7), product(2, x)) = 24",
            "perimeter = 2 lengths + 2 widths | 2 × 7 + 2 × ? = 24 | 2 × 7 = 14 | 24 − 14 = 10 | 10 ÷ 2 = 5",
        ),
        (
            "A square mat has an area of 49 square feet. Find its perimeter.",
            "find(product(4, power(49, 1/2)))",
            "7 × 7 = 49 | 4 × 7 = 28",
        ),
        (
            "Al has 9 figs. Bo has 4 more figs than Al. How many figs have they?",
            "find(sum(sum(9, 9), 4))",
            "9 + 4 = 13 | 9 + 13 = 22",
        ),
        (
            "Al has 5 red pins and 3 times as many gold pins as red. He finds 4 tin pins. How many pins has he?",
            "find(sum(sum(5, product(5, 3)), 4))",
            "5 × 3 = 15 | 5 + 15 = 20 | 20 + 4 = 24",
        ),
    ],
)
def test_the_whole_working(solve, text, form, lines):
    assert " | ".join(step["math"] for step in solve(text, form).steps) == lines


def test_a_young_pupil_meets_a_blank_and_no_letter(solve):
    (step,) = solve("Bo spent $7 and has $9. How much did he start with?", "diff(x, 7) = 9").steps
    assert step["text"] == "Find the missing number in ? − $7 = $9. Add to find the amount that he started with."


@pytest.mark.parametrize(
    ("text", "form", "names", "phrases"),
    [
        (
            "Bo has 9 bills, some $5 bills and some $20 bills, worth $90. How many of each has he?",
            "sum(x, y) = 9, sum(product(5, x), product(20, y)) = 90",
            ("$5", "bills"),
            ("Let y be the number of $20 bills.", "$5 bills: 6, $20 bills: 3"),
        ),
        (
            "Bo lends $900, part at 4% and part at 7%, and earns $48. How much does he lend at each rate?",
            "sum(x, y) = 900, sum(product(percent(4), x), product(percent(7), y)) = 48",
            ("part", "part"),
            ("Let y be the amount at 7% (in dollars).", "at 4%: $500, at 7%: $400"),
        ),
        (
            "2 kites and 3 hoops are $19, and 4 kites and 5 hoops are $35. How much is each?",
            "sum(product(2, x), product(3, y)) = 19, sum(product(4, x), product(5, y)) = 35",
            ("kites", "hoops"),
            ("Let x be the cost of one kite", "kite: $5, hoop: $3"),
        ),
        (
            "Bo has 12 coins in dimes and quarters, worth $1.80. How many of each has he?",
            "sum(x, y) = 12, sum(product(1/10, x), product(1/4, y)) = 9/5",
            ("dimes", "quarters"),
            ("1 quarter = 25¢ = $0.25; 1 dime = 10¢ = $0.10", "1.20 − 0.10y + 0.25y = 1.80", "8 dimes, 4 quarters"),
        ),
        (
            "A pen has 6 more hens than ducks, and 20 birds. How many of each are there?",
            "x = sum(y, 6), sum(x, y) = 20",
            ("pen", "pen"),
            ("13 hens, 7 ducks",),
        ),
        (
            "A mat is 2 times as long as it is wide, and its area is 50 square feet. Find its dimensions.",
            "math#positive(all), x = product(2, y), product(x, y) = 50",
            ("mat", "mat"),
            ("area = length × width", "2y × y = 50", "2y² = 50", "length: 10 feet, width: 5 feet"),
        ),
    ],
)
def test_amounts_have_natural_names(solve, text, form, names, phrases):
    printed = describe(solve(text, form, names=dict(zip("xy", names))), with_steps=True)
    assert [phrase for phrase in phrases if phrase not in printed] == []


def test_a_second_question_repeats_no_calculation(solve):
    text = "A $60 lamp is 15% off. Find the discount and the sale price."
    record = solve(text, "find(product(60, percent(15)))", "find(diff(60, product(percent(15), 60)))")
    lines = [step["math"] for step in record.steps]
    assert lines == ["15% = 0.15", "$60 × 0.15 = $9", "$60 − 15% × $60", "$60 − $9 = $51"]


@pytest.mark.parametrize(
    ("text", "forms", "cause"),
    [
        ("A triangle's angles go up by 20. Find the three angles.", ["sum(x, y) = 180, x = sum(y, 20)"], "3 values"),
        ("$80 is compounded continuously at 5%. Find the interest.", ["find(product(80, percent(5)))"], "continuous"),
        ("Bo has 8 hens, Al 3. Find the sum. Find the gap.", ["find(sum(8, 3))"] * 2, "same reading"),
        ("A wheel is 7 m across. How far is 2 turns? Use 22/7 for π.", ["find(product(7, 2))"], "π"),
        ("A fir is 3 times as tall as a 5 m elm. How much taller is it?", ["find(product(3, 5))"], "only multiplies"),
        (
            "Two numbers in the ratio 2 to 3 differ by 4. Find them.",
            ["quotient(x, y) = quotient(2, 3), diff(x, y) = 4"],
            "negative",
        ),
        ("A cod 9 m below sea level rises 4 m. How deep is it now?", ["find(sum(9, 4))"], "below zero"),
        ("18 campers pair up. How many pairs are there?", ["find(quotient(18, 18))"], "by itself"),
        ("A mat of 48 square feet is 2 times as long as wide. Find its width.", ["sum(product(2, x), x) = 48"], "area"),
        ("A hall is 6 m by 4 m. How many 2 m tiles cover it?", ["find(quotient(product(6, 4), 2))"], "by a length"),
        (
            "A gull is 30 m above sea level and a cod is 8 m below sea level. How far apart are they?",
            ["find(diff(30, 8))"],
            "below zero",
        ),
        (
            "Bo stacks 2, then 5, then 8 cans. How many are in the seventh stack?",
            ["find(math#next(values(2, values(5, 8))))"],
            "a later one",
        ),
        (
            "Three consecutive numbers add up to 33. Find the least.",
            ["math#consecutive(2), sum(ordinal(1), ordinal(2)) = 33, find(min())"],
            "three consecutive",
        ),
    ],
)
def test_a_reading_that_misses_the_question_is_unsure(solve, text, forms, cause):
    record = solve(text, *forms)
    assert record.status == "unsure" and cause in record.reason


def test_an_answer_does_not_repeat_the_noun_of_its_label():
    answers = [{"label": "pens left", "text": "7 pens"}, {"label": "flour", "text": "2 cups"}]
    assert describe_answers(answers, 2) == ["7 pens left, flour: 2 cups"]


def test_the_steps_say_why_a_right_triangles_other_angles_make_90(solve):
    record = solve("A right triangle has an angle of 25°. Find its third angle.", "find(diff(90, 25))")
    assert "180° − 90° = 90°" in record.steps[0]["math"]


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        (
            "Bo paid $90 over 3 years at 6% simple interest. What was the loan?",
            "find(quotient(90, product(percent(6), 3)))",
            "$500",
        ),
        (
            "A stall keeps 20% of what it takes, and kept $64. What was the revenue?",
            "product(percent(20), x) = 64",
            "$320",
        ),
        ("A flock of 80 grows by 5%. What is the new total?", "find(sum(80, product(80, percent(5))))", "84"),
        (
            "A stone of 90 g has a volume of 36 cm³. Find its density.",
            "find(quotient(90, 36))",
            "2.5 grams per cubic centimeter",
        ),
        ("A kite rises 36 m in 4 minutes. Find its average change.", "find(quotient(36, 4))", "9 meters per minute"),
    ],
)
def test_the_unit_of_takings_rates_and_things_that_change(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


def test_hours_that_are_found_from_money_have_no_dollar_sign(solve):
    record = solve("The pay for h hours is 6h. How many hours earn $42?", "product(6, x) = 42")
    assert record.steps[-1]["math"] == "42 ÷ 6 = 7"


def test_the_sum_under_a_root_is_not_called_the_answer(solve):
    text = "A right triangle has legs of 2 and 5. Find the hypotenuse to the nearest tenth."
    record = solve(text, "find(power(sum(power(2, 2), power(5, 2)), 1/2))")
    assert {"text": "Add.", "math": "4 + 25 = 29"} in record.steps


def test_things_that_open_a_sentence_lose_their_capital(solve):
    text = "9 boats seat 26. Canoes seat 2 and rafts seat 4. How many rafts are there?"
    form = "sum(x, y) = 9, sum(product(2, x), product(4, y)) = 26, find(y)"
    assert "number of canoes" in solve(text, form, names={"x": "Canoes", "y": "rafts"}).steps[0]["text"]
