"""Whether a line that was not read as one of a list's moves looks like one."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from hanoilab.budget import consult
from hanoilab.checker.pieces import SHOWN, Found, Piece, Shown
from hanoilab.checker.vocabulary import DISKS_WORDS

_MOVES_SEEN = 200
_MODELS = 4
_MARGIN = 4
_PROMPT = re.compile(r"^[^:?=]*?(?:[:?=]|(?<=[a-z])> )")
_MANY_DISKS = re.compile(rf"\b(?:tower|stack|{'|'.join(DISKS_WORDS)})\b(?!\s*\d+\s+\w)")


class Resemblance:
    """Lines are compared by their skeletons: the text with no spaces, numbers or pegs' letters."""

    def __init__(self, found: list[Found]) -> None:
        readable = [one for one in found[:_MOVES_SEEN] if one.move.target]
        usual = [one for one in readable if one.wording.is_repeated] or readable
        self._names = names = {
            name for one in usual for name in one.move[1:3] if name and name.isalpha()
        }
        pegs = {"a", "b", "c", *(name for one in usual for name in one.move[1:3] if name)}
        self._peg = re.compile(rf"\b(?:{'|'.join(map(re.escape, pegs))})\b", re.ASCII)
        self._letters = {ord(name): "A" for name in names if len(name) == 1}
        self._is_like = lru_cache(self._compare)
        # Pegs that are named in words may be misspelt too, so there is a model for each pair.
        words = sorted((name for name in names if len(name) > 1), key=len, reverse=True)[:_MODELS]
        named = re.compile("|".join(words) or "(?!)")
        skeletons = Counter(named.sub("\0", self._skeleton(one.text)) for one in usual)
        self._models = {
            skeleton.replace("\0", source, 1).replace("\0", target)
            for skeleton, _ in skeletons.most_common(_MODELS)
            for source, target in product(words or [""], repeat=2)
        }

    def resembles(self, text: str, is_loose: bool) -> bool:
        """Strictly, it is a move but for a character in five. Loosely, it may also be a move with
        a part missing or added. "Move 2 disks from A to B" is a title or a trace."""
        return not self._is_of_many(text) and self._is_like(self._skeleton(text), is_loose)

    def is_held_in(self, text: str) -> bool:
        """Whether a line has a move at either end, or the like of one after a prompt."""
        line, worded = self._skeleton(text), [m for m in self._models if m.strip("0A,")]
        if self._is_of_many(rest := _PROMPT.sub("", text)):
            return False
        if worded and rest != text and self.resembles(rest, is_loose=True):
            return True
        ends = ((m, end) for m in worded for end in (line[: len(m) + 1], line[-len(m) - 1 :]))
        is_held = any(5 * _in_common(end, model) >= 4 * len(model) for model, end in ends)
        # Bare values would be found in any picture, but not with words after them.
        leads = not worded and any(m[1:] and re.match(f"{m}[a-z]", line) for m in self._models)
        return (is_held or leads) and len({*self.pegs_in(text)}) > 1

    def pegs_in(self, text: str) -> list[str]:
        return self._peg.findall(_PROMPT.sub("", text).lower())

    def _is_of_many(self, text: str) -> bool:
        model = min(self._models, default="")
        return any(word not in model for word in _MANY_DISKS.findall(text.lower()))

    def may_be_garbled(self, text: str) -> bool:
        return self.is_held_in(text) or self.is_beginning(text) or self.resembles(text, True)

    def names_two_pegs(self, text: str) -> bool:
        """If only by ending in a whole move, as one that a prompt has run into does."""
        is_run_into = self._skeleton(text).endswith(tuple(self._models))
        return is_run_into or len(self._names.intersection(re.findall(r"\w+", text.lower()))) == 2

    def is_beginning(self, text: str) -> bool:
        line = self._skeleton(text)
        return any(line and model.startswith(line) and model != line for model in self._models)

    def _compare(self, line: str, is_loose: bool) -> bool:
        consult()
        for model in self._models:
            shorter, longer = sorted([len(line), len(model)])
            same = _in_common(line, model) if longer <= 2 * shorter else 0
            is_part = 2 * same >= longer and (5 * same >= 4 * shorter or longer - same == 1)
            if 5 * same >= 4 * longer or (is_loose and is_part):
                return True
        return False

    def _skeleton(self, text: str) -> str:
        text = text.partition("[")[0] if text.startswith("{") else text  # A position is read apart.
        text = re.sub(r"\d+\.0*[1-9]\d*", "time", text.lower().translate(self._letters))
        return re.sub(r"\s", "", re.sub(r"\d+", "0", text))


def spoiled_pictures(pieces: list[Piece], found: list[Found]) -> Iterator[Piece]:
    """Every picture of one puzzle is made of much the same characters. So where the text beside a
    picture holds four in five of its characters, that text is another, which was not read."""
    shown = [piece for piece in pieces if isinstance(piece, Shown)]
    # One that lost a disk is alone in its size, and is judged only if it follows a move.
    sizes, judged = Counter(one.disks for one in shown), {one.at + 1 for one in found}
    judged |= {one.at for one in shown[:1] if one.disks == 1}  # All of a first run
    read = [one for one in shown if sizes[one.disks] > 1 or one.at in judged]
    for before, after in pairwise([None, *read, None]):
        consult()
        if model := before or after:
            reach = 2 * model.text.count("\n") + _MARGIN
            between = pieces[before.at + 1 if before else 0 : after.at if after else None]
            near = (p for p in between if (before and after) or abs(p.line - model.line) <= reach)
            unread = [p for p in near if not (isinstance(p, Found) and p.wording is SHOWN)]
            own, held = _characters(model.text), _characters("".join(p.text for p in unread))
            if own and 5 * (own - held).total() <= own.total():
                yield max(unread, key=lambda piece: (_characters(piece.text) & own).total())


@lru_cache
def _characters(text: str) -> Counter[str]:
    return Counter(re.sub(r"""[\s,│\]{}"']""", "", text))


def _in_common(line: str, model: str) -> int:
    """The length of their longest common subsequence, with a row of the usual table as bits."""
    places = Counter[str]()
    for at, character in enumerate(model):
        places[character] |= 1 << at
    row = ones = (1 << len(model)) - 1
    for character in line:
        matches = row & places[character]
        row = ((row + matches) | (row - matches)) & ones
    return len(model) - row.bit_count()
