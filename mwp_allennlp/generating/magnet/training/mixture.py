"""The bundled generator's training stories: the skills', and themed ones for the requests that skills serve poorly."""

from collections import Counter
from itertools import islice
from random import Random

from mwp_allennlp.generating.magnet.story import TrainingStory, wording_digest
from mwp_allennlp.generating.magnet.training.skill_stories import skill_stories
from mwp_allennlp.generating.magnet.training.themed_stories import themed_stories

_FEWEST_REQUESTS = 150  # of the themed stories, so that common equations do not crowd out the rest
_SKILL_DRAWS = 0.3  # for each story wanted
_ENOUGH_WORDINGS = 12  # a request for which the skills have so many gets no themed story


def training_stories(count: int, random: Random) -> list[TrainingStory]:
    skills = list(skill_stories(int(count * _SKILL_DRAWS), random))
    wordings = Counter(request for request, _ in {(_kind(story), wording_digest(story.words)) for story in skills})
    themed = (story for story in themed_stories(random) if wordings[_kind(story)] < _ENOUGH_WORDINGS)
    taken: Counter[tuple[str, ...]] = Counter()

    def has_room(story: TrainingStory) -> bool:
        taken[_kind(story)] += 1
        return taken[_kind(story)] <= max(count // _FEWEST_REQUESTS, 1)

    return skills + list(islice(filter(has_room, themed), count - len(skills)))


def _kind(story: TrainingStory) -> tuple[str, ...]:
    """What the network sees of its request."""
    return (*story.request.template.tokens, *story.request.topics)
