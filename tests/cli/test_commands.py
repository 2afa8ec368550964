import errno
import json
import os
import pty
import re
import shlex
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from hanoilab import Puzzle, cli, deal, solve
from hanoilab.cli import is_closed_pipe, serve
from hanoilab.cli.deal import command as deal_command

COMMAND = [sys.executable, "-m", "hanoilab"]


def on_a_terminal(*arguments):
    screen, terminal = pty.openpty()
    with subprocess.Popen([*COMMAND, *arguments], stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        assert process.wait(timeout=60) == 0
    with os.fdopen(screen, "rb", buffering=0) as shown:
        return shown.read(100_000).decode()


def test_no_command_is_the_same_as_serve(monkeypatch):
    calls = []
    monkeypatch.setattr(serve.command, "callback", lambda **options: calls.append(options))
    for arguments in [], ["serve"]:
        cli.hanoi.main(arguments, standalone_mode=False)
    bare, spelled = calls
    assert bare == spelled
    assert bare["public_url"] is None


def test_solve_lists_the_moves(hanoi):
    assert hanoi("solve", 2).out.splitlines() == [
        "Move disk 1 from A to B",
        "Move disk 2 from A to C",
        "Move disk 1 from B to C",
    ]
    assert (
        hanoi("solve", "-n", 3, "--skip", 3, "--limit", 2, "--format", "pairs").out == "A C\nB A\n"
    )


def test_count_prints_plain_digits(hanoi):
    assert hanoi("count", 54).out == "18014398509481983\n"
    assert hanoi("count", 10, "--moves-of", 4).out == "64\n"
    assert hanoi("count", 3, "--json").out == '{"minimum":"7","proved":true}\n'
    assert len(hanoi("count", 10_000, "--rules", "adjacent").out.strip()) == 4772
    assert len(hanoi("count", "--from", "3//2,1", "--working").out.splitlines()) == 4


def test_count_gives_a_row_for_each_size_of_a_range(hanoi):
    assert hanoi("count", "8..10").out == " 8  255\n 9  511\n10  1023\n"
    assert hanoi("count", "-n", "0..2", "--rules", "adjacent").out == "0  0\n1  2\n2  8\n"
    assert hanoi("count", "8..9", "--pegs", 5).out == "8  23\n9  27  (best known)\n"
    assert hanoi("count", "3..3").out == "7\n"
    assert on_a_terminal("count", "1..2").split() == ["Disks", "Minimum", "1", "1", "2", "3"]


@pytest.mark.parametrize(
    "flags", [[], ["--working", "--moves-of", 2], ["--rules=cyclic", "--to=B"]]
)
def test_a_row_in_json_is_its_size_and_what_that_size_prints_alone(hanoi, flags):
    rows = map(json.loads, hanoi("count", "25..27", "--json", *flags).out.splitlines())
    alone = {n: json.loads(hanoi("count", n, "--json", *flags).out) for n in (25, 26, 27)}
    assert list(rows) == [{"disks": n, **fields} for n, fields in alone.items()]


def test_a_size_that_lacks_the_counted_disk_has_a_blank_row(hanoi):
    assert hanoi("count", "1..3", "--moves-of", 2).out == "1  -\n2  1\n3  2\n"
    first = hanoi("count", "1..3", "--moves-of", 2, "--json").out.splitlines()[0]
    assert json.loads(first)["moves"] is None


def test_the_working_stands_under_its_row(hanoi):
    lines = hanoi("count", "1..2", "--working").out.splitlines()
    assert [line[:9] for line in lines] == ["1  1", "   Disk 1", "2  3", "   Disk 2", "   Disk 1"]


@pytest.mark.parametrize("flags", [[], ["--to", "random", "--pegs", 4, "--rules", "cyclic"]])
def test_dealt_lines_go_into_the_checker_once_they_have_a_reply(hanoi, flags):
    lines = hanoi("deal", "-n", "2..4", "--count", 2, *flags).out.splitlines()
    records = [json.loads(line) for line in lines]
    assert list(records[0]) == ["disks", "pegs", "rules", "from", "to", "minimum"]
    for record in records:
        moves = solve(record["from"], record["to"], rules=record["rules"])
        record["reply"] = "\n".join(map(str, moves))
    text = "\n".join(map(json.dumps, records))
    done = hanoi("check", "--field", "reply", "--by", "disks", "--json", stdin=text)
    verdicts = [(r["verdict"], r["minimum"]) for r in map(json.loads, done.out.splitlines())]
    assert verdicts == [("optimal", record["minimum"]) for record in records]
    assert "3: 2 lists: 2 optimal." in done.err


@pytest.mark.parametrize("flags", [[], ["--to", "random", "--pegs", 4, "--rules", "cyclic"]])
def test_a_prompt_and_its_solution_are_added_to_the_same_deal(hanoi, flags):
    plain, asked = (hanoi("deal", "2..5", *flags, *more).out for more in ([], ["--prompt"]))
    for before, record in zip(
        *(map(json.loads, t.splitlines()) for t in (plain, asked)), strict=True
    ):
        puzzle = Puzzle.parse(record["from"], record["to"], rules=record["rules"])
        assert record == before | {"prompt": puzzle.prompt(), "solution": record["solution"]}
    done = hanoi("check", "--field", "solution", "--json", stdin=asked)
    assert [json.loads(line)["verdict"] for line in done.out.splitlines()] == ["optimal"] * 4


def test_a_prompt_may_have_many_disks_where_the_minimum_is_small(hanoi):
    record = json.loads(hanoi("deal", 30, "--minimum", 9, "--prompt").out)
    assert len(record["solution"].splitlines()) == 9


def test_a_distinct_deal_says_which_sizes_ran_out(hanoi):
    done = hanoi("deal", "1..3", "--count", 9, "--distinct")
    assert (done.returncode, len(set(done.out.splitlines())), done.out.count("\n")) == (0, 19, 19)
    assert re.findall(r"only (\d+) different puzzles of (\d)", done.err) == [("2", "1"), ("8", "2")]


def test_a_deal_that_keeps_one_waiting_says_so(monkeypatch):
    def after_the_timer(*sizes, **options):
        for thread in threading.enumerate():
            if isinstance(thread, threading.Timer):
                thread.join()
        yield from deal(*sizes, **options)

    monkeypatch.setattr("hanoilab.cli.deal._QUIET_SECONDS", 0)
    monkeypatch.setattr("hanoilab.cli.deal.deal", after_the_timer)
    rare, plain = (CliRunner().invoke(deal_command, line) for line in ("6 --minimum 40", "6"))
    assert ("Still dealing" in rare.stderr, rare.stdout.count("\n"), plain.stderr) == (True, 1, "")


def test_the_command_deals_what_the_library_deals(hanoi):
    lines = hanoi("deal", "5..6", "--count", 3, "--seed", 9, "--minimum", "20..22").out
    dealt = deal(range(5, 7), count=3, seed=9, minimum=range(20, 23))
    starts = [json.loads(line)["from"] for line in lines.splitlines()]
    assert starts == [str(solution.puzzle.start) for solution in dealt]


def test_show_draws_the_position_after_a_move(hanoi):
    assert json.loads(hanoi("show", 3, "--after", 2, "--json").out) == {"position": "3/2/1"}
    assert 'aria-label="A: 3. B: 2. C: 1."' in hanoi("show", 3, "--after", 2, "--svg").out


@pytest.mark.parametrize("command", [["count"], ["solve"], ["show", "--after", 1]])
def test_an_unproved_count_is_called_best_known(hanoi, command):
    assert "best known" in hanoi(*command, 20, "--pegs", 5).err
    assert hanoi(*command, 20, "--pegs", 4).err == ""


def test_a_terminal_gets_the_first_moves_the_count_and_how_to_see_more():
    shown = on_a_terminal("solve", "64")
    assert shown.count("Move disk") == 20
    assert "18,446,744,073,709,551,615" in shown
    assert "--skip 20" in shown


def test_a_listing_too_large_for_the_disk_is_refused_before_it_starts(hanoi, tmp_path):
    with (tmp_path / "moves").open("wb") as file:
        done = hanoi("solve", 64, stdout=file)
    assert (done.returncode, (tmp_path / "moves").stat().st_size) == (2, 0)
    assert "free" in done.err


def test_a_listing_that_fits_is_written_to_the_file(hanoi, tmp_path):
    with (tmp_path / "moves").open("wb") as file:
        assert hanoi("solve", 64, "--limit", 5, stdout=file).returncode == 0
    assert len((tmp_path / "moves").read_text().splitlines()) == 5


def test_a_pipe_streams_and_ends_quietly_when_closed():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", "64"], **pipes) as process:
        assert process.stdout.readline() == b"Move disk 1 from A to B\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait(timeout=60)) == (b"", 0)


def test_a_closed_pipe_is_known_as_windows_reports_it():
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not is_closed_pipe(OSError(errno.ENOSPC, "No space left on device"))


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp1252"])
def test_output_survives_a_console_that_is_not_utf8(hanoi, encoding):
    env = {"PYTHONIOENCODING": encoding}
    assert "(=1=)" in hanoi("show", 3, env=env).out
    assert "is not a position" in hanoi("count", "--from", "塔//", env=env).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "how many disks"),
        ("solve 3 -n 4", "given twice"),
        ("solve 10001", "10,000"),
        ("solve three", '"three" is not a whole number'),
        ("solve 3 --format xml", "xml"),
        ("solve 3 --skip -1", "not a whole number"),
        ("count --from 3//1", "Disk 2 is missing"),
        ("count 3 --moves-of 4", "no disk 4"),
        ("count 18 --pegs 4 --rules cyclic", "13 disks fit"),
        ("count 1..18 --pegs 4 --rules cyclic", "13 disks fit"),
        ("count 1..10001", "10,000"),
        ("count 5..1", "smaller end"),
        ("count 1..", "a range such as 1..8"),
        ("count 1..3 -n 3", "given twice"),
        ("count 3..4 --from 3//2,1", "has 3 disks"),
        ("count 1..3 --moves-of 4", "no disk 4"),
        ("deal", "how many disks"),
        ("deal -n 3 --minimum many", "--minimum"),
        ("deal -n 1..8 --minimum 9", "No puzzle of 1 disk"),
        ("deal -n 3..21 --prompt", "at most 1,048,576 moves"),
        ("deal -n 13 --rules adjacent --prompt", "at most 1,048,576 moves"),
        ("show 3 --after 8", "7 moves"),
        ("show 3 --json --svg", "not both"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(hanoi, arguments, cause):
    done = hanoi(*arguments.split())
    assert (done.returncode, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


@pytest.mark.parametrize("command", ["solve", "count", "show", "deal"])
def test_the_examples_in_help_run(hanoi, command):
    examples = re.findall(r"^ +hanoi ([^>\n]+)", hanoi(command, "--help").out, re.MULTILINE)
    assert len(examples) >= 3
    for example in examples:
        assert hanoi(*shlex.split(example)).returncode == 0


@pytest.mark.parametrize("arguments", ["count 3", "solve 3", "show 3", "count 99 --pegs 5"])
def test_commands_import_nothing_heavy_unless_they_search(hanoi, arguments):
    imports = hanoi(*arguments.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "hanoilab.solver" in imports
    assert not re.search(r"\b(numpy|fastapi|rich|jinja2|prompt_toolkit)\b", imports)


@pytest.mark.parametrize(
    ("line", "status"), [("count 3 >&-", 0), ("count 3 2>&-", 0), ("check <&-", 2)]
)
def test_a_stream_that_the_shell_closed_gives_no_traceback(line, status):
    done = subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)
