"""Whose file is whose, in a folder as a platform or a teacher has laid it out."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath, PurePosixPath

from hanoilab.errors import HanoiError, shorten
from hanoilab.formats.folders import Entry, File, Folder, is_zip
from hanoilab.language import tr
from hanoilab.teaching.marking.programs import Source, program_in, programs_among, sources_in

_PLATFORMS = [
    # Moodle: a folder "Full Name_123_assignsubmission_file", or that before each file's name.
    re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_+assignsubmission_[a-z]+_?(?P<file>.*)"),
    # Canvas: "lastfirst_LATE_123_456_hanoi-1.py", where the 1 counts earlier uploads of that name.
    re.compile(
        r"(?!(?i:lab|hw|homework|assignment|task|exercise|project|hanoi)[\d-]*_)"  # Not a name
        r"((?P<name>[^\W\d][\w-]*?)_)??(?P<late>LATE_)?(?P<id>(?<=_)\d+|anon_\w{5})_"
        r"(\d{3,}_|(?=(text|link)\.html$))(?P<file>.+?)(-\d+(?P<suffix>\.\w+))?"
    ),
]
_CLASSROOM = "submissions"
"""GitHub Classroom puts "task-pupil" in a folder "task-submissions"."""


@dataclass
class Pupil:
    name: str
    id: str
    """The platform's, if there is one."""
    path: str
    files: dict[str, File] = field(default_factory=dict)
    """By the paths that the pupil gave them."""
    is_late: bool = False
    is_loose: bool = False
    """Whether there is only a file, for which the pupil is named."""

    @cached_property
    def sources(self) -> list[Source]:
        return sources_in(self.files.items())

    def is_from_a_platform(self) -> bool:
        path = PurePath(self.path)
        return bool(_named(path.name)) or path.parent.stem.endswith(f"-{_CLASSROOM}")

    def lack(self) -> str:
        """Why there is nothing to mark."""
        for file in filter(is_zip, self.files.values()):
            try:
                file.read()
            except HanoiError as error:
                return str(error)
        if not self.files:
            return tr("Nothing was handed in.")
        return tr(
            "No program was handed in, only {files}.", files=shorten(", ".join(self.files), 120)
        )

    def choice_of(self, path: str) -> str:
        """What is said where other programs could have been the one to mark."""
        stem, programs = PurePosixPath(path).stem, programs_among(self.sources)
        rest = (one for one in programs if one.path != path and stem not in one.needs)
        others = [one.path for one in rest if one.can_start()]
        said = {"file": shorten(path, 120), "others": shorten(", ".join(others), 120)}
        return tr("The file marked is {file}, and not {others}.", **said) if others else ""

    def lack_of_python(self) -> str:
        program = program_in(self.sources)
        if not (program and program.language()):
            return self.lack()
        return tr(
            "{file} is {language}, and exercises are in Python. "
            "The command hanoi mark runs it as a whole program.",
            file=shorten(program.path, 120),
            language=program.language(),
        )


@dataclass
class Class:
    pupils: list[Pupil]
    others: list[File]
    """Those that are no one's."""


def class_in(given: Sequence[Entry], is_program: Callable[[File], bool] | None = None) -> Class:
    """A file with no pupil's name on it is a pupil's if it is a program, by default a source."""
    entries = [one for entry in given for one in _members(entry, is_alone=len(given) == 1)]
    sources = sources_in((one.name, one) for one in _loose_files(entries))
    programs = {one.file.path: one for one in programs_among(sources)}
    parts = [one for one in sources if one.file.path not in programs]
    pupils, others = dict[tuple[str, str], Pupil](), list[File]()
    for entry in entries:
        if named := _named(entry.name):
            name, key = named["name"] or named["id"], named["id"] or ""
            pupil = pupils.setdefault((name, key), Pupil(name, key, entry.path))
            pupil.is_late |= bool(named.groupdict().get("late"))
            own = named["file"] + (named.groupdict().get("suffix") or "")
            files = entry.files() if isinstance(entry, Folder) else {own or entry.name: entry}
            pupil.files |= {(entry.name if p in pupil.files else p): f for p, f in files.items()}
        elif isinstance(entry, Folder):
            pupils[entry.path, ""] = Pupil(entry.name, "", entry.path, entry.files())
        elif is_zip(entry) or (is_program(entry) if is_program else entry.path in programs):
            pupils[entry.path, ""] = _loose(entry, programs.get(entry.path), parts)
        else:
            others.append(entry)
    used = {file.path for pupil in pupils.values() for file in pupil.files.values()}
    return Class(_told_apart([*pupils.values()]), [one for one in others if one.path not in used])


def _named(name: str) -> re.Match[str] | None:
    return next(filter(None, (platform.fullmatch(name) for platform in _PLATFORMS)), None)


def _members(entry: Entry, *, is_alone: bool) -> Iterator[Entry]:
    """What a class's folder holds, below any that only wrap it."""
    if isinstance(entry, File) or _named(entry.name) or not (is_alone or _is_a_class(entry)):
        yield entry
        return
    found = _hand_ins(entry)
    task = entry.name.removesuffix(_CLASSROOM) if entry.name.endswith(f"-{_CLASSROOM}") else ""
    for one in entry.entries:
        if found == [one] and isinstance(one, Folder) and _is_a_class(one):
            yield from _members(one, is_alone=True)
        else:
            yield one._replace(name=one.name.removeprefix(task)) if isinstance(one, Folder) else one


def _is_a_class(folder: Folder) -> bool:
    if _named(folder.name):
        return False
    found = _hand_ins(folder)
    if (
        len(found) > 1
        or any(_named(one.name) for one in found)
        or folder.name.endswith(f"-{_CLASSROOM}")
    ):
        return True
    return any(isinstance(one, Folder) and _is_a_class(one) for one in found)


def _hand_ins(folder: Folder) -> list[Entry]:
    """What in it could each be a pupil's."""
    files = {one.name: one for one in _loose_files(folder.entries)}
    programs = {one.path for one in programs_among(sources_in(files.items()))}
    return [one for one in folder.entries if one.name in programs or one.name not in files]


def _loose_files(entries: Sequence[Entry]) -> Iterator[File]:
    return (one for one in entries if isinstance(one, File) and not _named(one.name))


def _loose(file: File, program: Source | None, parts: list[Source]) -> Pupil:
    needed = parts if program and any(one.is_used_by(program) for one in parts) else []
    files = {one.name: one for one in [file, *(part.file for part in needed)]}
    return Pupil(PurePosixPath(file.name).stem, "", file.path, files, is_loose=True)


def _told_apart(pupils: list[Pupil]) -> list[Pupil]:
    names = Counter(pupil.name for pupil in pupils)
    for pupil in pupils:
        if names[pupil.name] > 1:
            pupil.name = f"{pupil.name} ({pupil.id})" if pupil.id else pupil.path
    return pupils
