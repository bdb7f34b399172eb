"""Writes a comparison out, for a terminal or as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mwp_allennlp.experiments.comparison import Comparison, Pair, Scores
from mwp_allennlp.experiments.results import Accuracy, Gain
from mwp_allennlp.terminal import one_line

DIFFERENCES_SHOWN = 10


@dataclass(frozen=True)
class ComparisonReport:
    """`top` has the scores for each k, and `by` those for each value of each column."""

    comparison: Comparison
    top: dict[int, Scores]
    by: dict[str, dict[str, Scores]]
    notes: list[str]
    signature: str

    def to_json(self) -> dict[str, Any]:
        return {
            **{letter: run.name for letter, run in zip("ab", self.comparison.runs)},
            "top": {k: _scores_json(scores) for k, scores in self.top.items()},
            "by": {
                column: {value: _scores_json(scores) for value, scores in groups.items()}
                for column, groups in self.by.items()
            },
            "differences": list(map(_difference_json, self.comparison.differences)),
            "notes": self.notes,
            "signature": self.signature,
        }

    def to_text(self, all_differences: bool) -> str:
        names = "\n".join(f"{letter}: {run.name}" for letter, run in zip("AB", self.comparison.runs))
        tables = [_table("", {"accuracy" if k == 1 else f"top {k}": scores for k, scores in self.top.items()})]
        tables += [_table(column, groups) for column, groups in self.by.items()]
        lists = ["\n".join(self._only_right(letter, all_differences)) for letter in "BA"]
        return "\n\n".join([names, *tables, *lists, "\n".join([*self.notes, f"Signature: {self.signature}"])])

    def _only_right(self, letter: str, all_differences: bool) -> Iterator[str]:
        pairs = [(a, b) for a, b in self.comparison.differences if (a if letter == "A" else b).right]
        yield f"Only {letter} is right on {len(pairs)}{':' if pairs else '.'}"
        shown = pairs if all_differences else pairs[:DIFFERENCES_SHOWN]
        for a, b in shown:
            yield "  " + one_line(": ".join(filter(None, [a.id or b.id, a.text or b.text])))
            answers = {"key": a.key or b.key, "A": _written(a.solutions), "B": _written(b.solutions)}
            yield "    " + "   ".join(f"{name}: {one_line(answer)}" for name, answer in answers.items() if answer)
        if len(shown) < len(pairs):
            yield f"  and {len(pairs) - len(shown)} more, which --all lists"


def _written(solutions: Sequence[Sequence[str]]) -> str:
    return " or ".join("; ".join(map(str, solution)) for solution in solutions) or "no answer"


def _table(heading: str, groups: Mapping[str, Scores]) -> str:
    rows = [[heading, "problems", "A, %", "B, %", "B − A, points", "p"]]
    for label, scores in groups.items():
        p_value = scores.gain and f"{scores.gain.p_value:.2g}"
        figures = (scores.problems, scores.a, scores.b, scores.gain, p_value)
        rows.append([one_line(label), *(str(figure or "–") for figure in figures)])
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _scores_json(scores: Scores) -> dict[str, Any]:
    return {
        "problems": scores.problems,
        "a": scores.a and _result_json(scores.a),
        "b": scores.b and _result_json(scores.b),
        "gain": scores.gain and _gain_json(scores.gain),
    }


def _result_json(result: Accuracy) -> dict[str, Any]:
    return {"right": result.right, "percent": result.percent, "interval": result.interval}


def _gain_json(gain: Gain) -> dict[str, Any]:
    return {"won": gain.won, "lost": gain.lost, "points": gain.points, "interval": gain.interval, "p": gain.p_value}


def _difference_json(pair: Pair) -> dict[str, Any]:
    a, b = pair
    answers = {letter: {"solutions": mark.solutions, "right": mark.right} for letter, mark in zip("ab", pair)}
    return {"id": a.id or b.id, "text": a.text or b.text, "key": a.key or b.key, **answers}
