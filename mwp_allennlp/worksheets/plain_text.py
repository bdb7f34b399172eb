"""Makes a user's text one line of visible characters, which every format can hold."""

import re
import unicodedata

from mwp_allennlp.errors import MwpError

# Pasted text brings soft hyphens, zero-width spaces, word joiners, byte order marks and a terminal's colour codes.
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]|\x1b\\[[0-9;]*m")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")
# Half of a surrogate pair cannot be encoded, and XML forbids the other two.
_NOT_CHARACTERS = re.compile("[\ud800-\udfff\ufffe\uffff]")
# Word's bullets are private characters, which mean something only in its Symbol and Wingdings fonts.
_WORD_BULLETS = str.maketrans("\uf0b7\uf0a7\uf0d8", "•▪➢")


def plain_text(text: str) -> str:
    if damaged := _NOT_CHARACTERS.search(text):
        raise MwpError(f"the text holds U+{ord(damaged[0]):04X}, which is not a character")
    visible = _CONTROLS.sub(" ", _INVISIBLE.sub("", text)).translate(_WORD_BULLETS)
    return " ".join(unicodedata.normalize("NFC", visible).split())
