"""Which values of a shape are the disk, the pegs and the step.

The rows that share a shape say most of it: a column that never changes is wording, one that keeps
rising is the step, and two of one sort that seldom agree are the pegs. Known words say the rest.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, permutations
from operator import eq
from typing import NamedTuple

from hanoilab.checker.pieces import Style
from hanoilab.checker.tokens import VALUES
from hanoilab.checker.vocabulary import GOAL_NAMES, SOURCE_NAMES, SPARE_NAMES

_SORTS = {"N": "N", "Q": "N", "L": "L", "l": "L", "W": "W", "C": "L"}
_ROLE_KINDS = dict.fromkeys(SPARE_NAMES, "U")
_ROLE_KINDS |= dict.fromkeys(SOURCE_NAMES, "F") | dict.fromkeys(GOAL_NAMES, "T")
_MOST_COLUMNS = 10
_TIME_STAMP = 10**6
"""A column that begins above this counts neither steps nor disks."""


class Roles(NamedTuple):
    """Places among a shape's tokens. In `AC`, the source and the target share one."""

    style: Style
    sort: str
    kinds: str
    """The shape's kinds, with the values that proved to be wording as words."""
    source: int | None
    target: int
    disk: int | None = None
    step: int | None = None
    is_disk_named: bool = True
    """Whether a word says that the disk's column is that."""


class _Column(NamedTuple):
    at: int
    kind: str
    values: Sequence[str]
    label: str
    """The kinds of the known words that introduce it."""
    is_source: bool
    """Whether a word or an arrow says so."""
    is_target: bool
    varies: bool


def learn(kinds: str, rows: Sequence[Sequence[str]], pegs: int) -> Roles | None:
    """`rows` hold a value for each token. None means that the shape is not that of a move."""
    places = [at for at, kind in enumerate(kinds) if kind in VALUES][:_MOST_COLUMNS]
    values: dict[int, Sequence[str]] = {at: [row[at] for row in rows] for at in places}
    kinds = re.sub("(?<!N)G(?=NF)", "K", _with_wording(kinds, values))  # "Move disks 1 from"
    # Whatever a peg is called, it is no disk: "from block A to block C", "원판을 1에서".
    kinds = re.sub("(Fi*)K([NLl]Ti*)K", r"\1P\2P", re.sub("K(?=NP?f)", "w", kinds))
    if re.search("Fi*PF", kinds):  # "de la torre de origen"
        kinds = kinds.replace("PF", "Pi")
    counted = next((at for at in values if _runs_as_disks(values[at])), None)
    following = next((column for at, column in values.items() if at > (counted or 0)), ())
    if (
        counted is not None
        and {*following} == {*"123"}
        and not any(map(eq, values[counted], following))
    ):
        counted = None  # A disk soon has its peg's number. A source never has its target's.
    after_word = (column for at, column in values.items() if "K" in _label(kinds, at))
    if counted is not None and not any(map(_runs_as_disks, after_word)):
        kinds = kinds.replace("K", "w")  # The word is after its number, and so before a peg.
    columns = [_column(kinds, at, column) for at, column in values.items() if kinds[at] in VALUES]
    if plan := _plan(kinds, columns):
        return plan
    named = next((column for column in columns if _is_named_disk(kinds, column)), None)
    disk = named or next((c for c in columns if c.at == counted and not c.label), None)
    free = [column for column in columns if column is not disk and _is_free(kinds, column, disk)]
    roles = _pair(kinds, free, pegs)
    if roles is None and disk and disk.kind in _SORTS and _is_first_peg(disk, free):
        roles = _pair(kinds, [disk, *free], pegs)
        disk = None if roles else disk
    roles = roles or _destination(kinds, disk, free)
    return roles and _with_numbers(roles._replace(is_disk_named=disk is named), disk, columns)


