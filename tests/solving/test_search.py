import numpy as np
import pytest

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.language.grammar import END, Grammar, NoGrammar
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.solving.choice import forms_in
from mwp_allennlp.solving.search import SearchSettings, beam_search

GRAMMAR = Grammar(STANDARD)
TEXTS = [tokenize(text) for text in ("3 and 4.5 and 9", "no numbers", "12")]
WHOLE = [[quantity.value.denominator == 1 for quantity in text.quantities] for text in TEXTS]
WIDTH = len(GRAMMAR.actions) + 3
TABLE = np.random.default_rng(0).normal(size=(997, WIDTH)) * 3
TABLE -= np.log(np.exp(TABLE).sum(1, keepdims=True))


def step(memory, state, actions):
    """A stand-in for a network: its scores depend on the problem and on every action so far."""
    history = (state[0] * 31 + actions + memory[0][:, None]) % len(TABLE)
    return TABLE[history], (history,)


def search(problems, seed, grammar=GRAMMAR, **settings):
    memory, state = (np.array(problems) + 7 * seed,), (np.zeros((len(problems), 1), dtype=np.int64),)
    whole = [WHOLE[problem] for problem in problems]
    return beam_search(step, memory, state, whole, grammar, SearchSettings(max_steps=12, **settings))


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
    stack, state, actions, total = np.zeros((1, 1), dtype=np.int64), (np.zeros((1, 1), dtype=np.int64),), [END], 0.0
    while END not in actions[1:]:
        scores, state = step((np.array([7 * seed]),), state, np.array([actions[-1:]]))
        scores = np.where(GRAMMAR.allowed(stack, np.array(WHOLE[:1]), len(actions) - 1, 12), scores, -np.inf)
        actions.append(int(scores.argmax()))
        total += scores.max()
        stack = GRAMMAR.advance(stack, np.array([actions[-1:]]))
    (best,) = search([0], seed, beam_size=1)[0].hypotheses
    assert (best.actions, best.log_probability) == (tuple(actions[1:]), pytest.approx(total))


def test_without_the_grammar_results_may_be_no_forms():
    beams = [search([0], seed, NoGrammar(STANDARD))[0] for seed in range(10)]
    assert any(len(list(forms_in(beam, TEXTS[0], GRAMMAR))) < len(beam.hypotheses) for beam in beams)


def test_the_network_gets_int64_where_numpy_defaults_to_int32(monkeypatch):
    full, seen = np.full, set()

    def as_on_windows(shape, value, dtype=None):
        return full(shape, value, dtype or (np.int32 if isinstance(value, int) else None))

    def watched(memory, state, actions):
        seen.add(actions.dtype.name)
        return step(memory, state, actions)

    monkeypatch.setattr(np, "full", as_on_windows)
    beam_search(watched, (np.arange(3),), (np.zeros((3, 1), np.int64),), WHOLE, GRAMMAR, SearchSettings(max_steps=12))
    assert seen == {"int64"}
