from mwp_allennlp.generating.magnet.nearest_problem import ProblemIndex, StoredProblem


def stored(template, topics):
    return StoredProblem(template.split(), topics.split(), topics.split(), [])


PROBLEMS = [
    stored("x + y", "cost pens"),
    stored("x + y", "cost kites"),
    stored("x + y", "ducks pond"),
    stored("x - y", "cost kites wind"),
    stored("x * y", "trains"),
]
INDEX = ProblemIndex(PROBLEMS)


def test_the_template_comes_before_the_topics():
    assert INDEX.nearest(["x", "+", "y"], ["cost", "kites", "wind"]) is PROBLEMS[1]


def test_a_rare_word_outweighs_a_common_one():
    assert INDEX.nearest(["x", "+", "y"], ["cost", "pond"]) is PROBLEMS[2]


def test_an_unseen_template_searches_every_problem():
    assert INDEX.nearest(["x", "/", "y"], ["wind"]) is PROBLEMS[3]
    assert INDEX.nearest(["x", "/", "y"], []) is PROBLEMS[0]
