"""Writes typeset maths on one line, as it would be typed."""

import re

PICTURE = "the problem has a picture or chart, which cannot be read; type what it shows, or remove it"


def grouped(text: str) -> str:
    """The text as one operand: in brackets, unless it is a number, a letter or in brackets already."""
    text = text.strip()
    return text if re.fullmatch(r"\d+(?:[.,]\d+)*|[^\W\d]|\([^()]*\)", text) else f"({text})"


def fraction(top: str, bottom: str) -> str:
    return f"{grouped(top)}/{grouped(bottom)}"


def raised(text: str) -> str:
    """A superscript: an exponent, a degree sign, or the ending of "2nd"."""
    bare = text.strip()
    if bare in ("", "st", "nd", "rd", "th", "ths", "°", "®", "™"):
        return text
    return text.replace(bare, "°" if bare == "o" else "^" + grouped(bare))
