"""What a question's own words say about its answer: the unit, what is counted or measured, and the kind of reply."""

import re
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.explaining.request import AnswerForm, Rounding, Way
from mwp_allennlp.language.scope import ReplyKind
from mwp_allennlp.quantities.lexemes import fold
from mwp_allennlp.quantities.reader import Scan, UnitMention
from mwp_allennlp.quantities.unit_table import Dimension
from mwp_allennlp.quantities.units import Unit, convertible, counted, unit
from mwp_allennlp.solving.phrases import may_hold_the_verb, plural_phrase
from mwp_allennlp.solving.sentences import question_in

_QUALIFIER = r"(?:(?:more|fewer|less|extra|additional|total|whole|full|complete|different|equal)\s+)*"
_HOW_MANY = rf"\b(?:how\s+many|number\s+of)\s+{_QUALIFIER}"
_BEFORE_ASKED_UNIT = re.compile(rf"(?:{_HOW_MANY}|(?:\b(?:in|into|to|as)\s+|[=?_]\s*)(?:degrees\s+)?)$")
_THE_MOST = rf"\bthe (?:fewest|most) {_QUALIFIER}(?=[a-z]+s\b)"
_A_BLANK = rf"__ {_QUALIFIER}(?=[a-z]{{3,}}s\b)"
_COUNTED = re.compile(rf"(?:{_HOW_MANY}|{_THE_MOST}|{_A_BLANK})(?:[$£€]\d[\d.,]* |\d[\d.,/]*[ -][a-z]+ )?(?=[a-z])")
_OPENING = re.compile(r"\b(?:how|what|find|calculate|determine|compute|work out|convert|express|write|give)\b")
_LENGTH, _TIME = unit("meter").dimension, unit("hour").dimension
MONEY: Dimension = (("money", 1),)  # of any currency

