import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.corpus.overlap import drop_overlap
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import masked_text, stop_words, tokenize, words
from mwp_allennlp.errors import LimitError

TEXT = "Jo's van can't tow 2 1/2 cars.The toll is $4.50 at 5 p.m. (twenty-five% off).Find 3x+y."


def lowered(text):
    return [" ".join(token.text.lower().split()) for token in tokenize(text).tokens]


def test_each_quantity_is_one_token():
    tokenized = tokenize(TEXT)
    assert "|".join(token.text for token in tokenized.tokens) == (
        "Jo|'s|van|ca|n't|tow|2 1/2|cars|.|The|toll|is|$|4.50|at|5|p.m.|(|twenty-five|%|off|)|.|Find|3|x|+|y|."
    )
    assert tokenized.positions == (6, 13, 15, 18, 24)


@pytest.mark.parametrize("typed", [TEXT.upper(), TEXT.replace(" ", "\u00a0"), TEXT.replace(" ", " \r\n")])
def test_case_and_spacing_do_not_change_the_tokens(typed):
    assert lowered(typed) == lowered(TEXT)


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=60))
def test_tokens_are_slices_and_never_white_space(text):
    tokenized = tokenize(text)
    assert all(token.text.strip() and text[token.start : token.end] == token.text for token in tokenized.tokens)
    assert [tokenized.tokens[i].text for i in tokenized.positions] == [q.text for q in tokenized.quantities]


@pytest.mark.parametrize(("text", "limit"), [("a" * 4001, "4,000"), ("go " * 401, "400")], ids=["characters", "tokens"])
def test_limits_are_named(text, limit):
    with pytest.raises(LimitError, match=f"the limit is {limit}"):
        tokenize(text)


def test_words_leave_out_numbers_and_marks():
    assert words("Two Trains meet, after 3 hours.") == ["trains", "meet", "after", "hours"]
    assert "after" in stop_words()


def test_masked_text_ignores_numbers_case_spacing_and_punctuation():
    assert masked_text("Al's hat costs $12.50.") == masked_text("AL 's hat  costs $ twenty-one")
    assert masked_text("Al's hat costs $12.") != masked_text("Al's cap costs $12.")


def test_overlap_is_dropped_from_training():
    training = [Problem("Add 2 and 3."), Problem("Halve 8."), Problem("Square 4.")]
    assert drop_overlap(training, [Problem("add 7 and nine")], [Problem("Square 11!")]) == [Problem("Halve 8.")]
