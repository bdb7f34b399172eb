"""Tells, by its wording, a problem from the other things on a sheet, and a whole sentence from a broken one."""

import re

from mwp_allennlp.errors import MwpError
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS
from mwp_allennlp.quantities.numbers import read_numbers


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


_ASKING = r"""(?:what|how|which|who|find|solve|calculate|compute|determine|evaluate|simplify|work\ out|convert|estimate
    |write|express|add|subtract|multiply|divide|factor|round|tell|give|split|translate)\b"""
_STARTS_ASKING = _words(_ASKING)
_ASKS = _words(
    rf"""\? | ___ | =\s*$ | (?:^|[.!:,;)]\s+) {_ASKING}
      | \bhow\ (?:many|much|far|long|old|fast)\b | \bwhat(?:['’]?s|\ (?:is|are|was|do|does))\b | \bfind\ the\b"""
)
_SENTENCE_END = re.compile(r"""(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\bRs)[.?!]["'”’)\]]*$""")
_SENTENCE_GAP = re.compile(r"(?<=[.?!:])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)\s+(?=[A-Z])")
_DANGLING = _words(
    r"""(?: \b(?:an?|the|and|or|but|of|to|by|for|from|with|in|on|at|than|as|is|are|was|were|be|has|have|had|equals?
        |plus|minus|times|if|that|his|her|their|its|per|into) | [-−+×÷*/,$(] ) $"""
)
_CALCULATION = re.compile(r"[=+×÷^√<>%$]|\d\s*[*/x−]\s*\d|\d - \d")
_SHEET = r"worksheet|homework|practice|quiz|test|exam|review|assignment|sheet|problems|questions|exercises"
_SHEET_WORD = _words(rf"\b(?:{_SHEET}|maths?)\b")
_MONTH = r"(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|ust|ember|ober)?\b\.?"
# Numbers that name a place in a book or a calendar, and are no givens.
_REFERENCE = _words(
    rf"""\b(?:{_SHEET}|problem|question|grade|year|week|day|unit|chapter|lesson|section|part|set|pages?|level|term
            |period|module|room|algebra|version)
        \s*\#?\s*(?:\d+(?:\.\d+)*[a-z]?|one|two|three|four|five)\b (?:\s*(?:[-–]|to|through|and)\s*\d+\b)?
      | \b\d+(?:st|nd|rd|th)\ grade | \b\w+-(?:step|digit) | \ball\ \w+\ (?=problems|questions) | \beach\ one\b
      | \b{_MONTH}\ \d\d?(?:st|nd|rd|th)?\b(?:,?\ \d{{4}})? | \b\d\d?\ {_MONTH}(?:\ \d{{4}})?
      | \b\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}\b (?:[\ T]\d\d?:\d\d(?::\d\d)?)?"""
)
_ITEM_RANGE = _words(r"\b(?:problems|questions|exercises|items)\s*(\d{1,6})\s*(?:[-–]|to|through|and|&)\s*(\d{1,6})\b")
_RANGE_CLAUSE = _words(rf"^(?:for|in)\ {_ITEM_RANGE.pattern}\s*[,:]\s*")
_DIRECTIONS = _words(
    rf"""\b(?:{_SHEET}|problem|question|answers?|your\ (?:work|working|thinking|reasoning|steps|name)|calculators?
            |directions|instructions|good\ luck|(?:good|great)\ job|well\ done|carefully|pencil|due|neatly)\b
      | ^(?:solve|calculate|complete|do|try|work\ out)(?:\ (?:each|all|these|them|the|of|following|below|one))*\W*$"""
)
_EXAM_RULE = _words(
    r"""(?:you\ have|time(?:\ allowed)?:)\ \w+\ minutes\b[^\d]*
      | each\ \w+\ is\ worth\ \w+\ (?:point|mark)s?\W*"""
)
_ANSWER_FORM = _words(
    r"""^\(?(?:round|give|write|express|leave|state)\b (?:.*\banswers?\b.*\b(?:nearest|places?|as\ an?|in\ (?!the\b))
        | \ to\ (?:the\ nearest|\w+\ decimal))"""
)
_REFERS_BACK = _words(r"(?:he|she|they|his|her|their|then|also|explain|show\ your|of\ th[eo]se|hint)\b")
_PICTURE_WORD = _words(r"\b(?:picture|figure|diagram|graph|chart|plot|table|shown|shaded|above)\b")
_TOPIC = _words(rf"^(?:add|subtract|multiply|divid|count|round|compar)ing\b | \b(?:{_SHEET}|within)\b.*\d$")
_VERB = re.compile(r"\b(?:is|are|was|has|had|got|gives|makes|costs?)\b")
_PRONOUN = _words(r"\b(?:he|she|they|it|them|their)\b")
_FIELD = r"(?:(?:student|your|first|last)\ )?(?:name|date|class|period|score|teacher|section|grade|student|due)"
_FILLER = _words(
    rf"""{_FIELD}\s*(?::|_{{2}}|\.{{3}})[^?]{{0,200}} | (?:name|date)(?:[\s,]+{_FIELD})*
      | (?:(?:final\ )?answer|ans|solution|work|working|equation)\s*(?::[\s_.$]*|[\s_.]*)(?:(?<=_)\s*\w+)?
      | (?:(?:final\ )?answer|ans|solution)\s*[:=][^?]* | (?:total|score)\s*:?\s*_+.*
      | page\ \d+(?:\s*(?:of|/)\s*\d+)? | [-–]\s*\d+\s*[-–] | [-_=*~.─—–\s]{{3,}}
      | (?:```|~~~)\w* | (?:©|copyright\b).*"""
)
_ANSWER_SPACE = _words(
    r"""\s(?:answer|ans)\s*:\s*\$?_+[\s\w]{0,20}$ | (?<=[.?])\s*_{3,}$
      | (?:^|(?<=[.?!]))\s*[(\[]\d+\ (?:points?|pts?|marks?)\.?[)\]]"""
)
_ANSWER_KEY = _words(
    r"[^.?]{0,60}\banswer\ key\b[^.?]{0,40} | answer\ key\s*:.* | (?:answers|solutions|key)\s*(?::.*|to\ [^.?]{1,40})?"
)


