import re
from random import Random

import pytest

from mwp_allennlp.generating.magnet.casting import agree_with_one, draw_cast, draw_plot, tell
from mwp_allennlp.generating.magnet.topic import read_topics

PLAYERS = {"kid": [{"name": "Ana", "he": "she"}], "pal": [{"name": "Mei", "he": "she"}, {"name": "Raj", "he": "he"}]}


@pytest.mark.parametrize(
    ("words", "nouns"),
    [
        ("volcanoes", [("volcano", "volcanoes")]),
        ("axolotls geese", [("axolotl", "axolotls"), ("goose", "geese")]),
        ("tennis", [("tennis", "")]),
        ("Mars", [("Mars", "")]),
        ("peach", [("peach", "peaches")]),
        ("ice cream", [("ice cream", "")]),
        ("baseball cards", [("baseball card", "baseball cards")]),
        ("movie tickets", [("movie ticket", "movie tickets")]),
    ],
)
def test_topics_get_their_singular_and_plural(words, nouns):
    assert [(topic.one, topic.many) for topic in read_topics(words.split())] == nouns


def told(story, topics, numerals=("3",), price=0):
    random = Random(1)
    cast = draw_cast(draw_plot(read_topics(topics.split()), random), PLAYERS, price, random)
    return cast and tell(agree_with_one(story.split(), numerals), numerals, cast)


def test_slots_are_filled_in_the_right_number_and_with_the_right_article():
    story = "[pal.name] has a [goods.one] . [kid.he] buys [num0] more [goods.many] ."
    assert told(story, "apples") == "Raj has an apple. She buys 3 more apples."
    assert told(story, "tickets movie", ["1"]) == "Raj has a movie ticket. She buys 1 more movie ticket."
    assert told(story, "octopuses").startswith("Raj has an octopus ")


def test_a_topic_goes_on_something_that_suits_it_and_the_price():
    assert re.fullmatch("Water (backpack|lamp|blanket|rug)s", told("[goods.many]", "water", price=40))
    assert told("[goods.many]", "points").startswith("Point ")
    assert (told("[goods.many]", "bananas", price=1), told("[goods.many]", "bananas", price=24)) == ("Bananas", None)


def test_a_second_topic_is_the_second_thing_to_buy():
    assert told("[goods.many] or [extra.many]", "pens mangoes") in ("Pens or mangoes", "Mangoes or pens")


@pytest.mark.parametrize(("numeral", "article"), [("8", "An"), ("5", "A")])
def test_an_article_agrees_with_the_number_after_it(numeral, article):
    assert told("a [num0] % tax .", "pens", [numeral]) == f"{article} {numeral}% tax."
    assert told("a $ [num0] fee .", "pens", [numeral]) == f"{article} ${numeral} fee."


@pytest.mark.parametrize(
    "story",
    [
        "in [num0] equal piles and so on .",
        "there are [num0] [goods.many] here .",
        "so [num0] [goods.many] cost more .",
        "buys [num0] [goods.many] at $ 2 each .",
    ],
)
def test_a_1_is_refused_where_only_a_plural_fits(story):
    assert agree_with_one(story.split(), ["1"]) is None
    assert agree_with_one(story.split(), ["2"]) == story.split()
