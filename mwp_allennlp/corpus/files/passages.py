"""Joins a document's wrapped lines into passages, and leaves out the lines that hold nothing to read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.markers import Marker, series_in, split_marker
from mwp_allennlp.corpus.text_file import check_line_size
from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS

_COLUMN_GAP = re.compile(r"(?<=\S)(?: *\t\s*| {3,})(?=\d{1,3}[.)]\s+\S)")


@dataclass(frozen=True)
class Passage:
    """A line of a document, or several that were one before they were wrapped."""

    line: int
    text: str
    marker: Marker | None = None
    indent: int = 0
    starts_paragraph: bool = False
    is_heading: bool = False
    is_wrapped: bool = False
    is_data: bool = False  # a table of givens, written out as text
    fault: str | None = None  # why some of it could not be read


def typed_line(number: int, line: str) -> Passage:
    try:
        check_line_size(line)
    except LimitError as error:
        return Passage(number, "", Marker("bullet", "", ""), starts_paragraph=True, fault=str(error))
    spaced = line.expandtabs(4)
    return Passage(number, line.strip(), indent=len(spaced) - len(spaced.lstrip()))


def unwrap(lines: Sequence[Passage]) -> Iterator[Passage]:
    marked = list(_marked(lines))
    next_numbers = _next_numbers(marked)
    passage: Passage | None = None
    number = ""  # of the item that the lines are in
    for line, next_number in zip(marked, next_numbers):
        if passage and _continues(passage, line, number, next_number):
            typed = f"{line.marker.typed} {line.text}".strip() if line.marker else line.text
            # A space would make one number of the lines "3" and "400".
            gap = ", " if passage.text[-1].isdigit() and typed[:1].isdigit() else " "
            text = passage.text + gap + typed
            passage = replace(passage, text=text, is_wrapped=True, fault=passage.fault or line.fault)
            continue
        if passage:
            yield passage
        passage = line
        if line.marker and line.marker.kind == "number":
            number = line.marker.label
    if passage:
        yield passage


def _marked(lines: Sequence[Passage]) -> Iterator[Passage]:
    lines = [piece for line in lines for piece in _side_by_side(line)]
    series = series_in(line.text.strip() for line in lines)
    after_gap = True
    for line in lines:
        marker, text = line.marker, line.text.strip()
        if not marker and not line.is_data:
            marker, text = split_marker(text, series)
        if not marker and (wording.is_filler(text) or not (text or line.fault)):
            after_gap = True
            continue
        text = wording.without_answer_space(text)
        yield replace(line, text=text, marker=marker, starts_paragraph=line.starts_paragraph or after_gap)
        after_gap = False


def _side_by_side(line: Passage) -> list[Passage]:
    """The items of a line that has several, as a sheet set in columns with tabs has."""
    text = line.text.replace("\xa0", " ")
    is_numbered = line.marker or re.match(r"\d+[.)]\s", text)
    first, *others = _COLUMN_GAP.split(text) if is_numbered else [text]
    return [replace(line, text=first), *(Passage(line.line, other, starts_paragraph=True) for other in others)]


def _next_numbers(lines: list[Passage]) -> list[str]:
    """For each line, the number of the next numbered line."""
    numbers, number = [], ""
    for line in reversed(lines):
        numbers.append(number)
        if line.marker and line.marker.kind == "number":
            number = line.marker.label
    return numbers[::-1]


def _continues(passage: Passage, line: Passage, number: str, next_number: str) -> bool:
    """True if the passage breaks off in a sentence, and the line goes on with it."""
    before = passage.text
    if not before or len(before) > MAX_TEXT_CHARACTERS or wording.ends_sentence(before):
        return False
    if passage.is_heading or line.is_heading or passage.is_data or line.is_data:
        return False
    if line.marker:
        return not line.starts_paragraph and _is_false_marker(passage, line, line.marker, number, next_number)
    if wording.starts_answer_key(before) or wording.starts_answer_key(line.text):
        return False
    if before[0].islower() and wording.is_problem(before) and _starts_a_problem(line.text):
        return False  # typed with neither capitals nor full stops
    if wording.dangles(before):
        return True
    if passage.marker and passage.marker.kind == "bullet" and wording.starts_asking(line.text):
        return line.text[0].islower()
    if line.starts_paragraph:
        return (
            bool(re.match(r"[a-z]{2}", line.text))
            and not wording.is_problem(before)
            and not wording.is_plainly_title(before)
        )
    if not passage.marker and not line.text[:1].islower():
        is_title = wording.is_plainly_title(before) and (line.text[:1].isupper() or wording.names_a_sheet(before))
        is_page_number = before.isdigit() and line.text[:1].isupper()
        if is_title or is_page_number or (before.endswith(":") and wording.is_directions(before)):
            return False
    return not _are_two_problems(before, line.text)


def _are_two_problems(first: str, second: str) -> bool:
    """True of two lines that were typed with no full stops, such as "what is 3 + 4" and "what is 5 + 6"."""
    if _is_bare_maths(first):
        return _is_bare_maths(second) or wording.is_problem(second)
    if first.endswith(":") or (first[0].isupper() and second[:1].islower()):
        return False
    if 2 * len(first) < len(second) and second[0].isupper() and wording.has_givens(first):
        return wording.is_problem(second)  # a line that is wrapped is about as long as the next
    if not wording.has_numbers(first) or not wording.asks(wording.sentences(first)[-1]):
        return False
    starts_sentence = second[:1].isupper() and len(wording.sentences(second)[0].split()) > 3
    return wording.starts_asking(second) or (starts_sentence and wording.is_problem(second))


def _starts_a_problem(line: str) -> bool:
    return wording.is_problem(line) or (line[:1].isupper() and wording.has_givens(line))


def _is_bare_maths(text: str) -> bool:
    return wording.has_calculation(text) and not re.search(r"[^\W\d]{3}", text)


def _is_false_marker(passage: Passage, line: Passage, marker: Marker, number: str, next_number: str) -> bool:
    """True of the "12." in "Their sum is" / "12. Find them.", and of the "4)" that closes a bracket."""
    before = passage.text
    if marker.typed.endswith(")") and "(" not in marker.typed:
        return before.count("(") > before.count(")")
    if marker.kind == "bullet":  # a minus or times sign
        return marker.typed in "-–*+" and before[-1].isdigit() and line.text[:1].isdigit() and not passage.marker
    if not re.fullmatch(r"[\d.]+[a-z]?\.", marker.typed) or before.endswith(":"):
        return False
    is_statement = not wording.asks(wording.sentences(before)[-1])
    if _follows(marker.label, number):
        ends_a_statement = wording.dangles(before) and is_statement and wording.asks(line.text)
        return marker.label == next_number or ends_a_statement
    if wording.dangles(before) or _follows(next_number, number):
        return True
    is_title = not passage.marker and (wording.is_plainly_title(before) or _follows(next_number, marker.label))
    return is_statement and before[-1].isalpha() and not is_title and (bool(number) or marker.label != "1")


def _follows(number: str, previous: str) -> bool:
    return number.isdecimal() and previous.isdecimal() and int(number) == int(previous) + 1
