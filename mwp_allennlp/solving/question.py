"""Splits a problem as it is set into parts that each ask one thing, with their instructions and options."""

import re
from dataclasses import dataclass, field, replace

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_PARTS
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.solving.furniture import without_furniture
from mwp_allennlp.solving.instructions import Instructions, split_instructions
from mwp_allennlp.solving.listed_items import Items, listed_items
from mwp_allennlp.solving.phrases import AUXILIARIES
from mwp_allennlp.solving.sentences import ORDER, asks, sentences, without_stray_question_marks

_SECOND_QUESTION = re.compile(r"[,;]?\s+and,?\s+(?=how (?:many|much|long|far|old)\b|what\b)", re.IGNORECASE)
# Of two only: among several, the lead may be over the next or over the last.
_BY_HOW_MUCH = re.compile(
    r"((?:who|which)\b(?!.*\b(?:most|\w+est|least)\b).*?)[,;]? and,? "
    r"(by how (?:many|much)\b.*|how (?:many|much) (?:more|fewer|less|\w+er)\b.*)",
    re.IGNORECASE,
)
_NAMES_ITS_FORM = re.compile(r"\b(?:how many|what fraction|what percent)", re.IGNORECASE)
_FOR_ALL = re.compile(r"\b(?:answers|results|each|all|both)\b", re.IGNORECASE)
# Each of these is worked out by itself. Two unknowns, such as a length and a width, are found together.
_RESULT = (
    r"(?:surface )?area|perimeter|circumference|volume|mean|median|mode|range|quotient|remainder"
    r"|(?:amount of (?:the )?)?(?:discount|mark-?up|(?:sales )?tax|tip|interest)|(?:sale|selling|final|list) price"
    r"|total(?: cost| bill| amount)?|gcf|gcd|hcf|lcm|greatest common (?:factor|divisor)|least common multiple"
)
_ONE_RESULT = rf"(?:(?:the|its|their|his|her)\s+)?({_RESULT})\b"
_NAMED = re.compile(rf"\b(?:{ORDER}|what (?:is|was))\s+{_ONE_RESULT}", re.IGNORECASE)
_RESULTS = re.compile(
    rf"\b(?:{ORDER}|what (?:is|are|was|were))\s+({_ONE_RESULT}(?:,\s*{_ONE_RESULT})*,?\s+and\s+{_ONE_RESULT})", re.I
)
_COUNTED = re.compile(
    r"\bhow many (?!are |were )((?:[a-z]+ )??(?:(?!does|was|has|is)[a-z]+s|children|people|women|men))\b", re.IGNORECASE
)
_AMOUNT_OF = re.compile(r"\bhow (?:many|much) (?:(?:\S+ )?of .*|\w+$)", re.IGNORECASE)
_SOUGHT = re.compile(rf"\b(?:{ORDER}|what (?:is|was)) the ((?:[a-z]+ )?[a-z]+)(?<!s) ?[.?]$", re.IGNORECASE)
_CONDITION = re.compile(r"if\b(.*),\s*(?=how|what|find|then)", re.IGNORECASE)
_AMOUNT = re.compile(r"[-−]?[$£€]?\.?\d[\d.,/ ]*(?:%|°?[a-zA-Z²³/ ]{0,20}\.?)")
# Before amounts to choose from, these ask for a value. "Which is less than 5?" and "Which is the better buy?" do not.
_WHICH_IS = re.compile(
    r"\b[Ww]hich (?![^?]* (?:or|when rounded) )"
    r"(?:of (?:the following|these) )?(?:(?:value|amount|measurement|number)s? )?(is|was) "
    r"(?:(?:equal|equivalent|closest) to "
    r"|(?=[-−$£€(\d]|(?:the|its|his|her|their) (?!\w+est\b|better|cheaper|most|least)))"
)


@dataclass(frozen=True)
class Part:
    """
    `text` is a whole problem with one question. If earlier questions had numbers that this one may need, `in_context`
    is the same with those questions left in.
    """

    text: str
    label: str | None = None  # "(a)" or "area"; None if the problem has one part
    instructions: Instructions = field(default_factory=Instructions)
    options: dict[str, str] = field(default_factory=dict)  # by letter
    in_context: str | None = None


