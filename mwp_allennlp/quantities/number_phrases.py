"""The grammar of an unsigned number: numerals, number words, fractions, mixed numbers and scales.

Each reading method takes the index of a lexeme and gives the longest phrase of its kind that starts there, or None.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.lexemes import Lexeme

_JOINING_GAPS = (" ", "-", "- ")  # the last is a hyphen at the end of a line
# A denominator in words has one of these, as "thirds" and "twenty-firsts" do.
_PART_WORDS = frozenset([*words.PARTS, *words.PLURAL_PARTS, "first", "firsts", "second", "seconds"])
_HALF = Fraction(1, 2)


class Phrase(NamedTuple):
    value: Fraction | None  # None for a phrase that must be passed over whole, such as "twenty-first"
    stop: int  # the index after its last lexeme


class _PhraseValue(NamedTuple):
    value: Fraction
    stop: int


class PhraseReader:
    def __init__(self, lexemes: list[Lexeme]) -> None:
        self._lexemes = lexemes
        self._vocabulary = {lexeme.text for lexeme in lexemes}
        self._about_coins = self.has_word(words.COINS)
        self._names_parts = self.has_word(_PART_WORDS)
        self._counts_off = self.has_word(("second", "another"))

    def has_word(self, among: Iterable[str]) -> bool:
        return not self._vocabulary.isdisjoint(among)

    def at(self, index: int) -> Lexeme:
        return self._lexemes[index if 0 <= index < len(self._lexemes) else -1]

    def joined(self, index: int) -> str:
        """The lexeme's text, if only a space or a hyphen parts it from the one before."""
        lexeme = self.at(index)
        return lexeme.text if lexeme.gap in _JOINING_GAPS else ""

    def before(self, index: int) -> str:
        """The text of the lexeme before this one, if no punctuation parts them."""
        return self.at(index - 1).text if self.at(index).gap in _JOINING_GAPS else ""

    def phrase(self, index: int) -> Phrase | None:
        word = self.at(index).text
        if word == "point":  # "point five", where a number is due
            is_due = index == 0 or self.before(index) in words.BEFORE_SIGN - {"at", "to", "from", "between"}
            decimal = self._decimal(index, _PhraseValue(Fraction(0), index)) if is_due else None
            return Phrase(*self._scaled(index, decimal)) if decimal else None
        if word in words.MULTIPLIERS:
            names_a_thing = word in ("double", "triple") and self.joined(index + 1) in words.NAMED_DOUBLE
            return None if names_a_thing else Phrase(words.MULTIPLIERS[word], index + 1)
        if fraction := self._fraction(index):
            return Phrase(*self._scaled_fraction(fraction))
        if measure := self._measure_and_a_half(index):
            return Phrase(*measure)
        whole = self.whole(index)
        if whole is None:
            return None
        if stop := self._ordinal_stop(index, whole):
            return Phrase(None, stop)
        number = self._decimal(index, whole) or self._mixed(index, whole) or whole
        if word == "one" and number.stop == index + 1 and self._is_pronoun(index):
            return None
        return Phrase(*self._scaled(index, number))

    # Whole numbers

    def whole(self, index: int) -> _PhraseValue | None:
        lexeme = self.at(index)
        if lexeme.kind == "numeral":
            return _PhraseValue(lexeme.value, index + 1)
        if lexeme.text == "dozen" or (lexeme.text == "a" and self.joined(index + 1) == "dozen"):
            return _PhraseValue(Fraction(1), index + (lexeme.text == "a"))  # `_scaled` takes the word "dozen"
        return self._cardinal(index, index, limit=10**15)

    def _cardinal(self, first: int, index: int, limit: int) -> _PhraseValue | None:
        """Number words worth less than `limit`, within a phrase that began at `first`."""
        word = self.at(index).text
        number = self._below_hundred(index)
        if number is None and index == first:
            if word in words.SCALES:
                number = _PhraseValue(Fraction(1), index)
            elif word == "a" and self.joined(index + 1) in words.SCALES:
                number = _PhraseValue(Fraction(1), index + 1)
        if number is None:
            return None
        last_scale = 1
        while True:
            word = self.at(number.stop).text if number.stop == first else self.joined(number.stop)
            scale = words.SCALES.get(word, 0)
            if scale <= last_scale:
                break
            if scale >= limit:
                # "Two hundred five thousand" scales the whole; "two hundred and five hundred" is two numbers.
                return number if scale > limit else None
            number = self._with_rest(first, _PhraseValue(number.value * scale, number.stop + 1), scale)
            last_scale = scale
        return number if number.value < limit else None

    def _with_rest(self, first: int, number: _PhraseValue, scale: int) -> _PhraseValue:
        index = number.stop
        has_and = self.joined(index) == "and"
        has_comma = scale > 100 and self.at(index).gap in (", ", " , ")
        index += has_and
        if not (self.joined(index) or has_comma) or (has_and and self._fraction(index)):
            return number
        rest = self._cardinal(first, index, scale)
        if rest is None or (has_comma and rest.value < 100) or (has_and and self._is_pair(first, rest.stop)):
            return number
        return _PhraseValue(number.value + rest.value, rest.stop)

    def _below_hundred(self, index: int) -> _PhraseValue | None:
        word = self.at(index).text
        if word not in words.BELOW_HUNDRED:
            return None
        value = Fraction(words.BELOW_HUNDRED[word])
        digit = words.DIGITS.get(self.joined(index + 1))
        if word in words.TENS and digit and not self._describes_plural(index + 1):
            return _PhraseValue(value + digit, index + 2)
        return _PhraseValue(value, index + 1)

    def _describes_plural(self, index: int) -> bool:
        """True of "five" in "twenty five-dollar bills"."""
        return self.at(index).gap == " " and self.at(index + 1).gap == "-" and self.joined(index + 2).endswith("s")

    def _is_pair(self, first: int, stop: int) -> bool:
        """Whether the words before `first` call for two numbers, and no later "and" can be the one between them."""
        cue = self.before(first)
        if cue in ("add", "adding") and self.joined(stop).removesuffix("s") in words.MEASURES:
            return False  # a recipe's "add 2 and 1/2 cups"
        paired = cue in words.PAIRING_VERBS or (cue == "of" and self.before(first - 1) in words.PAIRING_NOUNS)
        return paired and not {self.joined(stop), self.joined(stop + 1)} & {"and", "by", "to"}

    def _ordinal_stop(self, index: int, whole: _PhraseValue) -> int | None:
        """Where the ordinal ends, if this whole number only begins one: "21st", "a hundred and first"."""
        following = self.at(whole.stop)
        if self.at(index).kind == "numeral":
            return whole.stop + 1 if following.gap == "" and following.text in words.ORDINAL_SUFFIXES else None
        last = self.at(whole.stop - 1).text
        stop = whole.stop + (last in words.SCALES and self.joined(whole.stop) == "and")
        ordinal = words.ORDINALS.get(self.joined(stop))
        if ordinal is None:
            return None
        after = self.joined(stop + 1)
        if ordinal == 2:
            is_position = after in words.POSITIONS or (not after and self.before(index) in words.DETERMINERS)
        else:
            is_position = following.gap == "-" or after not in words.RANKED or self.before(index) in words.DETERMINERS
        continues = ordinal >= 100 or last in words.SCALES or (last in words.TENS and ordinal < 10)
        return stop + 1 if is_position and continues else None

    def _is_pronoun(self, index: int) -> bool:
        previous, following = self.before(index), self.joined(index + 1)
        if self.at(index + 1).gap == "'" or following == "another":
            return True
        if self.at(index + 1).gap == "-" or following in words.MEASURES or following == "dozen":
            return False
        if previous == "that" and self.before(index - 1) in ("such", "so", "given"):
            return False
        if previous in words.BEFORE_PRONOUN_OR_NUMBER:
            return not following or following in words.AFTER_PRONOUN
        return previous in words.BEFORE_PRONOUN

    # Fractions

    def _fraction(self, index: int) -> _PhraseValue | None:
        if self.at(index).kind == "vulgar":
            return _PhraseValue(self.at(index).value, index + 1)
        if not self._names_parts:
            return self._slashed(index)
        return self._slashed(index) or self._counted_parts(index) or self._single_part(index)

    def _slashed(self, index: int) -> _PhraseValue | None:
        top, bottom, after = self.at(index), self.at(index + 1), self.at(index + 2)
        if not (top.is_whole_numeral and bottom.gap == "/" and bottom.is_whole_numeral and bottom.value):
            return None
        # Part of a date, or of an expression in which the slash does not bind first: 3/4/2020, x^2/3, 1/2^3.
        if top.gap in ("/", "^") or (after.gap in ("/", "^") and after.kind == "numeral"):
            return None
        has_suffix = after.gap == "" and after.text in words.ORDINAL_SUFFIXES
        return _PhraseValue(top.value / bottom.value, index + 2 + has_suffix)

    def _counted_parts(self, index: int) -> _PhraseValue | None:
        """As in "two-thirds", "3 fifths" and "one twenty-fifth"."""
        first = self.at(index)
        count = _PhraseValue(first.value, index + 1) if first.is_whole_numeral else self._below_hundred(index)
        part = self._part(count.stop) if count else None
        if count is None or part is None:
            return None
        name, after = self.at(part.stop - 1).text, self.joined(part.stop)
        hyphenated = "-" in self.at(count.stop).gap
        plural = name in words.PLURAL_PARTS
        if name in ("quarter", "quarters"):
            alone = count.value == 1 or not after or self.before(index) == "and"
            measures = hyphenated or (after in words.AFTER_FRACTION and (after == "of" or not self._about_coins))
            is_fraction = count.value < 4 and (measures or (alone and first.kind == "word" and not self._about_coins))
        elif part.value == 2:
            is_fraction = count.value == 1 or (plural and count.value != 2 and (hyphenated or after in ("of", "")))
        elif plural:
            is_fraction = True
        elif after in words.RANKED or (part.value >= 100 and self.before(index) in words.DETERMINERS):
            is_fraction = False
        elif self.at(count.stop - 1).text in words.TENS:
            is_fraction = False  # "twenty-third"
        else:
            is_fraction = count.value == 1 or hyphenated or after in words.AFTER_FRACTION
        return _PhraseValue(count.value / part.value, part.stop) if is_fraction else None

    def _part(self, index: int) -> _PhraseValue | None:
        """A denominator in words."""
        lexeme = self.at(index)
        if lexeme.gap not in (*_JOINING_GAPS, " - "):
            return None
        if value := words.PARTS.get(lexeme.text) or words.PLURAL_PARTS.get(lexeme.text):
            return _PhraseValue(Fraction(value), index + 1)
        name = self.joined(index + 1).removesuffix("s")
        ordinal = words.ORDINALS.get(name, 0)
        if lexeme.text in words.TENS and 0 < ordinal < 10 and (ordinal > 2 or self.joined(index + 2) == "of"):
            return _PhraseValue(Fraction(words.TENS[lexeme.text] + ordinal), index + 2)
        if lexeme.text in ("one", "ten") and ordinal >= 100:  # "three one-hundredths"
            return _PhraseValue(Fraction(words.BELOW_HUNDRED[lexeme.text] * ordinal), index + 2)
        return None

    def _single_part(self, index: int) -> _PhraseValue | None:
        """As in "half", "a third of" and "quarter mile"."""
        has_article = self.at(index).text in ("a", "an")
        name = self.joined(index + 1) if has_article else self.at(index).text
        if name not in words.PARTS:
            return None
        stop = index + 1 + has_article
        previous, after = self.before(index), self.joined(stop)
        if not has_article and previous in words.BEFORE_PERIOD:
            is_fraction = after in words.MEASURES and name in ("half", "quarter")  # "every half hour"
        elif name == "half":
            is_fraction = True
        elif name == "quarter":
            measures = after in words.AFTER_FRACTION or after in words.SCALES
            is_fraction = measures or (has_article and not self._about_coins)
        elif not has_article:
            is_fraction = False
        elif after in words.AFTER_FRACTION or (previous == "by" and not after):
            is_fraction = True
        elif previous == "and" and self._is_number(index - 2):
            is_fraction = not after or after.removesuffix("s") in words.MEASURES  # "two and a third years"
        else:
            # "A third are red", unless the text counts things off: "one is 5, a second is 7 and a third is 9".
            is_fraction = not self._counts_off and (not after or after in ("are", "were", "is", "was", "to", "on"))
        return _PhraseValue(Fraction(1, words.PARTS[name]), stop) if is_fraction else None

    def _is_number(self, index: int) -> bool:
        return self.at(index).kind == "numeral" or self.at(index).text in words.BELOW_HUNDRED

    # What may follow a whole number

    def _mixed(self, index: int, whole: _PhraseValue) -> _PhraseValue | None:
        if whole.value.denominator != 1 or whole.stop == index or self.at(index).gap in ("^", "/"):
            return None
        following = self.at(whole.stop)
        if self.joined(whole.stop) == "and" or following.gap.strip() == "&":
            start = whole.stop + (following.gap.strip() != "&")
            fraction = self._fraction(start) if start == whole.stop or self.joined(start) else None
            if fraction is None or self._is_pair(index, fraction.stop):
                return None
            # The fraction may open a new clause: "she has 6 and half of them are red", "y = 6 and 2/3x = 4".
            after = self.at(fraction.stop)
            if self.joined(fraction.stop) in ("of", "as") or (after.gap == "" and after.text in ("x", "y", "n")):
                return None
            scale = words.SCALES.get(self.at(whole.stop - 1).text, 1)
            if scale > 100:  # "a million and a half"
                return _PhraseValue(whole.value + scale * fraction.value, fraction.stop)
        elif self.at(index).kind == "numeral" and following.kind != "word" and following.gap in ("", " ", "-"):
            fraction = self._fraction(whole.stop)
        else:
            return None
        return _PhraseValue(whole.value + fraction.value, fraction.stop) if fraction and fraction.value < 1 else None

    def _decimal(self, index: int, whole: _PhraseValue) -> _PhraseValue | None:
        point = self.at(index).text if whole.stop == index else self.joined(whole.stop)
        if point != "point" or (self.before(index), self.at(index).text) == ("at", "one"):
            return None
        if self.at(index).kind == "numeral" and self.at(whole.stop).gap == "-":
            return None  # "a 300-point one"
        stop = whole.stop + 1
        digits = ""
        while self.joined(stop) and len(digits) < 20:
            if self.joined(stop) == "oh":
                digits, stop = digits + "0", stop + 1
            elif group := self._below_hundred(stop):
                digits, stop = digits + str(group.value), group.stop
            else:
                break
        return _PhraseValue(whole.value + Fraction(int(digits), 10 ** len(digits)), stop) if digits else None

    def _measure_and_a_half(self, index: int) -> _PhraseValue | None:
        if self.at(index).text not in ("a", "an", "one") or self.joined(index + 1) not in words.MEASURES:
            return None
        return _PhraseValue(1 + _HALF, index + 5) if self._and_a_half(index + 2) else None

    def _and_a_half(self, index: int) -> bool:
        following = [self.joined(index + offset) for offset in range(4)]
        return following[:3] == ["and", "a", "half"] and following[3] not in words.MEASURES

    def _scaled(self, index: int, number: _PhraseValue) -> _PhraseValue:
        value, stop = number
        suffix = self.at(stop)
        is_money = self.at(index).gap.rstrip().endswith(tuple(words.CURRENCY_SIGNS))
        if is_money and suffix.gap == "" and suffix.text in words.SCALE_SUFFIXES:
            return _PhraseValue(value * words.SCALE_SUFFIXES[suffix.text], stop + 1)
        scale = words.SCALES.get(self.at(stop - 1).text, 1)
        while True:
            lexeme = self.at(stop)
            word = lexeme.text if stop == index or lexeme.gap in ("", *_JOINING_GAPS) else ""
            if word in ("dozen", "dozens"):
                has_half = self._and_a_half(stop + 1)
                return _PhraseValue(12 * (value + _HALF * has_half), stop + 1 + 3 * has_half)
            if word in ("millions", "billions"):
                word = word[:-1]
            if words.SCALES.get(word, 0) <= scale:
                return _PhraseValue(value, stop)
            scale = words.SCALES[word]
            value, stop = value * scale, stop + 1

    def _scaled_fraction(self, fraction: _PhraseValue) -> _PhraseValue:
        """As in "half a dozen" and "three quarters of a million"."""
        stop = fraction.stop
        stop += self.joined(stop) == "of"
        stop += self.joined(stop) == "a"
        if self.joined(stop) == "dozen" or self.joined(stop) in words.SCALES:
            return self._scaled(stop, _PhraseValue(fraction.value, stop))
        return fraction
