"""Clean text, in blocks. Nothing here depends on how the text was cut as it arrived."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from hanoilab.budget import consult

_BLOCK = 2**16
_LOOK_ALIKES = re.compile("[\xa0\u2000-\u200a\u2026\u202f\u2460-\u249b\u3000\uff01-\uff5e]+")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe0f\ufeff]")
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]|[\x00\a\x08\x1a]")
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


def cleaned(text: str) -> str:
    """Line ends as "\\n", look-alike characters as plain ones, and no terminal codes."""
    consult()
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if any(code in text for code in "\x1b\x00\a\b\x1a"):
        text = _TERMINAL_CODES.sub("", text)
    if not text.isascii():
        text = _LOOK_ALIKES.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
        text = _OTHER_LINE_ENDS.sub("\n", _INVISIBLE.sub("", text))
    return text


def clean_blocks(texts: Iterable[str]) -> Iterator[str]:
    """Cut where no line end or terminal code is split."""
    held = ""
    for text in texts:
        for start in range(0, len(text), _BLOCK):
            held += text[start : start + _BLOCK]
            while len(held) > _BLOCK:
                block = held[:_BLOCK]
                end = block.rfind("\n") + 1 or block.rfind(" ") + 1 or len(block.rstrip("\r"))
                yield cleaned(held[: end or _BLOCK])
                held = held[end or _BLOCK :]
    yield cleaned(held)


class LineCounter:
    """The line of each place in a text, for places that are asked about in order."""

    def __init__(self, text: str, first: int) -> None:
        self._text, self._line, self._at = text, first, 0

    def __call__(self, at: int) -> int:
        self._line += self._text.count("\n", self._at, at)
        self._at = at
        return self._line
