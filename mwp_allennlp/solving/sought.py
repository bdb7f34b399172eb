"""What a question seeks, in words that can follow "Let x be" or "to find"."""

import re

from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.asking import MONEY, Asking
from mwp_allennlp.solving.clauses import WHO, as_description
from mwp_allennlp.solving.phrases import AUXILIARIES, noun_phrase
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_NAMED = re.compile(
    r"\b(?:what(?: is| was| will be| would be|['’]s)|find|calculate|determine|compute|state|work out) "
    r"(?=(?:the|its|his|her|their) |\w+['’]s )",
    re.IGNORECASE,
)
_LETTER = re.compile(
    r"\b(?:[Ff]ind|[Ww]hat is|[Ss]olve for|value of) ([b-zB-HJ-Z])(?=[ ,]+(?:when|if|for)\b|\s*[?.:]|$)"
)
_LONE_LETTER = re.compile(r"(?<!\d) ([b-z])(?=[ ,.])")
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
    r"|\bhow much (?:long|short|tall|high|deep|wid|heavi|light|old|young|f[au]rth|fast|warm|cold|cheap)er\b"
)
_MONEY = re.compile(
    r"\b(?:how much|what) (?:money )?(?:(?:is|was|are|were) (?:the|his|her|their) )?"
    r"(interest|commission|change|tax|profit|principal|discount|tip|bill|allowance|salary|rent|earnings)\b"
    r"|\b(cost|price)s?\b"
)
_STUFF = re.compile(
    rf"\b[Hh]ow much (?:more |additional |extra )?(?!of |{'|'.join(AUXILIARIES)})([a-z]+(?: [a-z]+)??) "
    rf"((?:{'|'.join(AUXILIARIES)}) .*)"
)
_OF_WHAT = re.compile(rf"^of (?:[a-z]+ ){{1,2}}?(?=(?:{'|'.join(AUXILIARIES)}) )", re.IGNORECASE)
_IN_TOTAL = re.compile("^(?:in )?total ", re.IGNORECASE)
_FOR_AN_AMOUNT = "(?:how much (?:money )?|what )(?!is|was)"
_NO_NAMES = ("", "his", "hers", "its", "ours", "yours", "theirs", "mine", "each")
_ANY_MONEY = "the amount of money"
_KINDS = {"hour": "time", "meter": "length", "mph": "speed", "gram": "weight"}


def sought(restated: Restated, measure: Unit | None, subtracts: bool = True) -> str:
    """
    `measure` is the answer's unit, and `subtracts` whether it may be a difference. Empty where the question does not
    say it plainly.
    """
    text, words = restated.tokenized.text, restated.asking.words
    question = text[slice(*question_in(text))].rstrip("?. ")
    if "how many times" in words:
        return "the number of times"
    if subtracts and _COMPARING.search(words):
        if re.search(r" (?:ha(?:ve|s) to|remains?)\b", words) and "how many" in words and " than " not in words:
            return "the number left"
        if not re.search(r" (?:need|must|should)", words) or " than " in words:
            return "the difference"
        return "the number still needed" if "how many" in words else "the amount still needed"
    if measure and (measure.is_counted or restated.asking.unit) and re.search(r"\bhow (?:many|big)\b", words):
        described = as_description(_after_the_things(_following(question, "how many (?:total )?"), measure.plural))
        described = "" if described.endswith((f"are {measure.plural}", f"were {measure.plural}")) else described
        return f"the number of {measure.plural} {described}".strip()
    if (match := _NAMED.search(question)) and " " in (phrase := noun_phrase(question[match.end() :])):
        return phrase + _share(words, phrase, measure)
    for opening, measured in _MEASURED.items():
        match = re.search(rf"\b{opening} ", question, re.IGNORECASE)
        is_a_duration = measured == "length" and kind_of(measure) == "time"
        if match and not is_a_duration and (phrase := noun_phrase(question[match.end() :])) not in _NO_NAMES:
            return f"the {measured} of {phrase}"
    if match := re.search(rf"\b[Hh]ow much does ({WHO}) weigh$", question):
        return f"the weight of {match[1]}" if match[1] not in ("he", "she") else "the weight"
    if match := re.search(r"\bhow old (?:is|was) (he|she)\b", restated.asking.main_clause):
        return "his age" if match[1] == "he" else "her age"
    phrase = _by_unit(measure, restated.asking) if measure else ""
    if phrase == _ANY_MONEY and (described := as_description(_following(question, _FOR_AN_AMOUNT))):
        return f"the amount {described}"
    if measure and phrase == f"the number of {measure.plural}" and (stuff := _STUFF.search(question)):
        return f"the amount of {stuff[1]} {as_description(stuff[2])}".strip()
    if not measure and (described := as_description(_following(question, "what (?=must|should)"))):
        return f"the number {described}"
    return phrase and phrase + _share(words, phrase, measure)


