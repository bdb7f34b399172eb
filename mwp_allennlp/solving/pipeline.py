"""Takes problems as they are set to their worked answers. Code does what is exact, and a network reads the stories."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mwp_allennlp.corpus.records import SkippedRow, text_of
from mwp_allennlp.corpus.tokens import TokenizedText, check_length
from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.aiming import aimed
from mwp_allennlp.solving.asked_share import asking_for_a_share, is_no_share
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.bare_part import work_bare_maths
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.corrected_reading import corrected
from mwp_allennlp.solving.estimating import doubt_about_estimate, rounded_givens
from mwp_allennlp.solving.instructions import Instructions, asked_method
from mwp_allennlp.solving.plain_conversion import work_conversion
from mwp_allennlp.solving.question import Part, split_parts
from mwp_allennlp.solving.restating import Restated, restate, with_options
from mwp_allennlp.solving.rewording import Rewording, reworded
from mwp_allennlp.solving.rivals import with_places
from mwp_allennlp.solving.roundabout_amounts import roundabout_amounts
from mwp_allennlp.solving.shared_system import Reading, from_one_system
from mwp_allennlp.solving.solution import Solution
from mwp_allennlp.solving.stated_properties import with_stated_properties
from mwp_allennlp.solving.story_part import work_story
from mwp_allennlp.solving.weighing import weighed
from mwp_allennlp.solving.worked_part import WorkedPart

# The network's attempt at each text, or why it cannot read it.
Attempts = Callable[[Sequence[TokenizedText]], Sequence[Attempt | MwpError]]


@dataclass(frozen=True)
class _Prepared:
    """A part that code has `worked`, or the texts that the network must read for it."""

    part: Part
    worked: WorkedPart | None = None
    stories: tuple[Restated, ...] = ()
    rewordings: Sequence[Rewording] = ()  # of the part's text, before anything read it
    as_share: Restated | None = None  # see `asked_share`


@dataclass(frozen=True)
class Pipeline:
    attempts: Attempts
    reads_units: bool
    calibration: Calibration

    def solve(self, records: Sequence[Mapping[str, Any] | SkippedRow], threshold: float) -> list[Solution]:
        """One record for each `{"id": ..., "text": ...}`."""
        solutions: dict[int, Solution] = {}
        readable: dict[int, Mapping[str, Any]] = {}
        for index, record in enumerate(records):
            if isinstance(record, SkippedRow):
                solutions[index] = Solution(record.id, reason=str(record))
                continue
            try:
                readable[index] = {**record, "text": text_of(record)}
            except MwpError as error:
                solutions[index] = Solution.refusing(record, str(error))
        for (index, record), worked in zip(readable.items(), self.work([row["text"] for row in readable.values()])):
            if isinstance(worked, MwpError):
                solutions[index] = Solution.refusing(record, str(worked))
            else:
                solutions[index] = worked.conclude(record.get("id"), threshold)
        return [solutions[index] for index in range(len(records))]

    def work(self, texts: Sequence[str]) -> list[WorkedProblem | MwpError]:
        """One result a text. The stories of all go to the network together."""
        problems = [self._prepare(text) for text in texts]
        prepared = [part for parts in problems if isinstance(parts, list) for part in parts]
        stories = [story for part in prepared for story in (*part.stories, part.as_share) if story]
        attempts = dict(zip(map(id, stories), self.attempts([story.tokenized for story in stories])))
        results: list[WorkedProblem | MwpError] = []
        for text, parts in zip(texts, problems):
            try:
                if isinstance(parts, MwpError):
                    raise parts
                results.append(WorkedProblem(text, self._finish_all(parts, attempts)))
            except MwpError as error:
                results.append(error)
        return results

    def _prepare(self, text: str) -> list[_Prepared] | MwpError:
        try:
            check_length(text)
            method = asked_method(text)
            parts = [replace(p, instructions=replace(p.instructions, method=method)) for p in split_parts(text)]
            return [self._prepare_part(part, parts) for part in parts]
        except MwpError as error:
            return error

    def _prepare_part(self, part: Part, parts: Sequence[Part]) -> _Prepared:
        instructions, rewordings = part.instructions, self._rewordings(part.text, part)
        text = reworded(part.text, rewordings)
        if worked := work_bare_maths(replace(part, text=text), parts):
            return _Prepared(part, worked, rewordings=rewordings)
        story = restate(text, self.reads_units, instructions.unit)
        if worked := work_conversion(story, instructions):
            return _Prepared(part, worked, rewordings=rewordings)
        stories = [story]
        if part.in_context:
            fuller = reworded(part.in_context, self._rewordings(part.in_context, part))
            stories.append(restate(fuller, self.reads_units, instructions.unit))
        share = asking_for_a_share(text, instructions) if self.reads_units else None
        as_share = restate(share, self.reads_units) if share else None
        return _Prepared(part, None, tuple(with_options(one, part.options) for one in stories), rewordings, as_share)

    def _rewordings(self, text: str, part: Part) -> list[Rewording]:
        if part.instructions.estimate:
            return rounded_givens(text, part.instructions.estimate)
        return roundabout_amounts(text) if self.reads_units else []

    def _finish_all(
        self, parts: Sequence[_Prepared], attempts: dict[int, Attempt | MwpError]
    ) -> list[tuple[Part, WorkedPart]]:
        read = [[_reading(story, attempts[id(story)], p.part.instructions) for story in p.stories] for p in parts]
        if shared := from_one_system(read):
            read = [[reading] for reading in shared]
        finished = []
        for prepared, own in zip(parts, read):
            part, share = prepared.part, prepared.as_share
            worked = prepared.worked or self._finish(part, own)
            if share and is_no_share(worked, part.instructions):
                worked = self._finish(part, [_reading(share, attempts[id(share)], part.instructions)])
            finished.append((part, _with_rewordings(prepared, worked)))
        return finished

    def _finish(self, part: Part, own: Sequence[Reading]) -> WorkedPart:
        readings = [work_story(attempt, story, self.calibration, part.instructions) for story, attempt in own]
        likely = [reading for reading in readings if reading.confidence > 0.5]
        best = max(readings, key=lambda reading: reading.confidence)
        if len(likely) > 1 and len({str([[a.canonical for a in one] for one in r.answers]) for r in likely}) > 1:
            return replace(best, doubt=best.doubt or "it is not clear whether this goes on from an earlier question")
        return best


def _with_rewordings(prepared: _Prepared, worked: WorkedPart) -> WorkedPart:
    """Gives back the original text's numbers, opens the steps with the rewordings, and doubts an unclear estimate."""
    part, read = prepared.part, worked
    if prepared.rewordings:
        steps = [one.step for one in prepared.rewordings if one.step]
        worked = replace(
            read,
            numbers=read_quantities(part.text),
            work=lambda: replace(read.working, steps=[*steps, *read.working.steps]),
        )
    if part.instructions.estimate and worked.equations and not worked.doubt:
        return replace(worked, doubt=doubt_about_estimate(part.text, part.instructions.estimate, read))
    return worked


def _reading(story: Restated, attempt: Attempt | MwpError, instructions: Instructions) -> Reading:
    """Only the first reading is mended, so one that overtakes it on being weighed is mended in its turn."""
    if isinstance(attempt, MwpError):
        raise attempt
    mended = _mended(attempt, story)
    if not mended.choice.pools or not story.tokenized.has_units:
        return Reading(story, mended)
    ranked = weighed(mended, story, instructions)
    is_overtaken = ranked.choice.pools[0].form is not mended.choice.pools[0].form
    return Reading(story, _mended(ranked, story) if is_overtaken else ranked)


def _mended(attempt: Attempt, story: Restated) -> Attempt:
    for mend in (corrected, aimed, with_stated_properties, with_places):
        attempt = mend(attempt, story)
    return attempt
