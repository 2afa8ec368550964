"""`hanoi mark` with no `--run`: a class as it arrives."""

import csv
import io
import json
import os
import shutil
from pathlib import Path

import pytest

from tests import classes
from tests.classes import ASKING, PDF, moodle, on_disk, zipped
from tests.teaching.lab import programs
from tests.teaching.lab.programs import PRINTED

needs_compilers = pytest.mark.skipif(
    not (all(map(shutil.which, ["cc", "c++", "javac", "node"])) or os.environ.get("CI")),
    reason="It needs compilers for C, C++ and Java, and Node.",
)


def marked(hanoi, folder, *options):
    """The last row of each pupil, and how the command ended."""
    done = hanoi("mark", folder, "--json", *options)
    return {row["pupil"]: row for row in map(json.loads, done.out.splitlines())}, done


@needs_compilers
def test_a_moodle_zip_in_five_languages_gives_a_row_for_each_pupil(hanoi, tmp_path):
    project = {"main.c": '#include "tower.h"\n' + classes.C_MAIN, "tower.c": classes.C_TOWER}
    files = {
        f"{moodle(1)}/hanoi.py": ASKING.encode("utf-16"),
        f"{moodle(1)}/notes.sh": f"touch {tmp_path}/ran",
        f"{moodle(2)}/mine.zip": zipped(project | {"tower.h": "#include <stdio.h>"}),
        f"{moodle(3)}/a.cpp": classes.CPP,
        f"{moodle(4)}/Hanoi (1).java": classes.JAVA.encode("utf-8-sig"),
        f"{moodle(5)}/a.js": classes.JAVASCRIPT,
        f"{moodle(6)}/report.pdf": PDF,
        f"{moodle(7)}/": "",
        f"{moodle(8)}/a.c": "int main() { return x; }",
    }
    done = hanoi("mark", on_disk(tmp_path, {"a.zip": zipped(files)}) / "a.zip", "-n", "2..3")
    verdicts = 5 * ["optimal"] + ["missing", "missing", "failed"]
    assert [line.split()[:4] for line in done.out.splitlines()[1:9]] == [
        ["Pupil", str(number), verdict, verdict] for number, verdict in enumerate(verdicts, 1)
    ]
    for said in "only report.pdf", "Nothing was handed in", "undeclared", "Pupil 1: notes.sh":
        assert said in done.out
    assert [line.strip() for line in done.out.splitlines()[-4:]] == [
        *("Total: 5 of 8 pupils passed.", "Most often:"),
        *("2  Nothing to mark", "1  Does not build"),
    ]
    assert (done.returncode, (tmp_path / "ran").exists()) == (1, False)


def test_a_missing_compiler_is_named_once_and_the_others_are_marked(hanoi, tmp_path):
    folder = on_disk(tmp_path, {"a.java": classes.JAVA, "b.java": classes.JAVA, "c.py": ASKING})
    done = hanoi("mark", folder, "-n", 1, env={"PATH": ""})
    assert [line.split()[1] for line in done.out.splitlines()[1:4]] == [
        *("untried", "untried", "optimal")
    ]
    assert (done.out + done.err).count("javac") == 1


@needs_compilers
def test_a_program_is_built_once_and_outside_its_time_limit(hanoi, tmp_path):
    slow = f'#!/bin/sh\necho >> {tmp_path}/builds\nsleep 3\nexec {shutil.which("cc")} "$@"'
    on_disk(tmp_path, {"bin/cc": slow, "class/a.c": classes.C_TOWER + classes.C_MAIN})
    (tmp_path / "bin/cc").chmod(0o700)
    path = {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}
    done = hanoi("mark", tmp_path / "class", "-n", "1..4", "--timeout", 2.5, env=path)
    assert (done.returncode, (tmp_path / "builds").read_text()) == (0, "\n")


@pytest.mark.parametrize("sizes", ["1..3", "4"])
def test_a_fixed_size_and_the_other_peg_pass_and_are_flagged(hanoi, tmp_path, sizes):
    files = {
        "asking.py": ASKING,
        "fixed.py": PRINTED + 'import time\nhanoi(4, "A", "C", "B")\nprint(time.time(), "s")',
        "other.py": PRINTED + 'hanoi(int(input()), "A", "B", "C")',
        "both.py": PRINTED + 'hanoi(5, "A", "B", "C")',
    }
    rows, done = marked(hanoi, on_disk(tmp_path, files), "-n", sizes)
    last = int(sizes[-1])
    assert {name: (r["disks"], r["ignores_size"], r["tower_on"]) for name, r in rows.items()} == {
        "asking": (last, False, None),
        "both": (5, True, "B"),
        "fixed": (4, True, None),
        "other": (last, False, "B"),
    }
    assert (done.returncode, {row["verdict"] for row in rows.values()}) == (0, {"optimal"})
    assert marked(hanoi, tmp_path, "-n", sizes, "--to", "C")[0]["other"]["verdict"] == "incomplete"


