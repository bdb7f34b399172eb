"""Rewrites that change how a problem is worded, and not what it says.

Each returns a new draft, or None where it does not apply or might change the meaning.
"""

import re
from collections.abc import Mapping
from random import Random

from mwp_allennlp.quantities.writer import indefinite_article
from mwp_allennlp.synthesis.augmenting.draft import SLOT, Draft, capitalised, is_question, words_in
from mwp_allennlp.synthesis.augmenting.wordlists import (
    genders,
    names_in,
    nouns_in,
    phrasing,
    unused_name,
    unused_noun,
    word_set,
)


def swap_names(draft: Draft, random: Random) -> Draft | None:
    text = draft.text
    for name in names_in(text):
        other = unused_name(text, random, genders()[name])
        # A name that also occurs in another spelling ("tom", "Toms") would be swapped in only some places.
        if other and text.lower().count(name.lower()) == len(re.findall(rf"\b{name}\b", text)):
            text = text.replace(name, other)
    return draft.with_text(text)


def swap_nouns(draft: Draft, random: Random) -> Draft | None:
    # "How many fruits" counts the apples only while they stay fruit, and kinds are looser than such words.
    if words_in(draft.text) & word_set("categories"):
        return None
    text = draft.text
    for noun in nouns_in(text):
        if other := unused_noun(text, random, noun.kind):
            text = _swap_words(text, {noun.plural: other.plural, noun.singular: other.singular})
    return draft.with_text(text)


def move_question_first(draft: Draft, random: Random) -> Draft | None:
    parts = draft.story_and_question()
    if parts is None or not _stands_alone(parts[1]):
        return None
    story, question = parts
    return draft.with_sentences([question, *story])


def merge_with_if(draft: Draft, random: Random) -> Draft | None:
    """Turn "A. How many?" into "If A, how many?" or "How many if A?"."""
    parts = draft.story_and_question()
    if parts is None:
        return None
    (*earlier, fact), question = parts
    if not re.match(r"(How|What) .*\?$", question) or not fact.endswith("."):
        return None
    if "," in fact or words_in(fact + " " + question) & word_set("conjunctions"):
        return None
    opening = fact.split()[0]
    if re.fullmatch(SLOT, opening):
        draft = draft.respelled(opening, draft.spelling(opening).lower())
    elif opening.lower() in word_set("sentence_openers"):
        fact = fact[0].lower() + fact[1:]
    elif opening.removesuffix("'s") not in genders() and opening != "I":
        return None
    if _stands_alone(question) and random.random() < 0.5:
        return draft.with_sentences([*earlier, f"{question[:-1].rstrip()} if {fact[:-1].rstrip()}?"])
    return draft.with_sentences([*earlier, f"If {fact[:-1].rstrip()}, {question[0].lower()}{question[1:]}"])


def swap_parallel_sentences(draft: Draft, random: Random) -> Draft | None:
    """Swap neighbours that differ only in a name or a noun and a number: "Tom has 3 pens. Ann has 5 pens."."""
    sentences = draft.sentences()
    places = [
        index
        for index in range(len(sentences) - 1)
        if _are_parallel(sentences[index], sentences[index + 1])
        and not words_in(" ".join(sentences[index:])) & word_set("order_words")
        and not any(map(refers_back, sentences[index + 2 :]))
    ]
    if not places:
        return None
    index = random.choice(places)
    sentences[index : index + 2] = sentences[index + 1], sentences[index]
    return draft.with_sentences(sentences)


def respell_numbers(draft: Draft, random: Random) -> Draft | None:
    """Write small whole numbers as words, or the words as digits."""
    words: dict[int, str] = phrasing("words")["numbers"]
    to_words = random.random() < 0.6
    respellings = {str(n): word for n, word in words.items()} if to_words else {w: str(n) for n, w in words.items()}
    # Only before a word, and away from symbols: "$5", "5%" and "3 + 4" stay as they are.
    for match in re.finditer(rf"(?:^|(?<=[a-z,.?!] ))({SLOT})(?= [a-z][a-z])", draft.text):
        other = respellings.get(draft.spelling(match[1]).lower())
        if other and random.random() < 0.8:
            opens_sentence = draft.text[: match.start()].rstrip()[-1:] in ".?!"
            draft = draft.respelled(match[1], capitalised(other) if opens_sentence else other)
    return draft


