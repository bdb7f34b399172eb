"""The routes of Solve and Check. A key is read whole and then checked a few rows at a time, so no request is long."""

import io
import zipfile
from contextlib import suppress

from flask import Blueprint, request

import mwp_allennlp
from mwp_allennlp import limits
from mwp_allennlp.corpus.answer_key import NO_ANSWERS, answer_of, read_key, read_pasted_key
from mwp_allennlp.corpus.files.rows import Row
from mwp_allennlp.corpus.problem_file import SUFFIXES
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.web import fields
from mwp_allennlp.web.turns import in_turn
from mwp_allennlp.web.views import View, sentence, solution_view

routes = Blueprint("answers", __name__)

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".emf", ".wmf")


@routes.post("/solve")
@in_turn()
def solve() -> View:
    return solution_view(mwp_allennlp.solve(fields.text(fields.posted(), "text")))


@routes.post("/check")
@in_turn()
def check() -> View:
    rows = fields.objects(fields.posted().get("rows"), "rows", limits.MAX_ROWS_AT_A_TIME)
    return {"results": [solution_view(record) for record in mwp_allennlp.check_all(rows)]}


@routes.post("/pasted-key")
@in_turn()
def pasted_key() -> View:
    return _key_view(read_pasted_key(fields.text(fields.posted(), "text", limits.MAX_UPLOAD_TEXT_BYTES)))


@routes.post("/uploaded-key")
@in_turn()
def uploaded_key() -> View:
    """The body is the file. Its name only tells its format."""
    name, data = fields.text(request.args, "name", 255), request.get_data()
    if _is_too_long(name, data):
        raise LimitError(f"{name} holds too much to check on the page; split it into smaller files")
    return _key_view(read_key(name, data))


def _is_too_long(name: str, data: bytes) -> bool:
    """Pictures take no time to pass over, so they do not count."""
    if name.lower().endswith((".docx", ".xlsx")):
        with suppress(zipfile.BadZipFile, NotImplementedError, ValueError), zipfile.ZipFile(io.BytesIO(data)) as file:
            sizes = (member.file_size for member in file.infolist() if not member.filename.endswith(_PICTURES))
            return sum(sizes) > limits.MAX_UPLOAD_XML_BYTES
        return False  # the reader says what is wrong with it
    return name.lower().endswith(SUFFIXES) and len(data) > limits.MAX_UPLOAD_TEXT_BYTES


def _key_view(rows: list[Row]) -> View:
    if not rows:
        raise MwpError("no problems were found there")
    if len(rows) > limits.MAX_PAGE_ROWS:
        raise LimitError(f"there are {len(rows):,} problems; the page checks up to {limits.MAX_PAGE_ROWS} at a time")
    views = [_row_view(number, row) for number, row in enumerate(rows, 1)]
    return {"rows": views, "note": "" if any(view.get("answer") for view in views) else sentence(NO_ANSWERS)}


def _row_view(number: int, row: Row) -> View:
    given_id = row.id if isinstance(row, SkippedRow) else row.get("id")
    view = {"id": str(number if given_id is None else given_id)}
    if isinstance(row, SkippedRow):
        return {**view, "fault": sentence(str(row))}
    try:
        return {**view, "text": row["text"], "answer": answer_of(row)}
    except MwpError as error:
        return {**view, "fault": sentence(str(error))}
