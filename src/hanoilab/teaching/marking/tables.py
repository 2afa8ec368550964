"""Marked links as a table of pupils by tasks, with the mistakes that the class shares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from hanoilab.formats.maths import Maths, typeset
from hanoilab.formats.spreadsheet import csv_line
from hanoilab.language import settled
from hanoilab.teaching.assignments import Program
from hanoilab.teaching.marking.links import (
    HandedProgram,
    MarkedLink,
    MarkedTask,
    Outcome,
    Place,
    english,
)

_Tasks: TypeAlias = dict[tuple[str, int], MarkedTask]

_MOST_MISTAKES = 6


@dataclass(frozen=True, slots=True)
class Cell:
    outcome: Outcome
    gist: str
    detail: str
    seconds: float | None
    program: HandedProgram | None


@dataclass(frozen=True, slots=True)
class PupilRow:
    name: str
    cells: list[Cell | None]
    is_repeat: bool
    """Whether the same name did a task differently before. Two pupils may share a name."""
    tokens: list[str]


@dataclass(frozen=True, slots=True)
class SharedMistake:
    task: int
    text: Maths
    names: list[str]


@dataclass(frozen=True, slots=True)
class ClassTable:
    id: str
    title: str
    addresses: list[str]
    tasks: list[str]
    pupils: list[PupilRow]
    mistakes: list[SharedMistake]
    csv: str


@dataclass
class _Work:
    """All that one pupil has handed in."""

    name: str
    by: str
    tasks: _Tasks = field(default_factory=dict)
    tokens: list[str] = field(default_factory=list)

    def may_own(self, link: MarkedLink) -> bool:
        """It is from the same record of work, or else does no task differently."""
        placed = _placed(link)
        shared = placed.keys() & self.tasks.keys()
        is_alike = all(_agree(self.tasks[key], placed[key]) for key in shared)
        return bool(link.by and link.by == self.by) or bool(link.name and is_alike)

    def add(self, link: MarkedLink) -> None:
        self.tokens.append(link.token)
        for key, marked in _placed(link).items():
            self.tasks[key] = max(marked, self.tasks.get(key, marked), key=lambda one: one.reach)


def class_tables(links: Iterable[MarkedLink]) -> list[ClassTable]:
    """One for each assignment, the one pasted last first."""
    return [*map(_table, _by_assignment(links))]


def rows_that_count(links: Iterable[MarkedLink]) -> set[Place]:
    """Those that the tables show: of a pupil's hand-ins of one task, only the furthest."""
    works = (work for some in _by_assignment(links) for work, _ in _works(some))
    return {(one.row.link, one.row.task) for work in works for one in work.tasks.values()}


def _by_assignment(links: Iterable[MarkedLink]) -> Iterable[list[MarkedLink]]:
    tables: dict[object, list[MarkedLink]] = {}
    for link in links:
        tables[link.assignment()] = [*tables.pop(link.assignment(), []), link]
    return reversed(tables.values())


def _works(links: list[MarkedLink]) -> list[tuple[_Work, int]]:
    """By name, each with its place among those of that name."""
    by_name: dict[str, list[_Work]] = defaultdict(list)
    names: dict[tuple[str, str], str] = {}
    for link in links:
        # A namesake has an id in brackets only in a batch of files that holds them both.
        name = names.setdefault((link.by, link.name.partition(" (")[0]), link.name)
        same_name = by_name[(name if link.by else link.name).casefold()]
        work = next((one for one in same_name if one.may_own(link)), None)
        if work is None:
            same_name.append(work := _Work(link.name, link.by))
        work.add(link)
    return [(work, at) for _, same in sorted(by_name.items()) for at, work in enumerate(same)]


def _table(links: list[MarkedLink]) -> ClassTable:
    columns = {key: one.title for link in links for key, one in _placed(link).items()}
    works = _works(links)
    pupils = [
        PupilRow(
            work.name,
            [_cell(work.tasks[key]) if key in work.tasks else None for key in columns],
            bool(index and work.name),
            work.tokens,
        )
        for work, index in works
    ]
    lines = [
        [
            work.name,
            *(english(work.tasks[key].gist) if key in work.tasks else "" for key in columns),
        ]
        for work, _ in works
    ]
    csv = "".join(map(csv_line, [["name", *map(english, columns.values())], *lines]))
    shared = _shared_mistakes([work for work, _ in works], [*columns])
    addresses, titles = [address for address, _ in columns], [*map(settled, columns.values())]
    return ClassTable(links[-1].id, links[-1].title, addresses, titles, pupils, shared, csv)


def _shared_mistakes(works: list[_Work], columns: list[tuple[str, int]]) -> list[SharedMistake]:
    made_by = defaultdict[tuple[int, str], dict[object, str]](dict)
    for work in works:
        for key, marked in work.tasks.items():
            for mistake in marked.mistakes:
                made_by[columns.index(key) + 1, mistake][work.name.casefold() or id(work)] = (
                    work.name
                )
    commonest = sorted(made_by.items(), key=lambda item: -len(item[1]))[:_MOST_MISTAKES]
    return [
        SharedMistake(number, typeset(settled(text)), [*names.values()])
        for (number, text), names in commonest
        if len(names) > 1
    ]


def _placed(link: MarkedLink) -> _Tasks:
    """Its tasks by their columns. A task that is set twice has two."""
    addresses = [marked.task.address() for marked in link.tasks]
    keys = [(address, addresses[:index].count(address)) for index, address in enumerate(addresses)]
    return dict(zip(keys, link.tasks, strict=True))


def _agree(one: MarkedTask, other: MarkedTask) -> bool:
    """Whether one is the same as the other, or the same work at an earlier stage."""
    if isinstance(one.work, Sequence) and isinstance(other.work, Sequence):
        return all(a == b for a, b in zip(one.work, other.work, strict=False))
    if isinstance(one.work, Program) and isinstance(other.work, Program):
        return replace(one.work, written=0) == replace(other.work, written=0)
    return one.work == other.work or None in (one.work, other.work)


def _cell(marked: MarkedTask) -> Cell:
    row = marked.row
    detail = row.detail or row.score_by_kind
    return Cell(marked.outcome, settled(marked.gist), settled(detail), row.seconds, marked.program)
