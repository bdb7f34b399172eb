from mwp_allennlp.corpus.cues import Cue, cues
from mwp_allennlp.corpus.tokens import tokenize


def marked(text, cue):
    tokenized = tokenize(text)
    by_position = dict(zip(tokenized.positions, tokenized.quantities))
    words = [token.text for token in tokenized.tokens]
    found = cues(words, [by_position.get(position) for position in range(len(words))])
    return " ".join(word for word, bits in zip(words, found) if bits & cue)


def test_the_question_starts_at_its_asking_word_wherever_it_stands():
    assert marked("Ida has 6 figs. If she eats 2, how many remain?", Cue.IN_QUESTION) == "how many remain ?"
    assert marked("How many remain? Ida has 6 figs and eats 2.", Cue.IN_QUESTION) == "How many remain ?"


def test_who_and_what_is_asked_about_is_marked_in_the_story():
    assert marked("Bo gives Ida a fig in the park. How many figs are Ida's?", Cue.SHARED) == "Ida fig figs Ida"


def test_numbers():
    text = "Add 7, 140, 1/2 and 9."
    expected = {Cue.DIVIDES_ANOTHER: "7", Cue.MULTIPLE_OF_ANOTHER: "140", Cue.BELOW_ONE: "1/2", Cue.LARGE: "140"}
    assert {cue: marked(text, cue) for cue in expected} == expected
