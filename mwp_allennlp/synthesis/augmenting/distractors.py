"""Rewrites that add a sentence with a number that the answer does not need."""

import re
from random import Random

from mwp_allennlp.synthesis.augmenting.draft import SLOT, Draft, words_in
from mwp_allennlp.synthesis.augmenting.rewrites import refers_back
from mwp_allennlp.synthesis.augmenting.wordlists import names_in, nouns_in, phrasing, unused_name, unused_noun, word_set


def add_aside(draft: Draft, random: Random) -> Draft | None:
    """Add a remark on a subject that the problem does not touch, about one of its people if it has any."""
    parts = draft.story_and_question()
    if parts is None:
        return None
    story, question = parts
    words, names = words_in(draft.text), names_in(story[0])
    # An aside would make "the number" ambiguous, and nobody writes one into a bare puzzle.
    # There are few remarks that need no person, so they are used less.
    if not names and (words & word_set("abstract_words") or random.random() < 0.6):
        return None
    subject = random.choice(list(phrasing("asides").values()))
    noun = unused_noun(draft.text, random)
    if noun is None or words & set(subject["unless"].split()):
        return None
    templates = [template for template in subject["sentences"] if ("{name}" in template) == bool(names)]
    if not templates:
        return None
    template = random.choice(templates)
    if "{things}" in template and not _counts_one_named_thing(question):
        return None
    draft, number = draft.with_number(str(random.randint(*subject["range"])))
    aside = template.format(name=names[0] if names else "", things=noun.plural, n=number)
    return _insert(draft, aside, random, names_a_person=len(names_in(draft.text)) > 1)


def echo_with_other_thing(draft: Draft, random: Random) -> Draft | None:
    """Repeat a fact for a thing that is not asked about: beside "Tom ate 3 plums", "Tom ate 7 figs"."""
    parts = draft.story_and_question()
    if parts is None or not _counts_one_named_thing(parts[1]):
        return None
    story, question = parts
    for noun in nouns_in(question)[:1]:
        other = unused_noun(draft.text, random, noun.kind)
        facts = [fact for fact in story if _is_plain_fact(fact) and re.search(rf"{SLOT} {noun.plural}\b", fact)]
        # Every count must name its thing, or "he ate 3" might be about the new one.
        counted = re.findall(rf"{SLOT}(?: more)? ?(\w*)", " ".join(story))
        if other and facts and set(counted) == {noun.plural} and f"many {noun.plural}" in question:
            fact = random.choice(facts)
            draft, echo = _with_other_number(draft, fact.replace(noun.plural, other.plural), random)
            place = story.index(fact) + random.randint(0, 1)
            if words_in(" ".join(story[place:])) & word_set("thing_pronouns"):
                return None
            return draft.with_sentences([*story[:place], echo, *story[place:], question])
    return None


def echo_with_other_person(draft: Draft, random: Random) -> Draft | None:
    """Repeat a fact for a person who is not asked about: beside "Tom has 3 plums", "Ann has 7 plums"."""
    parts = draft.story_and_question()
    if parts is None:
        return None
    story, question = parts
    asked = re.search(r"\b(?:does|did|will) ([A-Z][a-z]+) have\b", question)
    other = unused_name(draft.text, random)
    if asked is None or other is None or words_in(draft.text) & word_set("group_words"):
        return None
    facts = [
        fact
        for fact in story
        if re.fullmatch(rf"[A-Z][a-z]+ (has|had|bought|found|picked) \$?{SLOT}( [a-z]+)* ?\.", fact)
        and names_in(fact) == fact.split()[:1]
        and _is_plain_fact(fact)
        and not words_in(fact) & word_set("backward_words")
    ]
    if not facts:
        return None
    draft, echo = _with_other_number(draft, f"{other} {random.choice(facts).partition(' ')[2]}", random)
    return _insert(draft, echo, random, names_a_person=True)


def _insert(draft: Draft, sentence: str, random: Random, names_a_person: bool) -> Draft | None:
    """Put the sentence anywhere before the question where no later word could be taken to refer to it."""
    sentences = draft.sentences()
    places = [0]
    for place in range(len(sentences) - 1, 0, -1):
        following = sentences[place]
        if names_a_person and refers_back(following):
            break
        if words_in(following) & word_set("thing_pronouns") or re.search(rf"(?<!\$){SLOT}(?! [a-z]+s\b)", following):
            break
        places += [place, place]
    sentences.insert(random.choice(places), sentence)
    return draft.with_sentences(sentences)


def _counts_one_named_thing(question: str) -> bool:
    return (
        re.search(r"[Hh]ow many (more |fewer )?([a-z]+ )?[a-z]{2,}s\b", question) is not None
        and not re.search(r"many (more |fewer )?(does|is|was|has)\b", question)
        and not words_in(question) & word_set("categories")
    )


def _is_plain_fact(sentence: str) -> bool:
    return len(re.findall(SLOT, sentence)) == 1 and not words_in(sentence) & word_set("relative_words")


def _with_other_number(draft: Draft, sentence: str, random: Random) -> tuple[Draft, str]:
    """The sentence with a new number of as many digits, so that size does not give the distractor away."""
    old = draft.spelling(re.findall(SLOT, sentence)[0])
    digits = len(old) if old.isdigit() else 1
    draft, number = draft.with_number(str(random.randint(max(2, 10 ** (digits - 1)), 10**digits - 1)))
    return draft, re.sub(SLOT, number, sentence)
