"""Where one list ends and the next begins.

Text between moves ends nothing. A list ends where the text says so, and not even there if what
follows carries on from it better than it starts the puzzle.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, islice, zip_longest

from hanoilab.budget import consult
from hanoilab.checker.pieces import Form, Found, Piece, Standing, Wording
from hanoilab.checker.remarks import Gap, gap_of
from hanoilab.checker.replay import Replay
from hanoilab.checker.runs import runs_in
from hanoilab.checker.settings import Settings
from hanoilab.puzzle.board import Board

MOVES_TRIED = 32
_NO_GAP = Gap()


@dataclass(eq=False)
class MoveList:
    found: list[Found]
    gap: Gap = _NO_GAP
    """What comes before it."""
    can_start: bool = True
    size: int | None = None
    """The size that it is for, among runs for several."""
    set_aside: str = ""
    """Why it does not count, once that is known."""

    def __len__(self) -> int:
        return len(self.found)

    @property
    def wording(self) -> Wording:
        return self.found[len(self) // 2].wording

    @property
    def form(self) -> Form:
        return self.found[0].form

    @cached_property
    def readable(self) -> int:
        return sum(not one.move.garbled for one in self.found)

    @cached_property
    def is_mention(self) -> bool:
        return not any(one.is_plain for one in self.found)

    def runs_through(self, other: "MoveList") -> bool:
        return self.found[0].at < other.found[-1].at and other.found[0].at < self.found[-1].at


def lists_in(pieces: list[Piece], settings: Settings) -> list[MoveList]:
    """In order, with every move in one of them."""
    forms: defaultdict[Form, list[Found]] = defaultdict(list)
    for piece in pieces:
        if isinstance(piece, Found):
            forms[piece.form].append(piece)
    cutters = (_Cutter(found, pieces, Replay.of(found, settings)) for found in forms.values())
    lists = [one for cutter in cutters for one in cutter.lists()]
    return sorted(filter(None, lists), key=lambda one: one.found[0].at)


def counts_down(found: list[Found]) -> bool:
    """As the calls of a recursion do, before any disk moves."""
    disks = [int(disk) for one in found[:2] if (disk := one.move.disk or "").isdecimal()]
    return len(disks) == 2 and disks[0] == disks[1] + 1


def repeats_an_end(whole: list[Found], part: list[Found]) -> bool:
    ends = whole[: len(part)], whole[-len(part) :]
    at = int(not (whole[0].move.disk and part[0].move.disk))
    return [one.move[at:] for one in part] in ([one.move[at:] for one in end] for end in ends)


class _Cutter:
    """Cuts the moves of one form into lists."""

    def __init__(self, found: list[Found], pieces: list[Piece], replay: Replay) -> None:
        self._found, self._pieces, self._replay = found, pieces, replay
        self._lasts = {one.wording.phrase: one for one in found if one.is_plain}

    def lists(self) -> Iterator[MoveList]:
        replay, found, mentions = self._replay, list[Found](), list[Found]()
        for one, after in zip_longest(self._found, self._found[1:]):
            # A prompt stands before moves. After them, the same words are a mention.
            leads_on = one.wording.standing is Standing.PROMPTED and after
            is_move = one.is_plain or (leads_on and not self._gap(one, after).has_one_off)
            (found if is_move else mentions).append(one)
        if mentions:
            yield MoveList(mentions, self._gap(None, mentions[0]), replay.legal(mentions[:1]) > 0)
        yield (aside := _echoes_or_calls(found, replay))
        found = [*filterfalse({*aside.found}.__contains__, found)]
        runs, current, board = runs_in(found, self._pieces, replay), MoveList([]), replay.board()
        for index, one in enumerate(found):
            consult()
            gap, ahead = (
                self._gap(found[index - 1] if index else None, one),
                found[index : index + MOVES_TRIED],
            )
            if not current or index in runs or self._ends(current, gap, ahead, board):
                yield (current := MoveList([], gap, replay.legal([one]) > 0, runs.get(index)))
                board = replay.board()
            current.found.append(one)
            # Even an illegal move is made, so that one slip does not lose the list's place.
            _, source, target, _ = replay.naming.attempt(one.move, board)
            if source is not None and target is not None and board.stacks[source]:
                board.stacks[target].append(board.stacks[source].pop())

    def _gap(self, last: Found | None, one: Found) -> Gap:
        between = self._pieces[last.at + 1 if last else 0 : one.at]
        return gap_of(between, one.form.style) if between else _NO_GAP

    def _ends(self, current: MoveList, gap: Gap, ahead: list[Found], board: Board) -> bool:
        last, one, replay = current.found[-1], ahead[0], self._replay
        rise = None if one.step is None or last.step is None else one.step - last.step
        if rise == 1 and not (gap.has_end or gap.has_cut):
            return False
        # An outline gives one move in words of its own. Or a wording is given up for good.
        is_outline = gap.has_one_off and len(current) == 1 and not last.wording.is_repeated
        is_given_up = all(self._lasts.get(m.wording.phrase) is last for m in (last, current))
        is_lasting = gap.has_one_off or self._lasts.get(one.wording.phrase) is not one
        is_reworded = is_outline or (is_given_up and is_lasting and one.line > last.line)
        is_said = gap.has_end or gap.announces
        if is_outline and (is_said or one.step == 1):
            return True
        is_marked = is_said or is_reworded or (rise is not None and (rise < 0 or one.step == 1))
        if not (is_marked or gap.has_one_off or gap.has_second_thought):
            return False
        starting, is_finished = replay.legal(ahead), replay.is_goal(board)
        carrying_on = len(replay.made(ahead, Board(board.stacks, board.rules)))
        if is_marked or (gap.has_one_off and gap.has_cut):
            if starting == carrying_on == 0:
                return is_said or is_finished or (gap.has_one_off and (one.step or 0) > 1)
            return starting >= carrying_on or (is_finished and carrying_on < len(ahead))
        if gap.has_one_off and is_finished and len(ahead) > 1:
            return starting > 0 or repeats_an_end(current.found, ahead)
        # A few moves may fit the start by chance, so mere musing needs a whole fresh attempt.
        is_fresh = gap.has_second_thought and starting > carrying_on
        return is_fresh and (starting == MOVES_TRIED or replay.solves(ahead))


def _echoes_or_calls(found: list[Found], replay: Replay) -> MoveList:
    """A program may say every move twice, or print its calls in words like those of its moves."""
    pairs = zip(found[::2], again := found[1::2], strict=False)
    if len(found) == 2 * len(again) > 2 and all(
        a.move == b.move and a.wording != b.wording for a, b in pairs
    ):
        return MoveList(again, set_aside="echo")
    calls = [one for one in found if one.wording.phrase == found[0].wording.phrase]
    first_move = islice((one for one in found if one.wording.phrase != found[0].wording.phrase), 1)
    is_trace = counts_down(found) and calls[:2] == found[:2] and replay.legal(first_move)
    return MoveList(calls if is_trace else [], set_aside="trace")
