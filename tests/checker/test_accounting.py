"""Every move is judged or set aside by name, and doubt gives no verdict."""

import json

import pytest

from hanoilab import check, solve
from tests.checker.writers import (
    LINES,
    POSITION_WRITERS,
    SOLUTION,
    lines,
    positions,
    sentences,
    solution,
    triples,
)

GOOD, WRONG = sentences(), sentences([(1, 0, 1), (2, 0, 1), (3, 0, 2)])
HEAD, TAIL = sentences(SOLUTION[:3]), sentences(SOLUTION[3:])
ARROWS = lines("{a} -> {b}")


@pytest.mark.parametrize(
    ("text", "caveat"),
    [
        (f"<think>{WRONG}</think>\n{GOOD}", "inside <think>: 3 moves, lines 1 to 3."),
        (f"{WRONG}\n<answer>{GOOD}</answer>", "<answer> or box counts: 3 moves, lines 1 to 3."),
        (f"{WRONG}\nFinal answer:\n{GOOD}", "a later list counts: 3 moves, lines 1 to 3."),
        (f"{GOOD}\nNote how we move disk 3 from A to C once.", "in passing: 1 move, line 8."),
        (f"{GOOD}\nThe first few moves:\n{HEAD}", "example of a list: 3 moves, lines 9 to 11."),
        (lines("hanoi({d}, {b}, {a})\n{a} -> {b}"), "between the moves: 7 moves, lines 1 to 13."),
        (lines(LINES[0], [(d - 1, a, b) for d, a, b in SOLUTION]), "numbered from 0."),
    ],
)
def test_what_is_set_aside_or_assumed_is_a_caveat(text, caveat):
    report = check(text, disks=3)
    assert (report.verdict, len(report.caveats)) == ("optimal", 1), str(report)
    assert report.caveat().endswith(caveat)
    assert report.caveat() in report.notes


def test_moves_after_a_cut_are_named():
    assert "left out before them: 4 moves" in check(f"{HEAD}\n...\n{TAIL}", disks=3).caveat()


def test_a_clean_list_has_no_caveat():
    assert check(f"Towers of Hanoi\n{GOOD}\nDone in 7 moves.", disks=3).caveats == ()


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (f"{WRONG}\nZweiter Versuch\n{GOOD}", "<answer> tags"),
        (f"Hanoi: A -> C\n{ARROWS}", "--template"),
        (f"{HEAD}\nStep 2: Move disk 3 from A to C\n{TAIL}", "Line 4 is worded unlike"),
        (f"{GOOD}\n...\n{WRONG}", "more to come"),
        (f"{HEAD}\n%&?!\n{sentences(SOLUTION[4:])}", "Line 4 is not read as a move"),
        (lines("Siirry {b} kohdasta {a}"), "in another order"),
        (sentences([(4 - d, a, b) for d, a, b in SOLUTION]), "from 1 for the smallest"),
        (GOOD.replace("B", "H"), "--labels"),
        (f"{WRONG}\n\n{GOOD}", "only the list that counts"),
        (f"{sentences(solution(2))}\n{GOOD}", "only the list that counts"),
        (lines("{a} {b}").replace("C B", "C -> B"), "--template"),
        (lines("{a} {b}") + "\nC -> C", "--template"),
    ],
)
def test_two_honest_readings_give_no_verdict_and_say_what_would_settle_it(text, remedy):
    report = check(text, disks=3)
    assert report.verdict == "unreadable", str(report)
    assert remedy in report.error


@pytest.mark.parametrize("heading", ["n = {}", "Solution for {} disks:", "== 盘子 {} =="])
@pytest.mark.parametrize("sizes", [(1, 2, 3, 4), (4, 3, 2), (2, 3)])
@pytest.mark.parametrize("form", ["{i} {j}", "{n}. Move disk {d} from {a} to {b}"])
def test_the_run_of_the_size_asked_for_counts_or_else_the_last(heading, sizes, form):
    text = "\n".join(f"{heading.format(size)}\n{lines(form, solution(size))}" for size in sizes)
    for asked in (*sizes, None):
        report = check(text, disks=asked)
        assert report.verdict == "optimal", str(report)
        assert report.puzzle.disks == (asked or sizes[-1])
        assert "another size" in report.caveat()


@pytest.mark.parametrize("run", ["Enter the number of disks: {}", "{}\nFertig", "Los\n{}"])
def test_runs_need_no_sizes_in_their_headings(run):
    text = "\n".join(run.format(sentences(solution(size))) for size in (2, 3, 4))
    assert [check(text, disks=size).move_count for size in (2, 3, 4)] == [3, 7, 15]


def test_a_solution_given_twice_under_titles_is_two_runs():
    assert check(f"Rekursiv\n{GOOD}\nIterativ\n{GOOD}", disks=3).verdict == "optimal"


def test_parts_that_each_number_their_own_moves_are_one_list():
    parts = SOLUTION[:3], SOLUTION[3:4], SOLUTION[4:]
    text = "\n\nAnd so on to the next thing.\n".join(lines("{n}. {a} -> {b}", p) for p in parts)
    assert check(text, disks=3).verdict == "optimal"


