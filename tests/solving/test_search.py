import numpy as np
import pytest

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.language.grammar import END, Grammar, NoGrammar
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.solving.choice import forms_in
from mwp_allennlp.solving.decoding import Decoding, NextActions
from mwp_allennlp.solving.search import SearchSettings, beam_search

GRAMMAR = Grammar(STANDARD)
TEXTS = [tokenize(text) for text in ("3 and 4.5 and 9", "no numbers", "12")]
WHOLE = [[quantity.value.denominator == 1 for quantity in text.quantities] for text in TEXTS]
WIDTH = len(GRAMMAR.actions) + 3
TABLE = np.random.default_rng(0).normal(size=(997, WIDTH)) * 3
TABLE -= np.log(np.exp(TABLE).sum(1, keepdims=True))


def decode(memory, owners, state, actions):
    """A stand-in for a network: its scores depend on the problem and on every action so far."""
    history = (state[0] * 31 + actions + memory[0][owners]) % len(TABLE)
    return NextActions(TABLE[history], (history,), TABLE[history])


def decoding_of(problems, seed=0, decode=decode):
    return Decoding(decode, (np.array(problems) + 7 * seed,), (np.zeros(len(problems), dtype=np.int64),))


def search(problems, seed, grammar=GRAMMAR, **settings):
    whole = [WHOLE[problem] for problem in problems]
    return beam_search(decoding_of(problems, seed), whole, grammar, SearchSettings(max_steps=12, **settings))


@pytest.mark.parametrize("seed", range(5))
def test_a_batch_agrees_with_single_inputs(seed):
    assert search([0, 1, 2], seed) == [search([problem], seed)[0] for problem in range(3)]


@pytest.mark.parametrize("seed", range(5))
def test_every_result_is_a_whole_form_over_the_texts_numbers(seed):
    for beam, text in zip(search([0, 1, 2], seed, beam_size=50), TEXTS):
        scores = [hypothesis.log_probability for hypothesis in beam.hypotheses]
        assert scores == sorted(scores, reverse=True)
        assert len(list(forms_in(beam, text, GRAMMAR))) == len(scores) > 0


@pytest.mark.parametrize("seed", range(5))
def test_beam_1_is_greedy(seed):
    stack, decoding, actions, total = np.zeros(1, dtype=np.int64), decoding_of([0], seed), [END], 0.0
    while END not in actions[1:]:
        scores = decoding.step(np.array([0]), np.array(actions[-1:]))
        scores = np.where(GRAMMAR.allowed(stack, np.array(WHOLE[:1]), len(actions) - 1, 12), scores, -np.inf)
        actions.append(int(scores.argmax()))
        total += scores.max()
        stack = GRAMMAR.advance(stack, np.array(actions[-1:]))
    (best,) = search([0], seed, beam_size=1)[0].hypotheses
    assert (best.actions, best.log_probability) == (tuple(actions[1:]), pytest.approx(total))


def test_without_the_grammar_results_may_be_no_forms():
    beams = [search([0], seed, NoGrammar(STANDARD))[0] for seed in range(10)]
    assert any(len(list(forms_in(beam, TEXTS[0], GRAMMAR))) < len(beam.hypotheses) for beam in beams)


def test_the_network_gets_int64_where_numpy_defaults_to_int32(monkeypatch):
    full, seen = np.full, set()

    def as_on_windows(shape, value, dtype=None):
        return full(shape, value, dtype or (np.int32 if isinstance(value, int) else None))

    def watched(memory, owners, state, actions):
        seen.update([owners.dtype.name, actions.dtype.name])
        return decode(memory, owners, state, actions)

    monkeypatch.setattr(np, "full", as_on_windows)
    beam_search(decoding_of([0, 1, 2], decode=watched), WHOLE, GRAMMAR, SearchSettings(max_steps=12))
    assert seen == {"int64"}


@pytest.mark.parametrize("seed", range(5))
def test_with_a_live_margin_of_0_only_the_greedy_form_is_extended(seed):
    for narrow, greedy in zip(search([0, 1, 2], seed, live_margin=0), search([0, 1, 2], seed, beam_size=1)):
        (path,) = greedy.hypotheses
        assert narrow.hypotheses
        assert all(h.actions[:-1] == path.actions[: len(h.actions) - 1] for h in narrow.hypotheses)


def test_a_hypothesis_knows_the_rows_that_scored_it():
    decoding = decoding_of([0, 1, 2])
    for beam in beam_search(decoding, WHOLE, GRAMMAR, SearchSettings(max_steps=12)):
        for found in beam.hypotheses:
            steps = zip(decoding.features, found.rows, found.actions)
            assert sum(scores[row, action] for scores, row, action in steps) == pytest.approx(found.log_probability)
