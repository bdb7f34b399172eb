"""Reads the fields of a request. Each function gives a value, or an MwpError that names the field."""

import re
from collections.abc import Mapping
from typing import Any

from flask import abort, request

from mwp_allennlp import api_arguments
from mwp_allennlp.corpus.text_file import decode, parse_json
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS

Fields = Mapping[str, Any]

_WORDS = re.compile(r"[\w ,'’-]{1,80}")
_MOST_WORDS = 200


def posted() -> Fields:
    if not request.is_json:
        abort(415, "The request must be JSON.")
    if not isinstance(fields := parse_json(decode(request.get_data())), dict):
        raise MwpError("the request must be a JSON object")
    return fields


def text(fields: Fields, name: str, longest: int = MAX_TEXT_CHARACTERS) -> str:
    value = api_arguments.string(name, fields.get(name, ""))
    if len(value) > longest:
        raise LimitError(f"that has {len(value):,} characters; the limit is {longest:,}")
    return value.strip()


def number(fields: Fields, name: str, least: int, most: int) -> int:
    """`least` if it is not given."""
    value = api_arguments.whole_number(name, fields.get(name, least))
    if not least <= value <= most:
        raise LimitError(f"{name} must be from {least} to {most}")
    return value


def words(fields: Fields, name: str) -> list[str]:
    """Skills or topics. `generate` would read one such as "bees.yaml" as a file, so no dot or slash gets through."""
    values = api_arguments.strings(name, fields.get(name))
    if len(values) > _MOST_WORDS or not all(map(_WORDS.fullmatch, values)):
        raise MwpError(f"{name} must be a few plain words, with no dots or slashes")
    return values


def objects(value: object, name: str, most: int) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not value or not all(isinstance(item, dict) for item in value):
        raise MwpError(f"{name} are missing, or are not as the page writes them")
    if len(value) > most:
        raise LimitError(f"there are {len(value):,} {name}; the limit is {most}")
    return value
