"""The one rule: from a list's first move to its last, and next to those, a line that resembles its
moves is a move, or else is garbled. Nothing that resembles them is skipped."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import median_high

from hanoilab.budget import consult
from hanoilab.checker.lists import MOVES_TRIED, MoveList
from hanoilab.checker.pieces import ROUTINE, Cut, Found, Piece, Remark, Style, garbled
from hanoilab.checker.replay import Replay
from hanoilab.checker.resemblance import Resemblance
from hanoilab.checker.sections import Section
from hanoilab.checker.settings import Settings
from hanoilab.checker.vocabulary import TITLE

_LINKED = (Style.TABLE, Style.OBJECT, Style.PLAN, Style.LINKED, Style.ARRAY)
_TYPED = (*_LINKED, Style.WORDED, Style.DESTINATION, Style.COMMAND, Style.BARE)


class Account:
    """`found` holds a list's moves, with a garbled one for each line that only resembles them. If
    the list breaks off, `cut` is the line, and `left_out` holds the moves from there on."""

    def __init__(
        self, chosen: MoveList, others: list[MoveList], section: Section, settings: Settings
    ) -> None:
        self.text, self.pieces = section.text, (pieces := section.pieces)
        self.others, self.alike = others, Resemblance(chosen.found)
        self._chosen, self.settings = chosen, settings
        self._list_of: dict[Piece, MoveList] = {p: one for one in others for p in one.found}
        first, last = chosen.found[0].at, chosen.found[-1].at
        spaces = [b.line - a.line for a, b in pairwise(chosen.found[:MOVES_TRIED])]
        self._spacing = max(median_high(spaces or [1]), 1)
        taken = [
            *reversed([*self._outwards(pieces[:first][::-1])]),
            *(self._taken(piece, is_within=True) for piece in pieces[first : last + 1]),
            *self._outwards(pieces[last + 1 :]),
        ]
        found = [piece for piece in taken if isinstance(piece, Found)]
        cuts: list[Piece] = [p for p in taken if isinstance(p, Cut) and p.at > first]
        if (end := found[-1]).at == len(pieces) - 1 > first and end.move.garbled:
            cuts += [end] * self.alike.is_beginning(end.text)
        self.found = [one for one in found if not cuts or one.at < cuts[0].at]
        self.cut, self.left_out = cuts[0].line if cuts else 0, found[len(self.found) :]
        self.replay = Replay.of(self.found, settings)

    def _outwards(self, pieces: list[Piece]) -> Iterator[Piece]:
        """Away from an end, as far as another list, a count, or a line of other words, but always
        to the line on which one more move would stand."""
        count = len(self._chosen)
        counts = {str(count), str(2 ** count.bit_length() - 1)}
        size = "" if count & (count + 1) else str(count.bit_length())
        last_line = 0
        for piece in pieces:
            other = self._list_of.get(piece)
            is_told = other and other.is_mention
            is_apart = other and not (is_told or other.runs_through(self._chosen))
            is_count = piece.text.strip() in counts or piece.text == size != ""
            has_ended, away = last_line not in (0, piece.line), self._lines_away(piece)
            if has_ended and away < self._spacing:
                continue
            is_a_list = other and is_apart and (other.size or other.readable > 1)
            if is_a_list or (has_ended and away > self._spacing):
                return
            if not is_count and (taken := self._taken(piece, is_within=False)):
                yield taken
            elif is_count or is_told or (isinstance(piece, Remark) and piece.times < ROUTINE):
                last_line = piece.line

    def _taken(self, piece: Piece, *, is_within: bool) -> Piece | None:
        """The piece if it belongs to the list, or a garbled move in its place if it seems to."""
        consult()
        if isinstance(piece, Remark):
            is_rare = piece.times < ROUTINE
            is_count = not is_within and piece.text.strip().isdecimal()
            if is_rare and not is_count and self.alike.is_beginning(piece.text):
                return self._garbled(piece)
            return self._garbled_if_alike(piece, is_rare, is_loose=is_rare)
        if not isinstance(piece, Found) or piece not in self._list_of:
            return piece if isinstance(piece, Found | Cut) else None
        other, own, (style, sort, names_disk) = self._list_of[piece], self._chosen, piece.form
        is_comment = piece.text.lstrip().startswith(("# ", "//")) and own.form.style != style
        if is_comment or style is Style.POSITIONS or other.set_aside in ("trace", "echo"):
            return None
        is_rare = other.readable < ROUTINE or not piece.wording.is_repeated
        is_loose = is_rare and (piece.is_plain or (is_within and not self.settings.template))
        # A slip of the finger must not hide the disk that a move names.
        hides_disk = own.found[0].move.disk and not piece.move.disk
        if piece.form == own.form and not hides_disk and (is_loose or self._is_needed(piece)):
            return piece
        is_move = style in (_TYPED if piece.is_plain else _LINKED) and (sort, names_disk) != (
            "N",
            1,
        )
        if (
            is_loose
            and is_move
            and (sort == own.form.sort or (is_within and not (sort and own.form.sort)))
        ):
            return self._garbled(piece)
        # A title may hold a whole move, but is too long to be one with a slip of the finger.
        is_short = is_rare and len(piece.text) <= len(own.found[len(own) // 2].text) + 2
        return self._garbled_if_alike(piece, is_rare, is_loose=is_loose or is_short)

    def _is_needed(self, told: Found) -> bool:
        """Whether a move among other words is the list's first or last. A title or a last word has
        a wording of its own and names no disk, so it never supplies a missing move."""
        own, shape = self._chosen.found, told.wording.shape
        if not (told.move.disk or self._chosen.wording.shape[-len(shape) :] == shape):
            return False
        if told.at > own[0].at:
            return told.at > own[-1].at and Replay.of(own, self.settings).solves([*own, told])
        replay, ahead = Replay.of([told, *own], self.settings), own[:MOVES_TRIED]
        return replay.legal([told, *ahead]) > (without := replay.legal(ahead)) + (without > 0)

    def _garbled_if_alike(self, piece: Piece, is_rare: bool, *, is_loose: bool) -> Found | None:
        """A template is how to pass over a program's other lines. Drawings have rows to spare."""
        if not is_rare and self._chosen.form.style in (Style.TEMPLATE, Style.POSITIONS):
            return None
        is_alike = self.alike.resembles(piece.text, is_loose)
        return self._garbled(piece) if is_alike or (is_rare and self._holds_a_move(piece)) else None

    def _holds_a_move(self, piece: Piece) -> bool:
        """Among other words. A title says that it is one, or names only the puzzle's two pegs. A
        comment repeats the move beside it, or speaks of any."""
        own, move = self._chosen.found, piece.move if isinstance(piece, Found) else None
        pegs = [move.source, move.target] if move else self.alike.pegs_in(piece.text)
        at, first, last = bisect(own, piece.at, key=attrgetter("at")), own[0].move, own[-1].move
        # A lone move shows too little of a wording, so any other pair of pegs may be a second.
        is_beside_one = len(own) == 1 and self._lines_away(piece) <= 1
        is_second = is_beside_one and len(pegs) == 2 and pegs != [first.source, first.target]
        if not (is_second or self.alike.is_held_in(piece.text)):
            return False
        sets_the_puzzle = not first.disk and [first.source, last.target] in (pegs[:2], pegs[-2:])
        if at in (0, len(own)) and (sets_the_puzzle or TITLE.search(piece.text)):
            return False
        beside = own[at - 1 : at + 1] if at else []
        is_statement = not {"is", "was", "key"}.isdisjoint(piece.text.split())
        meant = own[:MOVES_TRIED] if is_statement else beside
        return all(one.move != move for one in meant)

    def _lines_away(self, piece: Piece) -> int:
        own = self._chosen.found
        return max(own[0].line - piece.line, piece.line - own[-1].line, 0)

    def _garbled(self, piece: Piece) -> Found:
        return Found(piece.line, piece.text, garbled(piece.text), self._chosen.wording, at=piece.at)
