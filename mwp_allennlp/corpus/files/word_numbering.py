"""Word's styles and automatic numbering. A file stores no numbers: they are counted, as Word counts them."""

import re
from collections.abc import Iterator
from typing import Any

from mwp_allennlp.corpus.files.markers import Marker, nth_letter

WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def setting(element: Any, path: str) -> str | None:
    """The value of the child at a path such as "pPr/pStyle"; "true" for one that has no value."""
    child = None if element is None else element.find("/".join(WORD + tag for tag in path.split("/")))
    return None if child is None else str(child.get(WORD + "val", "true"))


class Styles:
    def __init__(self, root: Any) -> None:
        self._styles = {style.get(WORD + "styleId"): style for style in root.findall(WORD + "style")}

    def chain(self, name: str | None) -> Iterator[Any]:
        """The style, then those that it is based on."""
        seen = set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = setting(self._styles[name], "basedOn")

    def setting(self, element: Any, path: str) -> str | None:
        """A paragraph's or run's own setting, or else its style's."""
        style = setting(element, "pPr/pStyle") or setting(element, "rPr/rStyle")
        values = (setting(source, path) for source in (element, *self.chain(style)))
        return next((value for value in values if value is not None), None)

    def is_heading(self, paragraph: Any) -> bool:
        names = (setting(style, "name") or "" for style in self.chain(setting(paragraph, "pPr/pStyle")))
        return any(re.match(r"heading \d|title|subtitle", name.lower()) for name in names)


class Numbering:
    def __init__(self, root: Any, styles: Styles) -> None:
        children = [] if root is None else list(root)
        self._styles = styles
        self._lists = {child.get(WORD + "numId"): child for child in children if child.tag == WORD + "num"}
        self._definitions = {child.get(WORD + "abstractNumId"): child for child in children}
        self._counts: dict[Any, dict[int, int]] = {}  # lists that share a definition count on from each other
        self._restarted: set[tuple[Any, int]] = set()

    def next_marker(self, paragraph: Any) -> tuple[Marker | None, int]:
        """The paragraph's marker and its depth in its list. Call it once for each paragraph, in order."""
        numbered_list = self._lists.get(self._styles.setting(paragraph, "pPr/numPr/numId"))
        depth = int(self._styles.setting(paragraph, "pPr/numPr/ilvl") or 0)
        if numbered_list is None:
            return None, 0
        definition = self._definition(numbered_list)
        override = _at_depth(numbered_list, "lvlOverride", depth)
        level = _at_depth(override, "lvl", depth)
        if level is None:
            level = _at_depth(definition, "lvl", depth)

        counts = self._counts.setdefault(definition, {})
        restart = setting(override, "startOverride")
        if restart and (numbered_list, depth) not in self._restarted:
            self._restarted.add((numbered_list, depth))
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else int(setting(level, "start") or 1)
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        return _marker(setting(level, "numFmt") or "decimal", setting(level, "lvlText") or "", counts, depth), depth

    def _definition(self, numbered_list: Any) -> Any:
        definition = self._definitions.get(setting(numbered_list, "abstractNumId"))
        for style in self._styles.chain(setting(definition, "numStyleLink")):
            linked = self._lists.get(setting(style, "pPr/numPr/numId"))
            return self._definitions.get(setting(linked, "abstractNumId"))
        return definition


def _at_depth(parent: Any, tag: str, depth: int) -> Any:
    return None if parent is None else parent.find(f"{WORD}{tag}[@{WORD}ilvl='{depth}']")


def _marker(number_format: str, template: str, counts: dict[int, int], depth: int) -> Marker | None:
    letter = nth_letter(counts[depth])
    match number_format:
        case "none":
            return None
        case "bullet":
            return Marker("bullet", "", "•")
        case "lowerLetter":
            return Marker("letter", letter, f"({letter})")
        case "upperLetter":
            return Marker("letter", letter.upper(), f"{letter.upper()})")
    shown = re.sub(r"%(\d)", lambda match: str(counts.get(int(match[1]) - 1, 1)), template)
    digits = re.search(r"\d+(?:\.\d+)*", shown)
    label = digits[0] if digits else str(counts[depth])
    return Marker("number", label, f"{label}.")
