"""Which of a pupil's files is the program, and which are its parts."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from hanoilab.budget import consult
from hanoilab.errors import HanoiError
from hanoilab.formats.folders import File
from hanoilab.formats.text import decode

PYTHON, C, CPP, JAVA, JAVASCRIPT = "Python", "C", "C++", "Java", "JavaScript"
LANGUAGES = {
    ".py": PYTHON,
    ".c": C,
    ".java": JAVA,
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".c++"], CPP),
    **dict.fromkeys([".js", ".mjs", ".cjs"], JAVASCRIPT),
}
_PUZZLE = re.compile(r"hano[iï]|tower|torre|toh", re.IGNORECASE)
USUAL_NAME = re.compile(rf"{_PUZZLE.pattern}|main|index|solution|program", re.IGNORECASE)
"""What a program is called by a pupil who names it for its subject."""

_HEADERS = ".h", ".hpp"
_AROUND_A_PROGRAM = re.compile(
    r"(^|/)(tests?[/_.]|Test[A-Z]|setup\.py|conftest\.py|__init__\.py|\w+-info\.java|CMakeFiles/)"
    r"|([_.](test|spec|config)|Tests?)\.\w+$"
)
_TOOLING = re.compile(r"assert|expect\(|junit|pytest|setuptools|\.exports|(import|from) hanoi")
_LEFT_OVER = re.compile(r"(?<![a-z])(old|backup|draft|scratch|starter|template|gui)(?![a-z])")
_LAST_VERSION = re.compile(r"(?<![a-z])(final|fixed|corrected|revised)(?![a-z])")
_RECURSION = re.compile(r"(?<!range)\(\s?[a-zA-Z]\w{0,30}\s?-\s?1\s?,")
_LOOP = re.compile(r"^[ \t]*+(?:for|while)\b", re.MULTILINE)
_MAIN = re.compile(r"\bmain\s*\(")
_IMPORT = re.compile(r"^[ \t]*(?:import|from|#include)\b.*|\brequire\(.*", re.MULTILINE)
_LONGEST_LOOK = 50_000


@dataclass
class Source:
    path: str
    """Within its pupil's folder."""
    file: File

    def suffix(self) -> str:
        return PurePosixPath(self.path).suffix.lower()

    def language(self) -> str | None:
        return LANGUAGES.get(self.suffix())

    @cached_property
    def text(self) -> str:
        """Its opening. What is wrong with a file that cannot be read is said when it is run."""
        consult()
        with suppress(HanoiError):
            return decode(self.file.read()[:_LONGEST_LOOK])
        return ""

    @cached_property
    def needs(self) -> set[str]:
        """The names by which it may mean other files."""
        if self.language() != JAVA:
            return set(re.findall(r"[\w-]+", " ".join(_IMPORT.findall(self.text))))
        return set(re.findall(r"\w+", self.text)) - set(re.findall(r"class\s+(\w+)", self.text))

    def has_main(self) -> bool:
        return self.language() in (C, CPP, JAVA) and bool(_MAIN.search(self.text))

    def can_start(self) -> bool:
        is_script = self.language() in (PYTHON, JAVASCRIPT)
        return self.has_main() or (is_script and bool(self.text.strip()))

    def is_tooling(self) -> bool:
        is_a_program = self.has_main() or _RECURSION.search(self.text)
        return not is_a_program and bool(_TOOLING.search(self.text) or not self.can_start())

    def is_used_by(self, other: "Source") -> bool:
        is_kin = self.language() in (None, other.language())
        return other is not self and is_kin and PurePosixPath(self.path).stem in other.needs


def sources_in(files: Iterable[tuple[str, File]]) -> list[Source]:
    """But for tests and the settings of tools. A pupil's only way in may just be named like one."""
    every = (Source(path, file) for path, file in files)
    sources = [one for one in every if one.language() or one.suffix() in _HEADERS]
    own = [one for one in sources if not _AROUND_A_PROGRAM.search(one.path)]
    if any(one.can_start() for one in own):
        return own
    return [one for one in sources if not (_AROUND_A_PROGRAM.search(one.path) and one.is_tooling())]


def programs_among(sources: list[Source]) -> list[Source]:
    """Those that are no part of another."""
    return [
        one
        for one in sources
        if one.has_main() or (one.language() and not any(map(one.is_used_by, sources)))
    ]


def program_in(sources: list[Source]) -> Source | None:
    programs = programs_among(sources) or sources
    return max(programs, key=lambda one: (one.can_start(), *_signs(one, sources)), default=None)


def function_in(sources: list[Source]) -> Source | None:
    """For an exercise, which is answered by a function in one file of Python."""
    written = (one for one in sources if one.language() == PYTHON)

    def rank(one: Source) -> tuple[object, ...]:
        return bool(re.search(r"\bdef \w+\(\s*\w", one.text)), *_signs(one, sources)

    return max(written, key=rank, default=None)


def _signs(one: Source, sources: list[Source]) -> tuple[object, ...]:
    """A starter or an editor's sample has no recursion, parts or loop. A later version has a
    higher number."""
    is_written = _RECURSION.search(one.text) or any(part.is_used_by(one) for part in sources)
    found = [
        *(not _LEFT_OVER.search(one.path.lower()), is_written or _LOOP.search(one.text)),
        *(_PUZZLE.search(one.path), is_written),
        *(USUAL_NAME.search(one.path), USUAL_NAME.search(one.text), "/" not in one.path),
        _LAST_VERSION.search(one.path.lower()),
    ]
    return *map(bool, found), [*map(int, re.findall(r"\d{1,18}", one.file.name))]
