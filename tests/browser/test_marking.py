import csv
import io
import random
import re

import pytest
from playwright.sync_api import expect

from tests import classes
from tests.browser.acting import button, downloaded, finish, upload
from tests.browser.coding import PYTHON_STARTS
from tests.browser.test_code import SWAPPED
from tests.browser.test_teach import assignment_link, result_link, sign_in
from tests.classes import moodle, on_disk, zipped
from tests.teaching.lab.programs import RETURNING


@pytest.fixture
def teacher(page):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/teach")
    return page


def add(page, files, names):
    upload(page.locator("#run-files"), files)
    expect(page.get_by_role("rowheader")).to_have_text(names, timeout=PYTHON_STARTS)


def test_a_zip_is_marked_kept_added_to_and_thinned(teacher, tmp_path):
    files = {
        f"{moodle(1, '=Pupil 1')}/a.py": SWAPPED.replace("\n", "\r\n").encode("utf-16"),
        f"{moodle(2)}/mine.zip": zipped({"a.py": RETURNING}),
        f"{moodle(3)}/A.java": classes.JAVA,
        # Too much for a server, both packed and unpacked.
        f"{moodle(3)}/report.pdf": random.Random(1).randbytes(11_000_000) + bytes(50_000_000),
        "list.csv": "",
    }
    names, cells = ["=Pupil 1", "Pupil 2", "Pupil 3"], teacher.locator("#marks td")
    saved = on_disk(tmp_path, {"Week 3.zip": zipped(files)}) / "Week 3.zip"
    teacher.locator("#run-files").set_input_files(saved)
    expect(teacher.get_by_role("rowheader")).to_have_text(names, timeout=PYTHON_STARTS)
    expect(cells).to_contain_text(["Not run yet", "Not run yet", "A.java is Java"])
    expect(teacher.locator("#others")).to_contain_text("list.csv")
    assert teacher.locator("iframe").count() == 0
    button(teacher, "Run").click()
    expect(cells).to_contain_text(["second call, line 6", "Passed"], timeout=PYTHON_STARTS)
    late = {f"{moodle(3)}/a.py": RETURNING, f"{moodle(4)}/": ""}
    add(teacher, {"late.zip": zipped(late)}, [*names, "Pupil 4"])
    button(teacher, "Remove Pupil 2").click()
    teacher.reload()
    expect(cells).to_contain_text(["second call, line 6", "Not run yet", "Nothing was handed in"])
    with teacher.expect_download() as saved:
        rows = list(csv.reader(io.StringIO(downloaded(teacher, "Download this table"))))
    assert (saved.value.suggested_filename, rows[1]) == (
        "Week 3.csv",
        ["'=Pupil 1", "Pegs swapped in the second call, line 6"],
    )


def test_the_files_can_be_said_to_answer_another_exercise(profile, host):
    teacher = profile(host.port)
    teacher.goto(f"{host.plain_url}/teach")
    add(teacher, {"a.py": b"def count(n): return 2**n - 1"}, ["a"])
    teacher.get_by_label("They answer").focus()
    teacher.get_by_label("They answer").select_option("counting")
    expect(teacher.get_by_role("columnheader").last).to_contain_text("Counting")
    expect(teacher.get_by_label("They answer")).to_be_focused()
    button(teacher, "Run").click()
    expect(teacher.locator("#marks td")).to_contain_text(["Passed"], timeout=PYTHON_STARTS)


def test_a_folder_can_go_to_a_table_of_its_own_and_a_bad_zip_loses_nothing(teacher, tmp_path):
    add(teacher, {"a.py": b"a = 1"}, ["a"])
    files = {f"w-submissions/w-{who}/{name}": "x" for who in "ab" for name in ("x.py", ".git/HEAD")}
    teacher.get_by_label("Programs go to").select_option("")
    teacher.locator("#class-folder").set_input_files(on_disk(tmp_path, files) / "w-submissions")
    expect(teacher.locator("#marks h3")).to_contain_text(["w-submissions", "Programs"])
    add(teacher, {"bad.zip": zipped({"../a.py": ""})}, ["a", "b", "a"])
    expect(teacher.locator("#marking-error")).to_contain_text(
        "leads out of its folder", timeout=PYTHON_STARTS
    )


def test_two_assignments_alike_are_listed_and_get_a_table_each(teacher):
    links = []
    for _ in range(2):
        teacher.get_by_label("Title").fill("Week 1")
        teacher.locator("#builder").get_by_label("Disks").select_option("1")
        links.append(assignment_link(teacher, "disks=1.*Week"))
        button(teacher, "Copy link").click()
        button(teacher, "New assignment").click()
    pupil = teacher.context.new_page()
    pupil.goto("/teach")
    button(pupil, "Open Week 1").last.click()
    expect(pupil.get_by_test_id("assignment-link")).to_have_value(links[0])
    for number, link in enumerate(links):
        pupil.goto(link)
        sign_in(pupil, f"Pupil {number}")
        button(pupil, "Hand in unfinished").click()
        early = result_link(pupil)
        finish(pupil)
        expect(pupil.get_by_test_id("result-link")).not_to_have_value(early)
        teacher.get_by_label("Paste result").fill(f"{result_link(pupil)} {early}")
        button(teacher, "Mark").click()
        expect(teacher.locator("#marks h3")).to_have_count(number + 1)
    teacher.reload()
    expect(teacher.locator("#marks td")).to_contain_text(["Perfect"] * 2)
    assert re.findall(r"Pupil \d", downloaded(teacher, "Download CSV")) == [
        *("Pupil 0", "Pupil 0", "Pupil 1", "Pupil 1")
    ]
    teacher.get_by_label("Paste result").fill("See you on Monday")
    button(teacher, "Mark").click()
    expect(teacher.locator("#marking-error")).to_contain_text("No result or challenge link")
    button(teacher, "Remove this table").first.click()
    button(teacher, "Remove Week 1").first.click()
    teacher.reload()
    expect(teacher.get_by_role("rowheader")).to_have_text(["Pupil 0"])
    expect(teacher.locator("#assignments li")).to_have_count(1)


def test_files_that_were_not_late_work_give_back_the_rows_that_they_replaced(teacher):
    add(teacher, {"a.py": RETURNING.encode()}, ["a"])
    button(teacher, "Run").click()
    expect(teacher.locator("#marks td")).to_contain_text(["Passed"], timeout=PYTHON_STARTS)
    add(teacher, {"a.py": b"a = 1", "b.py": b"b = 1"}, ["a", "b"])
    button(teacher, "Give them their own table").click()
    expect(teacher.locator("#marks td")).to_contain_text(["Not run yet", "Not run yet", "Passed"])
    expect(teacher.locator("#joined")).to_be_hidden()