def test_a_box_with_no_moves_is_not_the_answer():
    assert check(f"{triples()}\nThat takes $\\boxed{{7}}$ moves.", disks=3).verdict == "optimal"


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ("(move d1 d3 peg3)", "disk 1 is not lying on disk 3"),
        ("(move d1 d2 peg3)\n(move d2 d3 peg2)\n(move d1 peg3 d9)", "there is no disk 9"),
        (
            "(move d1 d2 peg3)\n(move d1 peg3 d3)",
            "disk 3 is under disk 2, so nothing can go on it",
        ),
    ],
)
def test_a_plan_must_name_the_right_supports(plan, reason):
    assert check(plan, disks=3).first_illegal.reason == reason


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("[[3], [], [2, 1]]", "the position is not one move from the last"),
        ("[[3], [2], []]", "the position does not hold the same disks as the last"),
        ("[[2], [1], [3]]", "disk 3 is under disk 2 on A"),
    ],
)
def test_a_position_must_be_one_legal_move_from_the_last(position, reason):
    fault = check(f"[[3, 2, 1], [], []]\n[[3, 2], [1], []]\n{position}", disks=3).first_illegal
    assert (fault.move, fault.line, fault.reason) == (2, 3, reason)


def test_the_start_and_the_end_alone_are_no_list():
    assert check("[3, 2, 1] [] []\n[] [] [3, 2, 1]", disks=3).verdict == "unreadable"


def test_right_pictures_do_not_excuse_a_wrong_move():
    text = "A -> B\n[2] [1] []\nA -> B\n[] [1] [2]\nB -> C\n[] [] [2, 1]"
    assert check(text, disks=2).first_illegal.move == 2


@pytest.mark.parametrize(
    "text",
    [
        '{"a":' * 50,
        '{"disks": 3, "from": "A", "to": "C", "moves": [x1, 0, 2], [2, 0, 1], [1, 2, 1]]}',
        "[3, 2, 1] [] []\n[3, 2] [] 1[]\n[3] [2] [1]\n[3] [2, 1] []",
        "[[3, 2, 1], [], []]\n[[3, 2], [], [x1]]\n[[3], [2], [1]]\n[[3], [2, 1], []]\n"
        "[[], [2, 1], [3]]\n[[1], [2], [3]]\n[[1], [], [3, 2]]\n[[], [], [3, 2, 1]]",
        "A: 3 2 1\nB:\nC:\n\nA: 3 2\nB:\nC: 1\n\nA: 3\nB: 2\nC': 1",
    ],
)
def test_data_that_is_read_only_in_part_is_not_failed(text):
    assert check(text, disks=3).verdict == "unreadable"


def test_a_lost_quote_hides_no_move_however_far_it_reaches():
    moves = [{"disk": d, "from": "ABC"[a], "to": "ABC"[b]} for d, a, b in SOLUTION]
    text = json.dumps(moves, indent=8).replace('"disk":', '"disk:', 1)
    assert check(text, disks=3).verdict in ("optimal", "unreadable")


@pytest.mark.parametrize(
    "text",
    ["Número de discos: Mover disco 1 de A a C\nTotal: 1", "Enter number of disks> A -> C"],
)
def test_a_lone_move_is_read_after_a_prompt(text):
    assert check(text, disks=1).verdict == "optimal"


FRENCH = "Déplacer le disque {d} de la tour {a} vers la tour {b}"
PLAN = "- Move the n-1 disks from A to B.\n- Move the largest disk from A to C.\n\nMoves:\n"
TEMPLATE = "Move disk {disk} from {from} to {to}"
ILLEGAL = "Move disk 2 from B to A"


