"""The steps that count a story's coins, for pupils who do not multiply yet."""

from collections.abc import Iterable, Sequence

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.scenarios.amount import Amount

_CENTS = {"quarter": 25, "dime": 10, "nickel": 5, "penny": 1}


def with_coins_counted(steps: Sequence[WorkedStep], givens: Iterable[Amount]) -> list[WorkedStep]:
    """Each kind of coin is counted first, in place of the steps that add equal groups."""
    counting = [_count(given, given.unit.singular) for given in givens if given.unit and given.unit.singular in _CENTS]
    return counting + [step for step in steps if not counting or step.change != "equal groups"]


def _count(coins: Amount, name: str) -> WorkedStep:
    worth, count = _CENTS[name], int(coins.value)
    text = f"A {name} is worth {_in_cents(worth)}."
    if worth > 1 and count > 1:
        text += f" Count by {worth}s: {', '.join(str(worth * place) for place in range(1, count + 1))}."
    return WorkedStep("count coins", text, f"{coins.text} = {_in_cents(worth * count)}")


def _in_cents(value: int) -> str:
    return "1 cent" if value == 1 else f"{value} cents"
