"""Reads a text as clauses in any order: equations, definitions of functions, things asked for, and linking words."""

import re
from dataclasses import dataclass, field

from mwp_allennlp.errors import ParseError
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, apply
from mwp_allennlp.maths.parser import RELATIONS
from mwp_allennlp.solving.bare_maths.expressions import FUNCTION_LETTERS
from mwp_allennlp.solving.bare_maths.operator_words import SchoolParser
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.set_phrases import ASK
from mwp_allennlp.solving.bare_maths.spellings import BLANK
from mwp_allennlp.solving.bare_maths.task import NotBareError

_THING = (
    r"(?:(?:the|this|these|each) )?(?:following )?"
    r"(?:(?:linear|quadratic|cubic|polynomial|rational|simultaneous|compound) )?"
    r"(?:system of (?:linear )?equations|system|equations?|inequality|proportion|expression|function) "
)
_METHOD = r"(?:substitution|elimination|factoring|factorising|order of operations|quadratic formula) (?:method )?"
_LINK = re.compile(
    r"[,;:.?] |(?:and|then|if|when|where|given that|given|such that|so that|suppose|let|please) "
    rf"|(?:for|at|with|in) (?=[a-z] = )|(?:here is |in |for |(?:which |that )?satisfies )?{_THING}(?:is )?"
    rf"|(?:by|using|use) (?:the )?{_METHOD}"
    r"|(?:show|check) your (?:work|working|answer|solution) "
    r"|(?:fill in|find|what is) the (?:blank|missing number) (?:in )?"
    r"|(?:find|what is|what are) (?:the|all|all the) (?:real (?:number )?)?(?:solutions?|roots|answer) (?:to |of )?"
    r"|(?:in )?the solution (?:to|of|for) "
    r"|(?:find|what is) the (?:sum|difference|product|quotient) (?=[:.])"
)
_SOLVE = re.compile(r"solve (?:and check )?(?:the following |simultaneously )?")
_LETTERS = r"(?P<letters>[a-z] (?:(?:, |and |, and )[a-z] (?=[,.:;?]|and |in |if |$))*)"
_NAMING = re.compile(
    rf"(?:(?<=solve )for |for (?=[a-z] (?:[,.:;?]|and |in |if |by |using |$))"
    rf"|(?:for )?(?:what|which) values? of |{ASK}(?:the values? (?:of|for) )?(?=[a-z] in )){_LETTERS}"
    r"(?:in |satisfies |solves |is |does |(?P<makes>makes? ))?"
)
_TRUE = re.compile(r"true ")
_ASKING = re.compile(
    rf"(?:{ASK}|what does |simplify |add |subtract |multiply |divide )(?:the following |{_THING})?"
    r"(?:(?:the )?(?:(?:numerical |exact )?values?|result) (?:of|for) )?|the value of "
    r"|(?P<rewrite>factor|factorise|factorize|expand) "
)
_DEFINITION = re.compile(r"([a-z]) \( (?!\1)([a-z]) \) = (?=(?P<body>(?:(?!and |[,;.] )\S+ )*))")
_PROPORTION = re.compile(r"(?:[#_a-z] |# [a-z] ): (?:[#_a-z] |# [a-z] )= (?:[#_a-z] |# [a-z] ): ")
_OPERATORS = (*RELATIONS, "+", "-", "*", "/", "^", "(", ")", "√")
_MATHEMATICAL = (*_OPERATORS, "number", "word", "superscript", "pi", "!", "%", "|", "[", "]", "{", "}", "function")
PATTERNS = (_LINK, _SOLVE, _NAMING, _TRUE, _ASKING)


@dataclass
class Clauses:
    chains: list[list[Relation]] = field(default_factory=list)
    asked: list[Expression] = field(default_factory=list)
    rewrites: bool = False  # whether it says to factor or to expand


