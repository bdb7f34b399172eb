"""The page's routes, through Flask's client, with the bundled solver."""

import io
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from mwp_allennlp import limits
from mwp_allennlp.web import turns
from mwp_allennlp.web.app import create_app
from mwp_allennlp.worksheets import MEDIA_TYPES, PRINTED_EXTENSIONS

SHELLS = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"
MARKUP = "<img src=x onerror=alert(1)>"
RECORD = {"text": f"{MARKUP} What is 2/3 + 3/4?", "solutions": [["17/12"]], "equations": ["x = 2/3 + 3/4"]}
SHEET = {"title": MARKUP, "problems": [{"records": [RECORD]}]}
POSTED = ["solve", "check", "pasted-key", "by-skill", "like", "preview", "reword", "download/sheet?format=.csv"]


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


def test_a_sheet_has_its_skills_names_and_versions(client):
    skills = [skill["id"] for skill in client.get("/api/skills/5").json["skills"][:2]]
    theme = client.get("/api/themes").json["themes"][0]["name"]
    asked = {"skills": skills, "topics": [theme], "level": "easy", "names": "Zia, Uri", "versions": 2, "count": 4}
    problems = client.post("/api/by-skill", json=asked).json["problems"]
    records = [record for versions in problems for record in versions]
    assert [[record["version"] for record in versions] for versions in problems] == [["A", "B"]] * 4
    assert {(r["skill"], r["theme"], r["level"]) for r in records} == {(skill, theme, "easy") for skill in skills}
    assert any("Zia" in record["text"] or "Uri" in record["text"] for record in records)
    sheet = {"problems": [{"records": versions} for versions in (*problems, [RECORD])]}
    preview = client.post("/api/preview", json=sheet).json
    assert list(map(len, preview["versions"])) == [5, 5] and preview["versions"][0][4] == preview["versions"][1][4]
    assert "Version B" in preview["sheet_html"] and "Answers at a glance" not in preview["sheet_html"]


def test_problems_like_a_sample(client):
    reply = client.post("/api/like", json={"like": SHELLS, "count": 2}).json
    records = reply["records"]
    assert reply["note"].startswith("The sample's") and "--" not in reply["note"]
    assert client.post("/api/preview", json={"problems": [{"records": records}]}).status_code == 200
    assert "no numbers" in client.post("/api/like", json={"like": "Hello there."}).json["error"]


@pytest.mark.parametrize("extension", MEDIA_TYPES)
def test_every_format_downloads(client, extension):
    sheet, key = (client.post(f"/api/download/{part}?format={extension}", json=SHEET) for part in ("sheet", "key"))
    assert (sheet.status_code, sheet.content_type) == (200, MEDIA_TYPES[extension])
    assert key.status_code == (200 if extension in PRINTED_EXTENSIONS else 400)
    if extension == ".pdf":
        assert "answer key" in PdfReader(io.BytesIO(key.data)).pages[0].extract_text()


def test_users_text_stays_text(client):
    replies = [
        client.post("/api/preview", json=SHEET).json,
        client.post("/api/solve", json={"text": f"{MARKUP} {SHELLS}"}).json,
        client.post("/api/check", json={"rows": [{"text": f"{MARKUP} {SHELLS}", "answer": MARKUP}]}).json["results"][0],
    ]
    for reply in (*replies, replies[0]["versions"][0][0]):
        markup = "".join(value for key, value in reply.items() if key.endswith("_html"))
        assert "&lt;img" in markup and "<img" not in markup


def test_a_key_is_read_and_checked(client):
    table = f"Problem,Answer\n{SHELLS},27\n{SHELLS},53\n".encode("utf-16")
    rows = client.post("/api/uploaded-key?name=key.csv", data=table).json["rows"]
    results = client.post("/api/check", json={"rows": rows}).json["results"]
    assert [result["record"]["verdict"] for result in results] == ["agrees", "differs"] and results[1]["hint_html"]
    assert "No answers were found" in client.post("/api/pasted-key", json={"text": SHELLS}).json["note"]


