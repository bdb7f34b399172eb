"""Groups digits as the problem does: 1,25,000 in India, where others write 125,000."""

import re

_INDIAN = re.compile(r"(?<![\d,])\d\d?(?:,\d\d)+,\d{3}(?!,?\d)")
_IN_THREES = re.compile(r"(?<![\d,.])(\d{1,3}(?:,\d{3})*),(\d{3})(?!,?\d)")
_BEFORE_PAIRS = re.compile(r"(?<=\d)(?=(?:\d\d)+$)")


def grouped_as_in(text: str, problem: str) -> str:
    """`text` has its digits in threes."""
    if not _INDIAN.search(problem):
        return text
    return _IN_THREES.sub(lambda match: f"{_BEFORE_PAIRS.sub(',', match[1].replace(',', ''))},{match[2]}", text)
