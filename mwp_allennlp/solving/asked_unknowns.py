"""Which of a reading's unknowns a question asks for, and how many."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Number, Unknown, unknowns_in, walk
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.number_words import DIGITS, ORDINALS, word_set
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.names import clear_names
from mwp_allennlp.solving.rates import rates_of, repeats
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

SMALL_WORDS = word_set("how what find a an the one of at in for is are was were there do does did am i my his her")
_COUNTS = {"both": 2} | {name: count for word, count in DIGITS.items() if count > 1 for name in (word, str(count))}
_COUNT = "|".join(_COUNTS)
_SEVERAL = re.compile(
    r"(?:find|determine|calculate|what (?:are|were)) (?:the (?:value|measure|length|size)s? of )?"
    rf"(?:(?:all|of|the|these|those|its|their|our) )*(?:({_COUNT}) )?"
    r"(?:(?:consecutive|positive|negative|odd|even|whole|present|current) )*"
    r"(numbers|integers|angles|sides|dimensions|ages|speeds|prices)\b"
)
_OF_EACH = re.compile(
    rf"how (?:many|much) of each\b|\beach of the ({_COUNT})\b|\bof each (?:kind|type)\b"
    r"|how old (?:is each|are (?!you))"
)
_IN_ALL = re.compile(r"\b(?:together|altogether|combined|in total|in all)\W*$")
_TWO_IN_ONE = re.compile(r"how (?:many|much)\b.* and how (?:many|much)\b|^find [\w ]+['’]s (\w+) and [\w ]+['’]s \1\b")
_GREATEST = "larger|largest|greater|greatest|bigger|biggest|highest|older|oldest|eldest|longer|longest"
_LEAST = "smaller|smallest|lesser|least|lowest|younger|youngest|shorter|shortest"
_RANKED = (
    rf"the (?:(?P<greatest>{_GREATEST})|(?P<least>{_LEAST})|(?P<place>{'|'.join(ORDINALS)}))"
    r"(?: (?:one|number|integer|angle|piece|part|side|dimension|length|share|amount|age|board|rope|segment"
    r"|brother|sister|sibling|child|son|daughter|boy|girl|person))?"
    r"(?: of (?:them|(?:the|these)(?: (?!is\b|was\b)\w+)+))?"
)
_BEFORE_A_RANK = (
    r"(?:(?:find|(?:what|which|how old|how long) (?:is|was)) )?(?:the (?:value|measure|size|length|age) of )?"
)
_FOR_A_RANK = re.compile(rf"{_BEFORE_A_RANK}{_RANKED}(?: is|,? in \w+s)?\W*")
_FOR_A_PLACE_BY_SIZE = re.compile(
    rf"{_BEFORE_A_RANK}"
    rf"the (?P<place>second|third|fourth|fifth)[ -](?:(?P<greatest>{_GREATEST})|{_LEAST})"
    r"(?: \w+)?(?: of (?:them|(?:the|these)(?: \w+){0,3}))?(?: is)?\W*"
)
_RUN = re.compile(rf"\b({_COUNT}) (?:\w+ )?consecutive\b", re.IGNORECASE)
_BY_EXCLUSION = re.compile(r"\b(?:not|other|rest|remaining|except|than)\b|n['’]t\b")
_LEAVES_OUT = re.compile(r"(?:\b(?:not|except|under|over|below|above|than)|n['’]t) (?:at |for |the )?[$£€₹]?$")
_ARTICLE = r"(?:(?:[Tt]he number of|[Tt]he|[Aa]n?|[Hh]is|[Hh]er) )?"
_SUBJECT = re.compile(rf" ?{_ARTICLE}(?!(?i:he|she|it|they|there|i|we|you)\b)((?:\w+ )?\w+) [a-z]+ [$£€]?")
_COMPARES = re.compile(
    r"(?: \w+)? (?:(?:more|older|longer|taller|heavier|(?P<less>less|fewer|younger|shorter|lighter))"
    rf"(?: \w+)? than|as \w+(?: \w+)? as) (?P<multiple>twice |\w+ times )?{_ARTICLE}"
    r"(?P<other>[a-zA-Z]+(?: [a-zA-Z]+)?)"
)
_OF_TWO_KINDS = re.compile(r"(?: times)? (?:more|(?P<less>fewer|less)|as many) ([a-z]+s) (?:than|as) ([a-z]+s)")
_CLAUSE_END = re.compile(r"[,;.?](?!\d)|\b(?:and|while|but|or|with)\b")


@dataclass(frozen=True)
class Mentioned:
    """Letters. They are `certain` if the text shows it, and not only the network's names for them."""

    letters: frozenset[str] = frozenset()
    certain: bool = False

    @property
    def only(self) -> str | None:
        return min(self.letters) if len(self.letters) == 1 else None


def values_wanted(restated: Restated, execution: Execution) -> int:
    words = restated.asking.main_clause
    if _TWO_IN_ONE.search(words):
        return 2
    if _IN_ALL.search(words) and " each " not in words:
        return 1
    if match := _SEVERAL.match(words):
        is_triangle = match[2] == "angles" and "triangle" in restated.tokenized.text.lower()
        return _COUNTS.get(match[1], 3 if is_triangle else 2) + words.startswith(" and their ", match.end())
    match = _OF_EACH.search(words)
    asks_for_members = len(execution.members) > 1 and set(execution.system.asked) <= set(execution.members)
    return _COUNTS.get(match[1], 2) if match and asks_for_members else 1


