"""The text of one Word paragraph, as it reads with all tracked changes accepted."""

import re
from itertools import groupby
from typing import Any

from mwp_allennlp.corpus.files.notation import PICTURE, raised
from mwp_allennlp.corpus.files.word_equations import MATH, equation_text
from mwp_allennlp.corpus.files.word_numbering import WORD, Styles
from mwp_allennlp.errors import MwpError

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = ("pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback")
_PICTURES = ("blip", "imagedata", "chart", "relIds", "contentPart")
_UNREADABLE = {
    "object": "the problem has an embedded object, such as an equation from an old editor; type it as text",
    "footnoteReference": "the problem has a footnote; move it into the text, or remove it",
    "endnoteReference": "the problem has an endnote; move it into the text, or remove it",
}
_EQUATION_FIELD = "the problem has an equation field (EQ), which cannot be read; type it as text"
_SYMBOL = "the problem has a character from a symbol font, which cannot be read; type it as text"
# Where the Symbol font has signs in place of Latin-1's characters.
_SYMBOL_FONT = dict(zip("\xb4\xb8\x2d\xb1\xa3\xb3\xb9\xb0\xd6\xd7\xb7\xbb\xa4\x70\x2a", "×÷−±≤≥≠°√⋅•≈/π*"))
_SAME_IN_SYMBOL_FONT = " 0123456789+=<>()[]%.,:;/?!_|"


class ParagraphText:
    def __init__(self, paragraph: Any, styles: Styles) -> None:
        self.fault: str | None = None
        self.text_boxes: list[Any] = []
        self._styles = styles
        self._pieces: list[tuple[str, str]] = []  # each with its position: superscript, subscript, equation or none
        self._read(paragraph, "")

    @property
    def text(self) -> str:
        runs = [(key, "".join(text for _, text in run)) for key, run in groupby(self._pieces, lambda piece: piece[0])]
        result = ""
        for index, (position, text) in enumerate(runs):
            # A raised 1, a slash and a lowered 2 are a fraction.
            following = runs[index + 1 : index + 3]
            is_numerator = position == "superscript" and [key for key, _ in following] == ["", "subscript"]
            is_numerator = is_numerator and following[0][1] in ("/", "⁄")
            if position == "superscript" and not is_numerator:
                text = raised(text)
            elif position == "subscript" and not result.endswith(("/", "⁄")):
                text = "_" + text
            elif (
                position == "equation" and re.fullmatch(r"\w+/\w+", text) and result.rstrip().endswith(("÷", "/", "^"))
            ):
                text = f"({text})"
            elif result[-1:].isdigit() and text[:1].isdigit() and (is_numerator or position == "equation"):
                text = " " + text  # a mixed number
            result += text
        return result

    def _read(self, element: Any, position: str) -> None:
        name = str(element.tag).rpartition("}")[2]
        if name in _NOT_SHOWN or (name == "r" and self._is_hidden(element)):
            return
        if element.tag in (MATH + "oMath", MATH + "oMathPara"):
            try:
                self._pieces.append(("equation", equation_text(element)))
            except MwpError as error:
                self.fault = str(error)
        elif name == "t":
            self._add_text(element, position)
        elif name == "sym":
            self._add_symbol(chr(int(element.get(WORD + "char"), 16) & 0xFF), element.get(WORD + "font"), position)
        elif name in _CHARACTERS:
            self._pieces.append(("", _CHARACTERS[name]))
        elif name == "txbxContent":
            self.text_boxes.append(element)
        elif name in _PICTURES or name in _UNREADABLE:
            self.fault = _UNREADABLE.get(name, PICTURE)
        elif re.match(r"\s*EQ\b", element.get(WORD + "instr") or (name == "instrText" and element.text) or "", re.I):
            self.fault = _EQUATION_FIELD
        else:
            if name == "r":
                position = (self._styles.setting(element, "rPr/vertAlign") or "").replace("baseline", "")
            for child in element:
                self._read(child, position)

    def _is_hidden(self, run: Any) -> bool:
        return any(self._styles.setting(run, f"rPr/{tag}") in ("true", "1", "on") for tag in ("vanish", "strike"))

    def _add_text(self, element: Any, position: str) -> None:
        fonts = element.getparent().find(f"{WORD}rPr/{WORD}rFonts")
        font = None if fonts is None else fonts.get(WORD + "ascii")
        for character in element.text or "":
            if "\uf000" <= character <= "\uf0ff" or (font == "Symbol" and character <= "\xff"):
                self._add_symbol(chr(ord(character) & 0xFF), font or "Symbol", position)
            else:
                self._pieces.append((position, character))

    def _add_symbol(self, character: str, font: str, position: str) -> None:
        if font == "Symbol" and (character in _SYMBOL_FONT or character in _SAME_IN_SYMBOL_FONT):
            self._pieces.append((position, _SYMBOL_FONT.get(character, character)))
        else:
            self.fault = _SYMBOL
