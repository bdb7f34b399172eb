from fractions import Fraction
from math import gcd

import numpy as np
import pytest

from mwp_allennlp.corpus.answers import parse_answer
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.derivation import derive
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.function import Function, signature
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.language.notation import format_form, parse_form
from mwp_allennlp.language.reading import Step
from mwp_allennlp.language.scope import ExecutionError, whole
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.maths.expression import Number, number
from mwp_allennlp.solving.decoding import Decoding, NextActions
from mwp_allennlp.solving.search import SearchSettings, beam_search


def run(form, text=""):
    return execute(parse_form(form, STANDARD, tokenize(text).quantities))


def test_six_classes_and_23_functions_of_which_the_paper_names_seven():
    assert len(Class) == 6
    assert Class.INT.is_a(Class.VAR) and not Class.VAR.is_a(Class.INT) and not Class.LIST.is_a(Class.VAR)
    assert len({function.name for function in STANDARD.functions}) == 23
    assert {function.name for function in STANDARD.functions if function.in_paper} == {
        *("count", "max", "min", "ordinal", "math#sum", "math#product", "math#consecutive")
    }


@pytest.mark.parametrize("function", STANDARD.functions, ids=lambda function: function.name)
def test_each_example_gives_its_answer(function):
    text, form, answer = function.example
    assert f"{function.name}(" in form
    assert parse_answer(answer).accepts(run(form, text).outcome.solutions)


def test_the_executor_shows_the_equations():
    execution = run("math#consecutive(3), math#sum(cnt: 3) = 267", "three 267")
    assert execution.equations == ["x + (x + 1) + (x + 2) = 267"]
    assert execution.outcome.solutions == ((88, 89, 90),)


def test_a_billion_consecutive_integers_are_refused():
    with pytest.raises(LimitError, match="200 consecutive"):
        run("math#consecutive(1000000000), math#sum(all) = 5", "1000000000")


@pytest.mark.parametrize(
    "form", ["math#consecutive(2), ordinal(5) = 1", "math#consecutive(2), math#consecutive(3)", "1 = 1"]
)
def test_well_typed_forms_that_mean_nothing(form):
    with pytest.raises(ExecutionError):
        run(form)


class Gcd(Function):
    name = "math#gcd"
    meaning = "the greatest common divisor"
    example = ("Find the gcd of 84 and 98.", "find(math#gcd(84, 98))", "14")

    @signature(Class.INT, Class.INT, returns=Class.VAR, commutative=True)
    @staticmethod
    def pair(scope, first, second):
        return number(gcd(whole(first), whole(second)))

    def derive(self, term, reading):
        values = [value for value in reading.wording.givens if value.denominator == 1]
        if isinstance(term, Number) and len(values) == 2 and gcd(*map(int, values)) == term.value:
            yield Step(self.pair, tuple(map(Number, values)), -1.0)


def test_a_24th_function_is_derived_decoded_and_executed():
    language = STANDARD.copy()
    language.register(Gcd)
    text = tokenize(Gcd.example[0])
    form = derive(Problem(text.text, equations=("x = 14",), answer="14"), text, language)[0]
    assert format_form(form) == Gcd.example[1]

    grammar = Grammar(language)
    wanted = grammar.encode(form)

    def decode(memory, owners, state, actions):
        scores = np.full((*actions.shape, len(grammar.actions) + 2), -20.0)
        scores[..., wanted[min(state[0].max(), len(wanted) - 1)]] = 0
        return NextActions(scores, (state[0] + 1,))

    start = (np.zeros(1, int),)
    (beam,) = beam_search(Decoding(decode, start, start), [[True, True]], grammar, SearchSettings())
    decoded = grammar.decode(beam.hypotheses[0].actions, text.quantities)
    assert execute(decoded).outcome.solutions == ((Fraction(14),),)
    assert len(STANDARD.functions) == 23
    with pytest.raises(MwpError, match="already has"):
        language.register(Gcd)


def test_a_trained_models_actions_keep_their_numbers_when_the_language_grows():
    grown = STANDARD.copy()
    grown.register(Gcd)
    quantities = tokenize("84").quantities
    form = parse_form("x = 84", STANDARD, quantities)
    assert Grammar(grown, Grammar(STANDARD).actions).decode(Grammar(STANDARD).encode(form), quantities) == form
