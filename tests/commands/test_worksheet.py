import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mwp_allennlp.commands.main import main

SOLVED = Path(__file__).parents[2] / "fixtures/worksheets/solved.jsonl"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*options, source=SOLVED):
    return main(["worksheet", str(source), *options])


def written():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize(
    ("options", "files"),
    [
        (["--output", "s.pdf"], ["s-key.pdf", "s.pdf"]),
        (["--output", "s.HTML"], ["s-key.HTML", "s.HTML"]),
        (["--output", "s.html", "--key", "k.pdf"], ["k.pdf", "s.html"]),
        (["--output", "s.docx"], ["s-key.docx", "s.docx"]),
        (["--output", "s.xlsx"], ["s.xlsx"]),
        (["--output", "s.zip"], ["s.zip"]),
        (["--output", "s.csv"], ["s.csv"]),
        (["--output", "s.gift"], ["s.gift"]),
        (["--output", "s.xml"], ["s.xml"]),
    ],
)
def test_writes_each_format_and_reports_what_was_not_solved(options, files, capsys):
    assert run(*options) == 0
    assert written() == files
    captured = capsys.readouterr()
    assert captured.out == ""
    assert "Left out line 3: not solved (unsure): the text gives no numbers" in captured.err
    assert "Wrote 5 problems" in captured.err


def test_title_and_tolerance_reach_the_file():
    run("--output", "s.gift", "--title", "Fossils", "--tolerance", ".25")
    first = Path("s.gift").read_text("utf-8").splitlines()[0]
    assert first.startswith("::Fossils 1.1::")
    assert "{#66:0.25}" in first


def test_bad_lines_are_reported_and_the_rest_written(capsys):
    Path("in.jsonl").write_bytes(b'{"text": \n\n{"text": "What is 2 + 2?"}\n' + SOLVED.read_bytes())
    assert run("--output", "s.xml", source="in.jsonl") == 1
    report = capsys.readouterr().err
    assert "Left out line 1: " in report
    assert 'Left out line 3: no "solutions"' in report
    assert Path("s.xml").read_text("utf-8").count("<question ") == 5


def test_several_files_are_joined_in_order_and_a_bad_line_names_its_file(capsys):
    Path("more.jsonl").write_text('{"text": "What is 6 + 1?", "solutions": [["7"]]}\n{"text": "Why?"}\n')
    assert main(["worksheet", str(SOLVED), "more.jsonl", "--output", "s.csv"]) == 1
    assert "Left out line 2 of more.jsonl: " in capsys.readouterr().err
    assert Path("s.csv").read_text("utf-8").splitlines()[-1].startswith('"6","What is 6 + 1?"')


def test_nothing_is_written_without_a_solved_problem(capsys):
    Path("in.jsonl").write_text('{"text": "Hello", "status": "unsure"}\n')
    assert run("--output", "s.pdf", source="in.jsonl") == 1
    assert "holds no solved problem" in capsys.readouterr().err
    assert written() == ["in.jsonl"]


def test_reads_standard_input_without_importing_the_heavy_libraries():
    script = (
        "import sys; from mwp_allennlp.commands.main import main; main(['worksheet', '-', '--output', 's.csv']);"
        "print(sorted({'fpdf', 'docx', 'openpyxl', 'sympy', 'spacy', 'torch'} & set(sys.modules)))"
    )
    first_line = SOLVED.read_bytes().splitlines()[0]
    result = subprocess.run([sys.executable, "-c", script], input=first_line, capture_output=True, check=True)
    assert result.stdout.strip() == b"[]"
    assert '"adult tickets","66"' in Path("s.csv").read_text("utf-8")


@pytest.mark.parametrize("existing", ["s.html", "s-key.html"])
def test_an_existing_sheet_or_key_is_replaced_only_by_force(existing):
    Path(existing).write_text("mine")
    assert run("--output", "s.html") == 1
    assert (written(), Path(existing).read_text()) == ([existing], "mine")
    assert run("--output", "s.html", "--force") == 0
    assert "dinosaur" in Path(existing).read_text("utf-8")


def test_the_input_is_never_replaced(capsys):
    Path("in.csv").write_text("text\nWhat is 2 + 2?\n")
    assert run("--output", "in.csv", "--force", source="in.csv") == 1
    assert "also an input" in capsys.readouterr().err
    assert Path("in.csv").read_text() == "text\nWhat is 2 + 2?\n"


@pytest.mark.parametrize("locked", ["s.html", "s-key.html"])
@pytest.mark.parametrize("existing", [["s-key.html", "s.html"], []])
def test_the_sheet_and_its_key_are_replaced_both_or_neither(locked, existing, monkeypatch, capsys):
    replace = os.replace

    def as_windows_treats_an_open_file(source, target):
        if locked in (Path(source).name, Path(target).name):
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_windows_treats_an_open_file)
    for name in existing:
        Path(name).write_text("old")
    assert run("--output", "s.html", "--force") == 1
    assert f"{locked}: Access is denied" in capsys.readouterr().err
    assert {name: Path(name).read_text() for name in written()} == dict.fromkeys(existing, "old")


def test_a_json_number_keeps_all_its_digits():
    Path("in.jsonl").write_text('{"text": "How much?", "solutions": [[12345678901234567.89]]}')
    assert run("--output", "s.html", source="in.jsonl") == 0
    assert "12345678901234567.89" in Path("s-key.html").read_text("utf-8").replace(",", "")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--output", "s.odt"], "must end in one of .pdf"),
        (["--output", "s.pdf", "--key", "./s.pdf"], "different files"),
        (["--output", "s.pdf", "--key", "k.csv"], "--key must end in"),
        (["--output", "s.csv", "--key", "k.pdf"], "holds its own answers"),
        (["--output", "s.pdf", "--tolerance", "1"], "--tolerance is for"),
        (["--output", "s.csv", "--tolerance", "-1"], "not negative"),
        (["--output", "s.csv", "--tolerance", "nan"], "must be a decimal"),
        (["--output", "s.csv", "--title", " "], "1 to 200 characters"),
    ],
)
def test_wrong_calls(options, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(*options)
    assert message in capsys.readouterr().err
    assert written() == []
