"""Reads "Share 30 sweets between Ann and Bo in the ratio 2:3", which is bare maths but for its noun and its names."""

import re
from dataclasses import replace

from mwp_allennlp.quantities.units import counted, unit_named
from mwp_allennlp.solving.bare_maths.reader import BareMaths, read_bare_maths
from mwp_allennlp.solving.bare_maths.task import BareMathsError

_NAME = r"[A-Z][a-z]*"
_SHARING = re.compile(
    r"(?P<order>(?i:share|divide|split) \S+(?: [a-z]+)??)(?: (?P<noun>[a-z]{2,}s)| of [a-z]+)?"
    rf"(?: (?:between|among) (?P<names>{_NAME}(?:, {_NAME})*,? and {_NAME}))?"
    r"(?P<ratio> in (?:the|a) ratio (?:of )?[\d :]+)\.?"
)
_ANY_SHARING = re.compile(r"(?:share|divide|split) (?:rs\.|\.\d|[^.?])+ ratio (?:of )?[\d :]+\.?", re.IGNORECASE)
_RUPEES = re.compile(r"\bRs\.? ?(?=\d)")


def read_named_shares(text: str) -> BareMaths | None:
    """None unless the text is only an order to share in a ratio. Raises as `read_bare_maths` does."""
    if not _ANY_SHARING.fullmatch(text):
        return None
    match = _SHARING.fullmatch(_RUPEES.sub("₹", text).replace("° ", " degrees "))
    if not match or not (maths := _read(match)):
        raise BareMathsError("it is not clear what is shared, or among whom")  # the network would give one share
    return maths


def _read(match: re.Match[str]) -> BareMaths | None:
    is_unit = bool(match["noun"] and unit_named(match["noun"]))
    maths = read_bare_maths(match["order"] + f" {match['noun']}" * is_unit + match["ratio"])
    if not maths:
        return None
    requests = maths.requests
    if match["noun"] and not is_unit:
        if any(share % 1 for share in maths.outcome.solutions[0]):
            raise BareMathsError(f"the {match['noun']} do not share out in whole numbers")
        requests = [replace(request, unit=request.unit or counted(match["noun"])) for request in requests]
    if names := re.findall(_NAME, match["names"] or ""):
        if len(names) != len(requests):
            raise BareMathsError("the ratio does not have one term for each share")
        requests = [replace(request, label=name) for request, name in zip(requests, names)]
    return replace(maths, requests=requests)
