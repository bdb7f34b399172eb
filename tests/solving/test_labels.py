import numpy as np

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.solving.labels import best_name


def test_a_name_does_not_run_into_the_next_sentence():
    tokenized = tokenize("Bo has hens. Dr. Al has ducks.", True)
    starts = [token.start for token in tokenized.tokens]
    scores = np.zeros((len(starts), 2))
    scores[starts.index(7), 0], scores[starts.index(13), 0], scores[starts.index(17), 1] = 2, 1, 5
    assert best_name(scores, tokenized) == "Dr. Al"
