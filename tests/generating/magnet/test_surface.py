import json
from pathlib import Path

import pytest

from mwp_allennlp.corpus.records import problem_from_json
from mwp_allennlp.generating.magnet.example import make_example
from mwp_allennlp.generating.magnet.surface import learn_capitals, write_text

FIXTURES = Path(__file__).parents[3] / "fixtures" / "generator"


@pytest.mark.parametrize(
    ("words", "numbers", "text"),
    [
        ("it costs $ [num0] , or $ [num1] . why ?", ["1042.5", "4"], "It costs $1042.50, or $4. Why?"),
        ("take [num0] % , then [num1] percent .", ["0.075", "20"], "Take 7.5%, then 20 percent."),
        ("[num0] pens are priya 's . i do n't know", ["3/4"], "3/4 pens are Priya's. I don't know"),
        ("a [num0] - pound bag ( x - [num0] ) in km / h", ["5"], "A 5-pound bag (x - 5) in km/h"),
        ('mr . and mrs . priya say " no " now', [], 'Mr. and Mrs. Priya say "no" now'),
        ("use [num0] ft . of wire . [num0] + 1 = ?", ["40"], "Use 40 ft. of wire. 40 + 1 = ?"),
        ("", [], ""),
    ],
)
def test_write_text(words, numbers, text):
    assert write_text(words.split(), numbers, {"priya": "Priya"}) == text


def test_the_fixtures_come_back_as_they_were_written():
    records = [json.loads(line) for line in (FIXTURES / "train.jsonl").read_text().splitlines()]
    problems = [problem_from_json(record) for record in records if record["equations"]]
    capitals = learn_capitals(problem.text for problem in problems)
    assert capitals == {"priya": "Priya"}
    for problem in problems:
        example = make_example(problem)
        assert write_text(example.words, example.template.numbers, capitals) == problem.text.replace("three", "3")
