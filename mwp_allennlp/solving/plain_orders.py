"""Rewords the many ways of giving an instruction as the few that `instructions` reads."""

import re

from mwp_allennlp.quantities.units import unit_named

_YOUR_ANSWER = r"(?:your|the) (?:final )?answers?"
_LEAD_IN = re.compile(
    r"^(?P<bracket>\(?)(?:(?:and|now|then|also|please|hint:|note:|you (?:must|should|may)|(?:if|when|where) ne\w+,?"
    r"|(?:remember|be sure|make sure|don['’]t forget|do not forget)(?: to| you|[,:])?"
    r"|(?:show|explain) (?:all )?your \w+,? and"
    r"|(?:add|subtract|multiply|divide|solve)(?: first)?,? (?:and|then)(?=(?: then)? round [a-z ]+\.$)) )+"
    rf"(?=round\b|(?:give|write|leave|express|state|put|show|label) {_YOUR_ANSWER})",
    re.IGNORECASE,
)
_SHOULD_BE = re.compile(
    rf"^(\(?)(?:{_YOUR_ANSWER}|(?:all )?answers) (?:should|must|needs? to) be (?:given |written |expressed |stated )?"
    r"(?=(?:rounded|correct|to|in|as) )",
    re.IGNORECASE,
)
_SHOW = re.compile(
    rf"^(\(?)(?:show|label|report|provide|enter|record|type) (?P<answer>{_YOUR_ANSWER}) "
    r"(?=as an? (?:fraction|decimal|percent|mixed|improper|whole)|in simplest|to the nearest|in (?P<unit>[^.)]+))",
    re.IGNORECASE,
)
# Whole sentences that have a unit or a rounding and little else.
_BARE_UNIT = re.compile(
    rf"[(\[]?(?:(?:answer )?in|use|(?:convert|change) {_YOUR_ANSWER} (?:in)?to) (?P<unit>[a-z²³/ ]+?)"
    rf"(?: (?:in|for) {_YOUR_ANSWER})?[.)\]]*",
    re.IGNORECASE,
)
_BARE_ROUNDING = re.compile(
    rf"(?:\(?(?:(?:correct|rounded|calculate) to|use|keep|(?:give|write) {_YOUR_ANSWER} with) |[(\[])(?:the )?"
    r"(?P<step>nearest [a-z]+(?: number)?|(?:\d|one|two|three) ?(?:decimal places?|d\.?p|significant figures?|s\.?f))"
    r"[.)\]]*",
    re.IGNORECASE,
)
_THEN_CHECK = re.compile(
    rf",? (?:and then|and|then) (?:check (?:{_YOUR_ANSWER}|your work)|write {_YOUR_ANSWER} in the box)(?=\.$)"
)
_TO_A_PLACE = re.compile(
    r"\b([Rr]ound(?:ed)?(?: off)?(?: (?:your|the) answers?)? to) "
    r"(?:(?:the|a) (?P<place>(?:ten|hundred|thousand)(?:th)?(?=s?(?: place|\.$))|whole number)s?(?: place)?"
    r"|(?P<count>\d|one|two|three) (?:places?|decimal)(?=[.?)]))"
)
_IN_A_FORM = re.compile(r"(?:(?<=answer )|(?<=answers ))in (decimal|fraction|mixed number|percent)(?:al|age)? form\b")
_WHOLE_OR = re.compile(r"\bas a whole number,? or (?:as )?(?:an? )?(?=decimal|fraction|mixed)")
_REMAINDER = re.compile(
    r"^(\(?)(?:write|express|give|show) (?:the|any|your) remainders? as (?:an? )?(fraction|decimal)s?", re.IGNORECASE
)
_SMALL_CHANGE = re.compile(r"(?<=answer in )(pounds|dollars|euros) and (?:pence|cents)\b", re.IGNORECASE)
_PLACES = {"10": "tenth", "100": "hundredth", "1000": "thousandth"}
_COUNTS = {"five": "5", "ten": "10", "twenty": "20", "fifty": "50", "hundred": "100", "thousand": "1000"}
_STEP = re.compile(rf"(?<=nearest )(?P<count>\d+|(?:{'|'.join(_COUNTS)})(?= )) ?(?P<unit>[a-z]+)\b")
_ONE_PLACE = re.compile(r"(?<=nearest )one[ -](?=ten|hundred|thousand|million)")
_COUNT_OF_PLACES = re.compile(r"the nearest (?=(?:\d|one|two|three) decimal)")
# Each wording above has one of these, but for the bare ones.
_KEY_WORD = re.compile(r"round|answer|remainder|nearest", re.IGNORECASE)


def plain_order(sentence: str) -> str:
    """A sentence that gives no instruction stays as it is."""
    if (bare := _BARE_UNIT.fullmatch(sentence)) and unit_named(bare["unit"]):
        sentence = f"Give your answer in {bare['unit']}."
    elif bare := _BARE_ROUNDING.fullmatch(sentence):
        sentence = f"Round to {'the ' * bare['step'].lower().startswith('nearest')}{bare['step']}."
    if not _KEY_WORD.search(sentence):
        return sentence
    sentence = _WHOLE_OR.sub("as a ", _IN_A_FORM.sub(r"as a \1", _TO_A_PLACE.sub(_to_the_nearest, sentence)))
    sentence = _THEN_CHECK.sub("", sentence) if "nearest" in sentence else sentence
    if lead_in := _LEAD_IN.match(sentence):
        rest = sentence[lead_in.end() :]
        sentence = f"{lead_in['bracket']}{rest[0].upper()}{rest[1:]}"
    sentence = _SHOULD_BE.sub(r"\1Give your answer ", sentence)
    if (show := _SHOW.match(sentence)) and (not show["unit"] or unit_named(show["unit"])):
        sentence = show.expand(r"\1Give \g<answer> ") + sentence[show.end() :]
    sentence = _REMAINDER.sub(_as_the_answers_form, _SMALL_CHANGE.sub(r"\1", sentence))
    return _COUNT_OF_PLACES.sub("", _STEP.sub(_in_figures, _ONE_PLACE.sub("", sentence)))


def _to_the_nearest(to: re.Match[str]) -> str:
    return f"{to[1]} the nearest {to['place']}" if to["place"] else f"{to[1]} {to['count']} decimal places"


def _as_the_answers_form(remainder: re.Match[str]) -> str:
    return f"{remainder[1]}Give your answer as a {'decimal' if remainder[2].lower() == 'decimal' else 'mixed number'}"


def _in_figures(step: re.Match[str]) -> str:
    """Of "10p", "ten cents" and "10th"."""
    count, name = step["count"], {"p": "pence", "c": "cents"}.get(step["unit"], step["unit"])
    if name == "th":
        return _PLACES.get(count, step[0])
    return f"{_COUNTS.get(count, count)} {name}" if name != "in" and unit_named(name) else step[0]
