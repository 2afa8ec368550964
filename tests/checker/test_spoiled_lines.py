"""Garble, drop or insert any one line in a list of any form: no list with an illegal move passes,
and no right one is failed for a line that was skipped."""

import os
import re
from itertools import takewhile
from operator import eq
from random import Random

import pytest

from hanoilab import check
from tests import oracle
from tests.checker.writers import POSITION_WRITERS, REMARKS, WRITERS, positions, solution

TRIES = int(os.environ.get("SPOILED_LISTS", "4"))
"""Lists for each form and each test. Raise it to search harder."""
PAIRS = oracle.pairs_of("classic")
FORMS = WRITERS | POSITION_WRITERS


def write(form, moves, disks):
    return FORMS[form](positions(moves, disks) if form in POSITION_WRITERS else moves)


def mistyped(text, start, end, random):
    """With a character between these places left out, doubled, added, changed or swapped."""
    at = random.choice([at for at in range(start, end) if text[at] != "\n"])
    before, one, after = text[:at], text[at], text[at + 1 :]
    typed = random.choice("eoxq;'/")
    swapped = after[:1] + one + after[1:] if after[:1].strip() and at + 1 < end else after
    return before + random.choice(
        [after, one * 2 + after, typed + one + after, typed + after, swapped]
    )


def with_an_illegal_move(disks, random):
    """A solution with one move too many, so that to skip that move would be to pass."""
    moves = solution(disks)
    at = random.randrange(len(moves) + 1)
    places = oracle.replay((0,) * disks, moves[:at], PAIRS)
    legal = {move[1:] for move in oracle.legal_moves(places, PAIRS)}
    near = {move[1:] for move in moves[max(at - 1, 0) : at + 1]}
    source, target = random.choice(sorted({*PAIRS} - legal - near))
    disk = places.index(source) + 1 if source in places else disks
    return [*moves[:at], (disk, source, target), *moves[at:]], at


def shared(text, other):
    """For how many characters they begin alike."""
    return sum(takewhile(bool, map(eq, text, other)))


def span_of(form, moves, at, disks):
    """Where the text of one move is: from where it would differ, for as long as a move takes."""
    whole = write(form, moves, disks)
    disk, source, target = moves[at]
    other = [*moves[:at], (disk + 1, target, source), *moves[at + 1 :]]
    start = shared(whole, write(form, other, disks))
    first = whole.rfind("\n", 0, start) + 1
    last = (whole + "\n").index("\n", start)
    share = len(whole) // len(moves)
    return (first, last) if last - first < 2 * share else (start, min(start + share // 2 + 1, last))


@pytest.mark.parametrize("form", WRITERS)
def test_an_illegal_move_with_a_typo_in_it_never_passes(form):
    random = Random(form)
    for _ in range(TRIES):
        disks = random.choice([3, 3, 4])
        moves, at = with_an_illegal_move(disks, random)
        text = mistyped(write(form, moves, disks), *span_of(form, moves, at, disks), random)
        assert not check(text, disks=random.choice([disks, None])).is_solved(), text


def spells_another_position(text, whole):
    """A stroke swapped with a disk puts that disk on the next peg."""
    return (
        text != whole
        and len(text) == len(whole)
        and text.replace("/", "") == whole.replace("/", "")
    )


def after_an_illegal_move(stacks, random):
    """A disk is drawn from under another, or put on a smaller one."""
    disk, target = random.choice(
        [
            (disk, target)
            for source, target in PAIRS
            for disk in stacks[source]
            if disk > min(stacks[source] + stacks[target])
        ]
    )
    after = [[other for other in stack if other != disk] for stack in stacks]
    after[target].append(disk)
    return after


@pytest.mark.parametrize("form", POSITION_WRITERS)
def test_an_illegal_position_with_a_typo_in_it_never_passes(form):
    random, write = Random(form), POSITION_WRITERS[form]
    for _ in range(4 * TRIES):
        disks = random.choice([3, 3, 4])
        shown = [*positions(solution(disks), disks)]
        at = random.randrange(len(shown)) + 1
        shown.insert(at, after_an_illegal_move(shown[at - 1], random))
        whole = write(shown)
        start, end = (shared(whole, write(shown[:n])) for n in (at, at + 1))
        text = mistyped(whole, start, end, random)
        report = check(text, disks=random.choice([disks, None]))
        assert not report.is_solved() or spells_another_position(text, whole), text


@pytest.mark.parametrize("form", FORMS)
def test_no_spoiled_line_lets_a_list_with_an_illegal_move_pass(form):
    random = Random(form)
    for _ in range(TRIES):
        moves = solution(3)
        disk, source, target = moves[at := random.choice([1, 3, 5])]
        moves[at] = (disk, source, 3 - source - target)
        rows = write(form, moves, 3).split("\n")
        row = random.choice([at for at, row in enumerate(rows) if row.strip()])
        # A typo in a peg could mend the move.
        garbled = re.sub(
            r"[a-z]{2,}|[^\w\s]", lambda m: mistyped(m[0], 0, len(m[0]), random), rows[row], count=1
        )
        rows[row : row + 1] = random.choice([[garbled], [], [random.choice(REMARKS), rows[row]]])
        assert not check("\n".join(rows), disks=3).is_solved(), "\n".join(rows)


@pytest.mark.parametrize("form", FORMS)
def test_a_right_list_is_never_failed_for_a_line_that_was_skipped(form):
    random = Random(form)
    for _ in range(TRIES):
        disks = random.choice([3, 3, 4])
        whole = write(form, solution(disks), disks)
        text = mistyped(whole, 0, len(whole), random)
        report = check(text, disks=disks)
        # A typo may also spell another move, or cut the last one short. Then nothing is skipped.
        is_cut = "breaks off" in report.caveat()
        if report.verdict != "unreadable" and not (is_cut or spells_another_position(text, whole)):
            assert report.move_count >= 2**disks - 1, f"{text}\n{report}"


@pytest.mark.parametrize("form", FORMS)
def test_a_remark_on_any_line_fails_no_right_list(form):
    random = Random(form)
    for _ in range(TRIES // 2):
        rows = write(form, solution(3), 3).split("\n")
        rows.insert(random.randrange(len(rows) + 1), random.choice(REMARKS))
        report = check("\n".join(rows), disks=3)
        assert report.verdict in ("optimal", "unreadable"), "\n".join([*rows, str(report)])


@pytest.mark.parametrize(
    ("form", "right", "slip"),
    [
        ("triples", "[3, 0, 1]", "3, 0, 1]"),
        ("triples with comments", "[4, 0, 2]", "[4, 0, 2]]"),
        ("side by side", "[4, 3, 2, 1] []", "4, 3, 2, 1] []"),
        ("side by side", "[4, 3, 2, 1] []", "[4, 3, 2, 1] [;]"),
        ("nested", "[[4, 1], [3], [2]]", "[[4, 1], [3], [2];"),
        ("bullets", "- Tower A: []", "- Tower A: ["),
        ("letters", "A: \n", "A: \nDone.\n"),
    ],
)
def test_a_slip_in_data_or_a_picture_fails_no_right_list(form, right, slip):
    whole = write(form, solution(4), 4)
    assert check(whole.replace(right, slip, 1), disks=4).verdict == "unreadable"


def test_a_heading_is_not_taken_for_an_empty_peg():
    text = "Starting state:\nA: 1\nB: 0\nC: 0\n\nSubsequent states:\n\nA: 0\nB: 0\nC: 1\n"
    assert check(text, disks=1).verdict == "optimal"
