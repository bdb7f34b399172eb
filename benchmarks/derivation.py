"""
Measures derivation, which sets the ceiling on accuracy, and its ambiguity (Table 5 of the solver paper).

    python benchmarks/derivation.py [SOURCE...]
"""

import sys

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.derivation import derive_candidates
from mwp_allennlp.language.form import Form, Given
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.language.standard import STANDARD

SOURCES = ["numword_linear", "numword", "draw1k", "alg514", "mawps", "dolphin18k_equations"]


def right_forms(problem: Problem, guess_numbers: bool) -> list[Form]:
    try:
        candidates = derive_candidates(problem, tokenize(problem.text), STANDARD, guess_numbers)
        return list(filter(GoldAnswer.of(problem).accepts_form, (candidate.form for candidate in candidates)))
    except MwpError:
        return []


def operators(form: Form) -> tuple[str, ...]:
    return tuple(sorted(node.signature.action for node in form.nodes() if not isinstance(node, Given)))


def main() -> None:
    print(
        "| Set | Problems | Derived, % | Only with a guess, % | Operator ambiguity, % | Alignment ambiguity, % "
        "| Forms when ambiguous |\n|---|--:|--:|--:|--:|--:|--:|"
    )
    for source in sys.argv[1:] or SOURCES:
        problems = read_problems(source)
        derived = [right_forms(problem, guess_numbers=False) for problem in problems]
        guessed = [right_forms(p, guess_numbers=True) for p, forms in zip(problems, derived) if not forms]
        shapes = [len(set(map(operators, forms))) for forms in derived]
        ambiguous = [len(forms) for forms in derived if len(forms) > 1]
        counts = (
            sum(map(bool, derived)),
            sum(map(bool, guessed)),
            sum(count > 1 for count in shapes),
            sum(len(forms) > count for forms, count in zip(derived, shapes)),
        )
        shares = " | ".join(f"{100 * count / len(derived):.1f}" for count in counts)
        print(f"| {source} | {len(derived)} | {shares} | {sum(ambiguous) / max(len(ambiguous), 1):.2f} |", flush=True)


if __name__ == "__main__":
    main()