def respell_money(draft: Draft, random: Random) -> Draft | None:
    """Write "$5" as "5 dollars", or the reverse."""
    if "$" in draft.text:
        # What may follow shows that the amount is a noun: "a $5 bill" is not "a 5 dollars bill".
        follower = "|".join(sorted(word_set("after_money")))
        unit = random.choice(phrasing("words")["money"])
        return draft.with_text(
            re.sub(
                rf"\$ ?({SLOT})(?= ?[.,?!]|$| (?:{follower})\b)",
                lambda match: f"{match[1]} {unit.rstrip('s') if draft.spelling(match[1]) == '1' else unit}",
                draft.text,
            )
        )
    return draft.with_text(
        re.sub(
            rf"({SLOT}) dollars\b",
            lambda match: f"${match[1]}" if draft.spelling(match[1])[0].isdigit() else match[0],
            draft.text,
        )
    )


def add_chat(draft: Draft, random: Random) -> Draft | None:
    chat = phrasing("chat")
    text = draft.text.strip()
    where = random.choice(["before", "before", "after", "after", "both"])
    if where != "after":
        text = f"{random.choice(chat['openers'])} {text}"
    if where != "before":
        text = f"{text} {random.choice(chat['closers'])}"
    return draft.with_text(text)


def make_typo(draft: Draft, random: Random) -> Draft | None:
    """Drop, double or swap a letter inside a long word, which leaves the word readable."""
    words = list(re.finditer(r"\b[a-z]{6,}\b", draft.text))
    if not words:
        return None
    word = random.choice(words)
    text, at = draft.text, random.randrange(word.start() + 2, word.end() - 2)
    mistyped = random.choice([text[at + 1], text[at] + text[at : at + 2], text[at + 1] + text[at]])
    return draft.with_text(text[:at] + mistyped + text[at + 2 :])


def drop_punctuation(draft: Draft, random: Random) -> Draft | None:
    # A mark between two numbers stays: "3, 4 and 5" is not "3 4 and 5". So does "!", which may be a factorial.
    return draft.with_text(re.sub(rf"(?<!{SLOT}) ?[.,?](?=\s|$)| ?[.,?](?=$|\s+[A-Za-z])", "", draft.text))


def drop_capitals(draft: Draft, random: Random) -> Draft | None:
    # Lone capitals stay, since "Train A" is not "train a".
    text = re.sub(r"\b[A-Z][a-z]+|\bI\b|(?:^|(?<=[.?!] ))A(?= [a-z]{3})", lambda match: match[0].lower(), draft.text)
    return Draft(text, tuple(spelling.lower() for spelling in draft.spellings))


def refers_back(sentence: str) -> bool:
    """Whether the sentence has a pronoun that may stand for a person in an earlier one."""
    pronoun = re.search(r"\b(he|she|his|her|him)\b", sentence, re.IGNORECASE)
    return pronoun is not None and not names_in(sentence[: pronoun.start()])


def _stands_alone(question: str) -> bool:
    return question[-1] in ".?" and not words_in(question) & word_set("backward_words")


def _are_parallel(first: str, second: str) -> bool:
    if is_question(first) or is_question(second) or not re.search(SLOT, first):
        return False
    if words_in(f"{first} {second}") & (word_set("backward_words") | word_set("relative_words")):
        return False
    return _skeleton(first) == _skeleton(second)


def _skeleton(sentence: str) -> str:
    for name in names_in(sentence):
        sentence = sentence.replace(name, "NAME")
    return re.sub(SLOT, "NUMBER", re.sub(rf"({SLOT}) [a-z]+", r"\1", sentence))


def _swap_words(text: str, swaps: Mapping[str, str]) -> str:
    def swapped(match: re.Match[str]) -> str:
        article, word = match[1], swaps[match[2].lower()]
        if article:
            article = f"{article[0]}{indefinite_article(word)[1:]} "
        return (article or "") + (capitalised(word) if match[2][0].isupper() else word)

    return re.sub(rf"\b(an? )?({'|'.join(swaps)})\b", swapped, text, flags=re.IGNORECASE)
