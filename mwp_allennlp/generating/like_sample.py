"""More problems like a sample: of its skill if the catalogue has that, or else in its own words."""

import re
from collections.abc import Sequence
from random import Random

from mwp_allennlp import terminal
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.by_skill import skill_problem
from mwp_allennlp.generating.likeness import Fit, Sample, find_fits
from mwp_allennlp.generating.own_words import write_in_own_words
from mwp_allennlp.generating.written_problem import WrittenProblems
from mwp_allennlp.scenarios.catalogue import all_skills, all_themes
from mwp_allennlp.scenarios.sheet import Dealer
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.scenarios.topics import find_themes
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.description import describe_answers
from mwp_allennlp.solving.pipeline import Pipeline

_PUZZLE = re.compile(r"(?<!same )(?<!equal )\b(?:numbers?|integers?|digits?)\b(?! of)", re.IGNORECASE)


def write_like(text: str, topics: Sequence[str], count: int, seed: int, pipeline: Pipeline) -> WrittenProblems:
    themes = find_themes(topics)
    has_topic = any(map(str.strip, topics))
    sample = read_sample(text, pipeline)
    is_sure = sample.conclude(None, _strict_threshold(pipeline)).status == "solved"
    stays_a_puzzle = is_sure and not has_topic and _PUZZLE.search(text)
    if not stays_a_puzzle and (fits := fits_of(sample)):
        return _of_its_skill(fits, themes, count, seed)
    if has_topic:
        raise MwpError(
            "no skill matches the sample, so it cannot be given a topic. Leave the topic out to get its own words "
            "with new numbers, or choose from `mwp skills`"
        )
    return _in_its_own_words(sample, pipeline, count, seed)


def read_sample(text: str, pipeline: Pipeline) -> WorkedProblem:
    (sample,) = pipeline.work([text])
    if isinstance(sample, MwpError):
        raise sample
    if (solution := sample.conclude(None, pipeline.calibration.threshold)).status != "solved":
        raise MwpError(f"the sample is not solved: {solution.reason}. Give its skill or its equations in its place")
    return sample


def fits_of(sample: WorkedProblem) -> list[Fit]:
    if len(sample.parts) > 1:
        return []
    [(part, worked)] = sample.parts
    if part.instructions.estimate:
        return []  # its calculation would match that of an exact problem
    fits = find_fits(Sample(part.text, worked), all_skills(), all_themes())
    if not fits and worked.execution and len(worked.execution.members) > len(worked.execution.system.asked):
        fits = find_fits(Sample(part.text, worked, asks_all=True), all_skills(), all_themes())
    # A puzzle about a number is algebra, though a story of equal groups may come to the same product.
    return [fit for fit in fits if fit.candidate.calculation.relations or not _PUZZLE.search(part.text)]


def _strict_threshold(pipeline: Pipeline) -> float:
    return max(pipeline.calibration.threshold, pipeline.calibration.strict_threshold)


def _of_its_skill(fits: Sequence[Fit], themes: Sequence[Theme], count: int, seed: int) -> WrittenProblems:
    best = fits[0].candidate
    dealer = Dealer(themes, best.structure.level, seed)
    usable = [fit for fit in fits if dealer.can_tell(fit.candidate.structure)]
    if not usable:
        raise MwpError(dealer.why_unfit(best.skill))
    skill = usable[0].candidate.skill
    usable = [fit for fit in usable if fit.candidate.skill is skill]
    problems = WrittenProblems()
    problems.note = f"the sample's skill is {skill.id} ({skill.name}); --skill {skill.id} gives its other forms too"
    for place in terminal.counted(range(count)):
        fit = usable[place % len(usable)]
        problems.append(skill_problem(skill, dealer.story(fit.candidate.structure, fit.misfit)))
    return problems


def _in_its_own_words(sample: WorkedProblem, pipeline: Pipeline, count: int, seed: int) -> WrittenProblems:
    if any(part.options for part, _ in sample.parts):
        raise MwpError("no skill matches the sample, and its options would not suit new numbers; leave them out")
    solution = sample.conclude(None, _strict_threshold(pipeline))
    if solution.status != "solved":
        raise MwpError(
            "no skill matches the sample, and the solver is not sure enough of its reading to base keys on it. "
            "Give its skill or its equations in its place"
        )
    problems = write_in_own_words(sample, pipeline, count, Random(str(seed)))
    answer = " or ".join(describe_answers(solution.answers, len(solution.labels)))
    problems.note = f"the sample's answer is read as {answer}. Every key rests on that reading, so check it"
    return problems
