"""Removes what a sheet prints around a problem and has no bearing on its answer."""

import re

from mwp_allennlp.solving.answer_blanks import UNIT_NAME, without_blanks
from mwp_allennlp.solving.listed_items import listed_items
from mwp_allennlp.solving.plain_orders import plain_order
from mwp_allennlp.solving.sentences import asks, sentences

_HEADING_WORD = r"problem|question|exercise|example|task|lesson|chapter|unit|section|level|page|worksheet|review|quiz"
# Every piece has one of these, which are quick to look for.
_SIGN_OF_PIECES = re.compile(rf"[(\[_:…]|\.{{5}}|answer|^\s*(?:[#\d]|{_HEADING_WORD}|q|no\.)")
_MARKS = re.compile(r"[(\[]\s*(?:total:?\s*)?\d+\s*(?P<word>mark|point|pt)s?\.?\s*[)\]]", re.IGNORECASE)
_LETTER = re.compile(
    r"(?:^(?P<number>\d{1,2} ?)|^|(?<=[.:] ))(?P<letter>\([a-h]\)|(?<!\()[a-h]\)) (?=[A-Z][a-z ]|[\d$£€])"
)
_PIECES = re.compile(
    rf"""
      \[\d\] \s*$
    | ^\s* \#?\d{{1,3}} [.)] \s+ (?=[A-Z(])
    | ^\s* \#?\d{{1,3}} \) \s+ (?=[-−\d$£€√|])
    | ^\s* (?:(?:{_HEADING_WORD}|q|no\.) \s* \#? \d[\d.]*[a-z]? [\s,-]*)+ (?:[a-z ]{{0,30}}:|[.):\n–—]) \s*
    | \b(?:name|date|class|score) \s*:? \s* _{{2,}}
    | \b(?:final\s+)? answer \s*[:=] \s* [$£€]? \s* (?:_{{2,}} (?:[ ]{UNIT_NAME})?)? \s*$
    | (?<=\?) \s* [$£€]? \s* _{{2,}} (?:[ ]{UNIT_NAME}(?![).]))?
    | (?: ^ | (?<=[.?:]\s) ) (?:(?:first\s+)?translate|write|set\s+up|model) \b
          [a-z ]{{0,50}}? \bsolve (?:\s+it)? \s*: \s*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DIRECTION = re.compile(
    r"""\(? (?:please\s+|be\s+sure\s+to\s+|remember\s+to\s+|you\s+must\s+|then\s+)? (?:
      (?:show|explain|justify|check|circle|underline|label|box|verify|describe|tell) \b .*
          \b(?:work|working|workings|steps|reasoning|thinking|answers?|solution|know|method|strategy|units?|why)\b .*
    | how\s+do\s+you\s+know | is\s+your\s+answer\s+reasonable | give\s+(?:a\s+reason|reasons)\s+for\s+your\s+answer
    | solve\s+using\s+[a-z ]*(?:strategy|method|model|algorithm)
    | (?:explain|justify|why|solve|good\s+luck|thanks|thank\s+you|hi|hello|help)
    | (?:draw|sketch|use|make) \b .* \b(?:picture|diagram|model|number\ line|table|calculator|array|drawing)s?\b .*
    | (?:do\s+not|don't|no) \b .* \bcalculators?\b .*
    | (?:write|set\s+up|use|translate|define) \b .*
          \b(?:equations?|expression|(?:number|[a-z]+ion)\ sentence|proportion|variables?)\b .*
    | (?:read|solve|answer|complete) \s+ (?:the|each|this|these|all) \s+ (?:following\s+)? (?:word\s+|story\s+)?
          (?:problem|question|following)s?\b .*
    | (?:choose|select|pick|tick|mark) \b .* \b(?:answer|option|choice|letter)\b .*
    | (?:write|put|give) \s+ (?:your|the)\s+answer \s+
          (?:on\s+the\s+line|in\s+the\s+(?:box|space|blank)|below|in\s+a\s+\w*\s*sentence) .*
    | (?:can|could) \s+ (?:you|someone|anyone|somebody) \s+ (?:please\s+)? (?:help|explain) .*
    | how \s+ (?:do|would|can) \s+ (?:i|you) \s+ (?:do|solve|start|set\s+up|work\s+out) \s+
          (?:this|it|the\s+following) (?:\s+(?:word\s+)?(?:one|problem|question))?
    ) [.!?:)\s]*""",
    re.IGNORECASE | re.VERBOSE,
)
_HEADING_LINE = re.compile(r"\A[^\n.?!$=]{1,40}\n+(?=\s*[A-Z])")
# A line with a list, or two short lines that each end with a number.
_TABLE = re.compile(
    rf"(?!(?:{_HEADING_WORD}|grade|year|week|set|part)\b)(?:.*: *\d+, *\d|.*\d *\n+[^\n.?]{{1,30}}\d *\n)",
    re.IGNORECASE,
)
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "for", "in", "of", "on", "the", "to", "with"})


def without_furniture(text: str) -> str:
    """With single spaces. A direction that has a number in it, or is all that the text asks, stays."""
    heading = _HEADING_LINE.match(text)
    if heading and _is_a_title(heading[0]) and not _TABLE.match(text):
        text = text[heading.end() :]
    if _SIGN_OF_PIECES.search(text.lower()):
        text = _PIECES.sub(" ", without_blanks(_MARKS.sub(_unless_a_given, text)))
    every = list(map(plain_order, sentences(_without_a_lone_letter(" ".join(text.split())))))
    kept = [sentence for sentence in every if not _is_direction(sentence)]
    if not any(map(asks, kept)):
        kept = [sentence for sentence in every if asks(sentence) or not _is_direction(sentence)]
    return " ".join(kept or every)


def _is_a_title(line: str) -> bool:
    return line.lstrip()[:1].isalpha() and all(not word[0].islower() or word in _SMALL_WORDS for word in line.split())


def _unless_a_given(marks: re.Match[str]) -> str:
    """The "(6 points)" of "She scores a touchdown (6 points) and a field goal" belongs to the story."""
    before, others = marks.string[: marks.start()].rstrip(" "), _MARKS.sub("", marks.string).lower()
    is_in_a_statement = re.search(r"[a-z]{2}\Z", before) and not asks(sentences(before)[-1])
    return marks[0] if is_in_a_statement and re.search(rf"\b(?:{marks['word'].lower()}s|score)", others) else " "


def _without_a_lone_letter(text: str) -> str:
    """Also without the 3 of "3(a)", which may open a list."""
    if not (found := _LETTER.search(text)) or (found["number"] and text[found.end()].isdigit()):
        return text
    unnumbered = text[found.end("number") :] if found["number"] else text
    is_alone = not listed_items(unnumbered) and len(re.findall(r"\b[a-h]\)", text)) == 1
    return text[: found.start()] + text[found.end() :] if is_alone else unnumbered


def _is_direction(sentence: str) -> bool:
    asks_for_more = re.search(r"\d|\b(find|determine|how (many|much)|inequality|round|nearest)\b", sentence.lower())
    return not asks_for_more and bool(_DIRECTION.fullmatch(sentence))
