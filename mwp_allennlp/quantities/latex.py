"""Turns the simple LaTeX of a problem into plain text, and keeps each character's place in the original."""

import re
from itertools import pairwise
from typing import NamedTuple

from mwp_allennlp.quantities.passage import Span

_SIGNS = {
    "times": "×",
    "cdot": "·",
    "div": "÷",
    "pi": "π",
    "circ": "°",
    "degree": "°",
    "ldots": "...",
    "dots": "...",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "left": "",
    "right": "",
    "quad": " ",
    "%": "%",
    "$": "$",
    ",": "\u2009",
    "!": "",
    **dict.fromkeys(" ;()[]", " "),
}
_ROOTS = {None: "√", "2": "√", "3": "∛", "4": "∜"}
_MARKUP = re.compile(
    r"""
      \\[dt]?frac \s? (?: \{ (?P<top>\d+) \} \s? \{ (?P<bottom>\d+) \} | (?P<digits>\d\d) )
    | \\sqrt (?: \[ (?P<index>[234]) \] )? \{ (?P<radicand>[\d.]+) \}
    | \\(?:overline|bar) \{ (?P<repeating>\d+) \}
    | \\(?:text|textbf|mathrm|mbox) \{ (?P<words>[^{}\\]*) \}
    | \^ (?P<degree> \\circ | \{\\circ\} )
    | \{ (?P<comma>,) \} | (?P<caret>\^) \{ (?P<exponent>-?\d+) \}
    | \\ (?P<command>[a-zA-Z]+|.)
    | \$
    """,
    re.VERBOSE,
)
# Between a pair of dollar signs that mark mathematics there are no words, and no price starts at the second.
_MATHEMATICS = re.compile(
    r"(?<![\w\\$])(\$\$?)(?P<body>(?:\\(?:text|textbf|mathrm|mbox)\{[^{}$]*\}"
    r"|\\(?!text|mathrm|mbox)[a-zA-Z]+(?![a-zA-Z])|\\[^a-zA-Z]|[a-zA-Z](?![a-zA-Z])|[^a-zA-Z\\$]){1,200})\1(?! ?\.?\d)"
)


class PlainText(NamedTuple):
    text: str
    sources: list[Span] | None = None  # of each character; None where nothing moved

    def source(self, start: int, end: int) -> Span:
        return (self.sources[start][0], self.sources[end - 1][1]) if self.sources else (start, end)


def without_latex(text: str) -> PlainText:
    """A command that is not known stays as it is."""
    delimiters: set[int] = set()
    for match in _MATHEMATICS.finditer(text) if text.count("$") > 1 else ():
        if "\\" in match["body"] or match["body"] == match["body"].strip():
            delimiters.update(range(match.start(), match.start("body")), range(match.end("body"), match.end()))
    if not delimiters and "\\" not in text and "{" not in text:
        return PlainText(text)
    pieces, position = [], 0
    sources: list[Span] = []
    for match in _MARKUP.finditer(text):
        start, end = match.span()
        plain = "" if start in delimiters else _plain(match)
        pieces += [text[position:start], plain]
        sources += _each(position, start) + _sources(match, len(plain))
        position = end
    sources += _each(position, len(text))
    return PlainText("".join(pieces) + text[position:], sources)


def _each(start: int, end: int) -> list[Span]:
    return [(place, place + 1) for place in range(start, end)]


def _sources(match: re.Match[str], length: int) -> list[Span]:
    """The markup's span, shared in order among the characters that replace it."""
    if match["words"] is not None:
        return _each(*match.span("words"))
    start, end = match.span()
    edges = [start + (end - start) * place // length for place in range(length)]
    return list(pairwise([*edges, end]))


def _plain(match: re.Match[str]) -> str:
    if match["top"] or match["digits"]:
        is_mixed = match.string[match.start() - 1 : match.start()].isdigit()
        return " " * is_mixed + "/".join(match["digits"] or match.group("top", "bottom"))
    if match["radicand"]:
        return _ROOTS[match["index"]] + match["radicand"]
    if match["repeating"]:
        return "".join(f"{digit}\u0305" for digit in match["repeating"])
    if match["degree"]:
        return "°"
    if match["caret"]:
        return f"^{match['exponent']}"
    if match["words"] is not None:
        return match["words"]
    return match["comma"] or _SIGNS.get(match["command"], match[0])
