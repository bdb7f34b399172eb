"""The singular and plural of the nouns that problems count."""

import re
from functools import lru_cache

_IRREGULAR = dict(
    pair.split(":")
    for pair in """
    person:people child:children man:men woman:women foot:feet tooth:teeth goose:geese mouse:mice ox:oxen die:dice
    cactus:cacti radius:radii fungus:fungi vertex:vertices index:indices axis:axes larva:larvae quiz:quizzes
    bacterium:bacteria leaf:leaves loaf:loaves half:halves calf:calves shelf:shelves wolf:wolves elf:elves
    scarf:scarves knife:knives wife:wives life:lives thief:thieves hoof:hooves dwarf:dwarves potato:potatoes
    tomato:tomatoes mango:mangoes hero:heroes echo:echoes volcano:volcanoes domino:dominoes mosquito:mosquitoes
    tornado:tornadoes bus:buses gas:gases lens:lenses bonus:bonuses campus:campuses circus:circuses virus:viruses
    octopus:octopuses walrus:walruses canvas:canvases atlas:atlases iris:irises stomach:stomachs
    thermos:thermoses rhinoceros:rhinoceroses
    """.split()  # noqa: SIM905
)
# Their plurals look like those of nouns in -y or -ch.
_ENDING_IN_E = (  # noqa: SIM905
    "cookie brownie movie pie tie smoothie calorie zombie hoodie veggie goalie rookie selfie beanie pixie collie "
    "freebie goodie birdie plushie necktie bowtie magpie prairie quiche ache headache niche mustache avalanche"
).split()
_UNCHANGED = "sheep fish deer moose salmon trout shrimp bison series species aircraft cattle".split()  # noqa: SIM905
_PLURALS = _IRREGULAR | {noun: noun + "s" for noun in _ENDING_IN_E} | {noun: noun for noun in _UNCHANGED}
_SINGULARS = {many: one for one, many in _PLURALS.items()}
# These also end longer nouns: "goldfish", "bookshelf", "snowman".
_ENDINGS = ("fish", "deer", "shelf", "child", "person", "knife", "loaf", "craft", "bus", "man")
_NOT_COMPOUNDS = ("human", "german", "roman", "specimen", "ramen", "omen", "abdomen")
_HEAD = re.compile(r"[^\W\d_]+(?= of |$)")


@lru_cache(maxsize=4096)
def singular(phrase: str) -> str:
    """As "bag of rice" for "bags of rice". A singular stays as it is."""
    return _HEAD.sub(lambda head: _in_case_of(head[0], _singular(head[0].lower())), phrase, count=1)


@lru_cache(maxsize=4096)
def plural(phrase: str) -> str:
    """As "juice boxes" for "juice box". A plural stays as it is."""
    if singular(phrase) != phrase:
        return phrase
    return _HEAD.sub(lambda head: _in_case_of(head[0], _plural(head[0].lower())), phrase, count=1)


def _in_case_of(original: str, changed: str) -> str:
    shared = sum(1 for old, new in zip(original.lower(), changed) if old == new)
    return original[:shared] + changed[shared:] if original[:shared].lower() == changed[:shared] else changed


def _singular(noun: str) -> str:
    if noun in _SINGULARS or noun in _PLURALS or noun in _NOT_COMPOUNDS:
        return _SINGULARS.get(noun, noun)
    for ending in _ENDINGS:
        if noun.endswith(many := _PLURALS.get(ending, ending)):
            return noun.removesuffix(many) + ending
    if noun.endswith("ies"):
        return noun[:-3] + "y"
    if noun.endswith(("sses", "shes", "ches", "xes", "zzes")):
        return noun[:-2]
    return noun if noun.endswith(("ss", "us", "sis")) and noun != "menus" else noun.removesuffix("s")


def _plural(noun: str) -> str:
    if noun in _PLURALS:
        return _PLURALS[noun]
    for ending in _ENDINGS:
        if noun.endswith(ending) and noun not in _NOT_COMPOUNDS:
            return noun.removesuffix(ending) + _PLURALS.get(ending, ending)
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "sh", "ch", "x", "z")) else "s")
