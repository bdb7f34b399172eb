"""What each calculation on the way to a story's answer finds, in words that can follow "to find"."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.givens import as_shown
from mwp_allennlp.explaining.notation import in_words, write
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, unknowns_in, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import write_amount
from mwp_allennlp.solving.asking import RATIO
from mwp_allennlp.solving.calculated_units import calculated_unit, terms_of, unit_of
from mwp_allennlp.solving.clauses import WHO
from mwp_allennlp.solving.names import member_noun
from mwp_allennlp.solving.phrases import noun_phrase, plural_phrase
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sought import kind_of

CONSTANT = "the constant k"

_COMPARES = re.compile(
    r"\s*(?:[a-z]+ )?(fewer|less|lower|higher"
    r"|(?:more|[a-z]+er(?= than)|(?:times )?as m(?:any|uch))(?=[^.,]* (?:than|as) ))\b"
)
_COMPARISONS = {"more": "+", "fewer": "-", "less": "-"}
_HOLDER = re.compile(rf"(?:^|[.,] |and )({WHO}|She|He|They) ([a-z]+) $")
_BUYING = re.compile(r"\b(?:costs?|price[ds]?|buys?|bought|pays? for|spen[dt]s?|bill for)\b")
_SELLING = re.compile(r"\b(?:earn|sells?\b|sold|profit|save)")
_SQUARE_AREA = re.compile(r"\barea\b.*\bsquare\b|\bsquare\b.*\b(?:area|square)\b")
_VARIES = re.compile(r"\bvar(?:y|ies) (?:directly|inversely)")
_TERMS = re.compile(r"\d+(?: ?(?::|to) ?\d+)+")
_OBLONG = re.compile(r"rectang|wide|width|\d(?: \w+)? by \d")


def findings(system: System, restated: Restated, measure: Unit | None) -> dict[Fraction, str]:
    """By value, which rewriting an expression keeps. `measure` is the answer's unit. What is in doubt is left out."""
    story, found = _Story(restated, measure), defaultdict(set)
    sides = [side for relation in system.relations for side in (relation.left, relation.right)]
    for part, whole in _parts(*system.asked, *sides):
        try:
            value = evaluate(part)
        except MwpError:
            continue
        if isinstance(value, Fraction):
            found[value].add(story.name(part, whole))
    return {value: name for value, (name, *others) in found.items() if name and not others}


def _parts(*expressions: Expression) -> Iterator[tuple[Operation, Operation]]:
    """Each calculation with the one that uses it. A root is named even if nothing does."""
    for expression in expressions:
        if is_operation(expression, "sqrt"):
            yield expression, expression
        for whole in walk(expression):
            if isinstance(whole, Operation):
                parts = (part for part in whole.operands if isinstance(part, Operation) and not unknowns_in(part))
                yield from ((part, whole) for part in parts if isinstance(as_shown(part), Operation))


