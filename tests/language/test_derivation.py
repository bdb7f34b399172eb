import pytest

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.language.derivation import derive
from mwp_allennlp.language.notation import format_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import EQUATIONS, STANDARD


def forms(text, equations, answer, asked=(), language=STANDARD):
    tokenized = tokenize(text)
    problem = Problem(text, equations=tuple(equations.split(", ")), answer=answer, asked=asked)
    return [format_form(form, tokenized.quantities) for form in derive(problem, tokenized, language)]


@pytest.mark.parametrize("members", [("x", "x+1", "x+2"), ("x-1", "x", "x+1"), ("n-2", "n-1", "n")])
def test_any_spelling_of_a_run_reaches_one_form(members):
    text = "Find three consecutive integers with a sum of 267."
    equation = "+".join(f"({member})" for member in members) + "=267"
    assert forms(text, equation, "88; 89; 90", members)[0] == "math#consecutive(3_0), math#sum(cnt: 3_0) = 267_0"


def test_any_spelling_of_an_odd_run_reaches_one_form():
    text = "The sum of two consecutive odd integers is 56. Find them."
    spellings = [("2*k-1", "2*k+1"), ("2*k+1", "2*k+3"), ("x", "x+2")]
    found = {forms(text, f"({a})+({b})=56", "27; 29", (a, b))[0] for a, b in spellings}
    assert len(found) == 1 and "math#odd" in found.pop()


def test_equal_numbers_give_a_form_for_each_alignment():
    found = forms("7 more than 7 times a number is 63. Find the number.", "7*x + 7 = 63", "8")
    assert any("math#product(7_0, x)" in form and "7_1" in form for form in found)
    assert any("math#product(7_1, x)" in form and "7_0" in form for form in found)


def test_one_term_may_stand_for_several_functions():
    text = "Find two consecutive integers such that one plus twice the other is 32."
    found = forms(text, "x+2*(x+1)=32", "10; 11", ("x", "x+1"))
    assert any("max()" in form for form in found) and any("ordinal(2" in form for form in found)


def test_a_wrong_answer_gives_no_form():
    assert forms("Ana has 14 shells and finds 9 more. How many now?", "x = 14 + 9", "24") == []


def test_the_baselines_language_has_operators_only():
    (form, *_) = forms("What is 15% of 80?", "x = 15/100*80", "12", language=EQUATIONS)
    assert "math#quotient" in form and "percent" not in form


def test_a_label_may_write_a_mixed_number_as_a_sum():
    text = "A board is 11 1/4 feet long, and 4 5/6 feet are cut off. How much is left?"
    problem = Problem(text, equations=("x = (11 + 1/4) - (4 + 5/6)",), answer="77/12")
    (form,) = derive(problem, tokenize(text, with_units=True), SCHOOL)
    assert format_form(form) == "find(math#diff(45/4, 29/6))"
