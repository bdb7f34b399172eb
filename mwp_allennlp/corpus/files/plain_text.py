"""Reads text as it is typed or pasted."""

from collections.abc import Sequence

from mwp_allennlp.corpus.files.delimited import delimited_rows, is_delimited
from mwp_allennlp.corpus.files.json_file import is_json, json_rows
from mwp_allennlp.corpus.files.markdown import is_markdown, markdown_rows
from mwp_allennlp.corpus.files.outline import outline_rows
from mwp_allennlp.corpus.files.passages import typed_line
from mwp_allennlp.corpus.files.rows import NumberedRows


def text_rows(lines: Sequence[str]) -> NumberedRows:
    """Pasted text has no file name to tell its format, so JSON, a table or Markdown is known by its looks."""
    if is_json(lines):
        return json_rows(lines)
    if is_markdown(lines):
        return markdown_rows(lines)
    if is_delimited(lines):
        return delimited_rows(lines)
    return outline_rows([typed_line(number, line) for number, line in enumerate(lines, start=1)])
