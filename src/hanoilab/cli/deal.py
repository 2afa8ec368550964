"""`hanoi deal`"""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Timer
from typing import Any

import click

from hanoilab.cli.options import (
    bare_sizes,
    note,
    pegs_option,
    rules_option,
    sizes_option,
    whole_number,
    whole_range,
)
from hanoilab.cli.progress import progress_bar
from hanoilab.errors import LimitError
from hanoilab.limits import MAX_DOWNLOAD_MOVES
from hanoilab.numbers import counted, digits
from hanoilab.puzzle.puzzle import Puzzle, agreed_size
from hanoilab.solver.dealing import RANDOM_GOAL, deal, model_of
from hanoilab.solver.listing import Listing
from hanoilab.solver.solution import Solution
from hanoilab.solver.solving import at_most

_QUIET_SECONDS = 3


@click.command("deal")
@bare_sizes
@sizes_option
@click.option(
    "--count", type=whole_number, default=1, metavar="N", help="Puzzles of each size. [default: 1]"
)
@click.option("--seed", default="1", metavar="S", help="Any text. [default: 1]")
@click.option(
    "--to",
    "goal",
    metavar="POSITION",
    help=f"Goal, or {RANDOM_GOAL} for a random position each time. [default: the last peg]",
)
@pegs_option
@rules_option
@click.option(
    "--minimum",
    type=whole_range,
    metavar="MOVES",
    help="Only puzzles with this minimum, or one in a range such as 10..20.",
)
@click.option("--distinct", is_flag=True, help="Never repeat a puzzle: give fewer instead.")
@click.option(
    "--prompt",
    "has_prompt",
    is_flag=True,
    help="Add a prompt for a language model, and a solution.",
)
def command(
    bare_sizes: range | None,
    sizes: range | None,
    count: int,
    has_prompt: bool,
    **how: Any,  # noqa: ANN401
) -> None:
    """Print random puzzles with their minimums, as JSON lines.

    The same options give the same puzzles in every later version.

    \b
    Examples:
      hanoi deal -n 5
      hanoi deal -n 3..10 --count 20 --seed pilot --distinct --prompt > puzzles.jsonl
      hanoi deal -n 6 --count 5 --to random --pegs 4
      hanoi deal -n 8 --count 5 --minimum 100..120
    """
    sizes = agreed_size(bare_sizes, sizes)
    total = count * (len(sizes) if sizes else 1)
    solutions = deal(sizes, count=count, **how)
    if has_prompt:
        largest = model_of(sizes[-1] if sizes else None, how["goal"], how["pegs"], how["rules"])
        _require_listable(largest, how["minimum"])
    dealt: Counter[int] = Counter()
    waiting = _noting_a_wait() if how["minimum"] else nullcontext()
    with waiting, progress_bar("Dealing", is_beside_output=True) as progress:
        for done, solution in enumerate(solutions, 1):
            record = _record(solution) | (_question(solution) if has_prompt else {})
            click.echo(json.dumps(record, separators=(",", ":")))
            dealt[solution.puzzle.disks] += 1
            progress(done, total)
    for disks, found in dealt.items():
        if found < count:
            note(f"Found only {counted(found, 'different puzzle')} of {counted(disks, 'disk')}.")


@contextmanager
def _noting_a_wait() -> Iterator[None]:
    """One puzzle may take hundreds of searches, with nothing to show until it is found."""
    message = "Still dealing: a rare minimum can take minutes, and a wider range is met sooner."
    timer = Timer(_QUIET_SECONDS, note, [message])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _require_listable(model: Puzzle, minimums: range | None) -> None:
    """On more pegs, whatever can be searched is short."""
    longest = at_most(model.disks, model.rules, {})
    if minimums:
        longest = min(longest, minimums[-1])
    if model.pegs == 3 and longest > MAX_DOWNLOAD_MOVES:
        raise LimitError(
            f"--prompt lists solutions of at most {MAX_DOWNLOAD_MOVES:,} moves, and one of "
            f"{counted(model.disks, 'disk')} may be longer: deal fewer disks, or set a --minimum."
        )


def _question(solution: Solution) -> dict[str, object]:
    moves = b"".join(Listing(solution)).decode().rstrip()
    return {"prompt": solution.puzzle.prompt(), "solution": moves}


def _record(solution: Solution) -> dict[str, object]:
    """With the names that `hanoi check --field` reads a puzzle from."""
    puzzle = solution.puzzle
    return {
        "disks": puzzle.disks,
        "pegs": puzzle.pegs,
        "rules": str(puzzle.rules),
        "from": str(puzzle.start),
        "to": str(puzzle.goal),
        "minimum": digits(solution.length),
    }
