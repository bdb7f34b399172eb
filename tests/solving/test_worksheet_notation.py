"""Bare maths and plain conversions as worksheets print them, through the whole pipeline with no network."""

import pytest


def table(rows):
    return [tuple(row.strip().split(" -> ")) for row in rows.strip().splitlines()]


ANSWERED = table("""
    3 / 4 ÷ 1 / 2 -> 3/2
    2/3 ÷ 4/-5 -> −5/6
    3/4 ÷ __/8 = 2 -> 3
    Round 45.6% to the nearest whole number -> 46%
    What is 45.67% to 1 decimal place? -> 45.7%
    Write 12.345% as a decimal. Round to 2 decimal places. -> 0.12
    Find the mean of 10%, 20%, 30% -> 20%
    What is 60% ÷ 3? -> 20%
    Write 35% in simplest form -> 7/20
    What is 12 : 18 in simplest form? -> 2:3
    Find the simplest form of 12 : 18 -> 2:3
    Convert 2-1/2 to an improper fraction -> 5/2
    Convert 2 and 3/4 to an improper fraction -> 11/4
    Write the product of 4 and 1/2 as a decimal -> 2
    3·5 × 2 -> 7
    Round 3·456 to 1 decimal place -> 3.5
    3 + 4(2) -> 11
    Solve 4 x x = 36 -> 9
    Evaluate x^2y when x = 3, y = 2 -> 18
    What is -2 cubed? -> −8
    Find the mean of 12,500, 13,400, 9,800 -> 11,900
    What is the next number after 99? -> 100
    Write the predecessor of 1000 -> 999
    Divide 20 in half -> 10
    10 more than 45 is __ -> 55
    4 hundreds + 3 tens -> 430
    1 hundred + 1 ten + 1 one -> 111
    What number has 2 hundreds, 0 tens and 7 ones? -> 207
    45 = __ tens + 5 ones -> 4
    Find the quotient and remainder: 47/5 -> 9; 2
    3050 g = __ kg __ g -> 3 kilograms 50 grams
    Convert 250 cm to m and cm -> 2 meters 50 centimeters
    Convert 2.5 hours to hours and minutes -> 2 hours 30 minutes
    3 kg 50 g = __ g -> 3,050 grams
    __ m = 3 km -> 3,000 meters
    The temperature rose by 10°C. What is that in °F? -> 18°F
    Change 20°C to °F -> 68°F
""")
UNSURE = table("""
    6 ÷ 1 / 2 -> two ways
    2-1/2 + 1-1/4 -> mixed number
    0·5 + 0·25 -> decimal point
    Solve 2x + 3 = 11 (2) -> marks
    (3) -4 + 9 -> question's number
    Solve 3^2x = 81 -> two ways
    What is -3 squared? -> two ways
    What is -2 to the 4th power? -> two ways
    Find the LCM of 120,150 and 180 -> comma
    Divide 5 into 20 -> divided by
    3_ + 5 = 40 -> part of a number
    7/2 = __ 1/2 -> part of a number
    Convert 400 days to years, weeks and days -> these units
    Convert 5 m to cm and mm -> these units
    Convert 500 cm to km and then to m -> these units
""")


@pytest.mark.parametrize(("text", "answer"), ANSWERED)
def test_answers(solve, texts, text, answer):
    assert "; ".join(texts(solve(text))) == answer


@pytest.mark.parametrize(("text", "cause"), UNSURE)
def test_names_what_is_unclear(solve, text, cause):
    record = solve(text)
    assert record.status == "unsure" and cause in record.reason


def test_one_size_of_a_shape_is_not_converted_to_another(solve):
    assert solve("Give the diameter of a circle of radius 3 m in cm", "find(3)").form == "find(3)"
