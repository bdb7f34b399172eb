"""Questions with no story that have several values or mixed units, through the whole pipeline with no network."""

import pytest


def table(rows):
    return [tuple(row.strip().split(" -> ")) for row in rows.strip().splitlines()]


ANSWERED = table("""
    Divide 60 in the ratio 2 : 3 -> 24; 36
    Share £45 in the ratio 5:4 -> £25; £20
    Split 120 cm in the ratio 1:2:3 -> 20 centimeters; 40 centimeters; 60 centimeters
    Divide 90 into two parts in the ratio 4 to 5 -> 40; 50
    Split 2 m in the ratio 2:3. Give your answer in cm. -> 80 centimeters; 120 centimeters
    Share 30 sweets in the ratio 2:3 -> 12 sweets; 18 sweets
    Divide Rs. 1200 in the ratio 1:3 -> ₹300; ₹900
    Divide 180° in the ratio 1:2:3 -> 30°; 60°; 90°
    What are the square roots of 49? -> −7; 7
    Find the two square roots of 9/16 -> −3/4; 3/4
    What is the square root of 49? -> 7
    Write 15 minutes as a fraction of an hour -> 1/4
    Express 30 cm as a fraction of 2 m -> 3/20
    Write 20p as a fraction of £1 -> 1/5
    Write 20p as a fraction of a pound -> 1/5
    What fraction of 2 kg is 500 g? -> 1/4
    What fraction of a ton is 250 kg? -> 1/4
    What fraction of a ton is 250 pounds? -> 1/8
    Write 15 minutes as a fraction of 1 hour 30 minutes -> 1/6
    Which is greater, 3 kg or 2500 g? -> 3 kilograms
    Which is smaller, £1.20 or 95p? -> 95 pence
    Which is longer, 1 hour 20 minutes or 75 minutes? -> 1 hour 20 minutes
    Which is the shortest: 2 m, 150 cm or 1,800 mm? -> 150 centimeters
    Which is greater, 2 kg or 2 lb? -> 2 kilograms
    How many days are in 3 weeks? -> 21 days
    List the factors of 18 -> 1; 2; 3; 6; 9; 18
    List the factors of 16 -> 1; 2; 4; 8; 16
    What are the common factors of 12 and 18? -> 1; 2; 3; 6
    the first five multiples of 4 -> 4; 8; 12; 16; 20
""")
UNSURE = table("""
    Share 7 apples in the ratio 1:2 -> whole numbers
    Divide 90 into three parts in the ratio 4:5 -> one term for each
    Share £45 between Tom and his sister in the ratio 4:5 -> among whom
    What are the square roots of -9? -> no value
    Find the square roots of 49 and 64 -> or both
    Write 5 days as a fraction of a month -> cannot be converted
    Write 30 as a fraction of 2 m -> no unit
    Which is greater, 3 kg or 3000 g? -> equal
    How many days are in 3 school weeks? -> school week
    How many working days are in 4 weeks? -> working day
    List the factors of 120 -> 16 values
    List the factors of 2.5 -> whole numbers
    What are the prime factors of 18? -> can be listed
    List the multiples of 4 -> can be listed
""")


@pytest.mark.parametrize(("text", "answer"), ANSWERED)
def test_answers(solve, texts, text, answer):
    assert "; ".join(texts(solve(text))) == answer


@pytest.mark.parametrize(("text", "cause"), UNSURE)
def test_names_what_is_unclear(solve, text, cause):
    record = solve(text)
    assert record.status == "unsure" and cause in record.reason


def test_shares_are_labelled_by_name(solve):
    record = solve("Share £30 between Bo and Ann in the ratio 3:2")
    assert (record.labels, record.solutions) == (["Bo", "Ann"], [["18", "12"]])


def test_steps_change_the_unit_first(solve):
    assert solve("Write 15 minutes as a fraction of an hour").steps[0]["math"] == "1 hour = 60 minutes"


def test_steps_show_the_pairs_of_factors(solve):
    assert solve("List the factors of 18").steps[0]["math"] == "18 = 1 × 18 = 2 × 9 = 3 × 6"
