"""Positions as numbers, and the moves between them, for many positions at once.

A position is numbered by reading its disks' pegs as digits, with disk 1 as the lowest.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hanoilab.puzzle.pegs import Peg
from hanoilab.puzzle.rules import Rules

Numbers: TypeAlias = NDArray[np.int32]


def number_of(places: Sequence[Peg], pegs: int) -> int:
    return sum(peg * int(pegs**index) for index, peg in enumerate(places))


def places_of(number: int, disks: int, pegs: int) -> tuple[Peg, ...]:
    return tuple(number // pegs**index % pegs for index in range(disks))


def predecessor_function(disks: int, rules: Rules) -> Callable[[Numbers], Numbers]:
    """What gives, by position and pair of pegs, the position one move before, or else itself.

    Between two pegs only the smaller top disk can have just moved. The small half of the disks
    settles which that is, unless none of them is on either peg; then the large half does.
    """
    small = (disks + 1) // 2
    split = rules.pegs**small
    small_steps, is_open = steps_back(small, rules)
    large_steps = steps_back(disks - small, rules)[0] * split

    def predecessors(positions: Numbers) -> Numbers:
        high = positions // split
        low = positions - high * split
        near: Numbers = large_steps.take(high, axis=0)
        near *= is_open.take(low, axis=0)
        near += small_steps.take(low, axis=0)
        near += positions[:, None]
        return near

    return predecessors


def steps_back(disks: int, rules: Rules) -> tuple[Numbers, Numbers]:
    """By position and pair of pegs: what taking a move back adds, and whether both are bare."""
    pegs = rules.pegs
    positions = np.arange(pegs**disks)
    bare = pegs**disks
    top_weight = np.full((pegs, positions.size), bare)
    for weight in (pegs**index for index in reversed(range(disks))):
        top_weight[positions // weight % pegs, positions] = weight
    steps, both_bare = [], []
    for a, b in combinations(range(pegs), 2):
        if rules.allows(a, b) or rules.allows(b, a):
            on_a, on_b = top_weight[a], top_weight[b]
            came_from_b = (on_a < on_b) * rules.allows(b, a) * on_a * (b - a)
            came_from_a = (on_b < on_a) * rules.allows(a, b) * on_b * (a - b)
            steps.append(came_from_b + came_from_a)
            both_bare.append(on_a == on_b)
    return np.stack(steps, axis=1).astype(np.int32), np.stack(both_bare, axis=1).astype(np.int32)


def starts_of_runs(numbers: Numbers) -> NDArray[np.intp]:
    """Where each value first stands among sorted numbers."""
    is_first = np.ones(numbers.size, bool)
    np.not_equal(numbers[1:], numbers[:-1], out=is_first[1:])
    return is_first.nonzero()[0]
