"""
Draws problems evenly over standards, themes and levels, for a reader to judge, and counts the requests that fall short.

    python benchmarks/skill_sample.py --seed S [--count 300] > sample.jsonl
    python benchmarks/skill_sample.py --every-request
"""

import argparse
import json
from itertools import cycle, product
from random import Random

from mwp_allennlp import MwpError, generate, skills, themes

LEVELS = ("easy", "medium", "hard")
SHEET = 20


def short_requests(standards: list[str], names: list[str]) -> list[str]:
    short = []
    for (standard, theme), level in zip(product(standards, names), cycle(LEVELS)):
        try:
            if len(generate(skill=standard, topics=theme, level=level, count=SHEET)) < SHEET:
                short.append(f"{standard}, {theme}, {level}: fewer than {SHEET}")
        except MwpError as error:
            short.append(f"{standard}, {theme}, {level}: {error}")
    return short


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--standards", nargs="+", help="default: every standard that a skill names")
    parser.add_argument("--every-request", action="store_true", help="ask for a sheet of each standard in each theme")
    arguments = parser.parse_args()
    standards = arguments.standards or sorted({standard for skill in skills() for standard in skill.standards})
    names = [theme.name for theme in themes()]
    if arguments.every_request:
        short = short_requests(standards, names)
        print(*short, f"{len(short)} of {len(standards) * len(names)} requests fall short", sep="\n")
        return
    random = Random(arguments.seed)
    random.shuffle(names)
    for number, standard, theme, level in zip(range(arguments.count), cycle(standards), cycle(names), cycle(LEVELS)):
        (problem,) = generate(skill=standard, topics=theme, level=level, seed=random.getrandbits(30))
        print(json.dumps({**problem.to_json(), "id": number + 1}))


if __name__ == "__main__":
    main()
