"""What code settles in a young pupil's story: coins, spans of time, estimates, whole counts and what is enough."""

import pytest

from mwp_allennlp.solving.instructions import split_instructions
from mwp_allennlp.solving.rewording import reworded
from mwp_allennlp.solving.roundabout_amounts import roundabout_amounts


def lines(record):
    return [step["math"] for step in record.steps]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Bo has 3 dimes and a nickel, and spends 9 cents.", "Bo has 30 cents and 5 cents, and spends 9 cents."),
        ("Bo has five quarters and $2.", "Bo has $1.25 and $2."),
        ("Bo pays with a dollar bill.", "Bo pays with $1."),
        ("A bun is a dollar and a half.", "A bun is $1.50."),
        ("A bun is a dollar twenty-five.", "A bun is $1.25."),
        ("Buns are three dollars forty each.", "Buns are $3.40 each."),
        ("Bo has 6 dollars 75 and finds a dollar.", "Bo has $6.75 and finds $1."),
        ("Bo pays three dollars twenty times.", None),
        ("For 3 dollars, twenty can ride.", None),
        ("Bo has six dollars and twenty cents.", None),
        ("Bo earns $9 an hour from 11:00 to 1:30.", "Bo earns $9 an hour for 2.5 hours."),
        (
            "Bo folds 3 hats a minute from 9 a.m. to 9:20 a.m. Al helps.",
            "Bo folds 3 hats a minute for 20 minutes. Al helps.",
        ),
        ("Bo has 3 dimes and 2 nickels. How much is that?", None),
        ("Bo has 9 dimes and spends 20 cents. How many dimes has he now?", None),
        ("Bo has 9 dimes and spends 20 cents. How many are left?", None),
        ("Bo has $3 in coins, with 2 more dimes than nickels.", None),
        ("Bo has $8 and spends three quarters of it.", None),
        ("Bo has 80 cents and spends a quarter.", None),
        ("A shop makes $90 in each of 4 quarters.", None),
        ("A talk runs from 9:00 to 11:00, with a break of half an hour.", None),
        ("A $9 pie is cut into 4 quarters.", None),
        ("Round to the nearest tenth of a dollar.", None),
        ("Write 250 cents as a dollar amount.", None),
        ("A dealer has 7 old pennies at $3 each.", None),
        ("A dealer sells 2 dimes and gets $11.", None),
        ("A club charges $60 for 2 quarters.", None),
        ("Bo has $12 and spends three quarters on a kite.", None),
        ("Bo has three quarters and $2.", "Bo has $0.75 and $2."),
        ("A play that lasts an hour is moved from 1:00 pm to 4:00 pm.", None),
        ("A locker is $2 an hour, from 7:00 am to 9:00 am the next day.", None),
        ("Bo reads from 4:10 to 4:35. How long is that?", None),
    ],
)
def test_roundabout_amounts_are_put_in_figures(text, plain):
    assert reworded(text, roundabout_amounts(text)) == (plain or text)


def test_a_coins_worth_is_a_step_and_the_record_keeps_the_texts_numbers(solve):
    record = solve("Bo has 3 quarters and spends 20 cents. How much is left?", "find(diff(75, 20))")
    assert lines(record) == ["3 quarters = 3 × 25¢ = 75 cents", "75 − 20 = 55"]
    assert [number.text for number in record.numbers] == ["3", "20"]


@pytest.mark.parametrize(
    "question",
    [
        "Estimate the total by rounding each number to the nearest ten.",
        "About how many has he? Round both numbers to the nearest ten.",
        "Round each number to the nearest ten, then add to estimate how many he has.",
        "How many has he? First round the numbers to the nearest ten.",
        "Round each number to the nearest ten to estimate. How many has he?",
    ],
)
def test_an_estimate_rounds_the_givens_and_not_the_answer(solve, question):
    record = solve(f"Bo has 44 figs and gets 23. {question}", "find(sum(40, 20))")
    assert lines(record) == ["44 ≈ 40", "23 ≈ 20", "40 + 20 = 60"]


