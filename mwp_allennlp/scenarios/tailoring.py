"""A skill's own records and wordings for one theme, where the common ones would make the theme only a label."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.data_file import as_mapping, as_texts, inside, read_data
from mwp_allennlp.scenarios.roles import RoleRecord
from mwp_allennlp.scenarios.structure import Structure, reworded
from mwp_allennlp.scenarios.theme import Theme

_UNUSED = "unused"


class Tailored(NamedTuple):
    """`structure` is None if it is not told in the theme. `records` are by role."""

    structure: Structure | None
    records: Mapping[str, list[RoleRecord]]


def tailored(structure: Structure, theme: Theme) -> Tailored:
    """A user's theme may have the name of one in the package, and is left as it is."""
    path, name = structure.tailoring_file, structure.id.partition("/")[2]
    roles = [role for names in structure.roles.values() for role in names if role in theme.roles]
    if not theme.is_packaged:
        return Tailored(structure, theme.records)  # all are built, so that a slip in any is reported
    if theme.name not in tailorings(path):
        return Tailored(structure, {role: theme.records_for(role) for role in roles})
    with inside(f"{path}: {theme.name}"):
        records = {role: _records(path, theme, role) for role in roles}
        with inside(name):
            return Tailored(_retold(structure, tailorings(path)[theme.name].get(name)), records)


@cache
def tailorings(path: Path) -> dict[str, dict[str, Any]]:
    """By theme: `roles`, and an entry for each structure that changes."""
    with inside(path):
        content = as_mapping(read_data(path)) if path.is_file() else {}
        return {theme: as_mapping(entries) for theme, entries in content.items()}


@cache
def _records(path: Path, theme: Theme, role: str) -> list[RoleRecord]:
    given = as_mapping(tailorings(path)[theme.name].get("roles", {}), theme.roles)
    return theme.varied_records(role, given[role]) if role in given else theme.records_for(role)


def _retold(structure: Structure, entry: Any) -> Structure | None:
    if entry is None:
        return structure
    if entry == _UNUSED:
        return None
    changes = entry if isinstance(entry, dict) else {"text": as_texts(entry)}
    retold = reworded(structure, changes)
    if list(retold.asked) != list(structure.asked) or set(retold.method.given) != set(structure.method.given):
        raise MwpError(f"the wordings must show {', '.join(structure.method.given)}, and ask for the same numbers")
    return replace(retold, method=structure.method)
