"""The skills' stories about counted and bought things, with slots that any topic can fill."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.magnet.story import (
    GOODS,
    KID,
    Meaning,
    TrainingStory,
    asked_phrases,
    asks_for_a_count,
    role_of,
    sentences,
)
from mwp_allennlp.generating.magnet.template import SLOTS
from mwp_allennlp.generating.magnet.training.slotting import slotted, stand_in
from mwp_allennlp.quantities.units import unit
from mwp_allennlp.scenarios.catalogue import all_skills
from mwp_allennlp.scenarios.drawing import draw
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.people import LETTERS, Person
from mwp_allennlp.scenarios.story import Casting, Story, castings
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.scenarios.training_rows import as_row
from mwp_allennlp.scenarios.wording import Wording, slots_in

_PRODUCTS = ("treat", "other_treat", "item", "other_item", "gear", "other_gear")
_KINDS = ("kind_a", "kind_b", "kind_c")
_UNFIT = ("asset", "loose", "other_loose")  # no topic can be borrowed for, or sold by weight
_PRICES = ("treat_price", "item_price", "gear_price")
_VERBS = (("get", "give away"), ("buy", "sell"))
_ROLES = ("kid", "pal", "mate")
_PEOPLE = {
    letter: Person(*(stand_in(role, field) for field in ("name", "he", "him", "his")))
    for letter, role in zip(LETTERS, _ROLES)
}
_SCENE = "scene"  # the role of a theme's opening, which no topic can fill


def skill_stories(count: int, random: Random) -> Iterator[TrainingStory]:
    """Tries `count` draws, evenly over the wordings."""
    fitting = [
        (casting, wording)
        for skill in all_skills()
        for level in LEVELS
        for structure in skill.structures(level)
        if not structure.reply and all({"things", "stock", "shop", "life"} & set(r) for r in structure.roles.values())
        for wording in structure.wordings
        if (theme := _theme_for(wording))
        for casting in castings(structure, theme)
    ]
    random.shuffle(fitting)
    for casting, wording in (fitting[turn % len(fitting)] for turn in range(count)):
        if story := _story(casting, wording, random):
            yield story


def _theme_for(wording: Wording) -> Theme | None:
    """A theme of stand-ins. None if the wording needs more than the slots give."""
    fields = list(dict.fromkeys(field for slot in slots_in(wording) for field in slot.path[1:2]))
    kinds = [field for field in fields if field in _KINDS]
    if len(kinds) not in (0, 2) or set(fields) & set(_UNFIT):
        return None
    sizes = dict.fromkeys(_KINDS, "any") | dict(zip(kinds, (stand_in("size", "big"), stand_in("size", "small"))))
    shop, packed = f"the {stand_in('shop', 'name')}", {"thing": _noun("goods"), "holder": _noun("box")}
    places = {"here": "on the table", "there": "on the shelf"}
    roles = {
        "things": [{**packed, **sizes, **places, "gain": gain, "lose": lose} for gain, lose in _VERBS],
        "stock": {**packed, "owner": shop, "gain": "receive", "lose": "sell", "period": "weeks"},
        "shop": {"shop": shop, **{name: _noun(name.replace("_", "")) for name in _PRODUCTS + _UNFIT}},
    }
    return Theme("slots", (), {"scene": stand_in(_SCENE, "verb"), "roles": roles}, "slots")


def _noun(role: str) -> str:
    return f"{stand_in(role, 'one')}/{stand_in(role, 'many')}"


def _story(casting: Casting, wording: Wording, random: Random) -> TrainingStory | None:
    structure = casting.structure
    story = Story(casting, _PEOPLE, wording, random.getrandbits(32), draw(structure, casting.frames, random))
    meanings = {name: _meaning(story, name) for name in (*story.filled.spans, *structure.asked)}
    asked = {meanings[name] for name in structure.asked}
    if None in meanings.values() or "share" in asked or not (row := as_row(story, structure.id)):
        return None
    if any(story.amounts[name].value == 1 for name in story.filled.spans):  # its noun would be in the singular
        return None
    if any(story.amounts[name].value < 0 for name in meanings):  # no request with a topic has a negative answer
        return None
    stated = {story.amounts[name].value: meaning for name in story.filled.spans if (meaning := meanings[name])}
    try:
        found = slotted(replace(row, text=_with_topic(row.text)), stated, "price" in asked, composable=False)
    except MwpError:  # equations that have no shape, such as those with a power
        return None
    words = _without_scene(found.words) if found and found.request.topics == (GOODS,) else None
    if not (found and words) or words[-1] != "?" or asks_for_a_count(words) != (asked == {"count"}):
        return None
    if len(structure.asked) > 1 and len(asked_phrases(words)) != len(structure.asked):
        return None
    return replace(found, words=words)


def _meaning(story: Story, name: str) -> Meaning | None:
    """None where not any number would do, as for a banknote, and for a measure, which a topic may not have."""
    amount, rule = story.amounts[name], story.structure.numbers[name]
    if amount.unit == unit("dollars"):
        if rule.among:
            return None
        return "price" if (rule.within or "").endswith(_PRICES) else "money"
    if amount.unit == unit("percent") or (amount.unit is None and amount.style == "fraction" and amount.value < 1):
        return "share"
    is_counted = amount.unit is None or amount.unit.is_counted or amount.unit == unit("weeks")
    return "count" if is_counted and amount.value.denominator == 1 else None


def _with_topic(text: str) -> str:
    """The first product that the text names becomes the topic, and the others what is sold beside it."""
    text = text.lower()
    marks = [stand_in(name.replace("_", ""), "") for name in _PRODUCTS]
    for place, mark in enumerate(sorted((mark for mark in marks if mark in text), key=text.index)):
        text = text.replace(mark, stand_in(("goods", "extra", _SCENE)[min(place, 2)], ""))
    return text


def _without_scene(words: tuple[str, ...]) -> tuple[str, ...] | None:
    """Drops the opening about the theme, and names the people where they then first come. None if it cannot go."""
    opening, *rest = sentences(words)
    if _SCENE in map(role_of, opening):
        if any(word in SLOTS or role_of(word) in ("goods", "extra") for word in opening):
            return None
        words = tuple(word for sentence in rest for word in sentence)
    people = [word for word in opening if role_of(word) in _ROLES]
    names = {"[kid.he]": [KID], "[kid.his]": [KID, "'s"]}
    if len(people) > 1:
        names["they"] = [people[0], *([",", people[1], ","] if len(people) > 2 else []), "and", people[-1]]
    first = next((place for place, word in enumerate(words) if word == "they" or role_of(word) in _ROLES), 0)
    words = (*words[:first], *names.get(words[first], [words[first]]), *words[first + 1 :])
    return None if _SCENE in map(role_of, words) else words
