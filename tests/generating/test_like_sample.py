"""More like a sample. A stand-in for the network reads every text by one form, whose {0} is its first number."""

import math
import re
from fractions import Fraction

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating import like_sample
from mwp_allennlp.generating.facts import facts_in
from mwp_allennlp.generating.own_words import with_numbers
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.search import Beam, Hypothesis

GRAMMAR = Grammar(SCHOOL)
PRODUCT, DIFFERENCE, QUOTIENT = "product({0}, {1})", "diff({0}, {1})", "quotient({0}, {1})"
LESS_A_PERCENT = "diff({0}, product({0}, percent({1})))"
LEGS = "A crab has 10 legs. How many legs are on 7 crabs?"


def like(text, form, topics=(), count=6, probability=0.999):
    form = re.sub(r"(\w+\()", r"math#\1", form)

    def attempt(tokenized):
        written = f"find({form})".format(*(quantity.value for quantity in tokenized.quantities))
        actions = GRAMMAR.encode(parse_form(written, SCHOOL, tokenized.quantities))
        beam = Beam([Hypothesis(tuple(actions), math.log(probability))])
        return Attempt(tokenized, beam, choose(beam, tokenized, GRAMMAR))

    pipeline = Pipeline(lambda texts: list(map(attempt, texts)), True, Calibration(threshold=0.5))
    return like_sample.write_like(text, topics, count, 0, pipeline)


@pytest.fixture
def no_skills(monkeypatch):
    monkeypatch.setattr(like_sample, "all_skills", list)


def numbers(problem):
    return [quantity.value for quantity in read_quantities(problem.text)]


@pytest.mark.parametrize(
    ("text", "form", "skills"),
    [
        ("A tent was $90, and is now 30% off. What does it cost?", LESS_A_PERCENT, "discounts"),
        ("A ferry sails 140 miles in 4 hours. What is its speed?", QUOTIENT, "unit-rates constant-speed"),
        ("A rug is 9 feet by 6 feet. Find its area.", PRODUCT, "area-of-rectangles area-and-perimeter-formulas"),
        ("Bo has 15 figs and eats 6. How many are left?", DIFFERENCE, "subtract-within-20"),
        ("Bo has 15 figs. Al has 6. How many more has Bo than Al?", DIFFERENCE, "compare-within-20"),
        ("Bo has 715 figs and sells 268. How many are left?", DIFFERENCE, "add-subtract-within-1000"),
        ("Bo mixes 1/2 cup of oil and 1/3 cup of milk. How much is that?", "sum({0}, {1})", "add-unlike-fractions"),
        ("Bo mixes 2/7 cup of oil and 3/7 cup of milk. How much is that?", "sum({0}, {1})", "add-like-fractions"),
    ],
)
def test_the_skill_is_kept(text, form, skills):
    problems = like(text, form, ["pirates"])
    (skill,) = {problem.skill for problem in problems}
    assert skill in skills.split() and skill in problems.note
    assert len({problem.text for problem in problems}) == 6
    assert {problem.theme for problem in problems} == {"pirates"}


def test_numbers_are_of_a_like_size():
    for problem in like("Bo packs 56 figs equally in 7 tins. How many are in each?", QUOTIENT, count=12):
        assert 17 <= max(numbers(problem)) <= 180


@pytest.mark.parametrize(
    ("text", "form"),
    [(LEGS, PRODUCT), ("Bo is 41 years old. Al is 29 years younger. How old is Al?", DIFFERENCE)],
)
def test_a_topic_needs_a_matching_skill(text, form):
    with pytest.raises(MwpError, match="no skill matches the sample, so it cannot be given a topic"):
        like(text, form, ["space"])


@pytest.mark.parametrize("topic", ["acorn", "acorns", "acorn-themed"])
def test_an_unknown_noun_is_counted(topic):
    for problem in like("Bo has 15 figs and eats 6. How many are left?", DIFFERENCE, [topic], count=2):
        assert "acorns" in problem.text and "themed" not in problem.text


