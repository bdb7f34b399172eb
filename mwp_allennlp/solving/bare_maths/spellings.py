"""The words and marks that stand for operators in bare maths."""

from mwp_allennlp.maths import lexer

BLANK = "_"  # the name of the unknown that a blank, a box or "what number" stands for

SIGNS = {
    **lexer.SPELLINGS,
    **{sign: sign for sign in ("!", ":", "?", ".", "...", "∜")},
    **{"…": "...", "::": "=", "∶": ":", "✕": "*", "✖": "*", "&": "and", "\\frac": "frac", "\\sqrt": "√"},
    **{"\\dfrac": "frac", "\\tfrac": "frac", "\\lt": "<", "\\gt": ">", "\\{": "{", "\\}": "}", "\\\\": ";"},
    **dict.fromkeys((r"\begin{cases}", r"\end{cases}"), ";"),
}

# Each phrase gives the kind of a symbol. A longer phrase is tried before a shorter one.
PHRASES = {
    tuple(phrase.split()): kind
    for kind, phrases in {
        "+": "plus, added to",
        "-": "minus, take away, negative",
        "*": "times, multiplied by",
        "/": "divided by, over",
        "^": "to the power of, to the power, raised to the power of, raised to the power",
        "mod": "mod, modulo",
        "squared": "squared",
        "cubed": "cubed",
        "!": "factorial",
        "%": "percent, per cent, percentage",
        "=": "equals, equal, equal to, is equal to",
        "√": "sqrt, square root of, the square root of, square root",
        "∛": "cbrt, cube root of, the cube root of",
        "pi": "pi",
    }.items()
    for phrase in phrases.split(", ")
}
LONGEST_PHRASE = max(map(len, PHRASES))
