"""Cuts the text of equations into symbols, with one spelling for each operator."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from mwp_allennlp.errors import ParseError
from mwp_allennlp.maths.expression import Expression

FUNCTIONS = {
    **{name: name for name in ("abs", "sqrt", "floor", "ceiling", "max", "min", "gcd", "lcm")},
    **{name: name for name in ("round", "median", "mode", "factorial")},
    **{"ceil": "ceiling", "gcf": "gcd", "hcf": "gcd", "mod": "%", "remainder": "%"},
}
PREDICATES = ("is_digit", "is_integer", "is_int", "is_odd", "is_even")  # as NumWord and Dolphin18K write them
SPELLINGS = {
    **{sign: sign for sign in (*"+-*/^%=<>|,;()[]{}⌊⌋⌈⌉√∛", "<=", ">=", "!=")},
    **dict.fromkeys("−–—‐‑－", "-"),
    **dict.fromkeys("×·⋅∙∗•", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    **dict.fromkeys("≤≦⩽", "<="),
    **dict.fromkeys("≥≧⩾", ">="),
    **{"**": "^", "==": "=", "≠": "!=", "<>": "!=", "π": "pi", "＋": "+", "＝": "=", "（": "(", "）": ")"},
}
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
_SYMBOL = re.compile(
    rf"""(?P<newline>[\r\n]+)
    | (?P<space>[^\S\r\n]+|[$€£])
    | (?P<number>(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    | (?P<fraction>[{_FRACTIONS}])
    | (?P<superscript>⁻?[{_SUPERSCRIPTS}]+)
    | (?P<word>[^\W\dπ{_SUPERSCRIPTS}{_FRACTIONS}][^\Wπ{_SUPERSCRIPTS}{_FRACTIONS}]*)
    | (?P<sign>\*\*|[<>!=]=|<>|.)""",
    re.VERBOSE,
)


class Symbol(NamedTuple):
    """`kind` is an operator, or one of number, fraction, superscript, word, function, predicate, pi and end."""

    kind: str
    text: str
    start: int
    leaf: Expression | None = None  # what a number stands for, where it has been read already


def end_of(symbol: Symbol) -> int:
    return symbol.start + len(symbol.text)


def read_symbols(text: str, names: Collection[str]) -> list[Symbol]:
    symbols = _scan(text, exponents=True)
    if any(_is_name(letter, symbols, names) for letter in "eE"):
        # Beside an unknown called e, `2e-3` is a product less 3.
        symbols = _scan(text, exponents=False)
    return [*_read_words(symbols, names), Symbol("end", "", len(text))]


def _is_name(word: str, symbols: list[Symbol], names: Collection[str]) -> bool:
    return word in names or any(symbol.text == word for symbol in symbols)


def _scan(text: str, exponents: bool) -> list[Symbol]:
    symbols = []
    position = 0
    while match := _SYMBOL.match(text, position):
        kind, written, start = str(match.lastgroup), match.group(), position
        if kind == "number" and not exponents:
            written = re.split("[eE]", written)[0]
        position += len(written)
        if kind == "sign":
            if written not in SPELLINGS:
                raise ParseError(f"unexpected {written!r}", start)
            kind = SPELLINGS[written]
        elif kind == "newline":
            kind = ";"
        elif kind in ("fraction", "superscript"):
            written = unicodedata.normalize("NFKC", written).replace("⁄", "/").replace("−", "-")
        if kind != "space":
            symbols.append(Symbol(kind, written, start))
    return symbols


def _read_words(symbols: list[Symbol], names: Collection[str]) -> list[Symbol]:
    """Tells functions, keywords and products such as `xy` from the names of unknowns."""
    followers = [symbol.kind for symbol in symbols[1:]] + ["end"]
    words = [(symbol.text, after) for symbol, after in zip(symbols, followers) if symbol.kind == "word"]
    letters = {word for word, _ in words if len(word) == 1}.union(names)
    uncalled = {word for word, after in words if after != "("}.union(names)
    result: list[Symbol] = []
    for symbol, after in zip(symbols, followers):
        word, plain = symbol.text, symbol.text.lower()
        before = result[-1].kind if result else ";"
        if symbol.kind != "word" or word in names:
            result.append(symbol)
        elif plain == "mod" and before in ("number", "word", ")"):
            result.append(symbol._replace(kind="mod"))
        elif plain.lstrip("_") in FUNCTIONS and after in ("(", "[", "{"):
            result.append(symbol._replace(kind="function"))
        elif word in PREDICATES and after == "(":
            result.append(symbol._replace(kind="predicate"))
        elif plain in ("and", "pi", "sqrt") or (plain == "of" and before in ("%", "number", "fraction")):
            result.append(symbol._replace(kind={"and": ";", "pi": "pi", "sqrt": "√", "of": "*"}[plain]))
        elif all(letter in letters for letter in word):
            result.extend(Symbol("word", letter, symbol.start + offset) for offset, letter in enumerate(word))
        elif word in uncalled:
            result.append(symbol)
        else:
            raise ParseError(f"unknown function {word!r}", symbol.start)
    return result