def _with_wording(kinds: str, values: dict[int, Sequence[str]]) -> str:
    """Turn values that never change, and are really words, into words."""
    changed = list(kinds)
    sorts = [_SORTS.get(kinds[at]) for at, column in values.items() if len(set(column)) > 1]
    has_pegs = len(sorts) > len(set(sorts))  # Two columns of one sort that change
    for at, column in values.items():
        if len(set(column)) == 1:
            is_spare = has_pegs and len(column) > 2
            changed[at] = _kind_of_constant(kinds, at, column[0], is_spare=is_spare)
    return "".join(changed)


def _kind_of_constant(kinds: str, at: int, value: str, *, is_spare: bool) -> str:
    kind, before, after = kinds[at], kinds[max(at - 4, 0) : at], kinds[at + 1 : at + 4]
    is_led, is_role = re.search("[FT>]i*$", before), kind == "W" and value in _ROLE_KINDS
    if is_role and re.match(
        "[P:(]*[NLlQW](?!K)" if is_led or is_spare else "[P:(]*[NLlQ](?!K)", after
    ):
        return "i" if is_led else _ROLE_KINDS[value]  # "from source A"
    if value in ("a", "1") and kind != "L" and at and re.match("i*[KG](?![i:]*N)", after):
        return "i" if before[-1] in "Vw," else kind  # "Move a disk"
    if kind in "lL" and is_spare and is_led and after.startswith("N"):
        return "P"  # "from f1 to f3"
    is_small_word = kinds.count("L") > 1 or (value == "a" and kinds.count("N") > 1)
    if kind == "l" and is_small_word:
        return "w"  # "de A a C"
    return "w" if kind in "lLC" and is_spare and _label(kinds, at) in ("", "K") else kind


_ONLY_WORDS = str.maketrans("", "", "i:,(#.-")
_LABEL = re.compile(r"(?:[FTU>][i:,(#]*(?:P[i:,(#]*)?|[KSP][i:(#.\-]*|K,)$")


def _label(kinds: str, at: int) -> str:
    match = _LABEL.search(kinds, max(at - 8, 0), at)
    return match[0].translate(_ONLY_WORDS) if match else ""


def _column(kinds: str, at: int, values: Sequence[str]) -> _Column:
    label, after = _label(kinds, at), kinds[at + 1 : at + 4].lstrip("P)")[:1]
    is_pointed_from = kinds[max(at - 4, 0) : at].rstrip("iP(").endswith("<")
    is_source, is_target = "F" in label or after == "f", "T" in label or after == "t"
    return _Column(
        at, kinds[at], values, label, is_source or is_pointed_from, is_target, len(set(values)) > 1
    )


def _is_named_disk(kinds: str, column: _Column) -> bool:
    after = kinds[column.at + 1 : column.at + 9]
    if column.kind == "D" or "K" in column.label:
        return column.kind not in "WC"
    if column.kind != "N" or column.label or not re.match("i*K", after):
        return False
    has_its_own = re.match(r"i*K[i:(#.\-]*[NB?]", after)
    return not has_its_own or (column.varies and not _is_counter(kinds, column, len(kinds)))


def _runs_as_disks(values: Sequence[str]) -> bool:
    """No peg's column in a shortest solution begins as its disks do."""
    return " ".join(values[:7]) == "1 2 1 3 1 2 1"


def _is_free(kinds: str, column: _Column, disk: _Column | None) -> bool:
    """Whether it may be a peg: it is not the step, nor another disk, as in "onto disk 3"."""
    if column.kind not in _SORTS:
        return False
    if "K" in column.label:
        return disk is not None and kinds[disk.at + 1 : column.at].strip("i:(-") == "K"
    is_step = "S" in column.label and not re.search("Ni?S[:.]*$", kinds[: column.at])
    return not (is_step and _is_counter(kinds, column, len(kinds)))


def _is_first_peg(disk: _Column, free: list[_Column]) -> bool:
    """ "Move disk A to C", where the word "disk" is followed by no disk."""
    if disk.kind != "N" or any("U" in column.label for column in free):
        return any(column.kind == disk.kind for column in free)
    if len(free) != 1 or free[0].kind != "N" or "P" in free[0].label or len(disk.values) < 3:
        return False
    # The smallest disk makes every other move, and sooner or later has its target's number.
    alternate = disk.values[::2]
    agreements = sum(map(str.__eq__, disk.values, free[0].values))
    return agreements < 2 and 2 * alternate.count(alternate[0]) <= len(alternate)


