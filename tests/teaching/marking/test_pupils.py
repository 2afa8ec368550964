import zipfile

import pytest

from hanoilab import HanoiError, limits
from hanoilab.formats.folders import File, Unpacker
from hanoilab.teaching.marking.programs import function_in, program_in
from hanoilab.teaching.marking.pupils import class_in
from tests.classes import ASKING, C_MAIN, C_TOWER, JAVA, PDF, moodle, zipped


def read(data, name="class.zip", most=10**6):
    return class_in([Unpacker(most).opened(File(name, name, lambda: data))])


def files_by_pupil(files, name="class.zip"):
    return {pupil.name: [*pupil.files] for pupil in read(zipped(files), name).pupils}


@pytest.mark.parametrize("wrapper", ["", "Week 3/", "Downloads/Week 3/"])
@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (
            [f"{moodle(1)}_/hanoi.py", f"{moodle(2)}/src/Hanoi.java", f"{moodle(3)}/"],
            {"Pupil 1": ["hanoi.py"], "Pupil 2": ["src/Hanoi.java"], "Pupil 3": []},
        ),
        (
            [f"{moodle(1)}_a_b.py", "Pupil 1_101_assignsubmission_onlinetext_onlinetext.html"],
            {"Pupil 1": ["a_b.py", "onlinetext.html"]},
        ),
        (
            [f"{moodle(1, 'Élève')}/a.py", f"{moodle(2, 'Élève')}/a.py"],
            {"Élève (101)": ["a.py"], "Élève (102)": ["a.py"]},
        ),
        (
            [
                *("onepupil_11_5001_Hanoi-2.java", "onepupil_11_5002_my_notes.pdf"),
                *("twopupil_LATE_12_5003_lab_3.py", "threepupil_13_text.html"),
                *("LATE_anon_Ab3De_5004_a.py", "four--pupil_14_5005_a.pdf"),
            ],
            {
                "anon_Ab3De": ["a.py"],
                "four--pupil": ["a.pdf"],
                "onepupil": ["Hanoi.java", "my_notes.pdf"],
                "threepupil": ["text.html"],
                "twopupil": ["lab_3.py"],
            },
        ),
        (
            [
                f"week-3-submissions/week-3-{who}/{name}"
                for who in ("pupil-a", "pupil-b")
                for name in ("README.md", ".git/HEAD", "hanoi.py")
            ],
            {"pupil-a": ["README.md", "hanoi.py"], "pupil-b": ["README.md", "hanoi.py"]},
        ),
        (
            ["a_1_2_a.py", "lab_1_2026_b.py", "README.md", "c/x.py", "__MACOSX/c/._x.py"],
            {"a_1_2_a": ["a_1_2_a.py"], "lab_1_2026_b": ["lab_1_2026_b.py"], "c": ["x.py"]},
        ),
        (
            ["2026_1001_a.py", "2026_1002_b.py"],
            {"2026_1001_a": ["2026_1001_a.py"], "2026_1002_b": ["2026_1002_b.py"]},
        ),
        (["a\\x.py", "b\\x.py"], {"a": ["x.py"], "b": ["x.py"]}),
    ],
    ids=[
        "moodle",
        "moodle, flat",
        "one name",
        "canvas",
        "classroom",
        "plain",
        "numbered",
        "windows",
    ],
)
def test_each_platforms_layout_gives_its_pupils_by_name(wrapper, paths, expected):
    assert files_by_pupil({wrapper + path: "x = 1" for path in paths}) == expected


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Élève", "Élève".encode()),
        ("Élève", "E\u0301le\u0300ve".encode()),
        ("Élève", "Élève".encode("cp437")),
        ("学生", "学生".encode()),
    ],
)
def test_a_name_is_read_rightly_from_a_zip_that_does_not_say_its_encoding(name, written):
    blank = "x" * len(written)
    data = zipped({f"{moodle(1, blank)}/a.py": ASKING}).replace(blank.encode(), written)
    (pupil,) = read(data).pupils
    assert (pupil.name, pupil.files["a.py"].read()) == (name, ASKING.encode())


def test_a_class_of_one_is_still_named():
    assert files_by_pupil({"a/hanoi.py": ASKING, "a/README.md": ""}) == {
        "a": ["README.md", "hanoi.py"]
    }


