import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets.records import NotSolvedError, exercise_from_json

GOOD = {"text": "What is 2 and 2?", "solutions": [["4"]], "labels": ["sum"], "equations": ["x = 2 + 2"]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"text": "\x00 "}, '"text" must hold'),
        ({"text": "half \ud83d"}, r"U\+D83D"),
        ({"text": "a" * 4001}, "longer than 4,000"),
        ({"status": "done"}, '"status" must be one of solved, unsure'),
        ({"solutions": None}, "mwp solve --json"),
        ({"solutions": ["4"]}, "a list of values for each"),
        ({"solutions": [[]]}, "a list of values for each"),
        ({"solutions": [["4"], ["4", "5"]]}, "differ in their number"),
        ({"solutions": [["4"]] * 201}, "more than 200"),
        ({"solutions": [["four cats"]]}, "not a number"),
        ({"solutions": [[None]]}, "not a number"),
        ({"solutions": [[True]]}, "not a number"),
        ({"solutions": [["1/0"]]}, "not a number"),
        ({"solutions": [["9^9^9^9"]]}, "not a number"),
        ({"labels": ["a", "b"]}, "has 2 entries, but a solution has 1"),
        ({"labels": "sum"}, "list of strings"),
        ({"equations": [4]}, "list of strings"),
    ],
)
def test_bad_records_are_refused_with_the_cause(change, message):
    with pytest.raises(MwpError, match=message):
        exercise_from_json(GOOD | change)


def test_an_unsure_record_is_left_out_even_with_solutions():
    with pytest.raises(NotSolvedError, match=r"not solved \(unsure\): a 7 is unused"):
        exercise_from_json(GOOD | {"status": "unsure", "reason": "a 7 is unused"})


def test_the_status_may_be_retyped():
    assert exercise_from_json(GOOD | {"status": " Solved"}).blanks[0].value == 4


def test_text_becomes_one_visible_line():
    assert (
        exercise_from_json(GOOD | {"text": " \x1b[1;32mZoe\u0301\r\n\thas\x07 ap\u00adples\u200b "}).text
        == "Zoé has apples"
    )
