from fractions import Fraction

import pytest

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.generating.magnet import checks
from mwp_allennlp.generating.magnet.shape import shape_of
from mwp_allennlp.generating.magnet.story import GOODS, TrainingStory, story_request
from mwp_allennlp.generating.magnet.story_notes import StoryNotes
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.magnet.training_summary import text_digest
from mwp_allennlp.generating.task import Task
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.standard import STANDARD

HAS, GETS, ASKS = (text.split() for text in ("[kid.name] has [num0] .", "add [num1] .", "how many has [kid.name] ?"))


def request_for(equations):
    return story_request(shape_of(read_equations([equations])), [GOODS], whole_answer=True)


def notes_of(words, meanings="count count", asks_for_a_price=False):
    story = TrainingStory(request_for("x = 7 + 4"), words, meanings.split(), asks_for_a_price, composable=True)
    return StoryNotes.fit([story], {})


def taught(*stories, composable=True):
    rows = [TrainingStory(request_for(e), text.split(), ["count"] * 3, False, composable) for e, text in stories]
    return StoryNotes.fit(rows, {})


def is_well_worded(equations, text, notes):
    return checks.is_well_worded(text.split(), request_for(equations).template, notes)


def form(notation, text):
    return parse_form(notation, STANDARD, tokenize(text).quantities)


SOME, NOW, FIRST = "[kid.name] has some .", "[kid.name] now has [num1] .", "how many had [kid.name] ?"
PENS = "[num0] pens and a cap cost [num1] . a pen is [num2] more . how much ?"
COMPOSED = taught(
    ("x + 4 = 9", f"{SOME} add [num0] . {NOW} {FIRST}"),
    ("x - 4 = 9", f"{SOME} drop [num0] . {NOW} {FIRST}"),
    ("x + 4 = 9", "a [shop.name] has some . add [num0] . it now has [num1] . how many had it ?"),
    ("3x = 9", "there are [num0] bags . they hold [num1] . how many in each ?"),
    ("3x = 9", "each bag holds [num0] . they hold [num1] . how many bags ?"),
    ("2x + y = 9, x = y + 3", PENS),
)


@pytest.mark.parametrize(
    ("equations", "text", "passes"),
    [
        ("x + 4 = 9", f"{SOME} add [num0] . {NOW} {FIRST}", True),
        ("x + 4 - 2 = 9", f"{SOME} add [num0] . drop [num1] . [kid.name] now has [num2] . {FIRST}", True),
        ("x + 4 = 9", f"{SOME} add more [num0] . {NOW} {FIRST}", False),
        ("x + 4 = 9", f"{SOME} drop [num0] . {NOW} {FIRST}", False),
        ("x + 4 = 9", f"a [shop.name] has some . add [num0] . {NOW} how many had it ?", False),
        ("3x = 9", "each bag holds [num0] . they hold [num1] . how many in each ?", False),
        ("2(x + y) = 9, x = y + 3", PENS, False),
    ],
    ids=["taught", "composed", "new sentence", "wrong sign", "stranger", "another's question", "no bracket"],
)
def test_sentences_must_do_what_they_were_taught_for(equations, text, passes):
    assert is_well_worded(equations, text, COMPOSED) == passes


def test_a_skills_story_is_written_whole_for_its_own_equations():
    story = "of [num0] , [num1] are bad . how many are good ?"
    notes = taught(("x = 9 - 4", story), composable=False)
    assert is_well_worded("x = 20 - 7.5", story, notes)
    assert not is_well_worded("x = 9 - 4", "how many are good ?", notes)
    assert not is_well_worded("x = 9 - 4", "of [num1] , [num0] are bad . how many are good ?", notes)
    assert not is_well_worded("x = 9 / 4", story, notes)
    assert not is_well_worded("x = 4 - 9", story, notes)


def test_notes_without_traits_still_refuse_a_question_about_someone_new():
    record = COMPOSED.to_json()
    del record["traits"]
    notes = StoryNotes.from_json(record)
    assert is_well_worded("x + 4 = 9", f"{SOME} add [num0] . {NOW} {FIRST}", notes)
    assert not is_well_worded("x + 4 = 9", f"add [num0] . it now has [num1] . {FIRST}", notes)


def test_originality():
    new = HAS + GETS + ASKS
    assert checks.is_original(new, "Ana has 3.", set())
    assert not checks.is_original(new, "Ana has 3.", {text_digest("ana has 17")})
    assert not checks.is_original(HAS + GETS + GETS + ASKS, "Ana has 3.", set())


@pytest.mark.parametrize(
    ("meaning", "suits"), [("count", False), ("capacity", False), ("share", True), ("money", True)]
)
def test_only_money_and_shares_may_be_fractions(meaning, suits):
    assert checks.numbers_suit(HAS, [Fraction(1, 2)], notes_of(HAS, meaning)) == suits


@pytest.mark.parametrize(
    ("meanings", "asks_for_a_price", "price"),
    [("money price", False, 7), ("price price", False, 50), ("money money", True, 12), ("money count", False, 0)],
)
def test_the_dearest_price_is_that_of_one_item(meanings, asks_for_a_price, price):
    words = HAS + GETS + ASKS
    assert checks.dearest_price(words, [50, 7], [12], notes_of(words, meanings, asks_for_a_price)) == price


def test_the_large_kind_is_the_dearer():
    text = "a [size.small] one costs $ [num0] , and a [size.big] one $ [num1] ."
    words = text.split()
    notes = notes_of(words, "price price")
    assert [checks.numbers_suit(words, prices, notes) for prices in ((2, 3), (3, 3), (3, 2))] == [True, False, False]
    assert checks.numbers_suit(words, (3, 2), notes_of(words, "count count"))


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
    assert checks.suits_the_story(tokenize(text), execute(form(notation, text)), "much" in text) == suits


@pytest.mark.parametrize(("notation", "hides"), [("find(7)", False), ("x = 7", False), ("math#sum(x, 4) = 7", True)])
def test_a_stated_answer_is_noticed(notation, hides):
    assert checks.hides_its_answer(execute(form(notation, "7 4"))) == hides


def test_a_number_that_is_told_once_cannot_stand_in_two_like_terms():
    def template(equations):
        return story_request(shape_of(read_equations([equations]), shared=True), [GOODS], whole_answer=True).template

    text = "a pen is [num0] more . [num1] pens and a cap cost [num2] . how much ?"
    notes = taught(("2x + y = 46, x = y + 5", text))
    assert checks.is_well_worded(text.split(), template("2x + y = 46, x = y + 5"), notes)
    assert not checks.is_well_worded(text.split(), template("2x + 2y = 46, x = y + 5"), notes)
