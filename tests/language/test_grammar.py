import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.errors import LimitError, MwpError, ParseError
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.form import FormError
from mwp_allennlp.language.grammar import END, Grammar
from mwp_allennlp.language.notation import format_form, parse_form
from mwp_allennlp.language.standard import STANDARD

GRAMMAR = Grammar(STANDARD)
QUANTITIES = tokenize("2 and 2 and 0.75 and -40 and 3").quantities
WHOLE = np.array([[quantity.value.denominator == 1 for quantity in QUANTITIES]])
SEEDED = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@SEEDED
@given(st.randoms(use_true_random=False), st.integers(3, 25))
def test_any_path_ends_in_time_parses_and_prints_back(random, max_steps):
    state, actions = np.zeros(1, dtype=np.int64), []
    while END not in actions:
        allowed = np.flatnonzero(GRAMMAR.allowed(state, WHOLE, len(actions), max_steps))
        actions.append(int(random.choice(allowed)))
        state = GRAMMAR.advance(state, np.array(actions[-1:]))
    assert len(actions) <= max_steps
    form = GRAMMAR.decode(actions, QUANTITIES)
    assert GRAMMAR.encode(parse_form(format_form(form, QUANTITIES), STANDARD, QUANTITIES)) == actions
    with contextlib.suppress(MwpError):  # any other error is a fault
        execute(form)


def test_a_count_cannot_be_copied_from_a_decimal():
    action = GRAMMAR.encode(parse_form("math#consecutive(3)", STANDARD, QUANTITIES))[0]
    state = GRAMMAR.advance(np.zeros(1, dtype=np.int64), np.array([action]))
    assert GRAMMAR.allowed(state, WHOLE, 1, 20)[0, -5:].tolist() == [True, True, False, True, True]


@pytest.mark.parametrize("cut", [slice(0, 2), slice(1, None), slice(0, -1), slice(-1, None)])
def test_broken_actions_are_no_form(cut):
    with pytest.raises(FormError):
        GRAMMAR.decode(GRAMMAR.encode(parse_form("x = 3", STANDARD, QUANTITIES))[cut], QUANTITIES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = ", "expected a number or a name at character 5"),
        ("x = 77", "neither in the text nor a constant"),
        ("math#consecutive(x)", "does not take these arguments"),
        ("open(3)", "unknown name open"),
        ("math#sum(2, 3)", "expected an equation"),
    ],
)
def test_bad_notation_is_refused_with_its_cause(text, message):
    with pytest.raises(ParseError, match=message):
        parse_form(text, STANDARD, QUANTITIES)


def test_deep_notation_meets_the_limit():
    with pytest.raises(LimitError, match="depth"):
        parse_form("x = " + "math#opposite(" * 500, STANDARD)


@SEEDED
@given(st.lists(st.sampled_from([*"(),=:x23_/.-# ", "cnt", "all", "find(", "math#sum(", "x = ", "2_1", "1/0"])))
def test_the_parser_gives_a_form_or_a_clear_error(pieces):
    try:
        form = parse_form("".join(pieces), STANDARD, QUANTITIES)
    except MwpError:  # any other error is a fault
        return
    assert parse_form(format_form(form, QUANTITIES), STANDARD, QUANTITIES) == form
