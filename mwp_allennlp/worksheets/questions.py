"""Sets a problem's lettered parts and options apart from its story, and gives each question its blanks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.solving.listed_items import listed_items
from mwp_allennlp.worksheets.sheet import PLAIN_LABEL, Blank, Option, Question


def with_part_letters(text: str, solutions: list[list[Answer]]) -> list[list[Answer]]:
    """Answers come in the order of the questions, so where each part has one, it gets that part's letter."""
    items = listed_items(text)
    is_lettered = any(answer.label.startswith("(") for answer in solutions[0])
    if not items or items.are_options or is_lettered or len(items.texts) != len(solutions[0]):
        return solutions
    return [
        [replace(answer, label=f"({letter}) {answer.label}".strip()) for letter, answer in zip(items.texts, solution)]
        for solution in solutions
    ]


def split_questions(text: str, blanks: Sequence[Blank], choice: str) -> tuple[Question, ...]:
    """
    The story, then any lettered parts. Blanks that name no part come last. `choice` has the letters of the right
    options, as a record gives them; MwpError is raised if one of them contradicts its answer.
    """
    items = listed_items(text)
    texts = {"": items.stem, **items.texts} if items and not items.are_options else {"": text}
    letters = iter(choice.replace(",", " ").split())
    is_by_part = all(_letter_of(blank) in list(texts)[1:] for blank in blanks)
    questions = []
    for letter, words in texts.items():
        if is_by_part:
            own = [_without_letter(blank) for blank in blanks if _letter_of(blank) == letter]
        else:
            own = list(blanks) if letter == list(texts)[-1] else []
        question = Question(letter, words, tuple(own))
        if (listed := listed_items(words)) and listed.are_options:
            options = tuple(Option(*item) for item in listed.texts.items())
            question = _with_choice(replace(question, text=listed.stem, options=options), next(letters, None))
        questions.append(question)
    return tuple(questions)


def _letter_of(blank: Blank) -> str | None:
    return blank.label[1:].partition(")")[0] if blank.label.startswith("(") else None


def _without_letter(blank: Blank) -> Blank:
    label = blank.label.partition(")")[2].strip()
    return replace(blank, label=label.strip("()") if label.startswith("(") else label or PLAIN_LABEL)


def _with_choice(question: Question, stated: str | None) -> Question:
    """One blank, for the letter of the right option, if that is known."""
    answers = [blank.answer for blank in question.blanks]
    matching = [option for option in question.options if answers and _says(option, answers)]
    chosen = [option for option in question.options if option.letter.lower() == (stated or "").lower()]
    if matching and stated and not set(chosen) & set(matching):
        raise MwpError(f'"choice" is {stated}, but the solution is option {matching[0].letter}')
    right = chosen or matching
    if len(right) != 1 or not answers:
        return question
    return replace(question, blanks=(Blank(PLAIN_LABEL, Answer("", right[0].letter, None, str(right[0])), True),))


def _says(option: Option, answers: Sequence[Answer]) -> bool:
    # Blanks in order of size may be the other way round from the option's values.
    with suppress(MwpError):
        return mark(option.text.rstrip("."), answers) or mark(option.text.rstrip("."), answers[::-1])
    return False
