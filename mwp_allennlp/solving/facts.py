"""Says where a number comes from, if the working uses it and the text does not give it in figures."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.language.form import Form
from mwp_allennlp.quantities.writer import indefinite_article, write_number
from mwp_allennlp.solving.restating import Restated

_DOZEN = 12
COINS = {
    "quarter": ("quarters?", 25),
    "dime": ("dimes?", 10),
    "nickel": ("nickels?", 5),
    "penny": ("penn(?:y|ies)", 1),
}
_PARTS = {
    "legs": {2: "bird chicken duck hen", 4: "cat cow dog goat horse pig sheep", 6: "ant bee insect", 8: "spider"},
    "wheels": {2: "bicycle bike", 3: "tricycle", 4: "car"},
    "sides": {5: "pentagon", 6: "hexagon", 8: "octagon"},
}
# The words that call for each fact, and its number.
_FACTS = {
    **{
        f"1 {coin} = {cents}¢ = ${cents / 100:.2f}": (words, Fraction(cents, 100))
        for coin, (words, cents) in COINS.items()
    },
    **{f"1 {coin} = {cents} cents": (words, Fraction(cents)) for coin, (words, cents) in COINS.items() if cents > 1},
    "1 dozen = 12": ("dozens?", Fraction(_DOZEN)),
    "1 pair = 2": ("pairs", Fraction(2)),
    **{
        f"{indefinite_article(thing)} {thing} has {count} {parts}": (
            rf"{thing}s?\b.* {parts}|{parts}\b.* {thing}s?",
            Fraction(count),
        )
        for parts, counts in _PARTS.items()
        for count, things in counts.items()
        for thing in things.split()
    },
    "1 week = 7 days": ("weeks?|weekly", Fraction(7)),
    "1 day = 24 hours": ("days?.* hours?|hours?.* days?", Fraction(24)),
    "1 year = 12 months": ("years?.* month(?:s|ly)?|month(?:s|ly)?.* years?", Fraction(12)),
    "1 year = 52 weeks": ("years?.* week(?:s|ly)?|week(?:s|ly)?.* years?", Fraction(52)),
    "complementary angles add up to 90°": ("complement(?:ary)?", Fraction(90)),
    "supplementary angles add up to 180°": ("supplement(?:ary)?", Fraction(180)),
    "the angles of a triangle add up to 180°": ("triangle", Fraction(180)),
    "the two small angles of a right triangle add up to 180° − 90° = 90°": ("right(?:-angled)? triangle", Fraction(90)),
    "a right angle is 90°": ("right angles?", Fraction(90)),
}


def facts_used(form: Form, restated: Restated) -> Iterator[WorkedStep]:
    text = restated.tokenized.text.lower()
    constants = {node.signature.name for node in form.constants}
    facts = [fact for fact, (words, number) in _FACTS.items() if str(number) in constants and _says(words, text)]
    if facts:
        yield WorkedStep("recall", "Use what you know.", "; ".join(facts))
    used = {given.index for given in form.givens}
    for index, quantity in enumerate(restated.originals):
        if index in used and "dozen" in quantity.text.lower():
            count = write_number(quantity.value / _DOZEN, "mixed")
            product = "" if count == "1" else f"{count} × {_DOZEN} = "
            yield WorkedStep("recall", "A dozen is 12.", f"{count} dozen = {product}{write_number(quantity.value)}")


def _says(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", text))