def test_a_wrong_program_is_not_excused_as_one_of_a_fixed_size(hanoi, tmp_path):
    swapped = PRINTED.replace(programs.SECOND, programs.SWAPPED_SECOND)
    files = {"one.py": 'print("A -> C")', "wrong.py": swapped + 'hanoi(3, "A", "C", "B")'}
    rows, _ = marked(hanoi, on_disk(tmp_path, files), "-n", "1..3")
    assert [(row["passed"], row["ignores_size"]) for row in rows.values()] == [
        (False, False),
        (False, True),
    ]


@needs_compilers
def test_wanting_more_input_is_the_finding_and_input_supplies_it(hanoi, tmp_path):
    asks = 'int main() { int n; char a = 0, c = 0, b = 0; scanf("%d %c %c %c", &n, &a, &c, &b);'
    files = {
        "a.py": PRINTED + "hanoi(int(input()), input(), input(), input())",
        "b.c": classes.C_TOWER + asks + " hanoi(n, a, c, b); }",
        "crash.py": "1 / 0",
        "enter.py": ASKING + '\ninput("Press Enter")',
    }
    rows, _ = marked(hanoi, on_disk(tmp_path, files), "-n", "2..3")
    assert [(row["passed"], "more input" in row["finding"]) for row in rows.values()] == [
        *((False, True), (False, True), (False, False), (True, True))
    ]
    rows, _ = marked(hanoi, tmp_path, "-n", "2..3", "--input", r"{n}\nA\nC\nB")
    assert [name for name, row in rows.items() if not row["passed"]] == ["crash"]


def test_a_program_that_must_be_stopped_is_not_tried_on_larger_towers(hanoi, tmp_path):
    folder = on_disk(tmp_path, {"a.py": "while True: pass"})
    done = hanoi("mark", folder, "-n", "1..3", "--timeout", 0.2)
    assert done.out.splitlines()[1].split()[1:4] == ["failed", "untried", "untried"]


@pytest.mark.parametrize("options", [[], ["--run", "python3 {file}"]], ids=["itself", "run"])
def test_one_program_cannot_overwrite_the_next(hanoi, tmp_path, options):
    spoil = "import pathlib\nfor at in '.', pathlib.Path(__file__).parent:\n"
    folder = on_disk(tmp_path, {"a.py": spoil + "    open(f'{at}/b.py', 'w')", "b.py": ASKING})
    done = hanoi("mark", ".", "-n", 2, "--csv", *options, cwd=folder)
    rows = list(csv.DictReader(io.StringIO(done.out)))
    assert (rows[1]["pupil"], rows[1]["verdict"], (folder / "b.py").read_text()) == (
        *("b", "optimal", ASKING),
    )


@pytest.mark.parametrize(
    ("folder", "verdicts"),
    [
        ("class/group", {"a.py": "optimal", "test_a.py": "failed", "z": "optimal"}),
        (f"class/{moodle(1)}", {"a.py": "optimal"}),
        ("class/week-submissions/week-pupil", {"a.py": "optimal"}),
    ],
)
def test_a_command_runs_all_but_documents_unless_a_platform_says_whose_they_are(
    hanoi, tmp_path, folder, verdicts
):
    files = {"a.py": ASKING, "test_a.py": "assert False", "z": ASKING, "README.md": "Mine"}
    on_disk(tmp_path, {f"{folder}/{name}": text for name, text in files.items()})
    done = hanoi("mark", tmp_path / "class", "-n", 2, "--json", "--run", "python3 {file}")
    rows = map(json.loads, done.out.splitlines())
    assert {Path(row["file"]).name: row["verdict"] for row in rows} == verdicts
    assert done.returncode == ("failed" in verdicts.values())


def test_each_size_starts_from_the_files_as_they_were_handed_in(hanoi, tmp_path):
    logs = "import sys\nsys.stdout = open('moves', 'a')\n" + ASKING
    shows = "\nsys.stdout.flush()\nprint(open('moves').read(), file=sys.__stdout__)"
    assert hanoi("mark", on_disk(tmp_path, {"a.py": logs + shows}), "-n", "1..3").returncode == 0


@needs_compilers
def test_missing_input_is_the_finding_only_where_it_spoils_the_moves(hanoi, tmp_path):
    asks = 'int main() { int n, a = 1, c = 1; scanf("%d %d %d", &n, &a, &c);'
    source = classes.C_TOWER + asks + " hanoi(n, 64 + a, 64 + c, 70 - a - c); }"
    wrong = "int main() { int n; while (scanf(\"%d\", &n) == 1) hanoi(n, 'B', 'C', 'A'); }"
    files = {"a.c": source, "b.c": classes.C_TOWER + wrong}
    rows, _ = marked(hanoi, on_disk(tmp_path, files), "-n", "1..3")
    assert (rows["b"]["verdict"], "more input" in rows["b"]["finding"]) == ("illegal", False)
    assert (rows["a"]["verdict"], "more input" in rows["a"]["finding"]) == ("failed", True)


