"""Decides whether a word that can be a unit is one here, and which: "in", "m", "pounds", "cups", "degrees"."""

import re

from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import ScannedPassage
from mwp_allennlp.quantities.units import Unit, unit

_SOME_CUPS = r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve) (?:[a-z]+ )?cups\b"
_SOME_OUNCES = r"\d[\d./ ]{0,8}(?:fl|ounce|oz)"
# Where a text matches, the word names things to count.
_THINGS = {
    "cup": re.compile(
        r"\bcups? (?:that |which |each |can |will )?(?:holds?|contains?|and saucers)\b"
        r"|\b(?:paper|plastic|foam|(?:ounce|oz|ml)) cups?\b|\b(?:plates|saucers|mugs|forks)\b"
        r"|(?:\b|\d)(?:ml|(?:milli)?lit(?:er|re)s?)\b|\d ?l\b"
        rf"|\b(?:into|among|amongst|(?:equally|evenly) between) {_SOME_CUPS}"
        r"(?:[.,?]| (?:equally|evenly|and|so|with|for)\b)"
        rf"|\beach of (?:the )?{_SOME_CUPS}|\bcups with {_SOME_OUNCES}"
        r"|\b(?:(?:each|every) cup(?: of \w+)?|cups\b[^.?]{0,40}\. each) "
        rf"(?:has|had|is|was|gets|holds|held|contains|contained) {_SOME_OUNCES}"
        r"|(?:\b|\d)(?:ounces|oz)\b(?: of(?: \w+){1,2})?(?: are| go)? in(?:to)? (?:each|every) cup\b"
    ),
    "foot": re.compile(r"\bheads\b"),
    "yard": re.compile(r"\b(?:mow|rake)(?:s|d|ed|ing)? (?:\w+ )?yards\b"),
}
_CAPACITIES = words.word_set(
    "pint pints pt quart quarts qt gallon gallons gal fluid fl tablespoon tablespoons liter liters ml"
)
_CUPS = words.word_set("cup cups")
_OUNCES_OF = re.compile(r"\b(?:ounces?|oz\.?) (?:\w+ )?of [a-z]")
_OUNCES_OF_LIQUID = re.compile(
    r"\b(?:ounces?|oz\.?) (?:\w+ )?of (?:\w+ )?(?:water|milk|juice|lemonade|punch|soda|tea|coffee|cider|oil|vinegar"
    r"|soup|broth|syrup|cream(?! cheese)|paint|liquid|drink|smoothie|shampoo|medicine|solution|it|the|this|that)\b"
)
_MEASURED_BOTH_WAYS = re.compile(
    r"\b(?:cups?|pints?|quarts?|gallons?) of (\w+)\b.{0,200}\b(?:ounces?|oz) of \1\b"
    r"|\b(?:ounces?|oz) of (\w+)\b.{0,200}\b(?:cups?|pints?|quarts?|gallons?) of \2\b"
)
_COUNT_OTHER_THAN_ONE = re.compile(r"(?:[02-9]|[\d./]1) $")  # as things, they would be "stones"
_METRIC_MASSES = words.word_set("kg kgs kilo kilos kilogram kilograms g gram grams quintal quintals")
_CUSTOMARY_MASS = re.compile(
    r"(?:\b|\d)(?:lbs?|oz|pounds?|ounces?)\b"
    r"|\b(?:(?:short|us|u\.s\.|metric) tons?|customary|imperial|90[78]|0\.907)\b"
)
_ONLY_CONVERTS_TONS = re.compile(
    r"\A\W*(?:(?:convert|change|express|write) |how many \w+ (?:are |is )?(?:there )?(?:in )?)?"
    r"[\d.,/ ]+tons?\b[^\d.]*\.?\s*\Z"
)
_WEIGHTS = words.word_set("lb lbs weigh weighs weighed weight weighing kg kilograms heavier")
_OUNCES = words.word_set("ounce ounces oz")
_POUNDS = words.word_set("pound pounds")
_DOLLARS = re.compile(r"\$|\bdollar|\bcents\b")
_STERLING = re.compile(
    r"£|\bpence\b|\d ?p\b(?!\.\s?m\b)"
    r"|\b(?:costs?|pays?|paid|spends?|spent|earns?|earned|saves?|saved) [\d.,]+ pounds?\b(?! of)"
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
_ABOUT_MONEY = re.compile(
    r"[$€£₹]|\b(?:cents?|dollars?|euros?|pence|rs|rupees?|paise|costs?|costing|pays?|paid|spends?|spent|prices?|money"
    r"|coins?|buys?|bought|sells?|sold|saves?|saved|much change)\b"
)
_RUPEES = re.compile(r"₹|\b(?:rs|rupees?|paise|paisa)\b")
_AFTER_SMALL_CHANGE = words.word_set("each per every apiece more less left change coin coins piece pieces stamp stamps")
_AFTER_HEAT = words.word_set("outside warmer colder hotter cooler")
# Where a text matches, the letter is an unknown, though there is no equation.
_UNKNOWN = {
    letter: re.compile(
        rf"\d{letter}\s?[-+]\s?\d+(?!\.?\d| ?{letter}\b)"
        rf"|(?:\b(?:let|is|costs?|where|of) |[$£]){letter}\b"
    )
    for letter in "cp"
}
_ANGLES = words.word_set("angle angles")
_AFTER_INCHES = re.compile(
    r"\s*(?:$|[.,;?)/×])|\s(?:long|wide|tall|high|deep|thick|longer|shorter|taller|wider|by|x|and|of|in|per|from|apart"
    r"|off|for|to)\b"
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


def full_name(passage: ScannedPassage, name: str, end: int) -> str:
    """What the lone "c", "f" or "p" that ends here is short for."""
    if name in ("c", "f") and passage.has_word(_ABOUT_HEAT):
        return f"°{name}"
    if name == "p" and passage.says(_RUPEES):
        return "paise"
    return "cents" if name == "c" and _is_small_change(passage, end) else name


def _is_small_change(passage: ScannedPassage, end: int) -> bool:
    """Whether the "c" or "p" that ends here is money, as it is not in "2 c flour", "3c + 2" or "5 p.m."."""
    letter, stop = passage.text[end - 1], passage.index_at(end)
    if letter not in _UNKNOWN or not passage.says(_ABOUT_MONEY) or passage.says(_UNKNOWN[letter]):
        return False
    following = passage.at(stop).text
    if following in _AFTER_HEAT or following == "m" or passage.at(stop - 2).gap == "/":
        return False
    is_too_many_cups = passage.at(stop - 2).value >= (20 if passage.at(stop - 1).gap else 5)
    return is_too_many_cups or passage.counts_nothing(stop) or following in _AFTER_SMALL_CHANGE


def sense_of(passage: ScannedPassage, named: Unit, start: int, end: int, is_divisor: bool) -> Unit | None:
    """The unit that the word at [start:end] means in this text; None if it names things."""
    name = named.powers[0][0].singular if len(named.powers) == 1 else ""
    if name in _THINGS and passage.says(_THINGS[name]):
        return None
    if name == "stone" and not passage.has_word(_WEIGHTS | _POUNDS):
        return named if _COUNT_OTHER_THAN_ONE.search(passage.folded, max(0, start - 3), start) else None
    if name == "ounce":
        return unit("fluid ounce") if _are_ounces_fluid(passage) else named
    if name == "ton" and passage.has_word(_METRIC_MASSES) and not passage.says(_CUSTOMARY_MASS):
        if passage.says(_ONLY_CONVERTS_TONS):
            passage.doubt(start, end, "could be metric tons or US tons")
        return unit("metric ton")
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


def _are_ounces_fluid(passage: ScannedPassage) -> bool:
    may_be_poured = passage.says(_OUNCES_OF_LIQUID) or passage.says(_MEASURED_BOTH_WAYS)
    if passage.has_word(_POUNDS | _WEIGHTS) or (passage.says(_OUNCES_OF) and not may_be_poured):
        return False
    return passage.has_word(_CAPACITIES) or (passage.has_word(_CUPS) and not passage.says(_THINGS["cup"]))


def is_unit_after_number(passage: ScannedPassage, start: int, end: int) -> bool:
    folded = passage.folded
    name, is_attached = folded[start:end], folded[start - 1].isdigit()
    following = passage.at(passage.index_at(end))
    if name == "in":
        follows_length = _AFTER_LENGTH.search(folded, max(0, start - 20), start)
        return bool(is_attached or follows_length or folded[start - 1] == "-" or _AFTER_INCHES.match(folded, end))
    if name == "stone":
        return passage.counts_nothing(passage.index_at(end)) or following.text in _WEIGHTS  # "3 stone steps"
    if name == "second":
        return not (following.gap in (" ", "-") and following.text in words.POSITIONS - {"of"} | {"hand"})
    if name in tuple(words.CURRENCY_SIGNS) or name == "rs":
        return not (following.kind == "numeral" and following.start <= end + 1 + (name == "rs"))  # "3 $5 bills"
    if len(name) > 1 or not name.isalpha():
        return True
    if passage.says(_ALGEBRA) or folded.startswith(("-shirt", " shirt", "'", "&"), end):
        return False
    if name in ("s", "t", "c"):
        is_expected = passage.says(_PER_SECOND) if name == "s" else full_name(passage, name, end) != name
        return not is_attached or is_expected  # "count by 5s"
    if name == "p":
        return not passage.says(_UNKNOWN[name]) if is_attached else _is_small_change(passage, end)
    return name != "k"


def is_unit_alone(passage: ScannedPassage, start: int, end: int) -> bool:
    name, index = passage.folded[start:end], passage.index_at(start)
    if name in _ALWAYS_NEED_A_NUMBER:
        return False
    cue = passage.before(index)
    if name == "second":
        return cue in ("per", "nearest") or (cue in ("each", "every") and passage.counts_nothing(index + 1))
    if name == "stone":
        return cue in ("in", "many", "nearest")
    if name in ("m", "g", "l"):
        return cue in ("in", "many", "nearest", "per") and not passage.says(_ALGEBRA)
    if name in _NEED_A_CUE or passage.text[start:end] == "Miles":
        return cue in _CUES
    return True
