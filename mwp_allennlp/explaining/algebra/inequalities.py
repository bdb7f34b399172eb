"""Solves linear inequalities in one unknown."""

from collections.abc import Sequence

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.algebra.balance import Balance
from mwp_allennlp.explaining.algebra.tidying import tidy, work_out_numbers
from mwp_allennlp.explaining.answer import Answer, Bound, Interval
from mwp_allennlp.explaining.notation import SIGNS, write
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Relation, Unknown, unknowns_in


def write_inequalities(relations: Sequence[Relation]) -> str:
    """Two that share their middle are written as one, as 2 < x < 5 is."""
    if len(relations) == 2 and relations[0].right == relations[1].left:
        return f"{write(relations[0])} {SIGNS[relations[1].operator]} {write(relations[1].right)}"
    return " and ".join(map(write, relations))


def solve_inequalities(relations: Sequence[Relation], label: str, working: Working) -> Answer:
    """Raises MwpError unless they are linear, and allow some values but not all."""
    names = unknowns_in(*relations)
    if len(names) != 1 or any(relation.operator in ("=", "!=") for relation in relations):
        raise MwpError("only inequalities in one unknown can be solved for a range of values")
    unknown = Unknown(names[0])
    solved = [_solve(relation, unknown, working) for relation in relations]
    lows = [relation for relation in solved if relation.operator in (">", ">=")]
    highs = [relation for relation in solved if relation.operator in ("<", "<=")]
    low = max(lows, key=lambda relation: (evaluate(relation.right), relation.operator == ">"), default=None)
    high = min(highs, key=lambda relation: (evaluate(relation.right), relation.operator == "<="), default=None)
    interval = Interval(unknown.name, _bound(low), _bound(high))
    if interval.low and interval.high:
        is_closed = interval.low.is_included and interval.high.is_included
        if interval.low.value > interval.high.value or (interval.low.value == interval.high.value and not is_closed):
            raise MwpError("no value meets all of the inequalities")
    final = [relation for relation in (low, high) if relation is not None]
    if low and high:
        final[0] = Relation(low.operator.replace(">", "<"), low.right, unknown)
    text = write_inequalities(final)
    if len(solved) > 1:
        working.add(WorkedStep("join inequalities", "Put the results together.", text, tuple(solved), tuple(final)))
    return Answer(label, interval, None, text)


def _solve(relation: Relation, unknown: Unknown, working: Working) -> Relation:
    balance = Balance(relation, working)
    work_out_numbers(balance)
    tidy(balance)
    if any(term.above not in ((), (unknown,)) for term in balance.terms):
        raise MwpError("only linear inequalities can be solved for a range of values")
    if not sum(term.coefficient for term in (*balance.left, *(-term for term in balance.right)) if term.above):
        raise MwpError(f"{unknown.name} cancels, so the inequality holds for every value or for none")
    balance.isolate()
    return balance.relation


def _bound(relation: Relation | None) -> Bound | None:
    return None if relation is None else Bound(evaluate(relation.right), relation.operator.endswith("="))
