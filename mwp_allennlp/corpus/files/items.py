"""Groups a document's passages into items: each is one problem with its parts, or a lead-in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.markers import Marker, nth_letter
from mwp_allennlp.corpus.files.passages import Passage
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS


@dataclass
class Item:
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

    @property
    def is_only_directions(self) -> bool:
        if self.first.marker or not any(self.pieces):
            return False
        sentences = (sentence for piece in self.pieces for sentence in wording.sentences(piece))
        return all(wording.is_directions(sentence) or wording.is_answer_form(sentence) for sentence in sentences)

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


def items_in(passages: list[Passage]) -> Iterator[Item | str]:
    """Each problem or lead-in, and the text of each heading."""
    one_a_line = _is_one_problem_a_line(passages)
    item: Item | None = None
    for index, passage in enumerate(passages):
        following = passages[index + 1] if index + 1 < len(passages) else None
        is_heading = _is_heading(passage, item)
        if not is_heading and _is_page_number(passage, item):
            continue
        if item and not is_heading and _belongs(passage, item, following, one_a_line):
            item.add(passage)
            continue
        if item:
            yield item
        item = Item(passage)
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


def _is_heading(passage: Passage, item: Item | None) -> bool:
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


def _is_page_number(passage: Passage, item: Item | None) -> bool:
    return not passage.marker and bool(re.fullmatch(r"\d{1,3}", passage.text)) and (not item or item.is_whole)


def _belongs(passage: Passage, item: Item, following: Passage | None, one_a_line: bool) -> bool:
    if passage.marker:
        return _is_part(passage, passage.marker, item)
    text = passage.text
    if not text:  # a picture
        return True
    if not any(item.pieces):  # the text under "Problem 3"
        return item.first.marker is not None
    if passage.is_data:
        return not item.is_whole or not following or not _goes_on(following)
    if wording.item_range(text) or item.is_only_directions:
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
        is_its_question = wording.starts_asking(text) and wording.needs(text, item.pieces[-1])
        return bool(item.first.marker) or is_its_question or not wording.has_numbers(text)
    if item.first.marker and wording.starts_asking(text) and "?" in text and following and following.marker:
        return True  # a second question, with the next item still to come
    return (
        not item.has_givens and not wording.asks(text) if wording.has_numbers(text) else "?" in text and item.parts > 0
    )


def _goes_on(passage: Passage) -> bool:
    """True of a question that has no story of its own, so that a table above it is there for it."""
    return wording.starts_asking(passage.text) and not wording.has_numbers(passage.text)


def _is_part(passage: Passage, marker: Marker, item: Item) -> bool:
    parent = item.first.marker
    if parent is None:
        if marker.kind == "bullet":  # a list of givens
            return not item.is_whole and not wording.asks(passage.text) and not item.is_only_directions
        return marker.kind == "letter" and (item.has_givens or "?" in item.text)
    if parent.kind == "number" and marker.label[:-1] == parent.label and marker.label[-1].isalpha():  # 3a under 3
        return True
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
