"""Makes all of a scenario's choices of wording, leaving the numbers open."""

import re
from dataclasses import dataclass

from mwp_allennlp.errors import MwpError
from mwp_allennlp.synthesis.luck import Luck, Place
from mwp_allennlp.synthesis.scenario import Scenario
from mwp_allennlp.synthesis.template import Choices, alternatives, pieces, split_outside_brackets

# The nth number or statement holds its place in a draft's text as the nth character of the private use area.
FIRST_MARK = 0xE000
_MOST_PHRASES = 300
_MOST_REDRAWS = 200
_CONTRAST = "~"
_ENTRY = re.compile(r"(([A-Za-z_]+)\d?)(?:\.(\w+))?")
_NUMBER = re.compile(r"(\w+)(?:=([^:]+))?(?::(\w+))?")
_PRIVATE_NAME = re.compile(r"\b_([a-z]\w*)")


@dataclass(frozen=True)
class NumberSlot:
    name: str
    style: str


@dataclass(frozen=True)
class ScenarioDraft:
    """Each mark in `text` stands for one of `marks`: a number to show, or the source of some statements."""

    text: str
    marks: tuple[NumberSlot | str, ...]


def draft_problem(scenario: Scenario, luck: Luck) -> ScenarioDraft:
    writer = _Drafter(scenario, luck)
    text = writer.statements(scenario.plan, ()) + writer.say(writer.choose(scenario.text, ()), ())
    return ScenarioDraft(text, tuple(writer.marks))


class _Drafter:
    def __init__(self, scenario: Scenario, luck: Luck) -> None:
        self.marks: list[NumberSlot | str] = []
        self._scenario = scenario
        self._luck = luck
        self._phrases_used = 0
        self._entries: dict[str, tuple[str, ...]] = {}
        self._said: dict[tuple[str, str], str] = {}
        self._taken: set[tuple[str, str]] = set()

    def choose(self, choices: Choices, place: Place, contrast: bool = False) -> str:
        if contrast and len(choices.options) > 1:
            self._luck.contrasts[place] = choices.weights
        return choices.options[self._luck.pick(place, choices.weights)]

    def say(self, wording: str, place: Place) -> str:
        sayers = {"(": self._group, "<": self._phrase, "{": self._slot, "[": self.statements}
        return "".join(
            sayers[bracket](content, (*place, index)) if bracket else content
            for index, (bracket, content) in enumerate(pieces(wording))
        )

    def statements(self, source: str, place: Place) -> str:
        return self._mark(re.sub(r"\{([^{}]*)\}", lambda match: self._slot(match[1], place), source))

    def _mark(self, mark: NumberSlot | str) -> str:
        self.marks.append(mark)
        return chr(FIRST_MARK + len(self.marks) - 1)

    def _group(self, group: str, place: Place) -> str:
        chosen = self.choose(alternatives(group.removeprefix(_CONTRAST)), place, group.startswith(_CONTRAST))
        parts = split_outside_brackets(chosen, "&")
        return " ".join([self.say(parts[index], (*place, index)) for index in self._luck.order(place, len(parts))])

    def _phrase(self, call: str, place: Place) -> str:
        name, _, rest = call.removeprefix(_CONTRAST).partition(" ")
        if name not in self._scenario.phrases:
            raise MwpError(f"there is no phrase <{name}>")
        self._phrases_used += 1
        if self._phrases_used > _MOST_PHRASES:
            raise MwpError(f"the phrase <{name}> recurses too deeply")
        line = self.choose(self._scenario.phrases[name], place, call.startswith(_CONTRAST))
        line = _PRIVATE_NAME.sub(rf"\1__{self._luck.serial(place)}", line)
        for index, argument in enumerate(split_outside_brackets(rest, ",") if rest else (), start=1):
            line = line.replace(f"#{index}", argument.strip())
        if re.search(r"#\d", line):
            raise MwpError(f"<{call}> lacks an argument")
        return self.say(line, place)

    def _slot(self, content: str, place: Place) -> str:
        entry = _ENTRY.fullmatch(content)
        if entry and entry[2] in self._scenario.lexicon:
            return self._field(*entry.groups())
        number = _NUMBER.fullmatch(content)
        if not number:
            raise MwpError(f"{{{content}}} is neither a number nor in the lexicon")
        name, values, style = number.groups()
        draw = self.statements(f"{name} ~ {values}", place) if values else ""
        return draw + self._mark(NumberSlot(name, style or "plain"))

    def _field(self, key: str, lexicon: str, field: str | None) -> str:
        fields = self._scenario.lexicon[lexicon].fields
        field = field or fields[0]
        if field not in fields:
            raise MwpError(f"the lexicon {lexicon} has no field {field!r}")
        if key not in self._entries:
            self._draw_entry(key, lexicon)
        if (key, field) not in self._said:
            self._said[key, field] = self.say(self._entries[key][fields.index(field)], (key, field))
        return self._said[key, field]

    def _draw_entry(self, key: str, lexicon: str) -> None:
        table = self._scenario.lexicon[lexicon]
        for attempt in range(_MOST_REDRAWS):
            entry = table.entries[self._luck.pick((key, attempt), table.weights)]
            head = self.say(entry[0], (key, attempt))
            if (lexicon, head) not in self._taken:
                self._taken.add((lexicon, head))
                self._entries[key], self._said[key, table.fields[0]] = entry, head
                return
        raise MwpError(f"the lexicon {lexicon} has too few entries for {{{key}}}")
