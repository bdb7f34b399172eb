"""Reads the YAML files of roles, themes and skills. Every value is text, so 0.1 stays exact and `no` stays a word."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from mwp_allennlp.corpus.text_file import open_text
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_THEME_CHARACTERS

FOLDER = Path(__file__).parent
_FAST_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_data(path: Path) -> Any:
    with open_text(path) as file:
        content = file.read(MAX_THEME_CHARACTERS + 1)
    if len(content) > MAX_THEME_CHARACTERS:
        raise LimitError(f"the file is longer than the limit of {MAX_THEME_CHARACTERS:,} characters")
    # The fast loader has no guard against deep nesting, so it reads only the package's own files.
    loader = _FAST_LOADER if FOLDER in path.parents else yaml.BaseLoader
    try:
        return _plain(yaml.compose(content, loader), {})
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        advice = "check the indents and brackets, and put quotes around text that has braces or a colon"
        raise MwpError(f"{line}this is not YAML: {error.problem}; {advice}") from None
    except (yaml.YAMLError, RecursionError):
        raise MwpError("this is not YAML that can be read") from None


def _plain(node: Any, built: dict[int, Any]) -> Any:
    """Unlike `yaml.load`, refuses a repeated key, which would lose the first without a word."""
    if node is None or isinstance(node, yaml.ScalarNode):
        return " ".join(node.value.split()) if node else ""
    if id(node) in built:
        return built[id(node)]
    if isinstance(node, yaml.SequenceNode):
        return built.setdefault(id(node), [_plain(item, built) for item in node.value])
    entries: dict[str, Any] = {}
    for key, value in node.value:
        name = _plain(key, built)
        if not isinstance(name, str):
            raise MwpError(f"line {key.start_mark.line + 1}: put quotes around text that has braces")
        if name in entries:
            raise MwpError(f"line {key.start_mark.line + 1}: {name} is given twice")
        entries[name] = _plain(value, built)
    return built.setdefault(id(node), entries)


@contextmanager
def inside(place: object) -> Iterator[None]:
    """Puts `place` before the message of any MwpError."""
    try:
        yield
    except MwpError as error:
        raise MwpError(f"{place}: {error}") from None


def as_mapping(value: Any, allowed: Collection[str] | None = None, required: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MwpError("expected lines of the form `name: value`")
    for key in value:
        if allowed is not None and key not in allowed:
            raise MwpError(unknown(key, allowed))
    if missing := [key for key in required if key not in value]:
        raise MwpError(f"{', '.join(missing)} must be given")
    return value


def as_text(value: Any) -> str:
    if not isinstance(value, str):
        raise MwpError("expected text; put quotes around text that starts with a brace or bracket, or has a colon")
    return value


def as_texts(value: Any) -> list[str]:
    """One text counts as a list of one."""
    return [as_text(item) for item in (value if isinstance(value, list) else [value])]


def unknown(name: str, known: Collection[str]) -> str:
    if close := get_close_matches(name, known, 1, 0.7):
        return f"{name!r} is not known; did you mean {close[0]!r}?"
    return f"{name!r} is not known; there are: {', '.join(known)}"
