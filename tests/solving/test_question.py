from fractions import Fraction

import pytest

from mwp_allennlp.errors import LimitError
from mwp_allennlp.quantities.units import unit
from mwp_allennlp.solving.instructions import split_instructions
from mwp_allennlp.solving.question import split_parts

MAT = "A mat is 4 m by 9 m."
AREA, PERIMETER = f"{MAT} What is its area?", f"{MAT} What is its perimeter?"


@pytest.mark.parametrize(
    "text",
    [
        f"7. {AREA}",
        f"Question 12: {AREA}",
        f"Lesson 3 Review: {AREA}",
        f"Measuring at Home\n{AREA}",
        f"{AREA} (3 marks)",
        f"{AREA} [2 pts]",
        f"{AREA} Show all of your working.",
        f"{AREA} Explain how you know.",
        f"Draw a diagram to help you. {AREA}",
        f"Write an equation and solve: {AREA}",
        f"{AREA} Answer: ________",
        f"Name: ______ {AREA} ____ m²",
        f"Can you help me? {AREA} Thanks!",
    ],
)
def test_furniture_has_no_effect(text):
    assert split_parts(text) == split_parts(AREA)


@pytest.mark.parametrize(
    "text",
    [
        "Mr. Lee drives from town A. He goes 30 miles to town B. How far is the round trip?",
        "Plan A: $20 a month. Plan B: $5 a week. How much more is plan B in 3 months?",
        "Of 9 pens and pads, 3 more are pens. How many red pens and how many pads are there?",
        "Tom scored 12 points (3 baskets). How many points is a basket?",
        "Ida rounds to the nearest corner 3 times in 12 laps. How many laps is that each time?",
        "The shop shuts at 5 p.m. and opens 14 hours later. What time does it open?",
        "Nuts are $4 a cup, oats $1. How many cups of nuts and how many cups of oats will make 6 cups for $9?",
        "Find the length and the width of a mat whose perimeter is 26 m and area is 36 square meters.",
    ],
)
def test_a_plain_problem_is_left_alone(text):
    assert [part.text for part in split_parts(text)] == [text]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (f"{MAT} (a) What is its area? (b) What is its perimeter?", {"(a)": AREA, "(b)": PERIMETER}),
        (f"{MAT}\na. What is its area?\nb. What is its perimeter?", {"(a)": AREA, "(b)": PERIMETER}),
        (f"{MAT} Part A: What is its area? Part B: What is its perimeter?", {"(A)": AREA, "(B)": PERIMETER}),
        (f"{MAT} (i) What is its area? (ii) What is its perimeter?", {"(i)": AREA, "(ii)": PERIMETER}),
        (f"{MAT} What is its area? What is its perimeter?", {"area": AREA, "perimeter": PERIMETER}),
        (
            f"{MAT} Find its area and perimeter.",
            {"area": f"{MAT} Find the area.", "perimeter": f"{MAT} Find the perimeter."},
        ),
        (
            "A bus goes 40 km per hour. How far does it go in (a) 2 hours and (b) 5 hours?",
            {
                "(a)": "A bus goes 40 km per hour. How far does it go in 2 hours?",
                "(b)": "A bus goes 40 km per hour. How far does it go in 5 hours?",
            },
        ),
        (
            "Ed has 7 trays of 6. a) How many rolls has he? b) They go in bags of 3. How many bags?",
            {
                "(a)": "Ed has 7 trays of 6. How many rolls has he?",
                "(b)": "Ed has 7 trays of 6. They go in bags of 3. How many bags?",
            },
        ),
        (
            "Pens cost $2. If Al buys 3, what does he pay? What is left of $10?",
            {
                "question 1": "Pens cost $2. If Al buys 3, what does he pay?",
                "question 2": "Pens cost $2. Al buys 3. What is left of $10?",
            },
        ),
        (
            "Ed puts 50 eggs in 12s. How many boxes are full, and how many eggs are over?",
            {
                "boxes": "Ed puts 50 eggs in 12s. How many boxes are full?",
                "eggs": "Ed puts 50 eggs in 12s. How many eggs are over?",
            },
        ),
        ("Work out (a) 3 + 4 (b) 5 × 6", {"(a)": "Work out 3 + 4.", "(b)": "Work out 5 × 6."}),
    ],
)
def test_parts(text, parts):
    assert {part.label: part.text for part in split_parts(text)} == parts


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Half a number is 4 more than 9? Find it.", ["Half a number is 4 more than 9. Find it."]),
        ("Find the area of a 4 m mat. Its width is 2 m?", ["Find the area of a 4 m mat. Its width is 2 m."]),
        (f"How would I solve this one? {AREA}", [AREA]),
        (
            "Figs are $2. What do 3 cost? And 5 of them?",
            ["Figs are $2. What do 3 cost?", "Figs are $2. And 5 of them?"],
        ),
        ("Bo has 3 and 4. The sum is? Is it odd?", ["Bo has 3 and 4. The sum is?", "Bo has 3 and 4. Is it odd?"]),
    ],
)
def test_a_question_mark_alone_makes_no_second_question(text, parts):
    assert [part.text for part in split_parts(text)] == parts


def test_going_to_the_next_place_is_no_rounding():
    assert split_instructions("How far is it to the next town?")[1].unfollowed == ()
    assert split_instructions("What is it, to the next dollar?")[1].rounding.way == "up"


