"""The words that a network reads: lower case, with each number reduced to what matters for the form."""

from collections.abc import Sequence

from mwp_allennlp.quantities.lexemes import fold
from mwp_allennlp.quantities.quantity import Quantity

# These are numbers and also say what to do with them.
_OPERATIONS = {"twic": "twice", "doub": "double", "thri": "triple", "trip": "triple", "quad": "triple", "halv": "half"}
# Small counts decide how many unknowns there are, so they keep their value.
_SMALL = dict(enumerate(("one", "two", "three", "four", "five"), start=1))

MOST_RANKS = 8


def number_aware_word(text: str, quantity: Quantity | None) -> str:
    """`12` and `450` read the same, as do `3` and `three`, so that a model cannot memorise a problem by its numbers."""
    word = fold(text).lower()
    if quantity is None:
        return word
    if quantity.written and quantity.written.style in ("clock", "year"):
        return f"@{quantity.written.style}"
    if word[:4] in _OPERATIONS:
        return _OPERATIONS[word[:4]]
    top, bottom = quantity.value.as_integer_ratio()
    if top < 0:
        return "@negative"
    if bottom == 1:
        return _SMALL[top] if top in _SMALL and not quantity.percent else "@whole"
    return "@decimal" if "." in word or top > bottom else "@fraction"


def slot_word(number: int) -> str:
    """For the baseline in which the text's first number reads `@n1`, the second `@n2`, and so on."""
    return f"@n{number + 1}"


def size_ranks(quantities: Sequence[Quantity | None]) -> list[int]:
    """For each token, 0 if it is a word, else 1 for the text's largest value, 2 for the next, and so on."""
    values = sorted({quantity.value for quantity in quantities if quantity}, reverse=True)
    return [min(values.index(quantity.value) + 1, MOST_RANKS) if quantity else 0 for quantity in quantities]
