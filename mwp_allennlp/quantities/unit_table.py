"""The one table of named units: their spellings, and their exact sizes."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

UnitSystem = Literal["customary", "metric"]
Dimension = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Definition:
    """A named unit. `size` is in meters, grams, seconds, degrees, kelvins or a currency's main unit."""

    singular: str
    dimension: Dimension
    plural: str = field(compare=False)
    symbol: str = field(compare=False)
    size: Fraction = field(default=Fraction(1), compare=False)
    system: UnitSystem | None = field(default=None, compare=False)


# What is measured, its power, and the system; then a row for each unit:
# singular | plural | symbol | size | other spellings
_TABLE: dict[tuple[str, int, UnitSystem | None], str] = {
    ("length", 1, "metric"): """
        millimeter | millimeters | mm | 0.001 | millimetre, millimetres
        centimeter | centimeters | cm | 0.01  | centimetre, centimetres, cms
        decimeter  | decimeters  | dm | 0.1   | decimetre, decimetres
        meter      | meters      | m  | 1     | metre, metres, mtr, mtrs
        kilometer  | kilometers  | km | 1000  | kilometre, kilometres, kms""",
    ("length", 1, "customary"): """
        inch | inches | in | 0.0254   |
        foot | feet   | ft | 0.3048   |
        yard | yards  | yd | 0.9144   | yds
        mile | miles  | mi | 1609.344 |""",
    ("length", 2, "metric"): "hectare | hectares | ha | 10000 |",
    ("length", 2, "customary"): "acre | acres | acres | 4046.8564224 |",
    ("length", 3, "metric"): """
        milliliter | milliliters | mL | 0.000001 | millilitre, millilitres, mls, cc
        centiliter | centiliters | cL | 0.00001  | centilitre, centilitres
        deciliter  | deciliters  | dL | 0.0001   | decilitre, decilitres
        liter      | liters      | L  | 0.001    | litre, litres, ltr, ltrs
        kiloliter  | kiloliters  | kL | 1        | kilolitre, kilolitres""",
    # The US gallon is 231 cubic inches.
    ("length", 3, "customary"): """
        teaspoon    | teaspoons    | tsp   | 0.00000492892159375 |
        tablespoon  | tablespoons  | tbsp  | 0.00001478676478125 |
        fluid ounce | fluid ounces | fl oz | 0.0000295735295625  | fluid oz, fl ounces
        cup         | cups         | c     | 0.0002365882365     |
        pint        | pints        | pt    | 0.000473176473      |
        quart       | quarts       | qt    | 0.000946352946      | qts
        gallon      | gallons      | gal   | 0.003785411784      |""",
    ("mass", 1, "metric"): """
        milligram  | milligrams  | mg | 0.001   | mgs
        gram       | grams       | g  | 1       | gramme, grammes, gm, gms, grms
        kilogram   | kilograms   | kg | 1000    | kilogramme, kilogrammes, kilo, kilos, kgs
        quintal    | quintals    | quintals | 100000 | qtl
        metric ton | metric tons | t  | 1000000 | tonne, tonnes""",
    ("mass", 1, "customary"): """
        ounce | ounces | oz   | 28.349523125 |
        pound | pounds | lb   | 453.59237    | lbs
        stone | stone  | stone | 6350.29318  |
        ton   | tons   | tons | 907184.74    | short ton, short tons""",
    # A month has no fixed length; its size here only puts it in order. See `units.convert`.
    ("time", 1, None): """
        millisecond | milliseconds | ms         | 0.001      |
        second      | seconds      | s          | 1          | sec, secs
        minute      | minutes      | min        | 60         | mins
        hour        | hours        | h          | 3600       | hr, hrs
        day         | days         | days       | 86400      |
        week        | weeks        | wk         | 604800     | wks
        fortnight   | fortnights   | fortnights | 1209600    |
        month       | months       | mo         | 2628000    |
        year        | years        | yr         | 31536000   | yrs, annum
        decade      | decades      | decades    | 315360000  |
        century     | centuries    | centuries  | 3153600000 |""",
    ("dollars", 1, None): """
        cent   | cents   | ¢ | 0.01 |
        dollar | dollars | $ | 1    | usd, bucks""",
    ("sterling", 1, None): """
        penny          | pence           | p | 0.01 |
        pound sterling | pounds sterling | £ | 1    | gbp""",
    ("euros", 1, None): """
        euro cent | euro cents | euro cents | 0.01 |
        euro      | euros      | €          | 1    | eur""",
    ("rupees", 1, None): """
        paisa | paise  | paise | 0.01 |
        rupee | rupees | ₹     | 1    | rs, inr""",
    ("yen", 1, None): "yen | yen | ¥ | 1 |",
    ("pesos", 1, None): "peso | pesos | ₱ | 1 |",
    ("temperature", 1, "metric"): """
        degree Celsius | degrees Celsius | °C | 1 | celsius, centigrade, degrees centigrade, degrees c, degree c, ℃
        kelvin         | kelvins         | K  | 1 | degrees kelvin""",
    ("temperature", 1, "customary"): """
        degree Fahrenheit | degrees Fahrenheit | °F | 5/9 | fahrenheit, degrees f, degree f, ℉""",
    # Also the degrees of a temperature whose scale is not given.
    ("angle", 1, None): "degree | degrees | ° | 1 | deg",
    ("percent", 1, None): "percent | percent | % | 1 | per cent, pct",
    ("count", 0, None): "dozen | dozen | dozen | 12 | dozens, doz",
}
CURRENCIES = frozenset({"dollars", "sterling", "euros", "rupees", "yen", "pesos"})
# What each scale reads where water freezes.
FREEZING = {"degree Celsius": Fraction(0), "degree Fahrenheit": Fraction(32), "kelvin": Fraction("273.15")}
RATE_SYMBOLS = {"mph": ("mile", "hour"), "mpg": ("mile", "gallon"), "kph": ("km", "hour"), "kmph": ("km", "hour")}


def _spellings() -> dict[str, Definition]:
    spellings = {}
    for (measured, power, system), rows in _TABLE.items():
        dimension = ((measured, power),) if power else ()
        for row in rows.strip().splitlines():
            singular, plural, symbol, size, others = (cell.strip() for cell in row.split("|"))
            definition = Definition(singular, dimension, plural, symbol, Fraction(size), system)
            for spelling in filter(None, (singular, plural, symbol, *others.split(", "))):
                spellings[spelling.lower()] = definition
    del spellings["penny"]  # far more often a US coin, which is a thing to count
    return spellings


SPELLINGS = _spellings()  # in lower case
# The short spellings that can only be units. Single letters, "in" and "ha" have other senses.
ABBREVIATIONS = frozenset(
    spelling
    for spelling, named in SPELLINGS.items()
    if spelling.isalpha() and len(spelling) in (2, 3) and spelling not in (named.singular, named.plural, "in", "ha")
) | {*RATE_SYMBOLS, "sq"}
