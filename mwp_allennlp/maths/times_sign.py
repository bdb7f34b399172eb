"""Decides where the letter x is a times sign, as in 6 x 9."""

from collections.abc import Collection, Sequence

from mwp_allennlp.maths.lexer import Symbol, end_of, read_symbols

ENDS_OPERAND = ("number", "fraction", "word", "pi", "superscript", "!", "%", ")", "]", "}", "|")
_NUMBERS = ("number", "fraction", "blank")
_STARTS_OPERAND = ("word", "pi", "√", "(", "[")


def is_times_sign(symbols: Sequence[Symbol], index: int) -> bool:
    """An x between two operands multiplies them. The last of `symbols` is an end."""
    symbol, before = symbols[index], symbols[index - 1]
    if symbol.text not in ("x", "X") or before.kind not in (*ENDS_OPERAND, "blank") or before.kind == "|":
        return False
    after = symbols[index + 1]
    is_spaced = end_of(before) < symbol.start and end_of(symbol) < after.start
    if after.kind in _NUMBERS:
        return is_spaced or not _has_unknown_x(symbols)  # beside 5x, the x2 of "3x2" may have been x²
    is_negative = after.kind == "-" and end_of(after) == symbols[index + 2].start
    return is_spaced and (is_negative or after.kind in _STARTS_OPERAND) and not _has_unknown_x(symbols)


def with_times_signs(equations: Sequence[str], names: Collection[str] = ()) -> list[str]:
    """With `*` for each such x. An x that is an unknown in one equation is one in all. Raises ParseError."""
    symbols = [(place, symbol) for place, text in enumerate(equations) for symbol in read_symbols(text, names)]
    every, characters = [symbol for _, symbol in symbols], list(map(list, equations))
    for index, (place, symbol) in enumerate(symbols):
        if is_times_sign(every, index):
            characters[place][symbol.start] = "*"
    return list(map("".join, characters))


def _has_unknown_x(symbols: Sequence[Symbol]) -> bool:
    """Whether some x cannot be a times sign."""
    for before, symbol, after in zip([symbols[-1], *symbols], symbols, symbols[1:]):
        is_between = before.kind in (*ENDS_OPERAND, "blank") and after.kind in (*_NUMBERS, *_STARTS_OPERAND, "-")
        if symbol.text in ("x", "X") and not is_between:
            return True
    return False
