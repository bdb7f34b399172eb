import pytest

from mwp_allennlp.generating.magnet.faithfulness import holds_numbers
from mwp_allennlp.generating.magnet.request import request_from_json
from mwp_allennlp.generating.magnet.training_summary import TrainingSummary
from mwp_allennlp.metrics.text_faithfulness import TextFaithfulness
from mwp_allennlp.metrics.text_overlap import TextOverlap


def test_overlap_against_worked_values():
    metric = TextOverlap()
    metric("the cat has [num0] red balls", "the cat has [num0] blue ball")
    scores = metric.get_metric(reset=True)
    assert scores["bleu"] == pytest.approx(100 * (4 / 6 * 3 / 5 * 2 / 4 * 1 / 3) ** (1 / 4))
    # With stems, "balls" is "ball": 5 of 6 words match, in 2 chunks, and 3 of 5 pairs.
    assert [scores["rouge_1"], scores["rouge_2"], scores["rouge_l"]] == pytest.approx([500 / 6, 60, 500 / 6])
    assert scores["meteor"] == pytest.approx(500 / 6 * (1 - 0.5 * (2 / 5) ** 3))
    assert "tok:none" in scores["bleu_signature"]
    assert "stem:porter" in scores["rouge_signature"]
    assert "synonyms:no" in scores["meteor_signature"]
    assert metric.get_metric() == {}


def test_an_empty_text_scores_nothing():
    metric = TextOverlap()
    metric("", "the cat")
    assert {value for value in metric.get_metric().values() if not isinstance(value, str)} == {0}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("Find 0.2 of 4 hours.", True),
        ("Find 20% of four hours of 60 minutes.", True),
        ("Find 20 of 4 hours.", False),
        ("Find 0.2 of the hours.", False),
        ("Find 0.2 of 4 hours in 7 days.", False),
        ("Find 0.2 of 4 hours in seven days.", False),
    ],
)
def test_every_number_and_no_other(text, holds):
    request = request_from_json({"equations": "x = 0.2 * 4 * 60", "constants": ["60"]})
    assert holds_numbers(text, request.template) is holds


def test_faithfulness_shares():
    summary = TrainingSummary.fit(["Add 8 cats to 9 cats."])
    metric = TextFaithfulness()
    for text, topics in [("add 3 cats to 4 cats", ["cats"]), ("add 3 dogs", ["dogs", "bones", "park"])]:
        metric(text, text.split(), request_from_json({"equations": "x = 3 + 4", "topics": topics}), summary)
    assert metric.get_metric(reset=True) == {"exact_numbers": 1 / 2, "topics_used": 2 / 4, "recited": 1 / 2}
    assert metric.get_metric() == {}
