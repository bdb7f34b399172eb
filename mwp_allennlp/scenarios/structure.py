"""A structure, at one level: the roles that it needs, its numbers, its maths and its wordings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Relation, unknowns_in
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.scenarios import amount, people
from mwp_allennlp.scenarios.data_file import as_mapping, as_text, as_texts, inside, unknown
from mwp_allennlp.scenarios.method import StructureMethod, find_method
from mwp_allennlp.scenarios.number_rule import KEYS, NumberRule, at_level, check_names, parse_rule, usable_names
from mwp_allennlp.scenarios.roles import EVERYDAY, FORMS, roles
from mwp_allennlp.scenarios.wording import Slot, Wording, always_shown, parse_wording, slots_in

_WORD_KEYS = ("text", "ask", "letters", "label")
_KEYS = ("levels", "roles", "numbers", "require", "solve", "reply", "formula", *_WORD_KEYS)
_REPLIES = ("ratio", "whether", "most", "least", "whole")


@dataclass(frozen=True, eq=False)
class Structure:
    """
    `roles` gives the roles that each alias may stand for. `conditions` are filed under the last number that they
    need. `asked` and `letters` give the label of each asked number, and the meaning of each unknown.
    `content` is what its file says. `tailoring_file` need not exist; see `tailoring`.
    """

    id: str
    level: str
    roles: dict[str, list[str]]
    numbers: dict[str, NumberRule]
    conditions: dict[str, list[Relation]]
    reply: str
    formula: str
    content: Mapping[str, Any]
    tailoring_file: Path
    method: StructureMethod
    asked: dict[str, Wording]
    label: Wording
    letters: dict[str, Wording]
    wordings: list[Wording]


def parse_structure(name: str, content: Any, level: str, sizes: Mapping[str, Any], tailoring_file: Path) -> Structure:
    content = as_mapping(content, _KEYS, ("roles", "numbers", "ask", "text"))
    with inside("roles"):
        cast = _roles(content["roles"])
    numbers = _numbers(content["numbers"], level, sizes, cast)
    with inside("require"):
        conditions = _conditions(_relations(content.get("require", []), level, numbers), list(numbers))
    reply = as_text(content.get("reply", ""))
    if reply and reply not in _REPLIES:
        raise MwpError(f"reply: {unknown(reply, _REPLIES)}")
    words = _words(content, level, cast, numbers)
    formula = as_text(content.get("formula", ""))
    return Structure(name, level, cast, numbers, conditions, reply, formula, content, tailoring_file, **words)


def reworded(structure: Structure, changes: Any) -> Structure:
    """With other values for some of the keys that hold words."""
    content = {**structure.content, **as_mapping(changes, _WORD_KEYS)}
    return replace(structure, **_words(content, structure.level, structure.roles, structure.numbers))


def _words(
    content: Mapping[str, Any], level: str, cast: Mapping[str, list[str]], numbers: Mapping[str, NumberRule]
) -> dict[str, Any]:
    """The fields of a Structure that depend on its wordings."""
    with inside("text"):
        wordings = [_wording(text, cast, numbers) for text in as_texts(content["text"])]
    with inside("ask"):
        asked, letters = (
            {key: _wording(text, cast, numbers) for key, text in as_mapping(content.get(part, {}), numbers).items()}
            for part in ("ask", "letters")
        )
        if not asked or not wordings:
            raise MwpError("a structure needs something to ask, and a text")
    shown = {slot.path[0] for wording in wordings for slot in slots_in(wording) if slot.shows_value}
    if not content.get("reply") and (told := sorted(shown & set(asked))):
        raise MwpError(f"the text gives {told[0]}, which is asked; for its unit alone write {{{told[0]}.units}}")
    with inside("solve"):
        given = set(numbers).intersection(*map(always_shown, wordings))
        method = find_method(numbers, given, _relations(content.get("solve", []), level, numbers), list(asked))
    label = _wording(content.get("label", ""), cast, numbers)
    return {"method": method, "asked": asked, "label": label, "letters": letters, "wordings": wordings}


def _roles(content: Any) -> dict[str, list[str]]:
    cast = {alias: as_text(names).split() for alias, names in as_mapping(content).items()}
    for role in (role for names in cast.values() for role in names):
        if role not in roles():
            raise MwpError(unknown(role, roles()))
    return {**cast, EVERYDAY: [EVERYDAY]}


def _numbers(
    content: Any, level: str, sizes: Mapping[str, Any], cast: Mapping[str, list[str]]
) -> dict[str, NumberRule]:
    rules: dict[str, NumberRule] = {}
    models = dict(sizes)
    for name, given in as_mapping(content).items():
        with inside(f"number {name}"):
            if name in cast or name == "pi" or not re.fullmatch("[a-z][a-z0-9_]*", name):
                raise MwpError("a number's name is in lower case, and is neither pi nor a role's alias")
            if any(key.count(")") > key.count("(") for key in as_mapping(given)):
                raise MwpError("put quotes around an expression that has a comma")
            keys = as_mapping(given, KEYS)
            if "like" in keys:
                if as_text(keys["like"]) not in models:
                    raise MwpError(unknown(keys["like"], models))
                keys = {**as_mapping(models[keys["like"]], KEYS), **keys}
            models[name] = keys
            rule = rules[name] = parse_rule({key: at_level(as_text(text), level) for key, text in keys.items()}, rules)
            if rule.within and _kinds(*rule.within.partition(".")[::2], cast) != {"range"}:
                raise MwpError(f"{rule.within} is not a range")
    return rules


def _kinds(alias: str, field: str, cast: Mapping[str, list[str]]) -> set[str]:
    if alias not in cast:
        raise MwpError(unknown(alias, cast))
    for role in cast[alias]:
        if field not in roles()[role].fields:
            raise MwpError(f"in the role {role}, {unknown(field, roles()[role].fields)}")
    return {roles()[role].fields[field].kind for role in cast[alias]}


def _relations(content: Any, level: str, numbers: Mapping[str, NumberRule]) -> list[Relation]:
    names = usable_names(numbers)
    texts = [at_level(text, level) for text in as_texts(content)]
    relations = [relation for text in texts if text not in ("", "-") for relation in parse_equations(text, names)]
    for relation in relations:
        check_names(relation, names)
    return relations


def _conditions(relations: list[Relation], order: list[str]) -> dict[str, list[Relation]]:
    filed: dict[str, list[Relation]] = {}
    for relation in relations:
        needed = [name for name in order if set(usable_names([name])) & set(unknowns_in(relation))]
        filed.setdefault((needed or order)[-1], []).append(relation)
    return filed


def _wording(text: Any, cast: Mapping[str, list[str]], numbers: Mapping[str, NumberRule]) -> Wording:
    wording = parse_wording(as_text(text))
    for slot in slots_in(wording):
        with inside(f"{{{'.'.join(slot.path)}}}"):
            _check_slot(slot, cast, numbers)
    return wording


def _check_slot(slot: Slot, cast: Mapping[str, list[str]], numbers: Mapping[str, NumberRule]) -> None:
    name, *rest = slot.path
    forms: tuple[str, ...]
    if name in numbers:
        forms = amount.FORMS
    elif slot.agreeing:
        raise MwpError("only a number chooses between two words")
    elif name in people.LETTERS:
        forms = people.FORMS
    elif name not in cast:
        raise MwpError(unknown(name, [*numbers, *cast, *people.LETTERS]))
    else:
        forms = min((FORMS[kind] for kind in _kinds(name, rest.pop(0) if rest else "", cast)), key=len)
    if not forms:
        raise MwpError("a range is no word; declare a number that is `in` it")
    if ".".join(rest) not in forms:
        raise MwpError(f"this can end only in {', '.join('.' + form for form in forms if form) or 'its name'}")
