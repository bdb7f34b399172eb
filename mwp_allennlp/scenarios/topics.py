"""Finds the themes that a teacher's topics mean."""

import re
from collections.abc import Sequence
from pathlib import Path

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities import nouns
from mwp_allennlp.scenarios.catalogue import all_themes
from mwp_allennlp.scenarios.theme import Theme

# A plural shows that a noun can be counted. "Physics" and "tennis" merely look like one.
_PLURAL_NOUN = re.compile(r"(?:[^\W\d_]{1,20}[ -]){0,2}[^\W\d_]{3,20}(?<!ics)(?<!is)")


def find_themes(topics: Sequence[str]) -> list[Theme]:
    """With no topic, every theme."""
    topics = [plain_topic(part) for topic in topics for part in _parts(topic) if part.strip()]
    if not topics:
        return list(all_themes())
    if not any(map(_is_file, topics)) and (theme := _named(" ".join(topics))):
        return [theme]
    return list(dict.fromkeys(map(_find, topics)))


def plain_topic(topic: str) -> str:
    """Space, for "space-themed"."""
    return (
        re.sub(r"(?<=\w)[- ]themed\b", "", topic.strip(), flags=re.IGNORECASE) if not _is_file(topic) else topic.strip()
    )


def _parts(topic: str) -> list[str]:
    return [topic] if _is_file(topic) else topic.split(",")


def _is_file(topic: str) -> bool:
    return topic.lower().endswith((".yaml", ".yml", ".txt"))


def _find(topic: str) -> Theme:
    if _is_file(topic):
        if not Path(topic).expanduser().is_file():
            raise MwpError(f"there is no theme file {topic}")
        return Theme.read(Path(topic).expanduser())
    for phrase in (topic, *reversed(topic.split())):
        if theme := _named(phrase):
            return theme
    if _PLURAL_NOUN.fullmatch(topic) and nouns.singular(topic) != topic:
        return _collection_of(topic)
    if _is_always_counted(topic):
        return _collection_of(nouns.plural(topic))
    raise MwpError(f"no theme is about {topic[:40]!r}. Name things to count, in the plural, or {theme_list()}")


def _is_always_counted(phrase: str) -> bool:
    """True of "acorn". The dictionary gives "water" and "chess" as their own plurals, and lacks names."""
    from lemminflect import getAllInflections

    head = phrase.split()[-1].lower()
    plurals = getAllInflections(head, "NOUN").get("NNS", (head,))
    return bool(_PLURAL_NOUN.fullmatch(phrase)) and head not in plurals


def theme_list() -> str:
    return f"one of these themes: {', '.join(theme.name for theme in all_themes())}"


def _named(phrase: str) -> Theme | None:
    """A theme's name wins over another's word."""
    wanted = _key(phrase)
    by_name = (theme for theme in all_themes() if _key(theme.name) == wanted)
    by_word = (theme for theme in all_themes() if wanted in map(_key, theme.words))
    return next(by_name, None) or next(by_word, None)


def _key(phrase: str) -> str:
    return nouns.singular(" ".join(re.findall(r"\w+", phrase.casefold())))


def _collection_of(things: str) -> Theme:
    """A theme that says no more of the things than that they can be collected."""
    record = {
        "thing": f"{nouns.singular(things)}/{things}",
        "gain": "get",
        "lose": "give away",
        "here": "at home",
        "there": "at school",
        "kind_a": "small",
        "kind_b": "large",
        "kind_c": "medium",
        "holder": "box",
    }
    return Theme(things, (), {"scene": f"collect {things}", "roles": {"things": record}}, things)
