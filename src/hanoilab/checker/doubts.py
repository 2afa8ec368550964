"""Reasons to give no verdict on a list that has been read: a sentence and a line for each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from hanoilab.budget import consult
from hanoilab.checker.accounting import Account
from hanoilab.checker.pieces import ROUTINE, SHOWN, Cut, Found, Piece, Remark, Shown, Style, Written
from hanoilab.checker.replay import Replay
from hanoilab.checker.resemblance import spoiled_pictures
from hanoilab.language import msg

_TWO_LISTS = msg(
    "As one list the moves do not solve the puzzle, but those from line {line} do on their own: "
    "give only the list that counts, or put it in <answer> tags."
)
_OTHER_MEANING = msg(
    "The list from line {line} is illegal as it was read, but would be right if its values stood "
    "in another order, or its disks were numbered another way than from 1 for the smallest."
)
_OTHER_WORDS = msg(
    "Line {line} is worded unlike the moves, and the verdict depends on whether it is one."
)
_HOLE = msg("Line {line} is not read as a move, but stands where one seems to be missing.")
_PICTURE = msg("Line {line} looks like a part of a position that cannot be read.")
_BRACKETS = msg("The list from line {line} is short of moves, and its brackets do not match.")
_NO_MOVES = msg("The lines from {line} may be pictures or counts rather than moves.")
_DISAGREE = msg("The moves and the positions do not agree, from line {line}.")
_MORE_TO_COME = msg("The list is right up to line {line}, but breaks off there with more to come.")
_DATA = re.compile(r"\d.*[\]}]|\b(?:\w\W{1,3}){2}\w\b", re.S)
_MOST_TRIED = 5
_LONGEST_MOVE = 60


def doubts_of(account: Account, is_pass: bool, minimum: int) -> Iterator[tuple[str, int]]:
    if account.replay.wording is SHOWN:
        for piece in spoiled_pictures(account.pieces, account.found):
            yield _PICTURE, piece.line
    yield from _of_a_pass(account) if is_pass else _of_a_failure(account, minimum)


def _of_a_pass(account: Account) -> Iterator[tuple[str, int]]:
    found, pieces, replay = account.found, account.pieces, account.replay
    if account.left_out:
        yield _MORE_TO_COME, account.cut
    if replay.wording is SHOWN:
        for other in account.others:
            is_told = other.form.style <= Style.COMMAND and 2 * len(other) > len(found)
            if is_told and other.found[-1].at > found[0].at and not replay.solves(other.found):
                yield _DISAGREE, other.found[0].line
    elif any(_is_a_position(p, replay.puzzle.disks) for p in pieces if isinstance(p, Shown)):
        yield from _disagreements(account, replay)


def _is_a_position(shown: Shown, disks: int) -> bool:
    """A number for each peg may only count its disks."""
    return len({*chain(*shown.stacks)}) == shown.disks == disks and {*map(len, shown.stacks)} != {1}


def _disagreements(account: Account, replay: Replay) -> Iterator[tuple[str, int]]:
    """What is shown after each move must be the position that it leads to, or else always the one
    before that, or always the one after."""
    stacks = [frozenset(stack) for stack in replay.puzzle.start.stacks]
    positions, lags, places = [stacks], {0, 1, 2}, [one.at for one in account.found]
    for disk, source, target in replay.made(account.found):
        positions.append(stacks := list(stacks))
        stacks[source], stacks[target] = stacks[source] - {disk}, stacks[target] | {disk}
    positions.append(stacks)
    for index, (start, end) in enumerate(pairwise([*places, 2 * places[-1] - places[-2:][0] + 1])):
        shown = [piece for piece in account.pieces[start:end] if isinstance(piece, Shown)]
        # A drawing that lacks a disk may show it in the air, or be read only in part.
        disks = replay.puzzle.disks
        if shown := [p for p in shown if not p.is_drawn or p.disks == disks]:
            lags = {lag for lag in lags if any(_shows(p, positions[index + lag]) for p in shown)}
            yield from [] if lags else [(_DISAGREE, shown[0].line)]


def _shows(shown: Shown, stacks: list[frozenset[int]]) -> bool:
    """Sizes may run either way. A recursion prints pegs that have no letters in any order."""
    sizes = sorted(chain(*shown.stacks))
    is_lettered = shown.names and all(len(name) == 1 for name in shown.names)
    for order in sizes, sizes[::-1]:
        seen = [frozenset(order.index(size) + 1 for size in stack) for stack in shown.stacks]
        if seen == stacks or (not is_lettered and {*seen} == {*stacks}):
            return True
    return False


def _of_a_failure(account: Account, minimum: int) -> Iterator[tuple[str, int]]:
    """Other honest readings, by which the list solves the puzzle or is none."""
    found, replay, legal = account.found, account.replay, account.replay.legal(account.found)
    first, last = found[0].line - 2, found[-1].line + 2
    lists = [other.found for other in account.others if other.form.style is not Style.POSITIONS]
    lists = [some for some in lists if first <= some[-1].line and some[0].line <= last]
    near = sorted({*chain(*lists)}.difference(found), key=lambda one: one.at)
    # Moves in another form may be a part of the list, or be the list. Beside a lone one, any may.
    rivals = [some for some in lists if found[0].at < some[-1].at and some[0].at < found[-1].at]
    rivals = lists if len(found) == minimum == 1 else rivals
    readings = [(some, _TWO_LISTS, some[0].line) for some in rivals]
    if sum(isinstance(piece, Cut) for piece in account.pieces) > 1:  # They may be a program's dots.
        readings += [(found + account.left_out, _OTHER_WORDS, account.cut)]
    if near:
        readings += [(sorted(found + near, key=lambda one: one.at), _OTHER_WORDS, near[0].line)]
    if legal < len(found):
        readings += _parts(found, minimum)
        readings += [(some, _OTHER_MEANING, first + 2) for some in other_meanings(found, replay)]
    for some, why, line in readings:
        if len(some) >= min(minimum, 2) and replay.solves(some):
            yield why, line
    if len(found) < minimum:
        # One bracket too many ends data early, or begins it late, wherever the slip is.
        counts = (map(account.text.count, pair) for pair in ("[]", "{}"))
        has_surplus = any(closed == opened + 1 > 1 for opened, closed in counts)
        if has_surplus and not ROUTINE <= legal < len(found):
            yield _BRACKETS, found[0].line
        if replay.wording is not SHOWN:
            yield from ((_HOLE, hole.line) for hole in _holes(account, near, legal, minimum))
    if _may_be_pictures(account, legal):
        yield _NO_MOVES, found[0].line


def _holes(account: Account, near: list[Found], legal: int, minimum: int) -> list[Piece]:
    """What stands before the fault, in a list that is short of moves, and may be the missing ones:
    data that was not read, enough moves of another form, or just as many other lines."""
    found, missing = account.found, minimum - len(account.found)
    end = found[legal].at if found[legal:] else found[-1].at + 2
    before = account.pieces[max(found[0].at - 1, 0) : end]
    remarks = [piece for piece in before if isinstance(piece, Remark)]
    holes = _unread_data(account, remarks)
    holes += [p for p in remarks if p.times == missing and account.alike.names_two_pegs(p.text)]
    holes += [*filter({*near}.__contains__, before)] * (missing <= len(near))
    inner = [piece for piece in remarks if found[0].at < piece.at < found[-1].at]
    return holes + inner * (len(inner) == missing == 1)


def _unread_data(account: Account, remarks: list[Remark]) -> list[Piece]:
    first, *others = account.found
    data: list[Piece] = [p for p in remarks if p.times < 10 and _DATA.search(p.text)]
    if others:
        return data
    # One move before data is more likely the puzzle that the data solves.
    rest = "".join(p.text for p in account.pieces[first.at :] if p.line == first.line)
    pictures = sum(isinstance(piece, Shown) for piece in account.pieces)
    is_before_data = _DATA.search(rest, _LONGEST_MOVE) or pictures >= ROUTINE
    return [*data, first] if is_before_data else data


def _may_be_pictures(account: Account, legal: int) -> bool:
    """Fewer moves than positions; mostly garbled ones; or values with no link between them, if
    many cannot be moves or more stand among them."""
    found, naming, (style, sort, _) = account.found, account.replay.naming, account.found[0].form
    misfits = sum(m.move.source == m.move.target or not naming.is_fixed(m.move) for m in found)
    between = account.pieces[found[0].at : found[-1].at]
    rows = sum(not any(map(str.isalpha, piece.text)) for piece in between) * (legal == 0)
    others = (other for other in account.others if other.found[-1].at > found[0].at)
    shown = sum(len(other) for other in others if other.form.style is Style.POSITIONS)
    is_odd = misfits > max(1, len(found) / 4) or rows - 1 > len(found)
    could_be_data = style >= Style.COMMAND and (sort == "N" or misfits == len(found))
    unread = sum(bool(one.move.garbled) for one in found)
    return max(shown, 2 * unread) > len(found) or (could_be_data and is_odd)


def other_meanings(found: list[Found], replay: Replay) -> Iterator[list[Found]]:
    """The target first; the disk elsewhere; a disk and its target; disks numbered otherwise."""

    def reordered(*order: int) -> list[Found]:
        consult()
        values = ([(*one.move[:3], None)[at] for at in order] for one in found)
        moves = (Written(disk, source, target or "") for disk, source, target in values)
        return [replace(one, move=move) for one, move in zip(found, moves, strict=True)]

    (style, sort, _), is_guessed = replay.wording.form, replay.wording.number_is == "disk"
    if style is Style.WORDED:
        yield reordered(0, 2, 1)
    if (is_guessed or style is Style.WORDED) and sort == "N":
        yield from (reordered(*order) for order in [(2, 0, 1), (1, 0, 2), (2, 1, 0)])
    are_named = [bool(one.move.disk) for one in found]
    if not all(are_named) and (style > Style.LINKED or any(are_named)):
        yield [a if a.move.disk else b for a, b in zip(found, reordered(1, 0, 2), strict=True)]
    made = zip(found, replay.made(pegs_alone := reordered(3, 1, 2)), strict=False)
    pairs = [(replay.naming.disk(one.move.disk), move.disk) for one, move in made if one.move.disk]
    # A slip names a few disks wrongly. Another numbering gets most of them wrong, and alike.
    is_mostly_wrong = 2 * sum(named != disk for named, disk in pairs) > len(pairs)
    is_one_to_one = len({*pairs}) == len(dict(pairs)) == len({disk for _, disk in pairs})
    are_words = any(name[1:] for name in replay.naming.lettered_disks)
    if are_words or (is_mostly_wrong and (is_one_to_one or is_guessed)):
        yield pegs_alone


def _parts(found: list[Found], minimum: int) -> Iterator[tuple[list[Found], str, int]]:
    """The list may be only the moves of one wording, or of all but one, or one run of several."""
    wordings = Counter(one.wording for one in found)
    for usual, _ in wordings.most_common(_MOST_TRIED) if len(wordings) > 1 else ():
        rest = [one for one in found if one.wording != usual]
        yield (own := [one for one in found if one.wording == usual]), _OTHER_WORDS, rest[0].line
        yield rest, _OTHER_WORDS, own[0].line
    if minimum == 1 < len(found) // 2 and len(found).bit_count() == 1:  # After a larger run
        yield found[-1:], _TWO_LISTS, found[-1].line
    # A stray move or a mere repeat is no other run, but a row of numbers may give size and count.
    if 0 < (extra := len(found) - minimum) != minimum > 1:
        before, first, second = found[extra - 1 : extra + 2]
        is_set_off = first.line - before.line > max(second.line - first.line, 1)
        if is_set_off or extra > 1 or (first.form.sort == "N" and first.form.style >= Style.BARE):
            yield found[extra:], _TWO_LISTS, first.line
        for start in (extra + 1 - 2**size for size in range(2, (extra + 1).bit_length())):
            yield found[start : start + minimum], _TWO_LISTS, found[start].line
