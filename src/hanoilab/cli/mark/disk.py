"""The hand-ins on this machine's disk, and the temporary copies in which programs run."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoilab.cli.batches import is_for_marking
from hanoilab.errors import MalformedError, quote
from hanoilab.formats.folders import Entry, File, Folder, Unpacker, is_by_a_person, is_zip
from hanoilab.limits import MAX_UNPACKED_BYTES

_LARGEST_COPIED = 1_000_000


def entries_on_disk(paths: Sequence[str], open_files: ExitStack) -> list[Entry]:
    """A zip that is named must be sound. One that a pupil handed in spoils only their row."""
    unpacker, entries = Unpacker(MAX_UNPACKED_BYTES), list[Entry]()
    for path in dict.fromkeys(map(Path, paths)):
        entry = _entry(path)
        if isinstance(entry, File) and is_zip(entry):
            entry = unpacker.opened(entry, open_files.enter_context(path.open("rb")))
        else:
            entry = unpacker.with_zips_opened(entry)
        if isinstance(entry, Folder) and not entry.entries and len(paths) == 1:
            raise MalformedError(f"There are no files to mark in {quote(str(path))}.")
        entries.append(entry)
    return entries


@contextmanager
def copy_of(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as name:
        yield renewed(Path(name, "work"), files)


def renewed(folder: Path, files: Mapping[str, bytes]) -> Path:
    """With these files, and nothing that a run has left."""
    shutil.rmtree(folder, ignore_errors=True)
    try:
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
            (folder / path).chmod(0o700)
    except OSError as error:
        raise MalformedError(f"Its files could not be copied: {error.strerror}.") from None
    return folder


def lend(folder: Path, copy: Path, program: Path, hand_ins: set[Path]) -> None:
    """Give a copy what a folder holds, such as a script and its files: small files as copies, and
    the rest as links. No link leads to a hand-in, which the program could then spoil."""
    for entry in folder.glob("*"):
        lent = copy / entry.name
        with suppress(OSError):
            if os.path.lexists(lent):
                continue
            if entry.is_file() and entry.stat().st_size <= _LARGEST_COPIED:
                shutil.copy(entry, lent)
            elif entry in program.parents:
                lent.mkdir()
                lend(entry, lent, program, hand_ins)
            elif entry not in hand_ins:
                lent.symlink_to(entry, entry.is_dir())


def _entry(path: Path) -> Entry:
    if not path.is_dir():
        return File(str(path), path.name, partial(_read, path))
    _, folders, files = next(os.walk(path), ("", [], []))
    inside = [path / name for name in sorted(files) if is_for_marking(str(path / name))]
    inside += [path / name for name in sorted(folders) if not (path / name).is_symlink()]
    entries = [_entry(one) for one in inside if is_by_a_person(one.name)]
    return Folder(str(path), path.resolve().name, entries)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise MalformedError(f"{quote(path.name)} could not be read: {error.strerror}.") from None
