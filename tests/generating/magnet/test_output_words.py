import numpy as np
import pytest

from mwp_allennlp.generating.magnet.output_words import END, PADDING, START, UNKNOWN_WORD, OutputWords
from mwp_allennlp.generating.magnet.template import SLOTS

VOCABULARY = {word: index for index, word in enumerate([PADDING, UNKNOWN_WORD, START, END, "cat", *SLOTS])}
SIZE = len(VOCABULARY)
TABLE = OutputWords(VOCABULARY, ["[num0]", None, "[num0]", "cat", "axolotl"], slot_count=1)


def test_a_new_word_has_an_id_that_the_network_sees_as_unknown():
    assert TABLE.source_ids.tolist() == [5, -1, 5, 4, SIZE]
    assert TABLE.id("dog") == 1
    assert TABLE.network_input(np.array([[SIZE], [4]])).tolist() == [1, 4]
    assert TABLE.network_input(np.zeros((1, 0), dtype=int)).tolist() == [2]


def test_uses():
    assert TABLE.uses(np.array([[5, SIZE, 5]])).tolist() == [[2, 0, 2, 0, 1]]


def test_merging_adds_the_ways_to_a_word_and_forbids_what_cannot_be_shown():
    merged = np.exp(TABLE.merge(np.log([[0.001] * SIZE + [0.1, 0.2, 0.3, 0.04, 0.05]])))[0]
    allowed = {int(index): merged[index] for index in np.flatnonzero(merged)}
    assert allowed == pytest.approx({3: 0.001, 4: 0.041, 5: 0.401, SIZE: 0.05})
