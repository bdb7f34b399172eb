"""An AllenNLP token that knows the quantity it spells."""

from allennlp.data import Token

from mwp_allennlp.quantities.quantity import Quantity


class NumberToken(Token):
    """`number` counts the text's quantities from 0."""

    __slots__ = ["number", "quantity"]

    def __init__(self, quantity: Quantity, number: int) -> None:
        super().__init__(quantity.text, quantity.start, quantity.end)
        self.quantity = quantity
        self.number = number
