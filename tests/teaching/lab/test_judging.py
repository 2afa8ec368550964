"""The recorder runs here in an ordinary Python, on programs of our own."""

import json

import pytest

from hanoilab import limits
from hanoilab.cli.mark.exercises import recordings_of
from hanoilab.service import OPERATIONS, wire
from hanoilab.teaching.lab.exercises import exercises
from tests.teaching.lab import programs


def ask(name, **request):
    return json.loads(OPERATIONS[name].answer(json.dumps(request).encode()))


def recorded(exercise, source):
    return json.loads(wire.write(recordings_of(exercises()[exercise], source, 60)))


def judged(exercise, source):
    recordings = recorded(exercise, source)
    judgement = ask("lab/judge", exercise=exercise, recordings=recordings)
    case = judgement["opens"]
    watched = ask(
        "lab/watch", exercise=exercise, case=judgement["cases"][case], recording=recordings[case]
    )
    return judgement, watched


def blamed_line(source):
    return next((n for n, line in enumerate(source.split("\n"), 1) if line.endswith("# !")), None)


@pytest.mark.parametrize("name", programs.RIGHT)
def test_a_right_program_passes_whatever_its_shape(name):
    judgement, watched = judged(*programs.RIGHT[name])
    assert judgement["diagnosis"] is None
    assert {size["result"] for size in judgement["sizes"]} == {"passed"}
    assert watched["trace"]["moments"][-1][2].startswith("The program has ended")


@pytest.mark.parametrize(
    ("bug", "exercise", "source"), programs.NAMED, ids=range(len(programs.NAMED))
)
def test_a_bug_is_named_with_its_line(bug, exercise, source):
    diagnosis = judged(exercise, source)[0]["diagnosis"]
    assert [diagnosis[key] for key in ("name", "isNamed", "line")] == [
        bug,
        True,
        blamed_line(source),
    ]


@pytest.mark.parametrize(
    ("gist", "exercise", "source"), programs.UNNAMED, ids=range(len(programs.UNNAMED))
)
def test_where_the_cause_is_not_certain_only_the_facts_are_given(gist, exercise, source):
    diagnosis = judged(exercise, source)[0]["diagnosis"]
    assert [diagnosis[key] for key in ("name", "isNamed", "line")] == [
        gist,
        False,
        blamed_line(source),
    ]


@pytest.mark.parametrize("exercise", exercises().values(), ids=exercises())
def test_every_starter_runs_and_fails(exercise):
    diagnosis = judged(exercise.name, exercise.starter)[0]["diagnosis"]
    assert not diagnosis["name"].endswith("Error")
    assert len(exercise.cases) <= limits.MAX_CASES


@pytest.mark.parametrize("moving", [programs.MOVE, programs.PRINT])
def test_the_smallest_failure_is_watched_up_to_its_move_and_the_call_that_made_it(moving):
    source = programs.hanoi(programs.BASE, programs.FIRST, moving, programs.SWAPPED_SECOND)
    judgement, watched = judged("recursion", source)
    assert [size["result"] for size in judgement["sizes"]] == ["passed"] + 7 * ["failed"]
    assert watched["title"] == 'hanoi(2, "A", "C", "B")'
    calls, moments = watched["trace"]["calls"], watched["trace"]["moments"]
    assert [move for *_, move in moments if move] == [[1, 0, 1], [2, 0, 2], [1, 1, 0]]
    line, call, note, _ = moments[-1]
    assert (line, calls[str(call)][0]) == (5, 'hanoi(1, "B", "A", "C")')
    assert note.startswith("Move 3, disk 1 from B to A, is legal but does not help.")


def test_a_pass_says_what_was_not_tried_or_not_asked_for():
    assert "still calls itself" in judged("loop", programs.USUAL)[0]["remarks"][0]
    judgement, _ = judged(*programs.RIGHT["its own size and goal"])
    assert [size["disks"] for size in judgement["sizes"]] == [4]
    assert ["4 disks alone" in judgement["remarks"][0], "ends on B" in judgement["remarks"][1]] == [
        True
    ] * 2


def test_a_run_that_reports_only_its_first_cases_does_not_pass():
    judgement = ask(
        "lab/judge", exercise="recursion", recordings=recorded("recursion", programs.USUAL)[:6]
    )
    assert judgement["diagnosis"]["name"] == "Python stopped"


def test_a_function_is_shown_as_it_was_called_and_its_returned_moves_are_watched():
    judgement, watched = judged("recursion", programs.RETURNING)
    assert judgement["remarks"] == ['It was called in its own way, as in steps(1, "A", "B", "C").']
    assert watched["title"] == 'steps(3, "A", "B", "C")'
    assert sum(bool(move) for *_, move in watched["trace"]["moments"]) == 7


def test_disks_printed_from_0_pass_with_a_remark():
    printing = programs.PRINT.replace(" n,", " n - 1,")
    source = programs.hanoi(programs.BASE, programs.FIRST, printing, programs.SECOND)
    assert "numbered from 0" in judged("recursion", source)[0]["remarks"][0]


def test_the_facts_number_the_disks_as_the_program_does():
    diagnosis = judged("recursion", programs.AFTER_THE_IF)[0]["diagnosis"]
    assert diagnosis["facts"].startswith(
        "Move 3 cannot be made: the moves name disks 0 to 1, but the tower has only 1 disk. "
        'It was printed as "Move disk 1 from A to C".'
    )


@pytest.mark.parametrize("stray", ["move(“A”, target)", "n\u00a0= n", "n = n\u200b", "n – 1"])
def test_a_character_from_a_slide_is_named_as_the_cause(stray):
    diagnosis = judged("recursion", programs.hanoi(programs.BASE, stray))[0]["diagnosis"]
    assert "a character that Python cannot read" in diagnosis["facts"]
    assert diagnosis["line"] == 4


def test_the_whole_recursion_may_be_called_move():
    assert judged("recursion", programs.PRINTED.replace("hanoi", "move"))[0]["diagnosis"] is None
    helper = "\ndef move(n, a, b):\n    move = f'{a} -> {b}'\n    print(move)"
    source = programs.hanoi(
        programs.BASE, programs.FIRST, "move(n, source, target)", programs.SECOND
    )
    assert judged("recursion", source.replace("hanoi", "go") + helper)[0]["diagnosis"] is None


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        ("a = input()\nb = input()\n" + programs.PRINTED, 2, "asks for more input"),
        (programs.hanoi('print("{source} to {target}")'), 2, "Put an f before"),
    ],
)
def test_a_slip_around_the_recursion_is_not_blamed_on_it(source, line, said):
    diagnosis = judged("recursion", source)[0]["diagnosis"]
    assert (diagnosis["line"], said in diagnosis["facts"]) == (line, True)
