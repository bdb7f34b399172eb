"""Splits off what a problem says about how to give its answer: rounded, in a unit, as a fraction."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp_allennlp.explaining.request import AnswerForm, Method
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import Unit, convertible, unit, unit_named
from mwp_allennlp.solving.estimate_words import split_estimate
from mwp_allennlp.solving.plain_orders import plain_order
from mwp_allennlp.solving.rounding_words import ANSWER, LEAD, ROUNDING, RoundingInstruction, directed_rounding
from mwp_allennlp.solving.sentences import asks, sentences

_STERLING, _CENT = unit("£"), unit("cent")
_AS_STERLING: dict[Unit | None, Unit] = {unit("pound"): _STERLING, _CENT: unit("pence")}
_KIND_OF_NUMBER = r"improper\s+fraction|fraction|mixed\s+(?:number|fraction)|decimal|percent(?:age)?"
_FORM = re.compile(
    rf"""{LEAD} \b (?: (?:as|(?P<bare>^(?:give|write|answer\s+with)))\s+an?\s+(?:simplified\s+|reduced\s+|common\s+)?
            (?P<form>{_KIND_OF_NUMBER})(?:\s+number)?\b
            (?:\s+or\s+(?:as\s+)?(?:an?\s+)?(?:{_KIND_OF_NUMBER}|whole\s+number))?
            (?!\s+of\b) (?:\s+in\s+(?:its\s+)?(?:simplest\s+form|lowest\s+terms))? (?(bare)(?=\W*$))
        | in\s+(?:its\s+|the\s+)?(?P<simplest>simplest\s+form|lowest\s+terms)
        | in\s+terms\s+of\s+(?P<exact>π|pi\b)
        | ^give\s+(?:an|the)\s+exact\s+answer )
      | \b(?P<simplify>simplify|reduce)\s+{ANSWER}(?:\s+if\s+(?:possible|you\s+can))?(?=\W*$)""",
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
    rf"(?:\b(?:give|giving|write|express|leave|state|put)\s+{ANSWER}|^\W*answer)\s+in\s+([^.,?)]+?)(?=\s*(?:[.,?)]|$))",
    re.IGNORECASE,
)
_UNFOLLOWED = re.compile(
    rf"\b(?:give|write|express|leave|state|round)\s+{ANSWER}\s[^.?]*|\bnearest\s+\w+\s*(?=[.?)]|$)"
    r"|\bround(?:ing)?\s+(?:each|both|up|down)\b"
    r"|\bestimat(?:e|ing)\b(?! (?:is|was|that|of)| (?:the value of )?(?:[√∛]|the (?:square|cube) root))"
    r"|\bin (?:scientific notation|roman numerals|words|expanded form|base \w+)\b",
    re.IGNORECASE,
)
# Each wording of ROUNDING, _FORM, _UNIT and _UNFOLLOWED has one of these. Few questions do, and those four are slow.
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
_FORMS: dict[str, AnswerForm] = {"improper": "fraction", "fraction": "fraction", "mixed": "mixed", "decimal": "decimal"}
_FORMS |= {"percent": "percent", "percentage": "percent"}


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
    text, estimate = split_estimate(text)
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


def _take(sentence: str, found: Instructions) -> tuple[str, Instructions]:
    if not _KEY_WORD.search(sentence.lower()):
        return sentence, found
    if (match := ROUNDING.search(sentence)) and not found.rounding and (rounding := directed_rounding(match)):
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
    if match := _UNFOLLOWED.search(sentence) or _FORM.search(sentence) or ROUNDING.search(sentence):
        found = replace(found, unfollowed=(*found.unfollowed, match[0].strip(" ,")))
        # One that is a sentence of its own would be taken for a further question.
        sentence = sentence if read_numbers(sentence) or "?" in sentence else ""
    return sentence, found


def _cut(sentence: str, match: re.Match[str]) -> str:
    before, after = sentence[: match.start()].rstrip(" ,"), sentence[match.end() :].lstrip(" ,")
    if before.endswith("(") and after.lstrip(".").startswith(")"):
        before, after = before[:-1].rstrip(), after.lstrip(".")[1:].lstrip()
    return f"{before}{' ' * (after[:1] not in '.?')}{after}".strip()
