import dataclasses
import json
import subprocess
import sys
from itertools import count

import pytest

from hanoilab import HanoiError, limits
from hanoilab.budget import Budget, StoppedError, within
from hanoilab.service import OPERATIONS, wire
from tests.classes import zipped

WANDER = {"task": "disks=9", "actions": "ABBA" * 20_000, "milliseconds": 1, "answers": []}
PROGRESS = {"settings": "level=9000&kind=position", "marks": [], "since": 0}
PAST_RUN = {
    **dict.fromkeys(
        ["id", "finished", "mode", "rules", "outcome", "moves", "minimum", "over"], "x"
    ),
    "title": "a;=1+1",
    "disks": 3,
    "pegs": 3,
    "undos": 1,
    "hints": 0,
    "isPerfect": False,
    "milliseconds": 2500,
    "actions": "ACu",
    "times": [1000, 2500],
}


def answer(name, fields, upload=b""):
    return json.loads(OPERATIONS[name].answer(json.dumps(fields).encode(), upload))


def test_the_service_loads_nothing_that_a_browser_lacks_or_fetches_only_when_needed():
    program = "import sys, hanoilab.service; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    unwanted = {"fastapi", "pydantic", "anyio", "numpy", "jinja2", "segno", "chardet", "pygments"}
    assert unwanted & set(loaded) == set()


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_request_with_nothing_in_it_is_answered_or_refused_in_a_sentence(name):
    for fields in {}, [], None:
        try:
            assert isinstance(answer(name, fields), dict)
        except HanoiError as error:
            assert str(error).endswith(".")  # noqa: PT017


def test_a_field_with_no_limit_cannot_be_in_a_request():
    with pytest.raises(TypeError, match="how large"):
        wire.read(dataclasses.make_dataclass("Request", [("text", str)]), {"text": ""})


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("drill/summary", {"answers": [{}] * 300_000}, "limit of 10,000 items"),
        ("drill/summary", {"answers": [{}] * 600_000}, "over the limit of 2 MB"),
        ("drill/summary", {"answers": [{}]}, 'has no "kind"'),
        ("drill/summary", {"answers": [{"kind": ["tower"]}]}, "must be one of tower, disk"),
        ("drill/settings", {"query": "kind=a&" * 200_000}, "limit of 100,000 characters"),
        ("drill/settings", {"query": "level="}, '"Level" needs a whole number'),
        ("drill/settings", {"query": "questions=x"}, '"Number of questions" needs a whole'),
        ("drill/settings", {"query": "clock=maybe"}, '"clock" cannot be "maybe"'),
        ("lessons/trace", {"disks": True}, "must be a whole number"),
        ("lessons/trace", {"disks": 7}, "from 0 to 6"),
        ("teacher/worksheet", {"query": "level=x"}, '"Level" needs a whole number'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_sizes_are_checked_before_items_and_a_refusal_names_its_cause(name, fields, cause):
    with pytest.raises(HanoiError, match=cause):
        answer(name, fields)


@pytest.mark.parametrize(
    ("name", "fields", "upload"),
    [
        ("solver/solution", {"query": "disks=8&pegs=5&rules=cyclic&to=B"}, b""),
        ("assignment/seal", {"name": "", "title": "", "tasks": [WANDER]}, b""),
        ("drill/next", PROGRESS | {"seed": "", "recent": []}, b""),
        ("teacher/worksheet", {"query": "questions=200"}, b""),
        ("marking/tables", {}, b"#result-1-a " * 100),
        ("scores/csv", {"runs": [PAST_RUN] * 50, "hasHeader": True}, b""),
        ("check", {"query": "", "name": "", "unsent": None}, b"AC\n1 3\n" * 10**6),
    ],
    ids=lambda value: str(value)[:20],
)
def test_long_work_can_be_stopped_part_way(name, fields, upload):
    consulted = count()
    with within(Budget(must_stop=lambda: next(consulted) == 10)), pytest.raises(StoppedError):
        answer(name, fields, upload)


def test_neighbouring_is_the_word_on_pages_and_both_words_are_read():
    for word in "adjacent", "Neighbouring", "neighboring":
        game = answer("assignment/tasks", {"tasks": [f"disks=3&rules={word}"]})["tasks"][0]
        assert game["title"] == "Classic, 3 disks, neighbouring rules"
        assert game["address"].endswith("rules=adjacent")
        plan = answer("drill/settings", {"query": f"kind={word}"})
        assert (plan["kinds"], plan["settings"]["kind"]) == (["neighbouring pegs"], ["adjacent"])


def test_the_history_has_a_row_for_each_action_or_one_for_a_run_with_no_replay():
    runs = [PAST_RUN, PAST_RUN | {"actions": "", "times": []}]
    about = "x,x,a;'=1+1,x,3,3,x,x,x,x,x,1,0,false,2.5"
    assert answer("scores/csv", {"runs": runs, "hasHeader": False})["text"].splitlines() == [
        f"{about},1,move,A,C,1",
        f"{about},2,undo,,,2.5",
        f"{about},,,,,",
    ]


def test_the_solver_page_is_sent_no_endless_list():
    with pytest.raises(HanoiError, match="at most 531,441 moves"):
        answer("solver/solution", {"query": "disks=64"})


def test_the_checkers_page_judges_what_the_solvers_page_solves():
    query = "from=12,9,4/7,1/11,10,6,3/8,5,2"
    listing = json.dumps(answer("solver/solution", {"query": query})["moves"])
    checked = answer("check", {"query": query, "name": "", "unsent": None}, listing.encode())
    assert checked["verdict"] == "optimal"


def test_a_server_unpacks_less_of_a_zip_than_the_teachers_own_device():
    upload = zipped({"a.py": "", "report.pdf": bytes(limits.MAX_SERVER_UNPACKED_BYTES + 1)})
    files = [{"path": "class.zip", "size": len(upload)}]
    fields = json.dumps({"exercise": "recursion", "files": files, "title": "", "id": "a"}).encode()
    assert "#result-" in OPERATIONS["marking/files"].answer(fields, upload)
    with within(Budget()), pytest.raises(HanoiError, match="past the limit of 50 MB"):
        OPERATIONS["marking/files"].answer(fields, upload)
