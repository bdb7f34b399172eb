"""Reads a direction to round the givens, which asks for an estimate."""

import re

from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.rounding_words import ROUNDING, RoundingInstruction, rounding_of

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


def split_estimate(text: str) -> tuple[str, RoundingInstruction | None]:
    """Takes off a direction to round the givens, and asks plainly for what was to be estimated."""
    lead = _ROUND_THE_GIVENS.search(text) if "nearest" in text else None
    match = lead and ROUNDING.match(text, lead.end())
    if not lead or not match or not (rounding := rounding_of(match)) or re.search(r"\b(?:exact|actual)", text):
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
