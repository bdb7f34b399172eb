"""A theme: a small world whose records fill the roles."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.data_file import FOLDER, as_mapping, as_text, as_texts, inside, read_data
from mwp_allennlp.scenarios.roles import EVERYDAY, RoleRecord, roles

_MOST_RECORDS = 50  # for one role


@dataclass(frozen=True, eq=False)
class Theme:
    """`words` are the topics that find it. `content` is its file's, and `source` names that in errors."""

    name: str
    words: tuple[str, ...]
    content: dict[str, Any]
    source: str
    _built: dict[str, list[RoleRecord]] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Theme":
        with inside(path):
            content = as_mapping(read_data(path), ("name", "words", "scene", "roles"), ("scene", "roles"))
            name = as_text(content.get("name", path.stem.replace("-", " ")))
            return cls(name, tuple(as_texts(content.get("words", []))), content, str(path))

    @cached_property
    def is_packaged(self) -> bool:
        return FOLDER in Path(self.source).parents

    @cached_property
    def roles(self) -> dict[str, Any]:
        """What the file gives for each role that it fills."""
        with inside(self.source), inside("roles"):
            return as_mapping(self.content["roles"], [name for name in roles() if name != EVERYDAY])

    @property
    def records(self) -> dict[str, list[RoleRecord]]:
        return {role: self.records_for(role) for role in self.roles}

    def records_for(self, role: str) -> list[RoleRecord]:
        """They are built on first use, since a sheet needs only a few roles."""
        if role not in self._built:
            given = self.roles[role]
            with inside(self.source):
                self._built[role] = self._records(role, given)
        return self._built[role]

    def varied_records(self, role: str, changes: Any) -> list[RoleRecord]:
        """Records that are like the role's first but for the fields given."""
        first = _as_list(self.roles[role])[0]
        return self._records(role, [{**first, **as_mapping(change)} for change in _as_list(changes)])

    def _records(self, role: str, given: Any) -> list[RoleRecord]:
        entries = _as_list(given)
        if len(entries) > _MOST_RECORDS:
            raise MwpError(f"{role} has more records than the limit of {_MOST_RECORDS}")
        records = []
        for place, entry in enumerate(entries, 1):
            with inside(f"{role}, record {place}"):
                records.append(roles()[role].record({"scene": self.content["scene"], **as_mapping(entry)}))
        return records


def _as_list(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]
