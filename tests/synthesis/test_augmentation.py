from random import Random

import pytest

from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.synthesis.augmentation import Rewrite, rewrite
from mwp_allennlp.synthesis.augmenting import rewrites
from mwp_allennlp.synthesis.augmenting.wordlists import phrasing

TEXTS = [
    "Tom has 3 pens. Ann has 3 pens. Leo has 12 pens. How many pens does Ann have more than Tom?",
    "A scarf costs $12.50. The shop takes 20% off. What do two scarves cost?",
    "Twice a number is 1,200 less than half of -8. Find the number.",
    "what is 3/4 of 80",
    "No numbers here.",
    "",
]


@pytest.mark.parametrize("text", TEXTS)
def test_every_quantity_is_found_where_the_map_says(text):
    before = [(quantity.value, quantity.percent) for quantity in read_numbers(text)]
    for seed in range(100):
        result = rewrite(text, Random(seed))
        after = read_numbers(result.text)
        assert [(after[index].value, after[index].percent) for index in result.quantity_map] == before
        assert len(set(result.quantity_map)) == len(before)


def test_equal_values_are_told_apart():
    result = rewrite(
        "Tom has 3 pens. Ann has 3 pens. Who has 4?", Random(0), steps=[(rewrites.swap_parallel_sentences, 1)]
    )
    assert result == Rewrite("Ann has 3 pens. Tom has 3 pens. Who has 4?", (1, 0, 2))


def test_rewrites_vary_with_the_seed_and_only_with_it():
    first, second = ([rewrite(TEXTS[0], Random(seed)).text for seed in range(50)] for _ in range(2))
    assert first == second
    assert len(set(first)) > 40


def test_kept_phrases_stay_verbatim():
    for seed in range(100):
        text = rewrite(TEXTS[0], Random(seed), keep=["Ann", "12 pens"]).text
        assert text.count("Ann") >= 2
        assert "12 pens" in text


def test_a_step_that_changes_a_value_is_undone():
    def negate(draft, random):
        return draft.with_text(draft.text.replace("is ", "is -"))

    assert rewrite("It is 5.", Random(0), steps=[(negate, 1)]) == Rewrite("It is 5.", (0,))


def test_a_text_that_holds_a_placeholder_character_is_left_alone():
    assert rewrite("Tom has \ue000 5 pens.", Random(0)) == Rewrite("Tom has \ue000 5 pens.", (0,))


def test_chat_holds_no_quantity():
    assert [line for lines in phrasing("chat").values() for line in lines if read_numbers(line)] == []
