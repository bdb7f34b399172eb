"""Stories for the bundled generator, with slots for their names and topic words."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any, Optional

from allennlp.data import DatasetReader, Instance

from mwp_allennlp.corpus.topics import TopicExtractor
from mwp_allennlp.dataset_readers.generator_reader import GeneratorReader
from mwp_allennlp.generating.magnet.story_notes import StoryNotes
from mwp_allennlp.generating.magnet.training.mixture import training_stories
from mwp_allennlp.generating.magnet.training.themed_stories import players
from mwp_allennlp.generating.magnet.training_summary import TrainingSummary
from mwp_allennlp.output_file import whole_file

NOTES_FILE = "story_notes.json"


@DatasetReader.register("mwp_stories")
class StoryReader(GeneratorReader):
    """
    Draws `count` stories from the skills and the themed phrasing; the data path is only a seed. The rows of the `real`
    sources come first, as `mwp_generator` reads them. The first stories read are noted in the run's folder.
    """

    def __init__(self, count: int, real: Optional[list[str]] = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._count = count
        self._real = real or []
        self._notes_path = Path(self.serialization_dir or "", NOTES_FILE)
        # Read now: an archive's folder is gone by the time it is used.
        self.notes = StoryNotes.from_json(json.loads(self._notes_path.read_bytes())) if self._is_noted() else None

    def _is_noted(self) -> bool:
        return self.serialization_dir is not None and self._notes_path.exists()

    def _read(self, file_path: str) -> Iterable[Instance]:
        if self._real:
            yield from self._read_sources(self._real)
        elif self.serialization_dir is not None and not self._is_noted():
            # An archive must have a summary of its real texts, even of none.
            TrainingSummary(TopicExtractor(0, {}), {}, frozenset()).save(self.serialization_dir)
        stories = training_stories(self._count, Random(str(file_path)))
        if self.serialization_dir is not None and not self._is_noted():
            self.notes = StoryNotes.fit(stories, players())
            with whole_file(self._notes_path, overwrite=False) as file:
                file.write(json.dumps(self.notes.to_json()).encode())
        for story in stories:
            yield self.text_to_instance(story.request, story.words)
