"""The problems of a text, Markdown or Word document, each with what its lead-in gives it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.items import Item, items_in
from mwp_allennlp.corpus.files.lead_in import LeadIn
from mwp_allennlp.corpus.files.passages import Passage, unwrap
from mwp_allennlp.corpus.files.rows import NumberedRows, Row
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS

# A document holds passages, and the rows of any table that lists problems.
Element = Passage | tuple[int, Row]


def outline_rows(elements: Sequence[Element]) -> NumberedRows:
    """The problems of a document, without its answer key."""
    earlier_ids: set[object] = set()
    earlier_starts, in_key = set(), False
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
            yield from _with_lead_ins(list(items_in(list(unwrap([line for line in run if isinstance(line, Passage)])))))
        else:
            yield from (row for row in run if not isinstance(row, Passage))


def _with_lead_ins(items: list[Item | str]) -> Iterator[tuple[int, Row] | str]:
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
        if not text and len(items) > 1:
            loose_picture = item.fault
        elif item.is_only_directions or (isinstance(following, Item) and _is_lead_in(item, following)):
            if lead_in and not lead_in.is_used:
                text = f"{lead_in.text} {text}"
            lead_in = LeadIn(line, text, item.fault)
        else:
            yield line, _row(item, lead_in if lead_in and not wording.has_givens(lead_in.text) else None)


def _is_lead_in(item: Item, following: Item) -> bool:
    if not following.first.marker:
        return False
    is_for_list = item.text.endswith(":") or wording.names_a_sheet(item.text) or not item.has_givens
    if not is_for_list and following.asks and not wording.needs(following.text, item.text):
        return False
    sentences = [part for part in wording.sentences(item.text) if not wording.is_answer_form(part)]
    asks = any(wording.asks(part) and not wording.is_directions(part) for part in sentences)
    is_task_for_each = not item.has_givens or bool(re.search(r"\b(?:each|following)\b[^.?]*[.:]?$", item.text))
    return len(item.text) <= MAX_TEXT_CHARACTERS and "?" not in item.text and (not asks or is_task_for_each)


def _row(item: Item, lead_in: LeadIn | None) -> Row:
    label = item.first.marker and item.first.marker.label
    text, fault = item.text, item.fault
    if lead_in:
        lead_in.is_used = True
        text, fault = text and lead_in.added_to(text), fault or lead_in.fault
    if fault or not text:
        return SkippedRow(item.first.line, fault or "the problem has no text", label or None)
    return {"id": label, "text": text} if label else {"text": text}