@dataclass(frozen=True)
class _Story:
    restated: Restated
    measure: Unit | None

    @property
    def text(self) -> str:
        return self.restated.tokenized.text

    def name(self, part: Operation, whole: Operation) -> str:
        if part.operator == "sqrt":
            is_of_an_area = isinstance(part.operands[0], Number) and _SQUARE_AREA.search(self.text)
            return "the side of the square" if is_of_an_area else ""
        if len(part.operands) != 2 and part.operator != "+":
            return ""
        if _VARIES.search(self.text):
            return CONSTANT if self._is_the_constant(part, whole) else ""
        if (compared := self._compared(part)) is not None:
            return compared
        if ("perimeter" in self.text or " around" in self.restated.asking.words) and _OBLONG.search(self.text):
            return self._sides(part, whole)
        namers = {"+": self._sum, "-": self._difference, "*": self._product, "/": self._quotient}
        return namers[part.operator](part, whole) if part.operator in namers else ""

    def _is_the_constant(self, part: Operation, whole: Operation) -> bool:
        """The known pair's quotient or, in inverse variation, its product. The last number is not of that pair."""
        if whole.operator not in ("*", "/") or part.operator != ("*" if "inversely" in self.text else "/"):
            return False
        own, every = ([given.start for given in map(self._given, walk(node)) if given] for node in (part, whole))
        return max(own, default=0) < max(every, default=0)

    def _compared(self, part: Operation) -> str | None:
        """Bo's figs, for "Bo has 3 more figs than Al". None if no number of `part` compares two amounts."""
        for given in filter(None, map(self._given, part.operands)):
            if match := _COMPARES.match(self.text, given.end):
                things, holder = plural_phrase(self.text[match.end() :]), _HOLDER.search(self.text[: given.start])
                if not things or not holder or _COMPARISONS.get(match[1], "*") != part.operator:
                    return ""
                is_of_a_kind = " " in things and not re.search(rf"\d {re.escape(things)}", self.text)
                if is_of_a_kind or holder[1] in ("There", "That", "This", "It"):
                    return f"the number of {things}"
                who = holder[1].lower() if holder[1] in ("She", "He", "They") else holder[1]
                return f"the number of {things} that {who} {holder[2]}"
        return None

    def _sides(self, part: Operation, whole: Operation) -> str:
        """Of a rectangle whose perimeter is given or asked for."""
        two = Number(Fraction(2))
        if part.operator == "+" and whole.operator == "*" and two in whole.operands:
            return "one length plus one width"
        if part.operator == "*" and two in part.operands:
            return "two opposite sides together"
        divides_an_area = part.operator == "/" and calculated_unit(part) == self.measure and two not in part.operands
        return "the other side" if divides_an_area else ""

    def _sum(self, part: Operation, whole: Operation) -> str:
        measure, noun = calculated_unit(part) or Unit(), member_noun(self.text)
        if noun in ("angle", "side") and (unknowns_in(whole) or whole.operator == "-"):
            return f"the sum of the known {noun}s"
        so_far = " so far" if whole.operator == "+" or any(is_operation(node, "-") for node in walk(part)) else ""
        if measure.is_money:
            return f"the total{so_far or ' amount'}"
        if kind_of(measure) == "speed":
            return "the combined speed"
        if not (things := self._things(part, whole)):
            return ""
        group = self._group(part) if whole.operator == "*" else ""
        if so_far or group:
            return f"the number of {things}{so_far or group}"
        if whole.operator == "-" and whole.operands[1] is part:
            return f"the number of {things} to take away"
        return "" if self._gives_more(things, part) else f"the total number of {things}"

    def _gives_more(self, things: str, part: Operation) -> bool:
        """True if the story counts more of the same things than `part` does, which is then not their total."""
        larger = (given for given in self.restated.originals if given.value > evaluate(part))
        return any((plural_phrase(self.text[given.end :]) or "").split()[-1:] == [things] for given in larger)

    def _difference(self, part: Operation, whole: Operation) -> str:
        measure = calculated_unit(part) or Unit()
        if whole.operator == "/" and whole.operands[1] in part.operands:
            return "the change" if re.search(r"crease|change", self.restated.asking.words) else "the difference"
        is_each = re.search(r"\b(?:profit|each one)\b", self.text) and whole.operator == "*"
        compares_each = " than " in self.restated.asking.words and whole.operator == "*"
        if measure.denominator or is_each or compares_each or evaluate(part) < 0:
            return ""
        left = {"+": "left", "-": "left so far"}.get(whole.operator)
        if measure.is_money:
            return f"the money {left}" if left else "the rest of the money"
        if (measure and not re.search(r"\b(?:left|rest|remain)", self.text)) or not (
            things := self._things(part, whole)
        ):
            return ""
        return f"the number of {things} {left}" if left else f"the rest of the {things}"

    def _product(self, part: Operation, whole: Operation) -> str:
        for count, each in (part.operands, part.operands[::-1]):
            if not (counted := self._amount(count)):
                continue
            rate = calculated_unit(each) or Unit()
            if rate.numerator.is_money:
                return f"the {'amount' if kind_of(calculated_unit(count)) == 'time' else self._money()} for {counted}"
            if rate.denominator and rate.denominator == calculated_unit(count):
                return f"the number of {rate.numerator.plural} for {counted}"
            things, groups = self._noun(each), self._noun(count)
            preposition, _, group = self._group(each).partition(" each ")
            if things and things != groups and group and nouns.plural(group) in groups.split():
                return f"the number of {things}{preposition} {counted}"
        return ""

    def _quotient(self, part: Operation, whole: Operation) -> str:
        top, bottom = part.operands
        shown = [write(as_shown(side)) if isinstance(side, Number) else "" for side in part.operands]
        if whole.operator == "*" and Number(Fraction(100)) in whole.operands:
            return f"what part {shown[0] or 'that'} is of {shown[1] or 'the whole'}"
        if whole.operator not in ("*", "/"):
            return ""
        if RATIO.search(self.text) and all(shown):
            return "" if self._is_a_ratios_term(top) else "the size of one part"
        things, groups = self._noun(top), self._noun(bottom)
        if groups and (calculated_unit(top) or Unit()).is_money and not (calculated_unit(bottom) or Unit()).is_money:
            return f"the {self._money()} for one {nouns.singular(groups)}"
        if things and groups and things.split()[-1] != groups.split()[-1]:
            is_a_rate = (calculated_unit(bottom) or Unit()).denominator or self._group(bottom)
            return "" if is_a_rate else f"the number of {things} for one {nouns.singular(groups)}"
        return f"how many times {shown[1]} goes into {shown[0]}" if all(shown) else ""

    def _is_a_ratios_term(self, number: Expression) -> bool:
        given = self._given(number)
        return given is not None and any(m.start() <= given.start < m.end() for m in _TERMS.finditer(self.text))

    def _money(self) -> str:
        return "cost" if _BUYING.search(self.text) and not _SELLING.search(self.text) else "amount"

    def _given(self, number: Expression) -> Quantity | None:
        """Where the text gives it, if that is clear."""
        if not isinstance(number, Number) or not number.written:
            return None
        pairs = zip(self.restated.tokenized.quantities, self.restated.originals)
        givens = [original for read, original in pairs if (read.written or original.written) is number.written]
        return givens[0] if len(givens) == 1 else None

    def _noun(self, number: Expression) -> str:
        """What a given counts or measures."""
        if not (given := self._given(number)) or not isinstance(number, Number):
            return ""
        if measure := unit_of(number):
            return "" if measure.denominator or measure.is_money else measure.plural
        things = plural_phrase(self.text[given.end :]) if given.value > 1 else None
        is_a_verb = re.match(r" \w+ [$£€₹\d]", self.text[given.end :])  # "a family of 4 pays $9"
        return things if things and not things.endswith("ones") and not is_a_verb else ""

    def _amount(self, number: Expression) -> str:
        """As "4 kites" or "3 hours"."""
        if not (noun := self._noun(number)) or not isinstance(number, Number):
            return ""
        return write_amount(number.value, unit_of(number)) if unit_of(number) else f"{write(number)} {noun}"

    def _things(self, part: Operation, whole: Operation) -> str:
        """What a sum or a difference counts. Where its result is only added to or taken from, so does the answer."""
        if (measure := calculated_unit(part)) and not measure.denominator:
            return measure.plural
        terms = terms_of(part) if part.operator == "+" else terms_of(part)[:1]
        named = list(dict.fromkeys(filter(None, map(self._noun, terms))))
        heads = {phrase.split()[-1] for phrase in named}
        unnamed = [term for term in terms if not self._noun(term)]
        if len(heads) > 1 and not unnamed and not any(is_operation(node, "-") for node in walk(part)):
            return in_words(named)
        if len(heads) > 1 or not all(map(self._stands_alone, unnamed)):
            return ""
        if heads:
            return heads.pop()
        has_no_noun = not any(map(self._noun, terms_of(part)))
        if has_no_noun and whole.operator in ("+", "-") and self.measure and self.measure.is_counted:
            return self.measure.plural.split(" of ")[0].split()[-1]
        return ""

    def _stands_alone(self, number: Expression) -> bool:
        """True of the 3 of "4 figs on Monday and 3 on Tuesday", which counts the same things, but not of "1 pear"."""
        if isinstance(number, Operation):
            return bool(self._compared(number))
        given = self._given(number)
        return given is not None and noun_phrase(self.text[given.end :]) in ("", "more", "extra")

    def _group(self, part: Expression) -> str:
        """As " in each box", if the clause that gives the numbers of `part` says so."""
        givens = list(filter(None, map(self._given, terms_of(part))))
        clauses = re.finditer(r"[^.,?]+", self.text)
        clause = next((c[0] for c in clauses if givens and all(c.start() <= q.start < c.end() for q in givens)), "")
        match = re.search(r"\b(?:(in|on|at)(?:side)? )?(?:each|every) (?!\w+s\b|of\b)([a-z]+)", clause, re.IGNORECASE)
        return f" {(match[1] or 'for').lower()} each {match[2]}" if match else ""
