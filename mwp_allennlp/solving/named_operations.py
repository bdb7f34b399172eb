"""Operations that a text names and its reading lacks. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp_allennlp.language.chains import opened
from mwp_allennlp.maths.expression import Number, Operation
from mwp_allennlp.maths.system import System

_BEYOND_THE_LANGUAGE = {
    "continuous compounding needs the number e": r"\bcompound\w* continuously|\bcontinuous(?:ly)? compound",
    "the text needs trigonometry": r"\b(?:sin|cos|tan) ?[(\d]|\b(?:co)?sine\b|\bangle of (?:elevation|depression)",
    "the text needs a logarithm": r"\bln ?[(\d]|\blog(?:[(_\d]| base\b| [b-z]\b)|\blogarithm",
    "the text needs a search for a prime": r"\bprimes? (?:numbers? )?(?:between|after|greater than|less than)\b",
}
# The network takes each of these for a better known one, such as the range, the mean or a probability.
_UNKNOWN_TERM = re.compile(
    r"\b(?:(?:inter-?)?quartiles?(?: range)?|iqr|percentile|(?:absolute|standard|mean) deviation|variance|mid-?range"
    r"|outliers?|(?:geometric|harmonic) mean|odds(?= (?:of|that|against|in favou?r|for)\b)|prime factor\w*"
    r"|common (?:difference|ratio)|discriminant|permutations|all (?:of )?the (?:factors|divisors|multiples)"
    r"|(?:upper|lower) bounds?|error interval|(?:face|place) value(?= of (?:the )?(?:digit )?\d\b(?![.,]\d))"
    r"|(?:mean|third|fourth) proportional|(?:sum|number) of (?:all )?(?:the )?(?:common )?(?:factors|divisors)"
    r"|(?<=the )(?:odd|even|prime) numbers(?= (?:in|among)\b)"
    r"|(?:slope|gradient) of (?:\w+ ){1,4}perpendicular)\b"
)
_WAYS_TO_SELECT = re.compile(r"\bways\b.*\b(?:arrang|seat|line[d ]|order(?:ed)?\b|(?:choose|select|pick|of) \d)")
_CHOICES_MADE_APART = re.compile(r"\b(?:one|an?|1) (?:\w+ ){1,2}and (?:one|an?|1)\b|\bone of each\b")
# A direction to round the answer is taken off before this, so what is left is part of the story.
_TOLD_ROUNDING = re.compile(
    r"\b(?:round(?:s|ed|ing)|they round)\b(?:[^.?]|\.\d){0,40}\b(?:to the (?:nearest|next)\b|(?:up|down)(?:[.,]| to\b))"
)
_AT_RIGHT_ANGLES = re.compile(r"(?=.*\b(?:north|south)\b)(?=.*\b(?:east|west)\b)")
_ACROSS = re.compile(r"\b(?:how far apart|distance between|straight.line)\b")
_OF_A_NUMBER = r"(?: \w+){0,3} (?:numbers?|integers?)\b"
# The words, and the operators of which one will do.
_NAMED = {
    r"absolute value": {"abs"},
    r"reciprocals?": {"/", "^"},
    rf"(?:(?:\w+th|third) power|cubes?) of(?={_OF_A_NUMBER})": {"^"},
    r"semi-?circle|hemisphere(?= (?:with|has|of|whose))": {"/"},
    r"(?<=the )opposite(?= of (?:the|a|that|another)\b(?! \w+ direction))": {"neg"},
}
# A story may tell of these without needing them, so they count only in the question.
_ASKED_FOR = {
    r"(?<=the )median(?! of (?:the|a) tr)": {"median"},
    r"(?<=the )mode": {"mode"},
    r"difference between the (?:mean|median|mode)": {"-"},
    r"(?:ones|units?|tens|hundreds|last) digit(?= (?:of|in) (?:\d\d|the (?:sum|product)\b))": {"%"},
}
# A step, the words of the story and of the question that call for it, and the operators of which one will do.
_STEPS = (
    ("halve the diagonals", r"rhombus.*diagonals|diagonals.*rhombus", r"\b(?:sides?|perimeter)\b", {"/"}),
    ("find the height from the slant height", r"^(?!.*(?<!slant )height).*slant height", r"\bvolume\b", {"-"}),
    (
        "square or cube the scale factor",
        r"^(?=.*\b(?:scale factor|similar)\b)(?!.*\b(?:areas|volumes)\b).*\b(?:area|volume)\b",
        r"\b(?:area|volume)\b",
        {"^"},
    ),
    (
        "multiply the probabilities",
        r"^(?!.*\b(?:both|either|exclusive)\b).*\b(?:probability|chance)\b",
        r"\b(?:probability|chance)\b.*\b(?:both|neither(?!.* nor )|(?:at least|exactly) one|twice|in a row)\b",
        {"*", "^"},
    ),
    ("allow for what is free", r"\bbuy \w+,? (?:and |you )?get \w+ free\b", r"\b(?:cost|pay|spend)\b", {"-", "/"}),
    ("count one cut fewer than pieces", r"\b(?:pieces|parts|lengths)\b", r"\bhow many cuts\b", {"-"}),
)


def missing_operations(text: str, question: str, system: System) -> Iterator[str]:
    """`question` is the clause that asks, in lower case."""
    text = text.lower()
    if term := _UNKNOWN_TERM.search(question):
        yield f"the question asks about the {term[0]}, which no reading has"
    if _WAYS_TO_SELECT.search(question) and not _CHOICES_MADE_APART.search(text):
        yield "the question counts arrangements or selections, which no reading does"
    yield from (
        f"{cause}, which no reading has" for cause, words in _BEYOND_THE_LANGUAGE.items() if re.search(words, text)
    )
    if _TOLD_ROUNDING.search(text) and not {"round", "floor", "ceiling"} & _operators(system):
        yield "the story tells of rounding, and the likeliest reading does not round"
    if _ACROSS.search(question) and _AT_RIGHT_ANGLES.match(text) and not {"sqrt", "^"} & _operators(system):
        yield "the paths are at right angles, and the likeliest reading takes them to be in one line"
    if (half := re.search(r"\b(?:half-?way|midway)\b", question)) and not _halves(system):
        yield f'the likeliest reading leaves out "{half[0]}"'
    for named, said in ((_NAMED, text), (_ASKED_FOR, question)):
        for words, operators in named.items():
            if (match := re.search(rf"\b(?:{words})\b", said)) and not operators & _operators(system):
                yield f"the likeliest reading leaves out the {match[0].removesuffix(' of')}"
    story = text.rpartition(question or text)[0] or text
    for step, told, asked, operators in _STEPS:
        if re.search(asked, question) and re.search(told, story) and not operators & _operators(system):
            yield f"the likeliest reading does not {step}"


def _halves(system: System) -> bool:
    return any(isinstance(part, Number) and part.value in (2, Fraction(1, 2)) for part in system.parts())


def _operators(system: System) -> set[str]:
    """A number times itself is a power, and a product with −1 an opposite."""
    parts = [part for part in system.parts() if isinstance(part, Operation)]
    products = [[one for sign, one in opened(part, "*", "/") if sign > 0] for part in parts if part.operator == "*"]
    found = {part.operator for part in parts}
    if any(len(set(factors)) < len(factors) for factors in products):
        found.add("^")
    if any(isinstance(factor, Number) and factor.value < 0 for factors in products for factor in factors):
        found.add("neg")
    return found
