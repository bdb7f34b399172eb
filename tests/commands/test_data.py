import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from mwp_allennlp.commands import data
from mwp_allennlp.commands.main import main
from mwp_allennlp.corpus import download
from mwp_allennlp.corpus.datasets import DATA_SETS
from mwp_allennlp.corpus.sources import SOURCES, Source

CONTENT = b"[]\n"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def published(tmp_path, monkeypatch):
    """The one file of a loopback server that stands in for the public address."""
    path = tmp_path / "site/owner/repo/abc/sets/SVAMP.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(CONTENT)
    server = HTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path / "site"))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    sources = {
        "dolphin18k": Source("B", "owner/repo", "abc", {}, unpublished=("recovered.jsonl",)),
        "svamp": Source("A", "owner/repo", "abc", {"sets/SVAMP.json": hashlib.sha256(CONTENT).hexdigest()}),
    }
    monkeypatch.setattr(data, "SOURCES", sources)
    monkeypatch.setattr(download, "PUBLIC_ADDRESS", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("MWP_DATA", str(tmp_path / "data"))
    yield path
    server.shutdown()
    server.server_close()


def test_a_set_is_downloaded_once(tmp_path, published, capsys):
    assert main(["data"]) == 0
    assert (tmp_path / "data/svamp/SVAMP.json").read_bytes() == CONTENT
    published.unlink()
    assert main(["data", "svamp"]) == 0
    assert "svamp: already in" in capsys.readouterr().out


def test_a_changed_or_missing_download_leaves_nothing(tmp_path, published, capsys):
    published.write_bytes(b"[")
    assert main(["data", "svamp"]) == 1
    assert "is not the published file: its SHA-256" in capsys.readouterr().err
    published.unlink()
    assert main(["data", "svamp"]) == 1
    assert "cannot download" in capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_a_changed_copy_is_replaced_only_when_asked(tmp_path):
    copy = tmp_path / "data/svamp/SVAMP.json"
    copy.parent.mkdir(parents=True)
    copy.write_bytes(b"edited")
    assert (main(["data", "svamp"]), copy.read_bytes()) == (1, b"edited")
    assert (main(["data", "svamp", "--overwrite"]), copy.read_bytes()) == (0, CONTENT)


def test_dolphin_needs_a_local_folder(tmp_path, published, capsys):
    assert main(["data", "dolphin18k"]) == 1
    assert "no public address; pass --from" in capsys.readouterr().err
    (published.parent / "dolphin18k").mkdir()
    (published.parent / "dolphin18k/recovered.jsonl").write_text("{}\n")
    assert main(["data", "--from", str(published.parent), "--to", str(tmp_path / "other")]) == 0
    assert (tmp_path / "other/dolphin18k/recovered.jsonl").read_text() == "{}\n"
    assert (tmp_path / "other/svamp/SVAMP.json").read_bytes() == CONTENT


def test_every_file_that_a_set_reads_has_a_source():
    for data_set in DATA_SETS.values():
        source = SOURCES[data_set.folder]
        assert set(data_set.files) <= {path.rpartition("/")[2] for path in [*source.files, *source.unpublished]}


def test_a_local_folder_need_not_hold_every_set(tmp_path):
    (tmp_path / "mine/svamp").mkdir(parents=True)
    assert main(["data", "--from", str(tmp_path / "mine")]) == 1
    (tmp_path / "mine/svamp/SVAMP.json").write_bytes(CONTENT)
    assert main(["data", "--from", str(tmp_path / "mine")]) == 0
    assert main(["data", "dolphin18k", "--from", str(tmp_path / "mine")]) == 1
