"""A class's files as hand-ins, which the marking table then treats like any that came as links."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from hanoilab.budget import consult, is_bounded
from hanoilab.errors import HanoiError, LimitError
from hanoilab.formats.folders import Entry, File, Folder, Unpacker, is_zip
from hanoilab.formats.links import tokens_in
from hanoilab.formats.text import decode, decode_stream
from hanoilab.language import tr
from hanoilab.limits import (
    MAX_MARKED_LINKS,
    MAX_PROGRAM,
    MAX_SERVER_UNPACKED_BYTES,
    MAX_UNPACKED_BYTES,
)
from hanoilab.teaching.assignments import HandIn, Program, open_hand_in, program_in, seal_hand_in
from hanoilab.teaching.lab.exercises import Exercise
from hanoilab.teaching.marking.programs import USUAL_NAME, function_in
from hanoilab.teaching.marking.pupils import Pupil, class_in

_MAY_HOLD_A_LINK = ".txt", ".html", ".htm", ".md", ".eml", ".url"
_WIDEST_CHARACTER = 4


class Uploaded(NamedTuple):
    links: list[str]
    """Texts that hold them."""
    others: list[str]


def uploaded(entries: Sequence[Entry], table: HandIn, exercise: Exercise) -> Uploaded:
    """`table` has the title and the id that each program's hand-in is to have."""
    unpacker = Unpacker(MAX_SERVER_UNPACKED_BYTES if is_bounded() else MAX_UNPACKED_BYTES)
    if len(entries) == 1 and isinstance(entries[0], File) and is_zip(entries[0]):
        entries = [unpacker.opened(entries[0])]
    else:
        entries = [unpacker.with_zips_opened(entry) for entry in entries]
    found = class_in(entries if len(entries) == 1 else [Folder("", "", entries)])
    if len(found.pupils) > MAX_MARKED_LINKS:
        raise LimitError(
            tr("At most {most} pupils can be marked at a time.", most=MAX_MARKED_LINKS)
        )
    texts = {file.path: _links_in([file]) for file in found.others}
    links = [text for some in texts.values() for text in some]
    for pupil in found.pupils:
        consult()
        own = (f for f in pupil.files.values() if f.name.lower().endswith(_MAY_HOLD_A_LINK))
        program, sent = _program_of(pupil), _links_in(own)
        if program.source or not sent:
            tasks = [(exercise, program)]
            hand_in = table._replace(name=pupil.name, tasks=tasks, by=_identity(pupil, program))
            sent.append(f"#{seal_hand_in(hand_in)}")
        links += sent
    return Uploaded(links, [path for path, some in texts.items() if not some])


def answering(text: str, exercise: Exercise) -> Iterable[str]:
    """The same hand-ins, as answers to another exercise."""
    for token in tokens_in(text):
        hand_in = open_hand_in(token)
        tasks = [(exercise, work) for _, work in hand_in.tasks if isinstance(work, Program)]
        yield f"#{seal_hand_in(hand_in._replace(tasks=tasks))}"


def _links_in(files: Iterable[File]) -> list[str]:
    texts = []
    for file in files:
        consult()
        with suppress(HanoiError):
            texts.append("".join(decode_stream([file.read()])))
    return [text for text in texts if any(tokens_in(text))]


def _program_of(pupil: Pupil) -> Program:
    source = function_in(pupil.sources)
    if source is None:
        return Program("", note=pupil.lack_of_python())
    try:
        text = decode(source.file.read()[: _WIDEST_CHARACTER * (MAX_PROGRAM + 1)])
        program = program_in(text.replace("\r\n", "\n").replace("\r", "\n"))
    except HanoiError as error:
        return Program("", file=source.path, note=str(error))
    note = pupil.choice_of(source.path) if program else tr("The file is empty.")
    return replace(program or Program(""), file=source.path, note=note)


def _identity(pupil: Pupil, program: Program) -> str:
    """Later work by the same pupil takes their row. Two files called hanoi.py need not be one's."""
    is_nameless = pupil.is_loose and USUAL_NAME.fullmatch(pupil.name)
    known = program.source if is_nameless else pupil.id or pupil.name
    return sha256(ascii(known).encode()).hexdigest()[:12]