def test_an_unknown_noun_that_can_fill_no_role_gets_the_list_of_themes():
    with pytest.raises(MwpError, match=r"themes: .*cooking"):
        like("A tent was $90, and is now 30% off. What does it cost?", LESS_A_PERCENT, ["wombats"])


def test_own_words_need_the_strict_threshold_and_show_the_answer():
    assert "70" in like(LEGS, PRODUCT).note
    with pytest.raises(MwpError, match="not sure enough"):
        like(LEGS, PRODUCT, probability=0.9)


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        (LEGS, 10),
        ("Every week has 7 days. How many days do 9 weeks have?", 7),
        ("A yard is 3 feet. How many feet are 14 yards?", 3),
        ("Bo sleeps 9 hours each night for 12 nights. How many hours is that?", 9),
        ("A dozen is 12 buns. Bo has 7 such trays. How many buns is that?", 12),
    ],
)
def test_facts_stay_and_the_key_follows_the_rest(no_skills, text, fact):
    problems = like(text, PRODUCT.replace("1", str(len(read_quantities(text)) - 1)), count=3)
    assert len({problem.text for problem in problems} - {text}) == 3
    for problem in problems:
        assert numbers(problem)[0] == fact and problem.solutions == [[str(fact * numbers(problem)[-1])]]
        assert problem.answers and problem.steps


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("The mill was built in 1871.", [1871]),
        ("A mile is about 1.6 kilometers, and Bo runs 4 miles.", [Fraction("1.6")]),
        ("June has 30 days in the month. Bo has 31 figs.", [30]),
        ("There are 46 legs in the barn.", []),
        ("Bo reads 20 minutes a day.", []),
        ("The angles add up to 180 degrees. The first is 65 degrees.", [180]),
    ],
)
def test_facts(text, facts):
    assert facts_in(text) == set(facts)


def test_a_mother_stays_old_enough(no_skills):
    problems = like("A mother is 31 years old and her son is 9. How much older is she?", DIFFERENCE, count=20)
    assert len(problems) == 20
    assert all(mother - son >= 18 and mother <= 40 for mother, son in map(numbers, problems))


def test_percents_and_prices_stay_possible(no_skills):
    for problem in like("A tent was $90, and is now 70% off. What does it cost?", LESS_A_PERCENT, count=8):
        price, percent = numbers(problem)
        assert 60 <= price <= 120 and percent < 100 and problem.answers[0]["text"].startswith("$")


def test_clock_times_stay_in_their_half_of_the_day(no_skills):
    problems = like("Bo reads from 11:40 am to 1:10 pm. How many minutes is that?", "elapsed({0}, {1})", count=10)
    assert len(problems) == 10
    for problem in problems:
        start, end = numbers(problem)
        assert re.search(r"from 1[01]:\d[05] am to 1:\d[05] pm", problem.text)
        assert problem.solutions == [[str(end - start)]]


def test_a_key_is_converted_as_the_sample_asks(no_skills):
    problems = like("A tin holds 400 g. How many kilograms are 15 tins?", PRODUCT, count=2)
    assert len(problems) == 2
    assert all(Fraction(problem.solutions[0][0]) * 1000 == math.prod(numbers(problem)) for problem in problems)


def test_numbers_run_out(no_skills):
    assert like("A crab has 10 legs. How many legs are on seven crabs?", PRODUCT) == []


def test_new_numbers_are_written_as_the_old():
    changes = {Fraction(8): Fraction(7), Fraction("2.5"): Fraction(3), Fraction(1200): Fraction(1500)}
    assert with_numbers("An 8-foot mat costs $2.50, or 1,200 points.", changes) == (
        "A 7-foot mat costs $3.00, or 1,500 points."
    )


def test_an_estimate_is_not_given_the_skill_of_an_exact_sum():
    text = "Bo has 44 figs and gets 23. Estimate the total by rounding each number to the nearest ten."
    with pytest.raises(MwpError, match="no skill matches"):
        like(text, "sum({0}, {1})", probability=0.9)