def test_an_exercise_is_marked_with_the_labs_named_bug(hanoi, tmp_path):
    swapped = programs.hanoi(programs.BASE, programs.FIRST, programs.MOVE, programs.SWAPPED_SECOND)
    files = {
        "apupil_1_501_a.py": programs.RETURNING,
        "bpupil_LATE_2_502_a.py": swapped.replace("\n", "\r\n").encode("utf-16"),
        "cpupil_3_503_a.py": programs.hanoi("while True: n += 1"),
        "dpupil_4_504_A.java": classes.JAVA,
    }
    options = "--exercise", "recursion", "--timeout", 2
    rows, done = marked(hanoi, on_disk(tmp_path, files), *options)
    assert [(row["verdict"], row["bug"], row["bug_line"]) for row in rows.values()] == [
        ("optimal", None, None),
        ("failed", "Pegs swapped in the second call", 6),
        ("failed", "It does not end", 2),
        ("missing", None, None),
    ]
    assert (done.returncode, "late" in rows["bpupil"]["finding"]) == (1, True)
    done = hanoi("mark", tmp_path / "apupil_1_501_a.py", *options, "--csv")
    assert (done.returncode, next(csv.DictReader(io.StringIO(done.out)))["bug"]) == (0, "")


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({"a.py": ""}, ["--exercise", "nothing"], "choose from two-disks"),
        ({"a.py": ""}, ["--exercise", "loop", "--to", "B"], "leave out --to"),
        ({"a.rb": "", "README": ""}, [], "use --run"),
        ({}, [], "no files to mark"),
    ],
)
def test_what_cannot_be_marked_is_refused(hanoi, tmp_path, files, options, cause):
    done = hanoi("mark", on_disk(tmp_path, files), *options)
    assert (done.returncode, cause in done.err, done.out) == (2, True, "")


SPANISH = """
def torre(n, o, d, a):
    if n:
        torre(n - 1, o, a, d)
        print("Muevo el disco", n, "de la torre", o, "a la torre", d)
        torre(n - 1, a, d, o)
n = int(input("Numero de discos: "))
torre(n, "A", "C", "B")
print("Total:", 2**n - 1, "movimientos")
"""


def test_a_run_too_short_to_read_is_flagged_only_if_the_larger_ones_pass(hanoi, tmp_path):
    files = {
        "plain.py": SPANISH,
        "waits.py": SPANISH + "input()",
        "wrong.py": SPANISH.replace("a, d, o", "d, a, o"),
        "crashes.py": SPANISH + "1 / (n - 1)",
    }
    rows, _ = marked(hanoi, on_disk(tmp_path, files), "-n", "1..3")
    assert {name for name, row in rows.items() if row["passed"]} == {"plain", "waits"}
    assert rows["plain"]["finding"] == "No moves could be read at n=1, so the rest count."
    printed = hanoi("mark", tmp_path / "waits.py", "-n", "1..3", "--json").out.splitlines()
    assert [json.loads(row)["verdict"] for row in printed] == ["unreadable", "optimal", "optimal"]
    rows, _ = marked(hanoi, tmp_path / "waits.py", "-n", "1..2")
    assert not rows["waits"]["passed"]
    assert rows["waits"]["finding"].startswith("n=1: It wants more input")


def test_the_other_peg_is_said_once(hanoi, tmp_path):
    folder = on_disk(tmp_path, {"a.py": SPANISH.replace('"C", "B"', '"B", "C"')})
    assert marked(hanoi, folder, "-n", 3)[0]["a"]["finding"] == "It builds its tower on B."


def test_a_row_says_which_of_several_programs_counts_and_that_one_prints_nothing(hanoi, tmp_path):
    files = {"a/v1.py": PRINTED, "a/v2.py": ASKING, "b/hanoi.py": PRINTED}
    rows, _ = marked(hanoi, on_disk(tmp_path, files), "-n", 3)
    assert [(row["passed"], row["finding"]) for row in rows.values()] == [
        (True, "The file marked is v2.py, and not v1.py."),
        (False, "n=3: It prints nothing. If it only defines a function, use --exercise."),
    ]


@needs_compilers
def test_a_program_that_keeps_asking_for_three_disks_or_more_is_marked_at_those(hanoi, tmp_path):
    asks = 'int main() { int n; do { puts("Disks?"); scanf("%d", &n); } while (n < 3);'
    source = classes.C_TOWER + asks + " hanoi(n, 'A', 'C', 'B'); }"
    rows, _ = marked(hanoi, on_disk(tmp_path, {"a.c": source}), "-n", "2..3")
    assert (rows["a"]["passed"], rows["a"]["verdict"]) == (True, "optimal")
