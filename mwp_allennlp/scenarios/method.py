"""How a structure's asked numbers follow from those that its text gives."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, unknowns_in
from mwp_allennlp.scenarios.number_rule import NumberRule


@dataclass(frozen=True)
class StructureMethod:
    """A number is `given`, or one of the `unknowns` of the `relations`, or has a definition, or is converted."""

    given: frozenset[str]
    definitions: dict[str, Expression]
    relations: list[Relation]
    unknowns: list[str]


def find_method(
    rules: Mapping[str, NumberRule], given: Set[str], solve: Sequence[Relation], asked: Sequence[str]
) -> StructureMethod:
    """A line of `solve` with a hidden number alone on its left, and only known ones on its right, defines it."""
    stated: dict[str, Expression] = {}
    unknowns: list[str] = []
    relations = []

    def is_known(name: str, may_use_unknowns: bool = False) -> bool:
        if name in unknowns:
            return may_use_unknowns
        if name in given or name in stated:
            return True
        rule = rules.get(name)
        return rule is not None and not rule.is_drawn and all(is_known(part, may_use_unknowns) for part in rule.inputs)

    for relation in solve:
        left, needed = relation.left, unknowns_in(relation.right)
        is_new = isinstance(left, Unknown) and left.name not in (*given, *stated, *unknowns, *needed)
        if isinstance(left, Unknown) and is_new and relation.operator == "=" and all(map(is_known, needed)):
            stated[left.name] = relation.right
            continue
        relations.append(relation)
        hidden = [name for name in unknowns_in(relation) if name not in (*given, *stated, *unknowns)]
        unknowns += [name for name in hidden if name in asked or not is_known(name)]
    for name in asked:
        if not is_known(name, may_use_unknowns=True):
            raise MwpError(
                f"{name} does not follow from the numbers that every text gives ({', '.join(sorted(given))})"
            )
    if len(unknowns) > len(relations):
        raise MwpError(f"too few equations for the numbers that some text does not give: {', '.join(unknowns)}")
    unknowns.sort(key=lambda name: asked.index(name) if name in asked else len(asked))
    formulas = {name: rule.formula for name, rule in rules.items() if rule.formula}
    definitions = {name: value for name, value in (formulas | stated).items() if name not in (*given, *unknowns)}
    return StructureMethod(frozenset(given), definitions, relations, unknowns)