def asked_letter(restated: Restated) -> str | None:
    """The k of "Find k when h is 6", and of "Twice k is 6", which asks nothing else."""
    text = restated.tokenized.text
    match = _LETTER.search(text[slice(*question_in(text))])
    if match:
        return match[1]
    return None if re.search(r"\?|=|\b(?:[Ff]ind|[Hh]ow|[Ww]hat)\b", text) else only_letter(restated)


def only_letter(restated: Restated) -> str | None:
    """The one letter that stands alone in the text, if it is no unit: the m of "m miles", but not of "4 m"."""
    lone = set(_LONE_LETTER.findall(restated.tokenized.text))
    return lone.pop() if len(lone) == 1 else None


def formula_letter(restated: Restated) -> str | None:
    """The t of "h = 48t − 16t^2"."""
    letters = set(re.findall(r"(?<![A-Za-z])([a-z])(?:\^2|²)", restated.tokenized.text.partition("=")[2]))
    return letters.pop() if len(letters) == 1 else None


def kind_of(measure: Unit | None) -> str | None:
    """What a unit measures: "speed" for miles per hour."""
    return next((kind for one, kind in _KINDS.items() if measure and unit(one).dimension == measure.dimension), None)


def _following(question: str, opening: str) -> str:
    """What follows the words that match `opening`. Empty if a preposition comes before them."""
    asked = re.search(rf"(\b(?:by|in|for|at|after|with|to|into|on) )?\b{opening}(.*)", question, re.IGNORECASE)
    return asked[2] if asked and not asked[1] else ""


def _after_the_things(words: str, things: str) -> str:
    """The "does Bo have" of "cups of tea in total does Bo have"."""
    if words.lower().startswith(f"{things.lower()} "):
        words = _OF_WHAT.sub("", words[len(things) + 1 :])
    return _IN_TOTAL.sub("", words)


def _share(words: str, phrase: str, measure: Unit | None) -> str:
    if measure and measure.denominator:
        return ""
    match = re.search(r" (?:per|for each) \w+(?=\W*$)", words)
    is_given = match and re.search(r"\d\S*(?: \w+)?$", words[: match.start()])  # "at 8% per year"
    return match[0] if match and not is_given and match[0] not in phrase else ""


def _by_unit(measure: Unit, asking: Asking) -> str:
    words = asking.main_clause
    if measure.is_money:
        if match := _MONEY.search(words):
            each = re.search(r"\b((?:each|one) [a-z]+) cost\W*$", words)
            return f"the cost of {each[1]}" if each else f"the {match[1] or match[2]}"
        return "the value" if " worth" in words else _ANY_MONEY
    if measure.is_percent:
        return "the percent"
    if "how far" in words or "distance" in words:
        return "the distance"
    if size := re.search(rf"\bhow ({'|'.join(_SIZES)})\b", words):
        return f"the {_SIZES[size[1]]}"
    if size := re.search(r"\b(?:height|width|depth|elevation|temperature|angle)(?=s?\b)", words):
        return "" if asking.is_difference else f"the {size[0]}"
    if "how old" in words:
        return "the age"
    if not asking.measures or MONEY in asking.measures:
        return f"the number of {measure.plural}"
    return f"the {kind}" if (kind := kind_of(measure)) else ""
