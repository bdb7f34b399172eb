"""The forms of a verb, from its plain form."""

import re

from mwp_allennlp.quantities.number_words import word_set

_THIRD_PERSON = {"be": "is", "have": "has"}
_IRREGULAR = word_set(
    "become:became begin:began blow:blew break:broke bring:brought build:built buy:bought catch:caught choose:chose "
    "come:came cost:cost cut:cut deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell "
    "feed:fed find:found fit:fit fly:flew forget:forgot freeze:froze get:got give:gave go:went grow:grew hang:hung "
    "have:had hear:heard hide:hid hit:hit hold:held keep:kept know:knew lay:laid leave:left lend:lent let:let "
    "light:lit lose:lost make:made meet:met pay:paid put:put read:read ride:rode ring:rang rise:rose run:ran say:said "
    "see:saw sell:sold send:sent set:set shake:shook shoot:shot sing:sang sit:sat sleep:slept spend:spent spin:spun "
    "split:split spread:spread steal:stole stick:stuck swim:swam take:took teach:taught tear:tore tell:told "
    "think:thought throw:threw wear:wore win:won withdraw:withdrew write:wrote"
)
_PAST = dict(pair.split(":") for pair in _IRREGULAR)
_DOUBLES_ITS_END = re.compile(
    r"(?:(?:re|un|for|out|up|over)?[^aeiouy]+|s?qu)[aeiou][^aeiouwxy]"
    r"|begin|control|patrol|program|equip|admit|commit|submit|permit|transmit|propel|prefer|transfer"
)


def third_person(verb: str) -> str:
    if verb in _THIRD_PERSON:
        return _THIRD_PERSON[verb]
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if re.search("(s|sh|ch|x|z|[^aeiou]o)$", verb) else "s")


def present_participle(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if re.search(".[^eoy]e$", verb):
        return verb[:-1] + "ing"
    return _doubled(verb) + "ing"


def past(verb: str) -> str:
    """A past stays as it is, since people write "did he gave"."""
    if verb in _PAST:
        return _PAST[verb]
    if verb in _PAST.values() or (re.search("[^e]ed$", verb) and len(verb) > 5):
        return verb
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    return _doubled(verb).removesuffix("e") + "ed"


def finite_forms(verb: str) -> set[str]:
    """Of "eat": eat, eats and ate."""
    return {verb, third_person(verb), past(verb)}


def _doubled(verb: str) -> str:
    return verb + verb[-1] if _DOUBLES_ITS_END.fullmatch(verb) else verb
