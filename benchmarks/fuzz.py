"""
Feeds a reader random mixtures of troublesome pieces, and prints each input that raises anything but MwpError,
breaks a round trip, or takes over a second.

    python benchmarks/fuzz.py numbers|equations|forms [SECONDS] [SEED]
"""

import sys
import time
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.task import solve_for_unknowns
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.notation import format_form, parse_form
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.maths.printing import format_relation
from mwp_allennlp.quantities.numbers import read_numbers

SEEDS = {
    "numbers": [
        "She paid $1,250.75 for two and a half dozen eggs , 3.1 million −4 2 2/3 cups 15 % a third of 2½ 1e5",
        "one hundred and six point five thousand negative twenty-first three quarters half a twice 7k 2/3rds .5 cm²",
    ],
    "equations": [
        "3 ( x - 2 ) = 12",
        "x + y = 267 , 4 x + 2.5 y = 1042.5",
        "x ^ 2 - 5 x + 6 = 0 , x > 0",
        "1 / x + 1 / ( x + 3 ) = 1 / 2",
        "sqrt( x + 9 ) = abs( y ) , x y = 15 % * 80",
        "max( x , y ) = 2½ ÷ 4 , x² + y % 3 = pi",
    ],
    "forms": [
        function.example[1].replace("(", "( ").replace(")", " )").replace(",", " ,") for function in STANDARD.functions
    ],
}
ODD = [*"0019-−./,^()=%$_:#²½٣\u00a0\n\0\ud800İ", "0/0", "1/0", "9" * 40, "1e999", "x", "y", "all"]
QUANTITIES = read_numbers(" ; ".join(function.example[0] for function in STANDARD.functions[:12]))


def read_spans(text: str) -> None:
    quantities = read_numbers(text)
    assert all(text[quantity.start : quantity.end] == quantity.text for quantity in quantities)
    assert all(first.end <= second.start for first, second in zip(quantities, quantities[1:]))  # noqa: RUF007


def read_equations(text: str) -> None:
    relations = parse_equations(text)
    printed = [format_relation(relation) for relation in relations]
    assert len(parse_equations("\n".join(printed))) == len(relations)
    solve_for_unknowns(relations)


def read_form(text: str) -> None:
    form = parse_form(text, STANDARD, QUANTITIES)
    assert parse_form(format_form(form, QUANTITIES), STANDARD, QUANTITIES) == form
    execute(form)


def mutated(seeds: list[list[str]], random: Random) -> str:
    pieces = list(random.choice(seeds))
    for _ in range(random.randint(1, 4)):
        donor, at = random.choice([*seeds, ODD, ODD]), random.randrange(len(pieces) + 1)
        start = random.randrange(len(donor))
        pieces[at : at + random.randint(0, 2)] = donor[start : start + random.choice((0, 1, 1, 1, 3, 9))]
    return "".join(piece + random.choice(("", " ", " ", " ")) for piece in pieces)


def main() -> int:
    target, seconds, seed = (*sys.argv[1:], *("600", "0")[len(sys.argv) - 2 :])
    read = {"numbers": read_spans, "equations": read_equations, "forms": read_form}[target]
    seeds, random = [text.split() for text in SEEDS[target]], Random(seed)
    tried = accepted = faults = 0
    end = time.process_time() + float(seconds)
    while (start := time.process_time()) < end:
        text, fault = mutated(seeds, random), None
        tried += 1
        try:
            read(text)
            accepted += 1
        except MwpError:
            pass
        except Exception as error:
            fault = repr(error)
        if fault or time.process_time() - start > 1:
            faults += 1
            print(f"{fault or 'slow'}: {text!a}", flush=True)
    print(f"{target}: {tried:,} inputs, {accepted:,} accepted, {faults} faults")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
