"""Splits off what a problem says about how to give its answer: rounded, in a unit, as a fraction."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp_allennlp.explaining.request import AnswerForm, Method, Way
from mwp_allennlp.quantities.number_words import DIGITS, ORDINALS, SCALES
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import Unit, convertible, unit, unit_named
from mwp_allennlp.solving.plain_orders import plain_order
from mwp_allennlp.solving.sentences import asks, sentences

_STERLING, _CENT = unit("£"), unit("cent")
_AS_STERLING: dict[Unit | None, Unit] = {unit("pound"): _STERLING, _CENT: unit("pence")}
_COUNT = "|".join([r"\d", *DIGITS])
_ANSWER = r"(?:(?:your|the|each|all|any)\s+(?:final\s+)?(?:answers?|results?|solutions?)|answers?|it|this|that)"
_LEAD = rf"(?:,?\s*\b(?:and|then)\s+)?(?:\b(?:give|giving|write|express|leave|state|put|record|enter)\s+{_ANSWER}\s+)?"
_KIND_OF_NUMBER = r"improper\s+fraction|fraction|mixed\s+(?:number|fraction)|decimal|percent(?:age)?"
# "To the next town" is no rounding.
_STEP_WORD = r"\d+|whole|full|higher|highest|lower|integer|ten|tenth|hundred|hundredth|thousand|dollar|cent"
_ROUNDING = re.compile(
    rf"""{_LEAD} (?:\b(?:round|rounded|rounding|approximate)\s+(?:off\s+)?(?:{_ANSWER}\s+)?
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
_FORM = re.compile(
    rf"""{_LEAD} \b (?: (?:as|(?P<bare>^(?:give|write|answer\s+with)))\s+an?\s+(?:simplified\s+|reduced\s+|common\s+)?
            (?P<form>{_KIND_OF_NUMBER})(?:\s+number)?\b
            (?:\s+or\s+(?:as\s+)?(?:an?\s+)?(?:{_KIND_OF_NUMBER}|whole\s+number))?
            (?!\s+of\b) (?:\s+in\s+(?:its\s+)?(?:simplest\s+form|lowest\s+terms))? (?(bare)(?=\W*$))
        | in\s+(?:its\s+|the\s+)?(?P<simplest>simplest\s+form|lowest\s+terms)
        | in\s+terms\s+of\s+(?P<exact>π|pi\b)
        | ^give\s+(?:an|the)\s+exact\s+answer )
      | \b(?P<simplify>simplify|reduce)\s+{_ANSWER}(?:\s+if\s+(?:possible|you\s+can))?(?=\W*$)""",
    re.IGNORECASE | re.VERBOSE,
)
_PI = re.compile(
    r"""(?:\b(?:use|using|take|taking|let|with|assume)\s+)? (?:
          (?:π|\bpi)\s*(?:=|≈|as|is|to\s+be|be)\s* (?P<after>3\.14\d*|22\s?/\s?7|3\b)
        | (?P<before>3\.14\d*|22\s?/\s?7|\b3)\s+(?:for|as)\s+
          (?:an?\s+\w+\s+(?:of|for)\s+|the\s+value\s+of\s+)?(?:π|pi\b) )""",
    re.IGNORECASE | re.VERBOSE,
)
_UNIT = re.compile(
    rf"(?:\b(?:give|giving|write|express|leave|state|put)\s+{_ANSWER}|^\W*answer)\s+in\s+([^.,?)]+?)(?=\s*(?:[.,?)]|$))",
    re.IGNORECASE,
)
_UNFOLLOWED = re.compile(
    rf"\b(?:give|write|express|leave|state|round)\s+{_ANSWER}\s[^.?]*|\bnearest\s+\w+\s*(?=[.?)]|$)"
    r"|\bround(?:ing)?\s+(?:each|both|up|down)\b"
    r"|\bestimat(?:e|ing)\b(?! (?:is|was|that|of)| (?:the value of )?(?:[√∛]|the (?:square|cube) root))"
    r"|\bin (?:scientific notation|roman numerals|words|expanded form|base \w+)\b",
    re.IGNORECASE,
)
# Each wording of _ROUNDING, _FORM, _UNIT and _UNFOLLOWED has one of these. Few questions do, and those four are slow.
_KEY_WORD = re.compile(
    r"answer|giv|write|express|leave|state|put|round|estimat|nearest|closest|next|decimal|d\.?p|s\.?f|sig"
    r"|fraction|mixed|percent|simpl|terms|reduce|scientific|roman|words|expanded|base"
)
_OPENS_AN_ORDER = re.compile(
    r"\W*(?:if \w+, )?(?:round|approximate|leave|put (?:your|the) answers?|reduce|answer|to the)\b", re.IGNORECASE
)
_FOR_A_WEIGHT = re.compile(r"\b(?:weighs?\b|heav|(?:the|its|their) (?:\w+ )?(?:weight|mass))", re.IGNORECASE)
_FOR_MONEY = re.compile(r"\b(?:costs?|pay|paid|spen[dt]|change|price|money|earn|bill|profit|save)", re.IGNORECASE)
_BY_WEIGHT = re.compile(r"\b(?:(?:per|an?|each) pound|lbs?)\b", re.IGNORECASE)
_METHOD = re.compile(
    r"\b(?:write|set up|use|using|form|translate|convert|model)\b[a-z ]{0,40}\bequations?\b|\btranslate and solve\b",
    re.IGNORECASE,
)
_ESTIMATES = re.compile(r"\bestimat|\babout how\b", re.IGNORECASE)
_ROUND_THE_GIVENS = re.compile(
    r"""\b(?:first,?\s+)? (?:
          (?:by\s+(?:first\s+)?rounding|round)\s+(?:off\s+)?
          (?!(?:\w+\s+){1,3}(?:answer|result))
          (?:(?:each|both)(?:\s+of\s+the)?(?:\s+[a-z]+)?|(?:all\s+)?the\s+[a-z]+s)(?:\s+first)?
        | by\s+(?:first\s+)?rounding
        | (?<=first\s)round | (?-i:(?<=First,\s))round
        | round(?:ing)? (?=\sto\sthe\snearest\s\w+
                            (?:\sfirst|,?\s(?:and\s)?then(?!,?\s(?:check|explain|show|label|circle))
                               |\sto\s(?:estimate|find\sabout)|,\sabout
                               |,?\sand\s(?:add|subtract|multiply|divide)))
        ) \s+(?=to\s)""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_NUMBER = re.compile(r"\b(?:number|factor|addend|value|(?:both|each|rounding)\s+$)", re.IGNORECASE)
_AFTER_ROUNDING = re.compile(r"(?: first)?(?:[,.]? (?:and )?[Tt]hen,?|,? and| to(?= estimate| find))?")
_BARE_DIRECTION = re.compile(
    r"^(?:(?:add|subtract|multiply|divide|solve)(?: to\b|\.)|estimate(?: the (?:answer|sum|difference|product))?\.)"
)
_FOR_AN_ESTIMATE = {
    r"\bEstimate\b": "Find",
    r"\bestimate(?= the| how)": "find",
    r"\b(?:[Ff]ind )?[Aa]bout how\b": "How",
}
_FORMS: dict[str, AnswerForm] = {"improper": "fraction", "fraction": "fraction", "mixed": "mixed", "decimal": "decimal"}
_FORMS |= {"percent": "percent", "percentage": "percent"}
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


@dataclass(frozen=True)
class Instructions:
    """`estimate` is how to round the givens. `unfollowed` quotes those that cannot be carried out."""

    rounding: RoundingInstruction | None = None
    form: AnswerForm | None = None
    simplest: bool = False  # as answers are anyway
    unit: Unit | None = None
    pi: Fraction | None = None
    unfollowed: tuple[str, ...] = ()
    method: Method | None = None
    estimate: RoundingInstruction | None = None

    @property
    def wants_a_percent(self) -> bool:
        return self.form == "percent" or bool(self.rounding and self.rounding.unit and self.rounding.unit.is_percent)


def asked_method(text: str) -> Method | None:
    """Of the text as it is set: such a direction is taken off before the story is read."""
    lowered = text.lower()
    match = _METHOD.search(text) if "equation" in lowered or "translate" in lowered else None
    if match is None:
        return None
    return "system" if "system" in match[0].lower() else "equation"


def split_instructions(text: str) -> tuple[str, Instructions]:
    """The text without them. A sentence of the story is left alone: it may tell of someone's rounding."""
    text, estimate = _split_estimate(text)
    kept, found = [], Instructions(estimate=estimate)
    for sentence in sentences(text):
        rest = sentence
        if ("π" in rest.lower() or "pi" in rest.lower()) and (pi := _PI.search(rest)):
            found = replace(found, pi=Fraction((pi["after"] or pi["before"]).replace(" ", "")))
            rest = plain_order(_cut(rest, pi))
        if asks(rest) or _OPENS_AN_ORDER.match(rest):
            rest, found = _take(rest, found)
        if rest == sentence or not re.fullmatch(r"(?:\W|\b(?:if|necessary|needed|and|answer)\b)*", rest, re.I):
            kept.append(rest)
    if found.unit == _CENT and kept and asks(kept[-1]) and not any(q.unit.is_money for q in read_quantities(text)):
        kept[-1] = re.sub(r"(?=[.?]$)", " in cents", kept[-1])  # unless it is told, the network values coins in dollars
    return " ".join(kept), _in_sterling(found, text)


def _in_sterling(found: Instructions, text: str) -> Instructions:
    """Beside prices in £ or pence, a pound is no weight and a penny is no cent."""
    rounding = found.rounding
    if not {found.unit, rounding and rounding.unit} & _AS_STERLING.keys() or not _is_about_sterling(text):
        return found
    rounding = rounding and replace(rounding, unit=_AS_STERLING.get(rounding.unit, rounding.unit))
    return replace(found, unit=_AS_STERLING.get(found.unit, found.unit), rounding=rounding)


def _is_about_sterling(text: str) -> bool:
    has_sterling = any(convertible(quantity.unit.numerator, _STERLING) for quantity in read_quantities(text))
    asked = " ".join(filter(asks, sentences(text)))
    is_for_a_weight = _FOR_A_WEIGHT.search(asked) or (_BY_WEIGHT.search(text) and not _FOR_MONEY.search(asked))
    return has_sterling and not is_for_a_weight


def _split_estimate(text: str) -> tuple[str, RoundingInstruction | None]:
    """Takes off a direction to round the givens, and asks plainly for what was to be estimated."""
    lead = _ROUND_THE_GIVENS.search(text) if "nearest" in text else None
    match = lead and _ROUNDING.match(text, lead.end())
    if not lead or not match or not (rounding := _rounding(match)) or re.search(r"\b(?:exact|actual)", text):
        return text, None
    after = _AFTER_ROUNDING.match(text, match.end())
    before, rest = text[: lead.start()].rstrip(" ,"), text[after.end() if after else match.end() :].lstrip(" ,")
    direction = text[lead.start() : len(text) - len(rest)].lower()
    if not _ESTIMATES.search(text) and not re.search(r"\b(?:first|then)\b|^round to .* and", direction):
        return text, None  # "Round each amount to the nearest cent" is then about the answers
    if not before or before[-1] in ".?":
        rest = _BARE_DIRECTION.sub("", rest).lstrip(". ")
        rest = rest[:1].upper() + rest[1:]
    plain = f"{before}{' ' * (rest[:1] not in '.?')}{rest}".strip()
    for wording, words in _FOR_AN_ESTIMATE.items():
        plain = re.sub(wording, words, plain)
    is_for_all = rounding.unit or _ANY_NUMBER.search(lead[0])
    if not is_for_all and len({quantity.unit for quantity in read_quantities(plain)}) > 1:
        return text, None  # to round "the prices" is not to round how many are bought
    return plain, rounding


def _take(sentence: str, found: Instructions) -> tuple[str, Instructions]:
    if not _KEY_WORD.search(sentence.lower()):
        return sentence, found
    if (match := _ROUNDING.search(sentence)) and not found.rounding and (rounding := _directed_rounding(match)):
        sentence, found = _cut(sentence, match), replace(found, rounding=rounding)
    while match := _FORM.search(sentence):
        form = match["form"] and match["form"].lower().split()[0]
        if form and found.form:
            break  # two forms are asked for
        simplest = found.simplest or bool(match["simplest"] or match["simplify"])
        found = replace(found, form=_FORMS.get(form) or found.form, simplest=simplest)
        sentence = _cut(sentence, match)
    if (match := _UNIT.search(sentence)) and (unit := unit_named(match[1])):
        sentence, found = _cut(sentence, match), replace(found, unit=unit)
    if match := _UNFOLLOWED.search(sentence) or _FORM.search(sentence) or _ROUNDING.search(sentence):
        found = replace(found, unfollowed=(*found.unfollowed, match[0].strip(" ,")))
        # One that is a sentence of its own would be taken for a further question.
        sentence = sentence if read_numbers(sentence) or "?" in sentence else ""
    return sentence, found


def _directed_rounding(match: re.Match[str]) -> RoundingInstruction | None:
    """With the way up or down, if one is said. None if the words may mean something else."""
    rounding, said, before = _rounding(match), match[0].lower(), match.string[: match.start()].lower()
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


def _rounding(match: re.Match[str]) -> RoundingInstruction | None:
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


def _cut(sentence: str, match: re.Match[str]) -> str:
    before, after = sentence[: match.start()].rstrip(" ,"), sentence[match.end() :].lstrip(" ,")
    if before.endswith("(") and after.lstrip(".").startswith(")"):
        before, after = before[:-1].rstrip(), after.lstrip(".")[1:].lstrip()
    return f"{before}{' ' * (after[:1] not in '.?')}{after}".strip()
