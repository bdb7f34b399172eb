"""Runs the page on this computer's loopback address."""

import logging
import socket
from contextlib import suppress

from waitress.server import BaseWSGIServer, create_server

import mwp_allennlp
from mwp_allennlp.limits import MAX_UPLOAD_BYTES
from mwp_allennlp.web.app import create_app

_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 20
_THREADS = 12  # most wait for their turn to work, and the rest can still serve the page
_WARM_UP = "Ana has 12 shells and finds 5 more. How many shells does she have?"


def open_server(port: int) -> BaseWSGIServer:
    """A server with the solver loaded, ready to `run`. Its `effective_port` is another if `port` is in use."""
    mwp_allennlp.solve(_WARM_UP)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    # Waitress refuses a body only far past the limit, so that the page's own message is the one that people see.
    options = {"threads": _THREADS, "max_request_body_size": 4 * MAX_UPLOAD_BYTES, "ident": "mwp"}
    return create_server(create_app(), sockets=[_listen(port)], **options)


def address_of(server: BaseWSGIServer) -> str:
    return f"http://{_LOOPBACK}:{server.effective_port}/"


def _listen(port: int) -> socket.socket:
    """A browser keeps a sheet for each port, so the next ports are tried in order before any free one."""
    for candidate in range(port, min(port + _PORTS_TRIED, 2**16)):
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, candidate))
    return socket.create_server((_LOOPBACK, 0))
