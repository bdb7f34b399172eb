import pytest

from mwp_allennlp.corpus.answers import parse_answer
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.derivation import derive
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.notation import format_form, parse_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import STANDARD


def run(form, text=""):
    return execute(parse_form(form, SCHOOL, tokenize(text).quantities))


@pytest.mark.parametrize("function", SCHOOL.functions[len(STANDARD.functions) :], ids=lambda function: function.name)
def test_each_example_gives_its_answer(function):
    text, form, answer = function.example
    assert f"{function.name}(" in form
    assert parse_answer(answer).accepts(run(form, text).outcome.solutions)


@pytest.mark.parametrize(
    ("terms", "following"),
    [("20 17 14 11", 8), ("81 27 9 3", 1), ("2 3 5 8", 12), ("1 5 25 125", 625)],
)
def test_patterns(terms, following):
    form = "find(math#next(values({}, values({}, values({}, {})))))".format(*terms.split())
    assert run(form, terms.replace(" ", ", ")).outcome.solutions == ((following,),)


def test_an_inequality_is_shown_as_one_and_solved_for_its_bound():
    execution = run("at_most(math#product(4, x), 36)")
    assert (execution.reply, execution.equations) == ("inequality", ["4*x <= 36"])
    assert execution.outcome.solutions == ((9,),)


@pytest.mark.parametrize(
    "form",
    [
        "find(math#next(values(1, values(2, 7))))",
        "find(result(1))",
        "find(1), find_ratio(1, 2)",
        "find_ratio(1, 2), find(1)",
        "at_least(x, y)",
        "math#round(x) = 3",
        "math#median(values(x, values(1, 2))) = 3",
    ],
)
def test_forms_that_give_no_answer_raise_our_error(form):
    with pytest.raises(MwpError):
        run(form)


@pytest.mark.parametrize(
    ("text", "equation", "form"),
    [
        ("Pack 31 eggs by 7.", "x = floor(31/7)", "find(math#floor(math#quotient(31, 7)))"),
        ("Share 14, 21 and 35.", "x = gcd(14, 21, 35)", "find(math#gcd(math#gcd(14, 21), 35))"),
        ("The mean of 14, 21 and 37?", "x = (14+21+37)/3", "find(math#average(values(14, values(21, 37))))"),
        ("The middle of 14, 21, 37?", "x = median(14, 21, 37)", "find(math#median(values(14, values(21, 37))))"),
        ("70 germs triple for 11 days.", "x = 70*3^11", "find(math#growth(70, 3, 11))"),
    ],
)
def test_derivation(text, equation, form):
    assert format_form(derive(Problem(text, equations=(equation,)), tokenize(text), SCHOOL)[0]) == form
