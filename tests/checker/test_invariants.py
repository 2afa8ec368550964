"""What holds for any legal walk, with or without one corrupted move, in any form."""

from itertools import accumulate
from random import Random

import pytest

from hanoilab import check
from hanoilab.checker.check import check_stream
from hanoilab.checker.settings import settings_of
from hanoilab.puzzle.puzzle import PuzzleOptions
from tests import oracle
from tests.checker.writers import LINES, POSITION_WRITERS, REMARKS, WRITERS, lines, positions

DISKS = 4
START, GOAL = (0,) * DISKS, (2,) * DISKS
PAIRS = oracle.pairs_of("classic")
# Numbered pegs are unambiguous only once the list has used the first and the last.
OPENING = oracle.shortest((0, 0, 0), (2, 2, 2), PAIRS)[:4]

PROMPTS = [
    "Enter the number of disks: ", "How many disks? ", "Tower size? ", "n = ", "> ",
    "Anzahl der Scheiben: ", "请输入盘子数：", "Disks (1-10): ",
]  # fmt: skip


def walk(random, *, corrupted=None):
    """Moves, the verdict that they deserve, and the number of any illegal one."""
    places = oracle.replay(START, OPENING, PAIRS)
    moves = OPENING + oracle.walk(places, PAIRS, random.randrange(30), random)
    if random.random() < 0.5:
        moves += oracle.shortest(oracle.replay(START, moves, PAIRS), GOAL, PAIRS)
    # A walk that comes back to the start is also two lists, one after the other.
    if START in list(accumulate(moves, oracle.after, initial=START))[1:]:
        return walk(random, corrupted=corrupted)
    if corrupted or random.random() < 0.5:
        at = random.randrange(3, len(moves))
        places = oracle.replay(START, moves[:at], PAIRS)
        legal = {move[1:] for move in oracle.legal_moves(places, PAIRS)}
        wrong = [pair for pair in PAIRS if pair not in legal and pair[0] in places]
        if not wrong:
            return walk(random, corrupted=corrupted)
        source, target = random.choice(wrong)
        moves[at] = (places.index(source) + 1, source, target)
        return moves, ("illegal", at + 1)
    if oracle.replay(START, moves, PAIRS) != GOAL:
        return moves, ("incomplete", None)
    return moves, ("optimal" if len(moves) == 2**DISKS - 1 else "solved", None)


def walks(seed, count, **kind):
    random = Random(seed)
    return ((random, *walk(random, **kind)) for _ in range(count))


def outcome(report):
    return report.verdict, report.first_illegal and report.first_illegal.move


def with_remarks(form, moves, remarks, most, random):
    rows = lines(form, moves, between="\0").split("\0")
    return "\n".join(
        "\n".join([row, *random.choices(remarks, k=random.randint(0, most))]) for row in rows
    )


@pytest.mark.parametrize("form", LINES)
def test_remarks_between_the_moves_change_nothing(form):
    for random, moves, expected in walks(form, 4):
        report = check(text := with_remarks(form, moves, REMARKS, 2, random), disks=DISKS)
        assert outcome(report) == expected, f"{text}\n{report}"


@pytest.mark.parametrize("form", WRITERS)
def test_a_prompt_before_the_first_move_changes_nothing(form):
    for random, moves, expected in walks(form, 4):
        report = check(text := random.choice(PROMPTS) + WRITERS[form](moves), disks=DISKS)
        assert outcome(report) == expected, f"{text}\n{report}"


@pytest.mark.parametrize("form", POSITION_WRITERS)
def test_positions_give_the_verdict_of_their_moves(form):
    for random, moves, expected in walks(form, 12):
        shown = POSITION_WRITERS[form](positions(moves, DISKS), random.choice(REMARKS))
        report = check(text := f"{random.choice(['', *PROMPTS])}\n{shown}", disks=DISKS)
        assert outcome(report) == expected, f"{text}\n{report}"


@pytest.mark.parametrize("form", WRITERS)
def test_the_length_of_the_list_changes_nothing(form):
    ((random, moves, (verdict, illegal)),) = walks(form, 1)
    detour = (OPENING + [(d, b, a) for d, a, b in reversed(OPENING)]) * random.randint(9, 16)
    report = check(WRITERS[form](detour + moves), disks=DISKS)
    expected = verdict.replace("optimal", "solved"), illegal and illegal + len(detour)
    assert outcome(report) == expected, str(report)


def test_the_length_of_the_lines_changes_nothing():
    for random, moves, expected in walks("lines", 15):
        form, width = random.choice(LINES), random.choice([1, 500, 20_000])
        text = lines(form, moves[:8], between=" " * width + "\n") + "\n" + "word " * width + "\n"
        report = check(text + lines(form, moves[8:], first=9), disks=DISKS)
        assert outcome(report) == expected, f"{form}\n{report}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", [0, 2**16 - 90, 200_000 - 90])
def test_how_the_bytes_arrive_changes_nothing(encoding, padding):
    for random, moves, expected in walks(f"{encoding} {padding}", 3):
        listed = WRITERS[random.choice(sorted(WRITERS))](moves).replace("\n", "\r\n")
        data, size = (
            (text := f"→{' ' * padding}\r\n{listed}").encode(encoding),
            random.randint(1, 70),
        )
        chunks = (data[at : at + size] for at in range(0, len(data), size))
        report = check_stream(chunks, settings_of(PuzzleOptions(disks=DISKS)))
        assert report == check(text, disks=DISKS)
        assert outcome(report) == expected


ANNOUNCEMENTS = ["Let me check.", "Hmm.", "Here is what follows:", "Solution, continued", "Wait."]


def test_a_list_with_an_illegal_move_never_passes():
    for random, moves, _ in walks("illegal", 300, corrupted=True):
        text = with_remarks(random.choice(LINES), moves, REMARKS + ANNOUNCEMENTS, 1, random)
        assert not check(text, disks=DISKS).is_solved(), text
