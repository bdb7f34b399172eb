"""Picks a noun phrase out of a text."""

import re

from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import FUNCTION_WORDS

AUXILIARIES = word_set("do does did is are was were has have had will would can could should must")
# None of these is inside a noun phrase.
_ENDS = (FUNCTION_WORDS | AUXILIARIES) | word_set(
    "be been may might whose whom where because between among per each every into onto over under during about "
    "across around now still today altogether not them him us these those"
)
_WORD = re.compile(r"\s*((?:Mrs?\.|Ms\.|Dr\.)|[^\W\d_](?:[\w'’-]*\w)?)")
_BEFORE_NOUN = re.compile(
    r"\s*(?:(?:more|fewer|extra|additional|of|the|his|her|their|your|my|our|its|these|those|(?:times )?as many"
    r"|(?:Mrs?|Ms|Dr)\.|\w+['’]s)\s+)*",
    re.IGNORECASE,
)
# These look like plurals in "a flock of 80 grows by 5%".
_VERB_OF_CHANGE = re.compile(r"\b(?:grows|shrinks|loses|(?:(?:in|de)creases|declines|rises|falls|drops) by)\b")
_ARTICLES = ("the", "a", "an", "his", "her", "their", "its", "each")
_LONGEST_PLURAL = 3  # words
_LONGEST_NAME = 5
_LONGEST_PHRASE = 8


def leading_words(text: str) -> list[str]:
    """Up to the first mark or digit."""
    words, position = [], 0
    while match := _WORD.match(text, position):
        words.append(match[1])
        position = match.end()
    return words


def is_plural(phrase: str) -> bool:
    return nouns.plural(phrase) == phrase and phrase[-1].islower() and not re.search("['’]", phrase)


def is_participle(word: str) -> bool:
    return word in ("won", "lost", "sold", "drawn") or bool(re.fullmatch(r"[a-z]{2,}[^e]ed", word))


def is_noun_phrase(phrase: str) -> bool:
    """Whether it is short, and has no number and none of the small words that join a sentence."""
    words = phrase.split()
    joins = {word for word in words if word.lower() in _ENDS} - set(_ARTICLES if "of" in words else ())
    return len(words) <= _LONGEST_NAME and not joins and not re.search(r"\d|\b(?:two|three|both)\b", phrase)


def plural_phrase(text: str) -> str | None:
    """The plural that `text` opens with: "red hens" of "more of Bo's red hens are"."""
    opening = _BEFORE_NOUN.match(text)
    words = leading_words(_VERB_OF_CHANGE.split(text[opening.end() if opening else 0 :], maxsplit=1)[0])
    for place, word in enumerate(words[:_LONGEST_PLURAL]):
        if word.lower() in _ENDS or word.lower() in ("of", "times"):
            break
        is_sports_of_sports_cars = any(map(is_plural, words[place + 1 : place + 2])) and words[place + 1] not in _ENDS
        if is_plural(word) and not (is_sports_of_sports_cars and set(words[place + 2 : place + 3]) & AUXILIARIES):
            return " ".join(words[: place + 1])
    return None


def may_hold_the_verb(phrase: str, question: str, story: str) -> bool:
    """True of "wear hats" in "How many wear hats?": no verb follows, and the story does not count such things."""
    following = leading_words(question.partition(phrase)[2])
    if " " not in phrase or set(following) & AUXILIARIES or (following and following[0] not in (*_ENDS, "of")):
        return False
    before_things = rf"[a-z](?<!and)(?<!only) \d+|\b(?:the|of|some|{'|'.join(AUXILIARIES)})"
    said = rf"(?:{before_things}) {re.escape(phrase)}|\b(?:each|an?) {re.escape(nouns.singular(phrase))}"
    return not re.search(said, story)


def noun_phrase(text: str) -> str:
    """The one that `text` opens with: "the cost of a hat" of "the cost of a hat that Bo buys"."""
    words = leading_words(text)
    kept: list[str] = []
    for word in words:
        is_opening = not kept or kept[-1] == "of"
        is_name = word[0].isupper() and not is_opening and kept[-1] not in _ARTICLES and not kept[-1].endswith(".")
        if not (is_opening and word in _ARTICLES) and (word.lower() in _ENDS or is_name):
            break
        kept.append(word)
    is_cut_short = kept == words and re.match(r"\s*[$£€\d'’]", text.lstrip()[len(" ".join(words)) :])
    if "of" in kept and (is_cut_short or len(kept) > _LONGEST_PHRASE or kept[-1] in ("of", *_ARTICLES)):
        kept = kept[: kept.index("of")]
    return " ".join(kept)


def as_in_text(phrase: str, text: str) -> str:
    """With the capitals that it has inside a sentence of `text`, as "DVDs" and "Mr. Lee" do, and no others."""
    if text.lower().count(phrase.lower()) == text.count(phrase):
        return phrase
    inside = re.search(rf"(?<=[\w,] ){re.escape(phrase)}\b", text, re.IGNORECASE)
    return inside[0] if inside else phrase
