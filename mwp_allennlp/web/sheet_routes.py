"""
The routes of Make a sheet.

A sheet is `{"title": ..., "paper": ..., "problems": [{"records": [...]}]}`, with a problem's record for each version.
"""

from functools import cache
from string import ascii_uppercase

from flask import Blueprint, Response, request

import mwp_allennlp
from mwp_allennlp import limits
from mwp_allennlp.errors import MwpError
from mwp_allennlp.web import fields, rewording
from mwp_allennlp.web.fields import Fields
from mwp_allennlp.web.turns import in_turn
from mwp_allennlp.web.views import View, exercise_view, sentence
from mwp_allennlp.worksheets import MEDIA_TYPES, make_worksheet, render_key, render_sheet, to_html
from mwp_allennlp.worksheets.sheet import DEFAULT_TITLE, Paper, Worksheet

routes = Blueprint("sheets", __name__)

_GREATEST_SEED = 2**32


@routes.get("/themes")
@in_turn()
def themes() -> View:
    return {"themes": [theme.to_json() for theme in mwp_allennlp.themes()]}


@routes.get("/skills/<int(min=1, max=9):grade>")
@in_turn()
@cache
def skills(grade: int) -> View:
    entries = mwp_allennlp.skills(grade)
    return {"skills": [{**entry.to_json(), "example_html": to_html(entry.example)} for entry in entries]}


@routes.post("/by-skill")
@in_turn()
def by_skill() -> View:
    """Gives each problem's records, one for each version."""
    asked = fields.posted()
    count = fields.number(asked, "count", 1, limits.MAX_PAGE_PROBLEMS)
    chosen = fields.words(asked, "skills")
    if not chosen and "grade" not in asked:
        raise MwpError("choose a grade or a skill")
    problems = mwp_allennlp.generate(
        skill=chosen or None,
        grade=None if chosen else fields.number(asked, "grade", 1, 9),
        topics=fields.words(asked, "topics"),
        level=fields.text(asked, "level") or None,
        names=fields.text(asked, "names"),
        versions=fields.number(asked, "versions", 1, limits.MAX_PAGE_VERSIONS),
        count=count,
        seed=fields.number(asked, "seed", 0, _GREATEST_SEED),
    )
    return {"problems": [[problem.to_json() for problem in problems[place::count]] for place in range(count)]}


@routes.post("/like")
@in_turn()
def like() -> View:
    asked = fields.posted()
    sample, topics = fields.text(asked, "like"), fields.words(asked, "topics")
    count = fields.number(asked, "count", 1, limits.MAX_ROWS_AT_A_TIME)
    if (solution := mwp_allennlp.solve(sample)).status != "solved":
        raise MwpError(f"this problem could not be solved, so none can be written like it: {solution.reason}")
    seed = fields.number(asked, "seed", 0, _GREATEST_SEED)
    problems = mwp_allennlp.generate(like=sample, topics=topics, count=count, seed=seed)
    note = (problems.note or "").partition("; --")[0]  # the rest names an option of the command
    return {"records": [problem.to_json() for problem in problems], "note": note and f"{note[0].upper()}{note[1:]}."}


@routes.post("/preview")
@in_turn()
def preview() -> View:
    sheet = _worksheet(fields.posted())
    return {
        "sheet_html": render_sheet(sheet, ".html").decode(),
        "key_html": render_key(sheet, ".html").decode(),
        "versions": [list(map(exercise_view, exercises)) for exercises in sheet.versions.values()],
    }


@routes.post("/download/<any(sheet, key):part>")
@in_turn()
def download(part: str) -> Response:
    extension = request.args.get("format", "")
    content = (render_key if part == "key" else render_sheet)(_worksheet(fields.posted()), extension)
    headers = {"Content-Disposition": f"attachment; filename={part}{extension}"}
    return Response(content, content_type=MEDIA_TYPES[extension], headers=headers)


@routes.post("/reword")
@in_turn()
def reword() -> View:
    """With an `answer`, gives the record that has it. Without, gives the keys that the teacher may choose from."""
    asked = fields.posted()
    (record,) = fields.objects([asked.get("record")], "records", 1)
    if not (text := fields.text(asked, "text")):
        raise MwpError("the problem is empty")
    if answer := fields.text(asked, "answer"):
        return {"record": rewording.with_own_answer(record, text, answer)}
    review = rewording.review(record, text)
    choices = [
        {
            "is_old": choice.is_old,
            "record": choice.record,
            **exercise_view(make_worksheet([choice.record]).exercises[0]),
        }
        for choice in review.choices
    ]
    return {"outcome": review.outcome, "reason": sentence(review.reason), "choices": choices}


def _worksheet(sheet: Fields) -> Worksheet:
    """A problem that has fewer records than there are versions, as one added from Solve has, repeats them."""
    problems = fields.objects(sheet.get("problems"), "problems", limits.MAX_PAGE_PROBLEMS)
    tellings = [fields.objects(problem.get("records"), "versions", limits.MAX_PAGE_VERSIONS) for problem in problems]
    letters = ascii_uppercase[: max(map(len, tellings))]
    records = [
        {**told[place % len(told)], "version": letter if len(letters) > 1 else None}
        for place, letter in enumerate(letters)
        for told in tellings
    ]
    paper: Paper = "a4" if sheet.get("paper") == "a4" else "letter"
    return make_worksheet(records, fields.text(sheet, "title") or DEFAULT_TITLE, paper)