def zipped(size):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * size)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "status", "message"),
    [
        ("key.txt", lambda: b"", 400, "No problems"),
        ("key.pdf", lambda: b"%PDF", 400, "key.pdf: a PDF is not read"),
        ("key.docx", lambda: b"text", 400, "damaged"),
        ("key.docx", lambda: zipped(limits.MAX_UPLOAD_XML_BYTES + 1), 400, "too much"),
        ("key.txt", lambda: b" " * (limits.MAX_UPLOAD_TEXT_BYTES + 1), 400, "too much"),
        ("key.txt", lambda: b" " * (limits.MAX_UPLOAD_BYTES + 1), 413, "too large"),
        ("key.jsonl", lambda: b'{"text": "1 + 1"}\n' * (limits.MAX_PAGE_ROWS + 1), 400, "checks up to"),
    ],
)
def test_an_upload_that_will_not_do_says_why(client, name, content, status, message):
    response = client.post(f"/api/uploaded-key?name={name}", data=content())
    assert response.status_code == status and message in response.json["error"]


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("by-skill", {"grade": 5, "count": limits.MAX_PAGE_PROBLEMS + 1}),
        ("by-skill", {"grade": 5, "versions": limits.MAX_PAGE_VERSIONS + 1}),
        ("like", {"like": SHELLS, "count": limits.MAX_ROWS_AT_A_TIME + 1}),
        ("check", {"rows": [{"text": SHELLS}] * (limits.MAX_ROWS_AT_A_TIME + 1)}),
        ("preview", {"problems": SHEET["problems"] * (limits.MAX_PAGE_PROBLEMS + 1)}),
        ("solve", {"text": "1" * (limits.MAX_TEXT_CHARACTERS + 1)}),
    ],
)
def test_a_request_is_bounded(client, route, fields):
    assert re.search("limit is|must be from", client.post(f"/api/{route}", json=fields).json["error"])


@pytest.mark.parametrize("route", POSTED)
@pytest.mark.parametrize("value", [7.5, {"a": 1}, [[]], [{"records": [{"text": 1}], "answer": {}}]])
def test_a_malformed_request_is_no_fault_of_ours(client, route, value):
    names = ["text", "rows", "problems", "record", "like", "skills", "count"]
    for body in (value, dict.fromkeys(names, value)):
        response = client.post(f"/api/{route}", json=body)
        assert response.status_code in (200, 400) and '"error"' in response.text


def test_no_field_names_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bees.yaml").write_text("secret: [")
    for name in ("bees.yaml", str(tmp_path / "bees.yaml"), "space, bees.yaml"):
        for route, field in (("by-skill", "topics"), ("by-skill", "skills"), ("like", "topics")):
            response = client.post(f"/api/{route}", json={"grade": 5, "like": SHELLS, field: [name]})
            assert "plain words" in response.json["error"]
    assert client.post("/api/solve", json={"text": SHELLS, "model": "bees.yaml"}).json["answer_html"] == "27 shells"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8642", "Origin": "http://127.0.0.1:8642", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "other.example"}, 400),
        ({"Host": "localhost.other.example", "Origin": "http://localhost.other.example"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_the_page_itself_is_answered(client, headers, status):
    assert client.post("/api/preview", json=SHEET, headers=headers).status_code == status
    assert client.get("/api/themes", headers=headers).status_code == status


def test_the_policy_allows_nothing_inline_or_remote(client):
    page, frame = (client.get(path).headers["Content-Security-Policy"] for path in ("/", "/preview"))
    assert page.startswith("default-src 'none'") and not re.search(r"unsafe|http|\*|data:", page)
    assert frame.startswith("default-src 'none'") and "script" not in frame


def test_clients_at_once_get_what_each_gets_alone(client):
    def solve(number):
        text = SHELLS.replace("40", str(40 + number))
        return client.application.test_client().post("/api/solve", json={"text": text}).json

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(solve, range(8))) == list(map(solve, range(8)))


def test_a_request_does_not_wait_for_ever(client, monkeypatch):
    monkeypatch.setattr(turns, "_LONGEST_WAIT", 0)
    with turns.in_turn():
        assert client.get("/api/themes").status_code == 503 and client.get("/").status_code == 200


def test_a_fault_of_ours_shows_no_traceback(client, monkeypatch):
    monkeypatch.setattr("mwp_allennlp.solve", lambda text: 1 / 0)
    response = client.post("/api/solve", json={"text": SHELLS})
    assert response.status_code == 500 and "Your sheet is safe" in response.json["error"]
    assert client.get("/api/themes").status_code == 200
