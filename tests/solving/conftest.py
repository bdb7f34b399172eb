"""A stand-in for the network, which gives a known form for each text that it is shown."""

import math

import pytest

from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.search import Beam, Hypothesis

GRAMMAR = Grammar(SCHOOL)


def _solve(text, *forms, reads_units=True, threshold=0.5, names=None, calibration=None):
    """In a form, `sum` is short for `math#sum`, and so on. Forms parted by " | " are equally likely."""

    def attempts(texts):
        assert len(texts) == len(forms)
        for tokenized, form in zip(texts, forms):
            for name in ("sum", "diff", "product", "quotient", "percent", "elapsed", "power", "floor", "remainder"):
                form = form.replace(f"{name}(", f"math#{name}(")
            rivals = [GRAMMAR.encode(parse_form(one, SCHOOL, tokenized.quantities)) for one in form.split(" | ")]
            beam = Beam([Hypothesis(tuple(actions), math.log(0.99 / len(rivals))) for actions in rivals])
            yield Attempt(tokenized, beam, choose(beam, tokenized, GRAMMAR), names or {})

    pipeline = Pipeline(lambda texts: list(attempts(texts)), reads_units, calibration or Calibration())
    return pipeline.solve([{"text": text}], threshold)[0]


def _texts(record):
    assert record.status == "solved", record.reason
    return [answer["text"] for answer in record.answers]


@pytest.fixture
def solve():
    return _solve


@pytest.fixture
def texts():
    return _texts
