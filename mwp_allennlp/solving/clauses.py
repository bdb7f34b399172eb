"""Turns the end of a question into a description: "does Bo have left" into "that Bo has left"."""

import re

from mwp_allennlp.quantities import verbs
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import FUNCTION_WORDS

_NAME = r"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z][a-z]+"
WHO = rf"{_NAME}|he|she|they|the \w+"
_SUBJECT = rf"{_NAME}(?: and {_NAME})?|he|she|they|you|we|I|it|(?:the|an?|each|his|her) [a-z]+(?= [a-z]+$| have\b)|each"
_INVERTED = re.compile(
    rf"(do|does|did|will|would|can|could|should|must|had|has) ({_SUBJECT})(?:( still| now)| then)?(?: ([a-z]+))?( .*)?"
)
_STATED = re.compile(r"(?:are|were|is|was|will be|would be) (?:there )?(.+)")
_ABLE = re.compile(
    r"(?:can|could|will|would|did not|didn't) (?:ride|sit|fit|go|come|play|vote|remain|make)\b[a-z ]{0,25}"
)
_SHARE = re.compile(r"\b(?:in|on|for) each [a-z]+(?= have$|$)")
_PLACE_OR_STATE = re.compile(r"(?:left|still|in|on|at|\w{2,}ed|\w+ing)\b[\w ]{0,30}")
_NO_ADJECTIVES = FUNCTION_WORDS | word_set("each all now altogether together total needed them these those")
_LONGEST_TAIL = 5  # words


def as_description(ending: str) -> str:
    """Empty where the wording is in doubt."""
    ending = " ".join(ending.split())
    ending = re.split(r" ?[,;] | (?:if|when|after|before|until|so|than) ", ending)[0]
    if match := _INVERTED.fullmatch(ending):
        return _relative_clause(*match.groups(""))
    if _ABLE.fullmatch(ending):
        return f"that {ending}"
    if share := _SHARE.search(ending):
        return share[0]
    ending = re.sub(r"^(is|are|was|were) (?:now there|there now)\b", r"\1 there", ending)
    if not (match := _STATED.fullmatch(ending)):
        return ""
    if _PLACE_OR_STATE.fullmatch(match[1]):
        return match[1]
    is_one_word = re.fullmatch(r"(?:not )?([a-z]+)", match[1])
    return f"that {ending}" if is_one_word and is_one_word[1] not in _NO_ADJECTIVES and "there" not in ending else ""


def _relative_clause(auxiliary: str, subject: str, adverb: str, verb: str, tail: str) -> str:
    if auxiliary in ("had", "has"):  # "had she at first", "has he saved"
        words = f"{auxiliary} {verb}".strip()
    elif not verb or verb in _NO_ADJECTIVES or re.fullmatch(r"not|of|\w{3,}ly", verb):
        return ""
    else:
        words = {"do": verb, "does": verbs.third_person(verb), "did": verbs.past(verb)}.get(
            auxiliary, f"{auxiliary} {verb}"
        )
    tail = re.sub(r"(?<! in) total(?:ed)?$", " in all", tail)
    if len(tail.split()) > _LONGEST_TAIL:
        return ""
    return f"that {subject}{adverb} {words}{tail}"
