"""mwp serve: open a page that makes sheets, solves problems and checks answers."""

import argparse
import webbrowser
from threading import Thread

from mwp_allennlp import terminal
from mwp_allennlp.web.server import address_of, open_server

DEFAULT_PORT = 8642


def port(text: str) -> int:
    if not 0 <= (number := int(text)) < 2**16:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    purpose = f"if it is in use, the next free one is taken; 0 takes any (default: {DEFAULT_PORT})"
    parser.add_argument("--port", type=port, default=DEFAULT_PORT, metavar="P", help=purpose)
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def run(arguments: argparse.Namespace) -> int:
    server = open_server(arguments.port)
    address = address_of(server)
    if arguments.port not in (0, int(server.effective_port)):
        terminal.warn(f"mwp: port {arguments.port} is not free, so {server.effective_port} is used")
    terminal.show(f"The page is at {address}")
    terminal.warn("Leave this window open while you use it. Press Ctrl+C to stop.")
    if not arguments.no_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()  # it may wait for the browser to close
    server.run()
    return 0
