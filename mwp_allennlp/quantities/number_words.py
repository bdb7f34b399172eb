"""English number words, and the neighbouring words that show when one of them is not a number."""

from fractions import Fraction


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _numbered(text: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * index for index, word in enumerate(text.split())}


DIGITS = _numbered("zero one two three four five six seven eight nine", 0)
TEENS = _numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10) | {"fourty": 40, "ninty": 90}
BELOW_HUNDRED = (
    DIGITS
    | TEENS
    | TENS
    | {ten + digit: TENS[ten] + DIGITS[digit] for ten in TENS for digit in DIGITS if digit != "zero"}  # "sixtyfour"
)
SCALES = {
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "lakhs": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "crores": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
}
# Only after a currency sign: "$5k" is 5000, but "a 5k run" and "5m of rope" are 5.
SCALE_SUFFIXES = {"k": 10**3, "m": 10**6, "mn": 10**6, "bn": 10**9}
CURRENCY_SIGNS = "$€£¥₹₱"

ORDINALS = (
    _numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1)
    | _numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13)
    | _numbered("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10)
    | {"thousandth": 10**3, "millionth": 10**6}
)
FIRST_TO_TENTH = tuple(ORDINALS)[:10]
ORDINAL_SUFFIXES = word_set("st nd rd th rds ths")
# Singular and plural. "Second" is left out: it is a unit far more often than it ends "thirty-second".
PARTS = {word: value for word, value in ORDINALS.items() if value > 2} | {"half": 2, "quarter": 4, "forth": 4}
PLURAL_PARTS = {f"{word}s": value for word, value in PARTS.items()} | {"halves": 2}

MULTIPLIERS: dict[str, Fraction] = {
    word: Fraction(value)
    for value, words in [
        ("1/2", "halve halved halving"),
        ("2", "twice double doubles doubled doubling"),
        ("3", "thrice triple triples tripled tripling treble trebles trebled"),
        ("4", "quadruple quadruples quadrupled quadrupling"),
        ("5", "quintuple quintuples quintupled"),
        *((str(value), f"{word}fold") for word, value in (BELOW_HUNDRED | SCALES).items()),
    ]
    for word in words.split()
}
# The words with which a number can start.
OPENING = frozenset([*BELOW_HUNDRED, *SCALES, *MULTIPLIERS, "a", "an", "dozen", "half", "quarter", "point"])
# After "double" or "triple".
NAMED_DOUBLE = word_set("room rooms bed beds decker check checked checks sided spaced digit digits jump bass scoop")

MEASURES = word_set(
    "cup teaspoon tablespoon pint quart gallon liter litre ounce pound kilogram kilo ton inch foot yard mile "
    "meter metre kilometer kilometre acre minute hour day week month year century turn"
)
# What follows "a third" or "three quarters" when it is a fraction.
AFTER_FRACTION = (
    word_set("of as the that his her its their more less full empty times way off longer shorter larger smaller")
    | MEASURES - word_set("day week month year turn")
    | word_set("cups miles inches pounds hours")
)
# What follows an ordinal that has a count before it: "20 fifth graders".
RANKED = word_set("grade grader graders place prize class year form floor")
# What follows "twenty-second" when it is a position and not a duration.
POSITIONS = RANKED | word_set("birthday anniversary century day term row seat number page customer person street of")
COINS = word_set("dime dimes nickel nickels penny pennies coin coins cents")
# Before "half" or "quarter" when it names a period: "in the second half".
BEFORE_PERIOD = word_set("first second third fourth st nd rd th last final next latter each every per this")
DETERMINERS = word_set("the his her their its my our your")

BEFORE_PRONOUN = word_set(
    "no other another which each every any either neither larger smaller bigger greater lesser largest smallest "
    "biggest greatest older younger oldest youngest longer shorter longest shortest faster slower cheaper taller "
    "heavier lighter higher lower new old big small large little middle previous same"
)
# These stand before a pronoun or a number alike ("that one is red", "given that one number is 5"); the next word tells.
BEFORE_PRONOUN_OR_NUMBER = word_set(
    "the this that first second third fourth last next red blue green black white yellow"
)
AFTER_PRONOUN = word_set("is was has had costs cost will would can does did who that which with in on at by and to for")

# Before "minus" when it is a sign and not a subtraction.
BEFORE_SIGN = word_set(
    "is was are were be been equals equal of to from at by than or between plus times add subtract multiply "
    "divide get gets gives reached reaches hit reads read shows showed about around"
)
# Before two numbers that "and" separates and does not join: "the sum of 4 and 1/2".
PAIRING_VERBS = word_set("between add multiply adding multiplying compare both")
PAIRING_NOUNS = word_set("sum difference product quotient ratio average mean")
