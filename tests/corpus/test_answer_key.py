import io

import docx
import pytest

from mwp_allennlp.corpus.answer_key import answer_of, read_key, read_pasted_key

PENS = "Bo has 9 pens and buys 4. How many has he now?"
FIGS = "Figs cost $2 each. What do 7 cost?"
EXPECTED = [(PENS, "13 pens"), (FIGS, "$14")]
DOCUMENTS = [
    f"1. {PENS}\nAnswer: 13 pens\n2. {FIGS}\nAnswer: $14\n",
    f"{PENS} Answer: 13 pens\n\n{FIGS} Ans: $14",
    f"Quiz 3\n1. {PENS}\nAnswer: ____\n2. {FIGS}\n\nAnswer key\n1. 13 pens\nAdd 9 and 4.\n2. $14\n",
    f"1) {PENS}\n2) {FIGS}\nAnswers: 1) 13 pens, 2) $14",
]
TABLES = [
    f"Problem\tAnswer\n{PENS}\t13 pens\n{FIGS}\t$14",
    f"Question\tKey\tStudent answer\n{PENS}\t1\t13 pens\n{FIGS}\t2\t$14",
]


def pairs(rows):
    return [(row["text"], answer_of(row)) for row in rows]


@pytest.mark.parametrize("text", DOCUMENTS + TABLES)
def test_pasted_answers_go_with_their_problems(text):
    assert pairs(read_pasted_key(text)) == pairs(read_key("key.txt", text.encode("utf-16"))) == EXPECTED


@pytest.mark.parametrize("text", DOCUMENTS)
def test_a_word_file_gives_the_same(text):
    document, file = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        document.add_paragraph(line)
    document.save(file)
    assert pairs(read_key("key.docx", file.getvalue())) == EXPECTED


def test_a_problem_with_no_answer_does_not_take_the_next_one():
    assert pairs(read_pasted_key(f"1. {PENS}\n2. {FIGS}\nAnswer: $14")) == [(PENS, ""), (FIGS, "$14")]
    assert pairs(read_pasted_key(f"1. {PENS}\n2. {FIGS}\nAnswer key\n2. $14")) == [(PENS, ""), (FIGS, "$14")]


def test_a_written_record_is_checked_by_its_solutions():
    assert answer_of({"text": PENS, "solutions": [["2", "3"], ["4", "5"]]}) == "2; 3 or 4; 5"
