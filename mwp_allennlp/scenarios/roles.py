"""The roles that themes fill, as `roles.yaml` declares them, and the records that fill them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Union

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.units import POWER_BEFORE, Unit, counted, unit, unit_named
from mwp_allennlp.scenarios.data_file import FOLDER, as_mapping, as_text, inside, read_data
from mwp_allennlp.scenarios.wording import PRONOUN
from mwp_allennlp.scenarios.words import Noun, Verb

EVERYDAY = "life"  # the role that no theme fills, and that every structure has
# What may follow a field of each kind in a slot.
FORMS = {"noun": ("", "s"), "verb": ("", "s", "ing"), "words": ("",), "unit": ("", "s"), "range": ()}

_NUMBER = r"-?\d[\d,]{0,17}(?:\.\d{1,15})?"
_RANGE = re.compile(rf"\$?({_NUMBER}) to \$?({_NUMBER})")
_DECLARED_RANGE = re.compile(rf"(?:({_NUMBER} to {_NUMBER})|any) ?(.*)")
_LARGEST = 10**14
_MOST_CHARACTERS = 100


@dataclass(frozen=True)
class SizeRange:
    """The sizes that something has in the real world."""

    low: Fraction
    high: Fraction
    unit: Unit | None
    is_clock: bool = False


RoleRecord = Mapping[str, Union[Noun, Verb, str, Unit, SizeRange]]


@dataclass(frozen=True)
class RoleField:
    """`default` is empty if a theme must give the field. `units` is a range's unit, or the choices of a unit."""

    kind: str
    default: str = ""
    units: tuple[str, ...] = ()


@dataclass(frozen=True)
class Role:
    """`reads` is a wording that uses every field, by which a theme's writer can hear whether a record fits."""

    fields: dict[str, RoleField]
    reads: str

    def record(self, given: Any) -> RoleRecord:
        required = [name for name, field in self.fields.items() if not field.default]
        given = as_mapping(given, self.fields, required)
        record: dict[str, Any] = {}
        for name, field in self.fields.items():
            with inside(name):
                record[name] = _value(field, as_text(given.get(name, field.default)), record)
        return record


@cache
def roles() -> dict[str, Role]:
    return {
        name: Role(
            {"scene": RoleField("verb"), **{key: _field(text) for key, text in role["fields"].items()}}, role["reads"]
        )
        for name, role in read_data(FOLDER / "roles.yaml").items()
    }


@cache
def everyday_record() -> RoleRecord:
    return roles()[EVERYDAY].record({"scene": "live"})


def resolve_unit(text: str, look_up: Callable[[str], Any]) -> Unit | None:
    """As "dollars per period" or "square unit". `look_up` gives what a name stands for, or None for plain English."""
    result = Unit()
    for place, part in enumerate(text.split(" per ")):
        first, _, rest = part.partition(" ")
        name, power = (rest, POWER_BEFORE[first]) if rest and first in POWER_BEFORE else (part, 1)
        result *= _unit_of(look_up(name), name) ** (-power if place else power)
    return result or None


def _unit_of(value: Any, name: str) -> Unit:
    if isinstance(value, Unit):
        return value
    if isinstance(value, SizeRange):
        return value.unit or Unit()
    if isinstance(value, Noun):
        return counted(value.singular, value.plural)
    if value is not None or "." in name:
        raise MwpError(f"{name} is no noun, unit or range")
    return Unit() if name in ("", "none", "clock") else unit_named(name) or counted(name)


@lru_cache(maxsize=2048)
def parse_range(text: str) -> tuple[Fraction, Fraction]:
    match = _RANGE.fullmatch(text)
    if match is None:
        raise MwpError(f"expected a range such as `2 to 12`, with no unit, not {text[:40]!r}")
    low, high = (Fraction(end.replace(",", "")) for end in match.groups())
    if not -_LARGEST <= low < high <= _LARGEST:
        raise MwpError(f"a range goes from a smaller number to a larger one, of {_LARGEST:,} at most")
    return low, high


def _field(text: str) -> RoleField:
    if text in FORMS:
        return RoleField(text)
    if text.startswith("unit "):
        choices = tuple(text.removeprefix("unit ").split(", "))
        return RoleField("unit", choices[0] if len(choices) == 1 else "", choices)
    match = _DECLARED_RANGE.fullmatch(text)
    assert match, text
    return RoleField("range", match[1] or "", (match[2],))


def _value(field: RoleField, text: str, record: RoleRecord) -> Any:
    if field.kind == "range":
        low, high = parse_range(text)
        if low <= 0 and not field.default.startswith("-"):
            raise MwpError("this range must be above zero")
        return SizeRange(low, high, resolve_unit(field.units[0], record.get), field.units[0] == "clock")
    if field.kind == "unit":
        if unit_named(text) not in [unit(name) for name in field.units]:
            raise MwpError(f"expected one of {', '.join(field.units)}, not {text[:40]!r}")
        return unit(text)
    if not 0 < len(text) <= _MOST_CHARACTERS or not text.isprintable():
        raise MwpError(f"expected from 1 to {_MOST_CHARACTERS} printable characters")
    if re.search(r"\d", text) or PRONOUN.search(text):
        raise MwpError(f"{text!r} must have no digit and no he, she, his or her: the story supplies numbers and people")
    if field.kind == "noun" and re.match(r"(?:an?|the) ", text, re.IGNORECASE):
        raise MwpError(f"write the noun {text!r} without its article")
    # A plain verb ends in s only as "toss", "focus", "canvas" and "gas" do.
    if field.kind == "verb" and re.search("[^sua]s$", text.split()[0]):
        raise MwpError(f'start {text!r} with a plain verb, as it would follow "to"')
    return {"noun": Noun.of, "verb": Verb, "words": str}[field.kind](text)
