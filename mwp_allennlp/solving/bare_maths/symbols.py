"""Cuts bare maths into the parser's symbols. A word that is no operator becomes a symbol of the kind "english"."""

import re
import unicodedata
from collections.abc import Iterator

from mwp_allennlp.limits import MAX_DEPTH
from mwp_allennlp.maths.expression import Number
from mwp_allennlp.maths.lexer import FUNCTIONS, Symbol, end_of
from mwp_allennlp.maths.parser import RELATIONS
from mwp_allennlp.maths.times_sign import ENDS_OPERAND, is_times_sign
from mwp_allennlp.quantities.number_words import CURRENCY_SIGNS
from mwp_allennlp.quantities.passage import ScannedPassage
from mwp_allennlp.quantities.units import unit_named
from mwp_allennlp.solving.bare_maths.leaves import read_leaf, whole, with_unit
from mwp_allennlp.solving.bare_maths.spellings import BLANK, LONGEST_PHRASE, PHRASES, SIGNS
from mwp_allennlp.solving.bare_maths.task import NotBareError

_PIECE = re.compile(
    r"""(?P<space>[\s\u200b-\u200f\u2060\ufeff]+) | (?P<blank> _+ | [□☐▢◻⬜■] | \[\s*\] | \(\s+\) | \\square | \\Box )
    | (?P<superscript>⁻?[⁰¹²³⁴-⁹]+) | (?P<word>[a-zA-Z]+|(?<=[wW]hat|[hH]ere)['’]s)
    | (?P<sign> \\(?:begin|end)\{cases\} | \\[a-z]+ | \\. | \.\.\. | \*\* | :: | [<>=]= | (?<=\s)!= | . )""",
    re.VERBOSE,
)
_UNIT = re.compile(r" ?(?:(?:square|cubic) )?(?!in\b|a[mt]\b)[a-z]{2,}[²³]?(?![a-z])|¢")
_ARGUMENTS = re.compile(r"\((?!\s+\))")  # empty brackets are a blank
_TAKES_OPERAND = (*RELATIONS, "+", "-", "*", "/", "^", "(")
_SHORT_FORMS = {"&": "and", "'s": "is", "’s": "is"}
_MOST_LETTERS = 3  # of a product such as xyz


def read_symbols(passage: ScannedPassage, typed: str, vocabulary: frozenset[str]) -> list[Symbol]:
    """`typed` is the passage's text with its letters as they were typed. A symbol's text is its slice of that."""
    symbols = list(_scan(passage, typed))
    symbols = [part for symbol in symbols for part in _letters(symbol, symbols, vocabulary)]
    symbols.append(Symbol("end", "", len(typed)))
    for settle in (_settle_question_mark, _settle_times, _settle_brace):
        symbols = [settle(symbols, index) for index in range(len(symbols))]
    return _with_line_ends(symbols, typed)


def _scan(passage: ScannedPassage, typed: str) -> Iterator[Symbol]:
    position = 0
    while piece := _PIECE.match(typed, position):
        symbol = _number(passage, typed, position) or _phrase(passage, typed, position) or _mark(piece)
        position += len(symbol.text)
        if symbol.kind != "space":
            yield symbol


def _number(passage: ScannedPassage, typed: str, start: int) -> Symbol | None:
    currency = unit_named(typed[start]) if typed[start] in CURRENCY_SIGNS else None
    index = passage.index_at(start)
    if passage.at(index).kind == "end" or typed[start : passage.at(index).start].strip() != typed[start] * bool(
        currency
    ):
        return None
    if typed[start].isspace():
        return None
    if (ordinal := passage.ordinal(index)) and passage.joined(ordinal[1]) in ("root", "power", "term"):
        return Symbol("ordinal", typed[start : passage.at(ordinal[1] - 1).end], start, whole(ordinal[0]))
    if not (found := read_leaf(passage, index)):
        return None
    leaf, end = found
    name = None if currency else _UNIT.match(passage.folded, end)
    if name and (measure := unit_named(name[0])) and not measure.is_percent:
        leaf, end = with_unit(leaf, measure), name.end()
    return Symbol("number", typed[start:end], start, with_unit(leaf, currency) if currency else leaf)


