"""Solutions given as the positions that they pass through: stacks in brackets, a line a peg, or
drawings. A move is the difference between two positions."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, permutations
from typing import NamedTuple

from hanoilab.checker.forms.drawings import ROW, first_drawing
from hanoilab.checker.forms.fields import value_of
from hanoilab.checker.naming import peg_names
from hanoilab.checker.pieces import SHOWN, End, Found, Piece, Shown, Stacks, Style, Written, garbled
from hanoilab.checker.tokens import LONGEST_CLAUSE, Tokenizer
from hanoilab.checker.vocabulary import PEG_WORDS
from hanoilab.language import msg, tr
from hanoilab.limits import MAX_DISKS
from hanoilab.puzzle.pegs import peg_name
from hanoilab.puzzle.position import Position
from hanoilab.puzzle.puzzle import PuzzleOptions

_STACK = r"""[\[({][\d,\s"']{0,400}+[\])}]"""
_NAME = r"""["']?(?:[^\W\d_]{1,12}[ _]?){0,2}\w["']?"""
_NAMED_PEG = r"(?:[^\W\d_]{1,12}+[ _]?){1,3}\d?\ ?[:=|]|\d\ ?:|[A-H]\b(?=\ *[\d\n]|\ *\Z)"
_DISKS = r"(?:[\ \t,]*+(?:(?<=\d\ )-\ )?\d++(?!\ ?[:=]))*+(?:\ *(?:empty|-(?!\ \w)))?"
_DRAWN = rf"{ROW}{{3,400}}+(?:\n|\Z)"
_LETTER = re.compile(r"[^\W\d]|:")
_MISDRAWN = msg("The drawing on line {line} seems to have other disks than the last.")
_REORDERED = msg("Line {line} stands among the moves, but its pegs seem to have changed places.")
_THE_GOAL = msg("Line {line} seems to show the goal rather than the next position.")


class Picture(NamedTuple):
    names: tuple[str, ...]
    stacks: Stacks
    """As written: from the top or the bottom, and by any measure of size."""
    text: str
    is_drawn: bool = False


@lru_cache(maxsize=8)
def patterns(pegs: int) -> tuple[str, str]:
    """For stacks from their first bracket, and for what may be a position from a line's start."""
    named, more = rf"(?:{_NAMED_PEG}){_DISKS}", f"{{{pegs - 1}}}"
    with_rod = rf"(?=[^\n|!│┃║]{{0,400}}+[|!│┃║]){_DRAWN}"
    in_digits = rf"[\ \t]*+(?:\d++|\.)(?:[\ \t]++(?:\d++|\.)){more}[\ \t]*+(?:\n|\Z)"
    return (
        rf"{_STACK}(?:[-,;|)\s]{{0,40}}+(?:{_NAME}\ ?(?:[:=]|-+>)?\s{{0,9}})?(?:deque\()?{_STACK})"
        + more,
        rf"[-\ \t]*+{named}(?:[-,;|.\s]{{1,40}}+{named}){more}\.?[\ \t]*+(?=\n|\Z)"
        rf"|[\d,\ ]*+(?:/[\d,\ ]*+){more}(?=\n|\Z)"
        rf"|(?:{with_rod}|{in_digits}){{1,64}}(?:(?![^\n]*[>→,|!│┃║]|[\d\ ]+\n){_DRAWN}){{0,2}}"
        rf"(?:{in_digits}|│\d(?:│\d){more}│(?:\n|\Z))?",
    )


class Positions:
    def __init__(self, options: PuzzleOptions, tokenizer: Tokenizer) -> None:
        self._options, self._tokenizer = options, tokenizer
        self._pegs = tokenizer.pegs
        self._last: Stacks | None = None
        self._sizes: dict[int, int] = {}
        self._is_top_first: bool | None = None
        self._first_names: tuple[str, ...] = ()
        self.in_brackets = lru_cache(self._in_brackets)
        self._start, self._order = lru_cache(self._start_for), lru_cache(self._order_of)

    def _in_brackets(self, text: str, before: str) -> Picture | None:
        """`before` is the end of the text before the first stack, which may be its name."""
        *names, _ = re.split(_STACK, before + text)
        written = re.findall(_STACK, text)
        stacks, is_mixed = tuple(map(_numbers, written)), len({stack[0] for stack in written}) > 1
        gaps = names[1 - len(stacks) :]
        is_mixed |= len({(any(map(str.isalpha, gap)), "\n" in gap) for gap in gaps}) > 1
        names = [self._name(name) for name in names[-len(stacks) :]]
        if len(stacks) != self._pegs or is_mixed or re.search(r"(?i)\b(?:from|to)\b", text):
            return None
        is_surely_one = all(names) or (before.rstrip().endswith("[") and min(map(len, stacks)) < 2)
        picture = Picture(tuple(names), stacks, text)
        return picture if is_surely_one or _are_distinct(stacks) else None

    def in_lines(self, text: str) -> Picture | None:
        """A line a peg, a drawing, or a first line that has bars between the pegs."""
        pegs = self._pegs
        named = re.findall(rf"({_NAMED_PEG})({_DISKS})", text) if _LETTER.search(text) else []
        names = tuple(self._name(name) for name, _ in named)
        # A heading such as "Starting state:" would pass for an empty peg, but for its words.
        words = [{*re.findall(r"\w+", name.lower())}.difference(PEG_WORDS) for name, _ in named]
        is_alike = len({name[0].isupper() for name, _ in named}) == len({*map(len, words)}) == 1
        # One blank line among them lies between two pictures.
        is_alike &= len(re.findall(r"\n\s*\n", text)) in (0, pegs - 1)
        if len({*names} - {""}) == len(names) == pegs and is_alike and any(d for _, d in named):
            picture = Picture(names, tuple(_numbers(disks) for _, disks in named), text)
            # Numbered moves look the same, but for the numbers in them.
            is_counted = "".join(names) in "012345678" and names[0] in "01"
            is_sure = not any(map(str.isdecimal, names)) or (
                is_counted and _are_distinct(picture.stacks) and self._is_expected(picture)
            )
            return picture if is_sure else None
        if re.search("[a-np-wyz]", text):
            return None
        if (drawn := first_drawing(text, pegs)) and _are_distinct(drawn.stacks):
            picture = Picture((), drawn.stacks, text[: drawn.length], is_drawn=True)
            # What could be rows of a list must also fit the drawings so far.
            if drawn.is_row_of_numbers:
                is_sure = text.lstrip()[0] in "|│" and self._is_expected(picture)
            else:
                is_sure = drawn.length == len(text) or self._is_expected(picture)
            if is_sure:
                return picture
        line = text.partition("\n")[0]
        picture = Picture((), tuple(map(_numbers, re.split("[|/]", line))), line)
        if len(picture.stacks) != pegs or not re.fullmatch(r"[\d ,|/]+", line):
            return None
        return picture if _are_distinct(picture.stacks) and self._is_expected(picture) else None

    def pieces(self, picture: Picture, line: int) -> Iterator[Piece]:
        """The position, after the move that leads to it if one does."""
        stacks, text = self._in_peg_order(picture), picture.text
        if start := self._start_of_run(stacks):
            self._last, self._sizes, self._is_top_first = start, _sizes(stacks), None
            yield End(line, "", Style.POSITIONS)
        if before := self._last:
            if self._is_top_first is None and len(tallest := max(stacks, key=len)) > 1:
                self._is_top_first = tallest[0] < tallest[-1]
            self._last = _as_disks(stacks, self._sizes, bool(self._is_top_first))
            if before != self._last:
                move = _difference(before, self._last, picture)
                yield Found(line, text[:LONGEST_CLAUSE], move, SHOWN)
        yield Shown(line, text, stacks, picture.names, picture.is_drawn)

    def _is_expected(self, picture: Picture) -> bool:
        count = sum(map(len, picture.stacks))
        return count > 1 and (count == len(self._sizes) or bool(self._start_of_run(picture.stacks)))

    def _start_of_run(self, stacks: Stacks) -> Stacks | None:
        """A run begins at the start or, if its size is new, one move from it."""
        if self._last is not None and sum(map(bool, self._last)) != 1:
            return None
        sizes = _sizes(stacks)
        start, is_new = self._start(len(sizes)), len(sizes) != len(self._sizes)
        if not start or not (is_new or (len(sizes) > 1 and start != self._last)):
            return None
        return start if len(_moved(start, _as_disks(stacks, sizes, False))) <= is_new else None

    def _name(self, text: str) -> str:
        words = re.findall(r"\w+", text[-40:].rpartition("\n")[2] or text[-40:])
        values = (value_of(word, self._tokenizer) for word in reversed(words[-2:]))
        return next((value[1] for value in values if value), "")

    def _in_peg_order(self, picture: Picture) -> Stacks:
        stacks = picture.stacks
        if sum(stack.count(0) for stack in stacks) > 1:  # Noughts for the empty places
            stacks = tuple(tuple(filter(None, stack)) for stack in stacks)
        if not picture.names or picture.names.count("") > 1:
            return stacks
        return tuple(stacks[index] for index in self._order(picture.names))

    def _order_of(self, names: tuple[str, ...]) -> list[int]:
        """By what the names mean, or else as they first stood."""
        pegs = peg_names(Counter(names), self._options.puzzle(1), self._tokenizer.labels, False)
        unnamed = set(range(len(names))).difference(map(pegs.get, names))
        if len(unnamed) == 1:  # The name that we do not know is that of the peg left over.
            pegs = dict.fromkeys(names, *unnamed) | pegs
        elif unnamed:
            self._first_names = self._first_names or names
            pegs = {name: peg for peg, name in enumerate(self._first_names)}
        return sorted(range(len(names)), key=lambda index: pegs.get(names[index], index))

    def _start_for(self, disks: int) -> Stacks | None:
        if not 0 < disks <= MAX_DISKS:
            return None
        start = self._options.puzzle(disks).start
        if start.disks != disks and start.is_tower() and start.disks:
            start = Position.tower(disks, start.places[0], start.pegs)
        return start.stacks


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", text)))


def _are_distinct(stacks: Stacks) -> bool:
    disks = list(filter(None, chain(*stacks)))
    return len(disks) == len(set(disks)) > 0


def _sizes(stacks: Stacks) -> dict[int, int]:
    return {size: disk for disk, size in enumerate(sorted(chain(*stacks)), 1)}


def _as_disks(stacks: Stacks, sizes: dict[int, int], is_top_first: bool) -> Stacks:
    step = -1 if is_top_first else 1
    return tuple(tuple(sizes.get(size, 0) for size in stack[::step]) for stack in stacks)


def _moved(before: Stacks, after: Stacks) -> list[tuple[int, int, int]]:
    """Each disk that is on another peg, or on none, with its pegs."""
    was, now = ({d: peg for peg, stack in enumerate(one) for d in stack} for one in (before, after))
    return [(d, was.get(d, -1), now.get(d, -1)) for d in was | now if was.get(d) != now.get(d)]


def _difference(before: Stacks, after: Stacks, picture: Picture) -> Written:
    moved = _moved(before, after)
    if sorted(chain(*before)) != sorted(chain(*after)):
        if not picture.names:
            return garbled(picture.text, _MISDRAWN)
        return Written(None, None, "", tr("the position does not hold the same disks as the last"))
    # A recursion may print the stacks in the order of its arguments.
    ways = (
        _after(before, *pegs) for pegs in permutations(range(len(before)), 2) if before[pegs[0]]
    )
    legal = (way for way in ways if all(list(s) == sorted(s, reverse=True) for s in way))
    if len(moved) > 1 and sorted(after) in map(sorted, legal):
        return garbled(picture.text, _REORDERED)
    if len(moved) > 1 and sum(map(bool, before)) == sum(map(bool, after)) == 1:
        return garbled(picture.text, _THE_GOAL)
    if len(moved) != 1:
        return Written(None, None, "", tr("the position is not one move from the last"))
    ((disk, source, target),) = moved
    move = Written(str(disk), peg_name(source).lower(), peg_name(target).lower())
    if before[source][-1] == disk and _after(before, source, target) != after:
        fault = tr("disk {disk} is not put on the top of {peg}", disk=disk, peg=peg_name(target))
        return move._replace(fault=fault)
    return move


def _after(before: Stacks, source: int, target: int) -> Stacks:
    stacks = list(before)
    stacks[source], stacks[target] = before[source][:-1], (*before[target], before[source][-1])
    return tuple(stacks)
