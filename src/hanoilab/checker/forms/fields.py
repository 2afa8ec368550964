"""Moves whose parts come apart and are named: a table's cells, data's fields, or a line each."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hanoilab.budget import consult
from hanoilab.checker import vocabulary as words
from hanoilab.checker.pieces import Written
from hanoilab.checker.tokens import VALUES, Tokenizer

_ROLES = {
    "source": (*words.FROM_WORDS, *words.SOURCE_NAMES, "movefrom"),
    "target": (*words.TO_WORDS, *words.GOAL_NAMES, "moveto"),
    "disk": words.DISK_WORDS,
    "step": (*words.STEP_WORDS, "move", "#", "no"),
}
_ROLE_OF_WORD = {w: role for role, some in _ROLES.items() for w in some if w != "on"} | {
    "a": "target"
}
_NOISE = "|".join([*words.PEG_WORDS, "id|number|num|no|nr|index|idx|size|moved|name|n"])
# A line with a role's word, and then little more than a value.
_LINE = r"\n[^\w\n]{{0,12}}+(?=\w){}(?i:{})\b[^\n]{{0,20}}+(?=\n|\Z)"
_DISK = _LINE.format(r"(?:\w{1,12}+ )??", "|".join(_ROLES["disk"]))
_PEGS = "".join(_LINE.format("", "|".join(_ROLES[role])) for role in ("source", "target"))
_PEGS += f"(?!{_LINE.format('', '|'.join(words.SPARE_NAMES))})"  # With that, they are a position.
# "Take disk 1 from A", and then "Put disk 1 on C".
_HALF = (
    r"\n[ \t]*+(?:(?!from|to\b)\w{{1,12}}+[^\w\n]{{1,2}}+){{1,5}}"
    r"(?i:{}):? (?:\w{{1,6}} )?\w{{1,12}}[. \t]*+(?=\n|\Z)"
)
_HALVES = _HALF.format("from") + _HALF.format("to|on|onto")


def joined(text: str) -> str:
    """With the lines of each such move made one. Every line keeps its number."""

    def as_one(move: re.Match[str]) -> str:
        return "\n" + move[0][1:].replace("\n", " ") + "\n" * (move[0].count("\n") - 1)

    # Halves may also only follow each whole move.
    whole, pairs = re.subn(_HALVES, as_one, text)
    text = whole if text.count("from ") + text.count("->") < 2 * pairs else text
    consult()
    # A title may say "From: A" and "To: C" too, but not in three ways.
    is_in_use = len({*re.findall(_PEGS, text)}) > 2
    consult()
    return re.sub(f"{_DISK}{_PEGS}|{_PEGS}(?:{_DISK})?", as_one, text) if is_in_use else text


@lru_cache(maxsize=1024)
def role_of(name: str) -> str | None:
    """What a column or a key holds: "source", "target", "disk" or "step"."""
    letters = re.sub(r"(?<=\w) ?\(.*|[^\w#]|[\d_]", "", name.lower())
    bare = re.sub(f"^(?:{_NOISE})(?=..)|(?<=..)(?:{_NOISE})+$", "", letters)
    return _ROLE_OF_WORD.get(letters) or _ROLE_OF_WORD.get(bare)


def roles_of(names: Iterable[object]) -> list[str | None]:
    return [role_of(name[:40]) if isinstance(name, str) else None for name in names]


def value_of(field: object, tokenizer: Tokenizer) -> tuple[str, str] | None:
    """The kind and the value of a field that holds one, such as `2` or `Peg A`."""
    return None if isinstance(field, list | tuple | dict) else _value(str(field)[:80], tokenizer)


def move_of(fields: dict[str | None, object], tokenizer: Tokenizer) -> Written | None:
    """The move in these fields, by role, if each holds what it should."""
    values: dict[str, str] = {}
    for role in "disk", "source", "target":
        if role in fields and not (role == "disk" and fields[role] == ""):
            value = value_of(fields[role], tokenizer)
            if value is None or value[0] in "?C":
                return None
            values[role] = value[1]
    if "target" not in values or len(values) < 2:
        return None
    return Written(values.get("disk"), values.get("source"), values["target"])


def step_of(field: object) -> int | None:
    number = re.fullmatch(r"\D{0,9}(\d{1,18})(?:[.,]0+)?\D{0,3}", str(field))
    return int(number[1]) if number else None


@lru_cache(maxsize=1024)
def _value(text: str, tokenizer: Tokenizer) -> tuple[str, str] | None:
    # A spreadsheet may have turned 1 into 1,0 or into ="1".
    tokens = tokenizer.split(re.sub(r"^=|(?<=\d),0+$|\.$", "", text.strip()))
    blanks = zip(map(tokenizer.blank, tokens), map(tokenizer.value, tokens), strict=True)
    values = [(blank, value) for blank, value in blanks if blank[0] not in "PKi#:"]
    return values[0] if len(values) == 1 and values[0][0] in VALUES else None
