"""A sheet or a key as an HTML page that needs no other file. On a screen it looks as it does on paper."""

from html import escape
from importlib.resources import files

from mwp_allennlp.worksheets import layout as design
from mwp_allennlp.worksheets.layout import AnswerLine, Entry, EntryPart, Layout, Section
from mwp_allennlp.worksheets.typesetting import to_html

_NAME_AND_DATE = (
    '<p class="pupil"><span>Name</span><span class="rule"></span><span>Date</span><span class="rule"></span></p>'
)


def render_html(layout: Layout) -> bytes:
    width, height = design.PAGE_SIZES[layout.paper]
    style = (files("mwp_allennlp.worksheets") / "page.css").read_text("utf-8")
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(layout.title)}</title>
<style>
@page {{ size: {layout.paper}; margin: {design.MARGIN}pt; }}
:root {{ --width: {width}pt; --height: {height}pt; --margin: {design.MARGIN}pt; --indent: {design.INDENT}pt;
  --ink: #{design.INK}; --accent: #{design.ACCENT}; --muted: #{design.MUTED}; --rule: #{design.RULE};
  --tint: #{design.TINT}; --step-words: {design.STEP_WORDS_SHARE:.0%}; }}
{style}</style>
</head>
<body>
<main class="{"key" if layout.is_key else "sheet"}">
{"".join(_section(layout, section) for section in layout.sections)}</main>
</body>
</html>
""".encode()


def _section(layout: Layout, section: Section) -> str:
    tag = f'<p class="tag">{escape(section.tag)}</p>' if section.tag else ""
    opening = _glance(section) if layout.is_key else _NAME_AND_DATE
    entries = "".join(map(_entry, section.entries))
    heading = f"<header><h1>{escape(layout.title)}</h1>{tag}</header>"
    return f'<section>\n{heading}\n{opening}\n<ol class="problems">\n{entries}</ol>\n</section>\n'


def _glance(section: Section) -> str:
    answers = "".join(f"<li><div>{to_html(entry.answer)}</div></li>" for entry in section.entries)
    return (
        f'<h2>{design.GLANCE_HEADING}</h2>\n<ol class="glance" style="columns: {section.glance_columns}">{answers}</ol>'
        f"\n<h2>{design.WORKING_HEADING}</h2>"
    )


def _entry(entry: Entry) -> str:
    content = "".join(map(_passage, entry.passages))
    if entry.steps:
        rows = "".join(f"<tr><td>{to_html(text)}</td><td>{to_html(math)}</td></tr>" for text, math in entry.steps)
        content += f'<table class="steps" role="presentation">{rows}</table>'
    if entry.answer:
        content += f'<p class="answer"><strong>Answer: {to_html(entry.answer)}</strong> '
        content += f"<small>{escape(entry.standards)}</small></p>"
    return f"<li><div>{content}</div></li>\n"


def _passage(passage: EntryPart) -> str:
    content = _lettered(f"({passage.letter})", passage.text) if passage.letter else f"<p>{to_html(passage.text)}</p>"
    if passage.options:
        options = "".join(_lettered(f"{letter})", text) for letter, text in passage.options)
        content += f'<div class="{"inner " * bool(passage.letter)}options">{options}</div>'
    if passage.lines:
        content += f'<p class="lines" style="margin-top: {passage.room}pt">{" ".join(map(_line, passage.lines))}</p>'
    return content


def _lettered(marker: str, text: str) -> str:
    return f'<p class="lettered"><b>{escape(marker)}</b> <span>{to_html(text)}</span></p>'


def _line(line: AnswerLine) -> str:
    rule = f'<span class="rule" style="width: {line.length}pt"></span>'
    return f"<span>{escape(line.before)}{rule} {escape(line.after)}</span>"