@pytest.mark.parametrize(
    "question",
    [
        "How many more does Bo need to get to the next ten?",
        "How long is it to the next full hour?",
        "How much is gained if $3.20 is rounded up to the next dollar?",
        "What is 1 ÷ 3? Round up to 2 decimal places.",
    ],
)
def test_words_that_may_not_ask_to_round_the_answer_up_are_not_followed(question):
    instructions = split_instructions(question)[1]
    assert instructions.unfollowed and not instructions.rounding


@pytest.mark.parametrize("options", ["A) 13 B) 26 C) 36", "(A) 13, (B) 26 or (C) 36", "\nA. 13\nB. 26\nC. 36"])
def test_options_are_no_givens(options):
    (part,) = split_parts(f"{AREA} {options}")
    assert (part.text, part.options) == (AREA, {"A": "13", "B": "26", "C": "36"})


def test_a_later_question_keeps_an_earlier_ones_numbers_at_hand():
    _, second = split_parts("Pens cost $2. What do 3 pens cost? What is the change from $10?")
    assert "3" not in second.text and "3 pens" in second.in_context


def test_an_instruction_inside_one_question_is_that_questions_alone():
    first, second = split_parts(f"{MAT} What is its area, to the nearest ten? What is its perimeter?")
    assert (first.instructions.rounding.step, second.instructions.rounding) == (10, None)


def test_too_many_questions_are_refused():
    with pytest.raises(LimitError, match="13 questions"):
        split_parts(MAT + " What is its area?" * 13)


@pytest.mark.parametrize(
    ("instruction", "step", "named"),
    [
        ("Round to the nearest cent.", 1, "cent"),
        ("Round your answer to the nearest whole number.", 1, None),
        ("(Round to the nearest tenth of a mile.)", Fraction(1, 10), "mile"),
        ("If necessary, round to the nearest hundredth.", Fraction(1, 100), None),
        ("Give your answer correct to 3 decimal places.", Fraction(1, 1000), None),
        ("Give your answer to one d.p.", Fraction(1, 10), None),
        ("Round to the nearest ten thousand.", 10_000, None),
        ("Round to the nearest ten-thousandth.", Fraction(1, 10_000), None),
        ("Round to the nearest $5.", 5, "dollar"),
        ("Round to the nearest half inch.", Fraction(1, 2), "inch"),
        ("Round to the nearest whole percent.", 1, "percent"),
    ],
)
def test_rounding(instruction, step, named):
    text, found = split_instructions(f"{AREA} {instruction}")
    assert (text, found.rounding.step, found.rounding.unit) == (AREA, step, named and unit(named))
    assert not found.unfollowed


@pytest.mark.parametrize(
    ("instruction", "key", "value"),
    [
        ("Write your answer as a mixed number.", "form", "mixed"),
        ("Express the answer as a fraction in simplest form.", "form", "fraction"),
        ("Give a fraction in simplest form.", "form", "fraction"),
        ("Write a mixed number or a fraction.", "form", "mixed"),
        ("Give an exact answer in simplest form.", "simplest", True),
        ("Give your answer in square feet.", "unit", unit("square feet")),
        ("Take π = 22/7.", "pi", Fraction(22, 7)),
        ("(Use 3.14 for pi.)", "pi", Fraction("3.14")),
    ],
)
def test_other_instructions(instruction, key, value):
    text, found = split_instructions(f"{AREA} {instruction}")
    assert (text, getattr(found, key), found.unfollowed) == (AREA, value, ())


@pytest.mark.parametrize(
    "instruction",
    [
        "Write your answer in Roman numerals.",
        "Round up.",
        "Round to the next lower ten.",
        "Estimate first.",
        "Give the answer in cubits.",
    ],
)
def test_an_instruction_that_cannot_be_followed_is_kept_as_such(instruction):
    assert split_instructions(f"{AREA} {instruction}")[1].unfollowed


@pytest.mark.parametrize(
    ("options", "letters"), [("F. 13 G. 26 H. 36 J. 40", "FGHJ"), ("A 13 m B 26 m C 36 m D 40 m", "ABCD")]
)
def test_options_as_state_tests_print_them(options, letters):
    (part,) = split_parts(f"{AREA} {options}")
    assert (part.text, "".join(part.options)) == (AREA, letters)


@pytest.mark.parametrize(
    ("question", "asked"),
    [
        ("Which of the following is 30% of 20?", "What is 30% of 20?"),
        ("Which measurement is closest to its area?", "What is its area?"),
        ("Which is equal to 2 × 3?", "What is 2 × 3?"),
        ("Which is less than 2 × 3?", "Which is less than 2 × 3?"),
        ("Which is the larger, 5 or 6?", "Which is the larger, 5 or 6?"),
        ("Which is the greatest?", "Which is the greatest?"),
    ],
)
def test_which_before_amounts_asks_for_a_value(question, asked):
    assert split_parts(f"{question} A. 5 B. 6 C. 7")[0].text == asked


def test_equations_under_a_direction_are_parts():
    parts = split_parts("Solve. a) 4k = -8 b) t < -2t")
    assert [(part.label, part.options) for part in parts] == [("(a)", {}), ("(b)", {})]


def test_a_number_and_a_bracket_before_a_sum_are_numbering():
    assert [part.text for part in split_parts("12) 3 + 4 × 2")] == ["3 + 4 × 2"]
