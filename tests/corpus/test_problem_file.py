import io
import json

import pytest

from mwp_allennlp.corpus.problem_file import parse_line, read_rows
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_JSON_DEPTH, MAX_LINE_BYTES

A, B = "A café has 3 pies, and sells 1.", "2.5 is half of what?"


@pytest.fixture
def rows(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_rows(tmp_path / name))

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("clean.csv", f'text\n"{A}"\n{B}\n'),
        ("unquoted.csv", f"text\n{A}\n{B}"),
        ("windows.CSV", f'\ufeffText,\r\n"{A}",\r\n,\r\n\r\n{B},\r\n'),
        ("semicolons.csv", f"sep=;\nWeek 3, set 2;\n;\nID; TEXT \n;{A}\n;{B}\n"),
        ("tabs.csv", f"id\tQuestion\r\t1) {A}\r\t2) {B}\r"),
        ("joined.csv", f"id;text\n;{A}\n\ufeffid;text\n;{B}\n"),
        ("clean.txt", f"{A}\n{B}\n"),
        ("numbered.txt", f"\ufeff7) {A}\r\n\r\n8. {B}\r\n"),
        ("labelled.txt", f"• {A}\nProblem 2: {B}"),
        ("windows.jsonl", f'\ufeff{{"text": "{A}"}}\r\n\r\n{{"Text": "{B}"}}'),
        ("pasted.jsonl", f'```json\n{{"text": "{A}"}}\n{{"text": "{B}"}}\n```\n'),
    ],
)
def test_files_as_they_come_give_the_clean_rows(rows, name, content):
    assert rows(name, content) == [{"text": A}, {"text": B}]


@pytest.mark.parametrize("text", ["12 is twice what?", "3: 4 is a ratio.", "- 5 is less than 2.", "(3) + 4 is what?"])
def test_a_leading_number_of_the_problem_is_kept(rows, text):
    assert rows("p.txt", text) == [{"text": text}]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused_before_the_first_row(tmp_path, encoding):
    (tmp_path / "p.txt").write_text(f"{B}\n" * 5000 + A, encoding=encoding)
    with pytest.raises(MwpError, match=r'not UTF-8 text\. Save it as "CSV UTF-8"'):
        next(read_rows(tmp_path / "p.txt"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.xlsx", "", "read from .jsonl, .csv and .txt"),
        ("p.csv", "id,story\n1,Hi", 'no column named "text"'),
        ("p.csv", "text,Text\na,b", 'two columns are named "text"'),
        ("p.jsonl", '[\n{"text": "a"}\n]', "holds a JSON array"),
    ],
)
def test_an_unreadable_file_names_the_cause(rows, name, content, cause):
    with pytest.raises(MwpError, match=cause):
        rows(name, content)


def test_the_batch_goes_on_after_bad_lines(rows):
    lines = [
        "{oops",
        "[1]",
        '{"id": 9}',
        "x" * (3 * MAX_LINE_BYTES),
        "[" * 5000,
        '{"text": "\\ud83d"}',
        '{"text": "ok"}',
    ]
    *errors, last = rows("p.jsonl", "\n".join(lines))
    assert [error.line for error in errors] == [1, 2, 3, 4, 5, 6]
    causes = ["not valid JSON", "JSON object", 'no "text"', "1,000,000 bytes", "50 levels", "surrogate"]
    assert all(cause in error.reason for cause, error in zip(causes, errors))
    assert errors[2].id == 9
    assert last == {"text": "ok"}


def test_a_csv_row_is_never_cut_short(rows):
    content = f'id,text\na,"two\nlines"\nb,{A}\nc,{"x" * MAX_LINE_BYTES}\nd,ok\ne,"never closed\n'
    first, split, long, good, unclosed = rows("p.csv", content)
    assert (first, good) == ({"id": "a", "text": "two\nlines"}, {"id": "d", "text": "ok"})
    assert (split.line, split.id, long.line, unclosed.line) == (4, "b", 5, 7)
    assert "more cells than the header" in split.reason
    assert "not valid CSV" in unclosed.reason


def test_ids_come_back_as_given(rows):
    lines = [f'{{"id": {typed}, "text": "t"}}' for typed in ('"007"', "0", "1.5", "true", "null")]
    assert [json.dumps(row) for row in rows("p.jsonl", "\n".join(lines))] == lines


def test_standard_input_is_jsonl(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'{"text": "a"}\n{"text": " "}\n')))
    assert list(read_rows("-")) == [{"text": "a"}, SkippedRow(2, '"text" is empty')]


def test_nesting_counts_only_brackets_outside_strings():
    assert parse_line(json.dumps({"text": "[" * 200}))["text"] == "[" * 200
    with pytest.raises(LimitError, match="50 levels"):
        parse_line('{"a": ' + "[" * MAX_JSON_DEPTH + "]" * MAX_JSON_DEPTH + "}")


@pytest.mark.parametrize("number", ["9" * 5000, "1e999"], ids=["digits", "exponent"])
def test_huge_json_numbers_are_refused(number):
    with pytest.raises(LimitError, match="digits"):
        parse_line(f'{{"id": {number}}}')
