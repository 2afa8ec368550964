"""Any position to any position on three pegs, under any rules, by one recurrence.

The largest disk that is out of place goes straight to its peg, or stops once on the third peg.
Whenever it moves, the smaller disks stand as a tower on the one peg that it is not using. So a
route is a *gather* (position to tower), perhaps a *tower* move, and a *scatter* (tower to
position), and each of those is the same choice of two routes, one disk smaller.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from hanoilab.budget import consult
from hanoilab.puzzle.move import Move
from hanoilab.puzzle.pegs import Peg, third_peg
from hanoilab.puzzle.rules import Rules
from hanoilab.solver.stages import NOTHING, Part, Stage

ByPeg: TypeAlias = Sequence[Stage]
Towers: TypeAlias = Sequence[ByPeg]
"""`towers[source][target]` moves a tower of some one height."""
KnownTowers: TypeAlias = dict[Rules, Sequence[Towers]]
"""By rules and height."""

_PEGS = (0, 1, 2)
_REMEMBERED_HEIGHT = 24


def plan(
    start: Sequence[Peg], goal: Sequence[Peg], rules: Rules, known: KnownTowers, free: int = 0
) -> Stage:
    """The shortest way between two placings of the disks, whose largest is out of place.

    It adds to `known` the towers that it works out. If the `free` smallest disks are gathered and
    scattered for nothing, its length is a quick lower bound, wherever those disks are.
    """
    largest = len(start)
    towers = known[rules] = _grown(known.get(rules) or _small_towers(rules), largest - 1, rules)
    gather = _gather(start[:-1], towers, rules, free)
    scatter = _scatter(goal[:-1], towers, rules, free)
    return _route(largest, start[-1], goal[-1], gather, towers[largest - 1], scatter, rules, None)


def most_moves(disks: int, rules: Rules, known: KnownTowers) -> int:
    """No two positions are further apart.

    One way to gather is to move the tower so far onto each next disk, and scattering is the same.
    """
    towers = known[rules] = _grown(known.get(rules) or _small_towers(rules), disks, rules)
    return 2 * sum(
        max(way.length for ways in tower for way in ways) for tower in towers[: disks + 1]
    )


def _route(
    disk: int,
    source: Peg,
    target: Peg,
    before: ByPeg,
    towers: Towers,
    after: ByPeg,
    rules: Rules,
    ends_on: Peg | None,
) -> Stage:
    """The cheaper allowed way for `disk` to reach `target`; the straight one where they tie.

    `before[peg]` stacks the smaller disks on a peg, and `after[peg]` finishes them from there.
    """
    spare = third_peg(source, target)
    parts: tuple[Part, ...] = ()
    length = 0
    if (source, target) in rules.pairs:
        parts = before[spare], Move(disk, source, target), after[spare]
        length = before[spare].length + 1 + after[spare].length
    if (source, spare) in rules.pairs and (spare, target) in rules.pairs:
        first, middle, last = before[target], towers[target][source], after[source]
        detour = first.length + middle.length + last.length + 2
        if not parts or detour < length:
            parts = first, Move(disk, source, spare), middle, Move(disk, spare, target), last
            length = detour
    return Stage(parts, length, 1, disk, ends_on)


def _gather(start: Sequence[Peg], towers: Sequence[Towers], rules: Rules, free: int) -> ByPeg:
    """For each peg, the shortest way from `start` to a tower on it."""
    height = free or _top_tower_height(start)
    ways = [NOTHING] * 3 if free else towers[height][start[0] if start else 0]
    for disk, source in enumerate(start[height:], height + 1):
        smaller = towers[disk - 1]
        ways = [
            ways[peg]
            if peg == source
            else _route(disk, source, peg, ways, smaller, _onto(peg, smaller), rules, peg)
            for peg in _PEGS
        ]
    return ways


def _scatter(goal: Sequence[Peg], towers: Sequence[Towers], rules: Rules, free: int) -> ByPeg:
    """For each peg, the shortest way from a tower on it to `goal`."""
    height = free or _top_tower_height(goal)
    ways = [NOTHING] * 3 if free else _onto(goal[0] if goal else 0, towers[height])
    for disk, target in enumerate(goal[height:], height + 1):
        smaller = towers[disk - 1]
        ways = [
            ways[peg]
            if peg == target
            else _route(disk, peg, target, smaller[peg], smaller, ways, rules, None)
            for peg in _PEGS
        ]
    return ways


@cache
def _small_towers(rules: Rules) -> Sequence[Towers]:
    return _grown([[[NOTHING] * 3] * 3], _REMEMBERED_HEIGHT, rules)


def _grown(known: Sequence[Towers], height: int, rules: Rules) -> Sequence[Towers]:
    towers = list(known)
    for disk in range(len(known), height + 1):
        consult()
        smaller = towers[-1]
        onto = [_onto(peg, smaller) for peg in _PEGS]
        towers.append(
            [
                [
                    NOTHING
                    if a == b
                    else _route(disk, a, b, smaller[a], smaller, onto[b], rules, b)
                    for b in _PEGS
                ]
                for a in _PEGS
            ]
        )
    return towers


def _onto(target: Peg, towers: Towers) -> ByPeg:
    return towers[0][target], towers[1][target], towers[2][target]


def _top_tower_height(places: Sequence[Peg]) -> int:
    """How many of the smallest disks already stand together."""
    return next((index for index, peg in enumerate(places) if peg != places[0]), len(places))
