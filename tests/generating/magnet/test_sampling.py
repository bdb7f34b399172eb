from random import Random

import numpy as np

from mwp_allennlp.generating.magnet.sampling import Constraints, sample_texts

CONSTRAINTS = Constraints(
    np.array([True, True, True, True, True, False]), numbers=[1, 2], topics=[[3]], question_mark=4
)


def texts(seed):
    def uniform(prefixes, state):
        return np.zeros((len(prefixes), 6)), state

    return sample_texts(uniform, (np.zeros((1, 1)),), CONSTRAINTS, 30, Random(seed))


def test_every_text_meets_the_constraints_and_the_seed_decides_them():
    assert len(texts(0)) == 30 and texts(0) == texts(0) != texts(1)
    for text in texts(0):
        assert [text.count(word) for word in (1, 2, 4, 5)] == [1, 1, 1, 0] and 3 in text and text[-1] == 4
