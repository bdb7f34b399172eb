"""Puts a training row in common units, as `mwp solve` puts a text before its network reads it."""

from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.dataset_readers.pool_source import PoolRow
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import constant
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.functions.arithmetic import Product, Quotient
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.quantities.units import convert
from mwp_allennlp.solving.restating import Restated, restate


def in_common_units(row: PoolRow) -> PoolRow:
    """Its forms lose the factors that converted. The row is unchanged if none of them then gives its answer."""
    try:
        restated = restate(row.tokenized.text, with_units=True)
        if restated.tokenized.tokens == row.tokenized.tokens:
            return row
        forms = [_restated_form(candidate.form, row, restated) for candidate in row.candidates]
    except MwpError:
        return row
    candidates = [replace(candidate, form=form) for candidate, form in zip(row.candidates, forms) if form]
    return PoolRow(restated.tokenized, candidates, row.ended) if candidates else row


def _restated_form(form: Form, row: PoolRow, restated: Restated) -> Form | None:
    places = {quantity.start: index for index, quantity in enumerate(restated.originals)}
    starts = [quantity.start for quantity in row.tokenized.quantities]
    if any(starts[given.index] not in places for given in form.givens):
        return None  # it uses a year or a clock time that is now a word
    values = [quantity.value for quantity in restated.tokenized.quantities]
    asked_scale = _asked_scale(restated)
    scales = {new / old.value for old, new in zip(restated.originals, values) if old.value} | {asked_scale}
    scales |= {1 / scale for scale in scales if scale}
    factors = [constant(scale)() for scale in scales - {1}]

    def rewritten(node: Node) -> Node:
        if isinstance(node, Given):
            index = places[starts[node.index]]
            return Given(index, values[index])
        kept = [argument for argument in node.arguments if argument not in factors]
        if len(kept) == 1 and node.signature in (Product.pair, Quotient.pair):
            is_divisor = node.signature is Quotient.pair and node.arguments[0] in factors
            return Quotient.pair(constant(Fraction(1))(), rewritten(kept[0])) if is_divisor else rewritten(kept[0])
        return Call(node.signature, tuple(map(rewritten, node.arguments)))

    new = form.with_arguments(rewritten)
    # Where the question asks for a measure and names no unit, the label's answer may be in any of the text's.
    allowed = {asked_scale} if restated.asking.unit or restated.asking.things is not None else scales
    before, after = _values(form), _values(new)
    agrees = len(before) == len(after) and all(b in {a * scale for scale in allowed} for a, b in zip(before, after))
    return new if agrees else None


def _asked_scale(restated: Restated) -> Fraction:
    asked, common = restated.asking.unit, restated.unit
    return convert(Fraction(1), asked, common, difference=True) if asked and common and asked != common else Fraction(1)


def _values(form: Form) -> list[Fraction]:
    return [to_fraction(value) for solution in execute(form).outcome.solutions for value in solution]
