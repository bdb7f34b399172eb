"""From the names of two runs to their report. What can be refused is refused before a solver runs."""

from collections.abc import Callable, Sequence

from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.comparison import Comparison, check_columns
from mwp_allennlp.experiments.comparison_report import ComparisonReport
from mwp_allennlp.experiments.labelled_data import LabelledData, key_faults, read_labelled_data
from mwp_allennlp.experiments.runs import RunFiles, find_run, read_run, run_solver

_USUAL_TOP = (3, 5)


def compare_runs(
    names: Sequence[str],
    sources: Sequence[str],
    *,
    top: Sequence[int],
    by: Sequence[str],
    only_shared: bool,
    packages: Sequence[str],
    progress: Callable[[str], None],
) -> ComparisonReport:
    """`sources` are the data's files or sets. With no `top`, a usual choice is shown if a run has ranks."""
    found = [find_run(name) for name in dict.fromkeys(names)]
    solvers, saved = ([files for files in found if files.is_solver == wanted] for wanted in (True, False))
    if solvers and not sources:
        raise MwpError(f"{solvers[0].name} is a solver; name problems with answers to run it on, with --data")
    notes: list[str] = []
    data = read_labelled_data(sources) if sources else _data_set_of(found, notes)
    runs = {files.name: read_run(files, data, only_shared) for files in saved}
    if data and (solvers or not all(run.settings["marked"] == "saved" for run in runs.values())):
        notes += _summary("Rows with no text are left out", data.left_out)
        notes += _summary("Rows with no key to mark by count as wrong", key_faults(data))
    if data and not saved:
        check_columns(by, (row.columns for row in data.rows))
    for files in solvers:
        assert data
        progress(f"running {files.name} on {len(data.rows)} problems")
        runs[files.name] = run_solver(files, data, packages)

    comparison = Comparison.of(runs[names[0]], runs[names[1]], only_shared)
    if not top and any(run.has_ranks for run in runs.values()):
        top = _USUAL_TOP
    if max(top, default=1) > 1:
        notes += [
            f"{run.name} keeps only its first answers, so its top k is not known. Name the solver itself, or "
            "cross-validate again."
            for run in runs.values()
            if not run.has_ranks
        ]
    return ComparisonReport(
        comparison,
        {k: comparison.top(k) for k in sorted({1, *top})},
        {column: comparison.by(column) for column in by},
        [*notes, *comparison.notes],
        comparison.signature(data.name if data else None),
    )


def _data_set_of(found: Sequence[RunFiles], notes: list[str]) -> LabelledData | None:
    """The public set of both runs, if it is in place. Saved marks can be compared without it."""
    name, *others = {files.data_set for files in found}
    if name is None or others:
        return None
    try:
        return read_labelled_data([name])
    except MwpError as error:
        notes.append(f"The problems' texts and columns are not known: {error}.")
        return None


def _summary(lead: str, faults: Sequence[str]) -> list[str]:
    return [f"{lead}: {len(faults)}, such as {faults[0]}."] if faults else []
