"""Saying how a list was read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hanoilab.checker.accounting import Account
from hanoilab.checker.naming import names_used, shown
from hanoilab.checker.pieces import SHOWN, Found
from hanoilab.checker.report import Report
from hanoilab.errors import quote, shorten
from hanoilab.language import msg, tr
from hanoilab.puzzle.pegs import peg_name

SIZE_NAMED = msg("No size was given, so {disks:# disk|# disks} assumed: the largest disk named.")
_SIZE_SHOWN = msg(
    "No size was given, so {disks:# disk|# disks} assumed: the size that the moves show."
)
_NUMBER_IS = {
    "disk": msg("The number by each move is read as its disk."),
    "step": msg("The number before each move is read as its step, not its disk."),
}
_SET_ASIDE = {
    "thought": msg("Set aside, inside <think>: {moves}, {lines}."),
    "untagged": msg("Set aside, since the last <answer> or box counts: {moves}, {lines}."),
    "earlier": msg("Set aside, since a later list counts: {moves}, {lines}."),
    "size": msg("Set aside as a run for another size: {moves}, {lines}."),
    "mention": msg("Set aside as mentioned in passing: {moves}, {lines}."),
    "excerpt": msg("Set aside as a part or an example of a list: {moves}, {lines}."),
    "between": msg("Set aside as text of another form between the moves: {moves}, {lines}."),
    "echo": msg("Set aside as saying a move over again: {moves}, {lines}."),
    "trace": msg("Set aside as a trace of calls: {moves}, {lines}."),
    "cut": msg("Set aside, since moves are left out before them: {moves}, {lines}."),
}


def with_notes(report: Report, account: Account, aside: dict[Found, str], last: int) -> Report:
    """The account may be only of the list's opening. `last` is the line of its last move."""
    puzzle, naming, wording = account.replay
    used = names_used(one.move for one in account.found)
    known = sorted((naming.pegs[name], name) for name in used if name in naming.pegs)
    meanings = ", ".join(f"{shown(name)} = {peg_name(peg)}" for peg, name in known)
    meanings = meanings or tr("none that the puzzle has")
    notes, caveats = [tr("Pegs as read: {names}.", names=meanings)], list[str]()
    could_start_at_0 = "2" in naming.pegs and {"0", str(puzzle.pegs)}.isdisjoint(used)
    if wording is SHOWN:
        notes = [tr("The moves are read from the positions that they lead to.")]
    elif could_start_at_0 and not account.settings.tokenizer.labels:
        notes, caveats = caveats, notes
    notes += [tr(_NUMBER_IS[wording.number_is])] if wording.number_is else []
    caveats += _caveats(account, aside)
    where = _where(report.move_count or 0, account.found[0].line, last)
    read = tr("Read {moves} from {lines}.", **where)
    return replace(report, notes=(read, *notes, *caveats), caveats=tuple(caveats))


def _caveats(account: Account, aside: dict[Found, str]) -> Iterator[str]:
    puzzle, naming, _ = account.replay
    if naming.left_over:
        yield tr(
            "The name {name} is taken for the peg that is left over.", name=quote(naming.left_over)
        )
    if naming.first_disk == 0:
        yield tr("The disks are taken to be numbered from 0.")
    if naming.lettered_disks:
        names = listed(naming.lettered_disks)
        yield tr("The disks are taken to be {names}, from the smallest.", names=names)
    if not account.settings.is_sized:
        is_named = puzzle.disks == naming.largest_disk(one.move for one in account.found)
        yield tr(SIZE_NAMED if is_named else _SIZE_SHOWN, disks=puzzle.disks)
    lines: defaultdict[str, list[int]] = defaultdict(list)
    for one, reason in aside.items():
        if reason and not one.move.garbled:
            lines[reason].append(one.line)
    for reason, some in lines.items():
        yield tr(_SET_ASIDE[reason], **_where(len(some), min(some), max(some)))
    if account.cut:
        yield tr("The list breaks off on line {line}, and is judged up to there.", line=account.cut)


def listed(names: Iterable[str]) -> str:
    return shorten(", ".join(map(shown, names)), 100)


def _where(moves: int, first: int, last: int) -> dict[str, str]:
    lines = msg("line {first}") if first == last else msg("lines {first} to {last}")
    return {
        "moves": tr("{moves:# move|# moves}", moves=moves),
        "lines": tr(lines, first=first, last=last),
    }
