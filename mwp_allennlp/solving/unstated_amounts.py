"""Amounts that a story never gives, though what it asks depends on them. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.form import Form
from mwp_allennlp.quantities import nouns, verbs
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import FUNCTION_WORDS
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.timeline import leads_to_an_end
from mwp_allennlp.solving.asked_unknowns import stems
from mwp_allennlp.solving.phrases import (
    AUXILIARIES,
    is_participle,
    is_plural,
    leading_words,
    noun_phrase,
    plural_phrase,
)
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in, sentences

_FOR_THE_OUTCOME = re.compile(
    r"\b(?:left|now|remain\w*|still|in all|total|altogether|all together|change)\b|\b(?:have|spend|pay)\W*$"
)
_FOR_THE_START = re.compile(r"\b(?:at first|before|originally|start\w*|begin\w*|more|fewer|less)\b")
_DONE_IN_ALL = re.compile(r"\b(?:did|do|does) .*?\b(?!have\b)([a-z]+) (?:in all|in total|altogether|all together)\b")
_VAGUE = re.compile(r"\b(?:some|several|a (?:few|handful|bunch|lot)|lots)\b(?: more\b)?", re.IGNORECASE)
# Beside these, a vague amount is only there or wished for, and changes nothing.
_STATES = AUXILIARIES | word_set("need needs needed want wants wanted see sees saw with of after")
_AFTER_A_BARE_AMOUNT = FUNCTION_WORDS | word_set("away out off up back into later")
_RESULT = re.compile(r"\b(?:left|now|remain\w*|still|only|all|total|altogether|ha[sd]|have|are|were|end\w*)\b")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")
_PRONOUN = re.compile(r"\b(?:he|she|they|him|her|them)\b", re.IGNORECASE)
_BUYS = r"(?:buys?|bought|purchase[sd]?|orders?|ordered|(?:pays?|paid) for)"
_SPENDS = re.compile(rf"\b(?:{_BUYS}|spen[dt]s?|pays?|paid)\b", re.IGNORECASE)
_FURTHER_PURCHASE = re.compile(rf"(?:^(?: each| apiece)?,? and|\b{_BUYS}) ((?:an?|some|several) .*)")
_PRICED_IN_WORDS = re.compile(r"\b(?:free|same|rest|remain\w*|as much|too|coupon|gift card|both|each|every|all)\b")


def unstated_amounts(restated: Restated, form: Form) -> Iterator[str]:
    words, quantities = restated.asking.words, restated.scan.quantities
    start, _ = question_in(restated.tokenized.text)
    story = restated.tokenized.text[:start]
    if _gives_the_other_end(story, restated, form):
        yield "the text does not say how long it lasts"
    if not _FOR_THE_OUTCOME.search(words) or _FOR_THE_START.search(words):
        return
    if not quantities or quantities[-1].start >= start:
        return  # a number in the question may settle it
    for vague in _VAGUE.finditer(story, quantities[0].end):
        if _changes_what_is_asked(vague, restated) and not _is_settled_later(vague, quantities):
            yield f'the text does not say how much "{vague[0].lower()}" is, and the answer depends on it'
    if item := _unpriced_purchase(story, restated):
        yield f"the text gives no price for {item}, and the answer depends on it"


def _gives_the_other_end(story: str, restated: Restated, form: Form) -> bool:
    """True if the reading only repeats a time, which is a start where an end is asked for, or the other way round."""
    times = [restated.originals[given.index] for given in form.givens]
    if len(list(form.nodes())) != 2 or not times or not times[0].face:
        return False
    return leads_to_an_end(story[: times[0].start].lower()) != leads_to_an_end(restated.asking.words)


def _changes_what_is_asked(vague: re.Match[str], restated: Restated) -> bool:
    """True of "gives some away" and "a few more hens come", where hens are asked about."""
    story = vague.string
    clause = re.split(r"[.?!,;]", story[: vague.start()])[-1]
    before, rest = clause.lower().split()[-2:], re.sub(r"^ of(?: the| his| her| their)?\b", "", story[vague.end() :])
    after = [word.lower() for word in leading_words(rest)]
    is_only_meant = before[:1] == ["to"]  # "plans to sell some"
    if is_only_meant or _STATES.intersection([*before, *after[:2]]) or _is_about_someone_else(vague, restated):
        return False
    done = _DONE_IN_ALL.search(restated.asking.words)
    if done and verbs.finite_forms(done[1]).isdisjoint(before + after[:2]):
        return False  # eating some does not change how many were picked
    things = plural_phrase(rest)
    if not after or after[0] in _AFTER_A_BARE_AMOUNT or after[0] == "them":
        return _has_one_kind_of_thing(restated)
    is_the_subject = not before or before[-1] in ("then", "later", "and", "but")
    if is_the_subject and not things and not is_plural(after[0]):
        return _has_one_kind_of_thing(restated)  # a verb follows
    if after[0] == "money":
        return restated.asking.things is None and any(q.unit.is_money for q in restated.scan.quantities)
    asked = restated.asking.things
    return bool(things and asked and things.lower() == asked.plural.lower())


def _has_one_kind_of_thing(restated: Restated) -> bool:
    """Only then is it clear what a bare "some" is some of."""
    text, quantities = restated.tokenized.text, restated.scan.quantities
    if all(quantity.unit.is_money for quantity in quantities):
        return restated.asking.things is None
    named = filter(None, (plural_phrase(text[quantity.end :]) for quantity in quantities))
    kinds = {phrase.split()[-1].lower() for phrase in named}
    return len(kinds) == 1 and not any(quantity.unit.is_money for quantity in quantities)


def _is_about_someone_else(vague: re.Match[str], restated: Restated) -> bool:
    text = restated.tokenized.text
    asked_about = _NAME.findall(text[slice(*question_in(text))])
    sentence = sentences(text[: vague.end()])[-1] + re.split(r"[.?!]", text[vague.end() :])[0]
    return bool(asked_about) and not _PRONOUN.search(sentence) and not any(name in sentence for name in asked_about)


def _is_settled_later(vague: re.Match[str], quantities: list[Quantity]) -> bool:
    """Any later number may be the amount or what it leads to, unless it only goes on with the same list of changes."""
    later = [quantity for quantity in quantities if quantity.start >= vague.end()]
    if not later:
        return False
    rest = re.split(r"[.?!](?!\d)", vague.string[vague.end() :])[0]
    goes_on = re.fullmatch(r"[a-z ]* and ", vague.string[vague.end() : later[0].start], re.IGNORECASE)
    return not goes_on or later[-1].start > vague.end() + len(rest) or bool(_RESULT.search(rest))


def _unpriced_purchase(story: str, restated: Restated) -> str | None:
    """Something new that is bought after the story's last number, which is the price of something else."""
    last = restated.scan.quantities[-1]
    if restated.asking.things is not None or not last.unit.is_money:
        return None
    end = max(last.end, last.unit_span[1] if last.unit_span else 0)
    told, rest = story[:end], story[end:]
    purchase = _FURTHER_PURCHASE.search(rest)
    if not purchase or not _SPENDS.search(sentences(told)[-1]) or _PRICED_IN_WORDS.search(rest[purchase.start(1) :]):
        return None
    if re.search(r"\b(?:with|gave|gives|hands?|handed) (?:an? )?\W?$", story[: last.start]):
        return None  # the number is what is handed over
    article, _, name = purchase[1].partition(" ")
    head = noun_phrase(name).split(" of ")[0].split()[-1:]
    if not head or is_participle(head[0]) or (article in ("a", "an") and is_plural(head[0])):
        return None  # "a clerk wraps it" is a clause, and no further item
    if nouns.singular(head[0]).lower() in stems(restated.tokenized.text.replace(purchase[1], "")):
        return None
    return f"{article} {noun_phrase(name)}"
