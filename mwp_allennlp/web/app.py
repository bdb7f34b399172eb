"""The Flask application: the page, who may call it, and how it reports a failure."""

import mimetypes

from flask import Flask, Response, abort, jsonify, render_template, request
from werkzeug.exceptions import HTTPException

from mwp_allennlp import limits
from mwp_allennlp.corpus.problem_file import SUFFIXES
from mwp_allennlp.errors import MwpError
from mwp_allennlp.web import answer_routes, sheet_routes
from mwp_allennlp.web.views import sentence

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A sheet's HTML carries its own styles, so it is shown in a frame that may run and fetch nothing.
_PREVIEW_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_MESSAGES = {
    413: f"That is too large; the limit is {limits.MAX_UPLOAD_BYTES // 10**6} MB.",
    500: "Something went wrong inside mwp. Your sheet is safe; the window that runs mwp shows the cause.",
}


def create_app() -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may know it as plain text, which browsers will not run
    app = Flask(__name__)
    # Another site can point a name of its own at this computer; its requests then carry that name.
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=limits.MAX_UPLOAD_BYTES)
    app.before_request(_refuse_other_sites)
    app.after_request(_with_policy)
    app.register_error_handler(MwpError, _bad_input)
    app.register_error_handler(HTTPException, _refusal)
    app.add_url_rule("/", "page", lambda: render_template("page.html", limits=limits, suffixes=SUFFIXES))
    app.add_url_rule("/preview", "preview", lambda: render_template("preview.html"))
    app.register_blueprint(sheet_routes.routes, url_prefix="/api")
    app.register_blueprint(answer_routes.routes, url_prefix="/api")
    return app


def _refuse_other_sites() -> None:
    """A link on another site may open the page, and do no more."""
    own = f"http://{request.host}"
    is_from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if request.headers.get("Origin", own) != own or (is_from_elsewhere and request.endpoint != "page"):
        abort(403, "Only the page itself may ask for this.")


def _with_policy(response: Response) -> Response:
    response.headers.update(
        {
            "Content-Security-Policy": _PREVIEW_POLICY if request.endpoint == "preview" else _POLICY,
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Cache-Control": "no-cache",
        }
    )
    return response


def _bad_input(error: MwpError) -> tuple[Response, int]:
    return jsonify(error=sentence(str(error))), 400


def _refusal(error: HTTPException) -> tuple[Response, int]:
    status = error.code or 500
    return jsonify(error=_MESSAGES.get(status, error.description)), status
