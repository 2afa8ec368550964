"""What a text is made of: moves as they were written, and the things that stand between them."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias

from hanoilab.errors import HanoiError
from hanoilab.language import msg

Stacks: TypeAlias = tuple[tuple[int, ...], ...]

ROUTINE = 3
"""A line that comes so often is a program's own, and no slip."""
_GARBLED = msg("Line {line} looks like a move, but cannot be read: {text}.")


class UnreadableError(HanoiError):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Written(NamedTuple):
    """A move in the writer's own names. A plan's peg may be the disk on top of it: "disk 2"."""

    disk: str | None
    source: str | None
    target: str
    fault: str = ""
    """Why it is illegal, whatever the position. For a garbled move, the message of its error."""
    garbled: str = ""
    """Its text, if it stands as a move but cannot be read as one."""


def garbled(text: str, error: str = _GARBLED) -> Written:
    return Written(None, None, "", error, text.strip()[:200] or "?")


class Style(IntEnum):
    """Ways of writing a move, from the surest sign of one to the least sure."""

    TEMPLATE = auto()
    TABLE = auto()  # Rows under a header
    OBJECT = auto()  # {"from": "A", "to": "C"}
    PLAN = auto()  # (move d1 d2 peg3)
    LINKED = auto()  # From A to C; A -> C
    WORDED = auto()  # The same, in words that we do not know
    VIA = auto()  # From A to C using B
    ARRAY = auto()  # [[1, 0, 2], [2, 0, 1]]
    DESTINATION = auto()  # Disk 1 to C
    COMMAND = auto()  # move(A, C); Step 1: A C
    BARE = auto()  # A C; 1,0,2
    CALL = auto()  # hanoi(2, A, C)
    COMMENT = auto()
    POSITIONS = auto()
    DIGITS = auto()  # 13 12


class Form(NamedTuple):
    """What all the moves of one list share."""

    style: Style
    sort: str = ""
    """The kind of token that names the pegs."""
    names_disk: bool = False
    """Only for styles with no words, where nothing else tells `1 3` from `3 2 1`."""


class Standing(IntEnum):
    PLAIN = auto()
    PROMPTED = auto()  # Worded like the moves around it, after other text on its line
    MENTION = auto()  # Inside a sentence about something else


class Wording(NamedTuple):
    form: Form
    shape: tuple[str, ...] = ()
    phrase: str = ""
    """The part of the shape that stays the same while a writer keeps to one list."""
    standing: Standing = Standing.PLAIN
    is_repeated: bool = True
    is_triple: bool = False
    """In brackets with its disk, which is how pegs are numbered from 0."""
    number_is: str = ""
    """ "disk" or "step", where a number stands by the move with no word to say which."""


SHOWN = Wording(Form(Style.POSITIONS))
"""That of a move which is the difference between two positions."""


@dataclass(slots=True, eq=False)
class Piece:
    line: int
    text: str
    at: int = field(default=0, kw_only=True)
    """Its place among the pieces of its section."""


@dataclass(slots=True, eq=False)
class Found(Piece):
    move: Written
    wording: Wording
    step: int | None = None

    @property
    def form(self) -> Form:
        return self.wording.form

    @property
    def is_plain(self) -> bool:
        return self.wording.standing is Standing.PLAIN


@dataclass(slots=True, eq=False)
class Remark(Piece):
    times: int = 1
    """How many in its section have its outline, as a program's "Done." after each move has."""


@dataclass(slots=True, eq=False)
class Shown(Piece):
    """A position, with its disks by any measure of size."""

    stacks: Stacks
    names: tuple[str, ...]
    is_drawn: bool

    @property
    def disks(self) -> int:
        return sum(map(len, self.stacks))


class Cut(Piece):
    """Dots that stand for moves left out."""


@dataclass(slots=True, eq=False)
class End(Piece):
    """A closing bracket or a new header, which ends a list of its own style."""

    style: Style