def split_parts(text: str) -> list[Part]:
    """One part or more. Raises LimitError."""
    text = without_stray_question_marks(without_furniture(text))
    _check_count(sum(map(asks, sentences(text))) + len(_SECOND_QUESTION.findall(text)))
    items = listed_items(text)
    if items and not items.are_options and not items.complete_the_stem:
        parts = _lettered_parts(items)
    elif items and not items.are_options:
        *story, opening = sentences(items.stem)
        ending = "?" if text.endswith("?") else "."
        asked = {letter: f"{opening.rstrip(':')} {item.rstrip('.?')}{ending}" for letter, item in items.texts.items()}
        parts = [_part(" ".join([*story, question]), f"({letter})") for letter, question in asked.items()]
    else:
        parts = _unlettered_parts(text)
    _check_count(len(parts))
    return parts


def _check_count(questions: int) -> None:
    if questions > MAX_PARTS:
        raise LimitError(f"the problem has {questions} questions; the limit is {MAX_PARTS}")


def _part(text: str, label: str | None = None, in_context: str | None = None) -> Part:
    options: dict[str, str] = {}
    if (items := listed_items(text)) and items.are_options:
        text, options = items.stem, items.texts
        if all(_AMOUNT.fullmatch(option) for option in options.values()):
            text = _WHICH_IS.sub(r"What \1 ", text)
    rest, instructions = split_instructions(text)
    return Part(rest or text, label, instructions, options, in_context and split_instructions(in_context)[0])


def _lettered_parts(items: Items) -> list[Part]:
    parts: list[Part] = []
    told = [items.stem] if items.stem else []
    everything, stated = list(told), list(told)
    *_, last = items.texts.values()
    # "Round your answers to the nearest tenth" is printed after the last item.
    closing = [one for one in sentences(last) if _FOR_ALL.search(one) and not split_instructions(one)[0]]
    for letter, item in items.texts.items():
        story = stated if _CONDITION.match(item) else told  # one "if" takes the place of another
        is_open = item is not last and split_instructions(item)[1] == Instructions() and item.endswith((".", "?"))
        text = " ".join([*story, item, *(closing if is_open else ())])
        inner = _unlettered_parts(text, " ".join(everything) if everything != story else None)
        parts += [replace(part, label=f"({letter}) {part.label or ''}".strip()) for part in inner]
        # With no story before them the items are separate problems, and so are sums under one direction.
        if items.stem and any(map(asks, sentences(item))):
            own = sentences(split_instructions(item)[0])
            told += filter(None, map(_what_it_tells, own))
            stated += [sentence for sentence in own if not asks(sentence)]
            everything += [sentence for sentence in own if not asks(sentence) or read_numbers(sentence)]
    return parts


def _unlettered_parts(text: str, earlier: str | None = None) -> list[Part]:
    """`earlier` is the story with the numbered questions of the lettered parts before this one."""
    whole = _part(text)
    every = [piece for sentence in sentences(whole.text) for piece in _questions_apart(sentence)]
    questions = [index for index, (sentence, _) in enumerate(every) if asks(sentence)]
    if len(questions) < 2 or whole.options:
        in_context = earlier and " ".join([earlier, *(sentence for sentence, _ in every if sentence not in earlier)])
        return [Part(whole.text, None, whole.instructions, whole.options, in_context)]
    _check_count(len(questions))
    after = [sentence for sentence, _ in every[questions[-1] + 1 :]]
    parts = []
    names = {index: every[index][1] or _name(every[index][0], text) for index in questions}
    for number, index in enumerate(questions, start=1):
        question, label = every[index]
        before = [sentence for sentence, _ in every[:index]]
        told = [sentence for sentence in before if not asks(sentence)]
        if not _CONDITION.match(question):
            told = list(filter(None, map(_what_it_tells, before)))
        numbered = [sentence for sentence in before if not asks(sentence) or read_numbers(sentence)]
        lost = label is None and len(read_numbers(" ".join(numbered))) > len(read_numbers(" ".join(told)))
        in_context = " ".join([*numbered, *after, question]) if lost else None
        own = _instructions_of(question, text, whole.instructions)
        label = names[index] if label or all(names.values()) else f"question {number}"
        parts.append(Part(" ".join([*told, *after, question]), label, own, {}, in_context))
    return parts


