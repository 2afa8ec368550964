"""Trying moves, as evidence of how a text is built. No verdict comes from here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoilab.checker.naming import Naming, naming_of
from hanoilab.checker.pieces import SHOWN, Found, Wording, Written
from hanoilab.checker.settings import Settings
from hanoilab.limits import MAX_DISKS
from hanoilab.puzzle.board import Board
from hanoilab.puzzle.move import Move
from hanoilab.puzzle.puzzle import Puzzle


class Replay(NamedTuple):
    puzzle: Puzzle
    naming: Naming
    wording: Wording
    """That of most of the moves."""

    @staticmethod
    def of(found: Sequence[Found], settings: Settings) -> "Replay":
        """With the names that these moves use and, if none is given, the size that they show."""
        moves, wording = [one.move for one in found], found[len(found) // 2].wording
        labels = () if wording is SHOWN else settings.tokenizer.labels
        naming = naming_of(moves, settings.puzzle, labels, wording.is_triple)
        if settings.is_sized:
            return Replay(settings.puzzle, naming, wording)
        disks = naming.largest_disk(moves)
        if not all(move.disk for move in moves):
            disks = max(disks, _size(moves, naming, settings))
        return Replay(settings.options.puzzle(disks or 1), naming, wording)

    def board(self) -> Board:
        return Board(self.puzzle.start.stacks, self.puzzle.rules)

    def made(self, found: Iterable[Found], board: Board | None = None) -> list[Move]:
        """Those before any that is illegal, from the start unless a board is given."""
        return self.naming.make((one.move for one in found), board or self.board())

    def legal(self, found: Iterable[Found]) -> int:
        return len(self.made(found))

    def solves(self, found: Sequence[Found]) -> bool:
        return len(self.made(found, board := self.board())) == len(found) and self.is_goal(board)

    def is_goal(self, board: Board) -> bool:
        return tuple(map(tuple, board.stacks)) == self.puzzle.goal.stacks


def _size(moves: list[Written], naming: Naming, settings: Settings) -> int:
    """The size that a list had before any fault: the largest disk that its legal moves lift off a
    tower with no bottom. A faulty list as long as a whole solution is for that solution's size."""
    puzzle = settings.options.puzzle(min(len(moves), MAX_DISKS))
    board = Board(puzzle.start.stacks, puzzle.rules)
    made = naming.make((move._replace(disk=None) for move in moves), board)
    lifted = max((move.disk for move in made), default=1)
    is_whole = puzzle.pegs == 3 and puzzle.rules.is_classic() and not len(moves) & (len(moves) + 1)
    return max(lifted, len(moves).bit_length()) if is_whole and len(made) < len(moves) else lifted
