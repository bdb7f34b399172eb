"""The tables of functions in docs/language.md: `python -m mwp_allennlp.language.reference`."""

from collections.abc import Iterable

from mwp_allennlp.language.form import Signature
from mwp_allennlp.language.function import Function
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import STANDARD


def function_table(functions: Iterable[Function]) -> str:
    rows = ["| Function | Overloads | Meaning | Example |", "|---|---|---|---|"]
    for function in sorted(functions, key=lambda function: (not function.in_paper, function.name)):
        text, form, answer = function.example
        overloads = "<br>".join(map(_overload, function.signatures))
        name = f"`{function.name}`{' (paper)' * function.in_paper}"
        rows.append(f"| {name} | {overloads} | {function.meaning} | {text}<br>`{form}` → {answer} |")
    return "\n".join(rows)


def _overload(signature: Signature) -> str:
    keyword = f"{signature.keyword}: " if signature.keyword else ""
    returns = signature.returns.value if signature.returns else "statement"
    return f"({keyword}{', '.join(parameter.value for parameter in signature.parameters)}) → {returns}"


def function_tables() -> tuple[str, str]:
    """That of `standard`, and that of what `school` adds."""
    return function_table(STANDARD.functions), function_table(
        f for f in SCHOOL.functions if f not in STANDARD.functions
    )


if __name__ == "__main__":
    print(*function_tables(), sep="\n\n")
