from fractions import Fraction
from itertools import islice
from random import Random

import numpy as np

from mwp_allennlp.generating.magnet.sampling import Constraints, sample_texts
from mwp_allennlp.generating.new_numbers import new_numbers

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


def test_new_numbers_are_new_and_keep_the_answer_whole_and_near():
    total, groups = Fraction(96), Fraction(8)
    drawn = new_numbers([total, groups], (), lambda new: [new.get(total, total) / new.get(groups, groups)], Random(0))
    pairs = [(changes[total], changes[groups]) for changes in islice(drawn, 20)]
    assert len({*pairs, (total, groups)}) == 21
    assert all(a % b == 0 and 4 <= a / b <= 42 for a, b in pairs)


def test_new_numbers_run_out():
    assert list(new_numbers([Fraction(1)], (), lambda changes: [Fraction(1)], Random(0))) == []
