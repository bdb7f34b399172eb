"""The nouns and verbs of a theme, with their forms. Stories are in the present tense."""

import re
from dataclasses import dataclass

from mwp_allennlp.quantities import nouns, verbs

_AFTER_THE_HEAD = re.compile(
    r"( (?:on|in|for|with|at|from|to|by|about|near|under|over|behind|beside|between|around|along|through|into|inside"
    r"|outside|during|after|before|against|without|where|that|which) )"
)


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str

    @classmethod
    def of(cls, text: str) -> "Noun":
        """From "muffin", or from "cactus/cacti" where the plural is not regular."""
        one, _, many = (part.strip() for part in text.partition("/"))
        if many:
            return cls(one, many)
        head, *rest = _AFTER_THE_HEAD.split(one, maxsplit=1)
        return cls(nouns.singular(head) + "".join(rest), nouns.plural(head) + "".join(rest))

    def form(self, name: str) -> str:
        return self.plural if name == "s" else self.singular


@dataclass(frozen=True)
class Verb:
    """A phrase that starts with a verb in its plain form: "give away", "knead dough", "mend and sell nets"."""

    phrase: str

    def form(self, name: str) -> str:
        verb, space, rest = self.phrase.partition(" ")
        if rest.startswith(("and ", "or ")):
            joiner, second = rest.split(" ", 1)
            rest = f"{joiner} {Verb(second).form(name)}"
        return {"": verb, "s": verbs.third_person(verb), "ing": verbs.present_participle(verb)}[name] + space + rest
