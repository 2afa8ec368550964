"""`hanoi mark --run`"""

import csv
import io
import json
import shlex
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.classes import ASKING, PDF, moodle, on_disk, zipped
from tests.teaching.lab.programs import PRINTED

PYTHON = f"{shlex.quote(sys.executable)} -I {{file}}"
SPAWNING = """
import os, subprocess, sys, time
sleep = [sys.executable, "-c", "import time; time.sleep(999)"]
children = subprocess.Popen(sleep, start_new_session=True), subprocess.Popen(sleep, env={})
with open(os.environ["IDS"] + ".part", "w") as note:
    print(os.getpid(), *(child.pid for child in children), file=note)
os.rename(note.name, os.environ["IDS"])
"""


@pytest.fixture(autouse=True)
def _place_for_ids(monkeypatch, tmp_path):
    monkeypatch.setenv("IDS", str(tmp_path / "a.py.ids"))


def still_running(folder):
    """A killed process takes a moment to go."""
    ids = set(map(int, (folder / "a.py.ids").read_text().split()))
    for _ in range(100):
        found = (one for one in psutil.process_iter(["status"]) if one.pid in ids)
        if not (left := [one for one in found if one.info["status"] != psutil.STATUS_ZOMBIE]):
            break
        time.sleep(0.1)
    return left


def test_a_folder_gives_a_table_of_files_by_sizes(hanoi, tmp_path):
    programs = {"a.py": ASKING, "b.py": PRINTED + 'hanoi(2, "A", "C", "B")', "c.py": "1 / 0"}
    done = hanoi("mark", ".", "--run", PYTHON, "-n", "2..3", cwd=on_disk(tmp_path, programs))
    assert [line.split()[:3] for line in done.out.splitlines()[:4]] == [
        ["File", "2", "3"],
        ["a.py", "optimal", "optimal"],
        ["b.py", "optimal", "incomplete"],
        ["c.py", "failed", "failed"],
    ]
    assert "status 1: ZeroDivisionError" in done.out
    assert "It ignores the size. At its own, 2 disks, it would be optimal." in done.out
    assert (done.returncode, "1 of 3 programs right at every size.\n" in done.out) == (1, True)


def test_json_has_checks_fields_and_names_are_only_ever_arguments(hanoi, tmp_path):
    names = ["$(touch x); a b.py", "-c", "=1+1.py", "{n}.py"]
    source = PRINTED + 'import sys\nhanoi(int(sys.argv[1]), "A", "C", "B")'
    folder = on_disk(tmp_path, dict.fromkeys(names, source))
    arguments = "mark", ".", "--run", PYTHON + " {n}", "-n", "2"
    done = hanoi(*arguments, "--json", cwd=folder)
    checked = json.loads(hanoi("check", "-n", 2, "--json", stdin="AB\nAC\nBC").out)
    runs = [json.loads(line) for line in done.out.splitlines()]
    assert (done.returncode, [{key: run[key] for key in checked} for run in runs]) == (
        0,
        [checked | {"file": name, "notes": runs[0]["notes"]} for name in names],
    )
    rows = csv.DictReader(io.StringIO(hanoi(*arguments, "--csv", cwd=folder).out))
    assert [(row["file"], row["disks"]) for row in rows][2] == ("'=1+1.py", "2")
    assert not (folder / "x").exists()


