from random import Random

import pytest

from mwp_allennlp.generating.magnet.checks import is_well_worded
from mwp_allennlp.generating.magnet.story import GOODS, asks_for_a_count, role_of, sentences
from mwp_allennlp.generating.magnet.story_notes import StoryNotes
from mwp_allennlp.generating.magnet.template import SLOTS
from mwp_allennlp.generating.magnet.training.mixture import training_stories
from mwp_allennlp.generating.magnet.training.themed_stories import players

TOPIC_SLOTS = {f"[{role}.{form}]" for role in ("goods", "extra", "sight") for form in ("one", "many")}


@pytest.fixture(scope="module")
def stories():
    return training_stories(300, Random(1))


def test_both_the_skills_and_the_themed_phrasing_give_stories(stories):
    from_skills = [story for story in stories if not story.composable]
    assert len(stories) == 300 and 30 < len(from_skills) < 150
    assert {story.request.topics for story in from_skills} == {(GOODS,)}


def test_every_slot_can_be_filled(stories):
    played = {f"[{role}.{field}]" for role, choices in players().items() for field in choices[0]}
    words = {word for story in stories for word in story.words}
    assert set(filter(role_of, words)) <= played | TOPIC_SLOTS | {"[size.big]", "[size.small]"}
    assert not [word for word in words if "qq" in word]


def test_a_person_is_named_before_any_pronoun(stories):
    for story in stories:
        for role in ("kid", "pal"):
            mentions = [word for word in story.words if role_of(word) == role]
            assert mentions[:1] in ([], [f"[{role}.name]"]), story.words


def test_the_notes_know_what_each_number_is(stories):
    notes = StoryNotes.from_json(StoryNotes.fit(stories, players()).to_json())
    for story in stories:
        meanings = dict(number for sentence in sentences(story.words) for number in notes.numbers_of(sentence))
        assert sorted(meanings) == list(range(len(story.request.template.numbers)))
        for slot, meaning in meanings.items():
            has_sign = story.words[story.words.index(SLOTS[slot]) - 1] == "$"
            assert has_sign == (meaning in ("money", "price")), story.words
        assert not (story.asks_for_a_price and asks_for_a_count(story.words)), story.words


def test_every_training_story_passes_the_wording_check(stories):
    notes = StoryNotes.fit(stories, players())
    assert all(is_well_worded(story.words, story.request.template, notes) for story in stories)
