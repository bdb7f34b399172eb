from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.corpus.answers import format_answer, parse_answer
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.evaluation import parse_value


@pytest.mark.parametrize(
    "gold, right, wrong",
    [
        # Table 3 of the document that comes with NumWord
        ("{9; 14}", ["9; 14", "9; 14 or 14; 9"], ["9 or 14", "9 and 14", "9"]),
        (
            "20/9; 20 or 0; 0 | 2.222; 20 or 0; 0",
            ["20/9; 20 or 0; 0", "2.222; 20 or 0; 0", "0; 0 or 2.222; 20"],
            ["20; 20/9 or 0; 0", "20/9; 20", "0; 0"],
        ),
        ("{20; 20/9} | {20; 2.222}", ["20; 20/9", "20/9; 20", "2.222; 20"], ["20", "2.222", "20/9"]),
        ("9/14", ["9/14"], ["18/28", "0.643"]),
        ("ans_no_result", ["ans_no_result"], ["38.5; 45.5", "", "no solution"]),
        # What is equal
        ("1/2", ["0.5"], ["0.5 or 1", "0.5 | 1"]),
        ("3; 7", ["3;7"], ["3", "7; 3"]),
        ("{3; 3; 7}", ["7; 3; 3"], ["3; 7; 7"]),
        ("0", ["0.0"], ["ans_no_result", "0.0000000001"]),
        ("0.00001", ["1e-05"], ["0.00002", "0"]),
        ("9007199254740993", ["9007199254740993"], ["9007199254740992", "9007199254740993.5"]),
        ("18/28", ["18/28", "9/14"], ["27/42"]),
        # Rounded, cut or noisy decimals
        ("5.666666666666667", ["17/3"], ["5.667"]),
        ("0.166666666667", ["1/6"], ["0.1666"]),
        ("2.2857", ["16/7"], ["2.2858"]),
        ("0.666", ["2/3"], ["0.667"]),
        ("1.414", ["sqrt(2)"], ["1.41"]),
        ("6.6", ["33/5", "6.6000000000001"], ["20/3", "6.61"]),
        ("12", ["12.000000000000002"], ["12.0001"]),
        ("11.999999999999998", ["12"], ["11.9999"]),
        ("1.23413435906e+12", ["1234134359063"], ["1234134359080"]),
        # As Dolphin18K writes them
        ("2.5%", ["2.5", "1/40"], ["25"]),
        ("2 1/2 hours", ["5/2"], ["21/2"]),
        ("{640 km/h; -$1,200.5}", ["-1200.5; 640"], ["640; 1200.5"]),
        ("a = 46.309°； b = 2 720 000;", ["46.309; 2720000"], ["46.309"]),
        ("2.5", ["2.5 miles", "2 and a half"], ["2.5 million", "2.5 Thousand people", "2.5 tenths"]),
        ("19/9", ["19 ninths", "2 and one ninth"], ["2 and eight ninths", "19 halves"]),
        ("2.5 million", ["2500000", "2 and a half million dollars"], ["2.5", "2.5 billion"]),
        ("5", ["5 quarters", "5 cats and dogs"], ["5 and a half", "5 hours and a half", "5 dozen", "5 thirds"]),
        ("-5 and three quarters", ["-5.75"], ["-5", "-4.25"]),
        ("500000", ["5 hundred thousand"], ["5 thousand two hundred"]),
        ("ln2 | 0.693", ["0.6931"], ["ln2"]),
        ("3π/2 or 24√5", ["3 pi/2 or sqrt(2880)"], ["3/2 or 24"]),
    ],
)
def test_marking(gold, right, wrong):
    answer = parse_answer(gold)
    assert [output for output in right + wrong if answer.accepts_text(output)] == right


def test_no_solutions_is_right_only_for_no_result():
    nothing, zero = parse_answer("ans_no_result"), parse_answer("0")
    assert nothing.no_result and nothing.accepts([]) and not nothing.accepts([[Fraction(0)]])
    assert not zero.no_result and not zero.accepts([]) and not zero.accepts([[]])


def test_values_are_those_of_the_first_format():
    answer = parse_answer("{9/2; 2} or {0; 1} | 4.5; 2")
    assert answer.values == ((Fraction(9, 2), 2), (0, 1))
    assert not answer.ordered and parse_answer("1; 2").ordered


def test_format_answer_reads_back():
    solutions = [[Fraction(8, 3), parse_value("3 + sqrt(2)")], [parse_value("2pi"), parse_value("root(x^3-x-1, 1)")]]
    assert format_answer(solutions[:1], ordered=False) == "{8/3; 3 + sqrt(2)}"
    assert format_answer([]) == "ans_no_result"
    assert parse_answer(format_answer(solutions)).accepts(solutions)


@pytest.mark.parametrize("text", ["", "(B)", "7n", "9:55 am", "{5/2; 3/2", "1/0", "or 4", "9^9^9^9", "nan"])
def test_unreadable(text):
    with pytest.raises(MwpError):
        parse_answer(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"0159.-/;|{}%e=x ½", " or ", "root(", ", 1)", " km"]), max_size=8).map("".join))
def test_any_answer_is_refused_or_accepts_its_own_values(text):
    with suppress(MwpError):
        answer = parse_answer(text)
        assert answer.accepts(answer.values)
