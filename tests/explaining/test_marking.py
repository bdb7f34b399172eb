from fractions import Fraction

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.marking.slips import likely_slip
from mwp_allennlp.explaining.request import AsInequality, AsName, AsRatio, AsYesOrNo, Conversion, Request, Rounding
from mwp_allennlp.quantities.units import counted, unit


def of(name, label=""):
    return Request(label, unit(name))


@pytest.mark.parametrize(
    "problem, requests, right, wrong",
    [
        (
            "8.4",
            [of("$")],
            ["$8.40", "840 cents", "8.4", "8 dollars and 40 cents", "840¢"],
            ["840", "8.4 cents", "£8.40"],
        ),
        (
            "2/3 + 3/4",
            [of("cups")],
            ["1 5/12 cups", "17/12", "34/24", "1.42", "1.417 cups"],
            ["1.4", "1.41", "17/12 pints"],
        ),
        (
            "4",
            [],
            ["x = 4", "four", "4.", "4.00", "1 + 3 = 4", "It is 4 cats"],
            ["-4", "4 million", "4%", "4 or 5", "not 4", "x > 4"],
        ),
        ("5", [], ["5 hours"], ["5 and a half", "5 dozen", "5²", "2 + 3", "5!"]),
        ("2500000", [], ["2.5 million", "2,500,000"], ["2.5"]),
        ("-3", [], ["−3", "negative three", "x=-3"], ["3"]),
        ("3/8", [], ["0.375", "37.5%", "three eighths"], ["0.38"]),
        ("85", [of("%")], ["85%", "85", "85 percent", "0.85"], ["0.85%", "85 cents"]),
        ("12", [Request(unit=counted("apples"))], ["12 apples", "a dozen", "twelve"], ["12 feet", "$12"]),
        (
            "40",
            [of("inches")],
            ["3 ft 4 in", "3'4\"", "40 in", "3.33 feet"],
            ["40 feet", "40 square inches", "3.4 feet"],
        ),
        ("24", [of("square meters")], ["24 m²", "24 sq m"], ["24 m", "24 cm²"]),
        ("60", [of("mph")], ["60 miles per hour", "1 mile a minute", "60"], ["60 km/h", "60 miles"]),
        ("2.5", [of("dollars per pound")], ["$2.50", "$2.50 a pound", "250 cents"], ["$2.50 an ounce"]),
        ("135", [of("minutes")], ["2 hours 15 minutes", "2.25 hours", "2:15"], ["2.15 hours", "135 hours"]),
        ("20", [of("°C")], ["68°F", "20 degrees", "20°"], ["20°F"]),
        ("$10 / 3", [of("$")], ["$3.33", "about $3.33"], ["$3.34", "$3.30"]),
        ("pi * 25", [of("cm²")], ["25π", "25 pi cm²", "78.54", "78.540 cm²"], ["25", "78.5", "25π cm"]),
        ("sqrt(18)", [], ["3√2", "sqrt(18)", "4.24"], ["2√3"]),
        (
            "250 / 12",
            [Request(form="remainder")],
            ["20 R 10", "20r10", "20 remainder 10", "20 5/6"],
            ["20", "19 R 22", "20.10"],
        ),
        ("3:30 pm + 45", [], ["4:15 pm", "4:15", "16:15", "quarter past four", "4.15 p.m."], ["4:15 am", "4:51", "4"]),
        ("11:30 + 90", [], ["1:00 pm", "1 o'clock", "1"], ["12:00"]),
        ("18; 12", [], ["18 and 12", "12, 18", "18;12", "18 12", "(18, 12)"], ["18", "18, 12, 6", "18, 18"]),
        ("1200; 7", [], ["1,200, 7", "1,200 and 7"], ["1, 200, 7"]),
        ("3; 2", [Request("x"), Request("y")], ["3, 2", "y = 2, x = 3", "a) 3 b) 2"], ["2, 3", "x = 2, y = 3"]),
        (
            "24; 20",
            [of("m²", "area"), of("m", "perimeter")],
            ["20 m and 24 m²", "perimeter 20, area 24"],
            ["20, 24", "24 m, 20 m²"],
        ),
        ("x^2 = 49 ? x", [], ["7 or -7", "x = ±7", "x = -7, x = 7"], ["7"]),
    ],
)
def test_values(explained, problem, requests, right, wrong):
    answers = [answer for solution in explained(problem, *requests).answers for answer in solution]
    right = ["; ".join(answer.text for answer in answers), *right]
    assert [given for given in right + wrong if mark(given, answers)] == right


@pytest.mark.parametrize(
    "problem, reply, right, wrong",
    [
        ("6; 8", AsRatio(), ["3:4", "6:8", "3 to 4", "3/4", "1.5 : 2"], ["4:3", "3:4:5", "3", "0:0"]),
        ("2; 3", AsYesOrNo("<"), ["Yes", "yes, she does"], ["no", "No."]),
        (
            "2; 3",
            AsName(("Ann", "Ted")),
            ["ted", "Ted has more."],
            ["Ann", "Ann has more than Ted", "Ted or Ann", "Teddy"],
        ),
        (
            "4x >= 80 ?",
            AsInequality(),
            ["x ≥ 20", "20 ≤ x", "n>=20", "at least 20", "20 or more", "[20, ∞)"],
            ["x > 20", "20", "x ≤ 20", "4x ≥ 80"],
        ),
        (
            "1 < x + 1 <= 3.5 ?",
            AsInequality(),
            ["0 < x ≤ 2 1/2", "x > 0 and x <= 5/2", "(0, 2.5]"],
            ["x > 0", "[0, 2.5]"],
        ),
    ],
)
def test_replies(explained, problem, reply, right, wrong):
    (answers,) = explained(problem, reply=reply).answers
    assert [given for given in right + wrong if mark(given, answers)] == right


@pytest.mark.parametrize("problem", ["4", "4; 5", "3:30 + 5"])
@pytest.mark.parametrize("given", ["", "  ", "?", "no idea", "9" * 5000])
def test_what_cannot_be_read_is_refused(explained, problem, given):
    with pytest.raises(MwpError):
        mark(given, explained(problem).answers[0])


YARDS = [Conversion(((Fraction(4), unit("yards")),), unit("feet"))]


@pytest.mark.parametrize(
    "problem, asked, conversions, given, words",
    [
        ("1/2 + 1/3", None, [], "2/5", "denominators"),
        ("$60 - 20% * $60", of("$"), [], "$12", "amount taken off"),
        ("$60 * (1 - 20%)", of("$"), [], "12", "amount taken off"),
        ("6 * 500", Request(unit=unit("g"), wanted=unit("kg")), [], "3000", "changed to kilograms"),
        ("12 + 5", of("feet"), YARDS, "9", "yards may not"),
        ("6.35 * 3", Request(rounding=Rounding(Fraction(1))), [], "19.05", "not have been rounded"),
        ("ceiling(29 / 4)", None, [], "7", "needs one more"),
        ("floor(29 / 4)", None, [], "8", "rounded up"),
        ("20 - 3 * 4", None, [], "12", "stopped early, at 3 × 4"),
        ("x + 8 = 25 ? x", None, [], "33", "added instead of subtracted"),
        ("20 - 3 * 4", None, [], "8", None),
        ("20 - 3 * 4", None, [], "999", None),
        ("x + y = 5, x - y = 1 ? x", None, [], "2", None),
    ],
)
def test_slips(system_of, problem, asked, conversions, given, words):
    slip = likely_slip(given, system_of(problem), asked, conversions)
    assert words in slip if words else slip is None
