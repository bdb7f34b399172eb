"""The docs' tables: our results beside the published ones. `tables.json` in the results folder lays them out."""

import json
import re
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.results import read_gain, read_result

_NOT_RUN = "not run"


def make_tables(folder: Path) -> dict[str, str]:
    """Markdown by the table's name. A folder with no layout gets one table of all its results."""
    if not (folder / "tables.json").exists():
        paths = sorted(folder.glob("*/*.jsonl"))
        if not paths:
            raise MwpError(f"there are no results in {folder}; run `mwp cross-validate`")
        rows = [[path.parent.name, path.stem, str(read_result(path))] for path in paths]
        return {"all": _markdown(["Data set", "Config", "Accuracy, %"], rows)}
    tables = {}
    for name, table in json.loads((folder / "tables.json").read_text(encoding="utf-8")).items():
        rows = [[label, *(_cell(folder, cell) for cell in cells)] for label, *cells in table["rows"]]
        tables[name] = "\n\n".join(
            [_markdown(table["header"], rows), "\n".join(f"- {d}" for d in table["differences"])]
        )
    return tables


def fill_in(page: str, tables: dict[str, str]) -> str:
    """Replaces what stands between `<!-- table NAME -->` and `<!-- end -->`."""

    def table(match: re.Match[str]) -> str:
        return f"<!-- table {match[1]} -->\n{tables[match[1]]}\n<!-- end -->" if match[1] in tables else match[0]

    return re.sub(r"<!-- table (\w+) -->.*?<!-- end -->", table, page, flags=re.DOTALL)


def _cell(folder: Path, cell: Any) -> str:
    """
    A cell is text, or `{"file": ..., "published": ...}`. It has a `metric` if the file is from `allennlp evaluate`,
    and a `baseline` file if it shows the gain over that.
    """
    if isinstance(cell, str):
        return cell
    path = folder / cell["file"]
    if not path.exists() or not (folder / cell.get("baseline", "")).exists():
        ours = _NOT_RUN
    elif "baseline" in cell:
        ours = str(read_gain(path, folder / cell["baseline"]))
    elif "metric" in cell:
        ours = f"{json.loads(path.read_text())[cell['metric']] * cell.get('scale', 1):.1f}"
    else:
        ours = str(read_result(path))
    return f"{ours} *{cell['published']}*" if "published" in cell else ours


def _markdown(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows))
