"""The steps that say what rule a pattern follows."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.explaining.notation import with_minus_sign
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.expression import Number
from mwp_allennlp.quantities.writer import write_number


def show_next_term(terms: Sequence[Fraction], following: Fraction, working: Working) -> Number:
    """`following` continues a constant difference, ratio or second difference."""
    gaps = [later - earlier for earlier, later in pairwise(terms)]
    last, gap = terms[-1], following - terms[-1]
    sign = "+" if gap >= 0 else "−"
    move = f"{sign} {_written(abs(gap))}"
    if len({*gaps, gap}) == 1:
        rule = f"Each term is {_written(abs(gap))} {'more' if gap >= 0 else 'less'} than the one before."
    elif all(terms) and len({later / earlier for earlier, later in pairwise([*terms, following])}) == 1:
        grows = abs(following) >= abs(last)
        factor = _written(following / last if grows else last / following)
        move = f"{'×' if grows else '÷'} {factor}"
        rule = f"Each term is the one before {'multiplied' if grows else 'divided'} by {factor}."
    else:
        rule = f"The differences are {', '.join(map(_written, gaps))}, so the next is {_written(gap)}."
    working.tell("pattern", f"Find the rule. {rule}", ", ".join(map(_written, terms)))
    working.tell("next term", "Use the rule once more.", f"{_written(last)} {move} = {_written(following)}")
    return working.manner.number(following)


def _written(value: Fraction) -> str:
    return with_minus_sign(write_number(value))