# The first of these that a question says is what it measures. "How long" may be either.
_MEASURES: dict[str, tuple[Dimension, ...]] = {
    r"area": (unit("square meter").dimension,),
    r"volume|capacity": (unit("liter").dimension,),
    r"speeds?|how fast|velocity": (unit("mph").dimension,),
    r"how (?:much )?long(?:er)? (?:is|are|was|were)|how (?:much )?shorter": (_LENGTH, _TIME),
    r"how (?:much )?long(?:er)?|how much (?:\w+ )?time|how old|ages?|older|younger": (_TIME,),
    r"how (?:far|tall|wide|high|deep|thick)|farther|further|taller|wider|higher|deeper|distance|lengths?|width|height"
    r"|depth|perimeter|circumference|radius|diameter|dimensions|hypotenuse|elevation"
    r"|(?:short|long)e(?:r|st) side|base(?= of| and|\W*$)": (_LENGTH,),
    r"weighs?|weight|mass|heav(?:y|ier)|lighter": (unit("gram").dimension,),
    r"temperature|warmer|colder|hotter|cooler": (unit("°C").dimension, unit("degree").dimension),
    r"angles?": (unit("degree").dimension,),
    r"money|costs?|price|pay|paid|spen[dt]|earn(?:ed|ings)?|worth|save[d]?|owe|charge[d]?|interest|profit|tax|tip"
    r"|(?<!average )(?<!rate of )change|discount|bill|value of (?:the|his|her|their)"
    r"|salary|balance|principal|commission|invest(?:ed)?|deposit(?:ed)?|borrow(?:ed)?|mark-?up": (MONEY,),
}
_MEASURE = re.compile("|".join(rf"\b({words})\b" for words in _MEASURES))
_FORMS: dict[AnswerForm, str] = {
    "clock": r"\bwhat time\b|\bwhat is the time\b(?! taken| it)"
    r"|\bthe (?:start|end|finish|arrival|departure|latest|earliest)\w* time",
    "year": r"\b(?:what|which) year\b",
    "fraction": r"\bwhat (?:fraction|part|portion)\b|\bthe fraction\b|\bprobability\b",
    "decimal": r"\bwhat decimal\b",
}
RATIO = re.compile(r"\bratios?\b", re.IGNORECASE)
_FOR_A_VALUE = r"\b(?:how|what(?! (?:s?he|it|they|we|i|you)\b)|find|calculate|compute|determine|work out|tell me)\b"
_COMPARES = r"\b(?:most|fewest|(?<!at )least|more|less|fewer|cheaper|better|greater)\b(?!.*\bthan \W?\d)"
_REPLIES: dict[tuple[ReplyKind, ...], str] = {
    ("whether",): rf"^(?!.*{_FOR_A_VALUE})(?:.*, (?=.*\?))?"
    r"(?:is|are|was|were|do|does|did|can|could|may|will|would|has|have)\b",
    # After a comma, "who" and "which" may only describe something inside a question for a value.
    ("most", "least"): rf"^(?:(?:(?!{_FOR_A_VALUE}).)*, (?!.*[,;] {_FOR_A_VALUE}))?"
    r"(?:who|whose|which(?! (?:number|integer|year|row|term|floor|values? of [a-z]\b))"
    rf"|(?:where|(?:on|in|at) which)(?=.*{_COMPARES}))\b",
    ("inequality",): r"\binequality\b",
    ("ratio",): r"\b(?:what (?:is|was|will)|what's|find|write|give|express|state|reduce|simplify)\b"
    r"[a-z ]{0,12}\b(?:(?:[a-z]+-)+[a-z]+ )?ratio\b|\b(?:in what|(?:as|using) a) ratio\b",
    # Only the story tells whether these ask for a range.
    ("values", "inequality"): r"\bpossible\b|\b(?:what|which) (?:values|numbers)\b|\bsolutions\b|^solve\b",
}
_CONDITION = re.compile(r" (?:if|when|after|given that|such that|so that|whose) ")
_IN_WHOLE_UNITS = re.compile(r"\b(?:how many|number of) (?:more )?(?:whole|full|complete) ")
_NEEDED = re.compile(
    r"\b(?:needs?|needed|required?|must|fewest|least(?! \d)|minimum"
    r"|(?:should|ha(?:s|ve) to)(?: \w+){0,2} (?:buy|order))\b"
)
_FITS = re.compile(r"\b(?:fit|can|could|greatest|most|maximum)\b")
_RATE = re.compile(r"\b(?:per|each|every|an?|one|average|mean|rate|unit|speed|fast|\w+ly|annual)\b")
_DIFFERENCE = re.compile(
    r"\b(?:differen\w+|range|(?<!the )(?:warmer|colder|hotter|cooler|higher|lower)|by(?=\W*$)"
    # "After the rise", "the increased temperature" and "fall to" speak of a reading.
    r"|(?<!before the )(?<!following the )(?!(?<=the )\w+ed\b)"
    r"(?:(?:chang|increas|decreas)e[sd]?|risen?|rose|drop(?:ped)?|fall(?:en)?|fell|gain(?:ed)?|lose|loss"
    r"|(?:go|gone|went) (?:up|down)|(?:warm|heat|cool)(?:ed)? (?:up|down))(?! to\b))\b"
    r"|^how many degrees\b.* (?:did|has) .*\b(?:warm|heat|cool)(?:ed)?\b(?! to\b)"
)


@dataclass(frozen=True)
class Asking:
    words: str  # the question, in lower case
    unit: Unit | None = None  # named by the question
    mention: UnitMention | None = None  # where
    things: Unit | None = None  # after "how many", if they are no unit
    measures: tuple[Dimension, ...] = ()  # likeliest first
    form: AnswerForm | None = None
    replies: tuple[ReplyKind, ...] = ("values",)
    rest_in: Unit | None = None  # the inches of "how many feet and inches"
    scale: str | None = None  # the million of "how many million miles"

    @property
    def main_clause(self) -> str:
        """The question without a condition that follows it."""
        return _CONDITION.split(self.words)[0]

    @property
    def is_for_a_rate(self) -> bool:
        return bool(_RATE.search(self.words))

    @property
    def is_difference(self) -> bool:
        return bool(_DIFFERENCE.search(self.main_clause))

    @property
    def is_for_wholes(self) -> bool:
        return bool(_IN_WHOLE_UNITS.search(self.words))

    @property
    def way(self) -> Way | None:
        """How a count is made whole: up if it is needed, even in "full packs", and down if it must fit."""
        if _NEEDED.search(self.main_clause):
            return None if _FITS.search(self.main_clause) else "up"
        return "down" if _FITS.search(self.main_clause) or _IN_WHOLE_UNITS.search(self.main_clause) else None

    @property
    def rounding(self) -> Rounding | None:
        """Of a value that is converted for "how many whole hours": down, unless they are needed."""
        if not self.unit or self.rest_in or not self.is_for_wholes:
            return None
        return Rounding(Fraction(1), f"whole {self.unit.plural}", self.way or "up")

    @property
    def is_about_time(self) -> bool:
        named = self.unit is not None and self.unit.dimension == _TIME
        return named or _TIME in self.measures or self.form in ("clock", "year") or "when " in self.words


