"""The one record type for a problem."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """Only `text` is needed to solve a problem; the rest is for training and marking."""

    text: str
    id: str | None = None
    # One relation each, as `maths.parser.parse_equations` reads them.
    equations: tuple[str, ...] = ()
    # In NumWord's syntax, as `corpus.answers.parse_answer` reads it: "88; 89; 90", "{9; 14}", "2 or -3".
    answer: str | None = None
    # The expressions whose values make the answer, in its order. Empty where the source does not say.
    asked: tuple[str, ...] = ()
    # DRAW-1K and ALG514 answer with every unknown, whichever the question asks for.
    answer_lists_all_unknowns: bool = False
    # A textbook prints 15.6 for 15.625.
    answer_may_be_rounded: bool = False
    # The intermediate form in the paper's notation, where it is known and need not be derived.
    form: str | None = None
    # What the text calls each unknown, as (unknown, words of the text) pairs: ("x", "adult tickets").
    names: tuple[tuple[str, str], ...] = ()
    # False for a text that has no answer because it lacks a given or is no problem at all.
    answerable: bool = True
    # The source's own grouping, for reports: ASDiv's kind, OpenStax's section, MathCAMPS' standard.
    kind: str | None = None
