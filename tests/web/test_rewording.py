import pytest

from mwp_allennlp import CheckedAnswer, MwpError
from mwp_allennlp.web.rewording import review, with_own_answer
from mwp_allennlp.worksheets import make_worksheet
from mwp_allennlp.worksheets.layout import answer_summary

TEXT = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"
RECORD = {
    "text": TEXT,
    "solutions": [["27"]],
    "equations": ["x = 40 - 13"],
    "answers": [{"value": "27", "unit": "shells", "text": "27 shells"}],
    "steps": [{"text": "Subtract what Ana gives.", "math": "40 − 13 = 27"}],
    "standards": ["2.OA.1"],
}


def key(record):
    return answer_summary(make_worksheet([record]).exercises[0].blanks)


def offered(text):
    result = review(RECORD, text)
    assert all(choice.record["text"] == text and choice.record["standards"] for choice in result.choices)
    return result.outcome, [(key(choice.record), choice.is_old) for choice in result.choices]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TEXT.replace("brother", "sister"), ("agrees", [("27 shells", True)])),
        (TEXT.replace("Ana", "Mia"), ("agrees", [("27 shells", False)])),
        (TEXT.replace("shells", "marbles"), ("agrees", [("27 marbles", False)])),
        (TEXT.replace("40", "50"), ("differs", [("37 shells", False)])),
        (
            "Ana has 40 shells and finds 13 more. How many shells does she have now?",
            ("differs", [("53 shells", False), ("27 shells", True)]),
        ),
    ],
)
def test_the_keys_offered(text, expected):
    assert offered(text) == expected


def test_an_unsure_solver_never_offers_the_old_key_for_new_numbers(monkeypatch):
    monkeypatch.setattr("mwp_allennlp.check", lambda text, answer: CheckedAnswer(status="unsure", reason="why"))
    assert offered(TEXT.replace("13", "fourteen")) == ("unsure", [])
    assert offered(asks_else := TEXT.replace("have left", "give")) == ("unsure", [("27 shells", True)])
    assert "question has changed" in review(RECORD, asks_else).reason


@pytest.mark.parametrize("typed", ["26 shells", "$8.40", "1 1/2 cups", "85%", "4:15 pm", "3:4", "Ana", "20 R 10"])
def test_a_teachers_own_answer_is_the_key(typed):
    record = with_own_answer(RECORD, "Another text?", typed)
    assert key(record) == typed and not make_worksheet([record]).exercises[0].steps


def test_several_answers_go_to_their_parts():
    record = with_own_answer(RECORD, "Bo has 9 pens. (a) How many are red? (b) How many are not?", "4; 5")
    assert key(record) == "(a) 4; (b) 5"


@pytest.mark.parametrize("typed", [";", "5-7", "?"])
def test_an_answer_that_cannot_be_read_is_refused(typed):
    with pytest.raises(MwpError, match="cannot read"):
        with_own_answer(RECORD, TEXT, typed)