@pytest.mark.parametrize(
    ("ending", "seconds", "error"),
    [
        ("time.sleep(999)", 3, "time limit of 3 s"),
        ("while True: print('x' * 10**6)", 60, "output limit"),
        ("os.abort()", 60, "It crashed"),
        ("print('A -> C'); sys.exit(5)", 60, "status 5. Its moves were right"),
        ("print('A -> C')", 60, None),
    ],
)
def test_however_a_run_ends_it_leaves_no_process(hanoi, tmp_path, ending, seconds, error):
    folder = on_disk(tmp_path, {"a.py": SPAWNING + ending})
    done = hanoi("mark", folder, "--run", PYTHON, "-n", 1, "--timeout", seconds, "--json")
    run = json.loads(done.out)
    assert (run["verdict"], run["disks"]) == ("failed" if error else "optimal", 1)
    assert error in run["error"] if error else run["error"] is None
    assert still_running(folder) == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_being_interrupted_leaves_no_process(tmp_path, ending):
    folder = on_disk(tmp_path, {"a.py": SPAWNING + "time.sleep(999)"})
    command = [sys.executable, "-m", "hanoilab", "mark", folder, "--run", PYTHON, "-n", "1"]
    # A test run in the background inherits an ignored Ctrl-C.
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL)
    ) as marking:
        while not (folder / "a.py.ids").exists() and marking.poll() is None:
            time.sleep(0.05)
        marking.send_signal(ending)
    assert (marking.returncode, still_running(folder)) == (130, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("python", "where the file goes"),
        ("cc {file} && ./a.out", "No shell"),
        ("sh -c 'cat {file}'", "No shell"),
        ("nosuchprogram {file}", "no program called"),
        ("cat '{file}", "never closed"),
    ],
)
def test_a_command_that_cannot_work_is_refused_before_anything_runs(hanoi, tmp_path, line, cause):
    done = hanoi("mark", on_disk(tmp_path, {"a.py": ""}), "--run", line, "-n", 1)
    assert (done.returncode, cause in done.err, done.out) == (2, True, "")


@pytest.mark.parametrize("line", ["./run {file}", "sh run {file}", "sh ../here/run {file}"])
def test_a_script_in_the_working_folder_finds_itself_and_its_files(hanoi, tmp_path, line):
    files = {"run": '#!/bin/sh\ncat tools/first "$1"', "tools/first": "AB\n", "class/a": "AC\nBC"}
    (on_disk(tmp_path / "here", files) / "run").chmod(0o700)
    done = hanoi("mark", "class", "--run", line, "-n", 2, cwd=tmp_path / "here")
    assert (done.returncode, done.out.splitlines()[1].split()[:2]) == (0, ["class/a", "optimal"])


def test_a_program_finds_the_files_that_were_beside_it(hanoi, tmp_path):
    files = {"a.py": "from tower import *\nhanoi(2, *open('pegs').read())", "tower.py": PRINTED}
    folder = on_disk(tmp_path, {"pegs": "ACB"} | {f"class/{name}": files[name] for name in files})
    line = PYTHON.replace("-I", "-B")
    assert hanoi("mark", "class/a.py", "--run", line, "-n", 2, cwd=folder).returncode == 0


@pytest.mark.parametrize(("path", "cwd"), [(".", "class"), ("class/a.py", "."), ("class", ".")])
def test_a_program_reads_what_is_around_it_and_spoils_none_of_it(hanoi, tmp_path, path, cwd):
    files = {"class/a.py": f"print(open('{'' if path == '.' else 'class/'}b.md').read())\n"}
    files["class/a.py"] += "open('marks.md', 'w').write('lost')"
    on_disk(tmp_path, files | {"class/b.md": "AC", f"{cwd}/marks.md": "kept", "class/empty/": ""})
    done = hanoi("mark", path, "--run", PYTHON, "-n", 1, cwd=tmp_path / cwd)
    assert (done.returncode, (tmp_path / cwd / "marks.md").read_text()) == (0, "kept")


def test_a_script_finds_its_driver_in_the_folder_that_is_marked(hanoi, tmp_path):
    folder = on_disk(tmp_path, {"a": "AC", "run": 'sh drive "$1"', "drive": 'cat "$1"'})
    done = hanoi("mark", ".", "--run", "sh run {file}", "-n", 1, cwd=folder)
    assert done.out.splitlines()[1].split() == ["a", "optimal"]


def test_the_other_peg_still_fails_and_a_download_runs_no_document(hanoi, tmp_path):
    files = {f"{moodle(1)}/a.txt": "AB", f"{moodle(1)}/README": "", f"{moodle(2)}/a.pdf": PDF}
    archive = on_disk(tmp_path, {"a.zip": zipped(files)}) / "a.zip"
    done = hanoi("mark", archive, "--run", "cat {file}", "-n", 1, "--json")
    assert [(row["pupil"], row["verdict"]) for row in map(json.loads, done.out.splitlines())] == [
        ("Pupil 1", "incomplete"),
        ("Pupil 2", "missing"),
    ]


def test_the_help_says_whose_rights_the_programs_get(hanoi):
    assert "with your own rights" in hanoi("mark", "--help").out
