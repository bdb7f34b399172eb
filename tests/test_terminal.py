import io

import pytest

from mwp_allennlp import terminal


@pytest.mark.parametrize(
    "text, shown",
    [
        ("a\x1b[2Jb", r"a\x1b[2Jb"),
        ("a\x9b2Jb", r"a\x9b2Jb"),
        ("12\r99", r"12\r99"),
        ("\x07\x08\x7f", r"\x07\x08\x7f"),
        ("a\u202e21\u2066", r"a\u202e21\u2066"),
        ("caf\udce9.txt", r"caf\udce9.txt"),
        ("two\nlines\tand a tab", "two\nlines\tand a tab"),
        ("Zoë, 小明, دانا, ¾ × 2, 👩\u200d🚀", "Zoë, 小明, دانا, ¾ × 2, 👩\u200d🚀"),
    ],
)
def test_control_characters_are_shown_as_escapes(text, shown, capsys):
    terminal.show(text)
    terminal.warn(text)
    assert tuple(capsys.readouterr()) == (f"{shown}\n", f"{shown}\n")


def test_a_console_that_lacks_a_character_gets_an_escape(monkeypatch):
    monkeypatch.setattr("sys.stdout", console := io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    terminal.show("¾ cup", end="")
    assert console.buffer.getvalue() == rb"\xbe cup"


def test_a_remark_does_not_stray_into_the_results_when_standard_error_is_closed(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    terminal.warn("a remark")
    assert capsys.readouterr().out == ""
