"""mwp generate: write checked problems for skills or a grade, for equations, or like a sample."""

import argparse
from functools import partial

from mwp_allennlp import generate, terminal
from mwp_allennlp.commands.eaten_price import EATEN_PRICE, has_eaten_price
from mwp_allennlp.commands.options import add_results, split_topics
from mwp_allennlp.commands.result_output import ResultOutput
from mwp_allennlp.commands.result_rows import answer_text, written_row
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.skill_records import SkillProblem
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.limits import MAX_PROBLEMS_WRITTEN


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("equations", nargs="?", metavar="EQUATIONS", help='such as "x+y=267, 4x+2.5y=1042.5"')
    parser.add_argument("--like", metavar="TEXT", help="a problem to imitate; put it in single quotes if it has a $")
    parser.add_argument("--topic", nargs="+", action="extend", default=[], metavar="WORD", help="what to write about")
    by_skill = parser.add_argument_group("for a skill or a grade (see `mwp skills` and `mwp themes`)")
    by_skill.add_argument("--skill", nargs="+", action="extend", metavar="ID", help="a skill, or a standard: 5.NF.2")
    by_skill.add_argument("--grade", type=int, metavar="G", help="mix the skills of a grade, from 1 to 9 (Algebra 1)")
    by_skill.add_argument("--level", type=str.lower, choices=("easy", "medium", "hard"), help="default: medium")
    by_skill.add_argument("--names", nargs="+", action="extend", metavar="NAME", help="the people in the stories")
    by_skill.add_argument("--versions", type=int, metavar="N", help="write each problem N times, with other numbers")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many problems (default: 1)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="another seed gives other problems")
    add_results(parser)
    parser.add_argument("--model", metavar="PATH", help="a generator's bundle from `mwp export`, to write them all")
    parser.add_argument("--solver", metavar="PATH", help="the solver's bundle that checks the problems")


def run(arguments: argparse.Namespace) -> int:
    topics, equations = arguments.topic, arguments.equations
    if equations is None:
        topics, equations = split_topics(topics)
    if sum(way is not None for way in (equations, arguments.like, arguments.skill, arguments.grade)) != 1:
        raise argparse.ArgumentError(None, "give either EQUATIONS or --like or --skill or --grade")
    has_sheet_options = any(option is not None for option in (arguments.level, arguments.names, arguments.versions))
    if has_sheet_options and arguments.skill is None and arguments.grade is None:
        raise argparse.ArgumentError(None, "--level, --names and --versions need --skill or --grade")
    if not 1 <= arguments.count <= MAX_PROBLEMS_WRITTEN:
        raise argparse.ArgumentError(None, f"--count must be from 1 to the limit of {MAX_PROBLEMS_WRITTEN}")
    output = ResultOutput(arguments, [arguments.model, arguments.solver, *topics, *(arguments.skill or ())])
    if arguments.like is not None and has_eaten_price(arguments.like):
        raise MwpError(EATEN_PRICE)
    with terminal.progress("Writing", lambda: arguments.count * (arguments.versions or 1)):
        problems = generate(
            equations,
            topics,
            arguments.count,
            arguments.seed,
            like=arguments.like,
            model=arguments.model,
            solver=arguments.solver,
            skill=arguments.skill,
            grade=arguments.grade,
            level=arguments.level,
            names=arguments.names,
            versions=arguments.versions,
        )
    if problems.note:
        terminal.warn(f"mwp: {problems.note}.")
    if problems.shortfall:
        terminal.warn(f"mwp: {problems.shortfall}.")
    if not problems:
        return 1
    output.write(problems, partial(_text, arguments.count), written_row)
    return 0


def _text(count: int, number: int, problem: WrittenProblem) -> str:
    gap = "\n" if number > 1 else ""
    if isinstance(problem, SkillProblem) and problem.version:
        number = (number - 1) % count + 1
        gap += f"Version {problem.version}\n\n" if number == 1 else ""
    equations = ", ".join(problem.equations)
    return f"{gap}{number}. {problem.text}\n   Equations: {equations}\n   Answer:    {answer_text(problem)}\n"
