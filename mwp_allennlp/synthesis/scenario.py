r"""
Scenarios: the YAML files under `phrasing/` that say how to word a kind of problem and what its form is.

A file has three optional maps. `lexicon` and `phrases` may also stand inside a scenario, and those of the files in
`phrasing/lexicon/` are seen everywhere; the nearest wins. Every value is a block with ONE CHOICE A LINE, and a line
that starts with spaces continues the one above. `python -m mwp_allennlp.synthesis.preview KIND` prints samples.

    lexicon:
      pet: |                    # the first line names the fields
        one; many; legs
        (cat|kitten); cats; 4
    phrases:
      ask: |
        3* How many {pet.many} are left?
    scenarios:
      pets_left:                # its kind is FOLDER/FILE/pets_left
        weight: 2               # 1 unless given
        answers: whole          # whole (the default), decimal (two places) or fraction, all positive; or signed
        bare_numbers: true      # only if "2 pm" or "3 feet and 4 inches" must not be read as one quantity
        plan: a ~ 5..30; b ~ 2..a-2
        text: |
          {person} has {a} {pet.many} and (sells|gives away) {b}. <ask> [find a - b]

Wording. Spaces are tidied, sentences capitalised, and "a" becomes "an" where it must.

    (a|3* b|)          one of them, here b three times as often; they nest
    (a & b & c)        all of them, in any order
    <ask>              a line of that phrase, chosen afresh each time; phrases may recurse
    <more x, {pet}>    arguments, pasted in for #1 and #2; a name like _k is private to one use of a line
    {pet} {pet.many}   the first or the named field of an entry, which stays the same throughout the problem;
                       a field is wording too, said once and then repeated; {pet2} and {pet3} are other entries
    {a} {a:money}      a number, in one of the styles of `spelling.STYLES`; whole and positive unless the style allows
    {_k=2..9:times}    short for {_k:times} [_k ~ 2..9]
    (~a|b) <~ask>      a contrast: a twin of the problem repeats all its choices and numbers but one such choice
    \( \) \&           the characters themselves

Statements stand in `plan` or in [brackets] within the wording, so that a choice brings its own piece of the form.
They are parted by ";", may hold {lexicon.fields}, and may come in any order; a name's last definition holds.

    a ~ 2..9           draw a value; also `a ~ 10..b by 5` and `a ~ 1/2, 1/4, 2..5`
    t := a * b         compute one
    if a > b           draw again until it holds; also `if whole(a / b)`
    x + y = n          an equation of the form; a name defined nowhere else, here n, is worked out from it
    x ::= k * y        both at once: computes x, and is the equation x = k * y
    find a - b, x      what is asked; with no find, all the unknowns are
    positive(all)      a declaration of the form: consecutive, odd, even, positive, integer, digits(cnt=n)
    untold a           the text withholds a, so a problem whose form needs it has no answer
    price p            p is the price of one item; `capacity k` is what a box holds. The generator's checks use them
    unanswerable       the problem has no answer
    at_most(x, 5)      in `school`, an inequality or a question such as find_ratio(a, b), in place of `find`
    x is cats / pets   what the text calls an unknown: the first of these that occurs in it; @a is a as shown

In the form, a name that the text shows is that quantity, within math#percent if it is shown as a percentage.
Otherwise x, y, z, u, v and w are unknowns (give them values too), a computed name is replaced by its formula, and
a drawn name or a literal is a constant. Formulas use + - * / ^ % and the language's functions without "math#", as in
`ceiling(a / b)` and `sum(cnt=n)`, which is `sum(all)` where n is not shown. A list is `values(a, b, c)`.
The engine puts the equations, their sides and the operands of sums and products in the order of the text, and renames
the unknowns.
"""

import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mwp_allennlp.errors import MwpError
from mwp_allennlp.synthesis.template import Choices, split_outside_brackets, weighted

PHRASING = Path(__file__).parent / "phrasing"
_ANSWERS = ("whole", "decimal", "fraction", "signed")
_SCENARIO_KEYS = {"weight", "answers", "plan", "text", "lexicon", "phrases", "bare_numbers"}


