"""Reads Markdown. A CommonMark parser would read 2*3*4 as 234 with an italic 3, so the marks are removed here."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from mwp_allennlp.corpus.files.document_table import Cell, table_elements
from mwp_allennlp.corpus.files.notation import PICTURE, fraction, grouped
from mwp_allennlp.corpus.files.outline import Element, outline_rows
from mwp_allennlp.corpus.files.passages import Passage, typed_line
from mwp_allennlp.corpus.files.rows import NumberedRows
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS

_HEADING = re.compile(r"#{1,6}\s+(.*?)(?: #+)?")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_HIDDEN = re.compile(r"\A---\n(?:\w+:.*\n)+---\n|<!--(?s:.{0,5000}?)-->")
_IMAGE = re.compile(r"!\[[^]]*]\([^)]*\)|<img\b[^>]*>")
_LOOKS = re.compile(r"#{1,6} [A-Za-z]|(?:\d+\. |- )?\*\*\w.*\*\*")
_SIGNS = {"times": "×", "div": "÷", "cdot": "×", "pi": "π", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥"}
_MARKS: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^(?:> ?)+", ""),
        (r"^([-*] )\[[ x]] ", r"\1"),
        (r"\[([^]]+)]\([^)\s]*[./#][a-z][^)\s]*\)", r"\1"),
        (r"(?<![\w*)\\])(\*{1,3})(?=[^\s*])(.+?)(?<=[^\s*\\])\1(?![\w*(])", r"\2"),
        (r"(?<![\w\\])(_{1,2})(?=[^\s_])(.+?)(?<=[^\s_\\])\1(?!\w)", r"\2"),
        (r"(?<!`)`([^`]+)`|~~[^~]+~~", r"\1"),
        (r"<sup>(st|nd|rd|th)</sup>", r"\1"),
        (r"<sup>([^<]*)</sup>", lambda match: "^" + grouped(match[1])),
        (r"</?(?:b|i|u|em|strong|span|details|summary)>", ""),
        (r"<br ?/?>|\\$", " "),
        # Formulas, but not the "$3+$" of "$3+$4".
        (r"\$\$(.+?)\$\$|(?<![\\\w])\$(?=\S)((?:\\\$|[^$])+?)(?<=[^\s\\])\$(?![\d.]?\d)|\\\((.+?)\\\)", r"\1\2\3"),
        (r"\\(?:text|mathrm)\{([^{}]*)}|\\left|\\right", r"\1"),
        (r"\^\{([^{}]*)}", lambda match: "^" + grouped(match[1])),
        (r"\\sqrt\{([^{}]*)}", lambda match: "√" + grouped(match[1])),
        (r"(?<=\d)(?=\\[dt]?frac)", " "),
        (r"\\[dt]?frac\{([^{}]*)}\{([^{}]*)}", lambda match: fraction(match[1], match[2])),
        (rf"\\({'|'.join(_SIGNS)})(?![a-z])", lambda match: _SIGNS[match[1]]),
        (r"\\([^\w\s]|_)", r"\1"),
        (r"&#?\w+;", lambda match: html.unescape(match[0])),
    ]
]


def is_markdown(lines: Sequence[str]) -> bool:
    return any(_LOOKS.match(line[:200]) or _TABLE_RULE.fullmatch(line[:200].strip()) for line in lines[:100])


def markdown_rows(lines: Sequence[str]) -> NumberedRows:
    shown = _HIDDEN.sub(lambda match: "\n" * match[0].count("\n"), "".join(lines))
    typed = [typed_line(number, line) for number, line in enumerate(shown.split("\n"), start=1)]
    elements: list[Element] = []
    for _, group in groupby(_counted(typed), key=lambda line: "|" in line.text):
        run = list(group)
        if len(run) > 1 and _TABLE_RULE.fullmatch(run[1].text[:1000]):
            elements.extend(table_elements([(line.line, _cells(line)) for line in (run[0], *run[2:])]))
        else:
            elements.extend(map(_unmarked, run))
    return outline_rows(elements)


def _counted(lines: list[Passage]) -> Iterator[Passage]:
    """Markdown counts a list whose items are all typed "1."."""
    numbers = [line.text.partition(" ")[0] for line in lines if not line.indent and re.match(r"\d+\. ", line.text)]
    count = 0
    for line in lines:
        if not line.indent and line.text.startswith("1. ") and set(numbers) == {"1."}:
            count += 1
            line = replace(line, text=f"{count}{line.text[1:]}")
        yield line


def _cells(line: Passage) -> list[Cell]:
    texts = re.split(r"(?<!\\)\|", line.text.removeprefix("|").removesuffix("|"))
    return [[_unmarked(Passage(line.line, text.strip(), starts_paragraph=True))] for text in texts]


def _unmarked(line: Passage) -> Passage:
    if len(line.text) > MAX_TEXT_CHARACTERS:  # too long for a problem, and slow to search
        return line
    heading = _HEADING.fullmatch(line.text)
    text, pictures = _IMAGE.subn("", heading[1] if heading else line.text)
    for pattern, replacement in _MARKS:
        text = pattern.sub(replacement, text)
    fault = PICTURE if pictures else line.fault
    return replace(line, text=text.strip(), is_heading=bool(heading), starts_paragraph=bool(heading), fault=fault)