def read_clauses(outline: Outline) -> Clauses:
    clauses, index, is_parted, awaits_true = Clauses(), 0, True, False
    functions = _functions(outline)
    while outline.symbols[index].kind != "end":
        if match := outline.match(_NAMING, index):
            start, stop = map(outline.index_at, match.span("letters"))
            clauses.asked += [Unknown(symbol.text) for symbol in outline.symbols[start:stop] if symbol.kind == "word"]
            awaits_true = bool(match["makes"])
        elif awaits_true and (match := outline.match(_TRUE, index)):
            awaits_true = False
        elif match := outline.match(_LINK, index) or outline.match(_SOLVE, index) or outline.match(_ASKING, index):
            clauses.rewrites |= bool(match.groupdict().get("rewrite"))
        elif is_parted:
            index = functions[index][1] if index in functions else _read(outline, index, clauses, functions)
            is_parted = False
            continue
        else:
            symbol = outline.symbols[index]
            raise _malformed(outline, ParseError(f"expected an operator but found {symbol.text!r}", symbol.start))
        index, is_parted = outline.index_at(match.end()), True
    return clauses


def _functions(outline: Outline) -> dict[int, tuple[Expression, int]]:
    """For the index at which each function is defined, its body and the index after that."""
    found: dict[int, tuple[Expression, int]] = {}
    for index, symbol in enumerate(outline.symbols[:-1]):
        is_new = all(outline.symbols[other].text != symbol.text for other in found)
        if is_new and (match := outline.match(_DEFINITION, index)) and _is_function(match):
            parser = SchoolParser(outline.text, outline.symbols, outline.index_at(match.end()))
            try:
                found[index] = parser.sum(), parser.index
            except ParseError as error:
                raise _malformed(outline, error) from None
    return found


def _is_function(definition: re.Match[str]) -> bool:
    """Any letter but f, g and h must be used again, and have its parameter in its body: k(x) = 6 is a product."""
    name, parameter, body = definition.groups()
    return name in FUNCTION_LETTERS or (parameter in body.split() and f" {definition.string}".count(f" {name} ( ") > 1)


def _read(outline: Outline, index: int, clauses: Clauses, functions: dict[int, tuple[Expression, int]]) -> int:
    """Adds the mathematics that starts here to `clauses`, and gives the index after it."""
    symbols = outline.symbols
    if outline.match(_PROPORTION, index):
        return _read_proportion(outline, index, clauses)
    parser = SchoolParser(outline.text, symbols, index)
    parser.functions = {symbols[at].text: (symbols[at + 2].text, body) for at, (body, _) in functions.items()}
    try:
        found = parser.statement()
    except ParseError as error:
        raise _malformed(outline, error) from None
    if re.match(r"\d:\S", outline.text[symbols[parser.index].start - 1 :]):
        raise NotBareError  # a time or a ratio
    if isinstance(found, list):
        clauses.chains.append(found)
    else:
        clauses.asked.append(found)
    return parser.index


def _read_proportion(outline: Outline, start: int, clauses: Clauses) -> int:
    """As in 3:4 = x:12."""
    symbols = [symbol._replace(kind=";") if symbol.kind == ":" else symbol for symbol in outline.symbols]
    terms: list[Expression] = []
    while len(terms) < 4:
        parser = SchoolParser(outline.text, symbols, start)
        try:
            terms.append(parser.sum())
        except ParseError:
            raise NotBareError from None
        start = parser.index + 1
    clauses.chains.append([Relation("=", apply("/", *terms[:2]), apply("/", *terms[2:]))])
    return start - 1


def _malformed(outline: Outline, error: ParseError) -> Exception:
    """The error stands only where there is an operator, and nothing but mathematics from its clause to the end."""
    symbols = outline.symbols[:-1]
    while symbols and symbols[-1].kind in (".", "?"):
        symbols.pop()
    others = [symbol.start for symbol in symbols if symbol.kind not in _MATHEMATICAL and symbol.text != "?"]
    has_operator = any(symbol.kind in _OPERATORS for symbol in symbols)
    is_plain = all(start < error.position for start in others) and BLANK not in outline.text
    return error if has_operator and is_plain else NotBareError()
