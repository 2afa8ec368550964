"""Any position to any position on four or more pegs, by search."""

from collections.abc import Callable
from functools import lru_cache

from hanoilab.budget import consult
from hanoilab.limits import MAX_QUICK_SEARCH
from hanoilab.puzzle.board import Board
from hanoilab.puzzle.move import Move
from hanoilab.puzzle.pegs import Peg
from hanoilab.puzzle.position import Position
from hanoilab.puzzle.rules import Rules
from hanoilab.solver.both_ends import ShortestWays, TooFarError, furthest_from
from hanoilab.solver.distances import distances_to
from hanoilab.solver.numbering import number_of, places_of
from hanoilab.solver.stages import Stage


# A page asks for one solution many times, a stretch at a time.
@lru_cache(maxsize=8)
def plan(
    start: tuple[Peg, ...],
    goal: tuple[Peg, ...],
    rules: Rules,
    progress: Callable[[int, int], None] | None = None,
) -> Stage:
    """A small puzzle gets its goal's distances, which then serve every other start."""
    if rules.pegs ** len(start) > MAX_QUICK_SEARCH:
        ways = ShortestWays(start, goal, rules, progress)
        return _walk(start, rules, ways.length, ways.pass_through)
    distances = distances_to(goal, rules)
    length = int(distances[number_of(start, rules.pegs)])
    return _walk(start, rules, length, lambda number, left: distances[number] == left)


@lru_cache(maxsize=1)
def furthest(goal: tuple[Peg, ...], rules: Rules) -> tuple[int, Position] | None:
    """The greatest minimum of any start, and such a start. None where the search does not fit."""
    if rules.pegs ** len(goal) > MAX_QUICK_SEARCH:
        try:
            length, number = furthest_from(goal, rules)
        except TooFarError:
            return None
    else:
        distances = distances_to(goal, rules)
        length, number = int(distances.max()), int(distances.argmax())
    return length, Position(places_of(number, len(goal), rules.pegs), rules.pegs)


def _walk(
    start: tuple[Peg, ...], rules: Rules, length: int, has_left: Callable[[int, int], bool]
) -> Stage:
    """At each step, the first move in peg order that gets nearer, whichever search found it."""
    here = number_of(start, rules.pegs)
    board = Board(Position(start, rules.pegs).stacks, rules)
    moves: list[Move] = []
    for left in reversed(range(length)):
        consult()
        for disk, source, target in board.legal_moves():
            there = here + (target - source) * rules.pegs ** (disk - 1)
            if has_left(there, left):
                moves.append(board.move(source, target))
                here = there
                break
    return Stage(moves, length, 1, len(start), None)