@dataclass(frozen=True)
class Table:
    """The entries of one lexicon, each with a piece of wording for every field."""

    fields: tuple[str, ...]
    entries: tuple[tuple[str, ...], ...]
    weights: tuple[float, ...]


@dataclass(frozen=True)
class Scenario:
    kind: str
    weight: float
    answers: str
    plan: str
    text: Choices
    phrases: Mapping[str, Choices]
    lexicon: Mapping[str, Table]
    bare_numbers: bool = False


@cache
def load_scenarios(folder: Path = PHRASING, kinds: tuple[str, ...] | None = None) -> tuple[Scenario, ...]:
    """The scenarios under `folder`; with `kinds`, those at or below such paths as "algebra" or "algebra/ages"."""
    shared_phrases: dict[str, Choices] = {}
    shared_lexicon: dict[str, Table] = {}
    for path in sorted(folder.glob("lexicon/*.yaml")):
        content = _read(path)
        shared_phrases.update(_phrases(content))
        shared_lexicon.update(_lexicon(content))
    scenarios = []
    for path in sorted(folder.glob("*/*.yaml")):
        prefix = f"{path.parent.name}/{path.stem}"
        if kinds is not None and not any(_within(prefix, kind) or _within(kind, prefix) for kind in kinds):
            continue
        content = _read(path)
        phrases, lexicon = ChainMap(_phrases(content), shared_phrases), ChainMap(_lexicon(content), shared_lexicon)
        for name, fields in content.get("scenarios", {}).items():
            if kinds is None or any(_within(f"{prefix}/{name}", kind) for kind in kinds):
                scenarios.append(_scenario(f"{prefix}/{name}", fields, phrases, lexicon))
    for kind in kinds or ():
        if not any(_within(scenario.kind, kind) for scenario in scenarios):
            raise MwpError(f"there is no scenario of the kind {kind!r}")
    return tuple(scenarios)


def _within(kind: str, parent: str) -> bool:
    return f"{kind}/".startswith(f"{parent}/")


def _read(path: Path) -> dict[str, Any]:
    # The base loaders build only strings, lists and maps, so a phrase may be called "off" or "no".
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return yaml.load(path.read_text(encoding="utf-8"), loader) or {}
    except yaml.YAMLError as error:
        raise MwpError(f"{path.name} is not valid YAML: {error}") from error


def _scenario(
    kind: str, fields: dict[str, Any], phrases: Mapping[str, Choices], lexicon: Mapping[str, Table]
) -> Scenario:
    if "text" not in fields or not fields.keys() <= _SCENARIO_KEYS:
        raise MwpError(f"{kind} needs a text, and its keys must be among {', '.join(sorted(_SCENARIO_KEYS))}")
    answers = fields.get("answers", "whole")
    if answers not in _ANSWERS:
        raise MwpError(f"the answers of {kind} must be one of {', '.join(_ANSWERS)}")
    return Scenario(
        kind=kind,
        weight=float(fields.get("weight", 1)),
        answers=answers,
        plan=";".join(_lines(fields.get("plan", ""))),
        text=weighted(_lines(fields["text"])),
        phrases={**phrases, **_phrases(fields)},
        lexicon={**lexicon, **_lexicon(fields)},
        bare_numbers=fields.get("bare_numbers") == "true",
    )


def _lines(block: str) -> list[str]:
    return [line for line in re.sub(r"\n +", " ", block).splitlines() if line]


def _phrases(content: dict[str, Any]) -> dict[str, Choices]:
    return {name: weighted(_lines(block)) for name, block in content.get("phrases", {}).items()}


def _lexicon(content: dict[str, Any]) -> dict[str, Table]:
    return {name: _table(name, _lines(block)) for name, block in content.get("lexicon", {}).items()}


def _table(name: str, lines: list[str]) -> Table:
    rows = weighted(lines[1:])
    fields, *entries = (
        tuple(part.strip() for part in split_outside_brackets(line, ";")) for line in (lines[0], *rows.options)
    )
    for entry in entries:
        if len(entry) != len(fields):
            raise MwpError(f"the entry {entry[0]!r} of the lexicon {name} has {len(entry)} fields, not {len(fields)}")
    return Table(fields, tuple(entries), rows.weights)