def asks(text: str) -> bool:
    return bool(_ASKS.search(text))


def starts_asking(text: str) -> bool:
    return bool(_STARTS_ASKING.match(text))


def has_numbers(text: str) -> bool:
    return any(map(str.isdigit, text)) or _count_numbers(text) > 0


def has_givens(text: str) -> bool:
    """True if the text has a number other than those of "Week 3" or "problems 1-4"."""
    return has_numbers(_REFERENCE.sub(" ", text))


def has_calculation(text: str) -> bool:
    return bool(_CALCULATION.search(_REFERENCE.sub(" ", text)))


def is_problem(text: str) -> bool:
    return asks(text) and has_givens(text)


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-20:]))


def dangles(text: str) -> bool:
    """True if the text ends in a word or sign that needs more after it."""
    return bool(_DANGLING.search(text[-20:])) and not text.endswith(" A")


def sentences(text: str) -> list[str]:
    return _SENTENCE_GAP.split(text)


def refers_back(text: str) -> bool:
    """True of a text that goes on from another: "He buys 2 more.", "How far does it go in 5 hours?"."""
    first = sentences(text)[0]
    if _REFERS_BACK.match(first) or is_answer_form(text):
        return True
    return starts_asking(first) and bool(_PRONOUN.search(first)) and _count_numbers(text) < 2


def mentions_a_picture(text: str) -> bool:
    return bool(_PICTURE_WORD.search(text))


def needs(question: str, story: str) -> bool:
    """True if the question may rest on the story: it has few numbers of its own, or speaks of the same things."""
    stems = [set(re.findall(r"\b(?!what|that|than|with|numb)[a-z]{4}", text.lower())) for text in (question, story)]
    return _count_numbers(question) < 2 or bool(stems[0] & stems[1]) or bool(_PRONOUN.search(sentences(question)[0]))


def is_title(text: str) -> bool:
    if len(text.split()) > 12 or ends_sentence(text) or dangles(text) or has_calculation(text) or "?" in text:
        return False
    if has_givens(text):  # "Multiplying by 10"
        is_topic = (_is_title_case(text) and not text.isupper()) or bool(_TOPIC.search(text))
        return is_topic and _count_numbers(_REFERENCE.sub(" ", text)) == 1 and not (asks(text) or _VERB.search(text))
    return not asks(text) or _is_title_case(text)


def is_plainly_title(text: str) -> bool:
    """True of a title that cannot be the first words of a wrapped problem."""
    return is_title(text) and (_is_title_case(text) or names_a_sheet(text))


def names_a_sheet(text: str) -> bool:
    return bool(_SHEET_WORD.search(text) or _REFERENCE.match(text))


def is_directions(sentence: str) -> bool:
    """True of a sentence about the sheet, such as "Show your work.", that changes no answer."""
    if _EXAM_RULE.fullmatch(sentence):
        return True
    return bool(_DIRECTIONS.search(sentence)) and not (
        "?" in sentence or is_answer_form(sentence) or has_givens(sentence)
    )


def is_answer_form(sentence: str) -> bool:
    """True of "Round to the nearest cent." and "Give your answers in meters."."""
    return bool(_ANSWER_FORM.search(sentence[:200]))


def item_range(text: str) -> range | None:
    """The items that "questions 3-5" names."""
    match = _ITEM_RANGE.search(text)
    return range(int(match[1]), int(match[2]) + 1) if match else None


def without_item_range(text: str) -> str:
    """ "For questions 3-5, a pen costs $2." without its first words."""
    return _RANGE_CLAUSE.sub("", text)


def is_filler(line: str) -> bool:
    """True of a line for a name or an answer, a page number, a rule or a code fence."""
    if len(line) > 400 or not _FILLER.fullmatch(" ".join(line.split())):
        return False
    return not re.search(r"\d.*\. (?:Find|How|What)\b", line)  # "Score: Mo got 3 goals and Ida 4. Find the total."


def without_answer_space(text: str) -> str:
    """The text without the "Answer: ____" or "(2 points)" that goes with it."""
    return _ANSWER_SPACE.sub("", text).strip() if len(text) <= MAX_TEXT_CHARACTERS else text


def starts_answer_key(line: str) -> bool:
    return bool(_ANSWER_KEY.fullmatch(line))


def _is_title_case(text: str) -> bool:
    long_words = re.findall(r"(?<![\w'’-])[^\W\d]{4,}", text)
    capitalized = all(word[0].isupper() or word in ("with", "from", "into") for word in long_words)
    return bool(long_words) and capitalized and not _VERB.search(text)


def _count_numbers(text: str) -> int:
    try:
        return len(read_numbers(text[:MAX_TEXT_CHARACTERS]))
    except MwpError:  # past a limit, which the solver will report
        return MAX_TEXT_CHARACTERS
