from random import Random

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.synthesis.unanswerable import ask_about_something_else, non_problems, remove_given

STORY = "Tom had 9 plums. He ate 4 plums. How many plums does Tom have now?"


def removals(text, index):
    return {remove_given(text, index, Random(seed)) for seed in range(60)}


def test_a_starting_amount_is_made_vague_or_dropped():
    texts = removals(STORY, 0)
    assert STORY.replace("9", "some") in texts
    assert "He ate 4 plums. How many plums does Tom have now?" in texts
    assert all([quantity.value for quantity in read_numbers(text)] == [4] for text in texts)


def test_an_event_is_never_dropped_since_the_rest_would_be_a_sound_problem():
    assert all("He ate" in text for text in removals(STORY, 1))


def test_money_and_percent_lose_their_signs():
    text = "A cap costs $8 and is 25% off, so what is saved?"
    assert text.replace("$8", "a certain amount") in removals(text, 0)
    assert text.replace("25%", "some percentage") in removals(text, 1)


@pytest.mark.parametrize(
    "text",
    ["Two numbers have sum 9 and difference 1.", "Twice a number is 8.", "He buys 6 pens. What do the 6 pens cost?"],
)
def test_a_given_that_cannot_be_removed_gives_none(text):
    assert removals(text, 0) == {None}


def test_a_wrong_index_is_refused():
    with pytest.raises(MwpError, match="2 quantities"):
        remove_given(STORY, 2, Random(0))


def test_another_question_keeps_the_story_and_asks_what_it_does_not_say():
    texts = {ask_about_something_else(STORY, Random(seed)) for seed in range(200)}
    assert all(text.startswith("Tom had 9 plums. He ate 4 plums. ") for text in texts)
    questions = {text.removeprefix("Tom had 9 plums. He ate 4 plums. ") for text in texts}
    assert {"How old is Tom?", "How many pears does Tom have now?"} <= questions
    assert "How many plums does Tom have now?" not in questions
    assert ask_about_something_else("What is 3 plus 4?", Random(0)) is None


def test_non_problems_are_repeatable_varied_and_often_hold_numbers():
    texts = non_problems(200, seed=1)
    assert texts == non_problems(200, seed=1)
    assert len(set(texts)) > 170
    assert not any("{" in text for text in texts)
    assert sum(bool(read_numbers(text)) for text in texts) > 120