def _phrase(passage: ScannedPassage, typed: str, start: int) -> Symbol | None:
    index = passage.index_at(start)
    if passage.at(index).start != start:
        return None
    words = [passage.at(index).text, *(passage.joined(index + ahead) for ahead in range(1, LONGEST_PHRASE))]
    for length in range(LONGEST_PHRASE, 0, -1):
        if kind := PHRASES.get(tuple(words[:length])):
            return Symbol(kind, typed[start : passage.at(index + length - 1).end], start)
    return None


def _mark(piece: re.Match[str]) -> Symbol:
    kind, text = str(piece.lastgroup), piece[0]
    if kind == "sign":
        if not (sign := SIGNS.get(text) or SIGNS.get(unicodedata.normalize("NFKC", text))):
            raise NotBareError
        kind = "english" if sign == "and" else sign
    elif kind == "word" and len(text) > 1:
        is_called = text.lower() in FUNCTIONS and _ARGUMENTS.match(piece.string, piece.end())
        kind = "function" if is_called else PHRASES.get((text.lower(),), "english")
    return Symbol(kind, text, piece.start())


def _letters(symbol: Symbol, symbols: list[Symbol], vocabulary: frozenset[str]) -> list[Symbol]:
    """`xy` is a product where x and y also stand alone."""
    if symbol.kind != "english" or symbol.text.lower() in vocabulary or len(symbol.text) > _MOST_LETTERS:
        return [symbol]
    if not set(symbol.text) <= {other.text for other in symbols if other.kind == "word"}:
        return [symbol]
    return [Symbol("word", letter, symbol.start + offset) for offset, letter in enumerate(symbol.text)]


def _settle_question_mark(symbols: list[Symbol], index: int) -> Symbol:
    """It is a blank where a number is due."""
    symbol, before = symbols[index], symbols[index - 1]
    if symbol.kind != "?":
        return symbol
    is_due = before.kind in (*_TAKES_OPERAND, ",", ":", "end") or before.text in ("x", "X", "of")
    if before.kind == "word":  # "what is x?" and "4 x ? = 20"
        is_due = is_due and symbols[index + 1].kind == "="
    is_operand = before.kind in ("english", ".", ";") and symbols[index + 1].kind != "end"
    is_operand = is_operand and (symbols[index + 1].kind in _TAKES_OPERAND or symbols[index + 1].text == "x")
    return symbol._replace(kind="blank") if is_due or (is_operand and end_of(before) < symbol.start) else symbol


def _settle_times(symbols: list[Symbol], index: int) -> Symbol:
    is_times = is_times_sign(symbols, index) or _multiplies_x(symbols, index)
    return symbols[index]._replace(kind="*") if is_times else symbols[index]


def _multiplies_x(symbols: list[Symbol], index: int) -> bool:
    """The first x of "4 x x = 36": nobody writes 4x² so."""
    before, symbol = symbols[index - 1], symbols[index]
    is_spaced = before.kind == "number" and end_of(before) < symbol.start
    return is_spaced and symbol.text in ("x", "X") and symbols[index + 1].text == "x"


def _settle_brace(symbols: list[Symbol], index: int) -> Symbol:
    """Braces around equations only part them from the words."""
    direction = {"{": 1, "}": -1}.get(symbols[index].kind)
    depth = 0
    for other in symbols[index::direction] if direction else ():
        depth += {"{": 1, "}": -1}.get(other.kind, 0)
        if not 0 < abs(depth) <= MAX_DEPTH:
            break
        if other.kind in RELATIONS:
            return symbols[index]._replace(kind=";")
    return symbols[index]


def _with_line_ends(symbols: list[Symbol], typed: str) -> list[Symbol]:
    """A line break between two equations parts them; any other only wraps the text."""
    places = [index for index, symbol in enumerate(symbols) if symbol.kind in RELATIONS]
    result: list[Symbol] = []
    for index, symbol in enumerate(symbols):
        before = symbols[index - 1]
        is_between = bool(places) and places[0] < index < places[-1] and before.kind in ENDS_OPERAND
        if is_between and "\n" in typed[end_of(before) : symbol.start]:
            result.append(Symbol(";", "", symbol.start))
        result.append(symbol)
    return result


def spelling(symbol: Symbol) -> str:
    """One word for a symbol, in which patterns are written: `#` for any number, and `_` for any blank."""
    if isinstance(symbol.leaf, Number) and symbol.kind == "number":
        return "#"
    if symbol.kind in ("english", "word", "function"):
        return _SHORT_FORMS.get(symbol.text, symbol.text.lower())
    return BLANK if symbol.kind == "blank" else symbol.kind