@pytest.mark.parametrize(
    ("text", "forms", "answer"),
    [
        ("Estimate 649 - 251 by rounding to the nearest hundred.", [], "300"),
        ("Estimate 7 × 45 by rounding to the nearest ten.", [], "350"),
        ("Estimate the cost of 12 hats at $2.80 by rounding to the nearest dollar.", ["find(product(12, 3))"], "$36"),
        ("A bag holds about 23 figs. About how many figs do 4 bags hold?", ["find(product(23, 4))"], "92 figs"),
    ],
)
def test_other_estimates(solve, texts, text, forms, answer):
    assert texts(solve(text, *forms)) == [answer]


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("Estimate 44 + 7 by rounding each number to the nearest ten.", []),
        ("Estimate 44 + 7 + 3 by rounding each number to the nearest ten.", []),
        ("Estimate 440 + 27 by rounding each number to the nearest hundred.", []),
        ("Bo has 44 figs and gets 23. About how many has he?", ["find(sum(44, 23))"]),
    ],
)
def test_an_estimate_that_can_be_made_in_several_ways_is_unsure(solve, text, forms):
    assert "estimate" in solve(text, *forms).reason


def test_the_steps_say_that_a_factor_of_one_digit_is_not_rounded(solve):
    record = solve("Estimate 7 × 45 by rounding each factor to the nearest ten.")
    assert record.steps[0]["text"] == "Round to the nearest ten. A number of one digit stays as it is."


@pytest.mark.parametrize(("what", "rounds_all"), [("each number", True), ("the prices", False), ("each cost", False)])
def test_to_round_the_prices_is_not_to_round_the_count(what, rounds_all):
    text = f"Bo buys 14 hats at $28 each. Estimate the total by rounding {what} to the nearest ten."
    instructions = split_instructions(text)[1]
    assert (bool(instructions.estimate), bool(instructions.unfollowed)) == (rounds_all, not rounds_all)


@pytest.mark.parametrize("direction", ["Round each answer", "Round each amount", "Estimate by rounding the answers"])
def test_a_direction_about_the_answers_does_not_round_the_givens(direction):
    assert split_instructions(f"Bo splits $44.17 in 3. {direction} to the nearest dollar.")[1].estimate is None


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        ("A boat leaves at 9 pm and arrives at 6 am. How many hours is that?", "find(diff(1260, 360))", "9 hours"),
        ("A boat arrives at 9 pm. It left at 6 am. How many hours is that?", "find(diff(1260, 360))", "15 hours"),
        ("A bus moves from 9 pm to 6 am. How many hours earlier is that?", "find(diff(1260, 360))", "15 hours"),
        ("A talk is moved from 9 pm to 6 am. By how many hours?", "find(diff(1260, 360))", "15 hours"),
        ("Bo works from 9 pm to 6 am. How many hours is he off?", "find(diff(1260, 360))", "15 hours"),
        ("A rack is 50 cm. A jar is 8 cm. How many jars fit?", "find(quotient(50, 8))", "6 jars"),
        ("A raft takes 8 of 50 people. How many rafts are needed?", "find(quotient(50, 8))", "7 rafts"),
        ("Bo needs 9 pegs. He has 7. Has he enough?", "whether_at_least(9, 7)", "no"),
        ("Bo needs 9 pegs. He has 7. Has he enough?", "whether_at_least(9, 7) | whether_at_least(7, 9)", "no"),
        ("Bo has 9 pegs. He needs 7. Has he enough?", "whether_at_least(9, 7)", "yes"),
    ],
)
def test_a_slip_in_a_reading_is_corrected(solve, texts, text, form, answer):
    assert texts(solve(text, form, threshold=0.9)) == [answer]


