"""Which hand-ins share a row, and which of them counts."""

import csv

import pytest

from hanoilab.teaching.assignments import HandIn, Program, seal_hand_in
from hanoilab.teaching.lab.exercises import exercises
from hanoilab.teaching.marking.links import mark_links
from hanoilab.teaching.marking.tables import class_tables, rows_that_count


@pytest.mark.parametrize(
    ("sent", "rows"),
    [
        ([("A", "1", Program("a")), ("A", "1", Program("", note="A report."))], {"A": "a"}),
        ([("A", "", Program("a")), ("A", "1", Program("a", written=5))], {"A": "a"}),
        (
            [("A (1)", "1", Program("a")), ("A (2)", "2", Program("b")), ("A", "2", Program("c"))],
            {"A (1)": "a", "A (2)": "c"},
        ),
    ],
    ids=["no program", "an older link", "a namesake"],
)
def test_later_work_joins_its_pupils_row(sent, rows):
    task = exercises()["recursion"]
    links = (seal_hand_in(HandIn(name, "W", [(task, work)], "w", by)) for name, by, work in sent)
    (table,) = class_tables(mark_links(" ".join(f"#{link}" for link in links)).links)
    assert [(row.name, row.cells[0].program.source) for row in table.pupils] == [*rows.items()]


def test_the_csv_says_which_of_a_pupils_links_counts():
    task = exercises()["recursion"]
    sent = [("A", None), ("A", Program("a")), ("B", None)]
    links = (seal_hand_in(HandIn(name, "W", [(task, work)], "w", name)) for name, work in sent)
    marking = mark_links(" ".join(f"#{link}" for link in links))
    rows = csv.DictReader(marking.as_csv(rows_that_count(marking.links)).splitlines())
    assert [row["counts"] for row in rows] == ["false", "true", "true"]
