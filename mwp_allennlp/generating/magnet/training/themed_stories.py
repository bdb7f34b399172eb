"""Stories from `synthesis/phrasing/themed/`. They are built step by step, so they reach any short calculation."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

from mwp_allennlp.generating.magnet.story import Meaning, TrainingStory
from mwp_allennlp.generating.magnet.training.slotting import slotted, stand_in
from mwp_allennlp.synthesis.sampler import SampledProblem, first_sample
from mwp_allennlp.synthesis.scenario import Scenario, Table, load_scenarios
from mwp_allennlp.synthesis.template import alternatives

_PLAYED_ROLES = ("kid", "pal", "mate", "shop", "box", "takers")
_TOPIC_ROLES = ("goods", "extra", "size", "sight")
_MEANING_OF_STYLE = {"usd": "money", "fraction": "share", "percent": "share"}


def themed_stories(random: Random) -> Iterator[TrainingStory]:
    """Endless."""
    scenarios = list(map(_with_stand_ins, load_scenarios(kinds=("themed",))))
    weights = [scenario.weight for scenario in scenarios]
    while True:
        if story := _story(first_sample(random.choices(scenarios, weights)[0], random)):
            yield story


def players() -> dict[str, list[dict[str, str]]]:
    """For each role that no topic fills, the words that may fill its slots."""
    lexicon = load_scenarios(kinds=("themed",))[0].lexicon
    return {
        role: [
            dict(zip(lexicon[role].fields, (name, *others)))
            for first, *others in lexicon[role].entries
            for name in alternatives(first.strip("()")).options
        ]
        for role in _PLAYED_ROLES
    }


def _with_stand_ins(scenario: Scenario) -> Scenario:
    lexicon = dict(scenario.lexicon)
    for role in (*_PLAYED_ROLES, *_TOPIC_ROLES):
        fields = lexicon[role].fields
        lexicon[role] = Table(fields, (tuple(stand_in(role, field) for field in fields),), (1.0,))
    return replace(scenario, lexicon=lexicon)


def _story(sample: SampledProblem) -> TrainingStory | None:
    declared, slots = sample.statements.meanings, sample.statements.slots
    meanings = {
        sample.values[slot.name]: cast(Meaning, declared.get(slot.name) or _MEANING_OF_STYLE.get(slot.style, "count"))
        for slot in slots
    }
    unstated = declared.keys() - {slot.name for slot in slots}
    return slotted(sample.problem, meanings, any(declared[name] == "price" for name in unstated), composable=True)
