"""The paper's notation, for people: `math#consecutive(3), math#sum(cnt: 3) = 267`."""

import re
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, ParseError
from mwp_allennlp.language.atoms import EQUALS, constant
from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.language import Language
from mwp_allennlp.quantities.quantity import Quantity

_TOKEN = re.compile(
    r"(?P<number>-?[0-9]+(?:\.[0-9]+|/0*[1-9][0-9]*)?)(?:_(?P<which>[0-9]{1,3}|c))?|(?P<name>[A-Za-z][\w#]*)|\S"
)
_MAX_FORM_CHARACTERS = 10 * limits.MAX_EQUATION_CHARACTERS


def format_form(form: Form, aligned: Sequence[Quantity] | None = None) -> str:
    """
    With the text's quantities as `aligned`, each number says where it is from, as in the paper's Table 8:
    `2_0` is the text's first 2, `2_1` its second, and `2_c` the constant.
    """

    def show(node: Node) -> str:
        if isinstance(node, Given):
            if aligned is None:
                return str(node.value)
            return f"{node.value}_{sum(quantity.value == node.value for quantity in aligned[: node.index])}"
        signature, arguments = node.signature, [show(argument) for argument in node.arguments]
        if signature is EQUALS:
            return " = ".join(arguments)
        if signature.atom:
            return signature.name + ("_c" if aligned is not None and signature.name[0].isdigit() else "")
        keyword = f"{signature.keyword}: " if signature.keyword else ""
        return f"{signature.name}({keyword}{', '.join(arguments)})"

    return ", ".join(map(show, form.statements))


def parse_form(text: str, language: Language, quantities: Sequence[Quantity] = ()) -> Form:
    """A number with no subscript is the text's first with that value, or else the constant."""
    if len(text) > _MAX_FORM_CHARACTERS:
        raise LimitError(f"the limit on a form's length is {_MAX_FORM_CHARACTERS} characters")
    return _Parser(text, language, quantities).form()


class _Parser:
    def __init__(self, text: str, language: Language, quantities: Sequence[Quantity]) -> None:
        self._tokens = list(_TOKEN.finditer(text))[::-1]
        self._length = len(text)
        self._language = language
        self._quantities = quantities

    def form(self) -> Form:
        statements = [self._statement()]
        while self._tokens:
            self._expect(",")
            statements.append(self._statement())
        return Form(tuple(statements))

    def _statement(self) -> Call:
        start = self._position()
        first = self._node(0)
        if self._take("="):
            return self._call("=", None, (first, self._node(0)), start)
        if isinstance(first, Given) or first.returns is not None:
            raise ParseError("expected an equation, a declaration or a question", start)
        return first

    def _node(self, depth: int) -> Node:
        if depth > limits.MAX_DEPTH:
            raise LimitError(f"the limit on a form's depth is {limits.MAX_DEPTH}")
        if not self._tokens or not (self._tokens[-1]["number"] or self._tokens[-1]["name"]):
            raise ParseError("expected a number or a name", self._position())
        token = self._tokens.pop()
        if token["number"]:
            return self._number(token)
        keyword, arguments = None, []
        if self._take("(") and not self._take(")"):
            if len(self._tokens) > 1 and self._tokens[-2][0] == ":":
                keyword = self._tokens.pop()[0]
                self._expect(":")
            arguments.append(self._node(depth + 1))
            while not self._take(")"):
                self._expect(",")
                arguments.append(self._node(depth + 1))
        return self._call(token["name"], keyword, tuple(arguments), token.start())

    def _call(self, name: str, keyword: str | None, arguments: tuple[Node, ...], position: int) -> Call:
        if call := self._language.call(name, keyword, arguments):
            return call
        is_known = any(signature.name == name for signature in self._language.signatures.values())
        raise ParseError(f"{name} does not take these arguments" if is_known else f"unknown name {name}", position)

    def _number(self, token: re.Match[str]) -> Node:
        if sum(map(str.isdigit, token["number"])) > 2 * limits.MAX_DIGITS + 1:
            raise LimitError(f"the limit on a number is {limits.MAX_DIGITS} digits")
        value, which = Fraction(token["number"]), token["which"]
        indices = [index for index, quantity in enumerate(self._quantities) if quantity.value == value]
        if which != "c" and int(which or 0) < len(indices):
            index = indices[int(which or 0)]
            return Given(index, value, self._quantities[index].written)
        if which in (None, "c") and value in self._language.constants:
            return constant(value)()
        raise ParseError(f"{token[0]} is neither in the text nor a constant", token.start())

    def _position(self) -> int:
        return self._tokens[-1].start() if self._tokens else self._length

    def _take(self, symbol: str) -> bool:
        return bool(self._tokens and self._tokens[-1][0] == symbol and self._tokens.pop())

    def _expect(self, symbol: str) -> None:
        if not self._take(symbol):
            raise ParseError(f"expected '{symbol}'", self._position())
