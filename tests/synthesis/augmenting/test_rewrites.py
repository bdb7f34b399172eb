import re
from random import Random

import pytest

from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.synthesis.augmenting import distractors, rewrites
from mwp_allennlp.synthesis.augmenting.draft import Draft

PLUMS = "Tom had 9 plums. He ate 4 plums. How many plums does Tom have now?"


def outcomes(step, text, tries=60):
    drafts = (step(Draft.of(text, read_numbers(text)), Random(seed)) for seed in range(tries))
    return {draft.render() for draft in drafts if draft} - {text}


@pytest.mark.parametrize(
    ("step", "text", "expected"),
    [
        (
            rewrites.move_question_first,
            "A box holds 6 jars. Mr. Lee has 5 boxes. How many jars are there?",
            {"How many jars are there? A box holds 6 jars. Mr. Lee has 5 boxes."},
        ),
        (
            rewrites.merge_with_if,
            "A box holds 6 jars. Five boxes are full. How many jars are there?",
            {
                "A box holds 6 jars. If five boxes are full, how many jars are there?",
                "A box holds 6 jars. How many jars are there if five boxes are full?",
            },
        ),
        (
            rewrites.swap_parallel_sentences,
            "Tom has 3 pens. Ann has 5 pens. How many pens are there?",
            {"Ann has 5 pens. Tom has 3 pens. How many pens are there?"},
        ),
        (rewrites.respell_numbers, "Add 5% of $7 to 12 coins.", {"Add 5% of $7 to twelve coins."}),
        (rewrites.respell_numbers, "Three cats sleep.", {"3 cats sleep."}),
        (rewrites.respell_money, "It costs 5 dollars.", {"It costs $5."}),
        (rewrites.respell_money, "A $5 cap is $2 more.", {"A $5 cap is 2 dollars more.", "A $5 cap is 2 bucks more."}),
        (rewrites.drop_punctuation, "Add 3, 4 and 1.5. What is it?", {"Add 3, 4 and 1.5 What is it"}),
        (rewrites.drop_capitals, "Two men ride Train A. I walk.", {"two men ride train A. i walk."}),
    ],
)
def test_a_rewrite_gives_exactly(step, text, expected):
    assert outcomes(step, text) == expected


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (rewrites.move_question_first, "Tom had 9 plums and ate 4. How many does he have?"),
        (rewrites.move_question_first, "Tom has 9 plums and 4 figs. How many plums? How many figs?"),
        (rewrites.merge_with_if, "Tom had 9 plums. If Tom eats 4, how many are left?"),
        (rewrites.swap_parallel_sentences, "Tom has 3 pens. Ann has 5 pens. She loses 2. How many are left?"),
        (rewrites.swap_parallel_sentences, "Tom has 3 pens. Ann has 5 pens. How many has the first child?"),
        (rewrites.swap_nouns, "Tom has 3 plums and 4 pens. How many fruits has he?"),
        (distractors.add_aside, "The sum of a number and 4 is 9. Find the number."),
        (distractors.echo_with_other_thing, "Tom had 9 plums. He ate 4. How many plums are left?"),
        (distractors.echo_with_other_thing, "Tom has 9 plums and 4 figs. How many fruits has he?"),
        (distractors.echo_with_other_person, "Tom has 9 plums. They all share. How many does Tom have?"),
    ],
)
def test_a_rewrite_that_could_change_the_meaning_is_declined(step, text):
    assert outcomes(step, text) == set()


def test_names_and_nouns_are_swapped_consistently():
    for text in outcomes(rewrites.swap_names, PLUMS):
        assert re.fullmatch(r"(?!Tom )(\w+) had 9 plums. He ate 4 plums. How many plums does \1 have now\?", text)
    texts = outcomes(rewrites.swap_nouns, "A plum costs $2. What do 3 plums cost?", tries=200)
    assert {"An apple costs $2. What do 3 apples cost?", "A peach costs $2. What do 3 peaches cost?"} <= texts


def test_another_person_never_comes_between_a_name_and_its_pronoun():
    texts = outcomes(distractors.echo_with_other_person, PLUMS)
    assert texts
    assert all("Tom had 9 plums. He ate" in text and text.count("plums") == 4 for text in texts)


def test_an_echo_counts_another_thing():
    texts = outcomes(distractors.echo_with_other_thing, PLUMS)
    assert texts
    assert all(text.count("plums") == 3 and len(read_numbers(text)) == 3 for text in texts)


def test_an_aside_avoids_the_subject_of_the_problem():
    texts = outcomes(distractors.add_aside, "Ann is 9 years old. How old will Ann be in 4 years?", tries=200)
    assert texts
    assert all(text.count("years old") == 1 for text in texts)


def test_a_typo_changes_one_long_word():
    assert outcomes(rewrites.make_typo, "Add 5 apples") == {
        "Add 5 aples",
        "Add 5 appples",
        "Add 5 aplpes",
        "Add 5 appes",
        "Add 5 applles",
        "Add 5 appels",
    }
