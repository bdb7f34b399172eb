"""Cuts a problem into sentences, and tells those that ask from those that tell."""

import re
from functools import lru_cache

_TITLES = ("mr", "mrs", "ms", "dr", "st", "mt", "no", "rs", "vs", "approx", "e.g", "i.e", "sq", "cu", "fl", "prof")
_LONGEST_TITLE = max(map(len, _TITLES))
_END = re.compile(r"""(?:[.?]|(?<!\d)!|!(?=\s+[A-Z]))+["”')]?\s+|\?(?=[A-Z])""")
_ABBREVIATION = re.compile(rf"(?:\b(?:{'|'.join(map(re.escape, _TITLES))})|\.\.)\.\s+$", re.IGNORECASE)
ORDER = r"find|calculate|compute|determine|work out|evaluate|solve|simplify|convert|express|write|give|state|estimate"
_ASKING = re.compile(
    rf"^\W*(?:(?:now|then|also|please|hence),? )?(?:{ORDER}|how|what|which)\b|, (?:then )?(?:{ORDER}|how|what)\b",
    re.IGNORECASE,
)
_QUESTION_WORDING = re.compile(
    rf"\b(?:{ORDER}|how|many|much|whats?|which|who|whose|why)\b|_|\b(?:is|are|was|were|be|equals?|ha(?:s|ve)|to|of|by)\W*$"
    r"|(?:^\W*|, )(?:when|where|is|are|was|were|do|does|did|can|could|will|would|should|has|have)\b|[=+×÷:]\s*\?",
    re.IGNORECASE,
)
_STATING = re.compile(r"\b(?:is|are|was|were|equals?|let)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2,}")


def sentences(text: str) -> list[str]:
    """Without the spaces between them. A full stop before a small letter may close "p.m." or "in.", so it ends none."""
    return list(_sentences(text))


@lru_cache(maxsize=512)  # each step of reading a problem asks for them
def _sentences(text: str) -> list[str]:
    found, start = [], 0
    for end in _END.finditer(text):
        sentence, rest = text[start : end.end()], text[end.end() :]
        goes_on = "?" not in end[0] and rest[:1].islower() and not _ASKING.match(rest)
        if not goes_on and not _ABBREVIATION.search(sentence, end.start() - start - _LONGEST_TITLE):
            found.append(sentence.strip())
            start = end.end()
    return [*found, text[start:].strip()] if text[start:].strip() else found


@lru_cache(maxsize=1024)
def asks(sentence: str) -> bool:
    return sentence.rstrip("\"”') ").endswith("?") or bool(_ASKING.search(sentence))


def without_stray_question_marks(text: str) -> str:
    """Beside a real question, a statement that was typed with a question mark gets a full stop."""
    every = sentences(text)
    real = [index for index, sentence in enumerate(every) if asks(sentence) and _QUESTION_WORDING.search(sentence)]
    if not real:
        return text
    kept = []
    for index, sentence in enumerate(every):
        # After a question, a few words with no verb ask it again of something else: "And on Sunday?"
        is_statement = index < real[0] or _STATING.search(sentence)
        if index not in real and is_statement and sentence.endswith("?") and len(_WORD.findall(sentence)) > 2:
            kept.append(re.sub(r"\?+$", ".", sentence))
        elif sentence.strip("?-. "):
            kept.append(sentence)
    return text if kept == every else " ".join(kept)


def question_in(text: str) -> tuple[int, int]:
    """Where the last sentence that asks stands; failing that, the last sentence."""
    every = sentences(text) or [""]
    chosen = next((sentence for sentence in reversed(every) if asks(sentence)), every[-1])
    start = text.rfind(chosen)
    return start, start + len(chosen)
