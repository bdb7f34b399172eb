"""Themed stories for the bundled generator, with slots for their names and topic words."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, Optional

from allennlp.data import DatasetReader, Instance

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.dataset_readers.generator_reader import GeneratorReader
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.shape import shape_of
from mwp_allennlp.generating.magnet.story import GOODS, KID, SIGHTS, THEME, StoryNotes, role_of, story_request
from mwp_allennlp.generating.magnet.template import SLOTS, read_equations
from mwp_allennlp.output_file import whole_file
from mwp_allennlp.synthesis.sampler import sample_problem
from mwp_allennlp.synthesis.scenario import Scenario, Table, load_scenarios
from mwp_allennlp.synthesis.template import alternatives

NOTES_FILE = "story_notes.json"

_FEWEST_TEMPLATES = 150  # so that common equations do not crowd out the rest
_PLAYED_ROLES = ("kid", "pal", "mate", "shop", "box", "takers")
_TOPIC_ROLES = ("theme", "goods", "extra", "size", "sight")
# A slot passes through wording and tokenising as one ordinary word.
_STAND_IN = re.compile(r"qq([a-z]+)qq([a-z]+)")


@DatasetReader.register("mwp_stories")
class StoryReader(GeneratorReader):
    """
    Samples `count` stories from the scenarios under `themed`; the data path is only a seed. The rows of the `real`
    sources come first, as `mwp_generator` reads them. The first stories read are noted in the run's folder.
    """

    def __init__(self, count: int, real: Optional[list[str]] = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._count = count
        self._real = real or []
        self.has_real_rows = bool(real)
        self._notes_path = Path(self.serialization_dir or "", NOTES_FILE)
        # Read now: an archive's folder is gone by the time it is used.
        self.notes = StoryNotes.from_json(json.loads(self._notes_path.read_bytes())) if self._is_noted() else None

    def _is_noted(self) -> bool:
        return self.serialization_dir is not None and self._notes_path.exists()

    def _read(self, file_path: str) -> Iterable[Instance]:
        if self._real:
            yield from self._read_sources(self._real)
        scenarios = load_scenarios(kinds=("themed",))
        most_alike = max(self._count // _FEWEST_TEMPLATES, 1)
        stories = list(islice(_stories(scenarios, Random(str(file_path)), most_alike), self._count))
        if self.serialization_dir is not None and not self._is_noted():
            players = {role: _players(scenarios[0].lexicon[role]) for role in _PLAYED_ROLES}
            self.notes = StoryNotes.fit([words for _, words in stories], players)
            with whole_file(self._notes_path, overwrite=False) as file:
                file.write(json.dumps(self.notes.to_json()).encode())
        for request, words in stories:
            yield self.text_to_instance(request, words)


def _players(table: Table) -> list[dict[str, str]]:
    return [
        dict(zip(table.fields, (name, *others)))
        for first, *others in table.entries
        for name in alternatives(first.strip("()")).options
    ]


def _stories(
    scenarios: Iterable[Scenario], random: Random, most_alike: int
) -> Iterator[tuple[StoryRequest, list[str]]]:
    slotted = [_with_stand_ins(scenario) for scenario in scenarios]
    weights = [scenario.weight for scenario in slotted]
    counts: Counter[tuple[str, ...]] = Counter()
    while True:
        story = _story(sample_problem(random.choices(slotted, weights)[0], random))
        if story and counts[story[0].template.tokens] < most_alike:
            counts[story[0].template.tokens] += 1
            yield story


def _with_stand_ins(scenario: Scenario) -> Scenario:
    lexicon = dict(scenario.lexicon)
    for role in (*_PLAYED_ROLES, *_TOPIC_ROLES):
        fields = lexicon[role].fields
        lexicon[role] = Table(fields, (tuple(f"qq{role}qq{field}" for field in fields),), (1.0,))
    return replace(scenario, lexicon=lexicon)


def _story(problem: Problem) -> tuple[StoryRequest, list[str]] | None:
    """None where equal numbers leave open which slot is which."""
    text = tokenize(re.sub(r" ?(%|per ?cent)", "%", problem.text))
    words = [_STAND_IN.sub(r"[\1.\2]", token.text.lower()) for token in text.tokens]
    roles = set(map(role_of, words))
    subjects = [slot for slot in (GOODS, SIGHTS, THEME) if role_of(slot) in roles] or [KID]
    fractions = [quantity.value for quantity in text.quantities if "." not in quantity.text]
    shape = shape_of(read_equations(problem.equations), shared=True, marked=subjects != [KID], fractions=fractions)
    values = shape.template.values
    if sorted(values) != sorted({quantity.value for quantity in text.quantities}) or len(values) < len(text.quantities):
        return None
    for position, quantity in zip(text.positions, text.quantities):
        words[position] = SLOTS[values.index(quantity.value)]
    return story_request(shape, subjects, whole_answer="/" not in str(problem.answer)), words