def read_asking(text: str, scan: Scan) -> Asking:
    start, end = question_in(text)
    folded = fold(text)
    story, sentence = folded[:start], folded[start:end]
    opening = _OPENING.search(sentence)
    words = sentence[opening.start() if opening else 0 :]
    named = (m for m in scan.units if end - len(words) <= m.start < end and _is_bare(m, scan))
    mention = next((m for m in named if _BEFORE_ASKED_UNIT.search(sentence[: m.start - start])), None)
    asked = mention.unit if mention else None
    if re.search(r"\b(?:what|the) (?:percent\w*|%)", words):
        mention, asked = None, unit("percent")
    things = _things(words, story) if asked is None else None
    return Asking(
        words=words,
        unit=asked,
        mention=mention,
        things=things,
        measures=_measures(words) if things is None else (),
        form=None if asked else _form(words, scan),
        replies=_replies(sentence, story),
        rest_in=_smaller_unit(mention, scan, text) if mention else None,
    )


def bare_mentions(scan: Scan) -> list[UnitMention]:
    """The units that belong to no number."""
    return [mention for mention in scan.units if _is_bare(mention, scan)]


def _is_bare(mention: UnitMention, scan: Scan) -> bool:
    spans = (span for q in scan.quantities for span in (q.unit_span, (q.start, q.end)) if span)
    return not any(start < mention.end and mention.start < end for start, end in spans)


def _replies(question: str, story: str) -> tuple[ReplyKind, ...]:
    if re.match(r"which (?:one )?(?:is|was) the \w+\b", question) and re.search(
        r"\b(?:numbers|integers)\b(?! of)", story
    ):
        return ("values",)  # numbers have no names
    return next((kinds for kinds, pattern in _REPLIES.items() if re.search(pattern, question)), ("values",))


def _measures(words: str) -> tuple[Dimension, ...]:
    found = [list(_MEASURES.values())[(match.lastindex or 1) - 1] for match in _MEASURE.finditer(words)]
    # In "how much does a 6-inch diameter pie cost", the first measure only describes the pie.
    if (MONEY,) in found and re.match(r"how much (?:do|does|did|will|would|should|must|can)\b", words):
        return (MONEY,) if not re.search(r"\bweigh", words) else found[0]
    return found[0] if found else ()


def _form(words: str, scan: Scan) -> AnswerForm | None:
    if words.startswith("when "):
        styles = {quantity.written.style for quantity in scan.quantities if quantity.written}
        return next((form for form in _FORMS if form != "fraction" and form in styles), None)
    return next((form for form, pattern in _FORMS.items() if re.search(pattern, words)), None)


def _things(words: str, story: str) -> Unit | None:
    if not (match := _COUNTED.search(words)):
        return None
    phrase = plural_phrase(words[match.end() :])
    is_the_only_verb = phrase and match[0].startswith("how") and may_hold_the_verb(phrase, words[match.end() :], story)
    return counted(phrase) if phrase and not is_the_only_verb and not phrase.endswith(" ones") else Unit()


def _smaller_unit(mention: UnitMention, scan: Scan, text: str) -> Unit | None:
    following = (m.unit for m in bare_mentions(scan) if text[mention.end : m.start].strip() == "and")
    return next((u for u in following if convertible(u, mention.unit) and u.size < mention.unit.size), None)
