"""Reads how a text says to round: to the nearest cent, to 2 decimal places, up to the next dollar."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp_allennlp.explaining.request import Way
from mwp_allennlp.quantities.number_words import DIGITS, ORDINALS, SCALES
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.units import Unit, unit_named

_COUNT = "|".join([r"\d", *DIGITS])
ANSWER = r"(?:(?:your|the|each|all|any)\s+(?:final\s+)?(?:answers?|results?|solutions?)|answers?|it|this|that)"
LEAD = rf"(?:,?\s*\b(?:and|then)\s+)?(?:\b(?:give|giving|write|express|leave|state|put|record|enter)\s+{ANSWER}\s+)?"
# "To the next town" is no rounding.
_STEP_WORD = r"\d+|whole|full|higher|highest|lower|integer|ten|tenth|hundred|hundredth|thousand|dollar|cent"
ROUNDING = re.compile(
    rf"""{LEAD} (?:\b(?:round|rounded|rounding|approximate)\s+(?:off\s+)?(?:{ANSWER}\s+)?
                   (?:up\s+|down\s+|off\s+)?
                 | (?<=\d\s)(?:up|down)\s+
                 | \b(?:correct|accurate)\s+)?
        \bto\s+ (?: (?:the\s+)?(?:nearest|closest|next(?=\s+(?:{_STEP_WORD})\b))\s+
                    (?P<nearest>[$£€]?\d[\d,.]*(?<![.,])(?:\s?%|\s[a-z]+(?=[.,?)]|$))?
                        | (?:(?:square|cubic)\s|whole\s|(?:half|quarter)\s(?!of)
                            |(?:ten|hundred)[\s-](?=thousand|million))?[a-z]+
                          (?:\s+of\s+an?\s+(?:square\s|cubic\s)?[a-z]+)? (?:\s+per\s+[a-z]+|\s+place)? )
                  | (?:at\s+most\s+)?(?P<places>{_COUNT})\s*
                    (?:decimal\s+places?|decimals|places\s+of\s+decimals?|d\.?p\b)
                  | (?P<figures>{_COUNT})\s*(?:significant\s+(?:figures?|digits?)|s\.?f\b|sig\.?\s*figs?) )
        (?:,?\s+(?:if|when|where|as)\s+(?:necessary|needed))?""",
    re.IGNORECASE | re.VERBOSE,
)
_STEPS = {
    **{name: Fraction(1, value) for name, value in ORDINALS.items() if value in (10, 100, 1000, 10**6)},
    **{name: Fraction(value) for name, value in SCALES.items()},
    **dict.fromkeys(("whole", "number", "integer", "one", "unit"), Fraction(1)),
    **{"ten": Fraction(10), "half": Fraction(1, 2), "quarter": Fraction(1, 4)},
}


@dataclass(frozen=True)
class RoundingInstruction:
    """To a multiple of `step`, which counts `unit`s if there is one, or else to so many significant `figures`."""

    words: str  # "the nearest cent", "2 decimal places"
    step: Fraction = Fraction(1)
    unit: Unit | None = None
    figures: int | None = None
    way: Way | None = None  # if not to the nearest


def directed_rounding(match: re.Match[str]) -> RoundingInstruction | None:
    """With the way up or down, if one is said. None if the words may mean something else."""
    rounding, said, before = rounding_of(match), match[0].lower(), match.string[: match.start()].lower()
    way = re.search(r"\b(?:up|down|next)\b", said)
    if not rounding or not way:
        return rounding
    says_round = "round" in before + said
    if way[0] == "up" and not match["nearest"]:
        return None if says_round else rounding  # "up to 2 decimal places" mostly means no more than 2
    if not says_round and said.startswith("to ") and not before.endswith((", ", "(")):
        return None  # "How far is it to the next full hour?"
    if re.match(r"how\b.*\b(?:is|are|was|were) $", before):
        return None  # "How much is added when $7.40 is rounded up to the next dollar?"
    words = rounding.words.replace("nearest", "next") if " next " in said else rounding.words
    return replace(rounding, words=words, way="down" if way[0] == "down" else "up")


def rounding_of(match: re.Match[str]) -> RoundingInstruction | None:
    if re.search(r"\bnext (?:high|low)", match[0], re.IGNORECASE):
        return None
    if count := match["places"] or match["figures"]:
        digits = int(read_numbers(count)[0].value)
        if match["figures"]:
            return (
                RoundingInstruction(f"{digits} significant figure{'s' * (digits > 1)}", figures=digits)
                if digits
                else None
            )
        return RoundingInstruction(f"{digits} decimal place{'s' * (digits != 1)}", Fraction(1, 10**digits))
    nearest = match["nearest"].lower().removesuffix(" place")
    words = f"the nearest {nearest}"
    if re.match(r"[$£€]?\d", nearest):
        number = read_numbers(nearest)[0]
        unit = unit_named(nearest.replace(number.text, "", 1))
        return RoundingInstruction(words, number.value, unit) if number.value else None
    size, *of = re.split(r" of an? |(?<=^half) |(?<=^quarter) ", nearest.removeprefix("whole "))
    if not of and (unit := unit_named({"penny": "cent"}.get(size, size))):
        return RoundingInstruction(words, unit=unit)
    *times, last = re.split(r"[ -]", size)
    step = _STEPS.get(last) or _STEPS.get(last.removesuffix("s"))
    if step is None:
        return None if of or times or last in ("dime", "nickel") else RoundingInstruction(words)  # "the nearest person"
    for factor in times:  # "ten thousand" and "ten-thousandth"
        scale = _STEPS.get(factor, Fraction(1))
        step = step * scale if step > 1 else step / scale
    return RoundingInstruction(words, step, unit_named(of[0]) if of else None)
