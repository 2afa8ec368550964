"""From a pupil's files to a command that runs them: by their language, or by the teacher's line."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from hanoilab.cli.mark.disk import copy_of, lend, renewed
from hanoilab.cli.mark.processes import Ended, run_limited
from hanoilab.errors import HanoiError, MalformedError, quote
from hanoilab.formats.text import decode
from hanoilab.limits import MAX_BUILD_SECONDS
from hanoilab.teaching.marking.programs import CPP, JAVA, JAVASCRIPT, PYTHON, C, Source
from hanoilab.teaching.marking.pupils import Pupil

Start: TypeAlias = Callable[[int, str, float], Ended]
"""Runs a program once: for a size, with some input, within some seconds."""

TOOLS = {PYTHON: sys.executable, C: "cc", CPP: "c++", JAVA: "javac", JAVASCRIPT: "node"}

_BLANKS = re.compile(r"\{(file|n)\}")
_SHELL_WORDS = re.compile(r"&&?|\|\|?|;|\d?[<>].*")
_PUBLIC_CLASS = re.compile(r"^public\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+(\w+)", re.M)
_JAVA_MAIN = b"\x00\x04main"
"""The method's name, as a class file spells it."""
_JAVA_OPTIONS = "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"


class BuildError(HanoiError):
    """A program that does not compile."""


@contextmanager
def by_language(program: Source, pupil: Pupil) -> Iterator[Start]:
    """Sources are copied as UTF-8, in whatever encoding they were saved."""
    sources = pupil.sources
    files = {path: file.read() for path, file in pupil.files.items()}
    files |= {one.path: _as_utf8(files[one.path]) for one in [program, *sources] if one.text}
    with copy_of(files) as folder:
        parts = (one for one in sources if _is_built_with(program, one))
        path, *others = (folder / one.path for one in [program, *parts])
        command = _COMMANDS[program.language() or ""](path, others, folder.parent)

        def start(disks: int, given: str, seconds: float) -> Ended:
            renewed(folder, files)
            return run_limited([*map(str, command), str(disks)], given, seconds, path.parent)

        yield start


@contextmanager
def by_line(words: Sequence[str], name: str, pupil: Pupil, hand_ins: set[Path]) -> Iterator[Start]:
    with copy_of({path: file.read() for path, file in pupil.files.items()}) as folder:
        program = Path(pupil.files[name].path).absolute()
        for lender in Path.cwd(), program.parent:
            lend(lender, folder, program, hand_ins)

        def start(disks: int, given: str, seconds: float) -> Ended:
            # A whole path cannot be taken for an option.
            values = {"file": str(folder / name), "n": str(disks)}
            command = [_BLANKS.sub(lambda blank: values[blank[1]], word) for word in words]
            return run_limited(command, given, seconds, folder)

        yield start


def words_of(line: str) -> list[str]:
    """A file that it names is found from any folder."""
    try:
        # On Windows a backslash is a part of a path.
        words = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError:
        raise MalformedError("The command has a quote that is never closed.") from None
    if not any("{file}" in word for word in words):
        raise MalformedError('The command must say where the file goes, as in "java {file}".')
    if any(_SHELL_WORDS.fullmatch(word) or ("{file}" in word and " " in word) for word in words):
        raise MalformedError(
            "No shell reads the command, and {file} must be an argument by itself. For several "
            'steps, put them in a script, and use --run "./script {file}".'
        )
    if not _BLANKS.search(words[0]) and shutil.which(words[0]) is None:
        if Path(words[0]).is_file():
            raise MalformedError(
                f"{quote(words[0])} cannot be run: give its path, and make it executable."
            )
        raise MalformedError(f"There is no program called {quote(words[0])} to run the files with.")
    return [
        str(Path(word).absolute()) if re.search(r"[./\\]", word) and os.path.isfile(word) else word  # noqa: PTH113
        for word in words
    ]


def _as_utf8(data: bytes) -> bytes:
    return decode(data).encode()


def _is_built_with(program: Source, other: Source) -> bool:
    is_included = f'"{Path(other.path).name}"' in program.text
    is_kin = other.language() == program.language() and other.path != program.path
    return is_kin and not (other.has_main() or is_included)


def _build(command: Sequence[object], folder: Path) -> None:
    failure = run_limited([*map(str, command)], "", MAX_BUILD_SECONDS, folder).failure
    if failure:
        raise BuildError(re.sub(r"^It ended with status \d+: (work|\d+)/", "", failure))


def _native(tool: str, language: str, paths: Sequence[Path], built: Path) -> list[object]:
    """Lenient, as the compilers are that pupils learn on."""
    sources = [path.relative_to(built) for path in paths]
    headers = {f"-I{path.parent}" for path in built.rglob("*.h*")}
    options = "-w", "-fpermissive", "-O1", *sorted(headers), "-x", language
    _build([tool, *options, *sources, "-o", "program.exe", "-lm"], built)
    return [built / "program.exe"]


def _java(path: Path, parts: list[Path], built: Path) -> list[object]:
    """A public class must be in a file of its name, which platforms and teachers change."""
    sources = []
    for number, one in enumerate([path, *parts]):
        public = _PUBLIC_CLASS.search(one.read_text("utf-8", "replace"))
        sources.append(Path(str(number), f"{public[1] if public else one.stem}.java"))
        (built / str(number)).mkdir()
        shutil.copy(one, built / sources[-1])
    _build([TOOLS[JAVA], "-encoding", "UTF-8", "-nowarn", "-d", "classes", *sources], built)
    classes = built / "classes"
    mains = (one for one in sorted(classes.rglob("*.class")) if _JAVA_MAIN in one.read_bytes())
    if (main := next(mains, None)) is None:
        raise BuildError("It has no main method.")
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    return ["java", *_JAVA_OPTIONS, "-cp", classes, name]


_COMMANDS: dict[str, Callable[[Path, list[Path], Path], list[object]]] = {
    PYTHON: lambda path, *_: [TOOLS[PYTHON], "-E", "-X", "utf8", path],
    JAVASCRIPT: lambda path, *_: [TOOLS[JAVASCRIPT], path],
    C: lambda path, parts, built: _native(TOOLS[C], "c", [path, *parts], built),
    CPP: lambda path, parts, built: _native(TOOLS[CPP], "c++", [path, *parts], built),
    JAVA: _java,
}
