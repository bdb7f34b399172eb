"""Texts that have no answer, from which a solver learns when to say that it is unsure."""

import re
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.unit_table import SPELLINGS
from mwp_allennlp.synthesis.augmenting.draft import SLOT, Draft, capitalised, is_question, slot, words_in
from mwp_allennlp.synthesis.augmenting.wordlists import (
    genders,
    names_in,
    nouns,
    phrasing,
    unused_name,
    unused_noun,
    word_set,
)

# What follows a number that counts something: a plural, perhaps after one adjective.
_COUNTED = r" (?:(?!is |was )[a-z]+ )?(?:[a-z]{2,}s|more|fewer|of|people|children|feet)\b"


def remove_given(text: str, quantity_index: int, random: Random) -> str | None:
    """Make one quantity vague, or drop its sentence; None if neither gives sound English.

    The result is unanswerable if the answer needed that quantity, which is for the caller to know.
    """
    quantities = read_numbers(text)
    if not 0 <= quantity_index < len(quantities):
        raise MwpError(f"The text has {len(quantities)} quantities, so none has the index {quantity_index}")
    values = [quantity.value for quantity in quantities]
    # A value that is given twice may be one fact said again, and is then not lost.
    if re.search(SLOT, text) or values.count(values[quantity_index]) > 1:
        return None
    draft, given = Draft.of(text, quantities), slot(quantity_index)
    vague, dropped = _make_vague(draft, given, random), _drop_sentence(draft, given)
    # A story less one of its events is often a sound, shorter story, so the vague wording is preferred.
    chosen = (dropped or vague) if random.random() < 0.3 else (vague or dropped)
    return chosen.render() if chosen else None


def ask_about_something_else(text: str, random: Random) -> str | None:
    """Replace the question by one about a person, thing or measure that the story does not give."""
    parts = None if re.search(SLOT, text) else Draft(text, ()).story_and_question()
    if parts is None:
        return None
    story, question = parts
    options = [ask(text, question, random) for ask in (_about_other_person, _about_other_thing, _about_other_measure)]
    questions = [option for option in options if option]
    return " ".join([*story, random.choice(questions)]) if questions else None


def non_problems(count: int, seed: int) -> list[str]:
    """Texts that are no math problem, most of them with numbers. They may repeat."""
    random = Random(seed)
    texts = phrasing("non_problems")
    results = []
    for _ in range(count):
        sentences = random.sample(texts["statements"], random.choice([0, 1, 1, 2, 3]))
        if not sentences or random.random() < 0.5:
            sentences.append(random.choice(texts["requests"]))
        text = re.sub(r"\{([\w-]+)\}", lambda match: _fill(match[1], random), " ".join(sentences))
        results.append(text.lower() if random.random() < 0.15 else text)
    return results


def _fill(field: str, random: Random) -> str:
    if field == "name":
        return random.choice(list(genders()))
    if field == "things":
        return random.choice(list(nouns()))
    if field[0].isdigit():
        return str(random.randint(*map(int, field.split("-"))))
    return str(random.choice(phrasing("non_problems")["fields"][field]))


def _make_vague(draft: Draft, given: str, random: Random) -> Draft | None:
    vague = phrasing("unanswerable")["vague"]
    # "The sum of some numbers" is still answerable, and "twice" or "half" cannot become "some".
    spelling = draft.spelling(given).lower()
    if not (re.fullmatch(r"[\d.,]+", spelling) or spelling in phrasing("words")["numbers"].values()):
        return None
    for pattern, kind in (
        (rf"\$ ?{given}(?: dollars)?", "money"),
        (rf"{given} ?(?:%|percent\b)", "percent"),
        (
            rf"(?<![\w$/:-]){given}(?={_COUNTED})",
            "count",
        ),
    ):
        match = re.search(pattern, draft.text)
        if match is None:
            continue
        before, after = draft.text[: match.start()], draft.text[match.end() :]
        if re.search(r"\b(a|an|the|all|every|these|those|his|her|their|another|first|last|only) $", before, re.I):
            return None
        if kind == "count" and re.match(r" (more than|(\w+ )?(numbers|integers|digits|less|plus|minus|equals))", after):
            return None
        words = random.choice(vague[kind])
        return draft.with_text(before + (capitalised(words) if before.rstrip()[-1:] in ".?!" else words) + after)
    return None


def _drop_sentence(draft: Draft, given: str) -> Draft | None:
    sentences = draft.sentences()
    dropped = next(sentence for sentence in sentences if given in sentence)
    if len(sentences) < 3 or is_question(dropped) or len(re.findall(SLOT, dropped)) > 1:
        return None
    # Without "he lost 3" the story is whole and has another answer; without "he had 8" or a price, it has none.
    if not words_in(dropped) & word_set("state_words"):
        return None
    return draft.with_sentences([sentence for sentence in sentences if sentence != dropped])


def _about_other_person(text: str, question: str, random: Random) -> str | None:
    asked = [name for name in names_in(question) if text.count(name) > question.count(name)]
    if not asked or re.search(r"\b(if|when)\b", question, re.IGNORECASE):
        return None
    name = random.choice(asked)
    other = unused_name(text, random, genders()[name])
    return re.sub(rf"\b{name}\b", other, question) if other else None


def _about_other_thing(text: str, question: str, random: Random) -> str | None:
    asked = re.search(r"[Hh]ow many (?:more |fewer )?([a-z]{3,}s)\b", question)
    if asked is None or asked[1] == "does" or text.count(asked[1]) == question.count(asked[1]):
        return None
    # "How many stamps does the trip take" is nonsense, not a question that lacks a fact.
    if asked[1] in SPELLINGS or asked[1] == "times":
        return None
    other = unused_noun(text, random, nouns()[asked[1]].kind if asked[1] in nouns() else None)
    return question[: asked.start(1)] + other.plural + question[asked.end(1) :] if other else None


def _about_other_measure(text: str, question: str, random: Random) -> str | None:
    words, names = words_in(text), names_in(text)
    questions = [
        template.format(name=names[0] if names else "")
        for measure in phrasing("unanswerable")["measures"].values()
        if not words & set(measure["unless"].split()) and not ("$" in text and "dollars" in measure["unless"])
        for template in measure["questions"]
        if ("{name}" in template) == bool(names)
    ]
    return random.choice(questions) if questions else None
