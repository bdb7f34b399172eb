"""What a generator is asked for, and how that is read from a JSON line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.corpus.topics import MAX_TOPICS
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.generating.magnet.template import Template, read_equations, request_template
from mwp_allennlp.quantities.numbers import read_numbers


@dataclass(frozen=True)
class StoryRequest:
    template: Template
    topics: tuple[str, ...]  # in lower case
    # How the topic words that were given with a capital are spelt.
    capitals: tuple[tuple[str, str], ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"template": " ".join(self.template.tokens), "numbers": self.template.numbers, "topics": self.topics}


def request_from_json(record: Mapping[str, Any]) -> StoryRequest:
    """Reads `equations`, and `topics` and `constants` if they are there. Each is a list of strings, or one string."""
    if "equations" not in record:
        raise MwpError('there is no "equations" key')
    relations = read_equations(_strings(record, "equations"))
    template = request_template(relations, [_constant(text) for text in _strings(record, "constants")])
    spellings = topic_words(_strings(record, "topics"))
    return StoryRequest(template, tuple(spellings), tuple(pair for pair in spellings.items() if pair[0] != pair[1]))


def topic_words(topics: Sequence[str]) -> dict[str, str]:
    """Each word in lower case, with its spelling as given."""
    tokens = [token.text for token in tokenize(" ".join(topics)).tokens]
    spellings = {token.lower(): token for token in tokens if any(character.isalnum() for character in token)}
    for word in spellings:
        if any(character.isdigit() or character.isspace() for character in word):
            raise MwpError(f'the topic "{word}" holds a number; numbers come from the equations')
    if len(spellings) > MAX_TOPICS:
        raise LimitError(f"there are {len(spellings)} topic words; the limit is {MAX_TOPICS}")
    return spellings


def _strings(record: Mapping[str, Any], key: str) -> list[str]:
    value = record.get(key)
    if value is None:
        return []
    if isinstance(value, str):
        return [value]
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise MwpError(f'"{key}" must be a list of strings')
    return value


def _constant(text: str) -> Fraction:
    quantities = read_numbers(text)
    if len(quantities) != 1:
        raise MwpError(f'the constant "{text[:40]}" is not one number')
    return quantities[0].value
