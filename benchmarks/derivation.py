"""
Measures derivation, which sets the ceiling on accuracy, and its ambiguity (Table 5 of the solver paper).

    python benchmarks/derivation.py [SOURCE...]
"""

import sys

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.derivation import derive
from mwp_allennlp.language.form import Form, Given
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.language.standard import STANDARD

SOURCES = ["numword_linear", "numword", "draw1k", "alg514", "mawps", "dolphin18k_equations"]


def right_forms(problem: Problem) -> list[Form]:
    try:
        return list(filter(GoldAnswer.of(problem).accepts_form, derive(problem, tokenize(problem.text), STANDARD)))
    except MwpError:
        return []


def operators(form: Form) -> tuple[str, ...]:
    return tuple(sorted(node.signature.action for node in form.nodes() if not isinstance(node, Given)))


def main() -> None:
    print("| Set | Problems | Derived, % | Operator ambiguity, % | Alignment ambiguity, % | Forms when ambiguous |")
    print("|---|--:|--:|--:|--:|--:|")
    for source in sys.argv[1:] or SOURCES:
        derived = [right_forms(problem) for problem in read_problems(source)]
        shapes = [len(set(map(operators, forms))) for forms in derived]
        ambiguous = [len(forms) for forms in derived if len(forms) > 1]
        counts = (
            sum(map(bool, derived)),
            sum(count > 1 for count in shapes),
            sum(len(forms) > count for forms, count in zip(derived, shapes)),
        )
        shares = " | ".join(f"{100 * count / len(derived):.1f}" for count in counts)
        print(f"| {source} | {len(derived)} | {shares} | {sum(ambiguous) / max(len(ambiguous), 1):.2f} |", flush=True)


if __name__ == "__main__":
    main()