def test_a_loose_file_that_another_uses_is_its_part_and_a_document_is_no_ones():
    files = {"main.c": '#include "tower.h"\n' + C_MAIN, "tower.c": C_TOWER, "tower.h": ""}
    found = read(zipped(files | {"b.java": JAVA, "Hanoi.java": "class Hanoi {}", "list.csv": ""}))
    assert {pupil.name: len(pupil.files) for pupil in found.pupils} == {
        "Hanoi": 1,
        "b": 1,
        "main": 3,
    }
    assert [file.name for file in found.others] == ["list.csv"]


@pytest.mark.parametrize(
    ("files", "program", "function"),
    [
        ({"a.py": "import go", "go.py": "def f(n): ...", "test_go.py": ASKING}, "a.py", "go.py"),
        ({"hello.py": "print(1)", "week3.py": ASKING}, "week3.py", "week3.py"),
        ({"hanoi.py": "", "mine.py": "print(1)"}, "mine.py", "hanoi.py"),
        ({"hanoi_starter.py": "def hanoi(n): ...", "main.py": "1", "a.py": ASKING}, "a.py", "a.py"),
        ({"hanoi_v9.py": ASKING, "hanoi_v10.py": ASKING}, "hanoi_v10.py", "hanoi_v10.py"),
        ({"hanoi.py": "def hanoi(n): pass", "main.py": ASKING}, "main.py", "main.py"),
        ({"a.py": ASKING, "a_fixed.py": ASKING}, "a_fixed.py", "a_fixed.py"),
        ({"hanoi.py": ASKING, "hanoi_old2.py": ASKING}, "hanoi.py", "hanoi.py"),
        ({"main.py": "import go", "go.py": ASKING, "z.py": ASKING}, "main.py", "go.py"),
        ({"hanoi_config.py": ASKING}, "hanoi_config.py", "hanoi_config.py"),
        ({"Hanoi.java": "class Hanoi {}", "TestIt.java": JAVA}, "TestIt.java", None),
        ({"test.py": ASKING, "setup.py": "import setuptools"}, "test.py", "test.py"),
        ({"test_hanoi.py": "import hanoi", "setup.py": "import setuptools"}, None, None),
        ({"hanoi.c": C_TOWER, "z.c": C_MAIN, "report.pdf": PDF}, "z.c", None),
    ],
)
def test_the_program_is_told_from_its_parts_its_tests_and_leftovers(files, program, function):
    (pupil,) = read(zipped({f"{moodle(1)}/{name}": files[name] for name in files})).pupils
    found = program_in(pupil.sources), function_in(pupil.sources)
    assert [one and one.path for one in found] == [program, function]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"../a.py": ""}), "leads out"),
        (zipped({"a/..\\..\\a.py": ""}), "leads out"),
        (zipped({"/a.py": ""}), "leads out"),
        (zipped({"C:a.py": ""}), "leads out"),
        (zipped({"a/" * limits.MAX_ZIP_PATH: ""}), "limit of 500 characters"),
        (zipped({"a.py": "x" * 10**6 + "x"}), "past the limit of 1 MB"),
        (zipped({"a.py": ASKING})[:-30], "cut off"),
    ],
    ids=range(7),
)
def test_a_bad_zip_is_refused_and_a_pupils_own_spoils_only_their_row(data, cause):
    with pytest.raises(HanoiError, match=cause):
        read(data)
    files = {f"{moodle(1)}/mine.zip": data, f"{moodle(2)}/mine.zip": zipped({"a.py": ""})}
    spoiled, sound = read(zipped(files)).pupils
    assert (cause in spoiled.lack(), [*sound.files]) == (True, ["mine/a.py"])


def test_zips_inside_zips_share_one_allowance_and_end_somewhere():
    half = zipped({"a.py": "x" * 600_000})
    assert [[*pupil.files] for pupil in read(zipped({"a.zip": half, "b.zip": half})).pupils] == [
        ["a.py"],
        ["b.zip"],
    ]
    data = zipped({"a.py": ""})
    for _ in range(9):
        data = zipped({"a.zip": data})
    assert "inside each other" in read(data).pupils[0].lack()


def test_a_file_packed_so_that_its_size_cannot_be_bounded_is_not_unpacked():
    (pupil,) = read(zipped({"a.py": ""}, zipfile.ZIP_BZIP2)).pupils
    with pytest.raises(HanoiError, match="unusual way"):
        pupil.files["a.py"].read()
