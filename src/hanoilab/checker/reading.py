"""Text to pieces: this is the one place that knows every form."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from hanoilab.budget import consult
from hanoilab.checker.forms.data import OPENS_ARRAY, OPENS_OBJECT, Data
from hanoilab.checker.forms.drawings import with_rods
from hanoilab.checker.forms.fields import joined
from hanoilab.checker.forms.positions import Picture, Positions, patterns
from hanoilab.checker.forms.sentences import Sentences
from hanoilab.checker.forms.tables import Table, table_under
from hanoilab.checker.pieces import ROUTINE, Cut, End, Piece, Remark, Style, UnreadableError
from hanoilab.checker.remarks import leaves_moves_out
from hanoilab.checker.settings import Settings
from hanoilab.checker.text import LineCounter
from hanoilab.limits import MAX_HELD_MOVES

_LONGEST_NAME = 30
_PROMPT = r"(?:[^\W\d_][^\n:?]{0,60}+[:?])"


def pieces_of(text: str, line: int, settings: Settings) -> list[Piece]:
    """`line` is that on which the text begins."""
    template, tokenizer = settings.template, settings.tokenizer
    read = template.pieces(text, line) if template else _Reader(text, line, settings).pieces()
    pieces, outlines = _held(read, settings), {}
    for at, piece in enumerate(pieces):
        if isinstance(piece, Remark):
            consult()
            if leaves_moves_out(piece.text, tokenizer.shape(piece.text)):
                pieces[at] = Cut(piece.line, piece.text)
            else:
                outlines[piece] = tokenizer.outline(piece.text)
        pieces[at].at = at
    # A size and a count over a list do not make a routine of a number among its moves.
    heading = {*takewhile(lambda piece: piece.text.strip().isdecimal(), pieces[:ROUTINE])}
    times = Counter(outline for remark, outline in outlines.items() if remark not in heading)
    for remark, outline in outlines.items():
        remark.times = times[outline] or 1
    return pieces


def _held(pieces: Iterator[Piece], settings: Settings) -> list[Piece]:
    if len(held := list(islice(pieces, MAX_HELD_MOVES + 1))) > MAX_HELD_MOVES:
        raise UnreadableError(settings.too_long())
    return held


@lru_cache(maxsize=8)
def _openings(pegs: int) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Where something other than plain lines begins: anything, and anything within a line."""
    stacks, lines = patterns(pegs)
    inline = (
        rf"(?P<wrapped>\[\s{{0,40}}+{stacks}[,\s]{{0,40}}+\])|(?P<array>{OPENS_ARRAY})"
        rf"|(?P<stacks>{stacks})|(?P<object>{OPENS_OBJECT})"
    )
    anything = rf"(?=[\[({{]|\n[^\n])(?:{inline}|\n(?={_PROMPT}??(?P<lines>{lines})))"
    return re.compile(anything), re.compile(rf"(?=[\[({{])(?:{inline})")


class _Reader:
    def __init__(self, text: str, line: int, settings: Settings) -> None:
        self._settings, self._tokenizer = settings, (tokenizer := settings.tokenizer)
        self._text = joined("\n" + with_rods(text, tokenizer.pegs))
        self._line_at = LineCounter(self._text, line - 1)
        self._positions = Positions(settings.options, tokenizer)
        self._data = Data(tokenizer, self._line_at, self._positions_in)
        self._table: Table | None = None

    def pieces(self) -> Iterator[Piece]:
        """The lines that no other form takes are first all found, as remarks, and then read."""
        pieces = _held(self._scan(), self._settings)
        sentences = Sentences([p.text for p in pieces if isinstance(p, Remark)], self._tokenizer)
        for piece in pieces:
            consult()
            is_line = isinstance(piece, Remark)
            yield from sentences.pieces(piece.text, piece.line) if is_line else [piece]

    def _scan(self) -> Iterator[Piece]:
        text, (anything, inline) = self._text, _openings(self._tokenizer.pegs)
        taken, at, tried = 1, 0, 0  # Lines before `tried` are no picture.
        while match := inline.search(text, at, tried) or anything.search(text, max(at, tried)):
            consult()
            sort, at = match.lastgroup or "", match.start() + 1
            start, value = match.start(sort), ""
            if sort == "lines":
                tried = match.end(sort) - 1 if match[sort].endswith("\n") else 0
            if sort == "object":
                value = self._data.object_at(text, start)
            picture = self._picture(match, taken)
            if not (picture or value or sort in ("array", "wrapped")):
                continue
            yield from self._lines(taken, start)
            if picture:
                yield from self._positions.pieces(picture, self._line_at(start))
                taken = start + len(picture.text) + (sort == "wrapped")
            elif value:
                yield from self._data.pieces(value, self._line_at(start))
                taken = start + len(value)
            else:
                pieces, taken = self._data.array_at(text, start)
                yield from pieces
            at, tried = taken - (text[taken - 1] == "\n"), 0
        yield from self._lines(taken, len(text))

    def _picture(self, match: re.Match[str], taken: int) -> Picture | None:
        if match.lastgroup == "wrapped":
            return self._positions.in_brackets(match[0][1:], "[")
        if match.lastgroup == "stacks":
            before = match.string[max(match.start() - _LONGEST_NAME, taken) : match.start()]
            return self._positions.in_brackets(match[0], re.split(r"[)\]]", before)[-1])
        is_in_lines = match.lastgroup == "lines" and not self._table
        return self._positions.in_lines(match["lines"]) if is_in_lines else None

    def _positions_in(self, value: str, line: int) -> Iterator[Piece] | None:
        """What the position in an element of an array gives, if there is one."""
        openings = _openings(self._tokenizer.pegs)[1].finditer(value)
        picture = next(filter(None, (self._picture(match, 0) for match in openings)), None)
        is_one = value.count("[") <= self._tokenizer.pegs + 1
        return self._positions.pieces(picture, line) if picture and is_one else None

    def _lines(self, start: int, end: int) -> Iterator[Piece]:
        for line, text in enumerate(self._text[start:end].split("\n"), self._line_at(start)):
            consult()
            if self._table and (row := self._table.row(text, line)):
                yield row
            elif table := table_under(text, line, self._tokenizer):
                self._table = table
                yield End(line, "", Style.TABLE)
                yield from [Remark(line, text)] * table.is_doubtful
            elif text.strip():
                yield Remark(line, text)
