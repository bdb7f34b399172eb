from fractions import Fraction

import pytest

from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.generating.magnet.request import request_from_json
from mwp_allennlp.generating.magnet.template import UNKNOWNS
from mwp_allennlp.limits import MAX_UNKNOWNS


def template_of(equations, **keys):
    return request_from_json({"equations": equations, **keys}).template


@pytest.mark.parametrize(
    ("equations", "tokens", "numbers"),
    [
        ("x+y=267, 4*x+2.5*y=1042.5", "x + y = [num0] , [num1] * x + [num2] * y = [num3]", "267 4 2.5 1042.5"),
        (["b + a = 9", "2b = a"], "x + y = [num0] , [num1] * x = y", "9 2"),
        ("n + 5 = 5n", "x + [num0] = [num0] * x", "5"),
        ("x^2 + 2 = 51", "x ^ 2 + [num0] = [num1]", "2 51"),
        ("3/4 x = -6", "[num0] * x = [num1]", "3/4 -6"),
        ("x = 3/4", "x = [num0] / [num1]", "3 4"),
        ("x = 12/4 + 1", "x = [num0] / [num1] + [num2]", "12 4 1"),
        ("x = 20% * 45", "x = [num0] / 100 * [num1]", "20 45"),
        ("x = 1/0", "x = [num0] / [num1]", "1 0"),
        ("2(k + 1) <= 9", "[num0] * ( x + [num1] ) <= [num2]", "2 1 9"),
    ],
)
def test_templates(equations, tokens, numbers):
    template = template_of(equations)
    assert " ".join(template.tokens) == tokens
    assert " ".join(template.numbers) == numbers


def test_a_constant_gets_no_slot():
    template = template_of("m = 4 * 60", constants=["60"])
    assert template.tokens == ("x", "=", "[num0]", "*", "60")
    assert template.constants == (Fraction(60),)
    assert template.entities == (True, False, True, False, False)


def test_there_is_a_letter_for_every_unknown():
    assert len(set(UNKNOWNS)) >= MAX_UNKNOWNS


def test_topics_are_distinct_lower_case_words():
    request = request_from_json({"equations": "x = 1 + 2", "topics": ["movie tickets", "Oslo", "tickets", "!"]})
    assert request.topics == ("movie", "tickets", "oslo")
    assert request.capitals == (("oslo", "Oslo"),)


@pytest.mark.parametrize(
    ("record", "error", "message"),
    [
        ({}, MwpError, 'no "equations"'),
        ({"equations": []}, MwpError, "no equations"),
        ({"equations": [3]}, MwpError, "list of strings"),
        ({"equations": "x + = 3"}, MwpError, "character"),
        ({"equations": ["x = 1"] * 21}, LimitError, "limit of 20"),
        ({"equations": [f"{letter} = 1" for letter in "abcdfghjkmnpq"]}, LimitError, "13 unknowns"),
        ({"equations": "x = " + "+".join(map(str, range(61)))}, LimitError, "limit of 60"),
        ({"equations": "x = 1", "topics": {"a": 1}}, MwpError, "list of strings"),
        ({"equations": "x = 1", "topics": ["[num3]"]}, MwpError, "holds a number"),
        ({"equations": "x = 1", "topics": list("abcdefghijk")}, LimitError, "11 topic words"),
        ({"equations": "x = 1", "constants": ["many"]}, MwpError, "not one number"),
    ],
)
def test_bad_requests(record, error, message):
    with pytest.raises(error, match=message):
        request_from_json(record)
