"""Internal: ties a form's numbers to the text's, and puts the form in the text's order."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from mwp_allennlp.language.atoms import EQUALS, UNKNOWNS
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.form import Call, Form, Given, Node, fits
from mwp_allennlp.language.reading import ProblemWording

_MOST_ALIGNMENTS = 48
_MOST_TRIED = 5_000
# Words after a number that put it first, as in "4 more than x"; in "x plus 4" it comes second.
_LEADS = re.compile(r"[^.,\d]{0,30}?\b(than|added|plus)\b|\s+and (a|the|another) number")


def unused_count(form: Form, wording: ProblemWording) -> int:
    """How many of the text's numbers even the best alignment leaves out."""
    uses = [given.index for given in form.givens]
    return sum(max(0, len(indices) - uses.count(indices[0])) for indices in wording.givens.values())


def alignments(form: Form, wording: ProblemWording) -> Iterator[Form]:
    """Every way to choose among equal numbers that uses as many of them as can be used."""
    uses = Counter(given.value for given in form.givens)
    choices = []
    for value, count in uses.items():
        indices = wording.givens[value]
        every = list(islice(product(indices, repeat=count), _MOST_TRIED))
        most = max(len(set(choice)) for choice in every)
        choices.append([choice for choice in every if len(set(choice)) == most])
    for chosen in islice(product(*choices), _MOST_ALIGNMENTS):
        yield _aligned(form, {value: iter(indices) for value, indices in zip(uses, chosen)})


def _aligned(form: Form, indices: dict) -> Form:
    return form.with_leaves(
        lambda leaf: Given(next(indices[leaf.value]), leaf.value) if isinstance(leaf, Given) else leaf
    )


def _positions(node: Node) -> list[int]:
    """A count is often stated far from where it is used ("... Find the two numbers"), so it is left out."""
    if isinstance(node, Given):
        return [node.index]
    return [] if node.signature.keyword else [index for argument in node.arguments for index in _positions(argument)]


def spread(form: Form) -> int:
    """Small when each statement's numbers stand close together in the text."""
    return sum(max(positions) - min(positions) for positions in map(_positions, form.statements) if positions)


def in_text_order(form: Form, wording: ProblemWording) -> Form:
    """Orders the equations, their sides, and the operands of commutative functions."""

    def reorder(node: Call) -> Call:
        arguments = tuple(reorder(item) if isinstance(item, Call) else item for item in node.arguments)
        if node.signature is EQUALS:
            arguments = tuple(sorted(arguments, key=lambda side: min(_positions(side), default=-1)))
        elif node.signature.commutative and _belongs_first(arguments[1], arguments[0], node, wording):
            arguments = arguments[::-1]
        return Call(node.signature, arguments)

    statements = list(map(reorder, form.statements))
    equations = [statement for statement in statements if statement.signature is EQUALS]
    ordered = iter(sorted(equations, key=lambda equation: max(_positions(equation), default=len(wording.quantities))))
    return Form(tuple(next(ordered) if statement.signature is EQUALS else statement for statement in statements))


def _belongs_first(node: Node, other: Node, call: Call, wording: ProblemWording) -> bool:
    here, there = _positions(node), _positions(other)
    if here and there:
        return min(here) < min(there)
    if _is_pair_of_letters(call):
        return _letter_index(node) < _letter_index(other)
    numbered, plain = (node, other) if here else (other, node)
    if not (here or there) or fits(plain.returns, Class.NUM):
        return False
    if isinstance(numbered, Call) and len(numbered.arguments) > 1:
        return False
    leads = call.signature.numbers_first or _LEADS.match(wording.after(wording.quantities[(here or there)[0]]))
    return bool(leads) == bool(here)


def _is_letter(node: Node) -> bool:
    return isinstance(node, Call) and node.signature in UNKNOWNS


def _letter_index(node: Node) -> int:
    return next(index for index, letter in enumerate(UNKNOWNS) if node == letter())


def _is_pair_of_letters(node: Node) -> bool:
    return isinstance(node, Call) and node.signature.commutative and all(map(_is_letter, node.arguments))


def letters_in_order(form: Form) -> dict[Node, Node]:
    """New names for the unknowns, by first appearance; `x + y` could be written either way, so it does not count."""

    def letters(node: Node) -> Iterator[Node]:
        if _is_letter(node):
            yield node
        elif isinstance(node, Call) and not _is_pair_of_letters(node):
            for argument in node.arguments:
                yield from letters(argument)

    seen = [letter for statement in form.statements for letter in letters(statement)]
    seen += filter(_is_letter, form.nodes())
    return {old: new() for old, new in zip(dict.fromkeys(seen), UNKNOWNS)}
