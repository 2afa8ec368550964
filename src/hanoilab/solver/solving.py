"""Choosing the method that solves a puzzle."""

import copyreg
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hanoilab.errors import LimitError
from hanoilab.language import tr
from hanoilab.limits import (
    MAX_QUICK_SEARCH,
    MAX_SEARCH,
    MAX_SEARCH_BYTES,
    SURE_CLASSIC_DISKS,
    SURE_DISKS,
)
from hanoilab.puzzle.pegs import Peg
from hanoilab.puzzle.position import Position
from hanoilab.puzzle.puzzle import Puzzle
from hanoilab.puzzle.rules import Rules
from hanoilab.solver import frame_stewart, three_pegs
from hanoilab.solver.solution import Solution
from hanoilab.solver.stages import NOTHING


def solve(
    start: Puzzle | Position | str | int | None = None,
    goal: Position | str | None = None,
    *,
    disks: int | None = None,
    pegs: int | None = None,
    rules: Rules | str | None = None,
) -> Solution:
    """A shortest solution from `start` (peg A by default) to `goal` (the last peg).

    A number in place of `start` is the number of disks.

    >>> solve("3//2,1", "C").length
    7
    >>> solve(3, rules="adjacent").length
    26
    """
    return solve_puzzle(Puzzle.parse(start, goal, disks=disks, pegs=pegs, rules=rules))


# A solution is pickled as its puzzle alone, since its tree is too deep for pickle.
copyreg.pickle(Solution, lambda solution: (solve, (solution.puzzle,)))


def solve_puzzle(
    puzzle: Puzzle,
    search_limit: int = MAX_SEARCH,
    progress: Callable[[int, int], None] | None = None,
    known: three_pegs.KnownTowers | None = None,
) -> Solution:
    """Solve it. A long search tells `progress` the memory that it holds and the most it may."""
    start, goal = _unsettled(puzzle)
    if not start:
        return Solution(puzzle, NOTHING)
    if puzzle.pegs == 3:
        known = {} if known is None else known
        return Solution(puzzle, three_pegs.plan(start, goal, puzzle.rules, known))
    if _is_classic_tower(start, goal, puzzle.rules):
        # Bousch proved four pegs. The tests confirm by search every smaller case on more pegs.
        # With a spare peg for each smaller disk, each moves just twice, and none can move less.
        searched = most_disks(puzzle.pegs, MAX_QUICK_SEARCH)
        proved = puzzle.pegs == 4 or len(start) <= max(searched, puzzle.pegs - 1)
        root = frame_stewart.plan(len(start), start[0], goal[0], puzzle.pegs)
        return Solution(puzzle, root, proved)
    require_solvable(puzzle, search_limit)
    from hanoilab.solver import both_ends, search

    # Raised afterwards, so that a kept error does not keep the search's memory.
    with suppress(both_ends.TooFarError):
        return Solution(puzzle, search.plan(start, goal, puzzle.rules, progress))
    raise LimitError(
        tr(
            "The search reached its limit of {most} MB with no solution: {remedy}.",
            most=MAX_SEARCH_BYTES // 10**6,
            remedy=_what_fits(puzzle.rules, search_limit),
        )
    )


def solve_stepwise(puzzle: Puzzle) -> Solution:
    """For advice in a game: the way on from each of its positions is the rest of this one.

    So a tower on more pegs is searched too, where Frame-Stewart might choose another way.
    """
    if puzzle.pegs == 3:
        return solve_puzzle(puzzle)
    from hanoilab.solver import search

    return Solution(puzzle, search.plan(*_unsettled(puzzle), puzzle.rules))


def solver_of_many() -> Callable[[Puzzle], Solution]:
    """What solves one puzzle after another, and works out each tall tower only once."""
    return partial(solve_puzzle, known={})


def at_least(
    start: tuple[Peg, ...], model: Puzzle, free: int, known: three_pegs.KnownTowers
) -> int:
    """No start that differs from this one in only its `free` smallest disks needs fewer moves."""
    goal = model.goal.places
    count = _unsettled_disks(start, goal)
    if model.pegs > 3 or count <= free:
        return 0
    return three_pegs.plan(start[:count], goal[:count], model.rules, known, free).length


def at_most(free: int, rules: Rules, known: three_pegs.KnownTowers) -> int:
    """How far apart two positions can be that differ in only their `free` smallest disks.

    No shortest way visits a position twice, and classic rules can make do with three pegs.
    """
    most = int((2 if rules.is_classic() else rules.pegs) ** free - 1)
    if rules.pegs > 3 or rules.is_classic():
        return most
    return min(most, three_pegs.most_moves(free, rules, known))


def distance(puzzle: Puzzle) -> int:
    """The length of a solution, for asking often: on more pegs it is one look-up.

    It raises LimitError where that needs a search of over MAX_QUICK_SEARCH positions.
    """
    if not positions_to_search(puzzle):
        return solve_puzzle(puzzle).length
    require_solvable(puzzle, MAX_QUICK_SEARCH)
    from hanoilab.solver import distances

    return distances.look_up(*_unsettled(puzzle), puzzle.rules)


def positions_to_search(puzzle: Puzzle) -> int:
    """How large a search solving it takes, or 0 where it takes none."""
    if puzzle.pegs == 3:
        return 0
    start, goal = _unsettled(puzzle)
    is_direct = not start or _is_classic_tower(start, goal, puzzle.rules)
    return 0 if is_direct else int(puzzle.pegs ** len(start))


def require_solvable(puzzle: Puzzle, search_limit: int) -> None:
    """Refuse at once a puzzle that needs too large a search, and say what would fit."""
    require_searchable(positions_to_search(puzzle), puzzle.rules, search_limit)


def require_searchable(positions: int, rules: Rules, search_limit: int) -> None:
    if positions > search_limit:
        raise LimitError(
            tr(
                "This puzzle needs a search past the limit of {most} positions: {remedy}.",
                most=search_limit,
                remedy=_what_fits(rules, search_limit),
            )
        )


def most_disks(pegs: int, search_limit: int) -> int:
    """The most disks that have no more positions than this."""
    return max(disks for disks in range(search_limit.bit_length()) if pegs**disks <= search_limit)


def _what_fits(rules: Rules, search_limit: int) -> str:
    pegs = rules.pegs
    sure = (SURE_CLASSIC_DISKS if rules.is_classic() else SURE_DISKS)[pegs]
    return tr(
        "on {pegs} pegs up to {disks} disks fit under these rules, "
        "or any number from tower to tower under classic rules",
        pegs=pegs,
        disks=min(sure, most_disks(pegs, search_limit)),
    )


def _unsettled(puzzle: Puzzle) -> tuple[tuple[Peg, ...], tuple[Peg, ...]]:
    """Start and goal without the largest disks that are in place, which never need to move."""
    start, goal = puzzle.start.places, puzzle.goal.places
    count = _unsettled_disks(start, goal)
    return start[:count], goal[:count]


def _unsettled_disks(start: tuple[Peg, ...], goal: tuple[Peg, ...]) -> int:
    count = len(start)
    while count and start[count - 1] == goal[count - 1]:
        count -= 1
    return count


def _is_classic_tower(start: tuple[Peg, ...], goal: tuple[Peg, ...], rules: Rules) -> bool:
    return rules.is_classic() and len(set(start)) == len(set(goal)) == 1
