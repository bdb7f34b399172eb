"""How one number of a structure is drawn or worked out, at one level."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, Relation, unknowns_in, walk
from mwp_allennlp.maths.parser import parse_expression
from mwp_allennlp.scenarios.amount import STYLES
from mwp_allennlp.scenarios.data_file import unknown

LEVELS = ("easy", "medium", "hard")
KEYS = (
    "like",
    "in",
    "unit",
    "min",
    "max",
    "step",
    "places",
    "over",
    "parts",
    "digits",
    "among",
    "is",
    "convert",
    "style",
)
_parsed = lru_cache(maxsize=4096)(parse_expression)  # the same few bounds recur all through the catalogue
_INHERITED = ("scientific", "mixed", "fraction", "decimal")  # a result takes the first that any of its inputs has


@dataclass(frozen=True)
class NumberRule:
    """The keys of docs/skills.md: `within` is `in`, `formula` is `is`, and `bottoms` are `over` or `parts`."""

    style: str
    within: str | None
    unit: str | None
    low: Expression | None
    high: Expression | None
    step: Expression | None
    places: int | None
    digits: int | None
    bottoms: tuple[Expression, ...]
    is_reduced: bool
    among: tuple[Expression, ...]
    formula: Expression | None
    converts: str | None

    @property
    def is_drawn(self) -> bool:
        return self.formula is None and self.converts is None

    @property
    def inputs(self) -> list[str]:
        if self.converts:
            return [self.converts]
        return unknowns_in(self.formula) if self.formula else []


def at_level(text: str, level: str) -> str:
    """One of `easy | medium | hard`, or the whole text if it is the same for all."""
    parts = [part.strip() for part in text.split("|")]
    if len(parts) not in (1, len(LEVELS)):
        raise MwpError(f"{text!r} must have one value, or three with | between them")
    return parts[LEVELS.index(level) % len(parts)]


def usable_names(numbers: Collection[str]) -> list[str]:
    """A fraction `a` also gives its numerator and denominator, as `a_top` and `a_bottom`."""
    return [name + part for name in numbers for part in ("", "_top", "_bottom")]


def check_names(node: Expression | Relation, names: Collection[str]) -> None:
    for name in unknowns_in(node):
        if name not in names:
            raise MwpError(f"{name} is not a number that is declared before this")


def parse_rule(keys: Mapping[str, str], earlier: Mapping[str, NumberRule]) -> NumberRule:
    """`keys` are those of one level. One that is empty or `-` counts as not given."""
    keys = {key: text for key, text in keys.items() if text not in ("", "-")}
    names = usable_names(earlier)

    def expression(text: str) -> Expression:
        parsed = _parsed(text, tuple(name for name in names if name in text))
        check_names(parsed, names)
        return parsed

    low, high, step, formula = (expression(keys[key]) if key in keys else None for key in ("min", "max", "step", "is"))
    bottoms = tuple(map(expression, keys.get("over", keys.get("parts", "")).split()))
    among = tuple(map(expression, keys.get("among", "").split()))
    converts = keys.get("convert")
    if converts is not None and (converts not in earlier or "unit" not in keys):
        raise MwpError("convert needs the name of an earlier number, and a unit")
    if formula is None and converts is None:
        if "unit" in keys and "in" not in keys:
            raise MwpError("a drawn number with a unit needs `in`, the range that it has in the real world")
        if not (among or "in" in keys or high):
            raise MwpError("give `in`, `max`, `among`, `is` or `convert`")
    sources = [part for part in (step, formula, *among) if part]
    style = keys.get("style") or _style(keys, sources, earlier)
    if style not in STYLES:
        raise MwpError(f"style: {unknown(style, STYLES)}")
    places, digits = (_small_number(keys, key) for key in ("places", "digits"))
    return NumberRule(
        style,
        keys.get("in"),
        keys.get("unit"),
        low,
        high,
        step,
        places,
        digits,
        bottoms,
        "parts" not in keys,
        among,
        formula,
        converts,
    )


def _small_number(keys: Mapping[str, str], key: str) -> int | None:
    if key in keys and keys[key] not in list("0123456"):
        raise MwpError(f"{key} must be from 0 to 6")
    return int(keys[key]) if key in keys else None


def _style(keys: Mapping[str, str], sources: list[Expression], earlier: Mapping[str, NumberRule]) -> str:
    if "digits" in keys:
        return "scientific"
    if "over" in keys or "parts" in keys or "/" in keys.get("among", "") + keys.get("step", ""):
        return "mixed"
    if "places" in keys:
        return "whole" if keys["places"] == "0" else "decimal"
    styles = {earlier[name].style for name in (*unknowns_in(*sources), keys.get("convert", "")) if name in earlier}
    literals: list[Fraction] = [part.value for source in sources for part in walk(source) if isinstance(part, Number)]
    if any(value.denominator > 1 for value in literals):
        styles.add("decimal")
    return next((style for style in _INHERITED if style in styles), "whole")
