"""What a question seeks, in words that can follow "Let x be" or "to find"."""

import re

from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.asking import MONEY, Asking
from mwp_allennlp.solving.phrases import noun_phrase
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_NAMED = re.compile(
    r"\b(?:what(?: is| was| will be| would be|['’]s)|find|calculate|determine|compute|work out) "
    r"(?=(?:the|its|his|her|their) |\w+['’]s )",
    re.IGNORECASE,
)
_LETTER = re.compile(
    r"\b(?:[Ff]ind|[Ww]hat is|[Ss]olve for|value of) ([b-zB-HJ-Z])(?=[ ,]+(?:when|if|for)\b|\s*[?.:]|$)"
)
_SIZES = {"tall": "height", "high": "height", "wide": "width", "deep": "depth", "thick": "thickness"}
_MEASURED = {
    "how old (?:is|was)": "age",
    "how (?:tall|high) (?:is|was)": "height",
    "how long (?:is|was)": "length",
    "how wide (?:is|was)": "width",
    "how deep (?:is|was)": "depth",
}
_COMPARING = re.compile(
    r"\bhow (?:many|much) (?:more|fewer|less)\b|\bdifference\b"
    r"|\bhow much (?:long|short|tall|high|deep|wid|heavi|light|old|young|f[au]rth|fast|warm|cold)er\b"
)
_MONEY = re.compile(
    r"\b(?:how much|what) (?:money )?(?:(?:is|was|are|were) (?:the|his|her|their) )?"
    r"(interest|commission|change|tax|profit|principal|discount|tip|bill|allowance|salary|rent|earnings)\b"
    r"|\b(cost|price)s?\b"
)
_DEALINGS = {
    "borrow": "borrowed",
    "deposit": "deposited",
    "invest": "invested",
    "spen[dt]": "spent",
    "pa(?:y|id)": "paid",
    "save": "saved",
    "earn": "earned",
    "(?:have )?left": "left",
}
_KINDS = {"hour": "time", "meter": "length", "mph": "speed", "gram": "weight"}
_WHO = r"(?:(?:Mrs?|Ms|Dr)\. )?[A-Z]\w+|he|she|they|the \w+"
# How a question ends after its noun, and the same as a description of the things.
_ENDINGS = {
    r"(?:are|were|will be|would be) (?:there )?((?:left|still|in|on|at|\w{2,}ed|\w+ing)\b[\w ]{0,30})": r"\1",
    rf"does ({_WHO}) (?:still )?have( left| now)?(?: in all| altogether| total)?": r"that \1 has\2",
    rf"do ({_WHO}) (?:still )?have( left| now)?(?: in all| altogether| total)?": r"that \1 have\2",
    rf"did ({_WHO}) have( left| at first| to start with)": r"that \1 had\2",
    rf"(will|would|can|could|should|must) ({_WHO}) (\w+(?: left)?)(?: in all| altogether| total)?": r"that \2 \1 \3",
    r".*\b(in|on|for) (each \w+)(?: have)?": r"\1 \2",
    r"\w+ (each \w+) (?:get|have|receive)": r"for \1",
}


def sought(restated: Restated, measure: Unit | None) -> str:
    """`measure` is the answer's unit. Empty where the question does not say it plainly."""
    text, words = restated.tokenized.text, restated.asking.words
    question = text[slice(*question_in(text))].rstrip("?. ")
    if _COMPARING.search(words):
        if " need" not in words or " than " in words:
            return "the difference"
        return "the number still needed" if "how many" in words else "the amount still needed"
    if measure and (measure.is_counted or restated.asking.unit) and re.search(r"\bhow (?:many|big)\b", words):
        return f"the number of {measure.plural} {_description(question, measure)}".strip()
    if (match := _NAMED.search(question)) and " " in (phrase := noun_phrase(question[match.end() :])):
        return phrase + _share(words, phrase)
    for opening, measured in _MEASURED.items():
        match = re.search(rf"\b{opening} ", question, re.IGNORECASE)
        is_a_duration = measured == "length" and kind_of(measure) == "time"
        if match and not is_a_duration and (phrase := noun_phrase(question[match.end() :])):
            return f"the {measured} of {phrase}"
    if match := re.search(rf"\b[Hh]ow much does ({_WHO}) weigh$", question):
        return f"the weight of {match[1]}" if match[1] not in ("he", "she") else "the weight"
    phrase = _by_unit(measure, restated.asking) if measure else ""
    return phrase and phrase + _share(words, phrase)


def asked_letter(restated: Restated) -> str | None:
    """The k of "Find k when h is 6"."""
    text = restated.tokenized.text
    match = _LETTER.search(text[slice(*question_in(text))])
    return match[1] if match else None


def kind_of(measure: Unit | None) -> str | None:
    """What a unit measures: "speed" for miles per hour."""
    return next((kind for one, kind in _KINDS.items() if measure and unit(one).dimension == measure.dimension), None)


def _description(question: str, things: Unit) -> str:
    """As "that Bo has left" for "How many figs does Bo have left"."""
    asked = re.search(rf"\bhow many (?:{re.escape(things.plural)} )?(.*)", question, re.IGNORECASE)
    for ending, description in _ENDINGS.items():
        if asked and (match := re.fullmatch(ending, asked[1])) and not re.search(r"\b(?:if|when)\b", asked[1]):
            return match.expand(description)
    return ""


def _share(words: str, phrase: str) -> str:
    match = re.search(r" (?:per|for each) \w+(?=\W*$)", words)
    return match[0] if match and match[0] not in phrase else ""


def _by_unit(measure: Unit, asking: Asking) -> str:
    words = asking.main_clause
    if measure.is_money:
        if match := _MONEY.search(words):
            return f"the {match[1] or match[2]}"
        opening = r"how much (?:money )?(?:did|does|do|will|would|should|had|has|must|is|was) (?:\w+\.? ){0,2}"
        dealings = (past for verb, past in _DEALINGS.items() if re.match(rf"{opening}{verb}(?:e?d)?\b", words))
        return f"the amount {next(dealings, 'of money')}"
    if measure.is_percent:
        return "the percent"
    if "how far" in words or "distance" in words:
        return "the distance"
    if size := re.search(rf"\bhow ({'|'.join(_SIZES)})\b", words):
        return f"the {_SIZES[size[1]]}"
    if "how old" in words:
        return "the age"
    if not asking.measures or MONEY in asking.measures:
        return f"the number of {measure.plural}"
    return f"the {kind}" if (kind := kind_of(measure)) else ""
