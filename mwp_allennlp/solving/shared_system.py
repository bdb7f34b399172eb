"""Answers questions for the unknowns of one story ("How many are red? How many are blue?") from one system."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Given
from mwp_allennlp.maths.expression import Unknown
from mwp_allennlp.maths.system import Value
from mwp_allennlp.solving.aiming import LETTERS, asking_for, values_of_unknowns
from mwp_allennlp.solving.asked_unknowns import SMALL_WORDS, letters_beside, mentioned, quantities_asked_about, stems
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.rates import rates_of
from mwp_allennlp.solving.restating import Restated

_LIKELY = 0.5


class Reading(NamedTuple):
    story: Restated
    attempt: Attempt


def from_one_system(parts: Sequence[Sequence[Reading]]) -> list[Reading] | None:
    """
    `parts` has the readings of each question. The likeliest system is given to all, each asking for its own unknown.
    None unless each question is for another of its unknowns.
    """
    if len(parts) < 2:
        return None
    systems = [reading for part in parts for reading in part if _has_unknowns_for(reading, len(parts))]
    if not systems:
        return None
    source = max(systems, key=_probability)
    shared = [next(filter(None, (_moved(source, reading) for reading in part)), None) for part in parts]
    readings = list(filter(None, shared))
    if len(readings) < len(parts) or _probability(source) < _LIKELY:
        return None
    if not all(_is_for_an_unknown(reading, part, source) for reading, part in zip(readings, parts)):
        return None
    read = [_letter_read(part, source) for part in parts]
    named = [mentioned(story, _execution(source), attempt.names) for story, attempt in readings]
    worded = _by_wording(readings, source)
    shown = _one_each([one.only if one.certain else None for one in named]) or worded
    if not (letters := shown or _one_each([one.only for one in named]) or _one_each(read)):
        return None
    names = _names(readings, letters, [one.only for one in named])
    readings = [
        Reading(story, asking_for(replace(attempt, names=names), [LETTERS[letter]]))
        for (story, attempt), letter in zip(readings, letters)
    ]
    is_disputed = not shown and any(one not in (None, letter) for one, letter in zip(read, letters))
    is_guessed = letters != worded and not _are_borne_out(letters, [one.only for one in named], read)
    return list(map(_doubted, readings)) if is_disputed or is_guessed else readings


def _are_borne_out(letters: Sequence[str], named: Sequence[str | None], read: Sequence[str | None]) -> bool:
    """That a letter is left over is not enough: "How many cows? How many cow legs?" does not ask for the hens."""
    return all(letter == (by_name or by_network) for letter, by_name, by_network in zip(letters, named, read))


def _execution(reading: Reading) -> Execution:
    return reading.attempt.choice.pools[0].execution


def _names(readings: Sequence[Reading], letters: Sequence[str], named: Sequence[str | None]) -> dict[str, str]:
    """What each question counts, or else the network's name that it mentions."""
    names = readings[0].attempt.names
    found = [story.asking.things.plural if story.asking.things else "" for story, _ in readings]
    if len(set(filter(None, found))) < len(found):
        found = [names.get(letter, "") for letter in _one_each(named) or letters]
    return {letter: name for letter, name in sorted(zip(letters, found)) if name}


def _doubted(reading: Reading) -> Reading:
    story, attempt = reading
    pool = replace(attempt.choice.pools[0], objection="it is not clear which value answers which question")
    return Reading(story, replace(attempt, choice=replace(attempt.choice, pools=[pool])))


def _has_unknowns_for(reading: Reading, questions: int) -> bool:
    if not (values := _values(reading)) or len(values) > 1:
        return False
    best = reading.attempt.choice.pools[0]
    are_letters = all(isinstance(member, Unknown) for member in best.execution.members)
    return len(values[0]) == questions and are_letters and not best.execution.descending and not best.objection


def _values(reading: Reading) -> list[list[Value]] | None:
    pools = reading.attempt.choice.pools
    return values_of_unknowns(pools[0].execution) if pools else None


def _probability(reading: Reading) -> float:
    """Of the system, whichever unknown is asked for."""
    values = _values(reading)
    return sum(p.probability for p in reading.attempt.choice.pools if values_of_unknowns(p.execution) == values)


def _moved(source: Reading, own: Reading) -> Reading | None:
    """The source's system as a reading of another text, if that has the same numbers. Its own readings are rivals."""
    best, values = source.attempt.choice.pools[0], _values(source)
    told, quantities = source.story.tokenized.quantities, own.story.tokenized.quantities
    places = {}
    for given in best.form.givens:
        old = told[given.index]
        alike = [place for place, new in enumerate(quantities) if (new.value, new.written) == (old.value, old.written)]
        if not alike:
            return None
        places[given.index] = given.index if given.index in alike else alike[0]
    form = best.form.with_leaves(lambda n: replace(n, index=places[n.index]) if isinstance(n, Given) else n)
    rivals = [pool for pool in own.attempt.choice.pools if values_of_unknowns(pool.execution) != values]
    # A question that the network reads poorly by itself has no rival worth the name.
    rivals = [pool for pool in rivals if own is source or pool.probability > _LIKELY]
    choice = replace(source.attempt.choice, pools=[replace(best, form=form, probability=_probability(source)), *rivals])
    return Reading(own.story, replace(source.attempt, tokenized=own.story.tokenized, choice=choice))


def _is_for_an_unknown(reading: Reading, own: Sequence[Reading], source: Reading) -> bool:
    """Either the network reads it so, or it only repeats the source's question with another name or rate."""
    if any(_values(one) == _values(source) for one in own):
        return True
    story, attempt = reading
    rates = {rate.value for rate in rates_of(_execution(reading), story).values()}
    known = stems(" ".join([source.story.asking.main_clause, *attempt.names.values(), *SMALL_WORDS]))
    has_new_numbers = any(quantity.value not in {*rates, 1} for quantity in quantities_asked_about(story))
    return not has_new_numbers and stems(story.asking.main_clause) <= known


def _by_wording(readings: Sequence[Reading], source: Reading) -> list[str]:
    """What tells the questions apart also stands beside the rates."""
    words = [stems(story.asking.main_clause) - SMALL_WORDS for story, _ in readings]
    own = [one.difference(*(other for other in words if other is not one)) for one in words]
    return letters_beside(own, rates_of(_execution(source), source.story), source.story.tokenized.text)


def _letter_read(own: Sequence[Reading], source: Reading) -> str | None:
    """The source's letter for the value that the network gives to this question."""
    letters = dict(zip(_execution(source).members_outcome.solutions[0], LETTERS))
    pools = own[0].attempt.choice.pools
    answer = [value for solution in pools[0].execution.outcome.solutions for value in solution] if pools else []
    return letters.get(answer[0]) if len(answer) == 1 and pools[0].probability > _LIKELY else None


def _one_each(found: Sequence[str | None]) -> list[str] | None:
    """One question that has no letter gets the one that is left."""
    left = [letter for letter in list(LETTERS)[: len(found)] if letter not in found]
    if len(left) != found.count(None) or len(left) > 1:
        return None
    return [letter or left[0] for letter in found]
