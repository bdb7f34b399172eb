import pytest

from mwp_allennlp import solve
from mwp_allennlp.solving.asked_share import asking_for_a_share
from mwp_allennlp.solving.instructions import split_instructions

STORY = "A hat went from $40 to $50."


@pytest.mark.parametrize(
    ("question", "as_share"),
    [
        ("Find the rise as a percentage.", "What percent is the rise?"),
        ("Work out the rise to the nearest percent.", "What percent is the rise?"),
        ("How much did it rise? Give your answer as a percent.", "What percent did it rise?"),
        ("Write this as a fraction.", "What fraction is this?"),
        (
            "If nothing else changed, express the rise as a decimal.",
            "If nothing else changed, what fraction is the rise?",
        ),
        ("Find the percent increase. Give your answer as a decimal.", None),
        ("Find the rise.", None),
    ],
)
def test_the_form_goes_back_into_the_question(question, as_share):
    assert asking_for_a_share(*split_instructions(f"{STORY} {question}")) == (as_share and f"{STORY} {as_share}")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("A shop buys a lamp for $40 and sells it for $50. Find the profit as a percentage.", "25%"),
        ("Tom scored 18 out of 24 marks. Write his score as a fraction in simplest form.", "3/4"),
        ("A rope of 7 m is cut into 4 equal pieces. Find the length of each piece as a decimal.", "1.75 meters"),
        ("Ann had $20.50 and spent $4.50. Find the amount left. Give your answer as a decimal.", "$16"),
        ("A bag has 3 red and 5 blue balls. Find the probability of red as a percent.", "37.5%"),
    ],
)
def test_the_bundled_solver_gives_a_share_only_where_one_is_meant(text, answer):
    assert [one["text"].removesuffix(".00") for one in solve(text, 0).answers] == [answer]
