import math

import pytest

from mwp_allennlp.corpus.tokens import words
from mwp_allennlp.corpus.topics import TopicExtractor
from mwp_allennlp.errors import MwpError

TEXTS = ["Cats chase mice.", "Cats sleep. Cats purr.", "Dogs chase cats.", "Birds sing.", "Fish swim."]


@pytest.fixture
def extractor():
    return TopicExtractor.fit(map(words, TEXTS))


def test_scores_are_equations_1_to_3(extractor):
    # 5 words, one of them a stop word. "cats" is in 3 of the 5 problems, "chase" in 2 and "owls" in none.
    topics = extractor.topics("The cats chase 3 owls, cats!")
    assert [topic.word for topic in topics] == ["owls", "chase", "cats"]
    assert [topic.score for topic in topics] == pytest.approx(
        [1 / 5 * math.log(5 / 1), 1 / 5 * math.log(5 / 3), 2 / 5 * math.log(5 / 4)]
    )


def test_numbers_stop_words_and_letters_are_not_topics(extractor):
    assert extractor.topics("If x is twice a dozen, what is 7?") == []


def test_at_most_ten_words_with_ties_in_alphabetical_order(extractor):
    text = "zebra yak wolf vole tiger seal rat quail pig owl newt mole"
    assert [topic.word for topic in extractor.topics(text)] == sorted(text.split())[:10]


def test_nothing_to_fit_on():
    with pytest.raises(MwpError, match="no problem"):
        TopicExtractor.fit([])
