"""A number of a story, with its unit and the ways in which a wording may write it."""

from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.notation import with_minus_sign
from mwp_allennlp.explaining.numerals import currency_in
from mwp_allennlp.maths.expression import Style, Written
from mwp_allennlp.quantities import writer
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.scenarios.scientific import write_scientific

# Each style, and how the number is written where there is no such style.
STYLES: dict[str, Style] = {
    "whole": "whole",
    "decimal": "decimal",
    "mixed": "mixed",
    "fraction": "fraction",
    "scientific": "decimal",
    "clock": "clock",
    "remainder": "mixed",
}
SHOWING_FORMS = ("", "n", "adj", "words", "th", "times")  # these put the number itself in the text
FORMS = (*SHOWING_FORMS, "noun", "unit", "units")


@dataclass(frozen=True)
class Amount:
    """`bottom` is the denominator as written, which for 2/8 is not the value's own."""

    value: Fraction
    style: str
    unit: Unit | None
    bottom: int

    @property
    def numeral(self) -> str:
        if self.style == "scientific":
            return write_scientific(self.value)
        if self.bottom == self.value.denominator:
            return writer.write_number(self.value, STYLES[self.style])
        wholes, top = divmod(int(self.value * self.bottom), self.bottom)
        return f"{wholes} {top}/{self.bottom}" if wholes else f"{top}/{self.bottom}"

    @property
    def written(self) -> Written:
        style = STYLES[self.style]
        if style in ("mixed", "fraction", "decimal") and self.value.denominator == 1:
            style = "whole"
        elif style == "mixed" and abs(self.value) < 1:
            style = "fraction"
        return Written(self.numeral, style, self.unit)

    @property
    def is_singular(self) -> bool:
        return abs(self.value) == 1 or (abs(self.value) < 1 and "/" in self.numeral)

    @property
    def text(self) -> str:
        """As "3/4 cup", "$4.50" or "2/3 of a pizza"."""
        if self.unit and self.unit.is_counted and self.is_singular and self.value < 1:
            return f"{self.numeral} of {writer.indefinite_article(self.unit.singular)} {self.unit.singular}"
        style = STYLES[self.style]
        text = writer.write_amount(self.value, self.unit, style)
        return with_minus_sign(text.replace(writer.write_number(self.value, style), self.numeral, 1))

    def form(self, name: str) -> str:
        if name == "":
            return self.text
        if name == "n":
            return self.text if currency_in(self.unit) else with_minus_sign(self.numeral)
        if name == "words":
            return writer.number_in_words(self.value)
        if name == "th":
            return writer.ordinal_in_words(int(self.value))
        if name == "times":
            return "twice" if self.value == 2 else f"{self.numeral} times"
        if not self.unit:
            raise MwpError(f".{name} needs a number that has a unit")
        if name == "adj":
            is_sign = not self.text.endswith((self.unit.singular, self.unit.plural))
            return self.text if is_sign else f"{self.numeral}-{self.unit.singular.replace(' ', '-')}"
        return self.unit.singular if name == "unit" or (name == "noun" and self.is_singular) else self.unit.plural
