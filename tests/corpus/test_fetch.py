"""Downloads, from a loopback server that gives the answers it is told to."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mwp_allennlp.corpus import fetch
from mwp_allennlp.errors import MwpError

CONTENT = b"0123456789" * 500
WHOLE, CUT, BUSY, MISSING = (200, CONTENT), (200, CONTENT[:3000]), (503, CONTENT), (404, CONTENT)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body = self.server.answers.pop(0)
        self.send_response(status)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def download(monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(fetch, "_FIRST_WAIT_SECONDS", 0)

    def run(answers):
        server.answers = list(answers)
        return fetch.fetch(f"http://127.0.0.1:{server.server_port}/set.json")

    yield run
    server.shutdown()
    server.server_close()


def test_a_fault_that_may_pass_is_retried(download):
    assert download([BUSY, CUT, WHOLE]) == CONTENT


@pytest.mark.parametrize(
    ("answers", "cause"), [([CUT] * 4, "cut short"), ([BUSY] * 4, "answered 503"), ([MISSING, WHOLE], "answered 404")]
)
def test_a_lasting_fault_is_named(download, answers, cause):
    with pytest.raises(MwpError, match=cause):
        download(answers)


@pytest.mark.parametrize(("bound", "cause"), [("_DEADLINE_SECONDS", "took too long"), ("_MAX_FILE_BYTES", "larger")])
def test_a_download_is_bounded(download, monkeypatch, bound, cause):
    monkeypatch.setattr(fetch, bound, 0)
    with pytest.raises(MwpError, match=cause):
        download([WHOLE])
