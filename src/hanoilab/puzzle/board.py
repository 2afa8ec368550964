"""Making moves one after another, and the one definition of a legal move."""

from collections.abc import Iterable, Iterator

from hanoilab.errors import IllegalError
from hanoilab.language import tr
from hanoilab.puzzle.move import Move
from hanoilab.puzzle.pegs import LETTERS, Peg, peg_name
from hanoilab.puzzle.rules import Rules


class IllegalMoveError(IllegalError):
    """A move that cannot be made. `reason` is a clause, to put inside a longer sentence."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason[0].upper()}{self.reason[1:]}."


class Board:
    """Pegs with disks on them, changed in place: scratch space for replaying many moves."""

    def __init__(self, stacks: Iterable[Iterable[int]], rules: Rules, smallest: int = 1) -> None:
        """Its objections call the smallest disk by the number `smallest`."""
        self.stacks = [list(stack) for stack in stacks]
        self.rules, self._shift = rules, smallest - 1

    def move(self, source: Peg, target: Peg, disk: int | None = None) -> Move:
        """Move the top disk of `source`, which must be `disk` if one is named."""
        if reason := self.objection(source, target, disk):
            raise IllegalMoveError(reason)
        top = self.stacks[source].pop()
        self.stacks[target].append(top)
        return Move(top, source, target)

    def legal_moves(self) -> Iterator[Move]:
        """In the order of their pegs, which is what makes a search's choice always the same."""
        for source, target in sorted(self.rules.pairs):
            if self.objection(source, target) is None:
                yield Move(self.stacks[source][-1], source, target)

    def take_back(self, move: Move) -> None:
        """Reverse the last move made, even where the rules allow no way back."""
        self.stacks[move.source].append(self.stacks[move.target].pop())

    def objection(self, source: Peg, target: Peg, disk: int | None = None) -> str | None:
        """Why this move is illegal, or None if it is legal."""
        for peg in source, target:
            if not 0 <= peg < len(self.stacks):
                name = LETTERS[peg] if 0 <= peg < len(LETTERS) else peg
                return tr("there is no peg {peg}", peg=name)
        lifted, under = self.stacks[source], self.stacks[target]
        if disk is not None and lifted[-1:] != [disk]:
            return self._why_not_on_top(disk, source)
        if not lifted:
            return tr("peg {peg} is empty", peg=peg_name(source))
        if source == target:
            top = lifted[-1] + self._shift
            return tr("disk {disk} is already on {peg}", disk=top, peg=peg_name(target))
        if (source, target) not in self.rules.pairs:
            return against_the_rules(source, target)
        if under and under[-1] < lifted[-1]:
            disks = {"disk": lifted[-1] + self._shift, "under": under[-1] + self._shift}
            return tr("disk {disk} cannot go on the smaller disk {under}", **disks)
        return None

    def places(self) -> tuple[Peg, ...]:
        """The peg of each disk, smallest first."""
        places = [0] * sum(map(len, self.stacks))
        for peg, stack in enumerate(self.stacks):
            for disk in stack:
                places[disk - 1] = peg
        return tuple(places)

    def _why_not_on_top(self, disk: int, source: Peg) -> str:
        said = {"disk": disk + self._shift, "source": peg_name(source)}
        if disk in self.stacks[source]:
            top = self.stacks[source][-1] + self._shift
            return tr("disk {disk} is under disk {top} on {source}", top=top, **said)
        for peg, stack in enumerate(self.stacks):
            if disk in stack:
                return tr("disk {disk} is on {peg}, not on {source}", peg=peg_name(peg), **said)
        if self._shift and disk > 0:
            return tr(
                "the moves name disks 0 to {disk}, but the tower has only {disks:# disk|# disks}",
                disks=sum(map(len, self.stacks)),
                **said,
            )
        return tr("there is no disk {disk}", **said)


def against_the_rules(source: Peg, target: Peg) -> str:
    """The objection to a move between two pegs that the rules do not join."""
    pegs = {"source": peg_name(source), "target": peg_name(target)}
    return tr("the rules allow no move from {source} to {target}", **pegs)
