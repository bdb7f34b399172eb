"""Fetches one file over HTTP, with retries and a deadline."""

import time

import requests
import tenacity

from mwp_allennlp.errors import LimitError, MwpError

_ATTEMPTS = 4
_FIRST_WAIT_SECONDS = 1.0
_SILENCE_SECONDS = 30.0
_DEADLINE_SECONDS = 300.0  # for a file, over all attempts
_MAX_FILE_BYTES = 100_000_000  # the largest published file has 4 MB
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)


def fetch(url: str) -> bytes:
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(_may_pass),
        stop=tenacity.stop_after_attempt(_ATTEMPTS) | tenacity.stop_after_delay(_DEADLINE_SECONDS),
        wait=tenacity.wait_exponential(multiplier=_FIRST_WAIT_SECONDS),
        reraise=True,
    )
    try:
        return retrying(_get, url, time.monotonic() + _DEADLINE_SECONDS)
    except requests.RequestException as error:
        raise MwpError(f"cannot download {url}: {_cause(error)}. Try again, or pass --from FOLDER") from None


def _get(url: str, deadline: float) -> bytes:
    content = bytearray()
    with requests.get(url, stream=True, timeout=_SILENCE_SECONDS) as response:
        response.raise_for_status()
        for chunk in response.iter_content(1024):
            content += chunk
            if time.monotonic() > deadline:
                raise requests.Timeout
            if len(content) > _MAX_FILE_BYTES:
                raise LimitError(f"{url} is larger than the limit of {_MAX_FILE_BYTES:,} bytes")
    return bytes(content)


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return error.response.status_code in _PASSING_STATUSES
    return isinstance(error, requests.RequestException)


def _cause(error: requests.RequestException) -> str:
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the download was cut short"
    if isinstance(error, requests.Timeout):
        return "it took too long"
    if error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    return f"the connection failed ({error})"
