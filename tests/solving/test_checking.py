"""Verdicts and hints. A stand-in for the network gives a known form for each text that it is shown."""

import math

import pytest

from mwp_allennlp.errors import LimitError
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.checking import check_rows
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.search import Beam, Hypothesis

GRAMMAR = Grammar(SCHOOL)
FIGS = "Figs cost $1.20 each. What do 7 cost?", "find(math#product(6/5, 7))"
OATS = "Bo uses 2/3 cup of oats and 3/4 cup of rye. How many cups is that?", "find(math#sum(2/3, 3/4))"
CORD = "A cord is 7 yards. Bo cuts off 8 feet. How many feet are left?", "find(math#diff(21, 8))"
TINS = "A tin holds 400 g. How many kilograms are 15 tins?", "find(math#product(400, 15))"
ROPE = "A rope of 125 m is cut in 8 equal pieces. How long is each?", "find(math#quotient(125, 8))"
ROUNDED = f"{ROPE[0]} Round to the nearest tenth.", ROPE[1]
RICE = "Bo shares 29 kg of rice among 4 cooks. How much does each get?", "find(math#quotient(29, 4))"
COAT = "A $80 coat is 15% off. What is the sale price?", "find(math#diff(80, math#product(math#percent(15), 80)))"
VANS = "A van seats 6. How many vans do 31 people need?", "find(math#ceiling(math#quotient(31, 6)))"
PICK = "Bo has 9 pens and buys 4. How many has he now? A) 5 B) 13 C) 36", "find(math#sum(9, 4))"
PARTS = (
    "Bo has 9 pens and Al has 4. (a) How many do they have in all? (b) How many more has Bo?",
    "find(math#sum(9, 4))",
    "find(math#diff(9, 4))",
)
MARS = (
    "Earth is 93 million miles away and Mars is 142 million miles away. How many million miles farther is Mars?",
    "find(math#diff(142000000, 93000000))",
)
FIRM = (
    "A firm earns $4.5 million and then $2.3 million. How many million dollars is that in all?",
    "find(math#sum(4500000, 2300000))",
)
PENS = "A pen costs £1.70. What do 2 cost?", "find(math#product(17/10, 2))"
NUTS = "A nut costs 85p. What do 4 cost?", "find(math#product(85, 4))"
CHANGE = "Bo has $2 and spends $1.40. How much is left?", "find(math#diff(2, 7/5))"
TRAIN = "A train leaves at 9:20 and takes 95 minutes. What time does it arrive?", "find(math#sum(560, 95))"
THIRDS = "Bo cuts 10 m into 3 equal pieces. How long is each, to the nearest centimetre?", "find(math#quotient(10, 3))"


def check(problem, answer, probability=0.99):
    text, *forms = problem

    def attempts(texts):
        for tokenized, form in zip(texts, forms, strict=True):
            actions = GRAMMAR.encode(parse_form(form, SCHOOL, tokenized.quantities))
            beam = Beam([Hypothesis(tuple(actions), math.log(probability))])
            yield Attempt(tokenized, beam, choose(beam, tokenized, GRAMMAR), {})

    pipeline = Pipeline(lambda texts: list(attempts(texts)), True, Calibration(threshold=0.5))
    return next(check_rows(pipeline, [{"text": text, "answer": answer}]))


