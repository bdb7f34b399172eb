"""Checks the arguments of the Python API. Each function gives a value, or an MwpError that names the argument."""

import os
import reprlib
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError


def problems(name: str, value: Any) -> Iterable[Any]:
    """One text or record counts as a list of one. The items are not read, so a stream stays a stream."""
    if isinstance(value, str | Mapping):
        return [value]
    if hasattr(value, "columns"):  # a data frame iterates over its column names
        raise MwpError(f'{name} is a table; pass its column of texts, or its .to_dict("records")')
    if isinstance(value, bytes | bytearray) or not isinstance(value, Iterable):
        raise _wrong(name, 'texts, or records with a "text"', value)
    return value


def string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong(name, "a string", value)
    return value


def strings(name: str, value: object) -> list[str]:
    if value is None:
        return []
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str | Mapping) else [value]
    texts = [item for item in items if isinstance(item, str)]
    if len(texts) < len(items):
        raise _wrong(name, "a string or a list of strings", value)
    # A set's order changes from run to run, and the same seed must give the same problems.
    return sorted(texts) if isinstance(value, Set) else texts


def whole_number(name: str, value: object) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise _wrong(name, "a whole number", value)
    return int(value)


def probability(name: str, value: object) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, Real | Decimal) or not 0 <= float(value) <= 1:
        raise _wrong(name, "a number from 0 to 1", value)
    return float(value)


def path(name: str, value: object) -> Path | None:
    if value is None:
        return None
    if not isinstance(value, str | os.PathLike):
        raise _wrong(name, "the path of a bundle", value)
    return Path(value)


def _wrong(name: str, wanted: str, value: object) -> MwpError:
    return MwpError(f"{name} must be {wanted}, not {reprlib.repr(value)}")
