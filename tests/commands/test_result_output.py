"""What `--output` writes."""

import csv
import io
import json
from pathlib import Path

import docx
import pytest
from openpyxl import load_workbook

from mwp_allennlp import solve
from mwp_allennlp.commands.main import main
from mwp_allennlp.commands.result_table import write_csv, write_xlsx

SHELLS = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"
COMMANDS = [["solve", SHELLS], ["generate", "x = 40 - 13"]]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def numbers(answer):
    return " ".join(word for word in str(answer).split() if word.isdigit())


def csv_rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def xlsx_rows(path):
    header, *rows = load_workbook(path).active.values
    return [dict(zip(header, row)) for row in rows]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("name", "read", "answer"),
    [
        ("a.jsonl", lambda path: json.loads(path.read_text())["solutions"], [["27"]]),
        ("a.json", lambda path: [record["solutions"] for record in json.loads(path.read_text())], [[["27"]]]),
        ("a.CSV", lambda path: [numbers(row["answer"]) for row in csv_rows(path)], ["27"]),
        ("a.xlsx", lambda path: [numbers(row["answer"]) for row in xlsx_rows(path)], ["27"]),
        *(
            (name, lambda path: numbers(path.read_text().split("Answer:")[1].splitlines()[0]), "27")
            for name in ("a.txt", "a", "a.x7")
        ),
    ],
)
def test_the_name_chooses_the_format(command, name, read, answer):
    assert main([*command, "--output", name]) == 0
    assert read(Path(name)) == answer


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--output", "a.pdf"], "mwp worksheet problems.jsonl --output a.pdf"),
        (["--output", "a.xls"], "not .xls"),
        (["--output", "a.csv", "--json"], "--json does not suit"),
    ],
)
def test_a_format_that_is_not_written_is_refused(command, options, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*command, *options])
    assert message in capsys.readouterr().err and not list(Path().iterdir())


@pytest.mark.parametrize("name", ["a.txt", "a.json"])
def test_the_json_option_gives_a_record_a_line(name):
    assert main(["solve", SHELLS, "--json", "--output", name]) == 0
    assert [json.loads(line)["status"] for line in Path(name).read_text().splitlines()] == ["solved"]


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_standard_output_can_be_named(name, capsys):
    assert main(["solve", SHELLS, "--output", name]) == 0
    assert "27" in capsys.readouterr().out and not list(Path().iterdir())


def test_a_table_has_a_row_for_each_problem_whatever_its_status():
    lines = [json.dumps({"id": "Q1-B", "text": SHELLS}), json.dumps({"text": "What is the capital of Peru?"}), "{"]
    Path("in.jsonl").write_text("\n".join(lines))
    assert main(["solve", "--input", "in.jsonl", "--output", "a.csv"]) == 1
    rows = csv_rows("a.csv")
    assert list(rows[0]) == ["id", "text", "status", "answer", "equations", "steps", "confidence", "reason"]
    assert [(row["id"], row["status"], bool(row["answer"]), bool(row["reason"])) for row in rows] == [
        ("Q1-B", "solved", True, False),
        ("2", "unsure", False, True),
        ("3", "error", False, True),
    ]


@pytest.mark.parametrize(
    ("text", "in_csv", "in_xlsx"),
    [
        ("27", "27", 27),
        ("-2.5", "-2.5", -2.5),
        ('Zoë, "the ½"\nsecond line', 'Zoë, "the ½"\nsecond line', 'Zoë, "the ½"\nsecond line'),
        ("a\x1b[2J\uffff", r"a\x1b[2J\uffff", r"a\x1b[2J\uffff"),
        ("#N/A", "#N/A", "#N/A"),
        *((text, text, text) for text in ("Q1-B", "1/3 (about 0.333333)", "3 marbles")),
        *((text, f"'{text}", text) for text in ("=1+1", " @SUM(A1)", "-x = 3", "1/3", "1 5/12", "3:4", "4:15 pm")),
        *((text, f"'{text}", text) for text in ("1.10", "007", "1-2", "1e5", "March 3", "12345678901234567.89")),
    ],
)
def test_a_spreadsheet_neither_runs_nor_changes_a_cell(text, in_csv, in_xlsx):
    with open("a.csv", "wb") as file:
        write_csv([{"text": text}], file)
    assert csv_rows("a.csv") == [{"text": in_csv}]
    write_xlsx([{"text": text}], workbook := io.BytesIO())
    cell = load_workbook(workbook).active["A2"]
    assert (cell.value, cell.data_type) == (in_xlsx, "s" if isinstance(in_xlsx, str) else "n")


@pytest.mark.parametrize("name", ["old.txt", "old.jsonl", "old.csv", "old.xlsx"])
@pytest.mark.parametrize("source", [[""], ["--input", "empty.jsonl"], ["--input", "bad.jsonl"], ["--input", "no.txt"]])
def test_an_input_with_no_readable_problem_leaves_the_old_output(source, name):
    for path, content in ((name, "mine"), ("empty.jsonl", "\n"), ("bad.jsonl", '{"text": 5}\n{\n')):
        Path(path).write_text(content)
    assert main(["solve", *source, "--output", name, "--overwrite"]) == 1
    assert Path(name).read_text() == "mine" and len(list(Path().iterdir())) == 3


def test_a_word_sheet_of_numbered_problems_gives_a_row_for_each():
    document = docx.Document()
    document.add_heading("Week 3 homework")
    document.add_paragraph("Name: ____________")
    for text in (SHELLS, "A crate holds 8 melons. How many melons are in 6 crates?", "What is the capital of Peru?"):
        document.add_paragraph(text, style="List Number")
    document.save("homework.docx")
    assert main(["solve", "--input", "homework.docx", "--output", "answers.csv"]) == 0
    found = [(row["id"], row["status"], row["answer"].partition(" ")[0]) for row in csv_rows("answers.csv")]
    assert found == [("1", "solved", "27"), ("2", "solved", "48"), ("3", "unsure", "")]


def test_a_json_line_is_the_record_that_python_gives():
    assert main(["solve", SHELLS, "--output", "a.jsonl"]) == 0
    assert Path("a.jsonl").read_text() == json.dumps(solve(SHELLS).to_json()) + "\n"
