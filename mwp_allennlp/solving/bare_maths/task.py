"""What a piece of bare maths asks for, and the two ways in which reading it can fail."""

from dataclasses import dataclass

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.request import AnswerForm, Conversion, Reply, Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.expression import Expression, Relation


class BareMathsError(MwpError):
    """The text is bare maths, but has no answer that can be given; the message says why."""


class NotBareError(Exception):
    """The text is not of the kind that was tried."""


@dataclass(frozen=True)
class BareTask:
    asked: tuple[Expression, ...]
    relations: tuple[Relation, ...] = ()
    reply: Reply | None = None
    form: AnswerForm | None = None
    is_in_percent: bool = False  # the asked value is a number of percent
    needs_instruction: bool = False
    opening: tuple[WorkedStep, ...] = ()  # says what a term means, before the calculation
    is_worked: bool = False  # the opening is the whole working
    requests: tuple[Request, ...] = ()  # where the labels or the units cannot be told from what is asked
    conversions: tuple[Conversion, ...] = ()  # of givens, which are converted already in what is asked


def two_readings(quoted: str, remedy: str = "brackets would settle it") -> BareMathsError:
    return BareMathsError(f'"{quoted}" can be read in two ways; {remedy}')