@pytest.mark.parametrize(
    "text",
    [
        "50 figs go in 8 bags. How many figs can each hold?",
        "50 figs make 8 pies. How many figs are needed for a pie?",
        "Bo has 50 beads and a ring takes 8. How many rings does he get from all his beads?",
        "A jug holds 50 cups and a pot holds 8. How many pots make the jug full?",
    ],
)
def test_a_part_over_stays_a_doubt_where_the_question_does_not_settle_it(solve, text):
    assert "whole number" in solve(text, "find(quotient(50, 8))").reason


@pytest.mark.parametrize("form", ["find(quotient(50, 8))", "find(floor(quotient(50, 8)))"])
@pytest.mark.parametrize(
    "question", ["50 people. How many rafts can carry them?", "How many rafts can take 50 people?"]
)
def test_a_count_that_must_take_everyone_is_not_rounded_down(solve, question, form):
    assert "leaves some over" in solve(f"A raft seats 8. {question}", form).reason


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("A lid is 9 cm and a jar is 7 cm. Will it fit?", "whether_at_least(9, 7) | whether_at_least(7, 9)"),
        ("A pen has 9 hens and 7 ducks. What is the ratio?", "find_ratio(9, 7) | find_ratio(7, 9)"),
    ],
)
def test_readings_that_order_the_same_values_differently_are_rivals(solve, text, forms):
    assert solve(text, forms, threshold=0.9).status == "unsure"


def test_the_working_of_a_yes_or_no_has_no_heading(solve):
    record = solve("Bo has 3 packs of 4. Is that enough for 9?", "whether_at_least(product(3, 4), 9)")
    assert record.steps[0]["text"] == "Multiply."


@pytest.mark.parametrize(
    ("question", "choice"),
    [
        ("Which expression shows how many are left? A. 9 + 4 B. 9 - 4 C. 9 × 4", "B"),
        ("Which number sentence shows how many are left? A. 9 - 4 = 5 B. 9 + 4 = 13", "A"),
        ("Which equation shows how many are left? A. 9 - 4 = 6 B. 9 + 4 = 5", None),
        ("Which equation shows how many are left? A. 5 + 4 = 9 B. 20 ÷ 4 = 5", None),
        ("Which expression shows how many are left? A. 9 + 4 B. 7 - 2", None),
        ("Which expression is equal to the number left? A. 9 + 4 B. 7 - 2", "B"),
        ("Which expression does not show how many are left? A. 9 + 4 B. 9 - 4", None),
    ],
)
def test_an_option_may_be_a_calculation(solve, question, choice):
    assert solve(f"Bo has 9 figs and eats 4. {question}", "find(diff(9, 4))").choice == choice


@pytest.mark.parametrize(
    ("text", "forms", "answer"),
    [
        ("A gate is 3 m tall. How many centimeters tall is the gate?", [], "300 centimeters"),
        ("Bo swam 2 km. How many meters did he swim?", [], "2,000 meters"),
        ("Bo swam 2 km and back. How many meters did he swim?", ["find(product(2, 2))"], "4,000 meters"),
        ("Bo has 9 figs and eats 4. Bo now has ____ figs.", ["find(diff(9, 4))"], "5 figs"),
        ("A pen has 9 hens and 4 ducks. How many hens and ducks is that?", ["find(sum(9, 4))"], "13"),
        ("4 boys share 3 pies. How much of a pie does each get?", ["find(quotient(3, 4))"], "3/4"),
        ("Bo paints 3 of 10 tiles. What decimal is that?", ["find(quotient(3, 10))"], "0.3"),
    ],
)
def test_the_answer_is_in_the_questions_terms(solve, texts, text, forms, answer):
    assert texts(solve(text, *forms))[0] == answer


@pytest.mark.parametrize(
    ("text", "form", "line"),
    [
        ("How many legs do 5 goats have?", "find(product(5, 4))", "a goat has 4 legs"),
        ("Bo naps half an hour, then 5 minutes. How many minutes?", "find(sum(30, 5))", "1/2 × 60 = 30 minutes"),
    ],
)
def test_the_first_step_says_where_a_number_comes_from(solve, text, form, line):
    assert lines(solve(text, form))[0] == line
