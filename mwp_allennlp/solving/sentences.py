"""Cuts a problem into sentences, and tells those that ask from those that tell."""

import re
from functools import lru_cache

_TITLES = ("mr", "mrs", "ms", "dr", "st", "mt", "no", "rs", "vs", "approx", "e.g", "i.e", "sq", "cu", "fl", "prof")
_END = re.compile(r"""(?:[.?]|(?<!\d)!|!(?=\s+[A-Z]))+["”')]?\s+|\?(?=[A-Z])""")
_ABBREVIATION = re.compile(rf"(?:\b(?:{'|'.join(map(re.escape, _TITLES))})|\.\.)\.\s+$", re.IGNORECASE)
ORDER = r"find|calculate|compute|determine|work out|evaluate|solve|simplify|convert|express|write|give|state|estimate"
_ASKING = re.compile(
    rf"^\W*(?:(?:now|then|also|please|hence),? )?(?:{ORDER}|how|what|which)\b|, (?:then )?(?:{ORDER}|how|what)\b",
    re.IGNORECASE,
)


def sentences(text: str) -> list[str]:
    """Without the spaces between them. A full stop before a small letter may close "p.m." or "in.", so it ends none."""
    return list(_sentences(text))


@lru_cache(maxsize=512)  # each step of reading a problem asks for them
def _sentences(text: str) -> list[str]:
    found, start = [], 0
    for end in _END.finditer(text):
        sentence, rest = text[start : end.end()], text[end.end() :]
        goes_on = "?" not in end[0] and rest[:1].islower() and not _ASKING.match(rest)
        if not goes_on and not _ABBREVIATION.search(sentence):
            found.append(sentence.strip())
            start = end.end()
    return [*found, text[start:].strip()] if text[start:].strip() else found


def asks(sentence: str) -> bool:
    return sentence.rstrip("\"”') ").endswith("?") or bool(_ASKING.search(sentence))


def question_in(text: str) -> tuple[int, int]:
    """Where the last sentence that asks stands; failing that, the last sentence."""
    every = sentences(text) or [""]
    chosen = next((sentence for sentence in reversed(every) if asks(sentence)), every[-1])
    start = text.rfind(chosen)
    return start, start + len(chosen)
