"""Removes what a sheet prints around a problem and has no bearing on its answer."""

import re

from mwp_allennlp.solving.sentences import asks, sentences

_HEADING_WORD = r"problem|question|exercise|example|task|lesson|chapter|unit|section|level|page|worksheet|review|quiz"
# Every piece has one of these, which are quick to look for.
_SIGN_OF_PIECES = re.compile(rf"[(\[_:]|answer|^\s*(?:[#\d]|{_HEADING_WORD}|q|no\.)")
_PIECES = re.compile(
    rf"""
      [(\[] \s* (?:total:?\s*)? \d+ \s* (?:marks?|points?|pts?\.?) \s* [)\]]
    | \[\d\] \s*$
    | ^\s* \#?\d{{1,3}} [.)] \s+ (?=[A-Z(])
    | ^\s* \#?\d{{1,3}} \) \s+ (?=[-−\d$£€√|])
    | ^\s* (?:(?:{_HEADING_WORD}|q|no\.) \s* \#? \d[\d.]*[a-z]? [\s,-]*)+ (?:[a-z ]{{0,30}}:|[.):\n–—]) \s*
    | \b(?:name|date|class|score) \s*:? \s* _{{2,}}
    | \b(?:final\s+)? answer \s*[:=] \s* [$£€]? \s* (?:_{{2,}} (?:[ ][a-z²³%]+)?)? \s*$
    | (?<=\?) \s* [$£€]? \s* _{{2,}} (?:[ ][a-z²³%]+(?![).]))?
    | (?: ^ | (?<=[.?:]\s) ) (?:(?:first\s+)?translate|write|set\s+up|model) \b
          [a-z ]{{0,50}}? \bsolve (?:\s+it)? \s*: \s*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DIRECTION = re.compile(
    r"""\(? (?:please\s+|be\s+sure\s+to\s+|remember\s+to\s+|you\s+must\s+|then\s+)? (?:
      (?:show|explain|justify|check|circle|underline|label|box|verify|describe|tell) \b .*
          \b(?:work|working|workings|steps|reasoning|thinking|answers?|solution|know|method|strategy|units?|why)\b .*
    | (?:explain|justify|why|solve|good\s+luck|thanks|thank\s+you|hi|hello|help)
    | (?:draw|sketch|use|make) \b .* \b(?:picture|diagram|model|number\ line|table|calculator|array|drawing)s?\b .*
    | (?:do\s+not|don't|no) \b .* \bcalculators?\b .*
    | (?:write|set\s+up|use|translate|define) \b .*
          \b(?:equations?|expression|number\ sentence|proportion|variables?)\b .*
    | (?:read|solve|answer|complete) \s+ (?:the|each|this|these|all) \s+ (?:following\s+)? (?:word\s+|story\s+)?
          (?:problem|question|following)s?\b .*
    | (?:choose|select|pick|tick|mark) \b .* \b(?:answer|option|choice|letter)\b .*
    | (?:write|put|give) \s+ your\s+answer \s+
          (?:on\s+the\s+line|in\s+the\s+(?:box|space|blank)|below|in\s+a\s+\w*\s*sentence) .*
    | (?:can|could) \s+ (?:you|someone|anyone|somebody) \s+ (?:please\s+)? (?:help|explain) .*
    | how \s+ (?:do|would|can) \s+ (?:i|you) \s+ (?:do|solve|start|set\s+up|work\s+out) \s+
          (?:this|it|the\s+following) (?:\s+(?:word\s+)?(?:one|problem|question))?
    ) [.!?:)\s]*""",
    re.IGNORECASE | re.VERBOSE,
)
_HEADING_LINE = re.compile(r"\A[^\n.?!$=]{1,40}\n+(?=\s*[A-Z])")
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "for", "in", "of", "on", "the", "to", "with"})


def without_furniture(text: str) -> str:
    """With single spaces. A direction that has a number in it, or is all that the text asks, stays."""
    heading = _HEADING_LINE.match(text)
    if heading and all(not word[0].islower() or word in _SMALL_WORDS for word in heading[0].split()):
        text = text[heading.end() :] if heading[0].lstrip()[:1].isalpha() else text
    if _SIGN_OF_PIECES.search(text.lower()):
        text = _PIECES.sub(" ", text)
    every = sentences(" ".join(text.split()))
    kept = [sentence for sentence in every if not _is_direction(sentence)]
    if not any(map(asks, kept)):
        kept = [sentence for sentence in every if asks(sentence) or not _is_direction(sentence)]
    return " ".join(kept or every)


def _is_direction(sentence: str) -> bool:
    asks_for_more = re.search(r"\d|\b(find|determine|how (many|much)|inequality|round|nearest)\b", sentence.lower())
    return not asks_for_more and bool(_DIRECTION.fullmatch(sentence))
