import io
import json
import os

import pytest

from mwp_allennlp.corpus.problem_file import parse_line, read_rows
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_JSON_DEPTH, MAX_LINE_BYTES

A, B = "A café has 3 pies, and sells 1. How many are left?", "2.5 is half of what?"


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
        ("tabs.csv", f"id\tQuestion\r\t{A}\r\t{B}\r"),
        ("joined.csv", f"id;text\n;{A}\n\ufeffid;text\n;{B}\n"),
        ("clean.txt", f"{A}\n{B}\n"),
        ("bullets.txt", f"\ufeff• {A}\r\n\r\n• {B}\r\n"),
        ("strings.json", json.dumps([A, B])),
        ("objects.json", json.dumps([{"Text": A}, {"text": B}], indent=2)),
        ("wrapped.json", json.dumps({"title": "Week 3", "tags": ["easy"], "problems": [{"text": A}, B]}, indent=2)),
        ("lines.json", f'{{"text": "{A}"}}\n{{"text": "{B}"}}\n'),
        ("array.jsonl", json.dumps([{"text": A}, {"text": B}], indent=2)),
        ("windows.jsonl", f'\ufeff{{"text": "{A}"}}\r\n\r\n{{"Text": "{B}"}}'),
        ("pasted.jsonl", f'```json\n{{"text": "{A}"}}\n{{"text": "{B}"}}\n```\n'),
    ],
)
def test_files_as_they_come_give_the_clean_rows(rows, name, content):
    assert rows(name, content) == [{"text": A}, {"text": B}]


@pytest.mark.parametrize("text", ["12 is twice what?", "3: 4 is a ratio.", "- 5 is less than 2.", "(3) + 4 is what?"])
def test_a_leading_number_of_the_problem_is_kept(rows, text):
    assert rows("p.txt", text) == [{"text": text}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text", [A, "What is ½ × 8 ÷ 2?", "Zoë’s tea costs £2 or €3. What do 4 cost?", "¾ × 8 = ?", "3×4"]
)
def test_the_encodings_that_windows_saves(rows, encoding, text):
    assert rows("p.txt", text.encode(encoding)) == [{"text": text}]


def test_rows_added_while_a_file_is_read_are_not_read(tmp_path):
    path = tmp_path / "p.jsonl"
    path.write_text(f'{{"text": "{B}"}}\n' * 300)
    with path.open("a") as file:
        for count, row in enumerate(read_rows(path), start=1):
            print(json.dumps(row), file=file, flush=True)
            assert count <= 300


def test_a_files_size_is_limited(rows, monkeypatch):
    monkeypatch.setattr("mwp_allennlp.corpus.text_file.MAX_FILE_BYTES", 10)
    with pytest.raises(LimitError, match="10 bytes"):
        rows("p.txt", A)


@pytest.mark.parametrize("keys", [("text", "question"), ("Body", "Question")])
def test_one_object_with_a_story_and_its_question(rows, keys):
    (row,) = rows("p.json", json.dumps(dict(zip(keys, ["Mo has 3 hens.", "How many legs have they?"])), indent=2))
    assert row["text"] == "Mo has 3 hens. How many legs have they?"


def test_numbers_survive_being_written_again(rows):
    (row,) = rows("p.jsonl", '{"id": 1.10, "text": "t", "solutions": [[12345678901234567.89, 0.5]]}')
    assert json.dumps(row) == '{"id": "1.10", "text": "t", "solutions": [["12345678901234567.89", 0.5]]}'


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.odt", "", "read from .docx, .xlsx"),
        ("p.csv", "pupil,mark\nMo,7", 'no column is named "text"'),
        ("p.csv", "text,Text\na,b", 'two columns are named "text"'),
        ("p.json", '[\n{"text": "a"},\n{"text": \n]', "not valid JSON: .* line 4"),
        ("p.json", '{"easy": ["a"], "hard": ["b"]}', "several lists"),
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


def test_a_pipe_is_read_as_its_lines_arrive(monkeypatch):
    source, sink = os.pipe()
    with open(source) as stdin, open(sink, "wb", buffering=0) as writer:
        monkeypatch.setattr("sys.stdin", stdin)
        rows = read_rows("-")
        for text in (A, B):
            writer.write(f'{{"text": "{text}"}}\n'.encode())
            assert next(rows) == {"text": text}


def test_standard_input_takes_pasted_text(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"7. {A}".encode("utf-16"))))
    assert list(read_rows("-")) == [{"id": "7", "text": A}]


def test_nesting_counts_only_brackets_outside_strings():
    assert parse_line(json.dumps({"text": "[" * 200}))["text"] == "[" * 200
    with pytest.raises(LimitError, match="50 levels"):
        parse_line('{"a": ' + "[" * MAX_JSON_DEPTH + "]" * MAX_JSON_DEPTH + "}")


@pytest.mark.parametrize("number", ["9" * 5000, "1e999"], ids=["digits", "exponent"])
def test_huge_json_numbers_are_refused(number):
    with pytest.raises(LimitError, match="digits"):
        parse_line(f'{{"id": {number}}}')
