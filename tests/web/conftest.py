import re
import shutil
import signal
import socket
import subprocess
import sys

import pytest

WITHOUT_TORCH = "import sys; sys.modules.update(torch=None, allennlp=None, transformers=None, sklearn=None)"
NO_BACKGROUND_CONNECTIONS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """`mwp serve` as a plain install runs it, asked for a port that is in use."""
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        script = f"{WITHOUT_TORCH}; from mwp_allennlp.commands.main import main; sys.exit(main())"
        command = [sys.executable, "-c", script, "serve", "--no-browser", "--port", str(port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path_factory.mktemp("web")) as server:
            try:
                printed = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
                assert printed and int(printed[1]) != port
                yield printed[0]
            finally:
                server.send_signal(signal.SIGTERM)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (path := next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)):
        pytest.fail("These tests need Chromium on PATH. On Debian: sudo apt-get install chromium", pytrace=False)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=NO_BACKGROUND_CONNECTIONS)


@pytest.fixture
def page(browser, address):
    """A new visitor's page. A script's error, a breach of the policy or a request elsewhere fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    faults = []
    with browser.new_context(locale="en-US") as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.goto(address)
        yield page
    assert faults == []