@pytest.mark.parametrize(
    ("problem", "right", "wrong"),
    [
        (FIGS, ["$8.40", 8.4, "840 cents", "7 x 1.20 = 8.40", "about $8"], ["8", "$8.04", "84"]),
        (OATS, ["1 5/12 cups", "17/12", "1.42", "1.4"], ["1", "1.41", "1.40", "no solution"]),
        (ROPE, ["15.625", "15.63 m", "15.6", "15 R 5", "≈ 16"], ["16", "15.7", "15 R 4"]),
        (ROUNDED, ["15.6"], ["15.625", "about 16"]),
        (RICE, ["7.25", "7 1/4 kg"], ["7", "7.3"]),
        (PICK, ["B", "(b)", "b.", "B) 13", "option B", "13 pens"], ["A", "c)", "A) 5", "36"]),
        (("What is 12 - 7? A. 9 + 4 B. 9 - 4",), ["9-4", "B. 9 − 4", "5"], ["9 + 4", "A. 9 + 4"]),
        (("Solve x^2 + x - 6 = 0.",), ["x = 2 or x = -3", "-3, 2"], ["2", "2, 3"]),
        (("Solve x + y = 10, x - y = 2",), ["(6, 4)", "y = 4, x = 6", "{4; 6}"], ["x = 4, y = 6"]),
        (("Solve x + 1 = x.",), ["no solution"], ["0"]),
        (("What is 100π?",), ["100π", "314.16", "314"], ["300"]),
        (("What is 0.1 + 0.2?",), [0.1 + 0.2], ["0.31"]),
        (("Write 3/4 as a percent.",), ["75%", "75", "75 percent"], ["3/4", "0.75"]),
        (("Simplify 6/8.",), ["3/4", "6/8 = 3/4"], ["6/8"]),
        (("How many inches are in 3 feet?",), ["36", "36 in"], ["3 feet"]),
        (PARTS, ["(a) 13 (b) 5", "13, 5", [13, 5]], ["5, 13", "13", "13; 6"]),
        (MARS, ["49", "49 million", "49,000,000", "49 million miles"], ["49 billion", "49,000,000 million miles"]),
        (FIRM, ["6.8", "$6.8m", "$6,800,000"], ["$6.8k", "68"]),
        (PENS, ["340 p", "£3.40p", "3 pounds 40", "three pounds forty", "£3-40"], ["340", "3.40 p", "3.40c"]),
        (NUTS, ["340", "3.40", "3.40 pounds"], ["£340", "3.40p"]),
        (CHANGE, ["60c", "60 c"], ["0.60c", "60p"]),
        (TRAIN, ["10.55", "1055", "10h55", "five to eleven", "It arrives at 10.55"], ["10.5", "five past eleven"]),
        (("Divide 60 in the ratio 2:3",), ["24:36", "36 and 24"], ["36:24", "2:3"]),
        (
            ("Share £30 between Bo and Ann in the ratio 3:2",),
            ["18:12", "Ann: 12 Bo: 18", "Bo = 18 Ann = 12"],
            ["12:18", "Ann 18 Bo 12"],
        ),
        (("List the factors of 16",), ["1x16, 2x8, 4x4", "Factors of 16: 1, 2, 4, 8, 16"], ["1x16, 2x8"]),
        (("What are the square roots of 49?",), ["+-7"], ["7"]),
        (
            ("Convert 171 minutes to hours and minutes.",),
            ["2 h 51 min", "2h 51m", "2 hours 51", "2:51", "two hours and fifty-one minutes"],
            ["171 minutes", "2.85 hours", "2.51", "1 h 111 min"],
        ),
        (("Write 345 cm in metres and centimetres.",), ["3m 45", "3 m 45 cm"], ["345 cm", "3.45 m"]),
        (("How many minutes are in 2 hours 51 minutes?",), ["171", "171m"], ["2 h 51 min", "2:51"]),
        (("Convert 3.5 km to metres.",), ["3500m"], ["3.5 km", "3 km 500 m"]),
        (("How many dollars are in 840 cents?",), ["8 dollars and 40 cents"], ["840 cents"]),
        (("Convert 120 minutes to hours and minutes.",), ["2 hours", "2 h 0 min"], ["1 h 20 min"]),
        (("How many pence are in £3.40?",), ["340", "340p"], ["3.40", "£3.40"]),
        (("Write 15 minutes as a fraction of an hour",), ["1/4", "a quarter"], ["0.25"]),
    ],
)
def test_answers_as_people_write_them(problem, right, wrong):
    expected = dict.fromkeys(map(str, right), "agrees") | dict.fromkeys(wrong, "differs")
    assert {str(answer): check(problem, answer).verdict for answer in right + wrong} == expected


@pytest.mark.parametrize(
    ("problem", "answer", "words"),
    [
        (OATS, "5/7", "denominators"),
        (COAT, "$12", "amount taken off"),
        (CORD, "-1", "yards may not have been changed"),
        (TINS, "6000", "changed to kilograms"),
        (VANS, "5", "remainder"),
        (ROUNDED, "15.625", "rounded"),
        (PICK, "A", "subtracted instead of added"),
        (("What is 2/3 + 3/4?",), "5/7", "denominators"),
        (("How many inches are in 3 feet?",), "3", "feet may not have been changed"),
        (("How many inches are in 3 feet?",), "1 yard", "asks for inches"),
        (("Write 0.75 as a fraction.",), "0.75", "asks for a fraction"),
        (PARTS, "13", "one of the 2"),
    ],
)
def test_a_hint_names_the_slip(problem, answer, words):
    record = check(problem, answer)
    assert record.verdict == "differs" and words in record.hint


def test_an_answer_that_no_slip_gives_has_no_hint():
    assert check(FIGS, "$3.33").hint is None


@pytest.mark.parametrize(
    ("problem", "answer", "reason"),
    [
        (FIGS, None, "no answer is given"),
        (FIGS, " ___ ", "no answer is given"),
        (FIGS, "dunno", "cannot read"),
        (FIGS, {"a": 1}, "must be a number"),
        (FIGS, "9" * 5000, "limit"),
        (FIGS, "The 7 figs cost $8.40", "among others"),
        (("Solve x + y = 10, x - y = 2",), "4, 6", "another order"),
        (THIRDS, "3.33", "only if it is in meters"),
        (("Divide 60 in the ratio 2:3",), "60/5 = 12, 24 and 36", "among others"),
        (PICK, "E", "no option E"),
        (PICK, "B) 5", "two ways"),
    ],
)
def test_an_answer_that_cannot_be_marked_says_so(problem, answer, reason):
    record = check(problem, answer)
    assert (record.status, record.verdict) == ("solved", "unsure") and reason in record.reason


@pytest.mark.parametrize("answer", ["$8.40", "$9"])
def test_a_solver_that_is_not_confident_gives_no_verdict(answer):
    record = check(FIGS, answer, probability=0.3)
    assert (record.verdict, record.solutions, record.given) == ("unsure", [], answer) and record.reason


@pytest.mark.parametrize(("probability", "status"), [(0.99, "error"), (0.1, "unsure")])
def test_a_working_is_made_only_for_a_sure_reading_and_its_failure_is_an_error(monkeypatch, probability, status):
    def fail(*arguments, **options):
        raise LimitError("the working is too long")

    monkeypatch.setattr("mwp_allennlp.solving.worked_part.explain", fail)
    record = check(FIGS, "$8.40", probability)
    assert (record.status, record.verdict) == (status, "unsure")
    assert (record.reason == "the working is too long") == (status == "error")
