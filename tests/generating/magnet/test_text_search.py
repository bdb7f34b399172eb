import math

import numpy as np
import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.text_search import SearchSettings, search_text

END, A, B = 0, 1, 2
# The next word's probabilities, after A, after B and (first row) at the start.
CHAIN = [[0.0, 0.6, 0.4], [0.4, 0.25, 0.35], [0.9, 0.1, 0.0]]


def search(table, **settings):
    with np.errstate(divide="ignore"):
        log_table = np.log(table)

    def step(prefixes, state):
        # The state is the text before the last word, which shows that it follows its hypothesis.
        assert state[0].tolist() == prefixes[:, :-1].tolist()
        return log_table[prefixes[:, -1] if prefixes.shape[1] else [0]], (prefixes,)

    return search_text(step, (np.zeros((1, 0), dtype=int),), END, SearchSettings(**settings))


def test_a_beam_of_one_is_greedy():
    (best,) = search(CHAIN, beam_size=1)
    assert (best.words, best.finished) == ((A,), True)
    assert best.log_probability == pytest.approx(math.log(0.6 * 0.4))


def test_a_wider_beam_finds_the_likelier_text():
    found = search(CHAIN, beam_size=3)
    assert [text.words for text in found] == [(B,), (A,), (A, B)]
    assert [math.exp(text.log_probability) for text in found] == pytest.approx([0.36, 0.24, 0.189])


def test_the_length_penalty_favours_longer_texts():
    # log(0.36) / 2 = -0.51, log(0.189) / 3 = -0.56, log(0.24) / 2 = -0.71
    assert [text.words for text in search(CHAIN, beam_size=3, length_penalty=1)] == [(B,), (A, B), (A,)]


def test_forbidden_words_never_fill_the_beam():
    assert [text.words for text in search([[0, 1, 0], [1, 0, 0], [1, 0, 0]], beam_size=50)] == [(A,)]


def test_a_text_that_is_cut_off_says_so():
    (best,) = search([[0, 1, 0]] * 3, max_words=4)
    assert (best.words, best.finished) == ((A,) * 4, False)


@pytest.mark.parametrize(("size", "words"), [(1, (A,)), (2, (A, A)), (3, (A, A, A))])
def test_no_run_occurs_twice(size, words):
    assert search([[0.1, 0.9, 0]] * 3, beam_size=1, no_repeat=size)[0].words == words


def test_bad_settings():
    with pytest.raises(MwpError, match="at least 1"):
        SearchSettings(beam_size=0)