def asked_rank(restated: Restated) -> str | int | None:
    """One of "greatest", "least" and a place from 1, if the question says no more than that."""
    if (index := asked_index(restated)) and (run := _RUN.search(restated.tokenized.text)):
        places = range(1, _COUNTS[run[1].lower()] + 1)
        return places[index] if -len(places) <= index < len(places) else None
    if not (match := _FOR_A_RANK.fullmatch(restated.asking.main_clause)):
        return None
    return ORDINALS[match["place"]] if match["place"] else match.lastgroup


def asked_index(restated: Restated) -> int | None:
    """Among values in rising order: 1 for "the second smallest", and -2 for "the second largest"."""
    if not (match := _FOR_A_PLACE_BY_SIZE.fullmatch(restated.asking.main_clause)):
        return None
    return -ORDINALS[match["place"]] if match["greatest"] else ORDINALS[match["place"]] - 1


def mentioned(restated: Restated, execution: Execution, names: Mapping[str, str]) -> Mentioned:
    """The letters whose rate or name is in the question. `names` are the network's words for them."""
    words = restated.asking.main_clause
    is_plain = not _BY_EXCLUSION.search(words)
    rates = rates_of(execution, restated)
    repeated = {letter: q for q in quantities_asked_about(restated) for letter in rates if repeats(q, rates[letter])}
    if any(_LEAVES_OUT.search(restated.tokenized.text[: quantity.start]) for quantity in repeated.values()):
        return Mentioned(frozenset(rates.keys() - repeated.keys()))  # "under $8" is not "at $8"
    if repeated:
        return Mentioned(frozenset(repeated), is_plain)
    own = list(_own_words(names).values())
    placed = dict(zip(letters_beside(own, rates, restated.tokenized.text), own))
    letters = {member.name for member in execution.members if isinstance(member, Unknown)}
    named = placed or _own_words(clear_names(execution, names, restated))
    said = stems(words)
    return Mentioned(frozenset(one for one in letters if named.get(one, set()) & said), bool(placed) and is_plain)


def placed_names(restated: Restated, execution: Execution, names: Mapping[str, str]) -> dict[str, str]:
    """The network may have two names the wrong way round. Each goes to the letter beside whose rate it stands."""
    letters = letters_beside(list(_own_words(names).values()), rates_of(execution, restated), restated.tokenized.text)
    return dict(sorted(zip(letters or names, names.values())))


def compared_pair(restated: Restated, execution: Execution) -> dict[str, str]:
    """By letter, the two of "the book costs $9 more than the pen", if an equation gives one letter by the other."""
    for relation in execution.system.relations if len(execution.members) == 2 else ():
        right, letters = relation.right, unknowns_in(relation)
        parts = list(walk(right))
        if not isinstance(relation.left, Unknown) or len(letters) != 2 or len(unknowns_in(right)) != 1:
            continue
        is_left_greater = is_operation(right, "+", "*")
        for quantity in (q for q in restated.originals if Number(q.value) in parts and q.value > 1):
            before, after = clause_around(quantity, restated.tokenized.text)
            subject, compares = _SUBJECT.fullmatch(before), _COMPARES.fullmatch(after)
            if len(parts) == 3 and (kinds := _OF_TWO_KINDS.fullmatch(after)):
                names, is_less = (kinds[2], kinds[3]), bool(kinds["less"])
            elif subject and compares and len(parts) == (5 if compares["multiple"] else 3):
                names, is_less = (subject[1], compares["other"]), bool(compares["less"])
            else:
                continue
            if is_left_greater != is_less:
                return dict(zip(letters, names))
            if len(parts) == 3:
                return dict(zip(letters, names[::-1]))
    return {}


def quantities_asked_about(restated: Restated) -> list[Quantity]:
    """Those of the question's main clause."""
    start = question_in(restated.tokenized.text)[1] - len(restated.asking.words)
    return [q for q in restated.originals if start <= q.start < start + len(restated.asking.main_clause)]


def stems(text: str) -> set[str]:
    """Its words in the singular, without a possessive ending."""
    return {nouns.singular(word) for word in re.findall(r"(?<!['’\w])[^\W\d_]+", text.lower())}


def _own_words(names: Mapping[str, str]) -> dict[str, set[str]]:
    """Without those that all the names share."""
    words = {letter: stems(name) - SMALL_WORDS for letter, name in names.items()}
    shared = set.intersection(*words.values()) if words else set()
    return {letter: own - shared for letter, own in words.items()}


def letters_beside(names: Sequence[set[str]], rates: Mapping[str, Quantity], text: str) -> list[str]:
    """For the words of each name, the letter in whose rate's clause they stand. Empty unless each has its own."""
    clauses = {letter: stems(" ".join(clause_around(rate, text))) for letter, rate in rates.items()}
    homes = [[letter for letter, clause in clauses.items() if name & clause] for name in names]
    letters = [home[0] for home in homes if len(home) == 1]
    return letters if len(set(letters)) == len(names) == len(rates) and "respectively" not in text else []


def clause_around(quantity: Quantity, text: str) -> tuple[str, str]:
    """What its clause says before it, and after it."""
    return _CLAUSE_END.split(text[: quantity.start])[-1], _CLAUSE_END.split(text[quantity.end :])[0]
