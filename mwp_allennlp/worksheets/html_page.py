"""A worksheet and its key as HTML pages that need no other file and print well."""

from html import escape

from mwp_allennlp.worksheets.numerals import key_text
from mwp_allennlp.worksheets.sheet import Exercise, Paper, Worksheet

_STYLE = """
body { font: 12pt/1.45 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem;
       overflow-wrap: anywhere; color: #000; background: #fff; }
h1 { font-size: 20pt; font-weight: 500; }
li { break-inside: avoid; padding: 0.6em 0 0.6em 0.3em; border-top: 1px solid #ccc; }
li p { margin: 0 0 0.3em; }
.blanks { display: flex; flex-wrap: wrap; gap: 1em 2em; }
li .blanks { margin-top: 6em; justify-content: flex-end; }
.line { display: inline-block; width: 7em; border-bottom: 1px solid; }
.line.long { width: 16em; max-width: 60vw; }
.problem { color: #555; font-size: 10pt; }
@media print { body { margin: 0; max-width: none; } }
"""


def render_html(sheet: Worksheet) -> bytes:
    """The student's copy. No value or equation is passed to it."""
    header = f'<p class="blanks">{_blank("Name", "line long")} {_blank("Date")}</p>\n'
    items = [
        f'<p>{escape(exercise.prompt)}</p><p class="blanks">{" ".join(_blank(b.label) for b in exercise.blanks)}</p>'
        for exercise in sheet.exercises
    ]
    return _page(sheet.title, sheet.paper, header, items)


def render_html_key(sheet: Worksheet) -> bytes:
    return _page(sheet.key_title, sheet.paper, "", [_key_item(exercise) for exercise in sheet.exercises])


def _blank(label: str, style: str = "line") -> str:
    return f'<span>{escape(label)}: <span class="{style}"></span></span>'


def _key_item(exercise: Exercise) -> str:
    equations = "".join(f"<p>{escape(equation)}</p>" for equation in exercise.equations)
    answers = "".join(
        f"<p>{escape(blank.label)}: <strong>{escape(key_text(blank.value))}</strong></p>" for blank in exercise.blanks
    )
    return f'<p class="problem">{escape(exercise.prompt)}</p>{equations}{answers}'


def _page(title: str, paper: Paper, header: str, items: list[str]) -> bytes:
    numbered = "".join(f"<li>{item}</li>\n" for item in items)
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_STYLE}@page {{ size: {paper}; margin: 2cm; }}
</style>
</head>
<body>
<h1>{escape(title)}</h1>
{header}<ol>
{numbered}</ol>
</body>
</html>
""".encode()
