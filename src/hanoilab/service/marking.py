"""The teacher's marking table."""

from dataclasses import dataclass
from io import BytesIO
from typing import Annotated

from hanoilab.formats.folders import entries_at
from hanoilab.language import settled, undecided
from hanoilab.limits import (
    MAX_CLASS_FILES,
    MAX_MARKED_LINKS,
    MAX_TASKS,
    MAX_TYPED,
    MAX_UNPACKED_BYTES,
    Most,
)
from hanoilab.service.messages import Name, Text, Typed, Upload
from hanoilab.service.operations import operation
from hanoilab.teaching.assignments import HandIn
from hanoilab.teaching.lab.exercises import exercise_named
from hanoilab.teaching.lab.marks import ProgramMark
from hanoilab.teaching.marking.links import mark_links
from hanoilab.teaching.marking.tables import ClassTable, class_tables, rows_that_count


@dataclass(frozen=True, slots=True)
class RunProgram:
    key: Annotated[str, Most(MAX_TYPED)]
    mark: ProgramMark


@dataclass(frozen=True, slots=True)
class PastedLinks(Upload):
    programs: Annotated[tuple[RunProgram, ...], Most(MAX_MARKED_LINKS * MAX_TASKS)] = ()
    """The verdicts on those of their programs that the teacher's own browser has run."""


@dataclass(frozen=True, slots=True)
class Marks:
    tables: list[ClassTable]
    problems: list[tuple[str, str]]
    """What could not be marked, and why."""
    csv: str


@dataclass(frozen=True, slots=True)
class ClassFile:
    path: Typed
    size: Annotated[int, Most(MAX_UNPACKED_BYTES)]


@dataclass(frozen=True, slots=True)
class Answering(Upload):
    exercise: Name


@dataclass(frozen=True, slots=True)
class ClassFiles(Answering):
    files: Annotated[tuple[ClassFile, ...], Most(MAX_CLASS_FILES)]
    """The upload is these, one after another."""
    title: Name
    id: Name


@dataclass(frozen=True, slots=True)
class FoundInFiles:
    links: str
    others: list[str]


@operation("marking/tables")
def mark(links: PastedLinks) -> Marks:
    """The links in some text, as a table for each assignment."""
    marking = mark_links(links.pasted(), {one.key: one.mark for one in links.programs})
    problems = [(row.puzzle, settled(row.status)) for row in marking.problems]
    csv = marking.as_csv(rows_that_count(marking.links))
    return Marks(class_tables(marking.links), problems, csv)


@operation("marking/files")
def read_files(request: ClassFiles) -> FoundInFiles:
    """The result links in a class's files, and one for each pupil's program."""
    from hanoilab.teaching.marking.uploads import uploaded

    stream = BytesIO(request.upload)
    paths = [(file.path, BytesIO(stream.read(file.size)).getvalue) for file in request.files]
    table = HandIn("", request.title, (), request.id)
    with undecided():
        links, others = uploaded(entries_at(paths), table, exercise_named(request.exercise))
    return FoundInFiles("\n".join(links), others)


@operation("marking/answering")
def answer_another(request: Answering) -> Text:
    """The links of a class's programs, as answers to another exercise."""
    from hanoilab.teaching.marking.uploads import answering

    return Text("\n".join(answering(request.pasted(), exercise_named(request.exercise))))
