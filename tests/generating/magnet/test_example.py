import pytest

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.generating.magnet.example import make_example


@pytest.mark.parametrize(
    ("text", "equation", "template", "words"),
    [
        ("Add 9 to $2.50.", "t = 2.5 + 9", "x = [num0] + [num1]", "add [num1] to $ [num0] ."),
        ("Minutes in 4 hours, by 5 pm?", "t = 4*60", "x = [num0] * 60", "minutes in [num0] hours , by 5 pm ?"),
        ("Find 15% of 80.", "x = 0.15*80", "x = [num0] * [num1]", "find [num0] % of [num1] ."),
        ("Find 3/4 of seven.", "x = 3/4*7", "x = [num0] * [num1]", "find [num0] of [num1] ."),
        ("Share 12 among 4, not 3.", "x = 12/4", "x = [num0] / [num1]", "share [num0] among [num1] , not 3 ."),
        ("Twice a number is 8.", "2n = 8", "2 * x = [num0]", "twice a number is [num0] ."),
        ("Two bags gain 2 kg.", "x = y + 2", "x = y + [num0]", "two bags gain [num0] kg ."),
        ("It is 5 below zero.", "x = -5", "x = - [num0]", "it is [num0] below zero ."),
    ],
)
def test_slots_are_the_same_in_template_and_text(text, equation, template, words):
    example = make_example(Problem(text, equations=(equation,)))
    assert " ".join(example.template.tokens) == template
    assert " ".join(example.words) == words
