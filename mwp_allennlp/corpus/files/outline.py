"""Groups the passages of a text, Markdown or Word document into problems."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.lead_in import LeadIn
from mwp_allennlp.corpus.files.markers import Marker, nth_letter
from mwp_allennlp.corpus.files.passages import Passage, unwrap
from mwp_allennlp.corpus.files.rows import NumberedRows, Row
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS

# A document holds passages, and the rows of any table that lists problems.
Element = Passage | tuple[int, Row]


@dataclass
class _Item:
    """The passages of one problem, or of a lead-in."""

    first: Passage
    pieces: list[str] = field(default_factory=list)
    asks: bool = False
    has_givens: bool = False
    parts: int = 0
    fault: str | None = None

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.pieces))

    @property
    def is_whole(self) -> bool:
        return self.asks and self.has_givens

    def add(self, passage: Passage) -> None:
        text, marker = passage.text, passage.marker
        if marker and passage is not self.first:
            if marker.kind != "bullet":
                self.parts += 1
                text = f"{marker.typed if marker.kind == 'letter' else f'({nth_letter(self.parts)})'} {text}"
            elif not wording.ends_sentence(text):
                text += "."
        self.pieces.append(text)
        self.asks = self.asks or wording.asks(passage.text)
        self.has_givens = self.has_givens or wording.has_givens(passage.text)
        self.fault = self.fault or passage.fault


def outline_rows(elements: Sequence[Element]) -> NumberedRows:
    """The problems of a document, without its answer key."""
    earlier_ids, earlier_starts, in_key = set(), set(), False
    for found in _rows_and_headings(elements):
        if isinstance(found, str):
            in_key = in_key or (wording.starts_answer_key(found) and bool(earlier_ids))
            continue
        row = found[1]
        label, text = (row.id, "") if isinstance(row, SkippedRow) else (row.get("id"), row["text"])
        if not in_key:
            earlier_ids.add(label)
            earlier_starts.add(text[:40])
            yield found
        # Another sheet may follow the key.
        elif text[:40] not in earlier_starts and ("?" in text or (label not in earlier_ids and wording.asks(text))):
            yield found


def _rows_and_headings(elements: Sequence[Element]) -> Iterator[tuple[int, Row] | str]:
    for are_passages, run in groupby(elements, key=lambda element: isinstance(element, Passage)):
        if are_passages:
            yield from _with_lead_ins(list(_items(list(unwrap([line for line in run if isinstance(line, Passage)])))))
        else:
            yield from (row for row in run if not isinstance(row, Passage))


def _items(passages: list[Passage]) -> Iterator[_Item | str]:
    """Each problem or lead-in, and the text of each heading."""
    one_a_line = _is_one_problem_a_line(passages)
    item: _Item | None = None
    for index, passage in enumerate(passages):
        is_heading = _is_heading(passage, item)
        if not is_heading and _is_noise(passage, item):
            continue
        if item and not is_heading and _belongs(passage, item, passages[index + 1 : index + 20], one_a_line):
            item.add(passage)
            continue
        if item:
            yield item
        item = _Item(passage)
        if not is_heading:
            item.add(passage)
            continue
        yield passage.text
        if not passage.marker or passage.marker.kind != "number":  # "3. The bake sale" numbers what follows
            item = None
    if item:
        yield item


def _is_one_problem_a_line(passages: list[Passage]) -> bool:
    """True if a line that asks nothing is a problem even so, as the lines around it are."""
    lines = [passage for passage in passages if not passage.marker and wording.ends_sentence(passage.text)]
    if any(line.is_wrapped for line in lines):
        return False
    asking = [line for line in lines if wording.asks(line.text)]
    if not asking:
        return sum(line.starts_paragraph for line in lines) < 2
    paragraphs = sum(line.starts_paragraph for line in lines)
    return 2 * sum(wording.has_numbers(line.text) for line in asking) > len(lines) >= 2 * paragraphs


def _is_heading(passage: Passage, item: _Item | None) -> bool:
    text = passage.text
    if not text or passage.is_data or len(text) > MAX_TEXT_CHARACTERS:
        return False
    if passage.is_heading:
        return not wording.is_problem(text) and not (wording.ends_sentence(text) and wording.has_givens(text))
    if passage.marker:  # "B. Word problems"
        return passage.marker.label.isupper() and wording.is_title(text) and wording.names_a_sheet(text)
    if wording.starts_answer_key(text):
        return True
    if item and not item.is_whole and item.first.marker:
        return wording.is_title(text) and wording.names_a_sheet(text) and not wording.has_givens(text)
    if item and not passage.starts_paragraph:
        return wording.is_plainly_title(text)
    return wording.is_title(text) and (not text.endswith(":") or wording.is_plainly_title(text))


def _is_noise(passage: Passage, item: _Item | None) -> bool:
    """True of a page number."""
    return not passage.marker and bool(re.fullmatch(r"\d{1,3}", passage.text)) and (not item or item.is_whole)


def _belongs(passage: Passage, item: _Item, following: list[Passage], one_a_line: bool) -> bool:
    if passage.marker:
        return _is_part(passage, passage.marker, item)
    text = passage.text
    if not text:  # a picture
        return True
    if not any(item.pieces):  # the text under "Problem 3"
        return item.first.marker is not None
    if passage.is_data:
        return not item.is_whole or not following or not _goes_on(following[0])
    if wording.item_range(text) or _is_only_directions(item.text if len(item.pieces) == 1 else "", item):
        return False
    if not passage.starts_paragraph:
        if item.first.marker or wording.refers_back(text):
            return True
        if one_a_line and len(item.pieces) == 1:
            return not item.asks and wording.asks(text) and not wording.has_numbers(text)
        return not item.is_whole or not wording.has_numbers(text)
    if all(map(wording.is_directions, wording.sentences(text))) or re.search(r"\b(?:each|all) answer|answers\b", text):
        return False
    if wording.refers_back(text) or item.pieces[-1].endswith(":"):
        return True
    if not item.asks:  # a story, then its question
        is_question = wording.starts_asking(text) and wording.has_numbers(item.pieces[-1]) and not item.first.marker
        return bool(item.first.marker) or is_question or not wording.has_numbers(text)
    return (
        not item.has_givens and not wording.asks(text) if wording.has_numbers(text) else "?" in text and item.parts > 0
    )


def _goes_on(passage: Passage) -> bool:
    """True of a question that has no story of its own, so that a table above it is there for it."""
    return wording.starts_asking(passage.text) and not wording.has_numbers(passage.text)


def _is_only_directions(text: str, item: _Item) -> bool:
    if item.first.marker or not text:
        return False
    return all(wording.is_directions(part) or wording.is_answer_form(part) for part in wording.sentences(text))


def _is_part(passage: Passage, marker: Marker, item: _Item) -> bool:
    parent = item.first.marker
    if parent is None:
        if marker.kind == "bullet":  # a list of givens
            return not item.is_whole and not wording.asks(passage.text) and not _is_only_directions(item.text, item)
        return marker.kind == "letter" and (item.has_givens or "?" in item.text)
    if marker.kind == "number" and item.first.is_heading:
        return False
    if passage.indent > item.first.indent + 1 and not (
        marker.kind == "number" and marker.label[-1] != "1" and not item.parts
    ):
        return True
    if marker.kind == "number":
        return marker.typed.startswith("(") and parent.kind == "number" and not parent.typed.startswith("(")
    if marker.kind == parent.kind:
        return marker.label.isupper() != parent.label.isupper()
    return marker.kind == "letter" or not (item.is_whole and wording.is_problem(passage.text))


def _with_lead_ins(items: list[_Item | str]) -> Iterator[tuple[int, Row] | str]:
    lead_in: LeadIn | None = None
    loose_picture = None  # the fault of a picture that is in no problem: a logo, unless a problem speaks of it
    for item, following in zip(items, [*items[1:], ""]):
        if isinstance(item, str):
            lead_in = lead_in if lead_in and not lead_in.is_used else None
            yield item
            continue
        marker, line, text = item.first.marker, item.first.line, item.text
        if loose_picture and wording.mentions_a_picture(text):
            item.fault = loose_picture
        if marker:
            if text or item.fault or not item.first.is_heading:
                yield line, _row(item, lead_in if lead_in and lead_in.covers(marker.label) else None)
            continue
        heads_list = isinstance(following, _Item) and following.first.marker is not None
        if not text and len(items) > 1:
            loose_picture = item.fault
        elif _is_only_directions(text, item) or (heads_list and _is_lead_in(item)):
            if lead_in and not lead_in.is_used:
                text = f"{lead_in.text} {text}"
            lead_in = LeadIn(line, text, item.fault)
        else:
            yield line, _row(item, lead_in if lead_in and not wording.has_givens(lead_in.text) else None)


def _is_lead_in(item: _Item) -> bool:
    sentences = [part for part in wording.sentences(item.text) if not wording.is_answer_form(part)]
    asks = any(wording.asks(part) and not wording.is_directions(part) for part in sentences)
    is_task_for_each = not item.has_givens or bool(re.search(r"\b(?:each|following)\b[^.?]*[.:]?$", item.text))
    return len(item.text) <= MAX_TEXT_CHARACTERS and "?" not in item.text and (not asks or is_task_for_each)


def _row(item: _Item, lead_in: LeadIn | None) -> Row:
    label = item.first.marker and item.first.marker.label
    text, fault = item.text, item.fault
    if lead_in:
        lead_in.is_used = True
        text, fault = text and lead_in.added_to(text), fault or lead_in.fault
    if fault or not text:
        return SkippedRow(item.first.line, fault or "the problem has no text", label or None)
    return {"id": label, "text": text} if label else {"text": text}
