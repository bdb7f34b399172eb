"""Restores ordinary spelling to text that a data set has split into tokens."""

import re

_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"` `|' '|[“”]", '"'),
        (r" ?['’] ?(s|t|d|ll|re|ve|m|clock)\b", r"'\1"),
        (r" n't\b", "n't"),
        (r"(?<=s) ['’](?= )", "'"),
        (r'" ([^"]*) "', r'"\1"'),
        (r"\( (\d+) / (\d+) \)", r"\1/\2"),
        (r"(?<=\d) / (?=\d)|(?<=[A-Za-z]) / (?=[A-Za-z])", "/"),
        (r"(?<=\w) - (?=[A-Za-z]{2})", "-"),
        (r"(?<=\d) (st|nd|rd|th)\b", r"\1"),
        (r"\b([ap]) \. m \.", r"\1.m."),
        (r"(?<=\d) : (?=\d)", ":"),
        (r" ([,;:?!%)]|\.(?!\d))", r"\1"),
        (r"([($]) ", r"\1"),
    ]
]
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] )(?<!\brs\. )(?<!\.m\. )(?<!\bsq\. ))[a-z]")


def untokenized(text: str) -> str:
    text = " ".join(text.split())
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), text)


def last_sentence(text: str) -> str:
    return re.split(r"(?<=[.?!]) (?=[A-Z])", text)[-1]
