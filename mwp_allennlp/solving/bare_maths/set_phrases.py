"""Questions with a set wording, such as "What percent of 40 is 8?". Patterns match the words of an `Outline`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from mwp_allennlp.explaining.request import AnswerForm, AsRatio
from mwp_allennlp.language.functions.change import Next
from mwp_allennlp.language.scope import ExecutionError, Scope
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, apply
from mwp_allennlp.solving.bare_maths.leaves import is_percent, is_plain, whole
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.task import BareMathsError, BareTask, NotBareError, two_readings

Match = re.Match[str]
PhraseRule = Callable[[Outline, Match], BareTask]

ASK = r"(?:what is |what are |how much is |find |calculate |compute |work out |determine |evaluate |give |state )"
OPEN = rf"(?:please )?{ASK}?(?:: )?(?:the )?"
_CLOSE = r"(?:= (?:_ )?)?(?:[.?] )*"
WRITE = r"(?:write|express|convert|change|rewrite|turn) "
_NOUN = r"(?:the )?(?:(?:mixed |decimal )?number |(?:improper )?fraction |decimal |% )?(?:: )?"
_SIMPLEST = r"(?:(?:in|to) (?:its |the )?(?:simplest form|lowest terms) )"
THESE = (
    r"(?:(?:the|these|this) )?(?:following )?(?:(?:set|list) of )?"
    r"(?:numbers |values |scores |data set |data |set |list )?(?:[:?.] )?"
)
LIST = r"(?:[({\[] (?=[^(){}\[\]]+[)}\]] [.? ]*$))?(?P<list>[-#].*?)(?:(?<=# )[)}\]] )??"
PATTERN = r"(?:the|this) (?:following )?(?:number |arithmetic |geometric )?(?:sequence|pattern|series) "
_SERIES = rf"(?:(?:in|of) {PATTERN}|in |after )"
TERMS = r"(?P<list>(?:(?:- )?# , ){2,}(?:- )?# )(?:, )?"
_NEXT = rf"(?:{OPEN}next (?:number|term) |what (?:number |term )?(?:comes|is) next ){_SERIES}?"
_STATISTICS = {
    "mean": "mean|average|arithmetic mean",
    "median": "median",
    "mode": "mode",
    "range": "range",
    "gcd": "gcd|gcf|hcf|(?:greatest|highest|largest) common (?:factor|divisor)",
    "lcm": "lcm|(?:least|lowest|smallest) common multiple",
}
_STATISTIC = "(?:{}) (?:\\( [a-z]+ \\) )?".format("|".join(f"(?P<{name}>{said})" for name, said in _STATISTICS.items()))
_MAY_BE_SEVERAL = re.compile(r"\d{2,3}(?:,[1-9]\d\d)+")
GREATER = "greater|greatest|larger|largest|bigger|biggest|more"
SMALLER = "smaller|smallest|less|least"
_FORMS: dict[str, AnswerForm] = {"%": "percent", "decimal": "decimal", "mixed": "mixed"}
STYLES: dict[str, AnswerForm] = {"fraction": "fraction", "mixed": "mixed", "decimal": "decimal"}

RULES: list[tuple[str, PhraseRule]] = []


@cache
def compiled_rules() -> list[tuple[re.Pattern[str], PhraseRule]]:
    """Made at first use, since a story needs only their words."""
    return [(re.compile(pattern), rule) for pattern, rule in RULES]


def wording(*patterns: str) -> Callable[[PhraseRule], PhraseRule]:
    def register(rule: PhraseRule) -> PhraseRule:
        RULES.extend((pattern + _CLOSE, rule) for pattern in patterns)
        return rule

    return register


@wording(
    rf"{OPEN}{_STATISTIC}(?:of |for )?{THESE}{LIST}",
    rf"{THESE}(?P<list>[-#][-#, ]*(?:and # )?)[.;:] {OPEN}{_STATISTIC}(?:of {THESE})?",
)
def _statistic(outline: Outline, match: Match) -> BareTask:
    name = next(name for name in _STATISTICS if match[name])
    items = outline.numbers(match, "list")
    if not all(map(is_plain, items)) and name not in ("gcd", "lcm"):
        raise NotBareError
    if len(items) < 2:
        raise BareMathsError("a list needs two numbers or more; put a space after each comma")
    check_commas(items)
    form: AnswerForm | None = "percent" if all(map(is_percent, items)) else None
    if name == "mean":
        return BareTask((apply("/", apply("+", *items), whole(len(items))),), form=form)
    if name == "range":
        return BareTask((apply("-", apply("max", *items), apply("min", *items)),), form=form)
    return BareTask((apply(name, *items),), form=form)


def check_commas(items: Sequence[Expression]) -> None:
    """Among small numbers, 120,150 is as likely two of them as one large one."""
    numerals = [item.written.numeral for item in items if isinstance(item, Number) and item.written]
    joined = list(filter(_MAY_BE_SEVERAL.fullmatch, numerals))
    if joined and sum(abs(evaluate(item)) < 1000 for item in items) == len(items) - len(joined) > 0:
        raise two_readings(joined[0], "put a space after the comma, or leave the comma out")


@wording(
    rf"{_NEXT}(?:[:?.] )?{TERMS}(?:_ |\.\.\. )?",
    rf"{TERMS}(?:_ |\.\.\. )?(?:[.;] )?{_NEXT}",
    rf"(?:(?:continue|complete) the (?:pattern|sequence) (?:[:.] )?)?{TERMS}_ ",
)
def _next_term(outline: Outline, match: Match) -> BareTask:
    terms = outline.numbers(match, "list")
    values = list(map(evaluate, terms))
    if len(values) > 3 and any(values) and all(a + b == c for a, b, c in zip(values, values[1:], values[2:])):
        if len(values) == 4:  # 2, 3, 5, 8 goes on with 12 or with 13
            raise BareMathsError("the numbers may follow more than one rule")
        return BareTask((apply("+", *terms[-2:]),))
    try:
        return BareTask((Next.of_list.execute(Scope(), terms),))
    except ExecutionError:
        raise BareMathsError("the numbers have no constant difference, ratio or second difference") from None


@wording(
    rf"which (?:number |fraction |decimal |one )?is (?:the )?(?:(?P<greater>{GREATER})|{SMALLER}) "
    r"(?:[,:?] )?(?P<list>.+?)(?:, )?or (?P<last>.+?)"
)
def _extreme(outline: Outline, match: Match) -> BareTask:
    items = [*outline.numbers(match, "list"), outline.term(match, "last")]
    if len({item.written.unit for item in items if isinstance(item, Number) and item.written}) > 1:
        raise NotBareError  # see `amounts`
    if len(set(map(evaluate, items))) == 1:
        raise BareMathsError("the numbers are equal")
    extreme = apply("max" if match["greater"] else "min", *items)
    chosen = next(item for item in items if evaluate(item) == evaluate(extreme))
    style = chosen.written.style if isinstance(chosen, Number) and chosen.written else ""
    return BareTask((extreme,), form="percent" if is_percent(chosen) else STYLES.get(style))


@wording(
    r"(?P<part>.+?)(?:is|=) what % of (?P<all>.+?)",
    r"what % of (?P<all>.+?)(?:is|=) (?P<part>.+?)",
    r"what % is (?P<part>.+?)(?:out )?of (?P<all>.+?)",
    rf"(?:{ASK}|{WRITE})(?P<part># )(?:as a % of|out of(?= # as a % )) (?P<all># )(?:as a % )?",
)
def _percentage(outline: Outline, match: Match) -> BareTask:
    share = apply("/", outline.term(match, "part"), outline.term(match, "all"))
    return BareTask((apply("*", share, whole(100)),), is_in_percent=True)


_DIVISION = r"(?P<top># )(?:is )?/ (?P<bottom># )"


@wording(
    rf"{OPEN}(?P<asked>remainder|quotient) (?:when |of |if |in |for |: ){_DIVISION}",
    rf"{OPEN}(?P<asked>remainder|quotient) (?:when (?:you |we )?divide|(?:of|on|after|when) dividing) "
    r"(?P<top># )by (?P<bottom># )",
    rf"{OPEN}(?P<asked>quotient) of (?P<top># )(?:and|by) (?P<bottom># )",
    rf"(?:when |if )?{_DIVISION}[,.] {OPEN}(?P<asked>remainder|quotient) ",
    rf"divide (?P<top># )by (?P<bottom># )(?:[,.] |and ){OPEN}(?P<asked>remainder|quotient) ",
    rf"(?:{ASK}|divide (?:: )?)?{_DIVISION}(?P<asked>with (?:a )?remainder|= _ (?:r|remainder) _) ",
)
def _division(outline: Outline, match: Match) -> BareTask:
    operands = outline.term(match, "top"), outline.term(match, "bottom")
    if match["asked"] == "quotient":
        return BareTask((apply("/", *operands),))
    if any(evaluate(operand) % 1 for operand in operands):
        raise NotBareError
    if match["asked"] == "remainder":
        return BareTask((apply("%", *operands),))
    return BareTask((apply("/", *operands),), form="remainder")


@wording(rf"{OPEN}(?P<asked>remainder|quotient) (?:of |in |for |: )# ")
def _division_with_a_slash(outline: Outline, match: Match) -> BareTask:
    """Typed without spaces, 47/5 has been read as one number."""
    typed = next(symbol.text for symbol in outline.symbols if symbol.kind == "number")
    if not (operands := re.fullmatch(r"(\d{1,9})/(\d{1,9})", typed)):
        raise NotBareError
    operator = "%" if match["asked"] == "remainder" else "/"
    return BareTask((apply(operator, whole(int(operands[1])), whole(int(operands[2]))),))


@wording(
    r"(?P<verb>subtract|take) (?P<second>.+?)(?:away )?from (?P<first>.+?)",
    rf"{ASK}(?P<second>.+?)(?P<verb>subtracted) from (?P<first>.+?)",
    r"(?P<verb>add) (?P<second>.+?)to (?P<first>.+?)",
    r"(?P<verb>multiply|divide) (?P<first>.+?)by (?P<second>.+?)",
    rf"(?:{ASK}|what number is )?(?P<second># )(?P<verb>more|less) than (?P<first>(?:- )?# )(?:is (?:_ )?)?",
)
def _operation(outline: Outline, match: Match) -> BareTask:
    operator = {"add": "+", "more": "+", "multiply": "*", "divide": "/"}.get(match["verb"], "-")
    first, second = outline.term(match, "first"), outline.term(match, "second")
    is_share = isinstance(second, Number) and second.written and second.written.style == "fraction"
    if (is_percent(second) and operator in "+-") or (is_share and match["verb"] in ("more", "less")):
        raise NotBareError  # "a third more than 60" is a share of 60
    return BareTask((apply(operator, first, second),))


@wording(r"(?P<verb>add|multiply) (?:: )?(?P<list>.+?(?:,|and) .+?)")
def _operation_on_list(outline: Outline, match: Match) -> BareTask:
    items = outline.numbers(match, "list")
    if len(items) < 2:
        raise NotBareError
    return BareTask((apply("+" if match["verb"] == "add" else "*", *items),))


@wording(
    rf"(?:simplify |reduce |{WRITE}|{ASK}(?=.*(?:ratio|simplest|lowest))(?:the simplest form of )?)"
    r"(?:the ratio (?:of )?)?(?:: )?"
    rf"(?P<terms># (?:: # )+|(?<=ratio )# to # |(?<=ratio of )# to # ){_SIMPLEST}?"
)
def _ratio(outline: Outline, match: Match) -> BareTask:
    start, stop = map(outline.index_at, match.span("terms"))
    terms = tuple(symbol.leaf for symbol in outline.symbols[start:stop] if isinstance(symbol.leaf, Number))
    if not all(term.value for term in terms):
        raise NotBareError
    return BareTask(terms, reply=AsRatio(), needs_instruction=bool(re.fullmatch(rf"{WRITE}[#: .]*", match[0])))


@wording(
    rf"(?:{WRITE}|{ASK}){_NOUN}(?P<value>.+?)(?:to|into|as|in) (?:a |an )?"
    rf"(?P<form>%|decimal|(?:improper )?fraction|mixed number) (?:form )?{_SIMPLEST}?"
)
def _conversion(outline: Outline, match: Match) -> BareTask:
    return BareTask((outline.value(match, "value"),), form=_FORMS.get(match["form"].split()[0], "fraction"))


@wording(
    rf"(?:{WRITE}|{ASK})(?P<value>(?:- )?# \* # (?:superscript |\^ (?:- )?# ))"
    r"(?:(?:in|to) (?:standard|decimal) (?:form|notation)|as an ordinary number) "
)
def _ordinary_number(outline: Outline, match: Match) -> BareTask:
    value = outline.value(match, "value")
    first = value.operands[0] if isinstance(value, Operation) else value
    if not 1 <= abs(evaluate(first)) < 10:
        raise NotBareError  # in Britain, standard form is scientific notation
    return BareTask((value,), form="decimal")


@wording(
    rf"(?:reduce |simplify ){_NOUN}(?P<value>(?:- )?# (?:% )?){_SIMPLEST}?",
    rf"(?:{WRITE}|{ASK}){_NOUN}(?P<value>(?:- )?# (?:% )?){_SIMPLEST}",
    rf"{OPEN}simplest form of (?P<value>(?:- )?# )",
)
def _lowest_terms(outline: Outline, match: Match) -> BareTask:
    value = outline.value(match, "value")
    is_decimal = isinstance(value, Number) and value.written and value.written.style == "decimal"
    return BareTask((value,), form="fraction" if is_decimal or is_percent(value) else None)


@wording(
    rf"(?:{WRITE}|round (?:off )?|approximate ){_NOUN}(?P<value>.+?)",
    r"estimate (?:the value of )?(?P<value>[√∛] # )",  # to estimate anything else is to round before calculating
)
def _awaiting_instruction(outline: Outline, match: Match) -> BareTask:
    value = outline.value(match, "value")
    return BareTask((value,), form="percent" if is_percent(value) else None, needs_instruction=True)


def with_whole_quotient(task: BareTask) -> BareTask:
    """The task of a division whose remainder is asked for separately."""
    division: Expression = task.asked[0]
    if (
        task.relations
        or task.form
        or task.requests
        or not (isinstance(division, Operation) and division.operator == "/")
    ):
        return task
    return replace(task, asked=(apply("floor", division),))
