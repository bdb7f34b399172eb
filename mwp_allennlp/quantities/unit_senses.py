"""Decides whether a word that can be a unit is one here, and which: "in", "m", "pounds", "cups", "degrees"."""

import re

from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import ScannedPassage
from mwp_allennlp.quantities.units import Unit, unit

# Where a text matches, the word names things to count.
_THINGS = {
    "cup": re.compile(
        r"\bcups? (?:that |which |each |can |will )?(?:holds?|contains?|and saucers)\b"
        r"|\b(?:paper|plastic|foam|(?:ounce|oz|ml)) cups?\b|\b(?:plates|saucers|mugs|forks)\b"
        r"|(?:\b|\d)(?:ml|(?:milli)?lit(?:er|re)s?)\b|\d ?l\b"
    ),
    "foot": re.compile(r"\bheads\b"),
    "yard": re.compile(r"\b(?:mow|rake)(?:s|d|ed|ing)? (?:\w+ )?yards\b"),
}
_CAPACITIES = words.word_set(
    "cup cups pint pints pt quart quarts qt gallon gallons gal fluid fl tablespoon tablespoons liter liters ml"
)
_WEIGHTS = words.word_set("lb lbs weigh weighs weighed weight weighing kg kilograms heavier")
_OUNCES = words.word_set("ounce ounces oz")
_POUNDS = words.word_set("pound pounds")
_DOLLARS = re.compile(r"\$|\bdollar|\bcents\b")
_STERLING = re.compile(
    r"£|\bpence\b|\dp\b|\b(?:costs?|pays?|paid|spends?|spent|earns?|earned|saves?|saved) [\d.,]+ pounds?\b(?! of)"
)
_PRICE_IN = re.compile(r"\b(?:cost|price|profit|bill),? in $")
_PRICED_BY_WEIGHT = re.compile(r"\b(?:per|a|each) pound\b")
_EUROS = re.compile(r"€|\beuros?\b")
_DOLLARS_NAMED = re.compile(r"\$|\bdollar")
_SCALES = {
    "°C": re.compile(r"(?:[°º]|\bdegrees?) ?c\b|celsius|centigrade|℃"),
    "°F": re.compile(r"(?:[°º]|\bdegrees?) ?f\b|fahrenheit|℉"),
}
_SCALE_GIVEN = re.compile(r"\d\s?(?:(?:[°º]|degrees?) ?(?:[cf]\b|celsius|centigrade|fahrenheit)|[℃℉])")
_PER_SECOND = re.compile(r"/s\b")
_ABOUT_HEAT = words.word_set("temperature temperatures thermometer celsius fahrenheit")
_ABOUT_CENTS = words.word_set("cents dollars")
_ANGLES = words.word_set("angle angles")
_AFTER_INCHES = re.compile(
    r"\s*(?:$|[.,;?)/×])|\s(?:long|wide|tall|high|deep|thick|longer|shorter|taller|wider|by|x|and|of|in|per|from|apart)\b"
)
_AFTER_LENGTH = re.compile(r"(?<![a-z])(?:(?:ft|feet|foot)\.?,?\s?(?:and )?|in\.? (?:by|x|×) )\d[\d ./]*$")
# In such a text a single letter stands for an unknown.
_ALGEBRA = re.compile(
    r"(?<![a-z])[a-z]\s?[-+]\s?\d+[a-z]?\s?[=<>]|=\s?[\d.]*[a-z]\s?[-+]|=\s?\d+\s?[-+]\s?[\d.]+[a-z]\b"
    r"|(?<![\d\s])\s[a-z]\s?=|\b(?:expression|equation|inequality|simplify|solve for)\b"
)
_ALWAYS_NEED_A_NUMBER = words.word_set("in c t k p s h ms mo mi ha cc pt dm cl dl gm rs bucks deg")
_NEED_A_CUE = words.word_set("m g l second foot yard cup degree ton gal min sec kelvin")
_CUES = words.word_set("in many into nearest per each every a")


def full_name(passage: ScannedPassage, name: str) -> str:
    """What a lone "c" or "f" is short for here."""
    if name in ("c", "f") and passage.has_word(_ABOUT_HEAT):
        return f"°{name}"
    return "cents" if name == "c" and passage.has_word(_ABOUT_CENTS) else name


def sense_of(passage: ScannedPassage, named: Unit, start: int, end: int, is_divisor: bool) -> Unit | None:
    """The unit that the word at [start:end] means in this text; None if it names things."""
    name = named.powers[0][0].singular if len(named.powers) == 1 else ""
    if name in _THINGS and passage.says(_THINGS[name]):
        return None
    if name == "ounce" and passage.has_word(_CAPACITIES):
        is_weighed = passage.has_word(_POUNDS | _WEIGHTS)
        return named if is_weighed else unit("fluid ounce")
    if name == "pound" and _PRICE_IN.search(passage.folded, 0, start):
        return unit("£")
    if name == "pound" and passage.folded[start] == "p" and not is_divisor and passage.says(_STERLING):
        is_weight = (
            passage.has_word(_WEIGHTS | _OUNCES) or passage.says(_DOLLARS) or passage.folded.startswith(" of", end)
        )
        return named if is_weight or passage.says(_PRICED_BY_WEIGHT) else unit("£")
    if name == "cent" and passage.says(_EUROS) and not passage.says(_DOLLARS_NAMED):
        return unit("euro cent")
    if name == "degree" and passage.says(_SCALE_GIVEN) and not passage.has_word(_ANGLES):
        scales = [scale for scale, pattern in _SCALES.items() if passage.says(pattern)]
        return unit(scales[0]) if len(scales) == 1 else named
    return named


def is_unit_after_number(passage: ScannedPassage, start: int, end: int) -> bool:
    folded = passage.folded
    name, is_attached = folded[start:end], folded[start - 1].isdigit()
    following = passage.at(passage.index_at(end))
    if name == "in":
        follows_length = _AFTER_LENGTH.search(folded, max(0, start - 20), start)
        return bool(is_attached or follows_length or folded[start - 1] == "-" or _AFTER_INCHES.match(folded, end))
    if name == "second":
        return not (following.gap in (" ", "-") and following.text in words.POSITIONS - {"of"} | {"hand"})
    if name in tuple(words.CURRENCY_SIGNS) or name == "rs":
        return not (following.kind == "numeral" and following.start <= end + 1 + (name == "rs"))  # "3 $5 bills"
    if len(name) > 1 or not name.isalpha():
        return True
    if passage.says(_ALGEBRA) or folded.startswith(("-shirt", " shirt", "'", "&"), end):
        return False
    if name in ("s", "t", "c"):
        is_expected = passage.says(_PER_SECOND) if name == "s" else full_name(passage, name) != name
        return not is_attached or is_expected  # "count by 5s"
    return name != "k" and (name != "p" or is_attached)


def is_unit_alone(passage: ScannedPassage, start: int, end: int) -> bool:
    name, index = passage.folded[start:end], passage.index_at(start)
    if name in _ALWAYS_NEED_A_NUMBER:
        return False
    cue = passage.before(index)
    if name == "second":
        return cue in ("per", "nearest") or (cue in ("each", "every") and passage.counts_nothing(index + 1))
    if name in ("m", "g", "l"):
        return cue in ("in", "many", "nearest", "per") and not passage.says(_ALGEBRA)
    if name in _NEED_A_CUE or passage.text[start:end] == "Miles":
        return cue in _CUES
    return True
