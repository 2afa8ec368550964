"""Random puzzles from a seed, which must stay the same for each seed, for ever.

So the randomness is SHAKE-256, and every decision rests on a puzzle's minimum, which is a fact.
Nothing here that affects what is dealt may change, the numbers included. Only `_walking_in` rests
on more: on which of several shortest ways the solver gives.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import shake_256
from itertools import chain, count, islice
from operator import index
from struct import unpack
from typing import SupportsIndex

from hanoilab.errors import HanoiError, IllegalError, LimitError, MalformedError, require_type
from hanoilab.limits import MAX_DEALING_TRIES, MAX_DEALT, MAX_SEARCH
from hanoilab.numbers import brief, counted, digits
from hanoilab.puzzle.pegs import Peg
from hanoilab.puzzle.position import Position
from hanoilab.puzzle.puzzle import Puzzle
from hanoilab.puzzle.rules import Rules
from hanoilab.solver.frame_stewart import tower_length
from hanoilab.solver.solution import Solution
from hanoilab.solver.solving import at_least, at_most, require_searchable, solve_puzzle
from hanoilab.solver.three_pegs import KnownTowers

RANDOM_GOAL = "random"

_DRAWS_A_DISK = 4
"""Times the number of pegs: enough that each peg is very likely to be tried."""
_REPEATS_A_PUZZLE = 12
"""With so many repeats in a row for each puzzle dealt, there is very likely no new one."""
_WALKS_AT_FULL_SIZE = 12
_DISKS_THAT_DECIDE = 8
"""The largest of the loose disks, which a lower bound looks at. It affects only the speed."""


def deal(
    disks: int | range | None = None,
    *,
    count: int = 1,
    seed: int | str = 1,
    goal: Position | str | None = None,
    pegs: int | None = None,
    rules: Rules | str | None = None,
    minimum: int | range | None = None,
    distinct: bool = False,
) -> Iterator[Solution]:
    """`count` puzzles of each size with random starts, each as its solution.

    The goal is the last peg unless it is given, and "random" gives each puzzle its own. With
    `distinct`, a size ends early where its puzzles would begin to repeat.

    >>> [solution.length for solution in deal(5, count=3, minimum=range(20, 21))]
    [20, 20, 20]
    """
    for name, given in ("disks", disks), ("minimum", minimum):
        if given is not None:
            require_type(given, (SupportsIndex, range), f"{name} is a number or a range")
    require_type(seed, (SupportsIndex, str), "A seed is a whole number or text")
    if not 0 <= index(count) <= MAX_DEALT:
        raise LimitError(f"A deal has 0 to {MAX_DEALT:,} puzzles of a size, not {brief(count)}.")
    seed = seed if isinstance(seed, str) else digits(index(seed))
    wanted = None if minimum is None else _minimums(minimum)
    sizes: Sequence[int | None] = disks if isinstance(disks, range) else [disks]
    if not sizes:
        raise MalformedError("The range of sizes is empty.")
    known: KnownTowers = {}
    for size in sizes[0], sizes[-1]:
        _require_dealable(model_of(size, goal, pegs, rules), wanted, known)
    models = (model_of(size, goal, pegs, rules) for size in sizes)
    dealers = (_Dealer(model, _is_random(goal), wanted, seed, known) for model in models)
    return chain.from_iterable(islice(dealer.puzzles(distinct), count) for dealer in dealers)


def model_of(
    disks: int | None, goal: Position | str | None, pegs: int | None, rules: Rules | str | None
) -> Puzzle:
    """A puzzle with the size, the rules and any fixed goal of those that are dealt."""
    fixed = None if _is_random(goal) else goal
    return Puzzle.parse(None, fixed, disks=disks, pegs=pegs, rules=rules)


class _Dealer:
    """The puzzles of one size, which do not depend on what other sizes are dealt."""

    def __init__(
        self,
        model: Puzzle,
        has_random_goal: bool,
        wanted: range | None,
        seed: str,
        known: KnownTowers,
    ) -> None:
        self._model, self._has_random_goal, self._known = model, has_random_goal, known
        self._wanted = wanted or range(1, model.pegs**model.disks)
        self._texts = (f"hanoilab deal {model.disks} {model.pegs} {n} {seed}" for n in count())
        self._closes_in = _can_close_in(model, self._wanted)
        self._longest: tuple[int, Puzzle] | None = None
        """Of all the puzzles with the goals that have been searched whole."""

    def puzzles(self, distinct: bool) -> Iterator[Solution]:
        """None comes twice until new ones have run out; then all may come once more."""
        dealt: set[bytes] = set()
        repeats = 0
        while True:
            solution = self._any_wanted()
            name = bytes(solution.puzzle.start.places + solution.puzzle.goal.places)
            if name in dealt:
                repeats += 1
                if repeats < _REPEATS_A_PUZZLE * len(dealt):
                    continue
                if distinct:
                    return
                dealt.clear()
            dealt.add(name)
            repeats = 0
            yield solution

    def _any_wanted(self) -> Solution:
        for solution in self._tries():
            if solution and solution.length in self._wanted:
                return solution
        disks = counted(self._model.disks, "disk")
        if self._longest:
            raise LimitError(
                f"The longest puzzle of {disks} that was found needs "
                f"{counted(self._longest[0], 'move')}: lower the minimum, or deal a larger size."
            )
        raise LimitError(
            f"No puzzle of {disks} that was tried had a minimum in that range: "
            "widen it, or choose another size."
        )

    def _tries(self) -> Iterator[Solution | None]:
        if self._closes_in:
            rounds = chain.from_iterable(self._closing_in() for _ in count())
            yield from islice(rounds, _most_tries(self._model))
            self._closes_in = False
        if not self._longest or self._longest[0] >= self._wanted[0]:
            yield from self._walking_in()

    def _closing_in(self) -> Iterator[Solution | None]:
        """Starts that come ever nearer to the wanted minimums.

        Chance alone would never hit a narrow range. But a larger disk matters more to the minimum,
        so each in turn stays where it was in the nearest start so far, and the rest are redrawn.
        A try that a lower bound shows to be of no use is not solved, and gives None.
        """
        model, most = replace(self._model, goal=self._goal()), self._wanted[-1]
        draws = _DRAWS_A_DISK * model.pegs
        nearest: tuple[int, tuple[Peg, ...]] | None = None
        for loose in range(model.disks, 0, -1):
            fixed = nearest[1][loose:] if nearest else ()
            if nearest and (
                at_least(nearest[1], model, loose, self._known) > most
                or at_most(loose, model.rules, self._known) < nearest[0]
            ):
                yield from self._passed_over(loose * draws)
                return
            free = loose - _DISKS_THAT_DECIDE
            for _ in range(draws):
                places = self._draw(loose) + fixed
                least = at_least(places, model, free, self._known) if nearest and free > 0 else 0
                if nearest and least - most >= nearest[0]:
                    yield None
                    continue
                solution = self._solve(model.starting_at(Position(places, model.pegs)))
                yield solution
                if not nearest and solution.length < self._wanted[0] and self._is_too_near(model):
                    yield from self._passed_over(loose * draws - 1)
                    return
                miss = max(self._wanted[0] - solution.length, solution.length - most)
                if nearest is None or miss < nearest[0]:
                    nearest = miss, places

    def _passed_over(self, tries: int) -> Iterator[None]:
        """The rest of a round that must fail. Later rounds come after all its draws."""
        return (None for _ in islice(self._texts, tries))

    def _is_too_near(self, model: Puzzle) -> bool:
        """Whether every start is too near this goal: one search, in place of hundreds."""
        if model.pegs == 3:
            return False
        from hanoilab.solver.search import furthest

        if not (found := furthest(model.goal.places, model.rules)):
            return False
        length, start = found
        if not self._longest or length > self._longest[0]:
            self._longest = length, model.starting_at(start)
        return length < self._wanted[0]

    def _walking_in(self) -> Iterator[Solution]:
        """Starts that are ever further from the goal, each cut down to the wanted minimums.

        The rest of a shortest way is a shortest way, so any start that is far enough will do.
        """
        goal = self._goal()
        puzzles = (Puzzle(start, goal, self._model.rules) for start in self._ever_further(goal))
        for way in map(self._solve, chain(puzzles, self._longest[1:] if self._longest else ())):
            excess = way.length - self._wanted[-1]
            if excess > 0:
                way = self._solve(way.puzzle.starting_at(way.position_after(excess)))
            yield way

    def _ever_further(self, goal: Position) -> Iterator[Position]:
        """Ever more of the small disks are mixed, and at last they stand as towers."""
        disks, pegs, loose = goal.disks, goal.pegs, 0
        while loose < disks:
            loose = min(loose + 1 + loose // 4, disks)
            for _ in range(_WALKS_AT_FULL_SIZE if loose == disks else 1):
                yield Position(self._draw(loose) + goal.places[loose:], pegs)
        yield from (Position.tower(disks, peg, pegs) for peg in range(pegs))

    def _solve(self, puzzle: Puzzle) -> Solution:
        return solve_puzzle(puzzle, known=self._known)

    def _goal(self) -> Position:
        if self._has_random_goal:
            return Position(self._draw(self._model.disks), self._model.pegs)
        return self._model.goal

    def _draw(self, disks: int) -> tuple[Peg, ...]:
        """Four bytes a disk leave no peg likelier than another by a part in 500 million."""
        noise = shake_256(next(self._texts).encode(errors="surrogatepass")).digest(4 * disks)
        pegs = self._model.pegs
        return tuple([word % pegs for word in unpack(f">{disks}I", noise)])


def _is_random(goal: Position | str | None) -> bool:
    return isinstance(goal, str) and goal.strip().lower() == RANDOM_GOAL


def _minimums(minimum: int | range) -> range:
    given = minimum if isinstance(minimum, range) else range(minimum, index(minimum) + 1)
    if given.step != 1:
        raise MalformedError("A range of minimums must go up in steps of 1.")
    wanted = range(max(given.start, 1), given.stop)
    if not wanted:
        raise MalformedError("The range of minimums must hold a number of moves from 1 up.")
    return wanted


def _require_dealable(model: Puzzle, wanted: range | None, known: KnownTowers) -> None:
    if not model.disks:
        raise HanoiError("A dealt puzzle has at least 1 disk.")
    require_searchable(_searched(model), model.rules, MAX_SEARCH)
    if wanted and wanted.start > at_most(model.disks, model.rules, known):
        raise IllegalError(
            f"No puzzle of {counted(model.disks, 'disk')} under these rules needs "
            f"{counted(wanted.start, 'move')}: lower the minimum, or deal only larger sizes."
        )
    if not wanted or model.pegs == 3 or not model.rules.is_classic():
        return
    # Measured, not proved: the furthest position from a tower is at most a move past another tower.
    if wanted.start > (tower := tower_length(model.disks, model.pegs)) + 1:
        raise LimitError(
            f"No puzzle of {counted(model.disks, 'disk')} is known that needs "
            f"{counted(wanted.start, 'move')}, where a whole tower needs {brief(tower)}: "
            "lower the minimum, or deal only larger sizes."
        )


def _can_close_in(model: Puzzle, wanted: range) -> bool:
    """False where the tries would run out with so many disks still loose that none could hit.

    Each loose disk leaves any one minimum about 2/3 as likely, so two of them outweigh a doubling
    of the range, and 160 more leave all the tries together less than one chance in 2^64.
    """
    loose = model.disks - _most_tries(model) // (_DRAWS_A_DISK * model.pegs)
    return loose < 2 * (wanted.stop - wanted.start).bit_length() + 160


def _most_tries(model: Puzzle) -> int:
    """At closing in: two whole rounds, or more where tries are cheap, up to the limit."""
    # What one takes, counted in disks on three pegs: setting out, the disks, and any search.
    cost = 50 + model.disks + _searched(model) // 2_000
    closing_in = _DRAWS_A_DISK * model.pegs * model.disks
    return max(min(2 * closing_in, MAX_DEALING_TRIES), MAX_DEALING_TRIES * 50 // cost)


def _searched(model: Puzzle) -> int:
    return 0 if model.pegs == 3 else int(model.pegs**model.disks)
