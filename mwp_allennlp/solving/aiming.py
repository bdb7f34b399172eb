"""Makes a reading ask for the unknown that the question names. The network often has the equations and misses that."""

from collections.abc import Sequence
from dataclasses import replace

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import UNKNOWNS
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Call, Form
from mwp_allennlp.language.functions.conditions import Find
from mwp_allennlp.language.functions.members import Max, Min
from mwp_allennlp.maths.expression import Operation, Unknown
from mwp_allennlp.maths.system import Value
from mwp_allennlp.solving.asked_unknowns import asked_rank, compared_pair, mentioned, placed_names, stems, values_wanted
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.restating import Restated

LETTERS = {letter.name: letter() for letter in UNKNOWNS}


def aimed(attempt: Attempt, restated: Restated) -> Attempt:
    """Unchanged unless the text settles which unknowns are asked for, or which has which name."""
    if not attempt.choice.pools or not gives_unknowns(execution := attempt.choice.pools[0].execution):
        return attempt
    attempt = replace(attempt, names=placed_names(restated, execution, attempt.names))
    rank = asked_rank(restated)
    is_a_run = not isinstance(execution.members[-1], Unknown)
    named = mentioned(restated, execution, attempt.names)
    if 1 < values_wanted(restated, execution) <= len(execution.members):
        is_one_plural = named.only and _is_for_one(restated)  # "the twins" are one unknown
        return asking_for(attempt, []) if len(execution.system.asked) == 1 and not is_one_plural else attempt
    if isinstance(rank, str):
        return asking_for(attempt, [(Max if rank == "greatest" else Min).member()])
    if rank and is_a_run and rank <= min(len(execution.members), len(UNKNOWNS)):
        return asking_for(attempt, [UNKNOWNS[rank - 1]()])
    if named.certain and named.only and (len(execution.system.asked) == 1 or _is_for_one(restated)):
        return asking_for(attempt, [LETTERS[named.only]])
    if len(execution.system.asked) == 1 and _is_for_one(restated) and (pair := compared_pair(restated, execution)):
        said, shared = stems(restated.asking.main_clause), set.intersection(*map(stems, pair.values()))
        heard = [letter for letter, name in pair.items() if (stems(name) - shared) & said]
        if len(heard) == 1 and stems(pair[heard[0]]) <= said and execution.system.asked != (Unknown(heard[0]),):
            return asking_for(replace(attempt, names=pair), [LETTERS[heard[0]]])
    return attempt


def _is_for_one(restated: Restated) -> bool:
    return not {"and", "each", "both"} & set(restated.asking.main_clause.split())


def gives_unknowns(execution: Execution) -> bool:
    """Whether it solves for several unknowns, and asks for nothing that is worked out from them."""
    members = set(execution.members)
    extremes = (value for value in execution.system.asked if isinstance(value, Operation))
    picked = {value for value in extremes if value.operator in ("max", "min") and set(value.operands) == members}
    is_solved = execution.reply == "values" and execution.outcome.status == "solved"
    return is_solved and 1 < len(members) <= len(UNKNOWNS) and set(execution.system.asked) <= members | picked


def values_of_unknowns(execution: Execution) -> list[list[Value]] | None:
    """The same for readings that differ only in their letters, or in which of them they ask for."""
    if not gives_unknowns(execution):
        return None
    try:
        return sorted((sorted(solution, key=str) for solution in execution.members_outcome.solutions), key=str)
    except MwpError:
        return None


def asking_for(attempt: Attempt, asked: Sequence[Call]) -> Attempt:
    """The best reading with another question; with none, it asks for every unknown. Its variants add to its weight."""
    best = attempt.choice.pools[0]
    conditions = [statement for statement in best.form.statements if statement.signature is not Find.value]
    if not (pool := attempt.first_reading_as(Form((*conditions, *map(Find.value, asked))))):
        return attempt
    pool = best if pool.execution.outcome == best.execution.outcome else pool
    values = values_of_unknowns(best.execution)
    return attempt.led_by(pool, lambda other: bool(values) and values_of_unknowns(other.execution) == values)