def _plan(kinds: str, columns: list[_Column]) -> Roles | None:
    action = re.search("V[(:]?(?:D|KN)(?:,?(?:[DQ]|[KP][NLl])){2}", kinds)
    columns = [column for column in columns if action and column.at < action.end()]
    if len(columns) < 3:
        return None
    *before, disk, source, target = columns
    step = before[-1].at if before and before[-1].kind == "N" else None
    return Roles(Style.PLAN, "", kinds, source.at, target.at, disk.at, step)


def _pair(kinds: str, free: list[_Column], pegs: int) -> Roles | None:
    pairs = [
        (source, target)
        for source, target in permutations(free, 2)
        if _SORTS[source.kind] == _SORTS[target.kind] and "C" not in source.kind + target.kind
        if "U" not in source.label + target.label
        if source.at < target.at or source.is_source
    ]
    joined = [column for column in free if column.kind == "C"]
    if len(joined) == 1 and not any(_signs(*pair) or pair[0].kind != "N" for pair in pairs):
        at = joined[0].at
        return Roles(_unlinked_style(kinds), "L", kinds, at, at)
    if not pairs:
        return None

    def likeness(pair: tuple[_Column, _Column]) -> tuple[int, ...]:
        source, target = pair
        return (
            (source.varies + target.varies) * (len(source.values) > 2 or source.kind != "N"),
            ("P" in source.label) + ("P" in target.label),
            source.kind != "N",
            source.kind == target.kind,
            source.at < target.at,
            -max(_misfits(source, target, pegs), 1),  # One may be a slip.
            -abs(source.at - target.at),
            target.at,
        )

    most_signs = max(_signs(*pair) for pair in pairs)
    pairs = [pair for pair in pairs if _signs(*pair) == most_signs]
    source, target = max(pairs, key=likeness) if len(pairs) > 1 else pairs[0]
    others = [column for column in free if column not in (source, target)]
    style = _style(kinds, source, target, others, pegs)
    return None if style is None else Roles(style, _SORTS[source.kind], kinds, source.at, target.at)


def _signs(source: _Column, target: _Column) -> int:
    """How many of the two are said to be what they are taken for."""
    return source.is_source + (target.is_target or (">" in target.label and source.at < target.at))


def _misfits(source: _Column, target: _Column, pegs: int) -> int:
    """The rows in which these two cannot be a move's pegs."""
    rows = zip(source.values, target.values, strict=True)
    if source.kind != "N":
        return sum(one == other for one, other in rows)
    return sum(one == other or max(int(one), int(other)) > pegs for one, other in rows)


def _style(
    kinds: str, source: _Column, target: _Column, others: list[_Column], pegs: int
) -> Style | None:
    rows, are_numbers = len(source.values), _SORTS[source.kind] == "N"
    thirds = [
        other
        for other in others
        if _SORTS[other.kind] == _SORTS[source.kind] and (other.varies or rows == 1)
        if "U" in other.label or (other.kind == source.kind and not are_numbers)
    ]
    if re.search(r"[FT]P?\((?:N,N|\))|FP?T", kinds):  # A stack, or nothing, in place of a name
        return None
    are_counts = are_numbers and 2 * _misfits(source, target, pegs) > rows
    if _signs(source, target) > (are_counts and rows > 2 and not target.label):
        is_chain = re.search(f">P?{target.kind}>P?{target.kind}(?![:(])", kinds)
        if (is_chain and (rows == 1 or not are_numbers)) or (rows, target.at) == (1, source.at + 1):
            return None
        is_via = any("U" in third.label or rows > 1 for third in thirds)
        return Style.VIA if is_via else Style.LINKED
    is_row_of_names = (
        sum(other.kind == source.kind != "N" for other in others) > 0 and not source.varies
    )
    if thirds or is_row_of_names or are_counts:
        return None
    link = kinds[source.at + 1 : target.at]
    if re.search("[wVNlLCUKG]", link):
        is_english = rows == 1 and re.search("[iV]", kinds) and are_numbers
        return None if is_english else Style.WORDED
    if any(other.kind != "N" and (other.varies or rows == 1) for other in others):
        return None
    return None if re.search("[xE]", link) and rows < 3 else _unlinked_style(kinds)


