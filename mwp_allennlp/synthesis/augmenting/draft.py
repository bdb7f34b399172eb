"""A text under rewriting, in which each quantity is one placeholder character and so can be followed anywhere."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mwp_allennlp.quantities.quantity import Quantity

# Unicode's private use area: the i-th quantity is the character _FIRST_SLOT + i.
_FIRST_SLOT = 0xE000
SLOT = "[\ue000-\uf8ff]"

_SENTENCE_BREAK = re.compile(
    r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Mt|No|vs)\.)(?<!\bMrs\.)(?<![ap]\.m\.)\s+(?=[A-Z$\ue000-\uf8ff])"
)
_REQUEST = re.compile(r"(find|calculate|determine|compute|work out|how|what)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Draft:
    text: str
    # How each placeholder is written: the original quantities first, then those that a rewrite added.
    spellings: tuple[str, ...]

    @classmethod
    def of(cls, text: str, quantities: Sequence[Quantity]) -> "Draft":
        spellings = tuple(quantity.text for quantity in quantities)
        for index, quantity in reversed(list(enumerate(quantities))):
            text = text[: quantity.start] + slot(index) + text[quantity.end :]
        return cls(text, spellings)

    def render(self) -> str:
        return re.sub(SLOT, lambda match: self.spelling(match[0]), self.text)

    def spelling(self, placeholder: str) -> str:
        return self.spellings[_slot_index(placeholder)]

    def slot_order(self) -> list[int]:
        return [_slot_index(placeholder) for placeholder in re.findall(SLOT, self.text)]

    def sentences(self) -> list[str]:
        return _SENTENCE_BREAK.split(self.text.strip())

    def story_and_question(self) -> tuple[list[str], str] | None:
        """The statements and the question, if the text is some statements followed by exactly one question."""
        *story, question = self.sentences()
        if story and is_question(question) and question.count("?") < 2 and not any(map(is_question, story)):
            return story, question
        return None

    def with_text(self, text: str) -> "Draft":
        return replace(self, text=text)

    def with_sentences(self, sentences: Sequence[str]) -> "Draft":
        return self.with_text(" ".join(sentences))

    def with_number(self, spelling: str) -> tuple["Draft", str]:
        """A draft that knows one more quantity, and that quantity's placeholder."""
        return replace(self, spellings=(*self.spellings, spelling)), slot(len(self.spellings))

    def respelled(self, placeholder: str, spelling: str) -> "Draft":
        index = _slot_index(placeholder)
        return replace(self, spellings=(*self.spellings[:index], spelling, *self.spellings[index + 1 :]))


def slot(index: int) -> str:
    return chr(_FIRST_SLOT + index)


def is_question(sentence: str) -> bool:
    return "?" in sentence or _REQUEST.match(sentence) is not None


def words_in(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower()))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _slot_index(placeholder: str) -> int:
    return ord(placeholder) - _FIRST_SLOT