def _name(question: str, text: str) -> str | None:
    """What the question asks for, if that has a name and no other question asks for it."""
    match = _NAMED.search(question) or _COUNTED.search(question) or _SOUGHT.search(question)
    return match[1].lower() if match and len(re.findall(re.escape(match[0]), text, re.IGNORECASE)) == 1 else None


def _instructions_of(question: str, text: str, shared: Instructions) -> Instructions:
    """An instruction inside one question is that question's alone, as may be one that follows it."""
    every = sentences(text)
    split = list(map(split_instructions, every))
    orders = [given for _, given in split]
    kept, asked, is_found = [], "", False
    for sentence, (rest, given) in zip(every, split):
        asked = rest if asks(sentence) and rest else asked
        is_for_one = asks(sentence) if rest else asked and _is_for_one_question(sentence, given, orders, question)
        is_own = question.rstrip("?.") in asked or question in [piece for piece, _ in _questions_apart(asked)]
        is_found = is_found or is_own
        if is_own or not is_for_one:
            kept.append(sentence)
    return split_instructions(" ".join(kept))[1] if is_found else shared


def _is_for_one_question(sentence: str, given: Instructions, orders: list[Instructions], question: str) -> bool:
    """The problem's only rounding is for all, and so is its only form, unless `question` asks for another."""
    has_own_form = _NAMES_ITS_FORM.search(question) or sum(bool(order.form) for order in orders) > 1
    has_own_rounding = sum(bool(order.rounding) for order in orders) > 1
    is_particular = given.unit or (given.form and has_own_form) or (given.rounding and has_own_rounding)
    return bool(is_particular) and not given.pi and not _FOR_ALL.search(sentence)


def _questions_apart(sentence: str) -> list[tuple[str, str | None]]:
    """A sentence for each thing that this one asks, with its name if it has one."""
    if not asks(sentence):
        return [(sentence, None)]
    if results := _RESULTS.search(sentence):
        before = re.sub(r"\b(?:are|were) $", "is ", sentence[: results.start(1)])
        names = re.findall(_ONE_RESULT, results[1], re.IGNORECASE)
        return [(f"{before}the {name}{sentence[results.end() :]}", name.lower()) for name in names]
    if compared := _BY_HOW_MUCH.fullmatch(sentence):
        who, margin = compared.groups()
        if way := re.search(r"\b(?:more|fewer|less)\b", who):
            margin = re.sub(r"^by (how \w+)\W*$", rf"\1 {way[0]}", margin)
        return [(_as_a_question(who), None), (_as_a_question(margin), None)]
    first, *others = _SECOND_QUESTION.split(sentence)
    if not others or not asks(first) or _share_a_verb(first, others[-1]):
        return [(sentence, None)]
    return [(_as_a_question(piece), None) for piece in (first, *others)]


def _as_a_question(piece: str) -> str:
    return f"{piece[0].upper()}{piece[1:].rstrip('.?')}?"


def _share_a_verb(first: str, last: str) -> bool:
    """ "How many cups of oats and how many of nuts are needed?" is one question."""
    if re.search(_COUNTED.pattern + "$", first, re.IGNORECASE):
        return True
    amount = _AMOUNT_OF.search(first)
    return bool(amount and AUXILIARIES.isdisjoint(amount[0].split()) and AUXILIARIES.intersection(last.split()))


def _what_it_tells(sentence: str) -> str | None:
    """All of a statement; of "If she buys 3, what does she pay?", that she buys 3."""
    if not asks(sentence):
        return sentence
    condition = _CONDITION.match(sentence)
    return f"{condition[1].strip()[:1].upper()}{condition[1].strip()[1:]}." if condition else None
