"""How each value that a story asks for is to be given: its label, its unit and what it is."""

from collections.abc import Mapping
from dataclasses import replace

from mwp_allennlp.explaining.request import Request
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Unknown, walk
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.units import convertible, counted
from mwp_allennlp.solving.answer_units import answer_unit
from mwp_allennlp.solving.calculated_units import calculated_unit
from mwp_allennlp.solving.constant_factors import relates_its_own_units
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.letters import meanings
from mwp_allennlp.solving.names import clear_names, member_noun
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sought import sought


def story_requests(
    execution: Execution, names: Mapping[str, str], restated: Restated, converts: bool
) -> tuple[list[Request], dict[str, str]]:
    """
    A request for each asked value, and what each letter stands for. `names` are the network's words for the letters.
    `converts`: whether a value may be converted from a unit that only its calculation shows.
    """
    text, asked = restated.tokenized.text, execution.system.asked
    names = clear_names(execution, names, restated)
    requests = [_request(value, execution, restated, converts) for value in asked]
    requests = _with_shared_unit(requests, execution)
    things = requests[0].unit
    if len(asked) > 1 and things and things.is_counted and f"{things.plural} and " in restated.asking.words:
        requests = [replace(request, unit=None) for request in requests]  # hens and ducks are not all hens
    amounts = meanings(execution, names, restated, requests[0].unit)
    for place, label in enumerate(labels_for(execution, names, member_noun(text))):
        request = requests[place]
        is_count = restated.asking.things is not None and (not request.unit or request.unit.is_counted)
        names_its_things = is_count and amounts.get(asked[place]) == f"the number of {label}"
        if amounts.get(asked[place], "").endswith(f" one {nouns.singular(label)}"):
            label = nouns.singular(label)
        if label.startswith("at ") or not label[0].isalpha():
            names_its_things = False
        elif names_its_things and (len(asked) > 1 or not request.unit):
            request = replace(request, unit=counted(label))
        if len(asked) == 1 and (names_its_things or not _is_in_question(label, restated)):
            label = "answer"
        subtracts = not any(is_operation(asked[place], operator) for operator in "+*/")
        meaning = amounts.get(asked[place]) or (sought(restated, request.unit, subtracts) if len(asked) == 1 else "")
        requests[place] = replace(request, label=label, meaning=meaning)
    return requests, {member.name: meaning for member, meaning in amounts.items() if isinstance(member, Unknown)}


def _with_shared_unit(requests: list[Request], execution: Execution) -> list[Request]:
    """Amounts that are added together have one unit, though only one of them shows it."""
    units = {request.unit for request in requests} - {None}
    sums = (part for relation in execution.system.relations for part in walk(relation) if is_operation(part, "+"))
    if len(units) != 1 or not any(set(part.operands) == set(execution.system.asked) for part in sums):
        return requests
    (shared,) = units
    return [replace(request, unit=shared) for request in requests]


def _is_in_question(label: str, restated: Restated) -> bool:
    return label[0].isalpha() and not label.startswith("at ") and label.lower() in restated.asking.words


def _request(value: Expression, execution: Execution, restated: Restated, converts: bool) -> Request:
    asking = restated.asking
    styles = {part.written.style for part in walk(value) if isinstance(part, Number) and part.written}
    if asking.form in ("clock", "year") and asking.form in styles:
        return Request(form=asking.form)
    unit, calculated = answer_unit(value, restated, execution.system.relations), calculated_unit(value)
    can_convert = converts and asking.unit and calculated and convertible(calculated, asking.unit)
    if can_convert and not relates_its_own_units(value):
        unit = calculated
    wanted = asking.unit if asking.unit != unit else None
    is_in_decimals = "probability" in asking.words and "decimal" in styles
    form = asking.form if asking.form in ("fraction", "decimal") and not is_in_decimals else None
    rounding = asking.rounding if wanted else None
    return Request("", unit, wanted, rounding, form, is_difference=asking.is_difference, rest_in=asking.rest_in)
