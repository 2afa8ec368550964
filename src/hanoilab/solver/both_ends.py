"""One question answered by two breadth-first searches, from the start and from the goal.

A *layer* is the positions at one distance from an end. The end with the thinner last layer grows
another, until the two meet. Positions multiply with the distance, so two searches of half the
length see only a few in a hundred of them.
"""

from collections.abc import Callable, Iterator, Sequence

from hanoilab.budget import consult
from hanoilab.limits import MAX_SEARCH_BYTES
from hanoilab.puzzle.pegs import Peg
from hanoilab.puzzle.rules import Rules
from hanoilab.solver.numbering import number_of
from hanoilab.solver.position_sets import (
    GrowingSet,
    PositionSet,
    grouped_disks,
    step_back_function,
)

_MOVES_IN_A_BATCH = 2**16
_COPIES_TO_MERGE = 3
"""Merging a layer takes this many times its own memory, for a moment."""


class TooFarError(Exception):
    """The two ends did not meet within the memory of a search."""


class ShortestWays:
    """Which positions lead to the goal soonest, for whoever walks from the start."""

    def __init__(
        self,
        start: Sequence[Peg],
        goal: Sequence[Peg],
        rules: Rules,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        # A move back under the opposite rules is a move forward under these.
        opposite = Rules(frozenset((b, a) for a, b in rules.pairs), rules.pegs)
        onward, backward = _End(start, opposite), _End(goal, rules)
        meeting = onward.layers[0] & backward.layers[0]
        while not meeting:
            near, far = sorted((onward, backward), key=lambda end: len(end.layers[-1]))
            layer = near.grow(MAX_SEARCH_BYTES - far.size_in_bytes)
            meeting = layer.within(far.seen.words_of(layer.groups))
            if progress:
                progress(near.size_in_bytes + far.size_in_bytes, MAX_SEARCH_BYTES)
        # Nearer the goal than the meeting, every position of the next layer is as good. Before
        # it, only those are that lead to it.
        self._by_moves_left = [*backward.layers[:-1], meeting]
        onward.layers.pop()
        while onward.layers:
            layer = onward.layers.pop()
            leading = [
                near.within(onward.seen.words_of(near.groups)).merged() & layer
                for near in backward.steps_from(self._by_moves_left[-1])
            ]
            self._by_moves_left.append(PositionSet.union(leading))
        self._members = backward.members
        self.length = len(self._by_moves_left) - 1

    def pass_through(self, number: int, left: int) -> bool:
        """Whether a position that is one move on along a shortest way has `left` moves left."""
        return self._by_moves_left[left].holds(*divmod(number, self._members))


def furthest_from(goal: Sequence[Peg], rules: Rules) -> tuple[int, int]:
    """The greatest distance to a goal, and the number of a position at it. One end does it all."""
    end, length = _End(goal, rules), 0
    while end.grow(MAX_SEARCH_BYTES):
        end.drop_first_layer()
        length += 1
    last = end.layers[0]
    return length, int(last.groups[-1]) * end.members + int(last.words[-1]).bit_length() - 1


class _End:
    """The layers of the positions that lead to one position."""

    def __init__(self, places: Sequence[Peg], rules: Rules) -> None:
        self.members: int = rules.pegs ** grouped_disks(rules.pegs)
        self.layers = [PositionSet.of_one(*divmod(number_of(places, rules.pegs), self.members))]
        self.seen = GrowingSet(rules.pegs ** len(places) // self.members)
        self.seen.add(self.layers[0])
        self._step_back = step_back_function(len(places), rules)
        self._batch = _MOVES_IN_A_BATCH // len(rules.pairs)
        self._bytes_of_layers = 0

    @property
    def size_in_bytes(self) -> int:
        return self._bytes_of_layers + self.seen.size_in_bytes

    def steps_from(self, positions: PositionSet) -> Iterator[PositionSet]:
        """A batch at a time, each small enough for the processor's cache."""
        for first in range(0, len(positions), self._batch):
            consult()
            yield self._step_back(positions[first : first + self._batch])

    def grow(self, most_bytes: int) -> PositionSet:
        """Add a layer, and give it."""
        parts, pending = [], 0
        for near in self.steps_from(self.layers[-1]):
            parts.append(near.within(~self.seen.words_of(near.groups)).merged())
            self.seen.add(parts[-1])
            pending += parts[-1].size_in_bytes
            if self.size_in_bytes + _COPIES_TO_MERGE * pending > most_bytes:
                raise TooFarError
        layer = PositionSet.union(parts)
        self.layers.append(layer)
        self._bytes_of_layers += layer.size_in_bytes
        return layer

    def drop_first_layer(self) -> None:
        self._bytes_of_layers -= self.layers.pop(0).size_in_bytes
