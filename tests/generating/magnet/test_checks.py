from fractions import Fraction

import pytest

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.generating.magnet import checks
from mwp_allennlp.generating.magnet.shape import shape_of
from mwp_allennlp.generating.magnet.story import StoryNotes
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.magnet.training_summary import text_digest
from mwp_allennlp.generating.task import Task
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.standard import STANDARD

HAS, GETS, ASKS = (text.split() for text in ("[kid.name] has [num0] .", "add [num1] .", "how many has [kid.name] ?"))
NOTES = StoryNotes.fit([HAS + ASKS, GETS + ASKS], {})


def form(notation, text):
    return parse_form(notation, STANDARD, tokenize(text).quantities)


def test_wording():
    assert checks.is_well_worded(HAS + GETS + ASKS, NOTES)
    assert not checks.is_well_worded(HAS[1:] + ASKS, NOTES)
    assert not checks.is_well_worded(GETS + ASKS, NOTES)  # nobody was introduced


def test_originality():
    new = HAS + GETS + ASKS
    assert checks.is_original(new, "Ana has 3.", set())
    assert not checks.is_original(new, "Ana has 3.", {text_digest("ana has 17")})
    assert not checks.is_original(HAS + GETS + GETS + ASKS, "Ana has 3.", set())


def test_only_money_and_shares_may_be_fractions():
    texts = ("buys [num0] more [goods.many] .", "keeps [num0] of the [goods.many] .", "for $ [num0] [goods.many] .")
    assert [checks.counts_are_whole(text.split(), [Fraction(1, 2)]) for text in texts] == [False, True, True]


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("buys [num0] [goods.many] at $ [num1] each . how much is it ?", 7),
        ("buys a [goods.one] for $ [num1] and pays with $ [num0] . how much change ?", 7),
        ("buys a [goods.one] and a [extra.one] for $ [num0] . what is the price of a [goods.one] ?", 12),
        ("friends , who pay $ [num0] each . how many are there ?", 0),
    ],
)
def test_the_dearest_price_is_that_of_one_item(text, price):
    assert checks.dearest_price(text.split(), [50, 7], [12]) == price


def test_the_large_kind_is_the_dearer():
    text = "a [size.big] one costs $ [num1] , and a [size.small] one $ [num0] ."
    assert [checks.sizes_agree(text.split(), prices) for prices in ((2, 3), (3, 3), (3, 2))] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "right"), [("7 less 4", True), ("7 less", False), ("7, 4, two", False), ("7% 4", False)]
)
def test_numbers(text, right):
    assert checks.states_its_numbers(tokenize(text), [0, 1], shape_of(read_equations(["x = 7 - 4"]))) == right


@pytest.mark.parametrize(
    ("equations", "text", "notation", "order"),
    [
        ("x = 2 + 2", "2 2", "find(math#sum(2_0, 2_1))", (0,)),
        ("x = 2 + 2", "2 2", "find(math#product(2_0, 2_1))", None),  # right by luck
        ("x + 4 = 9", "4 9", "find(math#diff(9, 4))", (0,)),
        ("a = b + 4, a + b = 10", "4 10", "math#diff(y, x) = 4, math#sum(x, y) = 10", (1, 0)),
        ("a = b + 4, a + b = 10", "4 10", "math#diff(y, x) = 4, math#sum(x, y) = 10, find(x)", None),
    ],
)
def test_other_numbers(equations, text, notation, order):
    relations = read_equations([equations])
    assert checks.matching_order(form(notation, text), [0, 1], shape_of(relations), Task.of(relations)) == order


@pytest.mark.parametrize(
    ("text", "notation", "suits"),
    [
        ("Has 5, gets 9, loses 8. How many?", "find(math#diff(math#sum(5, 9), 8))", True),
        ("Has 5, loses 8, gets 9. How many?", "find(math#sum(math#diff(5, 8), 9))", False),
        ("Splits $7 among 2. How much?", "find(math#quotient(7, 2))", True),
        ("Splits 7 among 2, sells at $4. How much?", "find(math#product(math#quotient(7, 2), 4))", False),
        ("Has $7, at $2 each. How many?", "find(math#quotient(7, 2))", False),
        ("Has 20, keeps 25%. How many?", "find(math#product(20, math#percent(25)))", True),
    ],
)
def test_suitability(text, notation, suits):
    assert checks.suits_the_story(tokenize(text), execute(form(notation, text))) == suits


@pytest.mark.parametrize(("notation", "hides"), [("find(7)", False), ("x = 7", False), ("math#sum(x, 4) = 7", True)])
def test_a_stated_answer_is_noticed(notation, hides):
    assert checks.hides_its_answer(execute(form(notation, "7 4"))) == hides