def _unlinked_style(kinds: str) -> Style:
    if re.search("[VKSP]", kinds):
        return Style.COMMAND
    return (
        Style.CALL
        if re.search("[wWLl][:(]|w", re.sub("[LlW][^LlW]*[LlW]", "", kinds))
        else Style.BARE
    )


def _destination(kinds: str, disk: _Column | None, free: list[_Column]) -> Roles | None:
    """ "Move disk 1 to C"."""
    targets = [column for column in free if column.is_target or ">" in column.label]
    if not targets and disk and _runs_as_disks(disk.values):
        # The first two disks leave the same peg, so pegs that differ are where they go.
        targets = [column for column in free if column.values[0] != column.values[1]]
        targets = [column for column in targets if not _is_counter(kinds, column, 0)]
    if len(targets) != 1 or "F" in kinds or targets[0].kind == "C":
        return None
    is_unnamed = len(free) > 1 and free[-2].kind == "N" and free[-1] is targets[0]
    if not disk and not (is_unnamed and targets[0].kind != "N" and "V" in kinds):
        return None
    return Roles(Style.DESTINATION, _SORTS[targets[0].kind], kinds, None, targets[0].at)


def _with_numbers(roles: Roles, disk: _Column | None, columns: list[_Column]) -> Roles | None:
    """Find the step, and the disk if no word names it, among the columns that are left."""
    left = [c for c in columns if c is not disk and c.at not in (roles.source, roles.target)]
    first, last = sorted([roles.target, roles.target if roles.source is None else roles.source])
    counters = [column for column in left if _is_counter(roles.kinds, column, first)]
    left = [column for column in left if column not in counters and column.label in ("", ">")]
    if roles.style is Style.BARE and len(left) > 1 + (not counters):
        return None
    step = counters[0].at if counters else None
    if disk:
        return roles._replace(disk=disk.at, step=step)
    left = [column for column in left if _may_be_disk(roles.kinds, column)]
    before = [column for column in left if column.at < last]
    after = left if len(left) == 1 and roles.kinds[last + 1 :].strip(",():-") == "N" else []
    if not (near := before or after):
        return roles._replace(step=step) if roles.source is not None else None
    return roles._replace(disk=near[-1].at, step=step, is_disk_named=False)


def _is_counter(kinds: str, column: _Column, first_peg: int) -> bool:
    if column.kind != "N" or int(column.values[0]) > _TIME_STAMP:
        return False
    after = kinds[column.at + 1 : column.at + 3]
    if len(column.values) == 1:
        is_heading = column.at < first_peg and re.match(r"[.:)\-]|[ix]N|i?[SV]", after)
        return "S" in column.label or bool(is_heading)
    # A list that is given twice falls back once. The disks of a solution fall at every other move.
    numbers = list(map(int, column.values))
    rises = [later > earlier for earlier, later in pairwise(numbers)]
    is_rising = 3 * sum(rises) >= 2 * len(rises)
    return is_rising and (len(set(numbers)) > 3 or all(rises) or after[:1] in (".", ")"))


def _may_be_disk(kinds: str, column: _Column) -> bool:
    if len(column.values) == 1:
        return column.kind == "N" and not re.search("[ix]$", kinds[: column.at])
    numbers = [int(value) for value in column.values if column.kind == "N"]
    is_countdown = len(numbers) > 2 and all(a > b for a, b in pairwise(numbers))
    return (
        column.kind in "NLl" and column.varies and not is_countdown and numbers[:1] < [_TIME_STAMP]
    )
