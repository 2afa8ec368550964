"""A row for each pupil, however their work is to be marked."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from hanoilab.cli.mark.exercises import mark_function
from hanoilab.cli.mark.marks import LATE, SEVERAL, UNTRIED, Mark, Row, unrun
from hanoilab.cli.mark.starting import TOOLS, BuildError, by_language, by_line
from hanoilab.cli.mark.whole_programs import Task, Trial
from hanoilab.errors import HanoiError, MalformedError, quote
from hanoilab.formats.folders import Entry, File
from hanoilab.formats.text import decode
from hanoilab.teaching.lab.exercises import Exercise
from hanoilab.teaching.marking.programs import (
    CPP,
    C,
    function_in,
    program_in,
    programs_among,
)
from hanoilab.teaching.marking.pupils import Class, Pupil, class_in

_DOCUMENT = re.compile(
    r"(readme|licen[cs]e)(\.\w+)?|.*\.(md|pdf|docx?|odt|rtf|pptx?|xlsx?|html?|png|jpe?g|gif|zip)",
    re.IGNORECASE,
)


class Marker:
    """It marks whole programs, each by its language."""

    is_program: Callable[[File], bool] | None = None

    def __init__(self, task: Task) -> None:
        self.task = task
        self.sizes: Sequence[int | None] = task.sizes
        self.lacking: dict[str, str] = {}
        """The tool that this machine lacks for a language."""

    def class_of(self, entries: Sequence[Entry]) -> Class:
        found = class_in(entries, self.is_program)
        found.pupils = [*filter(self.is_expected, found.pupils)]
        if not found.pupils:
            others = quote(", ".join(file.name for file in found.others))
            raise MalformedError(
                f"There is no program to mark, only {others}. Those in {', '.join(TOOLS)} are "
                "known by their extensions. For any other, use --run."
            )
        return found

    def is_expected(self, pupil: Pupil) -> bool:
        return True

    def rows(self, pupil: Pupil) -> Iterator[Row]:
        names = self.programs_of(pupil)
        parts = {one.path for one in pupil.sources} - self._alternatives(pupil)
        not_run = [path for path in pupil.files if path not in {*names, *parts}]
        if not names:
            mark = unrun(self.sizes, "missing", "Nothing to mark", self.lack(pupil))
            yield Row(pupil.name, pupil.path, mark, [*pupil.files])
        for name in names:
            mark = self._guarded(lambda: self.mark(name, pupil))  # noqa: B023
            if len(names) == 1 and (choice := pupil.choice_of(name)):
                mark.findings[SEVERAL] = choice
            mark.findings |= {LATE: "It came late."} if pupil.is_late else {}
            yield Row(pupil.name, pupil.files[name].path, mark, not_run)

    def programs_of(self, pupil: Pupil) -> list[str]:
        program = program_in(pupil.sources)
        return [program.path] if program and program.language() else []

    def lack(self, pupil: Pupil) -> str:
        return pupil.lack()

    def mark(self, name: str, pupil: Pupil) -> Mark:
        (program,) = (one for one in pupil.sources if one.path == name)
        language = program.language() or ""
        if shutil.which(TOOLS[language]) is None:
            self.lacking[language] = TOOLS[language]
            return unrun(self.sizes, UNTRIED, "Not run", "It was not run: see below.")
        with by_language(program, pupil) as start:
            # Many a right program in C has a `void main`, whose status is any number.
            return Trial(self.task, start, trusts_status=language not in (C, CPP)).mark()

    def _alternatives(self, pupil: Pupil) -> set[str]:
        return {one.path for one in programs_among(pupil.sources)}

    def _guarded(self, marking: Callable[[], Mark]) -> Mark:
        try:
            return marking()
        except BuildError as error:
            return unrun(self.sizes, "failed", "Does not build", f"It does not build. {error}")
        except HanoiError as error:
            return unrun(self.sizes, "failed", "Cannot be read", str(error))


class LineMarker(Marker):
    """It runs every file that may be a program, by the teacher's own command."""

    def __init__(self, task: Task, words: Sequence[str], named: Sequence[str]) -> None:
        super().__init__(task)
        self._words, self._named = words, {str(Path(path)) for path in named}
        self._hand_ins: set[Path] = set()
        self.is_program = self._may_run

    def class_of(self, entries: Sequence[Entry]) -> Class:
        found = super().class_of(entries)
        paths = (Path(file.path).absolute() for one in found.pupils for file in one.files.values())
        self._hand_ins = {step for path in paths for step in (path, *path.parents)}
        return found

    def is_expected(self, pupil: Pupil) -> bool:
        """An empty folder of the teacher's own fails no run."""
        return bool(pupil.files) or pupil.is_from_a_platform()

    def _may_run(self, file: File) -> bool:
        return file.path in self._named or not _DOCUMENT.fullmatch(file.name)

    def programs_of(self, pupil: Pupil) -> list[str]:
        if pupil.is_loose:
            return [name for name, file in pupil.files.items() if file.path == pupil.path]
        if pupil.is_from_a_platform() and (known := programs_among(pupil.sources)):
            return [one.path for one in known]
        # A teacher's own folder may hold a group's programs, whatever they are called.
        return [name for name, file in pupil.files.items() if self._may_run(file)]

    def mark(self, name: str, pupil: Pupil) -> Mark:
        with by_line(self._words, name, pupil, self._hand_ins) as start:
            return Trial(self.task, start).mark()


class ExerciseMarker(Marker):
    def __init__(self, task: Task, exercise: Exercise) -> None:
        super().__init__(task)
        self._exercise, self.sizes = exercise, [None]

    def rows(self, pupil: Pupil) -> Iterator[Row]:
        for row in super().rows(pupil):
            row.mark.of_exercise = row.mark.of_exercise or {"bug": None, "bug_line": None}
            yield row

    def programs_of(self, pupil: Pupil) -> list[str]:
        program = function_in(pupil.sources)
        return [program.path] if program else []

    def lack(self, pupil: Pupil) -> str:
        return pupil.lack_of_python()

    def mark(self, name: str, pupil: Pupil) -> Mark:
        return mark_function(self._exercise, decode(pupil.files[name].read()), self.task.seconds)
