"""Reads a text that is wholly bare maths, and solves it."""

import re
from dataclasses import dataclass

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError, ParseError, UndefinedError
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.request import AsInequality, Conversion, Reply, Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Operation, Relation, Unknown, substitute, unknowns_in
from mwp_allennlp.maths.printing import format_expression, format_relation
from mwp_allennlp.maths.system import Outcome, System
from mwp_allennlp.quantities.decimal_commas import with_english_separators
from mwp_allennlp.quantities.latex import PlainText, without_latex
from mwp_allennlp.quantities.passage import ScannedPassage
from mwp_allennlp.quantities.units import unit
from mwp_allennlp.solving.bare_maths.algebra import read_task
from mwp_allennlp.solving.bare_maths.measures import unit_of_answer
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.set_phrases import compiled_rules, with_whole_quotient
from mwp_allennlp.solving.bare_maths.spellings import BLANK
from mwp_allennlp.solving.bare_maths.symbols import read_symbols
from mwp_allennlp.solving.bare_maths.task import BareMathsError, BareTask, NotBareError
from mwp_allennlp.solving.bare_maths.typography import doubt_about_marks, with_plain_marks
from mwp_allennlp.solving.bare_maths.vocabulary import VOCABULARY, may_be_bare

_NAMES_E = re.compile(r"(?<![a-z\d])e(?![a-z])|[=<>≤≥]\s*-?\d", re.IGNORECASE)
_EXPONENT_MARK = re.compile(r"(?<=\d)[eE](?=[-+]?\d)")
_SPARE_NAMES = ("x", "n", "y", "z", *(f"x{index}" for index in range(2 * limits.MAX_UNKNOWNS)))


@dataclass(frozen=True)
class BareMaths:
    """The arguments of `explain`. A text that `needs_instruction`, such as "Round 4.567", asks nothing by itself."""

    system: System
    outcome: Outcome
    requests: list[Request]
    reply: Reply | None
    equations: list[str]
    needs_instruction: bool
    opening: tuple[WorkedStep, ...] = ()
    is_worked: bool = False
    conversions: tuple[Conversion, ...] = ()


def read_bare_maths(text: str, whole_quotient: bool = False) -> BareMaths | None:
    """
    None unless every word and mark is accounted for. `whole_quotient` says that a remainder is asked for as well.
    Raises BareMathsError where bare maths has no answer to give, and LimitError past a bound in `limits`.
    """
    if not may_be_bare(text):
        return None
    if len(text) > limits.MAX_EQUATION_CHARACTERS:
        raise LimitError(f"the maths has {len(text):,} characters; the limit is {limits.MAX_EQUATION_CHARACTERS:,}")
    plain = without_latex(text)
    try:
        task = _read(_with_built_fractions(text, plain))
        return _solve(with_whole_quotient(task) if whole_quotient else task)
    except NotBareError:
        return None
    except ParseError as error:
        position = (
            plain.source(error.position, error.position + 1)[0] if error.position < len(plain.text) else len(text)
        )
        raise BareMathsError(f"the maths is malformed: {ParseError(error.args[0], position)}") from None
    except UndefinedError as error:
        raise BareMathsError(f"there is no value: {error}") from None
    except (LimitError, BareMathsError):
        raise
    except MwpError as error:
        raise BareMathsError(str(error)) from None


def _with_built_fractions(text: str, plain: PlainText) -> str:
    """LaTeX's fractions get the fraction slash: unlike a typed 1/2x, theirs has one reading."""
    slashes = (match.start() for match in re.finditer("/", plain.text))
    built = {place for place in slashes if text[plain.source(place, place + 1)[0]] != "/"}
    return "".join("⁄" if place in built else character for place, character in enumerate(plain.text))


def _read(text: str) -> BareTask:
    text, doubts = with_english_separators(with_plain_marks(text))
    # In an equation, or beside an unknown called e, `2e-3` is a product less 3.
    passage = ScannedPassage(_EXPONENT_MARK.sub("q", text) if _NAMES_E.search(text) else text)
    outline = Outline(text, read_symbols(passage, text, VOCABULARY))
    task = _task(outline)
    if error := doubt_about_marks(text):
        raise error
    is_of_whole_numbers = isinstance(task.asked[0], Operation) and task.asked[0].operator in ("gcd", "lcm")
    if doubts := passage.doubts + ([] if is_of_whole_numbers else doubts):
        raise BareMathsError(doubts[0].rstrip("."))
    return task


def _task(outline: Outline) -> BareTask:
    for pattern, rule in compiled_rules():
        if match := pattern.fullmatch(outline.words):
            try:
                return rule(outline, match)
            except NotBareError:
                continue
    return read_task(outline)


def _solve(task: BareTask) -> BareMaths:
    measure = None if task.requests else unit_of_answer(task)
    measure = unit("percent") if task.is_in_percent else measure
    labels = [_label(asked, len(task.asked)) for asked in task.asked]
    spare = (name for name in _SPARE_NAMES if name not in unknowns_in(*task.relations))
    names = {BLANK: Unknown(next(spare))} if BLANK in unknowns_in(*task.relations) else {}
    relations = tuple(
        Relation(r.operator, substitute(r.left, names), substitute(r.right, names)) for r in task.relations
    )
    system = System(relations, tuple(substitute(asked, names) for asked in task.asked))
    requests = list(task.requests) or [Request(label, measure, form=task.form) for label in labels]
    if task.reply and len(labels) > 1:
        requests = [Request("answer")] + [Request()] * (len(labels) - 1)
    outcome = _outcome(system, task.reply)
    results = [Relation("=", Unknown(next(spare)), asked) for asked in system.asked if not isinstance(asked, Unknown)]
    equations = [format_relation(relation) for relation in (*relations, *results)]
    return BareMaths(
        system,
        outcome,
        requests,
        task.reply,
        equations,
        task.needs_instruction,
        task.opening,
        task.is_worked,
        task.conversions,
    )


def _label(asked: Expression, count: int) -> str:
    if isinstance(asked, Unknown) and asked.name != BLANK:
        return asked.name
    return "answer" if count == 1 else format_expression(asked)


def _outcome(system: System, reply: Reply | None) -> Outcome:
    if len(system.asked) > limits.MAX_UNKNOWNS:
        raise LimitError(f"too many values are asked for; the limit is {limits.MAX_UNKNOWNS}")
    for part in system.parts():
        _check_defined(part)
    if not system.relations:
        return Outcome("solved", (tuple(map(evaluate, system.asked)),))
    if isinstance(reply, AsInequality):
        explain(system, (), reply=reply, story=False)  # raises where no range can be given
        return Outcome("infinite")
    outcome = solve_system(system)
    if outcome.status == "infinite":
        raise BareMathsError("there are infinitely many solutions")
    if outcome.status == "no_solution" and solve_system(System(system.relations, ())).status != "no_solution":
        raise UndefinedError("what is asked for is undefined there")
    return outcome


def _check_defined(part: Expression) -> None:
    """The solver takes x/0 = 2 to have no solution, and 0^0 to be 1."""
    if not isinstance(part, Operation) or part.operator not in ("/", "^"):
        return
    zeros = [not unknowns_in(operand) and not evaluate(operand) for operand in part.operands]
    if part.operator == "/" and zeros[1]:
        raise UndefinedError("division by zero")
    if all(zeros):
        raise UndefinedError("0 to the power 0 is not defined")
