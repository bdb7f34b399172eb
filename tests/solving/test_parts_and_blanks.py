"""Which question an instruction or a blank is for, and what a sheet prints that is no given."""

import pytest

from mwp_allennlp.solving.asked_share import asking_for_a_share
from mwp_allennlp.solving.instructions import split_instructions
from mwp_allennlp.solving.question import split_parts

RIBBONS = ("Ann has 3 ribbons, each 50 cm long. What is the total length?", "find(product(3, 50))")
RICE = ("7 cooks share 100 pounds of rice. How much does each get?", "find(quotient(100, 7))")
FRUIT = ("A shop sold 344 figs and 214 plums. How many did it sell?", "find(sum(344, 214))")
SWEETS = ("6 friends share 24 sweets. How many sweets does each get?", "find(quotient(24, 6))")
JUG = ("A jug holds 2000 ml. A cup holds 250 ml. How many cups can it fill?", "find(quotient(2000, 250))")
FLOUR = ("Flour costs £2 per pound. Sam spends £10. How much flour does he buy?", "find(quotient(10, 2))")
PARCEL = ("A parcel weighs 3 kg. Postage is £2 per kg. What does this weight cost?", "find(product(3, 2))")


@pytest.mark.parametrize(
    ("problem", "instruction", "answer"),
    [
        *[
            (RIBBONS, unit, "1.5 meters")
            for unit in ("____m", "____ m.", "........ m", "Ans: ____ m", "Answer: ____ m [2]", "(in metres)")
        ],
        (RIBBONS, "Report your answer in metres.", "1.5 meters"),
        (RIBBONS, "Convert your answer to metres.", "1.5 meters"),
        (JUG, "____ cups", "8 cups"),
        (FLOUR, "Give your answer in pounds.", "5 pounds"),
        (PARCEL, "Give your answer in pounds.", "£6"),
        (RICE, "(1 d.p.)", "14.3 pounds"),
        (RICE, "Round to the tenths place.", "14.3 pounds"),
        (RICE, "Correct to one decimal place.", "14.3 pounds"),
        (RICE, "Round to a whole number.", "14 pounds"),
        (SWEETS, "Give your answer as a whole number.", "4 sweets"),
    ],
)
def test_an_instruction_is_followed(solve, texts, problem, instruction, answer):
    assert texts(solve(f"{problem[0]} {instruction}", problem[1])) == [answer]


@pytest.mark.parametrize(
    "instruction", ["Round to the nearest ten, then check your answer.", "Add, then round to the nearest ten."]
)
def test_these_round_the_answer_and_not_the_givens(solve, texts, instruction):
    assert texts(solve(f"{FRUIT[0]} {instruction}", FRUIT[1]))[0].startswith("560")


def test_a_whole_number_does_not_say_how_to_round(solve):
    assert "whole number" in solve(f"{RICE[0]} Give your answer as a whole number.", RICE[1]).reason


def test_an_amount_as_a_decimal_is_no_share():
    text = "Sam has $20 and spends $8. How much does he have left? Write your answer as a decimal."
    assert asking_for_a_share(*split_instructions(text)) is None


@pytest.mark.parametrize(
    ("questions", "steps"),
    [
        ("(a) How much is in 1 bag? (b) How much is in 2? Round your answers to the nearest ten.", [10, 10]),
        ("How much is in 1 bag? How much is in 2? Round to the nearest ten.", [10, 10]),
        ("How much is in 1 bag? Round to the nearest ten. How much is in 2? Round to the nearest hundred.", [10, 100]),
    ],
)
def test_each_question_has_its_rounding(questions, steps):
    assert [part.instructions.rounding.step for part in split_parts(f"3 bags hold 1000 g. {questions}")] == steps


@pytest.mark.parametrize(
    ("questions", "units"),
    [
        ("(a) How long are they? ____ m (b) How long is half of one? ____ mm", ["meters", "millimeters"]),
        ("What do they cost? How long are they? ____ m", [None, "meters"]),
        ("How long are they? How long is half of one? Give your answers in metres.", ["meters", "meters"]),
    ],
)
def test_each_question_has_its_unit(questions, units):
    parts = split_parts(f"Ann has 3 ribbons, each 50 cm long and costing $2. {questions}")
    assert [part.instructions.unit and part.instructions.unit.plural for part in parts] == units


@pytest.mark.parametrize("question", ["Who has more, and how many more?", "Who has more and by how many?"])
def test_who_and_by_how_many_are_two_parts(question):
    story = "Tom has 12 caps. Ann has 19 caps."
    parts = split_parts(f"{story} {question}")
    assert [part.text for part in parts] == [f"{story} Who has more?", f"{story} How many more?"]


@pytest.mark.parametrize("set_as", ["a) {} {}", "3(a) {} {}", "{} (a) {}", "{} {} (3 points)"])
def test_a_lone_letter_and_marks_are_furniture(set_as):
    story, question = "Tom scores 12 points and then 7.", "How many points has he?"
    assert [part.text for part in split_parts(set_as.format(story, question))] == [f"{story} {question}"]


def test_points_in_a_story_are_givens():
    text = "A team gets a touchdown (6 points) and a field goal (3 points). How many points is that?"
    assert [part.text for part in split_parts(text)] == [text]


def test_the_question_says_that_coins_are_wanted_in_cents():
    text = "Tom has 3 quarters and 2 dimes. How much money does he have? Give your answer in cents."
    assert split_instructions(text)[0].endswith("does he have in cents?")
