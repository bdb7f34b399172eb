"""Writes an equation from Word's editor (OMML) on one line."""

import re
import unicodedata
from typing import Any

from mwp_allennlp.corpus.files.notation import fraction, grouped
from mwp_allennlp.errors import MwpError

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_UNREADABLE = {
    "nary": "a sum or integral sign",
    "m": "a matrix",
    "bar": "a bar over or under it",
    "acc": "an accent",
    "limLow": "a limit",
}
_CONTAINERS = ("oMathPara", "oMath", "r", "e", "num", "den", "sup", "sub", "deg", "fName", "box", "borderBox", "ins")


def equation_text(element: Any) -> str:
    """Raises MwpError for a construct that has no one-line form."""
    name = _name(element)
    if name == "t":
        letters = re.sub(
            "[\U0001d400-\U0001d7ff]", lambda match: unicodedata.normalize("NFKC", match[0]), element.text or ""
        )
        return re.sub("[\u200b\u2061-\u2064]", "", letters)
    if name in _CONTAINERS or name == "moveTo":
        return _sequence(element)
    if name.endswith("Pr") or name in ("del", "moveFrom") or not (len(element) or element.tag.startswith(MATH)):
        return ""

    def part(tag: str) -> str:
        child = element.find(MATH + tag)
        return "" if child is None else equation_text(child).strip()

    def setting(tag: str, default: str) -> str:
        child = element.find(f"{MATH}{name}Pr/{MATH}{tag}")
        return default if child is None else child.get(MATH + "val", default)

    operands = [equation_text(child) for child in element.findall(MATH + "e")] if name in ("d", "eqArr") else []
    match name:
        case "f" if setting("type", "bar") != "noBar":
            return fraction(part("num"), part("den"))
        case "sSup":
            base, power = part("e"), part("sup")
            if power in ("∘", "°", "o"):
                return base + "°"
            return f"{base if re.fullmatch(r'[0-9a-zA-Z.]*', base) else grouped(base)}^{grouped(power)}"
        case "sSub":
            return f"{part('e')}_{grouped(part('sub'))}"
        case "rad" if part("deg") in ("", "2", "3"):
            return ("∛" if part("deg") == "3" else "√") + grouped(part("e"))
        case "rad":
            return f"{grouped(part('e'))}^(1/{grouped(part('deg'))})"
        case "d":
            return setting("begChr", "(") + setting("sepChr", "|").join(operands) + setting("endChr", ")")
        case "eqArr":
            return "; ".join(operands).replace("&", "")
        case "func":
            return f"{part('fName')} {grouped(part('e'))}"
    raise MwpError(
        f"the problem has an equation with {_UNREADABLE.get(name, 'a layout')} that cannot be read; type it as text"
    )


def _sequence(element: Any) -> str:
    pieces = [(_name(child), text) for child in element if (text := equation_text(child))]
    result = ""
    for (name, text), (_, following) in zip(pieces, [*pieces[1:], ("", "")]):
        if name == "f" and result[-1:].isdigit() and re.fullmatch(r"\d+/\d+", text):
            text = " " + text  # a mixed number
        elif name == "f" and (re.search(r"(?:[\w)]|[/÷^]\s*)$", result[-4:]) or re.match(r"[\w(]", following)):
            text = f"({text})"
        elif name == "oMath" and result:  # the next line of a display
            text = "; " + text
        elif name in ("sSup", "rad") and following[:1].isalnum():
            text += " "
        result += text
    return result


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]