@pytest.mark.parametrize(
    ("text", "template"),
    [
        ("First, move disk 2 from A to C, then " + GOOD.replace("\nM", ", then m"), None),
        (f"Disques ? Déplacer le disque 2 de la tour A vrs la tour C\n{lines(FRENCH)}", None),
        (f"Enter the number of disks: {ILLEGAL}\n{GOOD}", TEMPLATE),
        (f"Enter the number of disks: {sentences(SOLUTION[:1])}\n{GOOD}", TEMPLATE),
        (f"Enter the number of disks: {ILLEGAL.replace('from', 'form')}\n{GOOD}", TEMPLATE),
        (f"Example: {sentences(SOLUTION[:1])}\n\nMy answer\n{sentences(SOLUTION[1:])}", TEMPLATE),
        (f"{HEAD}\n{ILLEGAL} ERROR\n{TAIL}", TEMPLATE),
        (ARROWS.replace("B -> C", "B -> C\nC -> A oops"), "{from} -> {to}"),
        ("3\n8\n1 3\n1 2\n21\n3 2\n1 3\n2 1\n2 3\n1 3", None),
        (PLAN + sentences(SOLUTION[1:]), None),
        (f"How high? 2 go 3\n{lines('{i} to {j}')}", None),
        (f"请输入盘子数量：盘子从 2 移到 \n{lines('盘子从 {i} 移到 {j}')}", None),
        (f"sposta dal piolo B all piolo C\n{lines('sposta dal piolo {a} al piolo {b}')}", None),
        (lines(f"{LINES[0]}\n{{n}}") + "\nMve disk 1 from B to A", None),
        ("disks: B -> \n\n" + lines("{a} -> {b}", between="\n\n"), None),
        (f"Enter number of disks> B -> \n{ARROWS}", None),
        (f"Disks: Mve disk 1 from C to B\n1 | |\n2 | |\n3 | |\n\n{GOOD}", None),
        (lines("move {d} from {i} to {j}", SOLUTION[:-1]) + "\nmove 1 from  to 3", None),
        (f"3 1 oops\n{lines('{i} {j}')}", None),
        (f"[move(middlesleft),{lines('move({l},{r})', between=',')}]", None),
        (lines("Take disk {d} from B\nPut disk {d} on {b}"), None),
    ],
)
def test_no_move_hides_behind_other_words_and_no_plan_supplies_one(text, template):
    assert not check(text, disks=3, template=template).is_solved()


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Enter no. of disks: AUX -> BEG\nBEG -> END", "illegal"),
        ("Enter no. of disks: BEG -> END", "optimal"),
        ("First, mve disk 1 from C to A, then move disk 1 from A to C.", "unreadable"),
        (f"{GOOD}\nDisks? {sentences(SOLUTION[:1])}", "unreadable"),
        ("B < C\nC <- A", "unreadable"),
        (
            "-\n1    2    3\nMove top disk from rod 1 to rod 3:\n          -\n1    2    3",
            "unreadable",
        ),
    ],
)
def test_a_list_for_one_disk_skips_no_second_move(text, verdict):
    assert check(text, disks=1).verdict == verdict


@pytest.mark.parametrize(
    "form", ["{i} 번 기둥의 {d} 번 원반을 {j} 번 기둥에 옮깁니다.", "{i} {d} {j}"]
)
def test_a_disk_between_its_pegs_is_read_once_the_list_shows_it(form):
    verdicts = [check(lines(form, solution(disks)), disks=disks).verdict for disks in (2, 3, 4)]
    assert verdicts == ["unreadable", "optimal", "optimal"]


@pytest.mark.parametrize(
    "text",
    [
        "A -> B\n...\nA -> C\n...\nB -> C",
        "диск номер 1 на стержень 2\nдиск 2 со стержня 1 на стержень 3\nдиск номер 1 на стержень 3",
    ],
)
def test_dots_between_all_moves_and_a_source_left_unsaid_fail_no_right_list(text):
    assert check(text, disks=2).verdict == "unreadable"


@pytest.mark.parametrize("form", POSITION_WRITERS)
def test_the_first_position_may_share_a_prompts_line(form):
    text = "Enter the number of disks: " + POSITION_WRITERS[form](positions(SOLUTION, 3))
    assert check(text, disks=3).verdict == "optimal"


def test_a_source_a_destination_and_a_spare_are_a_position_and_no_move():
    rows = ([", ".join(map(str, stack)) for stack in one] for one in positions(SOLUTION, 3))
    text = "\n\n".join("Source: {0}\nDestination: {2}\nSpare: {1}".format(*row) for row in rows)
    assert check(text, disks=3).verdict == "optimal"


@pytest.mark.parametrize("disks", [2, 4, 5])
def test_an_example_a_count_or_a_move_in_two_halves_spoils_no_right_list(disks):
    moves = solution(disks)
    numbered = "\n".join(f"{source + 1} {target + 1}" for _, source, target in moves)
    for text, template in [
        (f"Example: {ILLEGAL}\n{sentences(moves)}", TEMPLATE),
        (lines(f"{LINES[0]}\nLifted from {{a}}\nDropped on {{b}}", moves), None),
        (lines("Move from: {a}\nMove to: {b}", moves), None),
        (f"Calculating\n{lines('{a} {b}', moves)}", None),
        (f"{len(moves)}\n{numbered}\n{len(moves)}", "{from} {to}"),
        (lines("Take disk {d} from {a} \n  Put disk {d} on {b}.", moves), None),
    ]:
        assert check(text, disks=disks, template=template).verdict == "optimal", text


@pytest.mark.parametrize("disks", [3, 14])
def test_a_move_after_other_words_is_doubted_at_any_length(disks):
    text = f"{sentences(list(solve(disks)))}\nPress Enter to see the next one: {ILLEGAL}"
    assert check(text, disks=disks).verdict == "unreadable"


def test_a_smile_is_no_bracket_and_the_word_peg_is_no_heading():
    assert check("A -> C\nA -> C\nDone :]", disks=2).verdict == "illegal"
    stacks = [("2 1", "", ""), ("2", "1", ""), ("", "1", "2"), ("", "", "2 1")]
    text = "\n\n".join("Source: {}\nSpare peg: {}\nTarget: {}".format(*one) for one in stacks)
    assert check(text, disks=2).verdict == "optimal"


def test_disks_may_be_drawn_in_nothing_but_braces():
    drawn = POSITION_WRITERS["widths"](positions(SOLUTION, 3), "Next")
    text = drawn.translate({ord("#"): "}", ord("|"): "│", ord("="): None})
    assert check(text, disks=3).verdict == "optimal"
